//! Tests class features and magic items in play.

use taverna_api::{
    Error,
    action::{Action, Payment, Slot, Test, UsageOptions},
    roll::RollOutcome,
    sheet::{AttackId, Problem},
};
use taverna_content::{
    Pick, Training,
    stats::{Ability, Place, Skill},
};

use crate::test_hero::{
    TestHero, cast_action_with, damage_action, entry, fighter, new_hero, roll_action, switch_on_action,
};

fn rider_ids(hero: &TestHero, weapon: &str) -> Vec<String> {
    let attack = hero.sheet().attacks.into_iter().find(|it| it.id == AttackId::Weapon(hero.item_id(weapon))).unwrap();
    attack.riders.iter().map(|power| power.entry.id.to_string()).collect()
}

#[test]
fn brutal_and_savage_criticals_add_single_dice() {
    for (weapon, critical) in [("greatsword", "6d6+8"), ("greataxe", "4d12+8")] {
        let mut hero = new_hero("half-orc", "barbarian", [18, 10, 10, 10, 10, 10])
            .add_levels("barbarian", 8)
            .with_equipped(&[weapon]);
        hero.act(hero.use_action("rage"));
        assert_eq!(hero.sheet().attacks[0].damage.as_ref().unwrap().critical.formula(), critical);
    }
}

#[test]
fn a_rogue_with_two_shortswords_adds_no_modifier_to_off_hand_damage() {
    let hero = new_hero("human", "rogue", [9, 16, 9, 9, 9, 9]).with_equipped(&["shortsword", "shortsword"]);
    hero.assert_figures("attack.shortsword 5, damage.shortsword 1d6+3, attack.off-hand 5, damage.off-hand 1d6");
}

#[test]
fn both_hands_on_a_longsword_give_the_larger_die_and_lose_dueling() {
    let mut hero = fighter().with_equipped(&["longsword"]);
    hero.act(Action::Grip { item: hero.item_id("longsword"), two_hands: true });
    hero.assert_figures("attack.longsword 5, damage.longsword 1d10+3");
    hero.with_equipped(&["shield"]).assert_figures("damage.longsword 1d8+5");
}

#[test]
fn reliable_talent_needs_proficiency() {
    let mut hero = new_hero("human", "rogue", [9, 19, 9, 9, 9, 9]).add_levels("rogue", 10);
    hero.stored.granted.push(Pick::Expertise(Training::Item(entry("item:thieves-tools"))));
    assert_eq!(hero.sheet().tools[0].bonus.total(), 13);
    assert_eq!(
        hero.roll_totals(
            Action::RollTool { tool: entry("item:thieves-tools"), ability: Ability::Dex, edge: None },
            &[3]
        ),
        [23]
    );
    assert_eq!(hero.roll_totals(roll_action(Test::Skill(Skill::Stealth)), &[3]), [8]);
    assert_eq!(hero.roll_totals(roll_action(Test::Save(Ability::Dex)), &[3]), [12]);
}

#[test]
fn a_halfling_rerolls_one_natural_one() {
    let mut hero = new_hero("lightfoot-halfling", "fighter", [10; 6]);
    assert_eq!(hero.roll_totals(roll_action(Test::Check(Ability::Str)), &[1, 14]), [14]);
    hero.act(switch_on_action("condition:poisoned"));
    assert_eq!(hero.roll_totals(roll_action(Test::Check(Ability::Str)), &[1, 9, 14]), [9]);
    assert_eq!(hero.roll_totals(roll_action(Test::Check(Ability::Str)), &[1, 1, 14]), [1]);
}

#[test]
fn a_champion_crits_on_19_and_extra_attacks_do_not_add_up() {
    let mut hero = fighter().add_levels("fighter", 4).with_picks(&["champion"]).add_levels("barbarian", 5);
    for (face, verdict) in [(18, None), (19, Some(RollOutcome::Critical))] {
        assert_eq!(hero.try_act(roll_action(Test::Attack(AttackId::Unarmed)), &[face]).unwrap()[0].verdict, verdict);
    }
    hero.assert_figures("attacks 2");
    hero.add_levels("fighter", 6).assert_figures("attacks 3");
}

#[test]
fn martial_arts_stop_while_another_weapon_is_in_hand() {
    let monk = || new_hero("human", "monk", [9, 15, 9, 9, 9, 9]).add_levels("monk", 10);
    monk().with_equipped(&["mace"]).assert_figures("damage.mace 1d8+3, damage.unarmed 1d8+3");
    monk().with_equipped(&["mace", "longbow"]).assert_figures("damage.mace 1d6, damage.unarmed 1");
}

#[test]
fn riders_are_offered_only_on_the_attacks_that_they_apply_to() {
    let mut rogue = new_hero("human", "rogue", [10; 6]).add_levels("rogue", 4).with_equipped(&["rapier", "mace"]);
    assert_eq!((rider_ids(&rogue, "rapier"), rider_ids(&rogue, "mace")), (vec!["sneak-attack".to_owned()], vec![]));
    assert_eq!(rogue.roll_totals(rogue.use_action("sneak-attack"), &[1, 2, 3]), [6]);
    assert_eq!(rogue.try_act(rogue.use_action("sneak-attack"), &[]), Err(Error::NoUsesLeft));
    rogue.act(Action::PassTime { rounds: 1 });
    rogue.assert_figures("uses.sneak-attack 1");

    let mut paladin = new_hero("human", "paladin", [14; 6]).add_levels("paladin", 4);
    let smite = paladin.use_action_with(
        "divine-smite",
        UsageOptions { slot: Some(Slot::Level(2)), critical: true, ..UsageOptions::default() },
    );
    assert_eq!(paladin.roll_totals(smite, &[2; 6]), [12]);
    paladin.assert_figures("slots.left [4,1]");
}

#[test]
fn lay_on_hands_spends_the_pool_whoever_is_healed() {
    let mut hero = new_hero("human", "paladin", [9; 6]).add_levels("paladin", 2);
    hero.act(damage_action(10, None));
    for (on_self, figures) in [(true, "hp 16, uses.lay-on-hands 11"), (false, "hp 16, uses.lay-on-hands 7")] {
        hero.act(hero.use_action_with(
            "lay-on-hands",
            UsageOptions { uses: Some(4), on_self: Some(on_self), ..UsageOptions::default() },
        ));
        hero.assert_figures(figures);
    }
}

#[test]
fn uncanny_dodge_halves_the_damage_of_one_hit() {
    // The rogue has 8 + 4 × 5 hit points.
    let mut hero = new_hero("human", "rogue", [9; 6]).add_levels("rogue", 4);
    hero.act(hero.use_action("uncanny-dodge"));
    for left in [24, 15] {
        hero.act(damage_action(9, None));
        hero.assert_figures(&format!("hp {left}"));
    }
}

#[test]
fn a_magic_weapon_helps_only_its_own_attacks() {
    let mut hero = fighter().with_fighting_style("defense").with_equipped(&["flame-tongue", "weapon-2", "dagger"]);
    hero.assert_figures("attack.weapon-2 7, attack.dagger 5, attack.unarmed 5");
    hero.act(hero.use_action("flame-tongue"));
    let formulas: Vec<_> = hero.sheet().attacks.iter().map(|it| it.damage.as_ref().unwrap().amount.formula()).collect();
    assert_eq!(formulas, ["1d8+2d6+3", "1d8+5", "1d4+3", "4"]);
    hero.act(hero.move_action("flame-tongue", Place::Backpack));
    assert_eq!(hero.sheet().states, []);
}

#[test]
fn a_wand_has_its_own_charges_and_recharges_in_the_chest() {
    let mut hero = fighter().with_equipped(&["wand-of-magic-missiles", "wand-of-magic-missiles"]);
    let charges = |hero: &TestHero| {
        hero.sheet().resources.iter().filter(|it| it.id.contains('/')).map(|it| it.left).collect::<Vec<_>>()
    };
    let volley =
        hero.use_action_with("wand-of-magic-missiles", UsageOptions { uses: Some(4), ..UsageOptions::default() });
    assert_eq!(hero.roll_totals(volley, &[1; 6]), [2; 6]);
    assert_eq!(charges(&hero), [3, 7]);
    hero.act(hero.move_action("wand-of-magic-missiles", Place::Chest));
    assert_eq!(hero.roll_totals(Action::Dawn, &[1]), [2]);
    hero.act(hero.move_action("wand-of-magic-missiles", Place::Equipped));
    assert_eq!(charges(&hero), [7, 5]);
}

#[test]
fn potions_work_from_the_backpack_and_are_used_up() {
    let mut hero =
        fighter().with_item(Place::Backpack, "potion-of-healing-common", 2).with_packed(&["potion-of-flying"]);
    hero.act(damage_action(10, None));
    hero.roll_totals(hero.use_action("potion-of-healing-common"), &[1, 2]);
    hero.act(hero.use_action("potion-of-flying"));
    hero.assert_figures("hp 7, load 0.5, move.fly 30");
    // The flying speed copies the walking speed, and is still halved only once.
    hero.act(Action::SwitchOn { state: entry("condition:exhaustion"), level: Some(2), weapon: None, modifier: None });
    hero.assert_figures("speed 15, move.fly 15");
}

#[test]
fn a_manual_permanently_raises_a_score_past_20_and_goggles_add_to_darkvision() {
    let mut hero = new_hero("hill-dwarf", "fighter", [9, 9, 18, 9, 9, 9]).with_packed(&["manual-of-bodily-health"]);
    hero.act(hero.use_action("manual-of-bodily-health"));
    hero.with_equipped(&["goggles-of-night"]).assert_figures("score.con 22, sense.darkvision 120");
    fighter().assert_figures("sense.darkvision none, move.fly none");
}

#[test]
fn a_monk_reduces_the_damage_of_one_fall_or_one_missile() {
    // The monk has 8 + 3 × 5 hit points. Slow Fall prevents 5 × 4 damage, and Deflect Missiles prevents 1d10 + 0 + 4.
    let mut hero = new_hero("human", "monk", [9; 6]).add_levels("monk", 3);
    hero.act(hero.use_action("slow-fall"));
    hero.act(damage_action(25, None));
    hero.assert_figures("hp 18");
    assert_eq!(hero.roll_totals(hero.use_action("deflect-missiles"), &[6]), [10]);
    for left in [18, 15] {
        hero.act(damage_action(3, None));
        hero.assert_figures(&format!("hp {left}"));
    }
}

#[test]
fn open_hand_riders_are_offered_only_after_flurry_of_blows() {
    let mut hero = new_hero("human", "monk", [9; 6]).add_levels("monk", 2).with_picks(&["open-hand"]);
    let rider_count = |hero: &TestHero| hero.sheet().attacks.iter().map(|it| it.riders.len()).sum::<usize>();
    assert_eq!(rider_count(&hero), 0);
    hero.act(hero.use_action("flurry-of-blows"));
    assert_eq!(rider_count(&hero), 3);
    hero.act(Action::NewTurn);
    assert_eq!(rider_count(&hero), 0);
}

#[test]
fn a_wild_shape_lasts_half_the_druids_level_in_hours() {
    let mut hero = new_hero("human", "druid", [9; 6]).add_levels("druid", 6);
    hero.act(hero.use_action("wild-shape-cr-1-4-or-below-no-flying-or-swim-speed"));
    assert_eq!(hero.sheet().states[0].rounds_left, Some(3 * 600));
}

#[test]
fn an_attack_roll_ends_invisibility_but_not_greater_invisibility() {
    let attack = || roll_action(Test::Attack(AttackId::Unarmed));
    let ended_by_attack = ["state:unseen", "state:potion-of-invisibility-active", "state:dust-of-disappearance-active"];
    for state in ended_by_attack.into_iter().chain(["spell:invisibility", "state:mislead-unseen"]) {
        let mut hero = fighter();
        hero.act(switch_on_action(state));
        hero.roll_totals(roll_action(Test::Skill(Skill::Stealth)), &[10]);
        // The bonus is +3 for Strength and +2 for proficiency.
        assert_eq!(hero.roll_totals(attack(), &[2, 12]), [17], "{state}");
        assert_eq!(hero.roll_totals(attack(), &[2]), [7], "{state}");
    }
    let mut hero = fighter();
    hero.act(switch_on_action("spell:greater-invisibility"));
    for _ in 0..2 {
        assert_eq!(hero.roll_totals(attack(), &[2, 12]), [17]);
    }
}

#[test]
fn casting_ends_invisibility_but_concentration_goes_on_if_it_was_upcast_or_is_mislead() {
    for (spell, level, keeps_concentration) in
        [("invisibility", 2, false), ("invisibility", 3, true), ("mislead", 5, true)]
    {
        let mut hero = new_hero("human", "wizard", [15; 6])
            .add_levels("wizard", 8)
            .with_prepared("wizard", &[spell, "mage-armor"]);
        let cast = |spell: &str, level| {
            cast_action_with(
                spell,
                Payment::Slot(Slot::Level(level)),
                UsageOptions { on_self: Some(true), ..UsageOptions::default() },
            )
        };
        let is_invisible =
            |hero: &TestHero| hero.sheet().states.iter().any(|it| it.entry.id == entry("condition:invisible"));
        hero.act(cast(spell, level));
        assert!(is_invisible(&hero), "{spell}");
        hero.act(cast("mage-armor", 1));
        assert_eq!(
            (is_invisible(&hero), hero.sheet().magic.concentration.is_some()),
            (false, keeps_concentration),
            "{spell}"
        );
    }
}

#[test]
fn an_item_restricted_to_other_classes_lists_those_classes() {
    let hero = fighter().with_equipped(&["staff-of-healing"]);
    let reported = hero.sheet().problems.into_iter().find_map(|problem| match problem {
        Problem::Unmet { is_for, item, .. } => Some((is_for.iter().map(|it| it.en.to_string()).collect(), item)),
        _ => None,
    });
    let classes = ["Bard", "Cleric", "Druid"].map(String::from).to_vec();
    assert_eq!(reported, Some((classes, Some(hero.item_id("staff-of-healing")))));
}
