//! Tests each class's signature turn at level 5, with the choices and the gear that the creator suggests. The warlock's
//! beams and pact slots are tested in `magic.rs`.

use taverna_api::{
    Refusal,
    action::{Action, GainMethod, Payment, Slot, Test, UsageOptions},
    creator::{Edit, ScoreMethod},
    roll::RollOutcome,
    sheet::{ActivityView, Attack, BlockedReason, LifeState, PowerView},
};
use taverna_content::{
    Cost,
    stats::{Ability, DamageType, Edge, Place},
};
use taverna_rules::amendments;

use crate::{
    test_draft::new_draft,
    test_hero::{TestHero, cast_action, cast_action_with, damage_action, entry, new_hero, roll_action},
};

/// Returns a level 5 human with the suggested choices and no shield in hand, whose first turn has just begun. The main
/// score is 15 + 1, and 2 more from level 4, so +4. The others are 13 + 1, so +2. With a proficiency bonus of +3,
/// attacks are at +7 and spells have DC 15.
fn level_five_hero(class: &str, main: Ability) -> TestHero {
    let mut draft = new_draft("human", class);
    draft.edit(Edit::Wear { item: entry("item:shield"), worn: false });
    draft.edit(Edit::Method { method: ScoreMethod::Typed });
    for ability in [Ability::Str, Ability::Dex, Ability::Con, Ability::Int, Ability::Wis, Ability::Cha] {
        draft.edit(Edit::Score { ability, value: if ability == main { 15 } else { 13 } });
    }
    draft.edit(Edit::AddLevels { by: 4 });
    let mut hero = draft.to_hero();
    hero.act(Action::NewTurn);
    hero
}

fn slot(level: u8) -> Payment {
    Payment::Slot(Slot::Level(level))
}

fn fighter_level_action() -> Action {
    Action::LevelUp { class: entry("class:fighter"), hit_points: GainMethod::Fixed }
}

fn attack_with(hero: &TestHero, weapon: &str) -> Attack {
    let is_wanted = |attack: &Attack| attack.weapon.as_ref().map_or("unarmed", |it| it.id.id.as_str()) == weapon;
    hero.sheet().attacks.into_iter().find(is_wanted).unwrap()
}

/// Rolls an attack, and then its damage with these features' riders. Returns the attack's total and the whole damage.
#[track_caller]
fn strike(hero: &mut TestHero, weapon: &str, d20_faces: &[u16], damage_faces: &[u16], riders: &[&str]) -> [i32; 2] {
    let attack = attack_with(hero, weapon).id;
    let roll = hero.try_act(roll_action(Test::Attack(attack)), d20_faces).unwrap().remove(0);
    let riders = riders.iter().map(|feature| (hero.power_id(feature), UsageOptions::default())).collect();
    let hit = Action::Hit { attack, critical: roll.verdict == Some(RollOutcome::Critical), riders };
    [roll.total, hero.roll_totals(hit, damage_faces).iter().sum()]
}

fn power_view(hero: &TestHero, feature: &str) -> PowerView {
    hero.sheet().powers.into_iter().find(|it| it.id.entry.id == feature).unwrap()
}

/// Formats the save and the damage of a spell, as in `dex 15, 8d6`.
fn save_and_damage(hero: &TestHero, spell: &str) -> String {
    let view = hero.sheet().magic.spells.into_iter().find(|it| it.entry.id.id == spell).unwrap();
    let activity = view.deed.unwrap();
    format!("{}, {}", save_text(&activity), activity.damage[0].amount.formula())
}

fn save_text(activity: &ActivityView) -> String {
    let save = activity.save.as_ref().unwrap();
    format!("{} {}", save.ability, save.dc.total())
}

/// Returns how many uses of a resource are left, and out of how many.
fn uses(hero: &TestHero, resource: &str) -> (i32, i32) {
    let pool = hero.sheet().resources.into_iter().find(|it| it.id == resource).unwrap();
    (pool.left, pool.max.total())
}

fn spent_this_turn(hero: &TestHero) -> Vec<Cost> {
    hero.sheet().turn.used.into_iter().collect()
}

#[test]
fn a_barbarian_rages_and_attacks_recklessly_twice() {
    let mut hero = level_five_hero("barbarian", Ability::Str);
    // Hit points are 12 + 4 × 7, plus 2 a level. Unarmored AC is 10 + 2 + 2.
    hero.assert_figures("hp 50, ac 14, damage.greataxe 1d12+4, attacks 2");
    hero.act(hero.use_action("rage"));
    assert_eq!((uses(&hero, "rage"), spent_this_turn(&hero)), ((2, 3), vec![Cost::BonusAction]));
    hero.act(hero.use_action("reckless-attack"));
    assert_eq!(attack_with(&hero, "greataxe").hit.edge, Some(Edge::Advantage));
    // The attack is the higher of two d20, + 7. The damage is 1d12 + 4, plus 2 for the rage.
    assert_eq!(strike(&mut hero, "greataxe", &[3, 14], &[9], &[]), [21, 15]);
    assert_eq!(strike(&mut hero, "greataxe", &[12, 5], &[2], &[]), [19, 8]);
    assert_eq!(spent_this_turn(&hero), [Cost::Action, Cost::BonusAction]);
    // The rage halves 15, rounded down.
    hero.act(damage_action(15, Some(DamageType::Slashing)));
    hero.assert_figures("hp 43");
}

#[test]
fn a_bard_inspires_and_mocks_in_one_turn_and_a_short_rest_restores_the_die() {
    let mut hero = level_five_hero("bard", Ability::Cha);
    // At level 5 the die is a d8, and the cantrip has two dice. There is a use for each point of CHA's +4.
    assert_eq!(power_view(&hero, "bardic-inspiration-d6").deed.unwrap().roll.unwrap().formula(), "1d8");
    assert_eq!(save_and_damage(&hero, "vicious-mockery"), "wis 15, 2d4");
    assert_eq!(hero.roll_totals(hero.use_action("bardic-inspiration-d6"), &[8]), [8]);
    assert_eq!((uses(&hero, "bardic-inspiration"), spent_this_turn(&hero)), ((3, 4), vec![Cost::BonusAction]));
    assert_eq!(hero.roll_totals(cast_action("vicious-mockery", Payment::Free), &[3, 4]), [7]);
    assert_eq!(spent_this_turn(&hero), [Cost::Action, Cost::BonusAction]);
    hero.act(Action::ShortRest);
    assert_eq!(uses(&hero, "bardic-inspiration"), (4, 4));
}

#[test]
fn a_cleric_keeps_spirit_guardians_through_a_wound_and_a_healing_spell() {
    let mut hero = level_five_hero("cleric", Ability::Wis);
    assert_eq!(save_and_damage(&hero, "spirit-guardians"), "wis 15, 3d8");
    assert_eq!(hero.roll_totals(cast_action("spirit-guardians", slot(3)), &[8, 5, 2]), [15]);
    hero.assert_figures("slots [4,3,2], slots.left [4,3,1]");
    // Hit points are 8 + 4 × 5, plus 2 a level, or 38. The DC is half of 24, and the CON save is at +2.
    hero.act(damage_action(24, None));
    assert_eq!(hero.sheet().magic.concentration.unwrap().saves_due, [12]);
    assert_eq!(hero.roll_totals(roll_action(Test::Concentration), &[10]), [12]);
    // A level 2 slot heals 2d8 + 4, and Disciple of Life adds 2 + 2.
    assert_eq!(hero.roll_totals(cast_action("cure-wounds", slot(2)), &[3, 6]), [17]);
    hero.assert_figures("hp 31, slots.left [4,2,1]");
    assert_eq!(hero.sheet().magic.concentration.unwrap().on.id, entry("spell:spirit-guardians"));
}

#[test]
fn a_druid_is_a_wolf_twice_until_its_hit_points_run_out_or_it_changes_back() {
    let mut hero = level_five_hero("druid", Ability::Wis);
    let as_wolf = UsageOptions { creature: Some(entry("creature:wolf")), ..UsageOptions::default() };
    let wild_shape = hero.use_action_with("wild-shape-cr-1-4-or-below-no-flying-or-swim-speed", as_wolf);
    let own_hit_points = |hero: &TestHero| hero.sheet().form.map(|it| (it.own_hit_points, it.own_max.total()));
    // Hit points are 8 + 4 × 5, plus 2 a level.
    hero.assert_figures("hp 38, attack.scimitar 5");
    hero.act(wild_shape.clone());
    hero.assert_figures("hp 11, ac 13, attack.scimitar none");
    // The bite is at +4, for 2d4 + 2.
    let attack = hero.sheet().attacks[0].id;
    assert_eq!(hero.roll_totals(roll_action(Test::Attack(attack)), &[12]), [16]);
    assert_eq!(hero.roll_totals(Action::Hit { attack, critical: false, riders: Vec::new() }, &[1, 4]), [7]);
    hero.act(damage_action(4, None));
    hero.assert_figures("hp 7");
    assert_eq!(own_hit_points(&hero), Some((38, 38)));
    // The wolf takes 7 of the 12, and the druid the other 5.
    hero.act(damage_action(12, None));
    hero.assert_figures("hp 33, attack.scimitar 5");
    assert_eq!(own_hit_points(&hero), None);

    hero.act(wild_shape);
    hero.assert_figures("hp 11");
    assert_eq!(own_hit_points(&hero), Some((33, 38)));
    hero.act(hero.sheet().form.unwrap().change_back);
    hero.assert_figures("hp 33");
    assert_eq!((own_hit_points(&hero), uses(&hero, "wild-shape")), (None, (0, 2)));
}

#[test]
fn a_fighter_attacks_four_times_with_action_surge_and_scores_a_critical_hit_on_a_19() {
    let mut hero = level_five_hero("fighter", Ability::Str);
    hero.assert_figures("attacks 2");
    // The damage is 1d8 + 4, plus 2 for Dueling. An 18 is an ordinary hit.
    assert_eq!(strike(&mut hero, "longsword", &[10], &[5], &[]), [17, 11]);
    assert_eq!(strike(&mut hero, "longsword", &[18], &[1], &[]), [25, 7]);
    assert_eq!(spent_this_turn(&hero), [Cost::Action]);
    hero.act(hero.use_action("action-surge-1-use"));
    assert_eq!((uses(&hero, "action-surge"), spent_this_turn(&hero)), ((0, 1), vec![]));
    // A Champion's 19 doubles the die, for 2d8 + 6.
    assert_eq!(strike(&mut hero, "longsword", &[19], &[8, 3], &[]), [26, 17]);
    assert_eq!(strike(&mut hero, "longsword", &[6], &[4], &[]), [13, 10]);
    assert_eq!(spent_this_turn(&hero), [Cost::Action]);
}

#[test]
fn a_monk_pays_ki_to_stun_and_for_a_flurry_of_blows_but_not_to_trip() {
    let mut hero = level_five_hero("monk", Ability::Dex);
    // Unarmored AC is 10 + 4 + 2. The Martial Arts die is a d6 from level 5.
    hero.assert_figures("ac 16, damage.unarmed 1d6+4");
    // The DC is 8 + 3, plus 2 for WIS.
    assert_eq!(save_text(&power_view(&hero, "stunning-strike").deed.unwrap()), "con 13");
    assert_eq!(strike(&mut hero, "shortsword", &[11], &[3], &["stunning-strike"]), [18, 7]);
    assert_eq!(uses(&hero, "ki"), (4, 5));
    assert_eq!(strike(&mut hero, "shortsword", &[9], &[6], &[]), [16, 10]);
    hero.act(hero.use_action("flurry-of-blows"));
    assert_eq!((uses(&hero, "ki"), spent_this_turn(&hero)), ((3, 5), vec![Cost::Action, Cost::BonusAction]));
    // The trip is the first of the Open Hand's riders.
    assert_eq!(strike(&mut hero, "unarmed", &[13], &[2], &["open-hand-technique"]), [20, 6]);
    assert_eq!(strike(&mut hero, "unarmed", &[8], &[5], &[]), [15, 9]);
    assert_eq!(uses(&hero, "ki"), (3, 5));
}

#[test]
fn a_paladin_smites_on_both_attacks_with_the_lowest_slot_or_a_chosen_one() {
    let mut hero = level_five_hero("paladin", Ability::Str);
    // The damage is 1d8 + 4, plus 2d8 for a level 1 slot.
    assert_eq!(strike(&mut hero, "longsword", &[12], &[5, 3, 4], &["divine-smite"]), [19, 16]);
    let attack = attack_with(&hero, "longsword").id;
    let roll = hero.try_act(roll_action(Test::Attack(attack)), &[20]).unwrap().remove(0);
    assert_eq!((roll.total, roll.verdict), (27, Some(RollOutcome::Critical)));
    // A level 2 slot gives 3d8, and the critical hit doubles every die, for 2d8 + 4 and 6d8.
    let with = UsageOptions { slot: Some(Slot::Level(2)), ..UsageOptions::default() };
    let hit = Action::Hit { attack, critical: true, riders: vec![(hero.power_id("divine-smite"), with)] };
    assert_eq!(hero.roll_totals(hit, &[7, 8, 1, 2, 3, 4, 5, 6]), [19, 21]);
    hero.assert_figures("slots [4,2], slots.left [3,1]");
}

#[test]
fn a_rangers_mark_adds_to_both_arrows_and_colossus_slayer_to_one_a_turn() {
    let mut hero = level_five_hero("ranger", Ability::Dex);
    for item in hero.sheet().inventory.containers.into_iter().flat_map(|it| it.items) {
        match item.entry.id.id.as_str() {
            "shortsword" => hero.act(Action::MoveItem { item: item.id, to: Place::Backpack }),
            "longbow" => hero.act(Action::MoveItem { item: item.id, to: Place::Equipped }),
            _ => {}
        }
    }
    hero.act(cast_action("hunters-mark", slot(1)));
    hero.assert_figures("slots [4,2], slots.left [3,2]");
    assert_eq!(spent_this_turn(&hero), [Cost::BonusAction]);
    // Archery makes the attack +9. The damage is 1d8 + 4, plus 1d6 for Hunter's Mark and 1d8 for Colossus Slayer.
    let (mark, slayer) = ("hunters-mark", "hunters-prey-colossus-slayer");
    assert_eq!(strike(&mut hero, "longbow", &[10], &[6, 3, 5], &[mark, slayer]), [19, 18]);
    assert_eq!(power_view(&hero, slayer).blocked, Some(BlockedReason::NoUsesLeft));
    assert_eq!(strike(&mut hero, "longbow", &[7], &[2, 4], &[mark]), [16, 10]);
    hero.act(Action::NewTurn);
    assert_eq!(uses(&hero, "colossus-slayer"), (1, 1));
}

#[test]
fn a_rogue_spends_a_whole_turn_on_sneak_attack_cunning_action_and_uncanny_dodge() {
    let mut hero = level_five_hero("rogue", Ability::Dex);
    // The damage is 1d8 + 4, plus 3d6 for Sneak Attack.
    assert_eq!(strike(&mut hero, "rapier", &[13], &[5, 6, 4, 2], &["sneak-attack"]), [20, 21]);
    assert_eq!(uses(&hero, "sneak-attack"), (0, 1));
    hero.act(hero.use_action("cunning-action"));
    assert_eq!(spent_this_turn(&hero), [Cost::Action, Cost::BonusAction]);
    hero.act(hero.use_action("uncanny-dodge"));
    assert_eq!(spent_this_turn(&hero), [Cost::Action, Cost::BonusAction, Cost::Reaction]);
}

#[test]
fn a_sorcerer_quickens_a_fireball_and_has_the_action_left_to_twin_a_fire_bolt() {
    let mut hero = level_five_hero("sorcerer", Ability::Cha);
    let shaped_by = |feature: &str| UsageOptions { shaped_by: vec![hero.power_id(feature)], ..UsageOptions::default() };
    let fireball = cast_action_with("fireball", slot(3), shaped_by("metamagic-quickened-spell"));
    let fire_bolts = cast_action_with("fire-bolt", Payment::Free, shaped_by("metamagic-twinned-spell"));
    // Quickening costs 2 of the 5 points.
    assert_eq!(hero.roll_totals(fireball, &[1, 2, 3, 4, 5, 6, 6, 6]), [33]);
    hero.assert_figures("slots [4,3,2], slots.left [4,3,1]");
    assert_eq!((uses(&hero, "sorcery-points"), spent_this_turn(&hero)), ((3, 5), vec![Cost::BonusAction]));
    // Twinning a cantrip costs 1. Each bolt is at +7, for 2d10.
    assert_eq!(hero.roll_totals(fire_bolts, &[10, 4, 9, 15, 1, 7]), [17, 13, 22, 8]);
    assert_eq!(uses(&hero, "sorcery-points"), (2, 5));
    assert_eq!(spent_this_turn(&hero), [Cost::Action, Cost::BonusAction]);
}

#[test]
fn a_wizard_casts_fireball_and_recovers_its_slot_but_no_other() {
    let mut hero = level_five_hero("wizard", Ability::Int);
    assert_eq!(save_and_damage(&hero, "fireball"), "dex 15, 8d6");
    assert_eq!(hero.roll_totals(cast_action("fireball", slot(3)), &[6, 5, 4, 3, 2, 1, 6, 2]), [29]);
    hero.act(cast_action("mage-armor", slot(1)));
    hero.assert_figures("slots [4,3,2], slots.left [3,3,1]");
    // Half of level 5, rounded up, is three levels of slots.
    let recovery_action = |hero: &TestHero, recover: &[u8]| {
        hero.use_action_with("arcane-recovery", UsageOptions { recover: recover.into(), ..UsageOptions::default() })
    };
    assert_eq!(hero.try_act(recovery_action(&hero, &[3, 1]), &[]), Err(Refusal::TooManySlots.into()));
    hero.act(recovery_action(&hero, &[3]));
    hero.assert_figures("slots.left [3,3,2]");
    assert_eq!(uses(&hero, "arcane-recovery"), (0, 1));
}

#[test]
fn a_fighter_and_cleric_gains_extra_attack_only_with_the_fifth_fighter_level() {
    let dwarf = new_hero("hill-dwarf", "fighter", [18, 10, 14, 8, 13, 12]).with_fighting_style("defense");
    let dwarf = dwarf.add_levels("fighter", 3).add_levels("cleric", 3);
    let mut hero = dwarf.with_equipped(&["chain-mail", "shield", "weapon-1"]);
    // Hit points are 10 + 3 × 6 + 3 × 5, plus 3 + 1 a level for CON and Dwarven Toughness. AC is 16 for chain mail, 2
    // for the shield, and 1 for Defense. The attack bonus is 4 for STR, 3 for proficiency, and 1 for the weapon.
    hero.assert_figures("hp.max 71, ac 19, attack.weapon-1 8, attacks 1");
    // The level brings 6 + 3 + 1 hit points.
    hero.act(fighter_level_action());
    hero.assert_figures("hp.max 81, attacks 2");
}

#[test]
fn indomitable_rerolls_a_failed_death_save_once() {
    let mut hero = level_five_hero("fighter", Ability::Str);
    (6..=9).for_each(|_| hero.act(fighter_level_action()));
    // Hit points are 10 + 8 × 6, plus 2 a level.
    hero.act(damage_action(76, None));
    // The failed save is rolled on a copy, because the backend undoes a save before it is amended.
    let failed = hero.clone().try_act(roll_action(Test::DeathSave), &[4]).unwrap().remove(0);
    assert_eq!((failed.total, amendments(&hero.sheet(), &failed).len()), (4, 1));
    let amend = Action::Amend { roll: Box::new(failed), power: hero.power_id("indomitable-1-use") };
    let amended = hero.try_act(amend, &[13]).unwrap().remove(0);
    assert_eq!((amended.total, amendments(&hero.sheet(), &amended).len()), (13, 0));
    assert_eq!(hero.sheet().hit_points.life, LifeState::Dying { successes: 1, failures: 0 });
    assert_eq!(uses(&hero, "indomitable"), (0, 1));
}
