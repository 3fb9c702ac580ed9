//! Sync with a device whose disk is full. The disk is a small file system in a mount namespace that the test creates.
#![cfg(target_os = "linux")]

use std::{env, fs, io::Write, process::Command, thread::sleep, time::Duration};

use serde_json::json;
use taverna_api::account::EnterAsGuest;

use super::{assert_eventually, sync::pair};
use crate::app::{App, damage};

const DISK: &str = "TAVERNA_TEST_DISK";
const TEST: &str = "live::full_disk::sync_names_a_full_disk_on_both_devices_backs_off_and_catches_up";

#[test]
#[ignore = "it needs a mount namespace"]
fn sync_names_a_full_disk_on_both_devices_backs_off_and_catches_up() {
    let Ok(disk) = env::var(DISK) else {
        let disk = tempfile::tempdir().unwrap();
        let script = format!("mount -t tmpfs -o size=8m tmpfs \"${DISK}\" && \"$0\" --ignored --exact {TEST}");
        let mut command = Command::new("unshare");
        command.args(["-rm", "sh", "-c", &script]).arg(env::current_exe().unwrap()).env(DISK, disk.path());
        let output = command.output().unwrap();
        let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        return assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
    };
    let (phone, laptop) = (App::in_folder(tempfile::tempdir_in(&disk).unwrap()), App::new());
    phone.call(EnterAsGuest {}).unwrap();
    let hero = laptop.create_fighter("Bruna");
    pair(&phone, &laptop);
    assert_eventually(1, || phone.hero_names().len());

    // A checkpoint may free some space, so the disk is filled again until sync runs out of room.
    let filler = format!("{disk}/filler");
    let statuses = || [&phone, &laptop].map(|app| app.call_json("sync_get", json!({}))["devices"][0]["contact"].take());
    let disk_full_statuses = [json!({"parted": "disk-full-here"}), json!({"parted": "disk-full-there"})];
    let mut hit_points = 12;
    assert_eventually(disk_full_statuses.clone(), || {
        phone.backend.flush();
        drop(fs::File::options().create(true).append(true).open(&filler).unwrap().write_all(&vec![0; 8 << 20]));
        if phone.hit_points(hero) == hit_points {
            hit_points = laptop.act(hero, damage(1)).unwrap().view.sheet.hit_points.current;
        }
        statuses()
    });

    sleep(Duration::from_secs(1));
    laptop.take_events();
    sleep(Duration::from_secs(4));
    assert_eq!((laptop.take_events(), statuses()), (vec![], disk_full_statuses));

    fs::remove_file(filler).unwrap();
    phone.backend.resume();
    assert_eventually(hit_points, || phone.hit_points(hero));
}
