//! `held-out.tsv` is the measure of the lexicons, so they are never tuned on it: no failure here names its phrases.
#![cfg(test)]

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use taverna_sage::Sage;

fn suggest(phrase: &str) -> Vec<&'static str> {
    Sage::built_in().unwrap().suggest(phrase)
}

#[test]
fn on_phrases_that_it_was_not_tuned_on() {
    let labelled = include_str!("held-out.tsv").lines().map(|line| line.split_once('\t').unwrap());
    let (idle, tests): (Vec<_>, Vec<_>) =
        labelled.map(|(phrase, id)| (suggest(phrase), id)).partition(|(_, id)| *id == "none");
    let first = tests.iter().filter(|(suggested, id)| suggested.first() == Some(id)).count();
    let among = tests.iter().filter(|(suggested, id)| suggested.contains(id)).count();
    let silent = idle.iter().filter(|(suggested, _)| suggested.is_empty()).count();
    let figures = format!("first {first}, among three {among}, of {}; silent {silent} of {}", tests.len(), idle.len());
    println!("{figures}");
    assert!(first * 100 >= tests.len() * 85 && among * 100 >= tests.len() * 95, "{figures}");
    assert!(silent * 100 >= idle.len() * 80, "{figures}");
}

#[test]
fn it_tells_who_lies_however_it_is_typed() {
    for (phrase, id) in [
        ("mentir para o guarda", "deception"),
        ("minto pro guarda", "deception"),
        ("I lie to the guard", "deception"),
        ("o guarda está mentindo?", "insight"),
        ("O GUARDA TA MENTINDO", "insight"),
        ("is the guard lying?", "insight"),
        ("escalei o muro", "athletics"),
        ("quero escalr o muro", "athletics"),
    ] {
        assert_eq!(suggest(phrase).first(), Some(&id), "{phrase}");
    }
}

#[test]
fn a_mistake_in_a_lexicon_is_named_by_its_line() {
    let error = Sage::new("[stealth]\n3: @nowhere", "").err().unwrap();
    assert_eq!(error.to_string(), "line 2 of the lexicon: `@nowhere` is not defined above");
}

proptest! {
    #![proptest_config(Config {
        cases: 48, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn no_text_panics_it(phrase in "\\PC{0,40}|[a-zçã? ]{0,60}") {
        prop_assert!(suggest(&phrase).len() <= 3);
    }
}
