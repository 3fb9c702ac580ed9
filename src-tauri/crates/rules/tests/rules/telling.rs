//! A preview, a roll and a step each say all that happens.

use taverna_api::{
    action::{Action, Payment, Slot, Test, Usage},
    content::{Bond, Pick},
    history::{Amount, Label},
    ids::CompanionId,
    preview::{Measure, Reading},
    roll::{Consequence, Purpose},
    sheet::{AttackId, Life},
    stats::{Ability, DamageType},
    units::{Coin, Coins},
};
use taverna_rules::{apply, preview};
use uuid::Uuid;

use crate::table::{PACK, Seat, blow, casting, entry, fighter, hero, rolling};

fn first_change(seat: &Seat, action: &Action) -> (Measure, Option<Reading>, Option<Reading>) {
    let change = preview(&PACK, &seat.hero, action).unwrap().changes.remove(0);
    (change.of, change.before, change.after)
}

fn fallen() -> Seat {
    let mut seat = fighter();
    seat.act(blow(12, None));
    seat
}

#[test]
fn a_hit_at_0_hit_points_previews_its_failures() {
    for (critical, failures) in [(false, 1), (true, 2)] {
        let hit = Action::Damage { amount: 3, kind: None, critical, magical: false };
        let told = (Measure::DeathSaveFailures, Some(Reading::Number(0)), Some(Reading::Number(failures)));
        assert_eq!(first_change(&fallen(), &hit), told);
    }
}

#[test]
fn in_a_form_the_preview_leads_with_the_forms_hit_points() {
    let mut seat = hero("human", "druid", [8, 11, 13, 11, 15, 9]).levels("druid", 1);
    let wolf = Usage { creature: Some(entry("creature:wolf")), on_self: Some(true), ..Usage::default() };
    seat.act(seat.using_with("wild-shape-cr-1-4-or-below-no-flying-or-swim-speed", wolf));
    let of = Measure::HitPointsOf(PACK.get(&entry("creature:wolf")).unwrap().name.clone());
    for (amount, left) in [(5, 6), (15, 0)] {
        let told = (of.clone(), Some(Reading::Number(11)), Some(Reading::Number(left)));
        assert_eq!(first_change(&seat, &blow(amount, None)), told);
    }
}

#[test]
fn a_death_save_tells_where_it_leaves_the_hero() {
    let dying = |successes, failures| Life::Dying { successes, failures };
    for (faces, passed, life) in [
        (&[10][..], true, dying(1, 0)),
        (&[9], false, dying(0, 1)),
        (&[20], true, Life::Up),
        (&[10, 11, 12], true, Life::Stable),
        (&[1, 9], false, Life::Dead),
    ] {
        let mut seat = fallen();
        let rolls: Vec<_> =
            faces.iter().flat_map(|face| seat.play(rolling(Test::DeathSave), &[*face]).unwrap()).collect();
        assert_eq!(rolls.last().unwrap().consequence, Some(Consequence::DeathSave { passed, life }), "{faces:?}");
    }
}

#[test]
fn experience_and_coins_are_told_with_their_amounts() {
    let coins = Coins::only(Coin::Sp, 12);
    for (action, amount) in
        [(Action::GainXp { amount: 250 }, Amount::Experience(250)), (Action::GainCoins { coins }, Amount::Coins(coins))]
    {
        let label = apply(&PACK, &fighter().hero, &action, &mut |_| 1).unwrap().label;
        assert!(matches!(&label, Some(Label::Did { amounts, .. }) if *amounts == [amount]), "{label:?}");
    }
}

#[test]
fn a_cantrips_damage_is_rolled_without_casting_it() {
    let mut seat = hero("human", "wizard", [10; 6]);
    seat.hero.granted.push(Pick::Entry(entry("spell:fire-bolt")));
    seat.act(Action::NewTurn);
    let before = seat.hero.clone();
    let rolls = seat.play(Action::RollSpellDamage { spell: entry("spell:fire-bolt"), class: None }, &[7]).unwrap();
    assert_eq!(
        Vec::from_iter(rolls.iter().map(|it| (it.purpose, it.total))),
        [(Purpose::Harm(Some(DamageType::Fire)), 7)]
    );
    assert_eq!(seat.hero, before);
}

#[test]
fn damage_tells_its_types_and_the_save_against_it() {
    // 1d8 + 3 + 2 for Dueling, and 1d6 of cold.
    let mut seat = fighter().equipped(&["frost-brand"]);
    let attack = AttackId::Weapon(seat.item("frost-brand"));
    let roll = seat.play(rolling(Test::Damage { attack, critical: false }), &[4, 6]).unwrap().remove(0);
    assert_eq!(roll.damage_by_type(), [(DamageType::Slashing, 9), (DamageType::Cold, 6)]);

    // 8 + 2 + 3 for INT 16.
    let mut seat = hero("human", "wizard", [10, 10, 10, 15, 10, 10]);
    seat.act(Action::Scribe { spell: entry("spell:burning-hands") });
    let cast = casting("burning-hands", Payment::Slot(Slot::Level(1)));
    let roll = seat.prepares("wizard", &["burning-hands"]).play(cast, &[1, 2, 3]).unwrap().remove(0);
    assert_eq!(roll.consequence, Some(Consequence::Save { ability: Ability::Dex, dc: 13, half: true }));
}

#[test]
fn every_vampires_bite_parts_its_necrotic_damage() {
    let vampires: Vec<_> = PACK.entries().filter(|it| it.id.starts_with("vampire")).collect();
    let bites =
        vampires.iter().filter_map(|it| Some((it, it.creature()?.abilities.iter().position(|it| it.id == "bite")?)));
    let mut count = 0;
    for (vampire, at) in bites {
        let (mut seat, id) = (fighter(), CompanionId(Uuid::nil()));
        seat.act(Action::AddCompanion { id, creature: vampire.reference(), bond: Bond::Pet });
        let does = Box::new(Action::UseAbility { at: at as u8, edge: None });
        let rolls = apply(&PACK, &seat.hero, &Action::Companion { id, does }, &mut |sides| sides / 6).unwrap().rolls;
        // 1d6 + 3 and 2d6 for a spawn, and 1d6 + 4 and 3d6 for its master.
        let (piercing, necrotic) = if vampire.id == "vampire-spawn" { (4, 2) } else { (5, 3) };
        assert_eq!(rolls[1].damage_by_type(), [(DamageType::Piercing, piercing), (DamageType::Necrotic, necrotic)]);
        count += 1;
    }
    assert!(count >= 2);
}
