use std::fs;

use taverna_api::{
    Error,
    account::EnterAsGuest,
    backups::{BackupCard, BackupId, BackupReason, ListBackups, MakeBackup},
    files::{ExportKind, ImportDecision, ImportStatus, ReviewImport, SaveImport},
    ids::HeroId,
    roster::{BinHero, ListHeroes},
};

use crate::{
    accounts::{PASSWORD, sign_in, sign_up},
    app::{App, damage, new_id},
    files::{create_played_hero, visible_state},
};

/// Starts the daily backup if one is due, and waits for it to finish.
fn finish_daily_backup(app: &App) {
    drop(app.backend.open());
    app.backend.flush();
}

pub fn list_backups(app: &App) -> Vec<BackupCard> {
    finish_daily_backup(app);
    app.call(ListBackups {}).unwrap().backups
}

pub fn backup_path(app: &App, BackupId(id): BackupId) -> std::path::PathBuf {
    app.backend.flush();
    let mut files = fs::read_dir(app.folder.path().join("backups")).unwrap().map(|it| it.unwrap().path());
    files.find(|it| it.file_name().unwrap().to_str().unwrap().starts_with(&format!("{id:06}"))).unwrap()
}

fn daily_backup_days(app: &App) -> Vec<u32> {
    list_backups(app).iter().filter(|it| it.reason == BackupReason::Daily).map(|it| it.at / 86_400).collect()
}

/// Restores a backup with the decisions that the restore dialog has by default.
pub fn restore(app: &App, backup: BackupId) -> taverna_api::Result<Vec<HeroId>> {
    let import = new_id();
    let review = app.call(ReviewImport { import, backup: Some(backup), language: Default::default() })?;
    let decide = |status: ImportStatus| {
        if status == ImportStatus::Changed { ImportDecision::Replace } else { status.default_decision() }
    };
    app.call(SaveImport {
        declined: Vec::new(),
        import,
        heroes: review.heroes.iter().map(|it| decide(it.standing)).collect(),
        homebrew: review.homebrew.iter().map(|it| decide(it.standing)).collect(),
        campaigns: review.campaigns.iter().map(|it| decide(it.standing)).collect(),
        keepsakes: review.keepsakes.iter().map(|(_, status)| decide(*status)).collect(),
    })
}

#[test]
fn there_is_one_backup_a_day_from_the_first_hero_on_and_old_ones_are_pruned() {
    let mut app = App::new();
    assert_eq!(daily_backup_days(&app), [0; 0]);
    let hero = app.create_fighter("Bruna");
    app.restart();
    assert_eq!(daily_backup_days(&app), [0]);
    fs::write(app.folder.path().join("backups/meu.sqlite"), "mine").unwrap();
    for _ in 0..45 {
        app.advance_days(1);
        app.view(hero);
    }
    // Seven daily backups are kept, and then the last one of each of four weeks. Weeks start at multiples of 7.
    assert_eq!(daily_backup_days(&app), [45, 44, 43, 42, 41, 40, 39, 38, 34, 27, 20]);
    assert_eq!(fs::read_dir(app.folder.path().join("backups")).unwrap().count(), 12);
    app.advance_days(-40);
    assert_eq!(daily_backup_days(&app)[..2], [5, 45]);
}

#[test]
fn no_command_waits_for_the_day_s_backup() {
    let app = App::new();
    let gate = app.device.0.lock().unwrap().backup_gate.clone();
    let (gate_guard, hero) = (gate.lock().unwrap(), app.create_fighter("Bruna"));
    app.advance_days(1);
    for _ in 0..3 {
        app.act(hero, damage(1)).unwrap();
    }
    let made = app.call(ListBackups {}).unwrap().backups;
    drop(gate_guard);
    assert!(made.iter().all(|it| it.at < 86_400), "{made:?}");

    // The day's backup holds the database as the day's first command left it.
    assert_eq!(daily_backup_days(&app), [1, 0]);
    restore(&app, BackupId(2)).unwrap();
    assert_eq!(app.view(hero).sheet.hit_points.current, 11);
}

#[test]
fn a_failed_backup_is_reported_and_loses_neither_an_action_nor_an_older_backup() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    for _ in 0..13 {
        app.advance_days(1);
        app.view(hero);
    }
    let (before, obstacle) = (list_backups(&app), app.folder.path().join("backups/partial.tmp"));
    fs::create_dir(&obstacle).unwrap();
    app.advance_days(1);
    assert_eq!(app.act(hero, damage(1)).unwrap().view.sheet.hit_points.current, 11);
    finish_daily_backup(&app);
    let list = app.call(ListBackups {}).unwrap();
    assert!(list.backups == before && list.failure.is_some());

    fs::remove_dir(obstacle).unwrap();
    app.advance_days(1);
    assert_eq!((daily_backup_days(&app)[0], app.call(ListBackups {}).unwrap().failure), (15, None));
}

#[test]
fn a_restore_covers_only_the_callers_data_and_keeps_what_it_replaces() {
    let app = App::new();
    let guest_hero = app.create_fighter("Caio");
    sign_up(&app, "ana@example.com", false);
    let ((hero, _), binned) = (create_played_hero(&app), app.create_fighter("Dora"));
    app.call(MakeBackup {}).unwrap();
    let (backup, at_backup, file) =
        (list_backups(&app)[0].clone(), visible_state(&app, hero), app.export(ExportKind::Everything));
    assert_eq!((backup.reason, backup.heroes), (BackupReason::Manual, Some(2)));

    app.act(hero, damage(3)).unwrap();
    app.call(BinHero { hero: binned, binned: true }).unwrap();
    app.create_fighter("Edu");
    let after_backup = visible_state(&app, hero);
    app.call(EnterAsGuest {}).unwrap();
    app.act(guest_hero, damage(4)).unwrap();
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert!(app.export(ExportKind::Backup(backup.id)) == file);

    assert_eq!(restore(&app, backup.id), Ok(vec![binned, hero]));
    assert_eq!(visible_state(&app, hero), at_backup);
    assert_eq!(
        (app.hero_names(), app.call(ListHeroes { ruleset: Default::default() }).unwrap().bin.len()),
        (vec!["Dora".into(), "Bruna".into(), "Edu".into()], 2)
    );

    let before_restore = list_backups(&app)[0].clone();
    assert_eq!(before_restore.reason, BackupReason::Restore);
    restore(&app, before_restore.id).unwrap();
    assert_eq!(visible_state(&app, hero), after_backup);
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.view(guest_hero).sheet.hit_points.current, 8);
}

#[test]
fn a_damaged_backup_restores_nothing() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    app.act(hero, damage(3)).unwrap();
    let (before, file) = (visible_state(&app, hero), backup_path(&app, BackupId(1)));
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    assert!(matches!(restore(&app, BackupId(1)), Err(Error::DataDamaged { .. })));
    assert_eq!(restore(&app, BackupId(9)), Err(Error::BackupNotFound));
    assert_eq!((list_backups(&app)[0].heroes, visible_state(&app, hero)), (None, before));
}

#[test]
fn an_unreadable_hero_blocks_neither_an_export_nor_its_own_restore_from_a_backup() {
    for corruption in ["document = '{\"name\":'", "document = '{\"levels\":7}'", "format = 99"] {
        let mut app = App::new();
        let (corrupted, _) = (app.create_fighter("Bruna"), app.create_fighter("Caio"));
        app.call(MakeBackup {}).unwrap();
        let backup = list_backups(&app)[0].id;
        app.restart();
        let sql = rusqlite::Connection::open(app.folder.path().join(taverna_store::DATABASE)).unwrap();
        sql.execute(&format!("UPDATE hero SET {corruption} WHERE id = ?1"), [corrupted.to_string()]).unwrap();
        let row = || -> (u32, String) {
            let query = "SELECT format, document FROM hero WHERE id = ?1";
            sql.query_row(query, [corrupted.to_string()], |row| row.try_into()).unwrap()
        };
        let before = row();

        assert!(String::from_utf8(app.export(ExportKind::Everything)).unwrap().contains("Caio"), "{corruption}");
        restore(&app, backup).unwrap();
        let mut names = app.hero_names();
        names.sort();
        assert_eq!(names, ["Bruna", "Caio"], "{corruption}");
        assert_eq!(row(), before, "{corruption}");
    }
}

#[test]
fn data_over_25_mb_is_reported_as_too_large_for_android_s_own_backup() {
    let app = App::new();
    let outgrows = |bytes: u32| {
        app.sql().execute_batch(&format!("CREATE TABLE filler_{bytes} AS SELECT zeroblob({bytes})")).unwrap();
        app.sql().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        app.call(ListBackups {}).unwrap().outgrows_android
    };
    assert_eq!([20_000_000, 6_000_000].map(outgrows), [false, true]);
}
