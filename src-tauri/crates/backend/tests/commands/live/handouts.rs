//! What the master shows to installed players, and what they keep of it.

use serde_json::{Value, json};
use taverna_api::{
    Error, Refusal,
    files::ExportKind,
    ids::{ActionId, PictureId},
    journal::{ListPages, Page, PageKind, Section},
    live::handouts::Handout,
};

use super::{Player, Table, assert_eventually, raw_peer::RawPeer, wait_for};
use crate::{
    app::new_id,
    journal,
    pictures::{add_picture, width, write_handout},
};

impl Table {
    #[track_caller]
    pub(super) fn edit_handouts(&self, edit: Value) {
        self.edit(json!({"type": "handouts", "edit": edit}));
    }

    pub(super) fn show(&self, note: ActionId, to: Value, on_tv: bool) {
        self.edit_handouts(json!({"change": "show", "note": note, "to": to, "on_tv": on_tv}));
    }

    /// Writes an NPC whose title and text are secrets.
    pub(super) fn write_npc(&self, picture: PictureId) -> ActionId {
        let id = new_id();
        let note = json!({"id": id, "kind": "npc", "title": "Bruxa do Vau", "text": "Come crianças.", "foes": [], "binned": false, "picture": picture});
        self.edit(json!({"type": "note", "note": note}));
        id
    }
}

impl Player {
    fn handouts(&self) -> Vec<Handout> {
        self.seat().scene.handouts
    }

    fn pages(&self) -> Vec<Page> {
        let cards = self.app.call(ListPages { hero: self.hero }).unwrap();
        cards.iter().map(|it| journal::open(&self.app, self.hero, it.id).page).collect()
    }
}

#[test]
fn a_handout_reaches_only_its_recipients_and_only_those_who_keep_it_have_it_once_it_is_taken_back() {
    let table = Table::open();
    let [mut bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    let picture = add_picture(&table.app, 300);
    let note = write_handout(&table.app, table.campaign, "Carta", "Venha <b>só</b>.", Some(picture));
    table.show(note, json!({"seats": [bruna.fighter_id()]}), false);
    let handout = wait_for(|| bruna.handouts().pop());
    assert_eq!((&*handout.title, &*handout.text), ("Carta", "Venha <b>só</b>."));
    assert_eventually(Ok(300), || width(&bruna.app, picture));
    table.edit(json!({"type": "rename", "name": "Depois"}));
    assert_eventually("Depois".to_owned(), || caio.seat().scene.table);
    assert_eq!((caio.handouts(), width(&caio.app, picture)), (vec![], Err(Error::PictureNotFound)));

    let keep = json!({"type": "keep-handout", "handout": handout.id, "untitled": "Pista"});
    (0..2).for_each(|_| bruna.seat_action(keep.clone()));
    table.show(note, json!("everyone"), false);
    assert_eventually(Ok(300), || width(&caio.app, picture));
    assert_eq!((bruna.handouts(), bruna.seat().kept_handouts), (vec![handout.clone()], vec![handout.id]));

    table.edit_handouts(json!({"change": "take-back", "note": note}));
    assert_eventually((vec![], vec![]), || (bruna.handouts(), caio.handouts()));
    assert_eventually(Err(Error::PictureNotFound), || width(&caio.app, picture));
    assert_eq!((caio.try_seat_action(keep), caio.pages()), (Err(Refusal::TakenBack.into()), vec![]));
    bruna.app.restart();
    let [page] = &bruna.pages()[..] else { panic!("{:?}", bruna.pages()) };
    assert_eq!((&*page.title, &*page.sections[&Section::Notes]), ("Carta", "Venha <b>só</b>."));
    assert_eq!((&page.pictures[..], width(&bruna.app, picture)), (&[picture][..], Ok(300)));
}

#[test]
fn a_player_who_sits_down_or_restarts_later_is_shown_what_everyone_is() {
    let table = Table::open();
    let pictures = [40, 50].map(|it| add_picture(&table.app, it));
    for picture in pictures {
        table.show(write_handout(&table.app, table.campaign, "", "", Some(picture)), json!("everyone"), false);
    }
    let mut bruna = table.seat_new_player("Bruna");
    assert_eventually([Ok(40), Ok(50)], || pictures.map(|it| width(&bruna.app, it)));
    bruna.app.restart();
    bruna.app.backend.resume();
    assert_eventually([Ok(40), Ok(50)], || pictures.map(|it| width(&bruna.app, it)));
}

#[test]
fn a_revealed_npc_has_only_what_the_master_chose_and_never_overwrites_what_a_player_wrote() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    let note = table.write_npc(add_picture(&table.app, 300));
    let reveal = |to: Value, text: &str, with_picture: bool| {
        table.edit_handouts(json!({"change": "reveal-npc", "note": note, "to": to, "name": "Dona Cida", "text": text, "with_picture": with_picture}));
    };
    reveal(json!({"seats": [bruna.fighter_id()]}), "Vende ervas.", false);
    let page = wait_for(|| bruna.pages().pop());
    assert_eq!((page.kind, &*page.title, page.pictures), (PageKind::Npc, "Dona Cida", vec![]));
    table.wait_for_delivery(&caio);
    assert_eq!(caio.pages(), []);

    let id = bruna.app.call(ListPages { hero: bruna.hero }).unwrap()[0].id;
    journal::change(&bruna.app, bruna.hero, id, |it| {
        it.sections.values_mut().for_each(|text| text.push_str(" Suspeita!"))
    });
    reveal(json!("everyone"), "Mora no vau.", true);
    assert_eq!(width(&caio.app, wait_for(|| caio.pages().pop()?.pictures.pop())), Ok(300));
    let file = || String::from_utf8(bruna.app.export(ExportKind::Everything)).unwrap();
    wait_for(|| file().contains("Mora no vau.").then_some(()));
    assert!(file().contains("Suspeita!") && !file().contains("Bruxa") && !file().contains("crianças"));
}

#[test]
fn no_word_of_a_note_or_of_anothers_handout_is_sent() {
    let table = Table::open();
    let (bruna, mut peer) = (table.seat_new_player("Bruna"), RawPeer::seated(&table));
    let [hidden, shown] = [40, 50].map(|it| add_picture(&table.app, it));
    let letter = write_handout(&table.app, table.campaign, "Bilhete", "Traia todos.", Some(hidden));
    table.show(letter, json!({"seats": [bruna.fighter_id()]}), true);
    table.show(table.write_npc(shown), json!("everyone"), false);
    let received = peer.receive_until(&shown.to_string());
    for secret in ["Bilhete", "Traia", "Bruxa", "crianças", &hidden.to_string()] {
        assert!(!received.contains(secret), "{secret}");
    }

    // The master sends the first of the wanted pictures that the seat may see.
    peer.send_json(&json!({"wants-pictures": [hidden, shown]}));
    assert_eq!(image::load_from_memory(&peer.receive_bulk()).unwrap().width(), 50);
}

#[test]
fn an_empty_handout_and_a_thirteenth_are_refused() {
    let table = Table::open();
    let show = |text: &str| {
        let note = write_handout(&table.app, table.campaign, "Carta", text, None);
        let edit =
            json!({"type": "handouts", "edit": {"change": "show", "note": note, "to": "everyone", "on_tv": false}});
        table.app.try_call_json("campaign_edit", json!({"campaign": table.campaign, "edit": edit})).err()
    };
    assert_eq!(show(" \n"), Some(Refusal::NothingToShow.into()));
    assert_eq!([(); 12].map(|()| show("Oi")), [const { None }; 12]);
    assert_eq!((show("Oi"), table.console().shown.len()), (Some(Refusal::TooManyShown.into()), 12));
}
