use std::{fs, path::Path};

use serde_json::json;
use taverna_api::{
    Error,
    account::{AccountFault, EnterAsGuest, GetSession, Proof, SetPassword, SignUp},
    backups::{BackupId, ChooseRescue, GetRescue, MakeBackup},
    roster::ListHeroes,
};
use taverna_store::DATABASE;

use crate::{
    accounts::{PASSWORD, sign_in, sign_up},
    app::{App, damage},
    backups::{backups, file_of, restore},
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
    app.view(hero);
    // A reader keeps the log from being checkpointed meanwhile. Windows moves no file that is open, so it leaves first.
    let reader = app.sql();
    reader.execute_batch("BEGIN; SELECT 1 FROM hero").unwrap();
    app.act(hero, damage(1)).unwrap();
    // A write from elsewhere makes the backend forget the pages that it holds in memory.
    let other = rusqlite::Connection::open(app.folder.path().join(DATABASE)).unwrap();
    other.execute_batch("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 3 WHERE name = 'page'; PRAGMA schema_version = 999").unwrap();
    drop((other, reader));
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

fn start_afresh(app: &mut App) {
    spoil(app, |path| overwrite(path, 0..100));
    assert_eq!(app.call(GetSession {}), Err(Error::DataSetAside));
    app.call(ChooseRescue { backup: None }).unwrap();
    app.call(EnterAsGuest {}).unwrap();
}

/// Leaves the folder as the first release did after a fresh start: only the backups know of the earlier accounts.
fn forget_all_but_the_backups(app: &mut App) {
    let backups = app.folder.path().join("backups");
    app.restart();
    let fresh = App::new();
    fresh.backend.flush();
    fs::rename(backups, fresh.folder.path().join("backups")).unwrap();
    *app = fresh;
}

fn counts(app: &App) -> Vec<u32> {
    backups(app).iter().map(|it| it.heroes.unwrap()).collect()
}

#[test]
fn after_a_fresh_start_the_guest_and_each_account_still_reach_their_own_heroes_in_the_backups() {
    for forget in [start_afresh, forget_all_but_the_backups] {
        let mut app = App::new();
        app.forge("Dora");
        let code = sign_up(&app, "ana@example.com", true);
        app.forge("Bruna");
        app.call(EnterAsGuest {}).unwrap();
        app.forge("Caio");
        app.call(MakeBackup {}).unwrap();
        forget(&mut app);

        // The first backup's guest has since become Ana.
        assert_eq!(counts(&app), [1, 0]);
        restore(&app, BackupId(2)).unwrap();
        assert_eq!(app.names(), ["Caio"]);

        assert_eq!(sign_in(&app, "ana@example.com", "errada"), Err(AccountFault::WrongPassword.into()));
        let (email, password) = ("ana@example.com".into(), "senha nova".into());
        app.call(SetPassword { email, proof: Proof::RecoveryCode(code), password }).unwrap();
        assert!(counts(&app).ends_with(&[2, 1]), "{:?}", counts(&app));
        restore(&app, BackupId(2)).unwrap();
        assert_eq!(app.names(), ["Bruna", "Dora"]);
    }
}

#[test]
fn an_earlier_account_with_the_same_e_mail_opens_only_with_its_own_password() {
    let mut app = App::new();
    sign_up(&app, "ana@example.com", false);
    app.forge("Bruna");
    forget_all_but_the_backups(&mut app);
    app.call(SignUp { email: "ana@example.com".into(), password: "outra senha".into(), adopt: false }).unwrap();
    let unlock = |secret| app.try_ask("backup_unlock", json!({"backup": 1, "secret": secret}));
    let card = || app.ask("backup_list", json!({}))["backups"][0].clone();
    assert_eq!(unlock("outra senha"), Err(AccountFault::WrongPassword.into()));
    assert_eq!(
        (&card()["heroes"], &card()["locked"], restore(&app, BackupId(1))),
        (&json!(0), &json!(true), Ok(vec![]))
    );
    unlock(PASSWORD).unwrap();
    restore(&app, BackupId(1)).unwrap();
    assert_eq!((app.names(), &card()["locked"]), (vec!["Bruna".to_owned()], &json!(false)));
}

#[test]
fn the_last_backup_from_before_a_fresh_start_is_never_rotated_out() {
    let mut app = App::new();
    app.forge("Bruna");
    app.pass_days(1);
    app.forge("Caio");
    app.pass_days(1);
    app.names();
    start_afresh(&mut app);
    app.forge("Dora");
    for _ in 0..45 {
        app.pass_days(1);
        app.names();
    }
    let all = backups(&app);
    assert_eq!(all.iter().map(|it| it.heroes.unwrap()).collect::<Vec<_>>(), [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]);
    assert_eq!(all[11].id, BackupId(3));
}

#[test]
fn a_rescue_to_before_a_sign_up_gives_the_guest_nothing_and_revives_no_old_password() {
    for is_the_copy_damaged in [false, true] {
        let mut app = App::new();
        app.forge("Bruna");
        sign_up(&app, "ana@example.com", true);
        let (email, password) = ("ana@example.com".into(), "senha nova".into());
        app.call(SetPassword { email, proof: Proof::Password(PASSWORD.into()), password }).unwrap();
        app.restart();
        for file in
            fs::read_dir(app.folder.path().join("accounts")).into_iter().flatten().filter(|_| is_the_copy_damaged)
        {
            fs::write(file.unwrap().path(), "{\"id\":").unwrap();
        }
        app.go_back_to_the_backup();

        assert_eq!(app.call(GetSession {}).unwrap().account, None);
        app.call(EnterAsGuest {}).unwrap();
        assert_eq!((app.names(), counts(&app)), (vec![], vec![0]));
        assert!(sign_in(&app, "ana@example.com", PASSWORD).is_err());
        if !is_the_copy_damaged {
            sign_in(&app, "ana@example.com", "senha nova").unwrap();
            assert_eq!(app.names(), ["Bruna"]);
        }
    }
}
