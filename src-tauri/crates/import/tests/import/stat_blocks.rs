use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};
use taverna_api::files::FileError;
use taverna_import::{read_stat_block, stat_block_recipe};

use crate::fixture::PACK;

const PORTUGUESE: &str = include_str!("../fixtures/stat-block-pt.txt");
const ENGLISH: &str = include_str!("../fixtures/stat-block-en.txt");

fn creature(text: &str) -> Value {
    without_blanks(json!(read_stat_block(&PACK, text).unwrap().homebrew[0][0]))
}

/// Removes the keys that are null, false, zero or an empty list.
fn without_blanks(value: Value) -> Value {
    let blanks = [json!(null), json!(false), json!(0), json!([])];
    match value {
        Value::Array(items) => items.into_iter().map(without_blanks).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, it)| !blanks.contains(it))
            .map(|(key, it)| (key, without_blanks(it)))
            .collect(),
        other => other,
    }
}

#[track_caller]
fn assert_has(found: &Value, expected: &Value) {
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(path, value)| assert_eq!(found.pointer(path).unwrap_or(&Value::Null), value, "{path}"));
}

fn traits(creature: &Value) -> Value {
    creature["effects"].as_array().unwrap().iter().map(|it| it["traits"][0].clone()).collect()
}

#[test]
fn a_block_of_2014_in_portuguese_is_read_as_copied_from_a_pdf() {
    let creature = creature(PORTUGUESE);
    assert_has(
        &creature,
        &json!({
            "/name/pt": "Boitatá Ancião", "/size": "huge", "/type": "monstrosity", "/alignment": "chaotic-neutral", "/ac": 17,
            "/hit_points": 138, "/hit_dice": "12d12", "/speed": 40, "/moves": {"swim": 25}, "/scores": [21, 14, 20, 8, 15, 10],
            "/saves": {"dex": 6, "con": 9}, "/skills": {"perception": 6, "stealth": 6}, "/senses": {"darkvision": 120},
            "/challenge": "9", "/abilities/0/use": "trait", "/abilities/1/name/pt": "Ataques Múltiplos",
            "/abilities/2/attack": {"bonus": 9, "reach": 10},
            "/abilities/2/damage": [{"dice": "2d10", "plus": 5, "type": "piercing"}, {"dice": "2d6", "type": "fire"}],
            "/abilities/2/save": {"ability": "str", "dc": 17}, "/abilities/3/attack": {"bonus": 6, "range": [30, 120]},
            "/abilities/4/name/pt": "Sopro de Brasas", "/abilities/4/limit": {"recharge": 5},
            "/abilities/4/save": {"ability": "dex", "dc": 17, "half": true, "damage": [{"dice": "10d6", "type": "fire"}]},
            "/abilities/5/use": "legendary", "/abilities/5/points": 2, "/abilities/6": null,
            "/text/pt": "O boitatá tem três ações lendárias por rodada.",
        }),
    );
    let expected = json!([
        {"resistance": "cold"}, {"mundane-resistance": "bludgeoning"}, {"mundane-resistance": "slashing"},
        {"mundane-resistance": "piercing"}, {"immunity": "fire"}, {"immune-to": "condition:blinded"}, {"immune-to": "condition:poisoned"},
    ]);
    assert_eq!(traits(&creature), expected);
}

#[test]
fn a_block_of_2024_in_english_is_read_from_markdown() {
    let creature = creature(ENGLISH);
    assert_has(
        &creature,
        &json!({
            "/name/en": "Bell Warden", "/type": "construct", "/ac": 18, "/initiative": 5, "/hit_points": 76, "/moves": {"fly": 20},
            "/hovers": true, "/scores": [18, 14, 18, 6, 12, 5], "/saves": {"str": 7, "wis": 4}, "/challenge": "5",
            "/abilities/0/attack": {"bonus": 7, "reach": 5, "range": [20, 60]},
            "/abilities/0/damage": [{"dice": "2d6", "plus": 4, "type": "bludgeoning"}],
            "/abilities/0/text/en": "plus 3 (1d6) Thunder damage if the attack roll had Advantage.",
            "/abilities/1/limit": {"per-day": 2},
            "/abilities/1/save": {"ability": "con", "dc": 15, "half": true, "damage": [{"dice": "4d8", "type": "thunder"}]},
            "/abilities/2/use": "bonus-action", "/abilities/2/heals": {"dice": "2d4", "plus": 2}, "/abilities/3": null, "/text/en": "Gear Maul",
        }),
    );
    assert_eq!(traits(&creature).as_array().unwrap().len(), 4);
}

#[test]
fn line_ends_and_the_layout_of_the_scores_change_nothing() {
    let one_on_each_line = "FOR\n21 (+5)\nDES\n14 (+2)\nCON\n20 (+5)\nINT\n8 (-1)\nSAB\n15 (+2)\nCAR\n10 (0)";
    let scores = PORTUGUESE.lines().skip(5).take(2).collect::<Vec<_>>().join("\n");
    for text in [
        PORTUGUESE.replace('\n', "\r\n"),
        PORTUGUESE.replace(' ', "\u{a0}"),
        PORTUGUESE.replace(&scores, one_on_each_line),
    ] {
        assert_eq!(creature(&text), creature(PORTUGUESE));
    }
}

#[test]
fn a_damage_type_may_start_with_an_accented_capital() {
    let action = "Garra. Jogada de Ataque Corpo a Corpo: +5, alcance 1,5 m. Dano: 6 (1d6 + 3) pontos de dano Ácido mais 3 (1d6) \
                  pontos de dano Ígneo.";
    let (head, _) = PORTUGUESE.split_once("AÇÕES").unwrap();
    let creature = creature(&format!("{head}Ações\n{action}"));
    let expected = json!([{"dice": "1d6", "plus": 3, "type": "acid"}, {"dice": "1d6", "type": "fire"}]);
    assert_eq!(creature["abilities"][1]["damage"], expected);
}

#[test]
fn other_text_is_refused() {
    for text in ["", "Lista de compras\nCA 12", &PORTUGUESE.replace("21 (+5) 14 (+2)", ""), &PORTUGUESE.repeat(200)] {
        assert_eq!(stat_block_recipe(&PACK, text), Err(FileError::NotAStatBlock));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_that_is_read_gives_a_valid_creature(
        text in prop::sample::select(vec![PORTUGUESE, ENGLISH]),
        changes in prop::collection::vec((any::<Index>(), "([-+(/:. \n]|é|İ|[0-9]{1,12}|d| damage|CD ){0,4}"), 1..12),
    ) {
        let mut words: Vec<_> = text.split(' ').map(String::from).collect();
        changes.into_iter().for_each(|(index, word)| *index.get_mut(&mut words) = word);
        let text = words.join(" ");
        prop_assert_eq!(read_stat_block(&PACK, &text).is_ok(), stat_block_recipe(&PACK, &text).is_ok());
    }
}
