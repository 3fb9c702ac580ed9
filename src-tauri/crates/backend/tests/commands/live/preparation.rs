//! Tests backstage folders, Markdown, treasure and the chronicle, and that all of it travels with a campaign.

use serde_json::{Value, json};
use taverna_api::{
    Refusal,
    files::ExportKind,
    ids::NoteId,
    journal::ListPages,
    live::backstage::{BackstageNote, BlockKind, ChronicleEvent, NoteView, ReadNote},
};
use uuid::Uuid;

use super::{Table, assert_eventually, fights::damage, hosted::host_hero, sync::pair, wait_for};
use crate::{
    app::{App, new_id},
    backups::{list_backups, restore},
};

fn write(table: &Table, id: NoteId, fields: Value) -> NoteId {
    let mut note = json!({"id": id, "kind": "note", "title": "", "text": "", "foes": [], "binned": false});
    note.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    table.edit(json!({"type": "note", "note": note}));
    id
}

fn add(table: &Table, fields: Value) -> NoteId {
    write(table, NoteId(Uuid::new_v4()), fields)
}

fn read(table: &Table, note: NoteId) -> NoteView {
    table.app.call(ReadNote { campaign: table.campaign, note }).unwrap()
}

fn session(table: &Table) -> BackstageNote {
    let console = table.console();
    console.backstage.into_iter().map(|it| it.0).find(|it| Some(it.id) == console.session).unwrap()
}

#[test]
fn a_note_is_read_as_markdown_whose_html_stays_text_and_whose_mentions_outlive_a_new_title() {
    let table = Table::open();
    let npc = add(&table, json!({"kind": "npc", "title": "Irmã Lúcia"}));
    let text =
        "# A ponte\n\n1. Fale com **@irma lucia** <img src=x onerror=alert(1)>\n2. [Mapa](javascript:x)\n\n> Silêncio.";
    let note = add(&table, json!({"title": "Pistas", "text": text}));
    write(&table, npc, json!({"kind": "npc", "title": "A Abadessa"}));
    let blocks = read(&table, note).blocks;
    let shown =
        blocks.iter().map(|it| (it.kind, it.marker.as_deref(), String::from_iter(it.spans.iter().map(|it| &*it.text))));
    assert_eq!(
        Vec::from_iter(shown),
        [
            (BlockKind::Heading, None, "A ponte".to_owned()),
            (BlockKind::Paragraph, Some("1."), "Fale com irma lucia <img src=x onerror=alert(1)>".to_owned()),
            (BlockKind::Paragraph, Some("2."), "Mapa (javascript:x)".to_owned()),
            (BlockKind::Quote, None, "Silêncio.".to_owned()),
        ]
    );
    assert_eq!(
        (blocks[1].spans[1].bold, blocks[1].spans[1].mentions, read(&table, npc).mentioned_by),
        (true, Some(npc), vec![note])
    );
}

#[test]
fn a_note_moves_among_those_of_its_folder() {
    let table = Table::open();
    let ids = [("A", "Vila"), ("B", ""), ("C", "Vila")]
        .map(|(title, folder)| add(&table, json!({"title": title, "folder": folder})));
    (0..2).for_each(|_| table.edit(json!({"type": "move-note", "note": ids[2], "later": false})));
    assert_eq!(String::from_iter(table.console().backstage.into_iter().map(|it| it.0.title)), "CBA");
}

#[test]
fn a_note_s_treasure_goes_to_the_stash_once_and_a_gem_sells_for_its_value() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    let note = add(
        &table,
        json!({"treasure": "150 po, 2 gemas de 50 PO\nobjeto de arte de 250 po; Chave do sino", "language": "pt-BR"}),
    );
    let adding = json!({"type": "add-treasure", "note": note, "loot": Vec::from_iter(read(&table, note).loot.iter().map(|it| it.id)), "as_meant": false});
    table.change_stash(adding.clone()).unwrap();
    assert_eq!(table.change_stash(adding), Err(Refusal::LootTaken.into()));
    let stash = table.console().stash;
    let items = Vec::from_iter(stash.items.iter().map(|it| (&*it.name.pt, it.quantity)));
    assert_eq!(
        (stash.coins.gp, items),
        (150, vec![("Gema de 50 PO", 2), ("Objeto de arte de 250 PO", 1), ("Chave do sino", 1)])
    );

    let gold = bruna.gold();
    table.change_stash(json!({"type": "give", "what": {"item": {"item": stash.items[0].id, "quantity": 2}}, "to": bruna.fighter_id()})).unwrap();
    let items = || bruna.app.view(bruna.hero).sheet.inventory.containers.into_iter().flat_map(|it| it.items);
    let gems = wait_for(|| items().find(|it| it.entry.id.id == "gem-50"));
    bruna.do_action(json!({"type": "sell-item", "item": gems.id, "quantity": 2, "price": "listed"}));
    assert_eq!(bruna.gold(), gold + 100);
}

#[test]
fn a_session_keeps_its_chronicle_and_only_its_recap_reaches_the_journals() {
    let table = Table::open();
    let (bruna, ogre) = (table.seat_new_player("Bruna"), table.add_creature("ogre"));
    table.app.load_dice(&[10]);
    ["start", "next"].iter().for_each(|it| table.play(json!({"type": it})));
    table.play(json!({"type": "order", "targets": [ogre], "order": damage(59)}));
    table.play(json!({"type": "end"}));
    table.play(json!({"type": "split-experience", "targets": [bruna.fighter_id()], "amount": 450}));
    table.send_intent(json!("undo"));
    table.edit(json!({"type": "write-line", "id": new_id(), "text": "O prefeito mente."}));
    let id = session(&table).id;
    let send = |text: &str| {
        write(&table, id, json!({"kind": "session", "text": text}));
        table.edit(json!({"type": "send-recap", "note": id, "title": "Sessão 1", "day": null}));
    };
    ["Um ogro caiu", "Um ogro caiu na ponte."].into_iter().for_each(send);
    let entries = session(&table).chronicle.unwrap().entries;
    assert!(matches!(&entries[0].event, ChronicleEvent::Fight { foes, rounds: 1 } if foes[0].0.en == "Ogre"));
    assert_eq!(Vec::from_iter(entries.iter().map(|it| it.undone)), [false, true, false]);
    let journal = || {
        Vec::from_iter(
            bruna
                .app
                .call(ListPages { hero: bruna.hero })
                .unwrap()
                .into_iter()
                .map(|it| (it.title, it.excerpt[0].text.clone())),
        )
    };
    assert_eventually(vec![("Sessão 1".to_owned(), "Um ogro caiu na ponte.".to_owned())], journal);

    let file = table.app.export(ExportKind::Note { campaign: table.campaign, note: id });
    assert!(String::from_utf8(file).unwrap().ends_with(" 1\n\nUm ogro caiu na ponte.\n"));
    let secret = add(&table, json!({"text": "Segredo"}));
    let leak =
        json!({"campaign": table.campaign, "edit": {"type": "send-recap", "note": secret, "title": "x", "day": null}});
    assert_eq!(table.app.try_call_json("campaign_edit", leak), Err(taverna_api::Error::NotOffered));
    table.edit(json!({"type": "new-session", "note": new_id()}));
    assert_eq!(session(&table).chronicle.map(|it| (it.number, it.entries.len())), Some((2, 0)));
}

#[test]
fn everything_new_at_the_console_is_exported_synced_and_restored() {
    let table = Table::open();
    let (bruna, _, card) = (table.seat_new_player("Bruna"), host_hero(&table, "Tobias"), table.add_card());
    let notes = ["A", "B"]
        .map(|title| add(&table, json!({"title": title, "folder": "Vila", "treasure": "5 po", "lair": "Treme"})));
    table.edit(json!({"type": "move-note", "note": notes[1], "later": false}));
    table.edit(json!({"type": "health", "sharing": "exactly"}));
    table.edit(json!({"type": "whisper", "id": new_id(), "to": bruna.fighter_id(), "text": "Psiu"}));
    table
        .change_stash(json!({"type": "add-item", "entry": "item:gem-100", "quantity": 3, "base": null, "spell": null}))
        .unwrap();
    let wolf = table.add_creature("wolf");
    table.play(json!({"type": "set-lair", "fighter": new_id(), "actions": "Uiva"}));
    table.play(
        json!({"type": "order", "targets": [card], "order": {"type": "ask", "test": {"skill": "stealth"}, "dc": 12}}),
    );
    table.app.load_dice(&[15, 1, 1]);
    table.play(json!({"type": "attack", "fighter": wolf, "at": 2, "edge": null, "targets": [card]}));
    let summary = |app: &App| {
        let mut console = app.try_call_json("campaign_get", json!({"campaign": table.campaign})).unwrap_or_default();
        let names = console["fighters"].as_array().into_iter().flatten().map(|it| it["name"]["pt"].to_string());
        let mut names = Vec::from_iter(names.filter(|it| !it.contains("Bruna")));
        names.sort();
        let notes = Vec::from_iter(console["backstage"].as_array().into_iter().flatten().map(|it| it[0].clone()));
        let rest = ["stash", "health", "whispers", "calls", "strikes", "session"].map(|key| console[key].take());
        json!([names, notes, rest])
    };
    let expected = summary(&table.app);
    assert_eq!(expected[0], json!(["\"Covil\"", "\"Lobo\"", "\"Tobias\"", "\"Zé\""]));

    let (imported, laptop) = (App::new(), App::new());
    imported.import(&table.app.export(ExportKind::Everything), &[], &[]).unwrap();
    assert_eventually(expected.clone(), || summary(&imported));
    pair(&table.app, &laptop);
    assert_eventually(expected.clone(), || summary(&laptop));

    imported.call_json("backup_make", json!({}));
    let backup = list_backups(&imported)[0].id;
    for edit in [
        json!({"type": "health", "sharing": "nothing"}),
        json!({"type": "write-line", "id": new_id(), "text": "Depois"}),
    ] {
        imported.call_json("campaign_edit", json!({"campaign": table.campaign, "edit": edit}));
    }
    restore(&imported, backup).unwrap();
    assert_eventually(expected, || summary(&imported));
}
