use std::{fs, path::Path};

use taverna_api::{
    Error,
    account::{EnterAsGuest, GetSession},
    backups::{BackupId, ChooseRescue, GetRescue, MakeBackup},
    roster::ListHeroes,
};
use taverna_store::DATABASE;

use crate::{
    accounts::{PASSWORD, sign_in, sign_up},
    app::{App, damage},
    backups::file_of,
    files::{seen, veteran},
    journal,
};

const PAGE: usize = 4096;

/// Closes the database, and then spoils it.
fn spoil(app: &mut App, how: impl FnOnce(&Path)) {
    app.restart();
    how(&app.folder.path().join(DATABASE));
}

fn overwrite(path: &Path, at: std::ops::Range<usize>) {
    let mut bytes = fs::read(path).unwrap();
    bytes[at].fill(0x5a);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_damaged_database_is_set_aside_as_it_is_and_the_latest_good_backup_comes_back_whole() {
    let mut app = App::new();
    app.forge("Caio");
    sign_up(&app, "ana@example.com", false);
    let (hero, _) = veteran(&app);
    let then = seen(&app, hero);
    app.call(MakeBackup {}).unwrap();
    app.act(hero, damage(1)).unwrap();
    app.call(MakeBackup {}).unwrap();
    overwrite(&file_of(&app, BackupId(3)), PAGE..3 * PAGE);
    spoil(&mut app, |path| overwrite(path, 0..100));
    let (folder, damaged) = (app.folder.path().to_owned(), fs::read(app.folder.path().join(DATABASE)).unwrap());
    for ending in ["-wal", "-shm"] {
        fs::write(folder.join(format!("{DATABASE}{ending}")), ending).unwrap();
    }

    for _ in 0..2 {
        assert_eq!(app.call(ListHeroes {}), Err(Error::DataSetAside));
        app.restart();
    }
    let rescue = app.call(GetRescue {}).unwrap().unwrap();
    let backup = rescue.backup.unwrap();
    assert_eq!((backup.id, backup.heroes), (BackupId(2), Some(2)));
    assert!(!folder.join(DATABASE).exists());

    app.call(ChooseRescue { backup: Some(backup.id) }).unwrap();
    assert_eq!((app.call(GetRescue {}), app.call(GetSession {}).unwrap().account), (Ok(None), None));
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert_eq!((seen(&app, hero), journal::search(&app, hero, "disse").len()), (then, 1));
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.names(), ["Caio"]);
    let kept = |ending| fs::read(Path::new(&rescue.folder).join(format!("{DATABASE}{ending}"))).unwrap();
    assert!(kept("") == damaged && kept("-wal") == b"-wal" && !kept("-shm").is_empty());
}

#[test]
fn every_kind_of_damage_is_found_at_the_start_and_none_overwrites_another() {
    let mut app = App::new();
    app.forge("Bruna");
    let damages: [fn(&Path); 4] = [
        |path| overwrite(path, 5 * PAGE..6 * PAGE),
        |path| fs::write(path, &fs::read(path).unwrap()[..5 * PAGE]).unwrap(),
        |path| fs::write(path, "").unwrap(),
        |path| fs::remove_file(path).unwrap(),
    ];
    for damage in damages {
        spoil(&mut app, damage);
        assert_eq!(app.call(GetSession {}), Err(Error::DataSetAside));
        app.call(ChooseRescue { backup: Some(BackupId(1)) }).unwrap();
        assert_eq!(app.names(), ["Bruna"]);
    }
    assert_eq!(fs::read_dir(app.folder.path().join("damaged")).unwrap().count(), 4);
}

#[test]
fn damage_that_shows_during_play_is_set_aside_with_the_log() {
    let mut app = App::new();
    let hero = app.forge("Bruna");
    app.restart();
    app.act(hero, damage(1)).unwrap();
    // A write from elsewhere makes the backend forget the pages that it holds in memory.
    let other = rusqlite::Connection::open(app.folder.path().join(DATABASE)).unwrap();
    other.execute_batch("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 3 WHERE name = 'page'; PRAGMA schema_version = 999").unwrap();
    drop(other);
    assert_eq!(
        app.call(taverna_api::journal::ListPages { hero }).and(app.call(MakeBackup {})),
        Err(Error::DataSetAside)
    );
    let aside = app.call(GetRescue {}).unwrap().unwrap().folder;
    assert!(fs::metadata(Path::new(&aside).join(format!("{DATABASE}-wal"))).unwrap().len() > 0);
}

#[test]
fn without_a_backup_the_player_starts_afresh_and_a_sound_database_is_never_replaced() {
    let mut app = App::new();
    spoil(&mut app, |path| overwrite(path, 0..100));
    assert_eq!(app.call(GetRescue {}).unwrap().unwrap().backup, None);
    assert_eq!(app.call(ChooseRescue { backup: Some(BackupId(1)) }), Err(Error::BackupNotFound));
    app.call(ChooseRescue { backup: None }).unwrap();
    app.call(EnterAsGuest {}).unwrap();
    app.forge("Bruna");
    for _ in 0..2 {
        app.call(ChooseRescue { backup: None }).unwrap();
        assert_eq!(app.names(), ["Bruna"]);
        app.restart();
    }
}
