//! The small games' commands have no action id, so the transport's idempotency key makes each count once.

use serde_json::json;
use taverna_api::caller::Caller;

use crate::app::App;

#[test]
fn a_change_that_its_transport_repeats_counts_once() {
    let app = App::signed_out();
    let win = |key| {
        let request = json!({"count": {"typed": null, "bout": "win"}});
        app.backend.call_once(Caller::Owner, "arena_act", request, Some(key)).unwrap()["wins"].clone()
    };
    assert_eq!(["a", "a", "b", "a", "b"].map(win), [1, 1, 2, 1, 2]);
    // A repeated request may arrive while the first is still being handled.
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| assert_eq!(win("c"), 3)))));
    assert_eq!(app.call_json("arena_act", json!("look"))["wins"], 3);
}
