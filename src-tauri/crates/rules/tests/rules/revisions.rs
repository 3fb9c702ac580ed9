//! A draft keeps what was typed or rolled, and changes only what was touched.

use taverna_api::{
    action::{Action, Gain},
    creator::{Chapter, DraftOf, Edit, Method, Waste},
    preview::{Measure, Reading},
    sheet::{Life, Problem},
    stats::Ability,
};
use taverna_rules::{Hero, creator::Workshop};

use crate::{
    bench::{Bench, ID, blank, draft, next_level, revision},
    table::{PACK, Seat, blow, entry, hero},
};

const SPELLS: &str = "feature:spellcasting-sorcerer/spells";

fn faces(bench: &Bench) -> Vec<Option<u16>> {
    bench.0.view().levels.iter().map(|level| level.face).collect()
}

fn classes(bench: &Bench) -> Vec<String> {
    bench.0.view().sheet.identity.classes.iter().map(|it| format!("{} {}", it.class.id.id, it.levels)).collect()
}

#[test]
fn another_class_and_back_keeps_the_hit_points_and_the_gold_that_were_rolled() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::AddLevels { by: 2 });
    bench.try_edit(Edit::HitPoints { level: 2, gain: Gain::Rolled }, &[9]).unwrap();
    bench.edit(Edit::HitPoints { level: 3, gain: Gain::Typed(10) });
    bench.edit(Edit::Shop { on: true });
    bench.try_edit(Edit::Wealth { gain: Gain::Rolled }, &[4; 5]).unwrap();
    let mut revised = revision(&bench.forged());
    for bench in [&mut bench, &mut revised] {
        bench.take("class:wizard");
        assert_eq!(faces(bench), [None; 3]);
        bench.take("class:fighter");
        assert_eq!(faces(bench), [None, Some(9), Some(10)]);
    }
    assert_eq!(bench.view_of(Chapter::Gear).outfit.unwrap().shop.unwrap().gold.0, 20_000);
}

#[test]
fn a_level_that_is_taken_again_has_its_die_and_its_swap() {
    let before = draft("human", "sorcerer").forged();
    let (mut bench, given_up) = (next_level(&before, "sorcerer"), revision(&before).picked(SPELLS).remove(0));
    bench.edit(Edit::HitPoints { level: 2, gain: Gain::Typed(6) });
    bench.unpick(SPELLS, &given_up);
    bench.pick(SPELLS, "fog-cloud");
    let mut seat = bench.forged();
    let risen = seat.sheet();
    seat.act(Action::LevelDown);
    assert!(revision(&seat).picked(SPELLS).contains(&given_up));
    let stored: Hero = serde_json::from_value(serde_json::to_value(&seat.hero).unwrap()).unwrap();
    let again = next_level(&Seat { hero: stored }, "sorcerer").forged().sheet();
    assert_eq!((again.hit_points.max, again.magic.spells), (risen.hit_points.max, risen.magic.spells));
}

#[test]
fn a_class_that_was_given_up_does_not_come_back_with_a_level() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::AddLevels { by: 2 });
    bench.edit(Edit::HitPoints { level: 3, gain: Gain::Typed(10) });
    bench.edit(Edit::AddLevels { by: -1 });
    bench.take("class:wizard");
    bench.edit(Edit::AddLevels { by: 1 });
    assert_eq!(classes(&bench), ["wizard 3"]);
}

#[test]
fn a_multiclass_and_a_next_levels_picks_outlast_another_class_and_back() {
    let mut bench = draft("human", "paladin");
    bench.edit(Edit::AddLevels { by: 2 });
    bench.edit(Edit::LevelClass { level: 3, class: entry("class:warlock") });
    bench.take("class:warlock");
    assert_eq!(classes(&bench), ["warlock 3"]);
    bench.take("class:paladin");
    assert_eq!(classes(&bench), ["paladin 2", "warlock 1"]);

    let mut bench = next_level(&draft("human", "sorcerer").forged(), "sorcerer");
    bench.pick(SPELLS, "fog-cloud");
    for class in ["class:fighter", "class:sorcerer"] {
        bench.edit(Edit::LevelClass { level: 2, class: entry(class) });
    }
    assert!(bench.picked(SPELLS).contains(&"fog-cloud".into()));
}

#[test]
fn preparing_a_spell_keeps_a_level_up_in_progress() {
    let mut seat = draft("human", "cleric").forged();
    let mut bench = next_level(&seat, "cleric");
    bench.edit(Edit::HitPoints { level: 2, gain: Gain::Typed(8) });
    let class = entry("class:cleric");
    let old = seat.hero.prepared[&class].first().unwrap().clone();
    seat.act(Action::Prepare { class: class.clone(), spell: old, prepared: false });
    let seat = seat.prepares("cleric", &["purify-food-and-drink"]);

    let kept = Some(bench.0.draft().clone());
    let bench = Bench(Workshop::open(&PACK, DraftOf::NextLevel(ID), Some(seat.hero), kept, 0).unwrap());
    assert_eq!(faces(&bench), [None, Some(8)]);
    assert!(bench.forged().hero.prepared[&class].contains(&entry("spell:purify-food-and-drink")));
}

#[test]
fn renaming_a_hero_leaves_its_waiting_choices_waiting() {
    let mut seat = hero("half-elf", "warlock", [10; 6]).levels("warlock", 2).levels("cleric", 1);
    seat.hero.background = Some(entry("background:acolyte"));
    seat.hero.name = "Ana".into();
    let mut bench = revision(&seat);
    assert!(!bench.0.view().is_touched);
    bench.edit(Edit::Rename { name: "Bia".into() });
    assert!(bench.0.view().is_touched);
    assert_eq!(bench.forged().hero, Hero { name: "Bia".into(), ..seat.hero.clone() });

    let is_of_spells =
        |it: &Problem| matches!(it, Problem::OpenChoice { choice, .. } if choice.0 == "feature:pact-magic/spells");
    let Some(Problem::OpenChoice { choice, .. }) = seat.sheet().problems.into_iter().find(is_of_spells) else {
        panic!()
    };
    bench.edit(Edit::OpenChoice { choice });
    assert_eq!(bench.0.view().chapter, Chapter::Gear);
}

#[test]
fn a_quick_sheet_begins_a_draft_afresh_and_its_level_waits_for_a_class() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::AddLevels { by: 4 });
    (3..=5).for_each(|level| drop(bench.edit(Edit::LevelClass { level, class: entry("class:warlock") })));
    bench.edit(Edit::CarryIn { name: "Iara".into(), class: Some(entry("class:barbarian")), level: 5 });
    assert_eq!(classes(&bench), ["barbarian 5"]);

    let mut bench = blank(0);
    bench.edit(Edit::CarryIn { name: "Iara".into(), class: None, level: 7 });
    bench.take("class:druid");
    assert_eq!(classes(&bench), ["druid 7"]);
}

#[test]
fn a_rebuild_never_drops_a_standing_hero_below_1() {
    let mut bench = draft("hill-dwarf", "fighter");
    bench.edit(Edit::AddLevels { by: 3 });
    let mut seat = bench.forged();
    seat.act(blow(seat.sheet().hit_points.max.total - 4, None));
    // Without the dwarf's toughness and Constitution, the maximum falls by at least 4.
    let mut bench = revision(&seat);
    bench.take("race:tiefling");
    let told = bench.0.view().difference.unwrap().changes.remove(0);
    assert_eq!(
        (told.of, told.before, told.after),
        (Measure::HitPoints, Some(Reading::Number(4)), Some(Reading::Number(1)))
    );
    let revised = bench.forged();
    seat.act(Action::LevelDown);
    for points in [revised, seat].map(|it| it.sheet().hit_points) {
        assert_eq!((points.current, points.life), (1, Life::Up));
    }
}

#[test]
fn unspent_points_and_an_increase_past_20_are_told() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Method { method: Method::PointBuy });
    bench.edit(Edit::SuggestScores);
    assert_eq!(bench.0.view().wastes, []);
    // A 15 costs 9 points.
    bench.edit(Edit::Score { ability: Ability::Str, value: 8 });
    assert_eq!(bench.0.view().wastes, [Waste::Points(9)]);

    // 18, 1 for a human, and 2 more.
    bench.edit(Edit::Method { method: Method::Typed });
    bench.edit(Edit::Score { ability: Ability::Str, value: 18 });
    bench.edit(Edit::AddLevels { by: 2 });
    let mut bench = next_level(&bench.forged(), "fighter");
    assert_eq!(bench.0.view().wastes, []);
    (0..2).for_each(|_| bench.pick("class:fighter/improvement-4", "str"));
    assert_eq!(bench.0.view().wastes, [Waste::Increase(Ability::Str)]);
}

#[test]
fn a_copied_spell_can_be_taken_out_and_is_then_not_prepared() {
    let (mut seat, spell) = (hero("human", "wizard", [10, 10, 10, 15, 10, 10]), entry("spell:grease"));
    let before = seat.sheet();
    seat.act(Action::Scribe { spell: spell.clone() });
    let mut seat = seat.prepares("wizard", &["grease"]);
    seat.act(Action::Unscribe { spell: spell.clone() });
    assert!(seat.sheet() == before);
    assert_eq!(seat.play(Action::Unscribe { spell }, &[]), Err(taverna_api::Error::NotOnSheet));
}
