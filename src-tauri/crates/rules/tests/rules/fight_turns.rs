//! Tests what hangs on the turns of a fight: the order, a lair, conditions that end, and the spoils.

use serde_json::{Value, json};
use taverna_api::{
    Error,
    live::turns::{TurnMoment, equal_shares},
    sheet::LifeState,
};
use taverna_content::Cost;
use taverna_rules::fight::Board;

use crate::{test_fight::TestFight, test_hero::PACK};

/// The ogre has the first turn, with 14. The wolf has 13, and the two goblins 12.
fn under_way() -> TestFight {
    let mut fight = TestFight::against(&[("goblin", 2), ("ogre", 1), ("wolf", 1)]);
    fight.play(json!({"type": "start"}), &[10, 15, 11]);
    assert_eq!(fight.next_turn(), "1: Ogre*, Wolf, Goblin 1, Goblin 2");
    fight
}

fn stunned(rounds: Value, until: Value) -> Value {
    json!({"type": "condition", "condition": "condition:stunned", "on": true, "rounds": rounds, "until": until})
}

#[test]
fn moving_whoever_is_up_to_the_end_skips_nobody_and_repeats_no_turn() {
    let mut fight = under_way();
    fight.play(json!({"type": "set-initiative", "fighter": fight.fighter_id("Ogre"), "value": 1}), &[]);
    assert_eq!(fight.next_turn(), "1: Wolf*, Goblin 1, Goblin 2, Ogre");
    assert_eq!(fight.next_turn(), "1: Wolf, Goblin 1*, Goblin 2*, Ogre");
    assert_eq!(fight.next_turn(), "2: Wolf*, Goblin 1, Goblin 2, Ogre");
}

#[test]
fn a_board_that_a_release_stored_in_mid_round_goes_on_from_its_turn() {
    let mut fight = under_way();
    fight.next_turn();
    let mut stored = serde_json::to_value(&fight.board).unwrap();
    stored.as_object_mut().unwrap().remove("fight").unwrap();
    fight.board = serde_json::from_value::<Board>(stored).unwrap();
    assert_eq!(fight.next_turn(), "1: Ogre, Wolf, Goblin 1*, Goblin 2*");
}

#[test]
fn a_dead_goblin_is_not_up_with_its_group() {
    let mut fight = under_way();
    fight.damage("Goblin 1", 7);
    fight.next_turn();
    assert_eq!(fight.next_turn(), "1: Ogre, Wolf, Goblin 1, Goblin 2*");
}

#[test]
fn a_lair_acts_on_twenty_and_loses_ties() {
    let mut fight = TestFight::default();
    let foes = json!([["creature:goblin", 1], ["creature:wolf", 1]]);
    fight.play(
        json!({"type": "add", "foes": foes, "name": "", "hidden": false, "grouped": true, "lair": "O chão treme."}),
        &[],
    );
    let card = fight.add_card("Zé");
    fight.play(json!({"type": "start"}), &[18, 17]);
    fight.play(json!({"type": "set-initiative", "fighter": card, "value": 20}), &[]);
    assert_eq!(fight.next_turn(), "1: Goblin*, Zé, Lair, Wolf");
    fight.next_turn();
    assert_eq!(fight.next_turn(), "1: Goblin, Zé, Lair*, Wolf");
    fight.play(json!({"type": "end"}), &[]);
    assert_eq!(fight.board.fighters.len(), 1);
}

#[test]
fn a_condition_lasts_through_its_target_s_turn_or_until_the_chosen_moment() {
    let ogre = under_way().fighter_id("Ogre");
    // The wolf is stunned in the ogre's turn. Each list says whether it still is in the next four turns, which are its
    // own, the goblins', the ogre's and its own again.
    for (rounds, until, expected) in [
        (json!(1), json!(null), [true, false, false, false]),
        (json!(null), json!({"turn": {"of": ogre, "at": "start"}}), [true, true, false, false]),
        (json!(null), json!({"turn": {"of": ogre, "at": "end"}}), [true, true, true, false]),
    ] {
        let mut fight = under_way();
        fight.order("Wolf", stunned(rounds, until.clone()));
        let is_stunned = [(); 4].map(|()| (fight.next_turn(), fight.conditions("Wolf").contains(&"stunned".into())).1);
        assert_eq!(is_stunned, expected, "{until}");
    }
}

#[test]
fn a_condition_ends_even_if_the_creature_whose_turn_it_waits_for_dies_or_leaves() {
    for leaves in [false, true] {
        let (mut fight, until) = (under_way(), json!({"turn": {"of": under_way().fighter_id("Wolf"), "at": "end"}}));
        fight.order("Ogre", stunned(json!(null), until));
        fight.damage("Wolf", 11);
        if leaves {
            fight.play(json!({"type": "remove", "fighter": fight.fighter_id("Wolf")}), &[]);
        }
        fight.next_turn();
        assert_eq!(fight.conditions("Ogre"), [""; 0]);
    }
}

#[test]
fn a_save_against_a_condition_is_rolled_as_each_of_the_target_s_turns_ends() {
    let mut fight = under_way();
    fight.order("Ogre", stunned(json!(null), json!({"save": {"ability": "con", "dc": 13}})));
    // The ogre's Constitution is +3.
    fight.play(json!({"type": "next"}), &[9]);
    assert!(fight.conditions("Ogre").contains(&"stunned".into()));
    (0..2).for_each(|_| drop(fight.next_turn()));
    fight.play(json!({"type": "next"}), &[10]);
    assert_eq!((fight.conditions("Ogre").len(), fight.board.timers.len()), (0, 0));
}

#[test]
fn a_legendary_action_is_offered_once_in_each_other_turn() {
    let (mut fight, name) =
        (TestFight::against(&[("adult-red-dragon", 1), ("ogre", 1), ("wolf", 1)]), "Adult Red Dragon");
    let is_offered =
        |fight: &TestFight| fight.board.offers_legendary(&PACK, fight.board.fighter(fight.fighter_id(name)).unwrap());
    fight.play(json!({"type": "start"}), &[19, 10, 2]);
    fight.next_turn();
    assert!(!is_offered(&fight));
    fight.next_turn();
    assert!(is_offered(&fight));
    fight.attack(name, "legendary-wing-attack", "Ogre", &[1, 1]);
    assert_eq!((is_offered(&fight), fight.vitals(name).legendary), (false, Some((1, 3))));
    fight.next_turn();
    assert!(is_offered(&fight));
}

#[test]
fn a_turn_has_its_reminders_and_one_bonus_action() {
    let mut fight = TestFight::against(&[("troll", 1), ("goblin", 1)]);
    let (troll, goblin) = (fight.fighter_id("Troll"), fight.fighter_id("Goblin"));
    fight.play(json!({"type": "remind", "fighter": troll, "at": "end", "text": " A ponte cede. "}), &[]);
    fight.play(json!({"type": "start"}), &[19, 2]);
    fight.next_turn();
    let reminders =
        fight.board.reminders(&PACK).into_iter().map(|it| (it.at, it.name.unwrap_or(it.text).en.to_string()));
    assert_eq!(
        Vec::from_iter(reminders),
        [(TurnMoment::Start, "Regeneration".into()), (TurnMoment::End, "A ponte cede.".into())]
    );
    fight.next_turn();
    // Nimble Escape is the goblin's first ability.
    fight.play(json!({"type": "act", "fighter": goblin, "action": {"type": "use-ability", "at": 0}}), &[]);
    assert_eq!((fight.board.reminders(&PACK).len(), fight.vitals("Goblin").used), (0, vec![Cost::BonusAction]));
    (0..2).for_each(|_| drop(fight.next_turn()));
    assert_eq!(fight.vitals("Goblin").used, []);
}

#[test]
fn the_spoils_count_removed_and_spared_creatures_and_cards_get_their_share() {
    let mut fight = under_way();
    let party = ["Ana", "Bia", "Caio", "Davi"].map(|name| fight.add_card(name));
    fight.play(json!({"type": "hide", "fighter": party[3], "hidden": true}), &[]);
    ["Goblin 1", "Goblin 2", "Ogre"].iter().for_each(|name| fight.damage(name, 59));
    fight.play(json!({"type": "remove", "fighter": fight.fighter_id("Goblin 1")}), &[]);
    fight.play(json!({"type": "end"}), &[]);
    // A goblin and a wolf are worth 50 XP each, and an ogre 450.
    let spoils = fight.board.spoils(&PACK).unwrap();
    assert_eq!((spoils.experience, spoils.spared_experience, &spoils.party[..]), (550, 50, &party[..3]));
    fight.play(json!({"type": "split-experience", "targets": spoils.party, "amount": 550}), &[]);
    assert_eq!((["Ana", "Davi"].map(|name| fight.vitals(name).experience), equal_shares(550, 3)), ([183, 0], (183, 1)));
}

#[test]
fn a_paper_player_makes_death_saves_and_can_be_stabilized() {
    let mut fight = TestFight::default();
    let card = fight.add_card("Zé");
    let save = |face| json!({"type": "death-save", "fighter": card, "face": face});
    fight.damage("Zé", 24);
    [12, 1].into_iter().for_each(|face| drop(fight.play(save(face), &[])));
    assert_eq!(fight.vitals("Zé").life, LifeState::Dying { successes: 1, failures: 2 });
    assert_eq!(fight.try_play(save(21), &[]), Err(Error::AmountOutOfRange { max: 20 }));
    fight.order("Zé", json!({"type": "stabilize"}));
    assert_eq!(fight.vitals("Zé").life, LifeState::Stable);
    fight.damage("Zé", 1);
    fight.play(save(20), &[]);
    assert_eq!((fight.vitals("Zé").life, fight.vitals("Zé").hit_points), (LifeState::Up, 1));
    fight.damage("Zé", 25);
    assert_eq!(fight.vitals("Zé").life, LifeState::Dead);
    fight.order("Zé", json!({"type": "revive"}));
    assert_eq!(fight.vitals("Zé").hit_points, 1);
}

#[test]
fn exhaustion_shows_its_level() {
    let mut fight = TestFight::default();
    fight.add_card("Zé");
    (0..2).for_each(|_| {
        fight.order("Zé", json!({"type": "condition", "condition": "condition:exhaustion", "on": true, "rounds": null}))
    });
    assert_eq!(fight.vitals("Zé").stages, [("condition:exhaustion".parse().unwrap(), 2)]);
}
