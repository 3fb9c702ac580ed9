//! `held-out.tsv` measures the lexicons, so they must never be tuned on it. For that reason, no failure message here
//! quotes its phrases.
#![cfg(test)]

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use taverna_suggest::Suggester;

fn suggest(phrase: &str) -> Vec<&'static str> {
    Suggester::built_in().unwrap().suggest(phrase)
}

#[test]
fn accuracy_on_held_out_phrases_meets_its_targets() {
    let labelled = include_str!("held-out.tsv").lines().map(|line| line.split_once('\t').unwrap());
    let (without_test, with_test): (Vec<_>, Vec<_>) =
        labelled.map(|(phrase, id)| (suggest(phrase), id)).partition(|(_, id)| *id == "none");
    let ranked_first = with_test.iter().filter(|(suggested, id)| suggested.first() == Some(id)).count();
    let in_top_three = with_test.iter().filter(|(suggested, id)| suggested.contains(id)).count();
    let silent = without_test.iter().filter(|(suggested, _)| suggested.is_empty()).count();
    let summary = format!(
        "first {ranked_first}, among three {in_top_three}, of {}; silent {silent} of {}",
        with_test.len(),
        without_test.len()
    );
    println!("{summary}");
    assert!(ranked_first * 100 >= with_test.len() * 85 && in_top_three * 100 >= with_test.len() * 95, "{summary}");
    assert!(silent * 100 >= without_test.len() * 80, "{summary}");
}

#[test]
fn the_right_test_comes_first_despite_slang_case_and_typos() {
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
fn a_lexicon_error_gives_its_line_number() {
    let error = Suggester::new("[stealth]\n3: @nowhere", "").err().unwrap();
    assert_eq!(error.to_string(), "line 2 of the lexicon: `@nowhere` is not defined above");
}

proptest! {
    #![proptest_config(Config {
        cases: 48, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn no_phrase_causes_a_panic(phrase in "\\PC{0,40}|[a-zçã? ]{0,60}") {
        prop_assert!(suggest(&phrase).len() <= 3);
    }
}
