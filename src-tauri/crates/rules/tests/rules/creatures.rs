//! Forms and companions. A wolf has AC 13, 11 hit points, STR 12, DEX 15, CON 12, WIS 12, Perception +3, Stealth +4,
//! and bites at +4 for 2d4+2.

use taverna_api::{
    Error, Refusal,
    action::{Action, Payment, Slot, Test, Usage},
    content::{Bond, EntryKind, Target},
    figure::FigureId,
    ids::CompanionId,
    preview::{Measure, Reading, Warning},
    sheet::{AttackId, Life},
    stats::{DamageType, Skill},
};
use taverna_rules::{
    Pack, bestiary,
    pack::{BUILT_IN, Fault, PackError},
    preview,
};
use uuid::Uuid;

use crate::table::{PACK, Seat, blow, casting, casting_with, entry, hero, rolling, switching_on};

const WILD_SHAPE: &str = "wild-shape-cr-1-4-or-below-no-flying-or-swim-speed";

/// A human: STR 9, DEX 12, CON 14, INT 12, WIS 16, CHA 10, with 10 hit points and 7 more a level.
fn druid(level: usize) -> Seat {
    hero("human", "druid", [8, 11, 13, 11, 15, 9]).levels("druid", level - 1)
}

fn creature(id: &str) -> Usage {
    Usage { creature: Some(entry(&format!("creature:{id}"))), on_self: Some(true), ..Usage::default() }
}

fn shaped(mut seat: Seat, id: &str) -> Seat {
    seat.act(seat.using_with(WILD_SHAPE, creature(id)));
    seat
}

fn ids(count: u128) -> Vec<CompanionId> {
    (1..=count).map(|it| CompanionId(Uuid::from_u128(it))).collect()
}

fn cast(spell: &str, level: u8, with: Usage) -> Action {
    casting_with(spell, Payment::Slot(Slot::Level(level)), with)
}

fn summoning(spell: &str, level: u8, id: &str, count: u128) -> Action {
    cast(spell, level, Usage { summoned: ids(count), ..creature(id) })
}

fn first_does(action: Action) -> Action {
    Action::Companion { id: ids(1)[0], does: Box::new(action) }
}

fn offered(seat: &Seat, action: &Action, id: &str) -> Option<u8> {
    let offer = preview(&PACK, &seat.hero, action).unwrap().offer.unwrap();
    offer.options.iter().find(|(card, _)| card.entry.id.id == id).map(|(_, most)| *most)
}

fn points(seat: &Seat) -> (i32, Option<i32>) {
    let sheet = seat.sheet();
    (sheet.hit_points.current, sheet.form.map(|form| form.own_hit_points))
}

fn position(creature: &str, ability: &str) -> u8 {
    let facts = PACK.get(&entry(&format!("creature:{creature}"))).unwrap().creature().unwrap();
    facts.abilities.iter().position(|it| it.id == ability).unwrap() as u8
}

#[test]
fn a_cult_fanatic_has_the_hit_points_of_its_dice() {
    // 6d8 + 6.
    assert_eq!(PACK.get(&entry("creature:cult-fanatic")).unwrap().creature().unwrap().hit_points, 33);
    let files = BUILT_IN
        .iter()
        .map(|(name, json)| (*name, json.replace(r#"33, "hit_dice": "6d8""#, r#"22, "hit_dice": "6d8""#)));
    let files: Vec<_> = files.collect();
    let fault = Pack::load(files.iter().map(|(name, json)| (*name, json.as_str()))).err();
    assert!(matches!(fault, Some(PackError::Invalid { fault: Fault::OutOfRange(_), .. })), "{fault:?}");
}

#[test]
fn wild_shape_offers_the_beasts_of_the_druids_own_level() {
    let beasts =
        ["wolf", "black-bear", "reef-shark", "brown-bear", "giant-eagle", "polar-bear", "swarm-of-rats", "goblin"];
    let forms = |seat: Seat| beasts.map(|id| offered(&seat, &seat.using(WILD_SHAPE), id).is_some());
    assert_eq!(forms(druid(2).levels("fighter", 10)), [true, false, false, false, false, false, false, false]);
    assert_eq!(forms(druid(4)), [true, true, true, false, false, false, false, false]);
    assert_eq!(forms(druid(8)), [true, true, true, true, true, false, false, false]);
    let mut seat = druid(2);
    assert_eq!(seat.play(seat.using_with(WILD_SHAPE, creature("brown-bear")), &[]), Err(Error::NotOffered));
}

#[test]
fn a_druid_takes_the_body_and_keeps_the_mind_and_the_training() {
    let seat = shaped(druid(5).equipped(&["leather-armor", "shield", "scimitar"]), "wolf");
    seat.check("ac 13, hp.max 11, speed 40, score.str 12, score.dex 15, score.con 12, score.int 12, score.wis 16");
    // Its own saves, and the wolf's skills with its own proficiency of +3.
    seat.check("save.wis 6, save.int 4, save.con 1, skill.perception 6, skill.stealth 5, initiative 2");
    let attacks = seat.sheet().attacks;
    let damage = attacks[0].damage.as_ref().unwrap();
    assert_eq!((attacks.len(), attacks[0].hit.total, damage.amount.formula()), (1, 4, "2d4+2".into()));
    assert_eq!(attacks[0].more.as_ref().unwrap().save.as_ref().unwrap().dc, 11);
    // A panther's Stealth of +6 beats DEX 15 with a proficiency of +2.
    shaped(druid(2), "panther").check("skill.stealth 6");
}

#[test]
fn a_form_has_neither_the_races_senses_nor_its_speed_nor_the_gears_effects() {
    let mut seat = hero("hill-dwarf", "druid", [10; 6]).levels("druid", 1).equipped(&["cloak-of-protection"]);
    seat.act(Action::Attune { item: seat.item("cloak-of-protection"), attuned: true });
    let seat = shaped(seat, "wolf");
    seat.check("ac 13, hp.max 11, speed 40");
    assert_eq!(seat.sheet().senses, []);
}

#[test]
fn damage_past_the_last_hit_point_carries_over_and_healing_goes_to_the_form() {
    let mut seat = druid(5);
    seat.act(blow(3, None));
    let mut seat = shaped(seat, "wolf");
    seat.act(blow(8, None));
    assert_eq!(points(&seat), (3, Some(35)));
    seat.act(Action::Heal { amount: 2 });
    assert_eq!(points(&seat), (5, Some(35)));
    let told = preview(&PACK, &seat.hero, &blow(9, None)).unwrap();
    let own = told.changes.iter().find(|it| it.of == Measure::HitPoints).unwrap();
    assert_eq!(own.after, Some(Reading::Number(31)));
    assert!(matches!(told.warnings[..], [Warning::Ends(_)]));
    seat.act(blow(9, None));
    assert_eq!(points(&seat), (31, None));
}

#[test]
fn what_carries_over_can_drop_the_druid_and_an_exact_blow_only_ends_the_form() {
    let mut exact = shaped(druid(2), "wolf");
    exact.act(blow(11, None));
    assert_eq!((points(&exact), exact.hero.life), ((17, None), Life::Up));
    let mut dropped = shaped(druid(2), "wolf");
    dropped.act(blow(11 + 17 + 16, None));
    assert_eq!(dropped.hero.life, Life::Dying { successes: 0, failures: 0 });
    let mut killed = shaped(druid(2), "wolf");
    killed.act(blow(11 + 17 + 17, None));
    assert_eq!(killed.hero.life, Life::Dead);
}

#[test]
fn changing_back_or_falling_unconscious_or_time_ends_it_with_no_wound_kept() {
    let wounded = || {
        let mut seat = shaped(druid(2), "wolf");
        seat.act(blow(5, None));
        seat
    };
    let back = wounded().sheet().form.unwrap().change_back;
    for action in [back, switching_on("condition:unconscious"), Action::ShortRest] {
        let mut seat = wounded();
        seat.act(action);
        assert_eq!(points(&seat), (17, None));
    }
}

#[test]
fn a_beast_cannot_cast_until_level_18_but_goes_on_concentrating() {
    let mut seat = druid(3).prepares("druid", &["barkskin"]);
    seat.act(cast("barkskin", 2, Usage::default()));
    let mut seat = shaped(seat, "wolf");
    seat.check("ac 16");
    assert_eq!(seat.play(cast("barkskin", 2, Usage::default()), &[]), Err(Refusal::CannotCastInForm.into()));
    seat.act(blow(4, None));
    let focus = seat.sheet().magic.concentration.unwrap();
    assert_eq!((focus.save.total, focus.saves_due), (1, vec![10]));
    shaped(druid(18).prepares("druid", &["barkskin"]), "wolf").act(cast("barkskin", 2, Usage::default()));
}

#[test]
fn a_rage_adds_to_a_bears_claws_and_martial_arts_does_not() {
    let mut seat = druid(8).levels("barbarian", 1).levels("monk", 1);
    seat.act(seat.using("rage"));
    let seat = shaped(seat, "brown-bear");
    let claws = AttackId::Natural(position("brown-bear", "claws"));
    let attack = seat.sheet().attacks.into_iter().find(|it| it.id == claws).unwrap();
    assert_eq!(attack.damage.unwrap().amount.formula(), "2d6+6");
}

#[test]
fn an_override_belongs_to_the_body_that_it_was_set_on() {
    let fixing = |value| Action::Override { figure: FigureId { target: Target::Ac, of: None }, value: Some(value) };
    let mut seat = druid(2);
    seat.act(fixing(20));
    let mut seat = shaped(seat, "wolf");
    seat.check("ac 13");
    seat.act(fixing(15));
    seat.check("ac 15");
    seat.act(blow(11, None));
    seat.check("ac 20");
}

#[test]
fn polymorph_keeps_nothing_and_ends_with_the_concentration() {
    let mut seat = druid(7).prepares("druid", &["polymorph"]);
    let plain = cast("polymorph", 4, Usage { on_self: Some(true), ..Usage::default() });
    assert_eq!(["giant-ape", "tyrannosaurus-rex"].map(|id| offered(&seat, &plain, id)), [Some(1), None]);
    seat.act(cast("polymorph", 4, creature("giant-ape")));
    seat.check("ac 12, hp.max 157, score.int 7, score.wis 12, save.wis 1, skill.athletics 9, skill.perception 4");
    assert!(seat.sheet().powers.is_empty());
    seat.act(blow(30, None));
    seat.totals(rolling(Test::Concentration), &[1]);
    assert_eq!(points(&seat), (52, None));
}

#[test]
fn someone_elses_polymorph_waits_for_its_form_and_lies_over_a_wild_shape() {
    let mut seat = shaped(druid(2), "wolf");
    seat.act(switching_on("spell:polymorph"));
    assert!(seat.sheet().states.iter().any(|it| it.awaits_form));
    seat.act(Action::TakeForm { state: entry("spell:polymorph"), creature: Some(entry("creature:frog")) });
    assert_eq!(points(&seat), (1, Some(17)));
    seat.act(blow(4, None));
    assert_eq!(points(&seat), (8, Some(17)));
}

#[test]
fn a_shapechange_gains_no_hit_points_and_has_no_legendary_actions() {
    let mut seat = druid(17).prepares("druid", &["shapechange"]);
    seat.act(cast("shapechange", 9, creature("wolf")));
    seat.act(Action::TakeForm {
        state: entry("spell:shapechange"),
        creature: Some(entry("creature:adult-red-dragon")),
    });
    assert_eq!(points(&seat).0, 11);
    let at = position("adult-red-dragon", "legendary-detect");
    assert_eq!(seat.play(Action::UseAbility { at, edge: None }, &[]), Err(Error::NotOnSheet));
}

#[test]
fn a_summons_grows_with_the_slot_and_ends_with_the_concentration() {
    let mut seat = druid(9).prepares("druid", &["conjure-animals", "barkskin"]);
    let most = |slot| {
        ["wolf", "brown-bear", "polar-bear", "elephant"]
            .map(|id| offered(&seat, &cast("conjure-animals", slot, Usage::default()), id))
    };
    assert_eq!([most(3), most(5)], [[Some(8), Some(2), Some(1), None], [Some(16), Some(4), Some(2), None]]);
    assert_eq!(seat.play(summoning("conjure-animals", 3, "wolf", 9), &[]), Err(Error::AmountOutOfRange { max: 8 }));
    seat.act(summoning("conjure-animals", 3, "wolf", 3));
    seat.act(first_does(blow(11, None)));
    let names: Vec<_> = seat.sheet().companions.into_iter().map(|it| it.name.pt).collect();
    assert_eq!(names, ["Lobo 2", "Lobo 3"]);
    for ending in [Action::EndConcentration, cast("barkskin", 2, Usage::default()), Action::ShortRest, blow(66, None)] {
        let mut seat = seat.clone();
        seat.act(ending);
        assert_eq!(seat.hero.companions, []);
    }
}

#[test]
fn a_new_familiar_replaces_the_last_and_keeps_its_name_and_only_the_chain_gives_an_imp() {
    let mut seat = hero("human", "wizard", [10; 6]).prepares("wizard", &["find-familiar"]);
    assert_eq!(offered(&seat, &casting("find-familiar", Payment::Slot(Slot::Level(1))), "imp"), None);
    seat.act(summoning("find-familiar", 1, "owl", 1));
    seat.act(Action::NameCompanion { id: ids(1)[0], name: "Pio".into(), bond: Bond::Familiar });
    seat.act(Action::LongRest);
    seat.act(summoning("find-familiar", 1, "cat", 1));
    let all = seat.sheet().companions;
    assert_eq!((all.len(), &*all[0].name.en, &*all[0].creature.id.id), (1, "Pio", "cat"));
    seat.act(Action::Grant { pick: taverna_api::content::Pick::Entry(entry("feature:pact-of-the-chain")) });
    assert_eq!(offered(&seat, &casting("find-familiar", Payment::Slot(Slot::Level(1))), "imp"), Some(1));
}

fn keeping(id: &str) -> Seat {
    let mut seat = druid(1);
    seat.act(Action::AddCompanion { id: ids(1)[0], creature: entry(&format!("creature:{id}")), bond: Bond::Hireling });
    seat
}

#[test]
fn a_companion_has_its_own_hit_points_defences_and_conditions() {
    // A skeleton has 13 hit points, and is vulnerable to bludgeoning and immune to poison.
    let mut seat = keeping("skeleton");
    seat.act(first_does(blow(4, Some(DamageType::Bludgeoning))));
    seat.act(first_does(blow(9, Some(DamageType::Poison))));
    assert_eq!((seat.sheet().companions[0].hit_points, points(&seat).0), (5, 10));
    assert_eq!(seat.play(first_does(switching_on("condition:poisoned")), &[]), Err(Refusal::Immune.into()));
    seat.act(first_does(blow(6, None)));
    assert_eq!(seat.sheet().companions[0].hit_points, 0);
    seat.act(first_does(Action::Heal { amount: 2 }));
    seat.act(Action::LongRest);
    assert_eq!(seat.sheet().companions[0].hit_points, 13);

    let mut seat = keeping("wolf");
    seat.act(first_does(switching_on("condition:poisoned")));
    assert_eq!(seat.totals(first_does(rolling(Test::Skill(Skill::Stealth))), &[15, 6]), [10]);
    let bite = first_does(Action::UseAbility { at: position("wolf", "bite"), edge: None });
    assert_eq!(seat.totals(bite, &[20, 20, 1, 2, 3, 4]), [24, 12]);
    assert_eq!(seat.play(first_does(first_does(Action::LongRest)), &[]), Err(Error::NotOffered));
}

#[test]
fn a_breath_is_spent_until_its_die_brings_it_back() {
    let (mut seat, at) = (keeping("hell-hound"), position("hell-hound", "fire-breath"));
    let (breath, recharge) =
        (first_does(Action::UseAbility { at, edge: None }), first_does(Action::RegainAbility { at }));
    assert_eq!(seat.totals(breath.clone(), &[1, 2, 3, 4, 5, 6]), [21]);
    seat.totals(recharge.clone(), &[4]);
    assert_eq!(seat.play(breath.clone(), &[]), Err(Error::NoUsesLeft));
    seat.totals(recharge, &[5]);
    assert_eq!(seat.totals(breath, &[1; 6]), [6]);
}

#[test]
fn every_creature_has_a_stat_block_whose_abilities_roll() {
    assert_eq!(PACK.of_kind(EntryKind::Creature).count(), 334);
    for creature in PACK.of_kind(EntryKind::Creature) {
        let id = creature.reference();
        for (at, ability) in (0..).zip(&creature.creature().unwrap().abilities).filter(|(_, it)| it.rolls()) {
            let rolls = bestiary::roll(&PACK, &id, &Action::UseAbility { at, edge: None }, &mut |_| 2).unwrap();
            let first = rolls.first().unwrap_or_else(|| panic!("{id} {} rolls nothing", ability.id));
            assert!(ability.attack.is_none_or(|it| first.total == 2 + it.bonus), "{id} {}", ability.id);
        }
    }
    let dragon = bestiary::of_entry(&PACK, &entry("creature:adult-red-dragon")).unwrap();
    assert_eq!((dragon.experience, dragon.passive_perception.total), (18_000, 23));
}
