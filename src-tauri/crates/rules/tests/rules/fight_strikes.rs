//! Tests how rolls become damage, and the saves and checks that the master calls for.

use serde_json::json;
use taverna_api::{
    compendium::{CompendiumSection, CreatureSearch, EntrySummary, SearchCompendium},
    ids::ActionId,
    live::{
        board::BoardMove,
        strikes::{AnswerState, ConditionSpan, Strike},
        turns::TurnMoment,
    },
};
use taverna_content::{
    CreatureType, EntryKind, Ruleset,
    language::Language,
    stats::{DamageType, Size},
};
use taverna_rules::{
    bestiary::entry_stat_block,
    compendium::SearchIndex,
    fight::{aim_strikes, hits},
};
use uuid::Uuid;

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
        ("dragon-turtle", &["bite claw claw", "bite tail"]),
        ("merrow", &["bite claws", "bite harpoon"]),
        ("tarrasque", &["bite claw claw horns tail"]),
        ("wyvern", &["bite stinger"]),
        ("scout", &["shortsword shortsword", "longbow longbow"]),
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

/// Returns the conditions of a failed save against an ability, with what ends them and their most rounds.
fn inflicted(creature: &str, ability: &str) -> (String, Option<ConditionSpan>, Option<u32>) {
    let mut fight = TestFight::against(&[(creature, 1)]);
    let (fighter, reference) = (fight.board.fighters[0].id, entry(&format!("creature:{creature}")));
    let abilities = &PACK.get(&reference).unwrap().creature().unwrap().abilities;
    let at = abilities.iter().position(|it| it.id == ability).unwrap().try_into().unwrap();
    let attack = BoardMove::Attack { fighter, at, edge: None, targets: vec![fighter], spends: None };
    fight.board.play(&PACK, ActionId(Uuid::nil()), &attack, &mut |_| 2).unwrap();
    let stake = fight.board.strikes.remove(0).save.unwrap();
    (Vec::from_iter(stake.inflicts.iter().map(|it| it.id.as_str())).join(" "), stake.lasts, stake.rounds)
}

#[test]
fn a_failed_save_gives_the_conditions_of_the_srd_for_as_long_as_it_says() {
    use ConditionSpan::{OwnTurn, StrikersTurn, UntilSave};
    for (creature, ability, conditions, lasts, rounds) in [
        ("basilisk", "petrifying-gaze", "restrained", Some(UntilSave), None),
        ("giant-crocodile", "tail", "prone", None, None),
        ("harpy", "luring-song", "charmed incapacitated", Some(UntilSave), None),
        ("ghoul", "claws", "paralyzed", Some(UntilSave), Some(10)),
        ("mummy", "dreadful-glare", "frightened", Some(StrikersTurn(TurnMoment::End)), None),
        ("hezrou", "stench", "poisoned", Some(OwnTurn(TurnMoment::Start)), None),
        ("sea-hag", "death-glare", "", None, None),
        ("phase-spider", "bite", "", None, None),
    ] {
        assert_eq!(inflicted(creature, ability), (conditions.to_owned(), lasts, rounds), "{creature}");
    }
}

#[test]
fn a_mummy_s_glare_frightens_until_the_end_of_its_next_turn() {
    let mut fight = TestFight::against(&[("mummy", 1), ("ogre", 1)]);
    fight.play(json!({"type": "start"}), &[20, 2]);
    fight.next_turn();
    fight.attack("Mummy", "dreadful-glare", "Ogre", &[]);
    fight.apply_strike(false, &[1]);
    let after_each_turn = [(); 3].map(|()| (fight.next_turn(), fight.conditions("Ogre").len()).1);
    assert_eq!(after_each_turn, [1, 1, 0]);
}

#[test]
fn a_discarded_attack_comes_back_only_with_another_roll() {
    let mut fight = TestFight::against(&[("wolf", 1), ("ogre", 1)]);
    fight.play(json!({"type": "start"}), &[20, 2]);
    fight.attack("Wolf", "bite", "Ogre", &[2, 1, 1]);
    let mut strike = fight.board.strikes[0].clone();
    fight.play(json!({"type": "discard-strike", "strike": strike.id}), &[]);
    fight.board.receive_strike(strike.clone(), true);
    assert_eq!(fight.board.strikes, []);
    strike.attack.as_mut().unwrap().total += 10;
    fight.board.receive_strike(strike.clone(), true);
    assert_eq!(fight.board.strikes, [strike]);
}

#[test]
fn beams_go_to_the_targets_in_turn_and_an_area_to_all_of_them() {
    let mut fight = TestFight::against(&[("wolf", 1), ("ogre", 1)]);
    fight.attack("Wolf", "bite", "Ogre", &[2, 1, 1]);
    let (beam, [a, b]) = (fight.board.strikes.remove(0), ["Wolf", "Ogre"].map(|it| fight.fighter_id(it)));
    let mut beams = [beam.clone(), beam.clone(), beam.clone()];
    aim_strikes(&mut beams, &[a, b]);
    assert_eq!(beams.map(|it| it.targets), [[a], [b], [a]]);
    let mut area = [Strike { attack: None, ..beam }];
    aim_strikes(&mut area, &[a, b]);
    assert_eq!(area[0].targets, [a, b]);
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
