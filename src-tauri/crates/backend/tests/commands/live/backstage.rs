use serde_json::{Value, json};
use taverna_api::{
    Error, Result,
    ids::{ActionId, CampaignId},
};

use crate::{
    app::App,
    everything::{add_note, console, create_campaign, write_note},
};

fn undo_or_redo(app: &App, campaign: CampaignId, note: ActionId, redo: bool) -> Result<Value> {
    Ok(app.try_call_json("campaign_undo_note", json!({"campaign": campaign, "note": note, "redo": redo}))?["text"]
        .clone())
}

#[test]
fn a_cleared_note_can_be_undone_after_a_restart_and_continuous_typing_is_one_undo() {
    let mut app = App::new();
    let id = create_campaign(&app);
    let note = add_note(&app, id, "Segredo", "O");
    for text in ["O sino", "O sino está", "O sino está no poço.", ""] {
        write_note(&app, id, note, "Segredo", text);
    }
    app.restart();
    let [undo, redo] = [false, true].map(|redo| move |app: &App| undo_or_redo(app, id, note, redo));
    assert_eq!(
        [undo(&app), undo(&app), undo(&app)],
        [Ok(json!("O sino está no poço.")), Ok(json!("O")), Err(Error::NothingToUndo)]
    );
    assert_eq!(redo(&app), Ok(json!("O sino está no poço.")));
    let view = console(&app, id);
    assert_eq!(
        (&view["backstage"][1][0]["text"], &view["redoable_notes"]),
        (&json!("O sino está no poço."), &json!([note]))
    );

    write_note(&app, id, note, "Segredo", "O sino caiu.");
    assert_eq!([redo(&app), undo(&app)], [Err(Error::NothingToRedo), Ok(json!("O sino está no poço."))]);
}

#[test]
fn many_small_edits_do_not_push_a_cleared_text_out_of_the_undo_history() {
    let app = App::new();
    let (id, text) = (create_campaign(&app), "Três anos de intriga.");
    let note = add_note(&app, id, "Segredo", text);
    (0..60).for_each(|edit| write_note(&app, id, note, "Segredo", ["a", "b"][edit % 2]));
    assert_eq!(std::iter::from_fn(|| undo_or_redo(&app, id, note, false).ok()).last(), Some(json!(text)));
}
