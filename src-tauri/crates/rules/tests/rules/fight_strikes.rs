//! Tests how rolls become damage, and the saves and checks that the master calls for.

use serde_json::json;
use taverna_api::{
    compendium::{CompendiumSection, CreatureSearch, EntrySummary, SearchCompendium},
    live::strikes::AnswerState,
};
use taverna_content::{
    CreatureType, EntryKind, Ruleset,
    language::Language,
    stats::{DamageType, Size},
};
use taverna_rules::{bestiary::entry_stat_block, compendium::SearchIndex, fight::hits};

use crate::{
    test_fight::TestFight,
    test_hero::{PACK, entry},
};

/// Returns the ids of the attacks in each routine that the ability offers.
fn routines(creature: &str, ability: &str) -> Vec<String> {
    let block = entry_stat_block(&PACK, &entry(&format!("creature:{creature}"))).unwrap();
    let id_of = |at: &u8| block.facts.abilities[usize::from(*at)].id.as_str();
    let view = block.abilities.iter().find(|it| id_of(&it.at).starts_with(ability)).unwrap();
    view.routines.iter().map(|it| Vec::from_iter(it.iter().map(id_of)).join(" ")).collect()
}

#[test]
fn multiattack_goes_through_the_attacks_that_the_srd_lists() {
    for (creature, expected) in [
        ("adult-red-dragon", &["bite claw claw"][..]),
        ("owlbear", &["beak claws"]),
        ("knight", &["greatsword greatsword"]),
        ("centaur", &["pike hooves", "longbow longbow"]),
        ("medusa", &["snake-hair shortsword shortsword", "longbow longbow"]),
        ("horned-devil", &["fork fork tail"]),
        ("roper", &["tendril tendril tendril tendril bite"]),
        ("mummy", &["rotting-fist"]),
    ] {
        assert_eq!(routines(creature, "multiattack"), expected, "{creature}");
    }
    assert_eq!(routines("adult-red-dragon", "legendary-tail-attack"), ["tail"]);
    assert_eq!(routines("adult-red-dragon", "legendary-detect"), [""; 0]);
}

#[test]
fn every_multiattack_of_the_2014_creatures_has_a_routine() {
    let has_multiattack = |it: &&taverna_content::Entry| {
        it.creature().unwrap().abilities.iter().any(|it| it.id.starts_with("multiattack"))
    };
    let ids = PACK.of_kind(EntryKind::Creature).filter(has_multiattack).map(|it| it.id.as_str());
    assert_eq!(Vec::from_iter(ids.filter(|id| routines(id, "multiattack").is_empty())), [""; 0]);
}

#[test]
fn a_bite_of_two_types_is_one_blow_and_each_type_meets_its_own_defence() {
    let mut fight = TestFight::against(&[("adult-red-dragon", 1), ("hell-hound", 1)]);
    // The bite is +14, for 2d10 + 8 piercing and 2d6 fire. A hell hound has AC 15 and 45 hit points, and ignores fire.
    fight.attack("Adult Red Dragon", "bite", "Hell Hound", &[2, 3, 4, 5, 6]);
    let strike = fight.board.strikes[0].clone();
    assert_eq!(strike.damage, [(Some(DamageType::Piercing), 15), (Some(DamageType::Fire), 11)]);
    assert_eq!([16, 17].map(|armor_class| hits(strike.attack.unwrap(), armor_class)), [true, false]);
    fight.play(json!({"type": "concentrate", "fighter": fight.fighter_id("Hell Hound"), "on": true}), &[]);
    fight.apply_strike(false, &[]);
    assert_eq!((fight.vitals("Hell Hound").hit_points, fight.vitals("Hell Hound").saves_due), (30, vec![10]));
    assert_eq!(fight.board.strikes, []);
}

#[test]
fn half_of_a_strike_is_rounded_down_once() {
    let mut fight = TestFight::against(&[("adult-red-dragon", 1), ("ogre", 1)]);
    fight.attack("Adult Red Dragon", "bite", "Ogre", &[2, 3, 4, 5, 6]);
    fight.apply_strike(true, &[]);
    assert_eq!(fight.vitals("Ogre").hit_points, 59 - 13);
}

#[test]
fn a_wolf_s_bite_asks_a_paper_player_for_the_save_against_falling_prone() {
    let mut fight = TestFight::against(&[("wolf", 1)]);
    fight.add_card("Zé");
    fight.attack("Wolf", "bite", "Zé", &[15, 1, 2]);
    fight.apply_strike(false, &[]);
    assert_eq!((fight.vitals("Zé").hit_points, fight.board.calls[0].dc), (24 - 5, Some(11)));
    assert_eq!(fight.board.calls[0].answers[0].state, AnswerState::Waiting);
    fight.settle("Zé", "failed");
    assert_eq!(fight.conditions("Zé"), ["prone"]);
}

#[test]
fn a_failed_save_waits_for_a_legendary_resistance_while_one_is_left() {
    let (mut fight, name) = (TestFight::against(&[("adult-red-dragon", 1)]), "Adult Red Dragon");
    let save = json!({"ability": "dex", "dc": 15, "half": true});
    let blast = json!({"targets": [[fight.fighter_id(name), null]], "amount": "20", "kind": "cold", "magical": true, "save": save});
    for (ruling, hit_points, left) in [("resist", 246, 2), ("failed", 226, 2), ("resist", 216, 1), ("resist", 206, 0)] {
        fight.play(json!({"type": "blast", "blast": blast}), &[1]);
        assert_eq!(fight.board.calls.last().unwrap().answers[0].state, AnswerState::MayResist);
        fight.settle(name, ruling);
        assert_eq!((fight.vitals(name).hit_points, fight.vitals(name).resistances), (hit_points, Some((left, 3))));
    }
    fight.play(json!({"type": "blast", "blast": blast}), &[1]);
    assert_eq!(fight.vitals(name).hit_points, 186);
}

#[test]
fn a_group_passes_its_check_once_half_of_it_has() {
    let mut fight = TestFight::default();
    let party = ["Ana", "Bia", "Caio", "Davi"].map(|name| fight.add_card(name));
    for (rulings, expected) in [
        (&["passed", "failed", "failed"][..], None),
        (&["passed", "passed"], Some(true)),
        (&["failed"; 3], Some(false)),
    ] {
        fight.play(json!({"type": "order", "targets": party, "order": {"type": "ask", "test": {"skill": "stealth"}, "dc": 12}}), &[]);
        ["Ana", "Bia", "Caio"].iter().zip(rulings).for_each(|(name, ruling)| fight.settle(name, ruling));
        assert_eq!(fight.board.call_views(&PACK).pop().unwrap().group_passes, expected);
    }
}

#[test]
fn healing_takes_dice() {
    let mut fight = TestFight::against(&[("ogre", 1)]);
    fight.damage("Ogre", 20);
    fight.play(json!({"type": "heal", "targets": [fight.fighter_id("Ogre")], "amount": "2d4+2"}), &[3, 4]);
    assert_eq!(fight.vitals("Ogre").hit_points, 59 - 20 + 9);
}

#[test]
fn creatures_are_found_by_challenge_type_and_size() {
    let index = SearchIndex::new(&PACK);
    let search = |phrase: &str, creatures| {
        let (shelf, language) = (Some(CompendiumSection::Creatures), Language::Portuguese);
        let request = SearchCompendium {
            ruleset: Ruleset::default(),
            phrase: phrase.into(),
            shelf,
            language,
            most: 500,
            creatures,
        };
        let found = index.search(&PACK, &request).unwrap().found.into_iter();
        Vec::from_iter(
            found.filter_map(|it| if let EntrySummary::Creature(card) = it.about { Some(card) } else { None }),
        )
    };
    let ids = |phrase| Vec::from_iter(search(phrase, CreatureSearch::default()).into_iter().map(|it| it.entry.id.id));
    for phrase in ["morto-vivo nd 3", "ND3 Mortos Vivos", "undead cr: 3"] {
        assert_eq!(ids(phrase), ["wight", "mummy"], "{phrase}");
    }
    assert_eq!(ids("zumbi nd 1/4"), ids("zumbi nd 0,25"));
    assert_eq!(ids("zumbi nd ¼"), ["zombie"]);
    assert!(search("nd 3", CreatureSearch::default()).iter().all(|it| it.challenge.to_string() == "3"));
    assert!(ids("aranha gigante").contains(&"giant-spider".into()));
    let large_undead =
        search("", CreatureSearch { challenge: None, kind: Some(CreatureType::Undead), size: Some(Size::Large) });
    assert_eq!(large_undead.len(), 3, "the ogre zombie, and the skeletons of the minotaur and the warhorse");
}
