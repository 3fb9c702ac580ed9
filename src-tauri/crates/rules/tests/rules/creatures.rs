//! Tests forms and companions. A wolf has AC 13, 11 hit points, STR 12, DEX 15, CON 12, WIS 12, Perception +3 and
//! Stealth +4, and it bites at +4 for 2d4+2.

use taverna_api::{
    Error, Objection, Refusal,
    action::{Action, Payment, Slot, Test, UsageOptions},
    figure::FigureId,
    ids::CompanionId,
    preview::{Measure, MeasureValue, Warning},
    sheet::{AttackId, LifeState},
};
use taverna_content::{
    CompanionBond, EntryKind, Target,
    stats::{DamageType, Skill},
};
use taverna_rules::{
    Pack, bestiary,
    pack::{BUILT_IN, EntryError, PackError},
    preview,
};
use uuid::Uuid;

use crate::test_hero::{
    PACK, TestHero, cast_action, cast_action_with, damage_action, entry, new_hero, roll_action, switch_on_action,
};

const WILD_SHAPE: &str = "wild-shape-cr-1-4-or-below-no-flying-or-swim-speed";

/// Returns a human druid: STR 9, DEX 12, CON 14, INT 12, WIS 16, CHA 10, with 10 hit points and 7 more for each later
/// level.
fn druid(level: usize) -> TestHero {
    new_hero("human", "druid", [8, 11, 13, 11, 15, 9]).add_levels("druid", level - 1)
}

fn usage_as_creature(id: &str) -> UsageOptions {
    UsageOptions { creature: Some(entry(&format!("creature:{id}"))), on_self: Some(true), ..UsageOptions::default() }
}

fn wild_shaped(mut hero: TestHero, id: &str) -> TestHero {
    hero.act(hero.use_action_with(WILD_SHAPE, usage_as_creature(id)));
    hero
}

fn companion_ids(count: u128) -> Vec<CompanionId> {
    (1..=count).map(|it| CompanionId(Uuid::from_u128(it))).collect()
}

fn cast_at_level(spell: &str, level: u8, with: UsageOptions) -> Action {
    cast_action_with(spell, Payment::Slot(Slot::Level(level)), with)
}

fn summon_action(spell: &str, level: u8, id: &str, count: u128) -> Action {
    cast_at_level(spell, level, UsageOptions { summoned: companion_ids(count), ..usage_as_creature(id) })
}

fn first_companion_action(action: Action) -> Action {
    Action::Companion { id: companion_ids(1)[0], does: Box::new(action) }
}

fn max_offered(hero: &TestHero, action: &Action, id: &str) -> Option<u8> {
    let offer = preview(&PACK, &hero.stored, action).unwrap().offer.unwrap();
    offer.options.iter().find(|(card, _)| card.entry.id.id == id).map(|(_, max_count)| *max_count)
}

fn shown_and_own_hit_points(hero: &TestHero) -> (i32, Option<i32>) {
    let sheet = hero.sheet();
    (sheet.hit_points.current, sheet.form.map(|form| form.own_hit_points))
}

fn ability_index(creature: &str, ability: &str) -> u8 {
    let facts = PACK.get(&entry(&format!("creature:{creature}"))).unwrap().creature().unwrap();
    facts.abilities.iter().position(|it| it.id == ability).unwrap() as u8
}

#[test]
fn a_cult_fanatic_has_the_hit_points_of_its_dice() {
    // Its hit dice are 6d8 + 6.
    assert_eq!(PACK.get(&entry("creature:cult-fanatic")).unwrap().creature().unwrap().hit_points, 33);
    let files = BUILT_IN
        .iter()
        .map(|(name, json)| (*name, json.replace(r#"33, "hit_dice": "6d8""#, r#"22, "hit_dice": "6d8""#)));
    let files: Vec<_> = files.collect();
    let error = Pack::load(files.iter().map(|(name, json)| (*name, json.as_str()))).err();
    assert!(matches!(error, Some(PackError::Invalid { fault: EntryError::OutOfRange(_), .. })), "{error:?}");
}

#[test]
fn wild_shape_offers_beasts_by_druid_level_alone() {
    let beasts =
        ["wolf", "black-bear", "reef-shark", "brown-bear", "giant-eagle", "polar-bear", "swarm-of-rats", "goblin"];
    let forms = |hero: TestHero| beasts.map(|id| max_offered(&hero, &hero.use_action(WILD_SHAPE), id).is_some());
    assert_eq!(forms(druid(2).add_levels("fighter", 10)), [true, false, false, false, false, false, false, false]);
    assert_eq!(forms(druid(4)), [true, true, true, false, false, false, false, false]);
    assert_eq!(forms(druid(8)), [true, true, true, true, true, false, false, false]);
    let mut hero = druid(2);
    assert_eq!(
        hero.try_act(hero.use_action_with(WILD_SHAPE, usage_as_creature("brown-bear")), &[]),
        Err(Error::NotOffered)
    );
}

#[test]
fn wild_shape_replaces_physical_scores_and_keeps_mental_scores_and_proficiencies() {
    let hero = wild_shaped(druid(5).with_equipped(&["leather-armor", "shield", "scimitar"]), "wolf");
    hero.assert_figures(
        "ac 13, hp.max 11, speed 40, score.str 12, score.dex 15, score.con 12, score.int 12, score.wis 16",
    );
    // The druid keeps its own saves, and uses the wolf's skills with its own proficiency bonus of +3.
    hero.assert_figures("save.wis 6, save.int 4, save.con 1, skill.perception 6, skill.stealth 5, initiative 2");
    let attacks = hero.sheet().attacks;
    let damage = attacks[0].damage.as_ref().unwrap();
    assert_eq!((attacks.len(), attacks[0].hit.total(), damage.amount.formula()), (1, 4, "2d4+2".into()));
    assert_eq!(attacks[0].more.as_ref().unwrap().save.as_ref().unwrap().dc, 11);
    // A panther's Stealth of +6 beats DEX 15 with a proficiency of +2.
    wild_shaped(druid(2), "panther").assert_figures("skill.stealth 6");
}

#[test]
fn a_form_drops_racial_senses_and_speed_and_the_effects_of_gear() {
    let mut hero =
        new_hero("hill-dwarf", "druid", [10; 6]).add_levels("druid", 1).with_equipped(&["cloak-of-protection"]);
    hero.act(Action::Attune { item: hero.item_id("cloak-of-protection"), attuned: true });
    let hero = wild_shaped(hero, "wolf");
    hero.assert_figures("ac 13, hp.max 11, speed 40");
    assert_eq!(hero.sheet().senses, []);
}

#[test]
fn damage_past_the_last_hit_point_carries_over_and_healing_goes_to_the_form() {
    let mut hero = druid(5);
    hero.act(damage_action(3, None));
    let mut hero = wild_shaped(hero, "wolf");
    hero.act(damage_action(8, None));
    assert_eq!(shown_and_own_hit_points(&hero), (3, Some(35)));
    hero.act(Action::Heal { amount: 2 });
    assert_eq!(shown_and_own_hit_points(&hero), (5, Some(35)));
    let previewed = preview(&PACK, &hero.stored, &damage_action(9, None)).unwrap();
    let own_change = previewed.changes.iter().find(|it| it.of == Measure::HitPoints).unwrap();
    assert_eq!(own_change.after, Some(MeasureValue::Number(31)));
    assert!(matches!(previewed.warnings[..], [Warning::Ends(_)]));
    hero.act(damage_action(9, None));
    assert_eq!(shown_and_own_hit_points(&hero), (31, None));
}

#[test]
fn excess_damage_can_drop_the_druid_and_exact_damage_only_ends_the_form() {
    let mut exact = wild_shaped(druid(2), "wolf");
    exact.act(damage_action(11, None));
    assert_eq!((shown_and_own_hit_points(&exact), exact.stored.life), ((17, None), LifeState::Up));
    let mut dropped = wild_shaped(druid(2), "wolf");
    dropped.act(damage_action(11 + 17 + 16, None));
    assert_eq!(dropped.stored.life, LifeState::Dying { successes: 0, failures: 0 });
    let mut killed = wild_shaped(druid(2), "wolf");
    killed.act(damage_action(11 + 17 + 17, None));
    assert_eq!(killed.stored.life, LifeState::Dead);
}

#[test]
fn changing_back_falling_unconscious_or_time_ends_a_form_and_its_damage_is_not_kept() {
    let wounded = || {
        let mut hero = wild_shaped(druid(2), "wolf");
        hero.act(damage_action(5, None));
        hero
    };
    let change_back = wounded().sheet().form.unwrap().change_back;
    for action in [change_back, switch_on_action("condition:unconscious"), Action::ShortRest] {
        let mut hero = wounded();
        hero.act(action);
        assert_eq!(shown_and_own_hit_points(&hero), (17, None));
    }
}

#[test]
fn a_beast_cannot_cast_until_level_18_but_goes_on_concentrating() {
    let mut hero = druid(3).with_prepared("druid", &["barkskin"]);
    hero.act(cast_at_level("barkskin", 2, UsageOptions::default()));
    let mut hero = wild_shaped(hero, "wolf");
    hero.assert_figures("ac 16");
    assert_eq!(
        hero.objection_to(cast_at_level("barkskin", 2, UsageOptions::default())),
        (Objection::NoSpells, "In wild shape".into())
    );
    hero.act(damage_action(4, None));
    let concentration = hero.sheet().magic.concentration.unwrap();
    assert_eq!((concentration.save.total(), concentration.saves_due), (1, vec![10]));
    wild_shaped(druid(18).with_prepared("druid", &["barkskin"]), "wolf").act(cast_at_level(
        "barkskin",
        2,
        UsageOptions::default(),
    ));
}

#[test]
fn a_rage_adds_to_a_bears_claws_and_martial_arts_does_not() {
    let mut hero = druid(8).add_levels("barbarian", 1).add_levels("monk", 1);
    hero.act(hero.use_action("rage"));
    let hero = wild_shaped(hero, "brown-bear");
    let claws = AttackId::Natural(ability_index("brown-bear", "claws"));
    let attack = hero.sheet().attacks.into_iter().find(|it| it.id == claws).unwrap();
    assert_eq!(attack.damage.unwrap().amount.formula(), "2d6+6");
}

#[test]
fn an_override_applies_only_to_the_form_that_it_was_set_in() {
    let override_action =
        |value| Action::Override { figure: FigureId { target: Target::Ac, of: None }, value: Some(value) };
    let mut hero = druid(2);
    hero.act(override_action(20));
    let mut hero = wild_shaped(hero, "wolf");
    hero.assert_figures("ac 13");
    hero.act(override_action(15));
    hero.assert_figures("ac 15");
    hero.act(damage_action(11, None));
    hero.assert_figures("ac 20");
}

#[test]
fn polymorph_keeps_nothing_and_ends_with_the_concentration() {
    let mut hero = druid(7).with_prepared("druid", &["polymorph"]);
    let without_creature =
        cast_at_level("polymorph", 4, UsageOptions { on_self: Some(true), ..UsageOptions::default() });
    assert_eq!(["giant-ape", "tyrannosaurus-rex"].map(|id| max_offered(&hero, &without_creature, id)), [Some(1), None]);
    hero.act(cast_at_level("polymorph", 4, usage_as_creature("giant-ape")));
    hero.assert_figures(
        "ac 12, hp.max 157, score.int 7, score.wis 12, save.wis 1, skill.athletics 9, skill.perception 4",
    );
    // Only the standard actions are left, which an ape has too.
    assert!(hero.sheet().powers.iter().all(|it| it.id.entry.kind == taverna_content::EntryKind::Rule));
    hero.act(damage_action(30, None));
    hero.roll_totals(roll_action(Test::Concentration), &[1]);
    assert_eq!(shown_and_own_hit_points(&hero), (52, None));
}

#[test]
fn polymorph_from_another_caster_waits_for_a_form_and_stacks_on_a_wild_shape() {
    let mut hero = wild_shaped(druid(2), "wolf");
    hero.act(switch_on_action("spell:polymorph"));
    assert!(hero.sheet().states.iter().any(|it| it.awaits_form));
    hero.act(Action::TakeForm { state: entry("spell:polymorph"), creature: Some(entry("creature:frog")) });
    assert_eq!(shown_and_own_hit_points(&hero), (1, Some(17)));
    hero.act(damage_action(4, None));
    assert_eq!(shown_and_own_hit_points(&hero), (8, Some(17)));
}

#[test]
fn changing_form_during_shapechange_gains_no_hit_points_or_legendary_actions() {
    let mut hero = druid(17).with_prepared("druid", &["shapechange"]);
    hero.act(cast_at_level("shapechange", 9, usage_as_creature("wolf")));
    hero.act(Action::TakeForm {
        state: entry("spell:shapechange"),
        creature: Some(entry("creature:adult-red-dragon")),
    });
    assert_eq!(shown_and_own_hit_points(&hero).0, 11);
    let at = ability_index("adult-red-dragon", "legendary-detect");
    assert_eq!(hero.try_act(Action::UseAbility { at, edge: None }, &[]), Err(Error::NotOnSheet));
}

#[test]
fn a_higher_slot_summons_more_creatures_and_they_leave_when_concentration_ends() {
    let mut hero = druid(9).with_prepared("druid", &["conjure-animals", "barkskin"]);
    let max_counts = |slot| {
        ["wolf", "brown-bear", "polar-bear", "elephant"]
            .map(|id| max_offered(&hero, &cast_at_level("conjure-animals", slot, UsageOptions::default()), id))
    };
    assert_eq!([max_counts(3), max_counts(5)], [[Some(8), Some(2), Some(1), None], [Some(16), Some(4), Some(2), None]]);
    assert_eq!(
        hero.try_act(summon_action("conjure-animals", 3, "wolf", 9), &[]),
        Err(Error::AmountOutOfRange { max: 8 })
    );
    hero.act(summon_action("conjure-animals", 3, "wolf", 3));
    hero.act(first_companion_action(damage_action(11, None)));
    let names: Vec<_> = hero.sheet().companions.into_iter().map(|it| it.name.pt).collect();
    assert_eq!(names, ["Lobo 2", "Lobo 3"]);
    for action in [
        Action::EndConcentration,
        cast_at_level("barkskin", 2, UsageOptions::default()),
        Action::ShortRest,
        damage_action(66, None),
    ] {
        let mut hero = hero.clone();
        hero.act(action);
        assert_eq!(hero.stored.companions, []);
    }
}

#[test]
fn a_new_familiar_replaces_the_old_keeps_its_name_and_is_an_imp_only_with_pact_of_the_chain() {
    let mut hero = new_hero("human", "wizard", [10; 6]).with_prepared("wizard", &["find-familiar"]);
    assert_eq!(max_offered(&hero, &cast_action("find-familiar", Payment::Slot(Slot::Level(1))), "imp"), None);
    hero.act(summon_action("find-familiar", 1, "owl", 1));
    hero.act(Action::NameCompanion { id: companion_ids(1)[0], name: "Pio".into(), bond: CompanionBond::Familiar });
    hero.act(Action::LongRest);
    hero.act(summon_action("find-familiar", 1, "cat", 1));
    let companions = hero.sheet().companions;
    assert_eq!((companions.len(), &*companions[0].name.en, &*companions[0].creature.id.id), (1, "Pio", "cat"));
    hero.act(Action::Grant { pick: taverna_content::Pick::Entry(entry("feature:pact-of-the-chain")) });
    assert_eq!(max_offered(&hero, &cast_action("find-familiar", Payment::Slot(Slot::Level(1))), "imp"), Some(1));
}

fn druid_with_companion(id: &str) -> TestHero {
    let mut hero = druid(1);
    hero.act(Action::AddCompanion {
        id: companion_ids(1)[0],
        creature: entry(&format!("creature:{id}")),
        bond: CompanionBond::Hireling,
    });
    hero
}

#[test]
fn a_companion_has_its_own_hit_points_defences_and_conditions() {
    // A skeleton has 13 hit points, and is vulnerable to bludgeoning and immune to poison.
    let mut hero = druid_with_companion("skeleton");
    hero.act(first_companion_action(damage_action(4, Some(DamageType::Bludgeoning))));
    hero.act(first_companion_action(damage_action(9, Some(DamageType::Poison))));
    assert_eq!((hero.sheet().companions[0].hit_points, shown_and_own_hit_points(&hero).0), (5, 10));
    assert_eq!(
        hero.try_act(first_companion_action(switch_on_action("condition:poisoned")), &[]),
        Err(Refusal::Immune.into())
    );
    hero.act(first_companion_action(damage_action(6, None)));
    assert_eq!(hero.sheet().companions[0].hit_points, 0);
    hero.act(first_companion_action(Action::Heal { amount: 2 }));
    hero.act(Action::LongRest);
    assert_eq!(hero.sheet().companions[0].hit_points, 13);

    let mut hero = druid_with_companion("wolf");
    hero.act(first_companion_action(switch_on_action("condition:poisoned")));
    assert_eq!(hero.roll_totals(first_companion_action(roll_action(Test::Skill(Skill::Stealth))), &[15, 6]), [10]);
    let bite = first_companion_action(Action::UseAbility { at: ability_index("wolf", "bite"), edge: None });
    assert_eq!(hero.roll_totals(bite, &[20, 20, 1, 2, 3, 4]), [24, 12]);
    assert_eq!(
        hero.try_act(first_companion_action(first_companion_action(Action::LongRest)), &[]),
        Err(Error::NotOffered)
    );
}

#[test]
fn a_breath_weapon_is_spent_until_its_recharge_roll_succeeds() {
    let (mut hero, at) = (druid_with_companion("hell-hound"), ability_index("hell-hound", "fire-breath"));
    let (breath, recharge) = (
        first_companion_action(Action::UseAbility { at, edge: None }),
        first_companion_action(Action::RegainAbility { at }),
    );
    assert_eq!(hero.roll_totals(breath.clone(), &[1, 2, 3, 4, 5, 6]), [21]);
    hero.roll_totals(recharge.clone(), &[4]);
    assert_eq!(hero.try_act(breath.clone(), &[]), Err(Error::NoUsesLeft));
    hero.roll_totals(recharge, &[5]);
    assert_eq!(hero.roll_totals(breath, &[1; 6]), [6]);
}

#[test]
fn every_creature_has_a_stat_block_whose_abilities_roll() {
    assert_eq!(PACK.of_kind(EntryKind::Creature).count(), 334);
    for creature in PACK.of_kind(EntryKind::Creature) {
        let id = creature.reference();
        for (at, ability) in (0..).zip(&creature.creature().unwrap().abilities).filter(|(_, it)| it.has_rolls()) {
            let rolls = bestiary::roll(&PACK, &id, &Action::UseAbility { at, edge: None }, &mut |_| 2).unwrap();
            let first = rolls.first().unwrap_or_else(|| panic!("{id} {} rolls nothing", ability.id));
            assert!(ability.attack.is_none_or(|it| first.total == 2 + it.bonus), "{id} {}", ability.id);
        }
    }
    let dragon = bestiary::entry_stat_block(&PACK, &entry("creature:adult-red-dragon")).unwrap();
    assert_eq!((dragon.experience, dragon.passive_perception.total()), (18_000, 23));
}
