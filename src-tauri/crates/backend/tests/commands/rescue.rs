use std::{fs, path::Path};

use serde_json::json;
use taverna_api::{
    Error,
    account::{AccountError, EnterAsGuest, GetSession, IdentityProof, SetPassword, SignUp},
    backups::{BackupId, ChooseRescue, GetRescue, MakeBackup},
    roster::ListHeroes,
};
use taverna_store::DATABASE;

use crate::{
    accounts::{PASSWORD, sign_in, sign_up},
    app::{App, damage},
    backups::{backup_path, list_backups, restore},
    files::{create_played_hero, visible_state},
    journal,
};

const PAGE_BYTES: usize = 4096;

/// Closes the database, and then damages its file.
fn corrupt_database(app: &mut App, corrupt: impl FnOnce(&Path)) {
    app.restart();
    corrupt(&app.folder.path().join(DATABASE));
}

fn overwrite(path: &Path, range: std::ops::Range<usize>) {
    let mut bytes = fs::read(path).unwrap();
    bytes[range].fill(0x5a);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_damaged_database_is_set_aside_unchanged_and_the_latest_intact_backup_is_restored() {
    let mut app = App::new();
    app.create_fighter("Caio");
    sign_up(&app, "ana@example.com", false);
    let (hero, _) = create_played_hero(&app);
    let at_backup = visible_state(&app, hero);
    app.call(MakeBackup {}).unwrap();
    app.act(hero, damage(1)).unwrap();
    app.call(MakeBackup {}).unwrap();
    overwrite(&backup_path(&app, BackupId(3)), PAGE_BYTES..3 * PAGE_BYTES);
    corrupt_database(&mut app, |path| overwrite(path, 0..100));
    let (folder, damaged) = (app.folder.path().to_owned(), fs::read(app.folder.path().join(DATABASE)).unwrap());
    for suffix in ["-wal", "-shm"] {
        fs::write(folder.join(format!("{DATABASE}{suffix}")), suffix).unwrap();
    }

    for _ in 0..2 {
        assert_eq!(app.call(ListHeroes { ruleset: Default::default() }), Err(Error::DataSetAside));
        app.restart();
    }
    let rescue = app.call(GetRescue {}).unwrap().unwrap();
    let backup = rescue.backup.unwrap();
    assert_eq!((backup.id, backup.heroes), (BackupId(2), Some(2)));
    assert!(!folder.join(DATABASE).exists());

    app.call(ChooseRescue { backup: Some(backup.id) }).unwrap();
    assert_eq!((app.call(GetRescue {}), app.call(GetSession {}).unwrap().account), (Ok(None), None));
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert_eq!((visible_state(&app, hero), journal::search(&app, hero, "disse").len()), (at_backup, 1));
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.hero_names(), ["Caio"]);
    let read_set_aside = |suffix| fs::read(Path::new(&rescue.folder).join(format!("{DATABASE}{suffix}"))).unwrap();
    assert!(read_set_aside("") == damaged && read_set_aside("-wal") == b"-wal" && !read_set_aside("-shm").is_empty());
}

#[test]
fn every_kind_of_damage_is_found_at_startup_and_each_damaged_file_is_kept() {
    let mut app = App::new();
    app.create_fighter("Bruna");
    let corruptions: [fn(&Path); 4] = [
        |path| overwrite(path, 5 * PAGE_BYTES..6 * PAGE_BYTES),
        |path| fs::write(path, &fs::read(path).unwrap()[..5 * PAGE_BYTES]).unwrap(),
        |path| fs::write(path, "").unwrap(),
        |path| fs::remove_file(path).unwrap(),
    ];
    for corruption in corruptions {
        corrupt_database(&mut app, corruption);
        assert_eq!(app.call(GetSession {}), Err(Error::DataSetAside));
        app.call(ChooseRescue { backup: Some(BackupId(1)) }).unwrap();
        assert_eq!(app.hero_names(), ["Bruna"]);
    }
    assert_eq!(fs::read_dir(app.folder.path().join("damaged")).unwrap().count(), 4);
}

#[test]
fn a_database_found_damaged_during_play_is_set_aside_with_its_write_ahead_log() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    app.restart();
    app.view(hero);
    // An open reader keeps the write-ahead log from being checkpointed. Windows cannot move an open file, so the reader
    // is closed before the database is set aside.
    let reader = app.sql();
    reader.execute_batch("BEGIN; SELECT 1 FROM hero").unwrap();
    app.act(hero, damage(1)).unwrap();
    // A write from another connection makes the backend drop the pages that it has cached.
    let other = rusqlite::Connection::open(app.folder.path().join(DATABASE)).unwrap();
    other
        .execute_batch(
            "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 3 WHERE name = 'page'; PRAGMA schema_version = 999",
        )
        .unwrap();
    drop((other, reader));
    assert_eq!(
        app.call(taverna_api::journal::ListPages { hero }).and(app.call(MakeBackup {})),
        Err(Error::DataSetAside)
    );
    let set_aside_folder = app.call(GetRescue {}).unwrap().unwrap().folder;
    assert!(fs::metadata(Path::new(&set_aside_folder).join(format!("{DATABASE}-wal"))).unwrap().len() > 0);
}

#[test]
fn without_a_backup_the_player_starts_afresh_and_an_intact_database_is_never_replaced() {
    let mut app = App::new();
    corrupt_database(&mut app, |path| overwrite(path, 0..100));
    assert_eq!(app.call(GetRescue {}).unwrap().unwrap().backup, None);
    assert_eq!(app.call(ChooseRescue { backup: Some(BackupId(1)) }), Err(Error::BackupNotFound));
    app.call(ChooseRescue { backup: None }).unwrap();
    app.call(EnterAsGuest {}).unwrap();
    app.create_fighter("Bruna");
    for _ in 0..2 {
        app.call(ChooseRescue { backup: None }).unwrap();
        assert_eq!(app.hero_names(), ["Bruna"]);
        app.restart();
    }
}

fn start_afresh(app: &mut App) {
    corrupt_database(app, |path| overwrite(path, 0..100));
    assert_eq!(app.call(GetSession {}), Err(Error::DataSetAside));
    app.call(ChooseRescue { backup: None }).unwrap();
    app.call(EnterAsGuest {}).unwrap();
}

/// Leaves the folder as the first release did after a fresh start: the earlier accounts exist only in the backups.
fn forget_all_but_the_backups(app: &mut App) {
    let backups = app.folder.path().join("backups");
    app.restart();
    let fresh = App::new();
    fresh.backend.flush();
    fs::rename(backups, fresh.folder.path().join("backups")).unwrap();
    *app = fresh;
}

fn backup_hero_counts(app: &App) -> Vec<u32> {
    list_backups(app).iter().map(|it| it.heroes.unwrap()).collect()
}

#[test]
fn after_a_fresh_start_the_guest_and_each_account_still_reach_their_own_heroes_in_the_backups() {
    for forget in [start_afresh, forget_all_but_the_backups] {
        let mut app = App::new();
        app.create_fighter("Dora");
        let code = sign_up(&app, "ana@example.com", true);
        app.create_fighter("Bruna");
        app.call(EnterAsGuest {}).unwrap();
        app.create_fighter("Caio");
        app.call(MakeBackup {}).unwrap();
        forget(&mut app);

        // The first backup's guest has since become Ana.
        assert_eq!(backup_hero_counts(&app), [1, 0]);
        restore(&app, BackupId(2)).unwrap();
        assert_eq!(app.hero_names(), ["Caio"]);

        assert_eq!(sign_in(&app, "ana@example.com", "errada"), Err(AccountError::WrongPassword.into()));
        let (email, password) = ("ana@example.com".into(), "senha nova".into());
        app.call(SetPassword { email, proof: IdentityProof::RecoveryCode(code), password }).unwrap();
        assert!(backup_hero_counts(&app).ends_with(&[2, 1]), "{:?}", backup_hero_counts(&app));
        restore(&app, BackupId(2)).unwrap();
        assert_eq!(app.hero_names(), ["Bruna", "Dora"]);
    }
}

#[test]
fn an_earlier_account_with_the_same_e_mail_opens_only_with_its_own_password() {
    let mut app = App::new();
    sign_up(&app, "ana@example.com", false);
    app.create_fighter("Bruna");
    forget_all_but_the_backups(&mut app);
    app.call(SignUp { email: "ana@example.com".into(), password: "outra senha".into(), adopt: false }).unwrap();
    let unlock = |secret| app.try_call_json("backup_unlock", json!({"backup": 1, "secret": secret}));
    let card = || app.call_json("backup_list", json!({}))["backups"][0].clone();
    assert_eq!(unlock("outra senha"), Err(AccountError::WrongPassword.into()));
    assert_eq!(
        (&card()["heroes"], &card()["locked"], restore(&app, BackupId(1))),
        (&json!(0), &json!(true), Ok(vec![]))
    );
    unlock(PASSWORD).unwrap();
    restore(&app, BackupId(1)).unwrap();
    assert_eq!((app.hero_names(), &card()["locked"]), (vec!["Bruna".to_owned()], &json!(false)));
}

#[test]
fn the_last_backup_from_before_a_fresh_start_is_never_rotated_out() {
    let mut app = App::new();
    app.create_fighter("Bruna");
    app.advance_days(1);
    app.create_fighter("Caio");
    app.advance_days(1);
    app.hero_names();
    start_afresh(&mut app);
    app.create_fighter("Dora");
    for _ in 0..45 {
        app.advance_days(1);
        app.hero_names();
    }
    let all = list_backups(&app);
    assert_eq!(all.iter().map(|it| it.heroes.unwrap()).collect::<Vec<_>>(), [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]);
    assert_eq!(all[11].id, BackupId(3));
}

#[test]
fn a_rescue_to_before_a_sign_up_gives_the_guest_nothing_and_revives_no_old_password() {
    for is_account_file_damaged in [false, true] {
        let mut app = App::new();
        app.create_fighter("Bruna");
        sign_up(&app, "ana@example.com", true);
        let (email, password) = ("ana@example.com".into(), "senha nova".into());
        app.call(SetPassword { email, proof: IdentityProof::Password(PASSWORD.into()), password }).unwrap();
        app.restart();
        for file in
            fs::read_dir(app.folder.path().join("accounts")).into_iter().flatten().filter(|_| is_account_file_damaged)
        {
            fs::write(file.unwrap().path(), "{\"id\":").unwrap();
        }
        app.rescue_from_latest_backup();

        assert_eq!(app.call(GetSession {}).unwrap().account, None);
        app.call(EnterAsGuest {}).unwrap();
        assert_eq!((app.hero_names(), backup_hero_counts(&app)), (vec![], vec![0]));
        assert!(sign_in(&app, "ana@example.com", PASSWORD).is_err());
        if !is_account_file_damaged {
            sign_in(&app, "ana@example.com", "senha nova").unwrap();
            assert_eq!(app.hero_names(), ["Bruna"]);
        }
    }
}
