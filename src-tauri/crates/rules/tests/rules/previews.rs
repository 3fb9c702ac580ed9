//! What a preview tells, and warns of.

use taverna_api::{
    preview::{Change, Measure, Preview, Reading, Trend, Warning},
    sheet::Problem,
    stats::{Place, Skill},
    units::Weight,
};
use taverna_rules::preview;

use crate::table::{PACK, Seat, blow, fighter};

fn of_move(seat: &Seat, item: &str, to: Place) -> Preview {
    preview(&PACK, &seat.hero, &seat.moving(item, to)).unwrap()
}

fn change(of: Measure, before: Reading, after: Reading, trend: Trend) -> Change {
    Change { of, before: Some(before), after: Some(after), trend }
}

#[test]
fn a_shield_raises_ac_and_nothing_else() {
    let seat = fighter().equipped(&["chain-mail", "longsword"]).packed(&["shield"]);
    let changes = vec![change(Measure::ArmorClass, Reading::Number(16), Reading::Number(18), Trend::Gain)];
    assert_eq!(of_move(&seat, "shield", Place::Equipped), Preview { changes, ..Preview::default() });

    let lighter = change(Measure::Load, Reading::Weight(Weight(64_000)), Reading::Weight(Weight(58_000)), Trend::Even);
    assert_eq!(of_move(&seat, "shield", Place::Chest).changes, [lighter]);
    assert_eq!(of_move(&seat, "shield", Place::Backpack), Preview::default());
}

#[test]
fn a_second_weapon_shows_the_loss_of_dueling() {
    let changes = of_move(&fighter().equipped(&["longsword"]).packed(&["dagger"]), "dagger", Place::Equipped).changes;
    let formula = |text: &str| Some(Reading::Formula(text.into()));
    let damage = changes.into_iter().filter(|it| matches!(it.of, Measure::Damage(_)));
    assert_eq!(
        damage.map(|it| (it.before, it.after, it.trend)).collect::<Vec<_>>(),
        [(formula("1d8+5"), formula("1d8+3"), Trend::Loss), (None, formula("1d4+3"), Trend::Gain)]
    );
}

#[test]
fn warns_of_what_the_rules_would_cost() {
    let seat = fighter().equipped(&["greatsword", "leather-armor"]).packed(&["shield", "chain-mail"]);
    let shield = of_move(&seat, "shield", Place::Equipped).warnings;
    assert!(matches!(shield[..], [Warning::Problem(Problem::NeedsTwoHands { .. })]), "{shield:?}");
    let mail = of_move(&seat, "chain-mail", Place::Equipped).warnings;
    assert!(matches!(mail[..], [Warning::Replaces(_), Warning::Disadvantage(Skill::Stealth)]), "{mail:?}");
}

#[test]
fn dice_show_as_a_range() {
    let mut seat = fighter();
    seat.play(blow(9, None), &[]).unwrap();
    // 3 + 1d10 + 1, up to the maximum of 12.
    let healed = change(Measure::HitPoints, Reading::Number(3), Reading::Between(5, 12), Trend::Gain);
    assert_eq!(preview(&PACK, &seat.hero, &seat.using("second-wind")).unwrap().changes[0], healed);
}
