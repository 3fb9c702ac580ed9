#![cfg(test)]

use proptest::{prelude::*, test_runner::RngSeed};
use taverna_api::{Refusal, live::LinkKind};
use taverna_p2p::{Address, DeviceIdentity, KEY_FILE, Link, qr};
use uuid::Uuid;

fn link() -> Link {
    let key = DeviceIdentity::load(tempfile::tempdir().unwrap().path()).unwrap().key();
    let sockets = ["192.168.0.7:50123", "[fd00::7]:50123"].map(|it| it.parse().unwrap()).into();
    let (topic, secret) = (Uuid::from_u128(1), Uuid::from_u128(2));
    Link {
        kind: LinkKind::Table,
        host: Address { key, sockets, relay: None },
        topic,
        secret,
        name: "Mansão do Breu".into(),
    }
}

#[test]
fn a_link_is_found_in_text_pasted_from_a_chat_app() {
    let link = link();
    let text = link.to_string();
    let (code, (head, tail)) = (text.strip_prefix("taverna://table/").unwrap(), text.split_at(60));
    for pasted in [
        text.clone(),
        format!("Bora jogar? {text} até já!"),
        format!("“{text}”."),
        format!("{head}\r\n{tail}"),
        text.to_lowercase(),
        format!("  {code}\n"),
        format!("o código é: {code}"),
    ] {
        assert_eq!(Link::find(&pasted).as_ref(), Ok(&link), "{pasted}");
    }
    for pasted in ["", "https://example.com", head, &text.repeat(100)] {
        assert_eq!(Link::find(pasted), Err(Refusal::NotALink));
    }
    // The first byte is the format version, and a code that starts with "AI" has version 2.
    assert_eq!(Link::find(&format!("taverna://table/AI{}", &code[2..])), Err(Refusal::NewerLink));
}

#[test]
fn the_drawn_code_reads_back_as_the_link() {
    let invitation = qr::invitation(&link());
    let runs: Vec<Vec<u32>> = (invitation.path.split('M').skip(1))
        .map(|run| run.split(|c: char| !c.is_ascii_digit()).take(3).map(|it| it.parse().unwrap()).collect())
        .collect();
    let is_dark =
        |x: u32, y: u32| runs.iter().any(|run| run[1] + 4 == y && (run[0] + 4..run[0] + 4 + run[2]).contains(&x));
    let side = (invitation.side + 8) * 3;
    assert_eq!(qr::read(side, side, |x, y| if is_dark(x / 3, y / 3) { 0 } else { 255 }), [invitation.link]);
    assert!([(0, 0), (1, 1), (50, 50)].iter().all(|(width, height)| qr::read(*width, *height, |_, _| 255).is_empty()));
}

#[test]
fn a_device_keeps_its_key_unless_the_file_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let key = || DeviceIdentity::load(folder.path()).unwrap().key();
    let first = key();
    assert_eq!(key(), first);
    std::fs::write(folder.path().join(KEY_FILE), b"\xff").unwrap();
    assert_ne!(key(), first);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn a_corrupted_link_that_still_parses_round_trips(at in 0_usize..150, junk in "[A-Z2-7]{0,9}|\\PC{0,4}") {
        let mut text = link().to_string();
        text.replace_range(at..at + 1, &junk);
        if let Ok(read) = Link::find(&text) {
            prop_assert_eq!(Link::find(&read.to_string()), Ok(read));
        }
    }
}
