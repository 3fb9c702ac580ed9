//! Tests the changes and the warnings that a preview lists.

use taverna_api::{
    preview::{Change, Measure, MeasureValue, Preview, Trend, Warning},
    sheet::Problem,
};
use taverna_content::{
    stats::{Place, Skill},
    units::Weight,
};
use taverna_rules::preview;

use crate::test_hero::{PACK, TestHero, damage_action, fighter};

fn preview_move(hero: &TestHero, item: &str, to: Place) -> Preview {
    preview(&PACK, &hero.stored, &hero.move_action(item, to)).unwrap()
}

fn change(measure: Measure, before: MeasureValue, after: MeasureValue, trend: Trend) -> Change {
    Change { of: measure, before: Some(before), after: Some(after), trend }
}

#[test]
fn a_shield_raises_ac_and_nothing_else() {
    let hero = fighter().with_equipped(&["chain-mail", "longsword"]).with_packed(&["shield"]);
    let changes = vec![change(Measure::ArmorClass, MeasureValue::Number(16), MeasureValue::Number(18), Trend::Gain)];
    assert_eq!(preview_move(&hero, "shield", Place::Equipped), Preview { changes, ..Preview::default() });

    let lighter =
        change(Measure::Load, MeasureValue::Weight(Weight(64_000)), MeasureValue::Weight(Weight(58_000)), Trend::Even);
    assert_eq!(preview_move(&hero, "shield", Place::Chest).changes, [lighter]);
    assert_eq!(preview_move(&hero, "shield", Place::Backpack), Preview::default());
}

#[test]
fn a_second_weapon_shows_the_loss_of_dueling() {
    let changes =
        preview_move(&fighter().with_equipped(&["longsword"]).with_packed(&["dagger"]), "dagger", Place::Equipped)
            .changes;
    let formula = |text: &str| Some(MeasureValue::Formula(text.into()));
    let damage = changes.into_iter().filter(|it| matches!(it.of, Measure::Damage(_)));
    assert_eq!(
        damage.map(|it| (it.before, it.after, it.trend)).collect::<Vec<_>>(),
        [(formula("1d8+5"), formula("1d8+3"), Trend::Loss), (None, formula("1d4+3"), Trend::Gain)]
    );
}

#[test]
fn a_preview_warns_of_the_drawbacks_of_equipping_an_item() {
    let hero = fighter().with_equipped(&["greatsword", "leather-armor"]).with_packed(&["shield", "chain-mail"]);
    let shield = preview_move(&hero, "shield", Place::Equipped).warnings;
    assert!(matches!(shield[..], [Warning::Problem(Problem::NeedsTwoHands { .. })]), "{shield:?}");
    let mail = preview_move(&hero, "chain-mail", Place::Equipped).warnings;
    assert!(matches!(mail[..], [Warning::Replaces(_), Warning::Disadvantage(Skill::Stealth)]), "{mail:?}");
}

#[test]
fn dice_show_as_a_range() {
    let mut hero = fighter();
    hero.try_act(damage_action(9, None), &[]).unwrap();
    // The hit points become 3 + 1d10 + 1, up to the maximum of 12.
    let healed = change(Measure::HitPoints, MeasureValue::Number(3), MeasureValue::Between(5, 12), Trend::Gain);
    assert_eq!(preview(&PACK, &hero.stored, &hero.use_action("second-wind")).unwrap().changes[0], healed);
}
