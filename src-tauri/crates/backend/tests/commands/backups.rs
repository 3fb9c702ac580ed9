use std::fs;

use taverna_api::{
    Error,
    account::EnterAsGuest,
    backups::{BackupCard, BackupId, BackupReason, ListBackups, MakeBackup},
    files::{Exported, ReviewImport, SaveImport, Standing, Verdict},
    ids::HeroId,
    roster::{BinHero, ListHeroes},
};

use crate::{
    accounts::{PASSWORD, sign_in, sign_up},
    app::{App, damage, new_id},
    files::{seen, veteran},
};

/// Lets the day's backup begin, and waits for it.
fn settle(app: &App) {
    drop(app.backend.open());
    app.backend.flush();
}

pub fn backups(app: &App) -> Vec<BackupCard> {
    settle(app);
    app.call(ListBackups {}).unwrap().backups
}

pub fn file_of(app: &App, BackupId(id): BackupId) -> std::path::PathBuf {
    app.backend.flush();
    let mut files = fs::read_dir(app.folder.path().join("backups")).unwrap().map(|it| it.unwrap().path());
    files.find(|it| it.file_name().unwrap().to_str().unwrap().starts_with(&format!("{id:06}"))).unwrap()
}

fn days(app: &App) -> Vec<u32> {
    backups(app).iter().filter(|it| it.reason == BackupReason::Daily).map(|it| it.at / 86_400).collect()
}

/// As the dialog does unless told otherwise.
pub fn restore(app: &App, backup: BackupId) -> taverna_api::Result<Vec<HeroId>> {
    let import = new_id();
    let review = app.call(ReviewImport { import, backup: Some(backup), language: Default::default() })?;
    let verdict =
        |standing: Standing| if standing == Standing::Changed { Verdict::Replace } else { standing.usual_verdict() };
    app.call(SaveImport {
        import,
        heroes: review.heroes.iter().map(|it| verdict(it.standing)).collect(),
        homebrew: review.homebrew.iter().map(|it| verdict(it.standing)).collect(),
        campaigns: review.campaigns.iter().map(|it| verdict(it.standing)).collect(),
        keepsakes: review.keepsakes.iter().map(|(_, standing)| verdict(*standing)).collect(),
    })
}

#[test]
fn there_is_one_backup_a_day_from_the_first_hero_on_and_old_ones_thin_out() {
    let mut app = App::new();
    assert_eq!(days(&app), [0; 0]);
    let hero = app.forge("Bruna");
    app.restart();
    assert_eq!(days(&app), [0]);
    fs::write(app.folder.path().join("backups/meu.sqlite"), "mine").unwrap();
    for _ in 0..45 {
        app.pass_days(1);
        app.view(hero);
    }
    // Seven days, and then the last of each of four weeks, which start at multiples of 7.
    assert_eq!(days(&app), [45, 44, 43, 42, 41, 40, 39, 38, 34, 27, 20]);
    assert_eq!(fs::read_dir(app.folder.path().join("backups")).unwrap().count(), 12);
    app.pass_days(-40);
    assert_eq!(days(&app)[..2], [5, 45]);
}

#[test]
fn no_command_waits_for_the_day_s_backup() {
    let app = App::new();
    let gate = app.device.0.lock().unwrap().backup_gate.clone();
    let (closed, hero) = (gate.lock().unwrap(), app.forge("Bruna"));
    app.pass_days(1);
    for _ in 0..3 {
        app.act(hero, damage(1)).unwrap();
    }
    let made = app.call(ListBackups {}).unwrap().backups;
    drop(closed);
    assert!(made.iter().all(|it| it.at < 86_400), "{made:?}");

    // It holds the database as the day's first command left it.
    assert_eq!(days(&app), [1, 0]);
    restore(&app, BackupId(2)).unwrap();
    assert_eq!(app.view(hero).sheet.hit_points.current, 11);
}

#[test]
fn a_backup_that_fails_is_told_of_and_costs_neither_an_action_nor_an_older_backup() {
    let app = App::new();
    let hero = app.forge("Bruna");
    for _ in 0..13 {
        app.pass_days(1);
        app.view(hero);
    }
    let (before, obstacle) = (backups(&app), app.folder.path().join("backups/partial.tmp"));
    fs::create_dir(&obstacle).unwrap();
    app.pass_days(1);
    assert_eq!(app.act(hero, damage(1)).unwrap().view.sheet.hit_points.current, 11);
    settle(&app);
    let list = app.call(ListBackups {}).unwrap();
    assert!(list.backups == before && list.failure.is_some());

    fs::remove_dir(obstacle).unwrap();
    app.pass_days(1);
    assert_eq!((days(&app)[0], app.call(ListBackups {}).unwrap().failure), (15, None));
}

#[test]
fn a_restore_covers_only_the_callers_data_and_keeps_what_it_replaces() {
    let app = App::new();
    let guests = app.forge("Caio");
    sign_up(&app, "ana@example.com", false);
    let ((hero, _), binned) = (veteran(&app), app.forge("Dora"));
    app.call(MakeBackup {}).unwrap();
    let (backup, then, file) = (backups(&app)[0].clone(), seen(&app, hero), app.export(Exported::Everything));
    assert_eq!((backup.reason, backup.heroes), (BackupReason::Manual, Some(2)));

    app.act(hero, damage(3)).unwrap();
    app.call(BinHero { hero: binned, binned: true }).unwrap();
    app.forge("Edu");
    let since = seen(&app, hero);
    app.call(EnterAsGuest {}).unwrap();
    app.act(guests, damage(4)).unwrap();
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert!(app.export(Exported::Backup(backup.id)) == file);

    assert_eq!(restore(&app, backup.id), Ok(vec![binned, hero]));
    assert_eq!(seen(&app, hero), then);
    assert_eq!(
        (app.names(), app.call(ListHeroes {}).unwrap().bin.len()),
        (vec!["Dora".into(), "Bruna".into(), "Edu".into()], 2)
    );

    let before_it = backups(&app)[0].clone();
    assert_eq!(before_it.reason, BackupReason::Restore);
    restore(&app, before_it.id).unwrap();
    assert_eq!(seen(&app, hero), since);
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.view(guests).sheet.hit_points.current, 8);
}

#[test]
fn a_damaged_backup_restores_nothing() {
    let app = App::new();
    let hero = app.forge("Bruna");
    app.act(hero, damage(3)).unwrap();
    let (before, file) = (seen(&app, hero), file_of(&app, BackupId(1)));
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    assert!(matches!(restore(&app, BackupId(1)), Err(Error::DataDamaged { .. })));
    assert_eq!(restore(&app, BackupId(9)), Err(Error::BackupNotFound));
    assert_eq!((backups(&app)[0].heroes, seen(&app, hero)), (None, before));
}

#[test]
fn a_hero_that_cannot_be_read_holds_back_neither_an_export_nor_its_own_return_from_a_backup() {
    for harm in ["document = '{\"name\":'", "document = '{\"levels\":7}'", "format = 99"] {
        let mut app = App::new();
        let (harmed, _) = (app.forge("Bruna"), app.forge("Caio"));
        app.call(MakeBackup {}).unwrap();
        let backup = backups(&app)[0].id;
        app.restart();
        let sql = rusqlite::Connection::open(app.folder.path().join(taverna_store::DATABASE)).unwrap();
        sql.execute(&format!("UPDATE hero SET {harm} WHERE id = ?1"), [harmed.to_string()]).unwrap();
        let row = || -> (u32, String) {
            let query = "SELECT format, document FROM hero WHERE id = ?1";
            sql.query_row(query, [harmed.to_string()], |row| row.try_into()).unwrap()
        };
        let before = row();

        assert!(String::from_utf8(app.export(Exported::Everything)).unwrap().contains("Caio"), "{harm}");
        restore(&app, backup).unwrap();
        let mut names = app.names();
        names.sort();
        assert_eq!(names, ["Bruna", "Caio"], "{harm}");
        assert_eq!(row(), before, "{harm}");
    }
}

#[test]
fn data_past_25_mb_is_known_to_outgrow_androids_own_backup() {
    let app = App::new();
    let outgrows = |bytes: u32| {
        app.sql().execute_batch(&format!("CREATE TABLE filler_{bytes} AS SELECT zeroblob({bytes})")).unwrap();
        app.sql().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        app.call(ListBackups {}).unwrap().outgrows_android
    };
    assert_eq!([20_000_000, 6_000_000].map(outgrows), [false, true]);
}
