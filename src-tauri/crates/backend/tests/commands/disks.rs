//! A data folder that cannot be written. Root can write anywhere, so under root the test runs again as `nobody`.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use taverna_api::Error;

use crate::app::{App, damage};

const NOBODY: u32 = 65_534;

fn set_modes(folder: &Path, folder_mode: u32, file_mode: u32) {
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file());
    files.for_each(|file| fs::set_permissions(file, Permissions::from_mode(file_mode)).unwrap());
    fs::set_permissions(folder, Permissions::from_mode(folder_mode)).unwrap();
}

fn run_as_nobody(test: &str) {
    // The test binary is copied, because that user may have no access to the build folder.
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("tests");
    assert!(Command::new("cp").arg(std::env::current_exe().unwrap()).arg(&copy).status().unwrap().success());
    set_modes(folder.path(), 0o777, 0o755);
    let mut command = Command::new(copy);
    command.args(["--exact", test]).env("TMPDIR", folder.path()).current_dir(folder.path());
    let output = String::from_utf8(command.uid(NOBODY).gid(NOBODY).output().unwrap().stdout).unwrap();
    assert!(output.contains("1 passed"), "{output}");
}

#[test]
fn a_read_only_folder_is_named_and_the_action_did_not_happen() {
    let mut app = App::new();
    if fs::metadata(app.folder.path()).unwrap().uid() == 0 {
        return run_as_nobody("disks::a_read_only_folder_is_named_and_the_action_did_not_happen");
    }
    let hero = app.create_fighter("Bruna");
    for file_mode in [0o444, 0o644] {
        app.restart();
        app.take_events();
        set_modes(app.folder.path(), 0o555, file_mode);
        assert_eq!((app.act(hero, damage(5)), app.take_events()), (Err(Error::DataReadOnly), vec![]));
        set_modes(app.folder.path(), 0o755, 0o644);
        assert_eq!(app.view(hero).sheet.hit_points.current, 12);
    }
}
