//! A new hero.

use taverna_api::{
    Error, Refusal,
    action::Gain,
    content::ChoiceId,
    creator::{Chapter, Edit, Lack, Method, OptionFace},
    persona::{Facet, Gender},
    preview::{Measure, Reading},
    stats::{Ability, Place, Skill},
    text::Language,
    units::Coins,
};
use taverna_rules::creator::{ready_hero, ready_heroes};

use crate::{
    bench::{ID, blank, draft},
    table::{PACK, Seat, entry},
};

const SKILLS: &str = "class:fighter/skills";

fn score(ability: Ability, value: i32) -> Edit {
    Edit::Score { ability, value }
}

fn buy(item: &str, by: i16) -> Edit {
    Edit::Buy { item: entry(&format!("item:{item}")), by }
}

fn worn(seat: &Seat) -> Vec<&str> {
    let mut worn: Vec<_> =
        seat.hero.items.values().filter(|it| it.place == Place::Equipped).map(|it| &*it.entry.id).collect();
    worn.sort();
    worn
}

#[test]
fn every_race_class_and_background_wakes_without_a_problem() {
    let offer = blank(0);
    let (races, backgrounds) = (offer.view_of(Chapter::Origin).races, offer.view_of(Chapter::Identity).backgrounds);
    let mut classes = offer.view_of(Chapter::Path).classes;
    classes.retain(|card| card.entry.id.id != "wimp");
    assert_eq!((races.len(), classes.len(), backgrounds.len()), (9, 12, 11));
    for (r, race) in races.iter().enumerate() {
        for (c, class) in classes.iter().enumerate() {
            let mut bench = draft(&race.entry.id.id, &class.entry.id.id);
            bench.edit(Edit::Background { background: backgrounds[(r + c) % backgrounds.len()].entry.id.clone() });
            let seat = bench.forged();
            assert_eq!(seat.sheet().problems, [], "{} {}", race.entry.id, class.entry.id);
            assert!(seat.sheet().attacks.len() > 1, "{} has no weapon in hand", class.entry.id);
        }
    }
}

#[test]
fn every_class_can_start_at_level_20() {
    for class in blank(0).view_of(Chapter::Path).classes.iter().filter(|card| card.entry.id.id != "wimp") {
        let mut bench = draft("human", &class.entry.id.id);
        bench.edit(Edit::AddLevels { by: 19 });
        assert_eq!(bench.try_edit(Edit::AddLevels { by: 1 }, &[]), Err(Refusal::HighestLevel.into()));
        let seat = bench.forged();
        assert_eq!((seat.sheet().problems, seat.hero.xp), (vec![], 355_000), "{}", class.entry.id);
        // A primal champion's Strength goes 4 past the limit.
        let best = if class.entry.id.id == "barbarian" { 24 } else { 20 };
        seat.check(&format!("score.{} {best}, proficiency 6", class.key_abilities[0]));
    }
}

#[test]
fn the_suggested_fighter() {
    let seat = draft("human", "fighter").forged();
    seat.check("score.str 16, score.con 15, score.dex 14, ac 18, hp.max 12, passive.perception 13, skill.insight 3");
    seat.check("damage.longsword 1d8+5");
    assert_eq!(
        (worn(&seat), seat.hero.coins),
        (vec!["chain-mail", "longsword", "shield"], Coins { gp: 15, ..Coins::default() })
    );
}

#[test]
fn the_suggested_barbarian() {
    draft("hill-dwarf", "barbarian").forged().check("ac 14, hp.max 16, speed 25, damage.greataxe 1d12+2");
}

#[test]
fn a_caster_wakes_with_spells_prepared() {
    // WIS 16 prepares 4, besides the domain's two.
    let sheet = draft("hill-dwarf", "cleric").forged().sheet();
    let count = |level| sheet.magic.spells.iter().filter(|it| it.level == level).count();
    assert_eq!((count(0), count(1), sheet.magic.casters[0].prepared), (3, 6, 4));
}

#[test]
fn gear_picks_open_further_choices() {
    let mut bench = draft("human", "fighter");
    bench.pick("class:fighter/armor", "leather");
    bench.pick("class:fighter/weapons", "pair");
    bench.pick("class:fighter/weapons/pair-1", "scimitar");
    bench.pick("class:fighter/weapons/pair-2", "shortsword");
    bench.forged().check("ac 13, damage.scimitar 1d6+3, damage.off-hand 1d6, damage.longbow none");
}

#[test]
fn a_shield_stays_packed_beside_a_greatsword_or_when_told() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Wear { item: entry("item:shield"), worn: false });
    assert_eq!(worn(&bench.forged()), ["chain-mail", "longsword"]);
    let mut bench = draft("human", "fighter");
    bench.pick("class:fighter/weapons/shield-1", "greatsword");
    assert_eq!(worn(&bench.forged()), ["chain-mail", "greatsword"]);
}

#[test]
fn the_shop_takes_the_place_of_all_given_gear() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Shop { on: true });
    // 5d4 × 10 averages 125 gp. Mail is 75, the bow 25, and two bundles of arrows 2.
    for edit in [buy("chain-mail", 1), buy("shortbow", 1), buy("arrow", 3), buy("arrow", -1), buy("torch", 1)] {
        bench.edit(edit);
    }
    assert_eq!(bench.try_edit(buy("greatsword", 1), &[]), Err(Refusal::NotEnoughCoins.into()));
    assert_eq!(bench.try_edit(buy("ring-of-protection", 1), &[]), Err(Error::NotOffered));
    let seat = bench.forged();
    assert_eq!((seat.hero.items.len(), seat.hero.items[&seat.item("arrow")].quantity), (4, 40));
    assert_eq!(
        (worn(&seat), seat.hero.coins),
        (vec!["chain-mail", "shortbow"], Coins { gp: 22, sp: 9, cp: 9, ..Coins::default() })
    );

    bench.try_edit(Edit::Wealth { gain: Gain::Rolled }, &[1, 2, 1, 2, 1]).unwrap();
    assert_eq!(
        (bench.0.view().lacks, bench.0.forge(ID)),
        (vec![(Chapter::Gear, Lack::Gold)], Err(Error::DraftUnfinished))
    );
    bench.edit(buy("chain-mail", -1));
    assert_eq!(bench.forged().hero.coins.gp, 42);
}

#[test]
fn a_pick_takes_the_place_of_a_suggestion_and_then_of_the_oldest() {
    let mut bench = draft("human", "fighter");
    assert_eq!(bench.picked(SKILLS), ["athletics", "perception"]);
    for (key, picked) in [
        ("survival", ["athletics", "survival"]),
        ("history", ["history", "survival"]),
        ("acrobatics", ["acrobatics", "history"]),
    ] {
        bench.pick(SKILLS, key);
        assert_eq!(bench.picked(SKILLS), picked);
    }
    bench.unpick(SKILLS, "history");
    assert!(matches!(bench.0.view().lacks[..], [(Chapter::Skills, Lack::Choice { .. })]));
    assert_eq!(bench.0.forge(ID), Err(Error::DraftUnfinished));
}

#[test]
fn going_back_keeps_what_fits_and_says_what_does_not() {
    let mut bench = draft("human", "fighter");
    let style = "feature:fighter-fighting-style/style";
    for (choice, key) in [
        (style, "fighting-style-defense"),
        (SKILLS, "history"),
        (SKILLS, "intimidation"),
        ("race:human/language", "orc"),
    ] {
        bench.pick(choice, key);
    }
    let lost: Vec<_> = bench.take("class:barbarian").into_iter().flat_map(|it| it.picks).collect();
    let [OptionFace::Skill { skill, .. }, OptionFace::Card { name, .. }] = &lost[..] else { panic!("{lost:?}") };
    assert_eq!((*skill, &*name.en), (Skill::History, "Defense"));
    assert!(bench.picked("class:barbarian/skills").contains(&"intimidation".into()));
    assert!(!bench.forged().hero.choices.contains_key(&ChoiceId(style.into())));

    assert_eq!(bench.take("race:half-elf"), []);
    assert_eq!(bench.picked("race:half-elf/language"), ["orc"]);
    bench.take("class:fighter");
    assert_eq!(bench.picked(SKILLS), ["history", "intimidation"]);
    bench.forged().check("ac 19");
}

#[test]
fn a_suggestion_in_another_choice_gives_way() {
    let (mut bench, theirs) = (draft("human", "fighter"), "background:acolyte/languages");
    assert_eq!(bench.picked(theirs), ["abyssal", "celestial"]);
    bench.pick("race:human/language", "celestial");
    assert_eq!(bench.picked("race:human/language"), ["celestial"]);
    assert_eq!(bench.forged().sheet().languages.len(), 4);
}

#[test]
fn expertise_goes_with_its_skill() {
    let mut bench = draft("human", "rogue");
    bench.pick("class:rogue/skills", "athletics");
    bench.pick("feature:rogue-expertise-1/expertise", "athletics");
    assert_eq!(bench.try_tap("class:rogue/skills", "athletics", false).unwrap().len(), 1);
    assert!(!bench.picked("feature:rogue-expertise-1/expertise").contains(&"athletics".into()));
}

#[test]
fn a_proficiency_gained_twice_is_replaced() {
    let replacement = "feature:doubled-proficiency/skills";
    let mut bench = draft("human", "fighter");
    bench.pick(SKILLS, "intimidation");
    assert!(bench.0.view().choices.iter().all(|it| it.id.0 != replacement));
    // A half-orc is trained in Intimidation.
    bench.take("race:half-orc");
    bench.pick(replacement, "arcana");
    // INT 8 and CHA 10.
    bench.forged().check("skill.arcana 1, skill.intimidation 2");
    let doubled: Vec<_> = bench.0.view().trainings.into_iter().filter(|it| it.sources.len() > 1).collect();
    assert_eq!(
        doubled.iter().flat_map(|it| &it.sources).map(|it| &*it.en).collect::<Vec<_>>(),
        ["Half-Orc", "Fighter"]
    );
}

#[test]
fn cards_and_options_tell_what_they_would_change() {
    let bench = draft("human", "fighter");
    let told = |changes: &[taverna_api::preview::Change], of| {
        changes.iter().find(|it| it.of == of).map(|it| (it.before.clone(), it.after.clone()))
    };
    let from = |before, after| Some((Some(Reading::Number(before)), Some(Reading::Number(after))));
    let wizard = bench.view_of(Chapter::Path).classes.into_iter().find(|it| it.entry.id.id == "wizard").unwrap();
    assert_eq!(
        (told(&wizard.changes, Measure::MaxHitPoints), told(&wizard.changes, Measure::ArmorClass)),
        (from(12, 8), from(18, 12))
    );
    let dwarf = bench.view_of(Chapter::Origin).races.into_iter().find(|it| it.entry.id.id == "hill-dwarf").unwrap();
    assert_eq!(told(&dwarf.changes, Measure::MaxHitPoints), from(12, 14));
    let option = |choice, key| bench.choice(choice).options.into_iter().find(|it| it.key == key).unwrap().changes;
    assert_eq!(
        told(&option("feature:fighter-fighting-style/style", "fighting-style-defense"), Measure::ArmorClass),
        from(18, 19)
    );
    assert_eq!(told(&option("class:fighter/armor", "leather"), Measure::ArmorClass), from(18, 15));
}

#[test]
fn scores_swap_so_that_the_array_stays_whole() {
    let mut bench = draft("human", "fighter");
    bench.edit(score(Ability::Int, 15));
    bench.forged().check("score.int 16, score.str 9");
    assert_eq!(bench.try_edit(score(Ability::Int, 18), &[]), Err(Error::NotOffered));
    bench.edit(Edit::SuggestScores);
    bench.forged().check("score.int 9, score.str 16");
}

#[test]
fn twenty_seven_points_buy_scores_from_8_to_15() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Method { method: Method::PointBuy });
    assert_eq!(bench.try_edit(score(Ability::Int, 9), &[]), Err(Refusal::NoPoints.into()));
    for edit in [score(Ability::Wis, 8), score(Ability::Cha, 8), score(Ability::Dex, 15)] {
        bench.edit(edit);
    }
    // 9 + 9 + 7.
    assert_eq!(bench.0.view().scores.points, Some((2, 27)));
    assert_eq!(bench.0.view().scores.rows.iter().map(|it| it.range.1).collect::<Vec<_>>(), [15, 15, 15, 10, 10, 10]);
    for value in [7, 16] {
        assert_eq!(bench.try_edit(score(Ability::Int, value), &[]), Err(Error::NotOffered));
    }
    bench.edit(Edit::Method { method: Method::Array });
    bench.forged().check("score.dex 14");
    bench.edit(Edit::Method { method: Method::PointBuy });
    bench.forged().check("score.dex 16");
}

#[test]
fn rolled_scores_drop_the_lowest_die_and_typed_ones_are_bounded() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Method { method: Method::Rolled });
    assert_eq!(bench.0.view().lacks, [(Chapter::Abilities, Lack::Dice)]);
    let throws = [[1, 1, 1, 1], [6, 1, 6, 6], [2, 3, 4, 5], [5, 5, 5, 5], [4, 4, 1, 4], [1, 2, 3, 4]];
    bench.try_edit(Edit::RollScores, throws.as_flattened()).unwrap();
    assert_eq!(bench.0.view().scores.pool, [18, 15, 12, 12, 9, 3]);
    bench.forged().check("score.str 19, score.con 16, score.int 4");

    bench.edit(Edit::Method { method: Method::Typed });
    bench.edit(score(Ability::Int, 17));
    assert_eq!(bench.try_edit(score(Ability::Int, 31), &[]), Err(Error::AmountOutOfRange { max: 30 }));
    bench.forged().check("score.str 19, score.int 18");
}

#[test]
fn titles_agree_with_the_hero() {
    let mut bench = draft("half-elf", "paladin");
    bench.edit(Edit::Gender { gender: Gender::Feminine });
    let identity = bench.forged().sheet().identity;
    let titles = [identity.race.unwrap(), identity.background.unwrap(), identity.classes[0].class.clone()];
    assert_eq!(titles.map(|it| it.name.pt), ["Meio-Elfa", "Acólita", "Paladina"]);
}

#[test]
fn choosing_for_the_player_finishes_any_draft_and_keeps_what_was_decided() {
    let choose = |chapter| Edit::ChooseForMe { chapter, language: Language::Portuguese };
    for seed in 0..20 {
        let mut bench = blank(seed);
        bench.edit(choose(None));
        let seat = bench.forged();
        assert_eq!((seat.sheet().problems, seat.hero.persona.personality.len()), (vec![], 4), "{seed}");
    }
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Write { facet: Facet::Flaws, text: "Ronca.".into() });
    bench.unpick(SKILLS, "athletics");
    bench.edit(choose(None));
    bench.edit(choose(Some(Chapter::Identity)));
    let hero = bench.forged().hero;
    assert_eq!(
        (&*hero.name, &*hero.persona.personality[&Facet::Flaws], &*hero.levels[0].class.id),
        ("Bruna", "Ronca.", "fighter")
    );

    for edit in [choose(Some(Chapter::Origin)), Edit::Restart] {
        bench.edit(edit);
        assert_ne!(bench.0.view().sheet.identity.race.map(|it| it.id), hero.race);
        bench.edit(Edit::Undo);
        assert_eq!(bench.forged().hero, hero);
    }
}

#[test]
fn four_heroes_come_ready() {
    let ready = ready_heroes(&PACK).unwrap();
    assert_eq!(ready.len(), 4);
    for card in ready.into_iter().map(|it| it.card) {
        let sheet = Seat { hero: ready_hero(&PACK, card.id, Language::English, ID).unwrap() }.sheet();
        assert_eq!((sheet.problems, sheet.armor_class.total), (vec![], card.armor_class));
    }
}

#[test]
fn refuses_what_is_not_offered() {
    let mut bench = draft("human", "fighter");
    for race in ["race:dwarf", "class:fighter", "race:nobody"] {
        assert_eq!(bench.try_edit(Edit::Race { race: entry(race) }, &[]), Err(Error::NotOffered));
    }
    assert_eq!(bench.choice("race:human/language").options.len(), 15, "every language but Common");
}

#[test]
fn a_name_is_one_line_of_at_most_100_characters() {
    let mut bench = draft("human", "fighter");
    let mut rename = |name: &str| {
        bench.try_edit(Edit::Rename { name: name.into() }, &[])?;
        bench.0.forge(ID).map(|outcome| outcome.hero.name)
    };
    assert_eq!(rename("  João\t d'Ávila\r\n<b>🐉\0 ").unwrap(), "João d'Ávila <b>🐉");
    assert_eq!(rename(&"ã".repeat(100)).unwrap(), "ã".repeat(100));
    assert_eq!(rename(&"a".repeat(101)), Err(Error::NameTooLong { max: 100 }));
    assert_eq!(rename(" \n "), Err(Error::DraftUnfinished));
}
