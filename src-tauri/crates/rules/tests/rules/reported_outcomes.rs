//! Tests that a preview, a roll and a step each report everything that happens.

use taverna_api::{
    action::{Action, Payment, Slot, Test, UsageOptions},
    history::{Label, StepAmount},
    ids::CompanionId,
    preview::{Measure, MeasureValue},
    roll::{Consequence, RollPurpose},
    sheet::{AttackId, LifeState},
};
use taverna_content::{
    CompanionBond, Pick,
    stats::{Ability, DamageType},
    units::{Coin, Coins},
};
use taverna_rules::{apply, preview};
use uuid::Uuid;

use crate::test_hero::{PACK, TestHero, cast_action, damage_action, entry, fighter, new_hero, roll_action};

fn first_change(hero: &TestHero, action: &Action) -> (Measure, Option<MeasureValue>, Option<MeasureValue>) {
    let change = preview(&PACK, &hero.stored, action).unwrap().changes.remove(0);
    (change.of, change.before, change.after)
}

fn dying_fighter() -> TestHero {
    let mut hero = fighter();
    hero.act(damage_action(12, None));
    hero
}

#[test]
fn a_hit_at_0_hit_points_previews_its_failures() {
    for (critical, failures) in [(false, 1), (true, 2)] {
        let hit = Action::Damage { amount: 3, kind: None, critical, magical: false, save: None, extra: Vec::new() };
        let expected =
            (Measure::DeathSaveFailures, Some(MeasureValue::Number(0)), Some(MeasureValue::Number(failures)));
        assert_eq!(first_change(&dying_fighter(), &hit), expected);
    }
}

#[test]
fn in_a_form_the_preview_lists_the_hit_points_of_the_form_first() {
    let mut hero = new_hero("human", "druid", [8, 11, 13, 11, 15, 9]).add_levels("druid", 1);
    let wolf = UsageOptions { creature: Some(entry("creature:wolf")), on_self: Some(true), ..UsageOptions::default() };
    hero.act(hero.use_action_with("wild-shape-cr-1-4-or-below-no-flying-or-swim-speed", wolf));
    let measure = Measure::HitPointsOf(PACK.get(&entry("creature:wolf")).unwrap().name.clone());
    for (amount, left) in [(5, 6), (15, 0)] {
        let expected = (measure.clone(), Some(MeasureValue::Number(11)), Some(MeasureValue::Number(left)));
        assert_eq!(first_change(&hero, &damage_action(amount, None)), expected);
    }
}

#[test]
fn a_death_save_reports_the_resulting_life_state() {
    let dying = |successes, failures| LifeState::Dying { successes, failures };
    for (faces, passed, life) in [
        (&[10][..], true, dying(1, 0)),
        (&[9], false, dying(0, 1)),
        (&[20], true, LifeState::Up),
        (&[10, 11, 12], true, LifeState::Stable),
        (&[1, 9], false, LifeState::Dead),
    ] {
        let mut hero = dying_fighter();
        let rolls: Vec<_> =
            faces.iter().flat_map(|face| hero.try_act(roll_action(Test::DeathSave), &[*face]).unwrap()).collect();
        assert_eq!(rolls.last().unwrap().consequence, Some(Consequence::DeathSave { passed, life }), "{faces:?}");
    }
}

#[test]
fn the_label_for_gained_experience_or_coins_includes_the_amount() {
    let coins = Coins::only(Coin::Sp, 12);
    for (action, amount) in [
        (Action::GainXp { amount: 250 }, StepAmount::Experience(250)),
        (Action::GainCoins { coins }, StepAmount::Coins(coins)),
    ] {
        let label = apply(&PACK, &fighter().stored, &action, &mut |_| 1).unwrap().label;
        assert!(matches!(&label, Some(Label::Did { amounts, .. }) if *amounts == [amount]), "{label:?}");
    }
}

#[test]
fn a_cantrips_damage_is_rolled_without_casting_it() {
    let mut hero = new_hero("human", "wizard", [10; 6]);
    hero.stored.granted.push(Pick::Entry(entry("spell:fire-bolt")));
    hero.act(Action::NewTurn);
    let before = hero.stored.clone();
    let rolls = hero.try_act(Action::RollSpellDamage { spell: entry("spell:fire-bolt"), class: None }, &[7]).unwrap();
    assert_eq!(
        Vec::from_iter(rolls.iter().map(|it| (it.purpose, it.total))),
        [(RollPurpose::Harm(Some(DamageType::Fire)), 7)]
    );
    assert_eq!(hero.stored, before);
}

#[test]
fn a_damage_roll_reports_its_types_and_the_save_against_it() {
    // The sword deals 1d8 + 3, plus 2 for Dueling, and 1d6 of cold damage.
    let mut hero = fighter().with_equipped(&["frost-brand"]);
    let attack = AttackId::Weapon(hero.item_id("frost-brand"));
    let roll = hero.try_act(roll_action(Test::Damage { attack, critical: false }), &[4, 6]).unwrap().remove(0);
    assert_eq!(roll.damage_by_type(), [(DamageType::Slashing, 9), (DamageType::Cold, 6)]);

    // The DC is 8 + 2 for proficiency + 3 for INT 16.
    let mut hero = new_hero("human", "wizard", [10, 10, 10, 15, 10, 10]);
    hero.act(Action::Scribe { spell: entry("spell:burning-hands") });
    let cast = cast_action("burning-hands", Payment::Slot(Slot::Level(1)));
    let roll = hero.with_prepared("wizard", &["burning-hands"]).try_act(cast, &[1, 2, 3]).unwrap().remove(0);
    assert_eq!(roll.consequence, Some(Consequence::Save { ability: Ability::Dex, dc: 13, half: true }));
}

#[test]
fn every_vampire_bite_reports_its_necrotic_damage_separately() {
    let vampires: Vec<_> = PACK.entries().filter(|it| it.id.starts_with("vampire")).collect();
    let bites =
        vampires.iter().filter_map(|it| Some((it, it.creature()?.abilities.iter().position(|it| it.id == "bite")?)));
    let mut count = 0;
    for (vampire, at) in bites {
        let (mut hero, id) = (fighter(), CompanionId(Uuid::nil()));
        hero.act(Action::AddCompanion { id, creature: vampire.reference(), bond: CompanionBond::Pet });
        let does = Box::new(Action::UseAbility { at: at as u8, edge: None });
        let rolls = apply(&PACK, &hero.stored, &Action::Companion { id, does }, &mut |sides| sides / 6).unwrap().rolls;
        // A vampire spawn deals 1d6 + 3 and 2d6, and a full vampire deals 1d6 + 4 and 3d6.
        let (piercing, necrotic) = if vampire.id == "vampire-spawn" { (4, 2) } else { (5, 3) };
        assert_eq!(rolls[1].damage_by_type(), [(DamageType::Piercing, piercing), (DamageType::Necrotic, necrotic)]);
        count += 1;
    }
    assert!(count >= 2);
}
