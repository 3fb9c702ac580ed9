//! The small games' commands, which have no action id.

use serde_json::json;
use taverna_api::command::Caller;

use crate::app::App;

#[test]
fn a_change_that_its_transport_repeats_counts_once() {
    let app = App::at_the_door();
    let win = |key| {
        let request = json!({"count": {"typed": null, "bout": "win"}});
        app.backend.call_once(Caller::Local, "arena_act", request, Some(key)).unwrap()["wins"].clone()
    };
    assert_eq!(["a", "a", "b", "a", "b"].map(win), [1, 1, 2, 1, 2]);
    // A repeat may come while the first is still being answered.
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| assert_eq!(win("c"), 3)))));
    assert_eq!(app.ask("arena_act", json!("look"))["wins"], 3);
}
