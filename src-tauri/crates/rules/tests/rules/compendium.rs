//! Tests the compendium's search, and the links in its articles.

use std::sync::LazyLock;

use taverna_api::{
    Error,
    compendium::{CompendiumSection, EntrySummary, SearchCompendium},
};
use taverna_content::language::Language;
use taverna_rules::compendium::{SearchIndex, article};

use crate::test_hero::{PACK, entry};

static INDEX: LazyLock<SearchIndex> = LazyLock::new(|| SearchIndex::new(&PACK));

fn search_request(phrase: &str, section: Option<CompendiumSection>) -> SearchCompendium {
    SearchCompendium {
        ruleset: Default::default(),
        creatures: Default::default(),
        phrase: phrase.into(),
        shelf: section,
        language: Language::Portuguese,
        most: 500,
    }
}

fn found_ids(phrase: &str, section: Option<CompendiumSection>) -> Vec<String> {
    INDEX
        .search(&PACK, &search_request(phrase, section))
        .unwrap()
        .found
        .iter()
        .map(|it| it.entry.id.to_string())
        .collect()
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
        assert_eq!(found_ids(phrase, None)[0], first, "{phrase}");
    }
}

#[test]
fn a_section_narrows_the_search_and_entry_texts_are_searched_too() {
    assert_eq!(found_ids("escudo", Some(CompendiumSection::Spells))[0], "spell:shield");
    assert_eq!(found_ids("escudo", Some(CompendiumSection::Items))[0], "item:shield");
    assert!(found_ids("taticas de matilha", Some(CompendiumSection::Creatures)).contains(&"creature:wolf".into()));
    assert_eq!((found_ids("", Some(CompendiumSection::Conditions)).len(), found_ids("xyzzy", None).len()), (15, 0));
    assert_eq!(INDEX.search(&PACK, &search_request(&"a".repeat(201), None)), Err(Error::TextTooLong { max: 200 }));
}

#[test]
fn an_article_links_the_entries_that_it_mentions_and_names_what_grants_it() {
    let mentioned = |id| article(&PACK, &entry(id)).unwrap().mentioned.into_iter().map(|it| it.id).collect::<Vec<_>>();
    assert_eq!(mentioned("spell:hold-person"), [entry("condition:paralyzed")]);
    assert_eq!(mentioned("item:wand-of-polymorph"), [entry("spell:polymorph")]);
    let EntrySummary::Given { by, level } = article(&PACK, &entry("feature:beast-spells")).unwrap().about else {
        panic!()
    };
    assert_eq!((&*by.en, level), ("Druid", Some(18)));
}

#[test]
fn classes_and_races_are_found_and_a_class_lists_its_features() {
    for (phrase, first) in
        [("bárbaro", "class:barbarian"), ("campeão", "subclass:champion"), ("tiefling", "race:tiefling")]
    {
        assert_eq!(found_ids(phrase, None)[0], first, "{phrase}");
    }
    let barbarian = article(&PACK, &entry("class:barbarian")).unwrap();
    assert_eq!(barbarian.about, EntrySummary::Class { hit_die: 12 });
    let level_of = |id| barbarian.features.iter().find(|(_, it)| it.id == entry(id)).map(|(level, _)| *level);
    assert_eq!(["feature:rage", "feature:reckless-attack", "subclass:berserker"].map(level_of), [1, 2, 0].map(Some));
}
