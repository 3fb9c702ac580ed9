//! Tests dice notation as people type it.

use taverna_api::{DiceError, Error, action::Action};

use crate::test_hero::fighter;

fn roll_dice_action(expression: &str) -> Action {
    Action::RollDice { expression: expression.into() }
}

#[test]
fn common_dice_notations_are_accepted() {
    let rolls: &[(&str, &[u16], i32)] = &[
        ("d20", &[12], 12),
        (" 2D6 + 3 ", &[2, 5], 10),
        ("1d20+-5", &[12], 7),
        ("1d20 − 5", &[12], 7),
        ("1d20--5", &[12], 17),
        ("1d6-6", &[2], -4),
        ("-1d4 + 2 d 8", &[3, 1, 8], 6),
        ("d%", &[73], 73),
        ("4d6kh3", &[1, 6, 3, 3], 12),
        ("4d6dl1", &[1, 6, 3, 3], 12),
        ("2d20kl+1", &[15, 4], 5),
        ("2d6r2", &[2, 1, 5], 6),
        ("2d6ro<3", &[2, 1, 5], 6),
        ("d20+5 com vantagem", &[4, 15], 20),
        ("d20 + 5 desvantagem", &[4, 15], 9),
        ("1d20dis", &[4, 15], 4),
        ("adv d20", &[4, 15], 15),
        ("7", &[], 7),
        ("1000d1000", &[1000; 1000], 1_000_000),
    ];
    for (expression, faces, total) in rolls {
        assert_eq!(fighter().roll_totals(roll_dice_action(expression), faces), [*total], "{expression}");
    }
}

#[test]
fn an_invalid_expression_is_refused_with_its_reason() {
    let long = "1+".repeat(100) + "1";
    let refusals = [
        (" ", DiceError::Empty),
        ("1001d6", DiceError::TooManyDice),
        ("600d6+600d6", DiceError::TooManyDice),
        ("99999999999999999999d6", DiceError::TooManyDice),
        ("d1001", DiceError::TooManySides),
        ("d6+99999999999", DiceError::NumberTooLarge),
        ("2d6kh3", DiceError::KeepsTooMany),
        (&long, DiceError::TooLong),
    ];
    let unreadable = ["d", "0d6", "d0", "2d6+", "2d6 3", "fireball", "2d6*2", "1,5", "adv", "2d6 adv"];
    for (expression, error) in refusals.into_iter().chain(unreadable.map(|it| (it, DiceError::Unreadable))) {
        assert_eq!(
            fighter().try_act(roll_dice_action(expression), &[]),
            Err(Error::BadDice { why: error }),
            "{expression}"
        );
    }
}
