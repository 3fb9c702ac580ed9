//! Which of the master's pictures a browser and the TV may fetch.

use serde_json::json;
use taverna_api::{Error, ids::PictureId, journal::ListPages};

use super::Browser;
use crate::{
    app::new_id,
    live::{Table, assert_eventually, wait_for},
    pictures::{add_picture, width_of, write_handout},
};

fn width(browser: &Browser, picture: PictureId) -> Option<u32> {
    match browser.call("picture_get", json!({"picture": picture})) {
        Err(Error::PictureNotFound) => None,
        url => Some(width_of(url.unwrap().as_str().unwrap())),
    }
}

#[test]
fn a_browser_has_a_picture_only_while_it_is_shown_or_if_it_kept_it() {
    let table = Table::serving();
    let [(bruna, hero), (caio, caios_hero)] = ["Bruna", "Caio"].map(|name| table.seat_browser(name));
    let (picture, widths) = (add_picture(&table.app, 40), |picture| [&bruna, &caio].map(|it| width(it, picture)));
    let note = write_handout(&table.app, table.campaign, "Carta", "Venha.", Some(picture));
    assert_eq!(widths(picture), [None, None]);
    table.show(note, json!({"seats": [bruna.seat(hero).scene.you]}), false);
    assert_eventually([Some(40), None], || widths(picture));
    let page = json!({"hero": caios_hero, "id": new_id(), "page": {"pictures": [picture]}, "over": 0});
    assert_eq!(caio.call("journal_save", page), Err(Error::PictureNotFound));

    table.show(note, json!("everyone"), false);
    let handout = wait_for(|| caio.seat(caios_hero).scene.handouts.pop()).id;
    bruna.seat_action(hero, json!({"type": "keep-handout", "handout": handout, "untitled": ""})).unwrap();
    table.edit_handouts(json!({"change": "take-back", "note": note}));
    assert_eventually(0, || bruna.seat(hero).scene.handouts.len() + caio.seat(caios_hero).scene.handouts.len());
    let kept = bruna.ok("journal_list", json!({"hero": hero}))[0]["id"].clone();
    bruna.ok("journal_open", json!({"hero": hero, "page": kept, "language": "en"}));
    assert_eq!((widths(picture), table.app.call(ListPages { hero }).unwrap()), ([Some(40), None], vec![]));
}

#[test]
fn the_tv_has_one_handout_and_the_pictures_of_the_creatures_that_it_shows() {
    let table = Table::serving();
    let (screen, _) = table.admit_browser("screen");
    let pictures @ [first, second, goblin, hag] = [40, 50, 60, 70].map(|it| add_picture(&table.app, it));
    let widths = || pictures.map(|it| width(&screen, it));
    let (letter, npc) = (write_handout(&table.app, table.campaign, "Carta", "", Some(first)), table.write_npc(second));
    table.show(letter, json!("everyone"), false);
    assert_eq!(widths(), [None; 4]);
    table.show(letter, json!("everyone"), true);
    assert_eq!(widths(), [Some(40), None, None, None]);
    table.show(npc, json!({"seats": []}), true);
    assert_eq!(widths(), [None, Some(50), None, None]);
    assert!(!screen.ok("screen_get", json!({})).to_string().contains("Bruxa"));
    table.edit_browsers(json!({"change": "black-out", "on": true}));
    assert_eq!(widths(), [None; 4]);

    table.edit_browsers(json!({"change": "black-out", "on": false}));
    table.edit_handouts(json!({"change": "off-the-tv"}));
    for (creature, picture, hidden) in [("creature:goblin", goblin, false), ("creature:night-hag", hag, true)] {
        table.edit_handouts(json!({"change": "creature-picture", "creature": creature, "picture": picture}));
        table.play(json!({"type": "add", "foes": [[creature, 1]], "name": "", "hidden": hidden, "grouped": false}));
    }
    table.app.load_dice(&[10, 10]);
    table.play(json!({"type": "start"}));
    assert_eq!((widths(), table.console().shown.len()), ([None, None, Some(60), None], 1));
}
