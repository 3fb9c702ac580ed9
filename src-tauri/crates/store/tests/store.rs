#![cfg(test)]

use serde_json::json;
use taverna_api::{
    history::Label,
    ids::{AccountId, ActionId, HeroId},
};
use taverna_store::{ActionOrigin, DATABASE, Document, DocumentChange, Error, LogEntry, Store};
use uuid::Uuid;

const HERO: HeroId = HeroId(Uuid::from_u128(7));

fn log_entry() -> LogEntry {
    LogEntry {
        id: ActionId(Uuid::new_v4()),
        origin: ActionOrigin::Local,
        at: 0,
        intent: None,
        faces: vec![],
        rolls: vec![],
    }
}

fn document(damage: i32) -> Document {
    Document { format: 1, json: json!({"damage": damage}) }
}

fn step(damage: i32) -> DocumentChange {
    DocumentChange::Step { document: document(damage), label: Label::Healed { before: 0, after: damage } }
}

fn store_with_a_hero(folder: &std::path::Path) -> (Store, AccountId) {
    let mut store = Store::open(folder, 0).unwrap();
    let owner = store.transact(0, |tx| tx.guest()).unwrap();
    store.transact(0, |tx| tx.add_hero(owner, HERO, &document(0), log_entry())).unwrap();
    (store, owner)
}

#[test]
fn a_hero_is_reached_only_through_its_owner() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, owner) = store_with_a_hero(folder.path());
    let stranger = AccountId(Uuid::new_v4());
    assert!(matches!(store.transact(0, |tx| tx.hero(stranger, HERO)), Err(Error::NoHero)));
    assert_eq!(store.transact(0, |tx| tx.heroes(stranger)).unwrap(), []);
    assert_eq!(store.transact(0, |tx| tx.heroes(owner)).unwrap(), [HERO]);
}

#[test]
fn work_that_fails_leaves_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, owner) = store_with_a_hero(folder.path());
    let before = store.transact(0, |tx| tx.hero(owner, HERO)).unwrap();
    let failed = store.transact(0, |tx| {
        let mut hero = before.clone();
        tx.record(&mut hero, log_entry(), step(5))?;
        tx.record(&mut hero, log_entry(), DocumentChange::Redo)
    });
    assert!(matches!(failed, Err(Error::NothingToRedo)));
    assert_eq!(store.transact(0, |tx| tx.hero(owner, HERO)).unwrap(), before);
    assert_eq!(store.transact(0, |tx| tx.history(&before, 9)).unwrap(), Default::default());
}

#[test]
fn each_action_raises_the_revision_across_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let (_, owner) = store_with_a_hero(folder.path());
    for change in [step(5), DocumentChange::Nothing, DocumentChange::Undo] {
        let mut store = Store::open(folder.path(), 0).unwrap();
        store.transact(0, |tx| tx.record(&mut tx.hero(owner, HERO)?, log_entry(), change)).unwrap();
    }
    let hero = Store::open(folder.path(), 0).unwrap().transact(0, |tx| tx.hero(owner, HERO)).unwrap();
    assert_eq!((hero.revision, hero.document), (4, document(0)));
}

#[test]
fn one_store_at_a_time_holds_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let first = Store::open(folder.path(), 0).unwrap();
    assert!(matches!(Store::open(folder.path(), 0), Err(Error::InUse)));
    drop(first);
    assert!(Store::open(folder.path(), 0).is_ok());
}

#[test]
fn a_file_that_is_no_database_is_set_aside_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join(DATABASE), "not a database ".repeat(100));
    std::fs::write(&path, &text).unwrap();
    let error = taverna_api::Error::from(Store::open(folder.path(), 0).err().unwrap());
    assert_eq!(error, taverna_api::Error::DataSetAside);
    let aside = folder.path().join("damaged/1970-01-01-000000Z").join(DATABASE);
    assert_eq!(std::fs::read_to_string(aside).unwrap(), text);
}

#[test]
fn a_processed_id_is_forgotten_only_if_it_is_both_old_and_not_among_its_sources_latest() {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path(), 0).unwrap();
    let (busy, quiet) = (Uuid::from_u128(1), Uuid::from_u128(2));
    let mut is_new = |day, source, id| {
        store
            .transact(day * DAY, |tx| {
                tx.prune_processed().and_then(|()| tx.mark_processed(source, Uuid::from_u128(id)))
            })
            .unwrap()
    };
    assert!(is_new(0, quiet, 1000));
    assert!((1..=300).all(|id| is_new(0, busy, id)));
    assert!(!is_new(179, busy, 1));
    // The latest 256 of the 300 are the ids from 45 on.
    assert_eq!([is_new(181, quiet, 1000), is_new(181, busy, 45), is_new(181, busy, 44)], [false, false, true]);
}

#[test]
fn processed_ids_from_before_they_had_a_source_are_never_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    drop(Store::open(folder.path(), 0).unwrap());
    let sql = rusqlite::Connection::open(folder.path().join(DATABASE)).unwrap();
    for id in (1..=300).map(Uuid::from_u128) {
        sql.execute("INSERT INTO heard (id, source, at) VALUES (?1, '', 0)", [id.to_string()]).unwrap();
    }
    drop(sql);
    let mut store = Store::open(folder.path(), 0).unwrap();
    let is_new = store.transact(i64::MAX, |tx| {
        tx.prune_processed().and_then(|()| tx.mark_processed(Uuid::nil(), Uuid::from_u128(1)))
    });
    assert!(!is_new.unwrap());
}
