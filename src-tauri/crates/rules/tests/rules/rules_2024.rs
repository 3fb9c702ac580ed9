//! Play under the 2024 rules, wherever it differs from 2014's.

use taverna_api::{
    Objection,
    action::{Action, Payment, Slot, Test, UsageOptions},
    live::board::ThreatLevel,
    roll::Roll,
    sheet::AttackId,
};
use taverna_content::{
    Cost, Ruleset,
    stats::{Ability, DamageType, Edge, Place, Skill},
};
use taverna_rules::{RollContext, apply_in_context, bestiary, fight::encounter_difficulty};

use crate::test_hero::{
    PACK, TestHero, cast_action, cast_with_slot, damage_action, entry, hero_2024, roll_action, switch_on_action,
};

const STRONG: [i32; 6] = [18, 14, 14, 10, 10, 16];

fn in_a_fight(mut hero: TestHero) -> TestHero {
    hero.act(Action::NewTurn);
    hero
}

fn amend(hero: &TestHero, roll: Roll, feature: &str) -> Action {
    Action::Amend { roll: Box::new(roll), power: hero.power_id(feature) }
}

#[test]
fn a_long_rest_gives_back_every_hit_die() {
    let mut hero = hero_2024("fighter", 5, STRONG);
    hero.stored.spent_hit_dice.insert(10, 5);
    hero.act(Action::LongRest);
    hero.assert_figures("hit-dice 5");
}

#[test]
fn a_hit_die_heals_at_least_1() {
    let mut hero = hero_2024("fighter", 1, [10, 10, 6, 10, 10, 10]);
    hero.act(damage_action(4, None));
    assert_eq!(hero.roll_totals(Action::SpendHitDie { sides: 10 }, &[1]), [1]);
    hero.assert_figures("hp 5");
}

#[test]
fn heroic_inspiration_is_one_reroll_that_stands() {
    let mut hero = hero_2024("fighter", 1, [10; 6]);
    hero.act(Action::Inspire { by: 3 });
    assert_eq!(hero.stored.inspiration, 1);
    let check = roll_action(Test::Check(Ability::Str));
    let armed = RollContext { inspired: true, ..RollContext::default() };
    let outcome = apply_in_context(&PACK, &hero.stored, &check, &mut |_| 9, armed).unwrap();
    assert_eq!((outcome.hero.inspiration, outcome.rolls[0].edge), (1, None));
    assert_eq!(hero.roll_totals(amend(&hero, outcome.rolls[0].clone(), "heroic-inspiration"), &[4]), [4]);
    assert_eq!(hero.stored.inspiration, 0);
}

#[test]
fn heroic_inspiration_rerolls_only_one_of_two_dice_and_also_a_damage_die() {
    for (edge, total) in [(Edge::Advantage, 12), (Edge::Disadvantage, 8)] {
        let mut hero = hero_2024("fighter", 1, [10; 6]);
        hero.act(Action::Inspire { by: 1 });
        let roll = hero.try_act(Action::Roll { test: Test::Check(Ability::Str), edge: Some(edge) }, &[3, 12]).unwrap();
        assert_eq!(hero.roll_totals(amend(&hero, roll[0].clone(), "heroic-inspiration"), &[8]), [total]);
    }
    let mut hero = hero_2024("fighter", 1, STRONG).with_equipped(&["greatsword"]);
    hero.act(Action::Inspire { by: 1 });
    let damage = Test::Damage { attack: AttackId::Weapon(hero.item_id("greatsword")), critical: false };
    let roll = hero.try_act(roll_action(damage), &[5, 1]).unwrap().remove(0);
    assert_eq!(hero.roll_totals(amend(&hero, roll, "heroic-inspiration"), &[6]), [15]);
}

#[test]
fn indomitable_adds_the_fighters_level() {
    let mut hero = hero_2024("fighter", 9, [10; 6]);
    let roll = hero.try_act(roll_action(Test::Save(Ability::Wis)), &[3]).unwrap().remove(0);
    let indomitable = hero.sheet().powers.into_iter().find(|it| it.name.en.starts_with("Indomitable")).unwrap().id;
    assert_eq!(hero.roll_totals(Action::Amend { roll: Box::new(roll), power: indomitable }, &[5]), [14]);
}

#[test]
fn a_grapple_is_a_save_of_strength_or_dexterity() {
    let dc_of = |hero: TestHero| {
        let save =
            hero.sheet().powers.into_iter().find(|it| it.id.id == "grapple").unwrap().deed.unwrap().save.unwrap();
        assert_eq!((save.ability, save.or), (Ability::Str, Some(Ability::Dex)));
        save.dc.total()
    };
    assert_eq!(dc_of(hero_2024("fighter", 5, STRONG)), 15);
    // A monk may use Dexterity: 8 + 3 + 2.
    assert_eq!(dc_of(hero_2024("monk", 1, [8, 16, 10, 10, 10, 10])), 13);
}

#[test]
fn a_short_rest_gives_back_one_second_wind() {
    let mut hero = hero_2024("fighter", 5, STRONG);
    (0..3).for_each(|_| drop(hero.roll_totals(hero.use_action("second-wind"), &[1])));
    hero.act(Action::ShortRest);
    hero.assert_figures("uses.second-wind 1");
    hero.act(Action::LongRest);
    hero.assert_figures("uses.second-wind 3");
}

#[test]
fn a_druid_keeps_its_hit_points_as_a_wolf() {
    // The maximum is 8 + 3 × 5 + 4 × 2 = 31.
    let mut hero = hero_2024("druid", 4, STRONG).with_picks(&["wolf"]);
    hero.act(damage_action(11, None));
    let feature = "wild-shape-cr-1-4-or-below-no-flying-or-swim-speed";
    let shape = |creature| UsageOptions { creature: Some(entry(creature)), ..UsageOptions::default() };
    assert!(hero.try_act(hero.use_action_with(feature, shape("creature:panther")), &[]).is_err());
    hero.act(hero.use_action_with(feature, shape("creature:wolf")));
    hero.assert_figures("hp 20, hp.max 31, temporary 4, speed 40, score.str 14");
    hero.act(damage_action(10, None));
    hero.act(Action::Heal { amount: 1 });
    hero.act(hero.sheet().form.unwrap().change_back);
    hero.assert_figures("hp 15, score.str 18");
}

#[test]
fn polymorph_lasts_while_its_temporary_hit_points_do() {
    let mut hero = hero_2024("wizard", 7, STRONG);
    hero.act(switch_on_action("spell:polymorph"));
    hero.act(Action::TakeForm { state: entry("spell:polymorph"), creature: Some(entry("creature:wolf")) });
    // 6 + 6 × 4 + 7 × 2 = 44, and a wolf has 11.
    hero.assert_figures("hp 44, temporary 11");
    hero.act(damage_action(14, None));
    hero.assert_figures("hp 41, on.polymorph false");
}

#[test]
fn the_dc_to_keep_concentrating_stops_at_30() {
    let mut hero = hero_2024("wizard", 20, STRONG).with_granted(&["spell:haste"]);
    hero.act(cast_with_slot("haste", 3));
    hero.act(damage_action(70, None));
    assert_eq!(hero.sheet().magic.concentration.unwrap().saves_due, [30]);
}

#[test]
fn a_turn_has_room_for_one_slot() {
    let spells = ["spell:misty-step", "spell:fireball", "spell:fire-bolt", "spell:shield"];
    let mut hero = in_a_fight(hero_2024("wizard", 5, STRONG).with_granted(&spells));
    hero.act(cast_with_slot("misty-step", 2));
    assert_eq!(hero.objection_to(cast_with_slot("fireball", 3)).0, Objection::SecondSlot);
    hero.roll_totals(cast_action("fire-bolt", Payment::Free), &[10, 1, 1]);
    hero.act(cast_with_slot("shield", 1));
    hero.act(Action::NewTurn);
    assert_eq!(hero.roll_totals(cast_with_slot("fireball", 3), &[1; 8]), [8]);
}

#[test]
fn a_bonus_action_cantrip_leaves_room_for_a_slot() {
    let druid = hero_2024("druid", 1, STRONG).with_equipped(&["club"]);
    let mut hero = in_a_fight(druid.with_granted(&["spell:shillelagh"]).with_prepared("druid", &["entangle"]));
    hero.act(cast_action("shillelagh", Payment::Free));
    hero.act(cast_with_slot("entangle", 1));
    hero.assert_figures("slots.left [1]");
}

#[test]
fn a_potion_is_a_bonus_action() {
    let hero = hero_2024("fighter", 5, STRONG).with_item(Place::Backpack, "potion-of-healing-common", 1);
    let mut hero = in_a_fight(hero);
    assert_eq!(hero.roll_totals(hero.use_action("potion-of-healing-common"), &[1, 4]), [7]);
    assert_eq!(hero.sheet().turn.used, [Cost::BonusAction].into());
}

#[test]
fn surprise_is_disadvantage_on_initiative_and_nothing_more() {
    let mut hero = hero_2024("fighter", 1, STRONG);
    hero.act(switch_on_action("condition:surprised"));
    assert_eq!(hero.roll_totals(roll_action(Test::Initiative), &[17, 6]), [8]);
    hero.act(Action::NewTurn);
    assert_eq!(hero.roll_totals(roll_action(Test::Attack(AttackId::Unarmed)), &[10]), [16]);
}

#[test]
fn a_rage_goes_on_by_an_attack_or_a_bonus_action_and_not_by_damage() {
    let on_second_turn = |play: &dyn Fn(&mut TestHero)| {
        let mut hero = in_a_fight(hero_2024("barbarian", 3, STRONG));
        hero.act(hero.use_action("rage"));
        hero.act(Action::NewTurn);
        play(&mut hero);
        hero.act(Action::NewTurn);
        hero.sheet().states.iter().any(|it| it.entry.id.id == "raging")
    };
    assert!(!on_second_turn(&|hero| hero.act(damage_action(4, None))));
    assert!(on_second_turn(&|hero| drop(hero.roll_totals(roll_action(Test::Attack(AttackId::Unarmed)), &[10]))));
    assert!(on_second_turn(&|hero| {
        let is_extension = |it: &taverna_api::sheet::PowerView| it.cost == Cost::BonusAction && it.spends.is_none();
        let power = hero.sheet().powers.into_iter().find(is_extension).unwrap().id;
        hero.act(Action::UsePower { power, with: UsageOptions::default() });
    }));
}

#[test]
fn a_raging_barbarian_sneaks_by_strength() {
    let mut hero = hero_2024("barbarian", 3, STRONG);
    hero.act(hero.use_action("rage"));
    let stealth = hero.sheet().skills.into_iter().find(|it| it.skill == Skill::Stealth).unwrap();
    assert_eq!((stealth.bonus.total(), stealth.bonus.edge), (4, Some(Edge::Advantage)));
}

#[test]
fn divine_smite_takes_the_bonus_action_and_the_turns_slot() {
    let mut hero = in_a_fight(hero_2024("paladin", 5, STRONG).with_equipped(&["mace"]));
    let is_smite = |it: &taverna_api::sheet::PowerView| it.needs_slot && it.casts == Some(entry("spell:divine-smite"));
    let smite = hero.sheet().powers.into_iter().find(is_smite).unwrap().id;
    let with = UsageOptions { slot: Some(Slot::Level(2)), ..UsageOptions::default() };
    let hit =
        Action::Hit { attack: AttackId::Weapon(hero.item_id("mace")), critical: false, riders: vec![(smite, with)] };
    assert_eq!(hero.roll_totals(hit.clone(), &[1, 8, 8, 8]), [5, 24]);
    assert_eq!(hero.sheet().turn.used, [Cost::BonusAction].into());
    assert_eq!(hero.objection_to(hit).0, Objection::BonusActionUsed);
}

#[test]
fn radiant_strikes_add_a_d8() {
    let mut hero = hero_2024("paladin", 11, STRONG).with_equipped(&["mace"]);
    let damage = Test::Damage { attack: AttackId::Weapon(hero.item_id("mace")), critical: false };
    let roll = hero.try_act(roll_action(damage), &[6, 8]).unwrap().remove(0);
    assert_eq!(roll.damage_by_type(), [(DamageType::Bludgeoning, 10), (DamageType::Radiant, 8)]);
}

#[test]
fn cure_wounds_heals_two_dice_for_each_level() {
    let mut hero = hero_2024("bard", 3, STRONG).with_prepared("bard", &["cure-wounds"]);
    assert_eq!(hero.roll_totals(cast_with_slot("cure-wounds", 1), &[8; 2]), [19]);
    assert_eq!(hero.roll_totals(cast_with_slot("cure-wounds", 2), &[8; 4]), [35]);
}

#[test]
fn true_strike_attacks_with_the_spellcasting_ability() {
    let mut hero =
        hero_2024("wizard", 5, [8, 12, 10, 18, 10, 10]).with_picks(&["true-strike"]).with_equipped(&["dagger"]);
    hero.act(cast_action("true-strike", Payment::Free));
    let attack = AttackId::Weapon(hero.item_id("dagger"));
    assert_eq!(hero.roll_totals(roll_action(Test::Attack(attack)), &[10]), [17]);
    let roll = hero.try_act(roll_action(Test::Damage { attack, critical: false }), &[4, 6]).unwrap().remove(0);
    assert_eq!(roll.damage_by_type(), [(DamageType::Piercing, 8), (DamageType::Radiant, 6)]);
    hero.assert_figures("attack.dagger 4");
}

#[test]
fn a_sorcerer_changes_spells_only_with_a_level() {
    let mut hero = hero_2024("sorcerer", 1, STRONG).with_prepared("sorcerer", &["sleep", "shield"]);
    let unprepare = Action::Prepare { class: entry("class:sorcerer"), spell: entry("spell:sleep"), prepared: false };
    assert_eq!(hero.objection_to(unprepare).0, Objection::FixedSpells);
}

#[test]
fn a_heavy_weapon_needs_strength_and_not_size() {
    let edge = |race: &str, strength| {
        let mut hero = hero_2024("fighter", 1, [strength, 10, 10, 10, 10, 10]).with_equipped(&["greatsword"]);
        hero.stored.race = Some(entry(race));
        hero.sheet().attacks[0].hit.edge
    };
    assert_eq!((edge("race:halfling", 13), edge("race:orc", 12)), (None, Some(Edge::Disadvantage)));
}

#[test]
fn an_epic_boon_raises_a_score_past_20() {
    let hero = hero_2024("fighter", 19, [20; 6]).with_picks(&["boon-of-truesight"]);
    let choice =
        taverna_rules::choices(&PACK, &hero.stored).into_iter().find(|it| it.id.0.starts_with("feat:boon")).unwrap();
    let mut hero = hero;
    hero.act(Action::Choose { choice: choice.id, picks: vec![taverna_content::Pick::Increase(Ability::Str)] });
    hero.assert_figures("score.str 21, sense.truesight 60");
}

#[test]
fn a_steed_grows_with_the_slot_and_attacks_with_its_summoners_bonus() {
    let mut hero = hero_2024("paladin", 9, STRONG);
    let with = UsageOptions {
        creature: Some(entry("creature:otherworldly-steed")),
        summoned: vec![taverna_api::ids::CompanionId(uuid::Uuid::nil())],
        ..UsageOptions::default()
    };
    hero.act(Action::Cast {
        spell: entry("spell:find-steed"),
        class: None,
        paying: Payment::Slot(Slot::Level(3)),
        with,
    });
    let steed = hero.sheet().companions.remove(0);
    // AC 10 + 3, 5 + 3 × 10 hit points, and the paladin's 4 + 3 to hit.
    assert_eq!((steed.armor_class, steed.max, steed.attack.unwrap().2.total()), (13, 35, 7));
}

#[test]
fn encounters_have_budgets_and_no_multiplier() {
    let pack = PACK.of_ruleset(Ruleset::Of2024);
    // An ogre is worth 450 XP.
    let rate = |ogres| encounter_difficulty(pack, vec![5; 4], &vec![(entry("creature:ogre"), ogres)]);
    assert_eq!((rate(6).thresholds, rate(6).adjusted), (vec![2_000, 3_000, 4_400], 2_700));
    let threats = [4, 6, 9, 10].map(|ogres| rate(ogres).threat.unwrap());
    assert_eq!(threats, [ThreatLevel::Low, ThreatLevel::Moderate, ThreatLevel::High, ThreatLevel::Beyond]);
}

#[test]
fn a_creature_has_its_own_initiative_and_bonus_actions() {
    let (pack, initiative) = (PACK.of_ruleset(Ruleset::Of2024), roll_action(Test::Initiative));
    let rolls = bestiary::roll(pack, &entry("creature:adult-red-dragon"), &initiative, &mut |_| 10).unwrap();
    assert_eq!(rolls[0].total, 22);
    let goblin = bestiary::entry_stat_block(pack, &entry("creature:goblin")).unwrap();
    assert!(goblin.facts.abilities.iter().any(|it| it.used_as == taverna_content::AbilityUse::BonusAction));
}
