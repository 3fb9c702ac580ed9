//! Tests the master's board. A goblin has 7 hit points and a Dexterity modifier of +2, and an ogre has 59 and −1.

use serde_json::json;
use taverna_api::{
    Error, Refusal,
    action::{Action, Test, UsageOptions},
    ids::FighterId,
    live::board::ThreatLevel,
};
use taverna_content::stats::Ability;
use taverna_rules::{
    apply,
    fight::{SeatInstruction, encounter_difficulty},
};
use uuid::Uuid;

use crate::{
    test_fight::TestFight,
    test_hero::{PACK, entry, fighter, new_hero, roll_action},
};

#[test]
fn a_group_rolls_initiative_once_and_the_order_handles_additions_moves_deaths_and_removals() {
    let mut fight = TestFight::against(&[("goblin", 2), ("ogre", 1)]);
    fight.play(json!({"type": "start"}), &[10, 15]);
    assert_eq!(fight.next_turn(), "1: Ogre*, Goblin 1, Goblin 2");
    // The wolf's +2 makes its initiative 13, between the ogre's 14 and the goblins' 12.
    fight.add("wolf", 1, &[11]);
    assert_eq!(fight.next_turn(), "1: Ogre, Wolf*, Goblin 1, Goblin 2");
    assert_eq!(fight.next_turn(), "1: Ogre, Wolf, Goblin 1*, Goblin 2*");
    fight.play(json!({"type": "shift", "fighter": fight.fighter_id("Wolf"), "later": false}), &[]);
    fight.damage("Wolf", 11);
    assert_eq!(fight.next_turn(), "2: Wolf, Ogre*, Goblin 1, Goblin 2");
    fight.play(json!({"type": "remove", "fighter": fight.fighter_id("Ogre")}), &[]);
    assert_eq!(fight.turn_order(), "2: Wolf, Goblin 1*, Goblin 2*");
    fight.play(json!({"type": "end"}), &[]);
    assert_eq!(
        (fight.board.fighters.len(), fight.try_play(json!({"type": "next"}), &[])),
        (0, Err(Refusal::NoFight.into()))
    );
}

#[test]
fn one_damage_roll_is_halved_by_each_save_and_then_by_what_the_creature_resists() {
    let mut fight = TestFight::against(&[("goblin", 1), ("ogre", 1), ("adult-red-dragon", 1)]);
    let (paper_player, seat) = (FighterId(Uuid::from_u128(1)), FighterId(Uuid::from_u128(2)));
    let card = json!({"level": 3, "armor_class": 15, "hit_points": 24, "perception": 12});
    fight.play(json!({"type": "set-card", "fighter": paper_player, "name": "Zé", "card": card}), &[]);
    fight.board.set_seats(&[(seat, "Bruna")]);
    let targets: Vec<_> =
        fight.board.fighters.iter().map(|it| json!([it.id, (it.id == paper_player).then_some(true)])).collect();
    let save = json!({"ability": "dex", "dc": 13, "half": true});
    let group_damage = json!({"targets": targets, "amount": "2d6", "kind": "fire", "magical": true, "save": save});
    // The damage is 11 fire. The goblin's roll of 11 makes the DC, the ogre's 13 does not, and the dragon is immune.
    let outcome = fight.play(json!({"type": "blast", "blast": group_damage}), &[5, 6, 11, 13, 1]);
    let hit_points = ["Goblin", "Ogre", "Adult Red Dragon", "Zé"].map(|name| fight.vitals(name).hit_points);
    assert_eq!(hit_points, [7 - 5, 59 - 11, 256, 24 - 5]);
    assert!(matches!(
        outcome.instructions[..],
        [(to, SeatInstruction::Save(ref pending_damage))] if to == seat && pending_damage.amount == 11
    ));
}

#[test]
fn a_new_turn_restores_legendary_actions_rolls_recharges_and_counts_down_conditions() {
    let (mut fight, name) = (TestFight::against(&[("adult-red-dragon", 1)]), "Adult Red Dragon");
    let use_ability = |fight: &TestFight, at| {
        json!({
            "type": "act", "fighter": fight.fighter_id(name), "action": {"type": "use-ability", "at": at},
        })
    };
    fight.play(json!({"type": "start"}), &[10]);
    fight.next_turn();
    // The dragon's breath deals 18d6. Its wing attack deals 2d6, and costs two of its three legendary actions.
    fight.play(use_ability(&fight, 6), &[1; 18]);
    fight.play(use_ability(&fight, 9), &[1; 2]);
    assert_eq!(
        (fight.vitals(name).legendary, fight.try_play(use_ability(&fight, 9), &[])),
        (Some((1, 3)), Err(Error::NoUsesLeft))
    );
    let quick_action = json!({"type": "condition", "condition": "condition:prone", "on": true, "rounds": 2});
    fight.play(json!({"type": "order", "targets": [fight.fighter_id(name)], "order": quick_action}), &[]);

    fight.play(json!({"type": "next"}), &[4]);
    assert_eq!((fight.vitals(name).legendary, fight.vitals(name).states[0].1), (Some((3, 3)), Some(1)));
    assert_eq!(fight.try_play(use_ability(&fight, 6), &[]), Err(Error::NoUsesLeft));
    fight.play(json!({"type": "next"}), &[5]);
    fight.play(use_ability(&fight, 6), &[1; 18]);
    // The second round of the condition lasts through the dragon's second turn.
    assert_eq!(fight.conditions(name), ["prone"]);
    fight.play(json!({"type": "next"}), &[4]);
    assert_eq!(fight.vitals(name).states, []);
}

#[test]
fn a_mage_spends_slots_and_rolls_to_keep_its_concentration() {
    let mut fight = TestFight::against(&[("mage", 1)]);
    let [spend_slot, concentration_save, concentrate] = [
        json!({"type": "spend-slot", "fighter": fight.fighter_id("Mage"), "level": 5, "back": false}),
        json!({"type": "keep-concentration", "fighter": fight.fighter_id("Mage")}),
        json!({"type": "concentrate", "fighter": fight.fighter_id("Mage"), "on": true}),
    ];
    fight.play(spend_slot.clone(), &[]);
    assert_eq!(fight.try_play(spend_slot, &[]), Err(Refusal::NoSlot.into()));
    fight.play(concentrate, &[]);
    [4, 24].into_iter().for_each(|amount| fight.damage("Mage", amount));
    assert_eq!(fight.vitals("Mage").saves_due, [10, 12]);
    fight.play(concentration_save.clone(), &[10]);
    assert!(fight.vitals("Mage").concentration.is_some());
    fight.play(concentration_save, &[11]);
    assert_eq!(fight.vitals("Mage").concentration, None);
}

#[test]
fn encounter_difficulty_depends_on_the_number_of_creatures_and_of_heroes() {
    let rate = |party: &[u8], foes: &[(&str, u8)]| {
        let difficulty = encounter_difficulty(
            &PACK,
            party.into(),
            &foes.iter().map(|(id, count)| (entry(&format!("creature:{id}")), *count)).collect(),
        );
        (difficulty.experience, difficulty.adjusted, difficulty.threat)
    };
    // The thresholds for four heroes of level 1 are 100, 200, 300 and 400 XP. A goblin is worth 50, and an ogre 450.
    assert_eq!(rate(&[1; 4], &[("goblin", 1)]), (50, 50, Some(ThreatLevel::Trivial)));
    assert_eq!(rate(&[1; 4], &[("goblin", 2)]), (100, 150, Some(ThreatLevel::Easy)));
    assert_eq!(rate(&[1; 4], &[("goblin", 3)]), (150, 300, Some(ThreatLevel::Hard)));
    assert_eq!(rate(&[3, 3], &[("ogre", 1)]), (450, 675, Some(ThreatLevel::Hard)));
    assert_eq!(rate(&[2; 6], &[("ogre", 1), ("goblin", 6)]), (750, 1500, Some(ThreatLevel::Deadly)));
    assert_eq!(rate(&[], &[("ogre", 1)]).2, None);
}

#[test]
fn bardic_inspiration_gives_an_ally_a_die_by_bard_level_and_one_roll_spends_it() {
    let bard = new_hero("human", "bard", [8, 13, 13, 10, 10, 15]).add_levels("bard", 4);
    let with = UsageOptions { allies: vec![FighterId(Uuid::nil())], ..UsageOptions::default() };
    let power = bard.sheet().powers.into_iter().find(|it| it.aids).unwrap().id;
    let outcome = apply(&PACK, &bard.stored, &Action::UsePower { power, with }, &mut |_| panic!("the ally rolls it"));
    let given = outcome.unwrap().hero.on_allies.into_values().next().unwrap();
    assert_eq!(given.state.id, "inspired-d8");

    let mut ally = fighter();
    ally.act(Action::Receive { aid: given.active.as_aid(&given.state, None) });
    let roll = Box::new(ally.try_act(roll_action(Test::Save(Ability::Wis)), &[9]).unwrap().remove(0));
    let power = ally.sheet().powers.into_iter().find(|it| it.at.is_some()).unwrap().id;
    assert_eq!(ally.roll_totals(Action::Amend { roll, power }, &[8]), [9 + 1 + 8]);
    ally.assert_figures("on.inspired-d8 false");
}
