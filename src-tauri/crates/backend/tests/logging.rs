//! This test has a binary of its own, since a process can have only one logger.
#![cfg(test)]

#[test]
fn the_log_keeps_four_files_of_our_own_lines_and_of_errors() {
    let folder = tempfile::tempdir().unwrap();
    taverna_backend::start_logging(folder.path());
    let line = "x".repeat(10_000);
    for number in 0..600 {
        log::info!(target: "taverna_backend", "line {number} {line}");
    }
    log::info!(target: "iroh::socket", "a packet was sent");
    log::warn!(target: "noq_udp", "a packet was lost");
    log::error!(target: "iroh::socket", "the socket is gone");
    let logs = folder.path().join("logs");
    assert_eq!(logs.read_dir().unwrap().count(), 4);
    let text: String =
        logs.read_dir().unwrap().map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    assert!(text.contains("line 599 ") && text.contains("the socket is gone") && !text.contains("a packet"));
}
