//! Searching, and the links in what is found.

use std::sync::LazyLock;

use taverna_api::{
    Error,
    compendium::{About, Search, Shelf},
    text::Language,
};
use taverna_rules::compendium::{Index, article};

use crate::table::{PACK, entry};

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::of(&PACK));

fn searching(phrase: &str, shelf: Option<Shelf>) -> Search {
    Search { phrase: phrase.into(), shelf, language: Language::Portuguese, most: 500 }
}

fn found(phrase: &str, shelf: Option<Shelf>) -> Vec<String> {
    INDEX.search(&PACK, &searching(phrase, shelf)).unwrap().found.iter().map(|it| it.entry.id.to_string()).collect()
}

#[test]
fn a_name_is_found_first_in_either_language_whatever_its_case_accents_or_punctuation() {
    for (phrase, first) in [
        ("bola de fogo", "spell:fireball"),
        ("FIREBALL", "spell:fireball"),
        (" caido ", "condition:prone"),
        ("cobertura", "rule:cover"),
        ("falling", "rule:falling"),
        ("agarrar", "rule:grappling"),
        ("\"lobo\"*", "creature:wolf"),
        ("espada lon", "item:longsword"),
        ("ataque furtivo", "feature:sneak-attack"),
    ] {
        assert_eq!(found(phrase, None)[0], first, "{phrase}");
    }
}

#[test]
fn a_kind_narrows_it_and_a_text_is_searched_too() {
    assert_eq!(found("escudo", Some(Shelf::Spells))[0], "spell:shield");
    assert_eq!(found("escudo", Some(Shelf::Items))[0], "item:shield");
    assert!(found("taticas de matilha", Some(Shelf::Creatures)).contains(&"creature:wolf".into()));
    assert_eq!((found("", Some(Shelf::Conditions)).len(), found("xyzzy", None).len()), (15, 0));
    assert_eq!(INDEX.search(&PACK, &searching(&"a".repeat(201), None)), Err(Error::TextTooLong { max: 200 }));
}

#[test]
fn an_article_has_what_its_text_names_and_what_gives_it() {
    let mentioned = |id| article(&PACK, &entry(id)).unwrap().mentioned.into_iter().map(|it| it.id).collect::<Vec<_>>();
    assert_eq!(mentioned("spell:hold-person"), [entry("condition:paralyzed")]);
    assert_eq!(mentioned("item:wand-of-polymorph"), [entry("spell:polymorph")]);
    let About::Given { by, level } = article(&PACK, &entry("feature:beast-spells")).unwrap().about else { panic!() };
    assert_eq!((&*by.en, level), ("Druid", Some(18)));
}

#[test]
fn classes_and_races_are_found_with_what_they_give() {
    for (phrase, first) in
        [("bárbaro", "class:barbarian"), ("campeão", "subclass:champion"), ("tiefling", "race:tiefling")]
    {
        assert_eq!(found(phrase, None)[0], first, "{phrase}");
    }
    let barbarian = article(&PACK, &entry("class:barbarian")).unwrap();
    assert_eq!(barbarian.about, About::Class { hit_die: 12 });
    let level_of = |id| barbarian.features.iter().find(|(_, it)| it.id == entry(id)).map(|(level, _)| *level);
    assert_eq!(["feature:rage", "feature:reckless-attack", "subclass:berserker"].map(level_of), [1, 2, 0].map(Some));
}
