//! Dice as people type them.

use taverna_api::{DiceFault, Error, action::Action};

use crate::table::fighter;

fn typed(expression: &str) -> Action {
    Action::RollDice { expression: expression.into() }
}

#[test]
fn reads_what_people_type() {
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
        assert_eq!(fighter().totals(typed(expression), faces), [*total], "{expression}");
    }
}

#[test]
fn says_why_it_refuses() {
    let long = "1+".repeat(100) + "1";
    let refusals = [
        (" ", DiceFault::Empty),
        ("1001d6", DiceFault::TooManyDice),
        ("600d6+600d6", DiceFault::TooManyDice),
        ("99999999999999999999d6", DiceFault::TooManyDice),
        ("d1001", DiceFault::TooManySides),
        ("d6+99999999999", DiceFault::NumberTooLarge),
        ("2d6kh3", DiceFault::KeepsTooMany),
        (&long, DiceFault::TooLong),
    ];
    let unreadable = ["d", "0d6", "d0", "2d6+", "2d6 3", "fireball", "2d6*2", "1,5", "adv", "2d6 adv"];
    for (expression, why) in refusals.into_iter().chain(unreadable.map(|it| (it, DiceFault::Unreadable))) {
        assert_eq!(fighter().play(typed(expression), &[]), Err(Error::BadDice { why }), "{expression}");
    }
}
