//! In a process of its own, since a process has one logger.
#![cfg(test)]

#[test]
fn the_log_rotates_and_keeps_four_files() {
    let folder = tempfile::tempdir().unwrap();
    taverna_backend::start_logging(folder.path());
    let line = "x".repeat(10_000);
    for number in 0..600 {
        log::info!("line {number} {line}");
    }
    let logs = folder.path().join("logs");
    assert_eq!(logs.read_dir().unwrap().count(), 4);
    assert!(std::fs::read_to_string(logs.join("taverna_rCURRENT.log")).unwrap().contains("line 599 "));
}
