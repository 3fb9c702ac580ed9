//! The database file is complete without its write-ahead log, and a database that has lost acknowledged changes reports
//! the loss.

use std::{fs, path::Path};

use serde_json::{Value, json};
use taverna_api::{Error, backups::MakeBackup, ids::HeroId, roster::ListHeroes};
use taverna_store::DATABASE;

use crate::{
    app::{App, damage},
    live::assert_eventually,
};

/// Returns each hero's hit points as the database file holds them without its write-ahead log.
fn hit_points_without_wal(app: &App) -> Option<Vec<i32>> {
    let copy = App::signed_out();
    fs::copy(app.folder.path().join(DATABASE), copy.folder.path().join(DATABASE)).unwrap();
    Some(copy.call(ListHeroes { ruleset: Default::default() }).ok()?.heroes.iter().map(|it| it.hit_points).collect())
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match to.join(entry.file_name()) {
            folder if entry.path().is_dir() => copy_folder(&entry.path(), &folder),
            file => drop(fs::copy(entry.path(), file).unwrap()),
        }
    }
}

/// Returns an app on a copy of the folder as a kill would leave it, with all that `play` did still in the write-ahead
/// log.
fn killed_after(mut app: App, play: impl FnOnce(&App)) -> App {
    app.restart();
    app.hero_names();
    let reader = app.sql();
    reader.execute_batch("BEGIN; SELECT 1 FROM hero").unwrap();
    play(&app);
    app.backend.flush();
    let killed = App::signed_out();
    copy_folder(app.folder.path(), killed.folder.path());
    killed
}

fn app_with_wounded_hero() -> (App, HeroId) {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    app.act(hero, damage(1)).unwrap();
    (app, hero)
}

fn wal_path(app: &App) -> std::path::PathBuf {
    app.folder.path().join(format!("{DATABASE}-wal"))
}

fn pending_rescue(app: &App) -> Value {
    assert_eq!(app.call(ListHeroes { ruleset: Default::default() }), Err(Error::DataSetAside));
    app.call_json("rescue_get", json!({}))
}

#[test]
fn the_database_file_is_complete_once_play_pauses() {
    let (app, _) = app_with_wounded_hero();
    assert_eventually(Some(vec![11]), || hit_points_without_wal(&app));
}

#[test]
fn the_database_file_is_complete_as_soon_as_the_app_is_hidden_or_exits() {
    let (app, hero) = app_with_wounded_hero();
    app.backend.flush();
    assert_eq!(hit_points_without_wal(&app), Some(vec![11]));
    app.act(hero, damage(2)).unwrap();
    app.call_json("device_hidden", json!({}));
    assert_eq!(hit_points_without_wal(&app), Some(vec![9]));
}

#[test]
fn a_lost_or_damaged_write_ahead_log_is_detected_and_the_salvaged_data_is_offered() {
    fn flip_a_bit(log: &Path, offset_for: impl Fn(usize) -> usize) {
        let mut bytes = fs::read(log).unwrap();
        let offset = offset_for(bytes.len());
        bytes[offset] ^= 1;
        fs::write(log, bytes).unwrap();
    }
    type Corruption = fn(&Path);
    let corruptions: [(Corruption, Option<i32>); 4] = [
        (|_| {}, None),
        (|log| fs::remove_file(log).unwrap(), Some(11)),
        (|log| flip_a_bit(log, |_| 100), Some(11)),
        (|log| flip_a_bit(log, |length| length - 100), Some(9)),
    ];
    for (corrupt, salvaged_hit_points) in corruptions {
        let (app, hero) = app_with_wounded_hero();
        let mut app =
            killed_after(app, |app| [2, 4].into_iter().for_each(|amount| drop(app.act(hero, damage(amount)))));
        corrupt(&wal_path(&app));
        if salvaged_hit_points.is_some() {
            drop(app.call(ListHeroes { ruleset: Default::default() }));
            app.restart();
            let rescue = pending_rescue(&app);
            assert_eq!((&rescue["behind"], &rescue["backup"]["reason"]), (&json!(true), &json!("salvage")));
            app.call_json("rescue_choose", json!({"backup": rescue["backup"]["id"]}));
            app.restart();
        }
        assert_eq!(app.hit_points(hero), salvaged_hit_points.unwrap_or(5));
    }
}

#[test]
fn a_backup_that_is_newer_than_the_salvaged_data_is_offered_first() {
    let (app, hero) = app_with_wounded_hero();
    let app = killed_after(app, |app| {
        app.act(hero, damage(2)).unwrap();
        app.call(MakeBackup {}).unwrap();
        app.act(hero, damage(4)).unwrap();
    });
    fs::remove_file(wal_path(&app)).unwrap();
    let rescue = pending_rescue(&app);
    assert_eq!((&rescue["backup"]["reason"], &rescue["salvage"]["heroes"]), (&json!("manual"), &json!(1)));
    app.call_json("rescue_choose", json!({"backup": rescue["backup"]["id"]}));
    assert_eq!(app.hit_points(hero), 9);
}

#[test]
fn a_database_that_was_never_checkpointed_is_not_mistaken_for_a_new_one() {
    let (mut app, hero) = app_with_wounded_hero();
    app.restart();
    let database = app.folder.path().join(DATABASE);
    fs::remove_file(&database).unwrap();
    app.sql().execute_batch("PRAGMA journal_mode = WAL").unwrap();
    // The first release kept no count of commits.
    drop(fs::remove_file(app.folder.path().join("taverna.commits")));
    assert_eq!(fs::metadata(database).unwrap().len(), 4096);
    app.call_json("rescue_choose", json!({"backup": pending_rescue(&app)["backup"]["id"]}));
    assert_eq!(app.hit_points(hero), 12);
}

#[test]
fn an_older_copy_put_back_is_detected_each_time_even_without_the_count_of_commits() {
    let (mut app, hero) = app_with_wounded_hero();
    app.restart();
    let database = app.folder.path().join(DATABASE);
    let older = fs::read(&database).unwrap();
    for (amount, has_commit_count) in [(2, false), (4, true), (1, true)] {
        let hit_points = app.act(hero, damage(amount)).unwrap().view.sheet.hit_points.current;
        app.call(MakeBackup {}).unwrap();
        app.restart();
        fs::write(&database, &older).unwrap();
        if !has_commit_count {
            fs::remove_file(app.folder.path().join("taverna.commits")).unwrap();
        }
        let rescue = pending_rescue(&app);
        assert_eq!((&rescue["backup"]["reason"], &rescue["salvage"]["heroes"]), (&json!("manual"), &json!(1)));
        app.call_json("rescue_choose", json!({"backup": rescue["backup"]["id"]}));
        assert_eq!(app.hit_points(hero), hit_points);
    }
}
