//! Tests the creation of a new hero.

use taverna_api::{
    Error, Refusal,
    action::GainMethod,
    creator::{Chapter, Edit, MissingStep, OptionDisplay, ScoreMethod},
    preview::{Measure, MeasureValue},
};
use taverna_content::{
    ChoiceId,
    language::Language,
    persona::{Gender, PersonalityFacet},
    stats::{Ability, Place, Skill},
    units::Coins,
};
use taverna_rules::creator::{ready_hero, ready_heroes};

use crate::{
    test_draft::{HERO_ID, blank_draft, new_draft},
    test_hero::{PACK, TestHero, entry},
};

const SKILLS: &str = "class:fighter/skills";

fn score(ability: Ability, value: i32) -> Edit {
    Edit::Score { ability, value }
}

fn buy(item: &str, by: i16) -> Edit {
    Edit::Buy { item: entry(&format!("item:{item}")), by }
}

fn worn(hero: &TestHero) -> Vec<&str> {
    let mut worn: Vec<_> =
        hero.stored.items.values().filter(|it| it.place == Place::Equipped).map(|it| &*it.entry.id).collect();
    worn.sort();
    worn
}

#[test]
fn every_race_class_and_background_makes_a_hero_with_no_problems() {
    let empty_draft = blank_draft(0);
    let (races, backgrounds) =
        (empty_draft.chapter_view(Chapter::Origin).races, empty_draft.chapter_view(Chapter::Identity).backgrounds);
    let mut classes = empty_draft.chapter_view(Chapter::Path).classes;
    classes.retain(|card| card.entry.id.id != "wimp");
    assert_eq!((races.len(), classes.len(), backgrounds.len()), (9, 12, 11));
    for (race_index, race) in races.iter().enumerate() {
        for (class_index, class) in classes.iter().enumerate() {
            let mut draft = new_draft(&race.entry.id.id, &class.entry.id.id);
            draft.edit(Edit::Background {
                background: backgrounds[(race_index + class_index) % backgrounds.len()].entry.id.clone(),
            });
            let hero = draft.to_hero();
            assert_eq!(hero.sheet().problems, [], "{} {}", race.entry.id, class.entry.id);
            assert!(hero.sheet().attacks.len() > 1, "{} has no weapon in hand", class.entry.id);
        }
    }
}

#[test]
fn every_class_can_start_at_level_20() {
    for class in blank_draft(0).chapter_view(Chapter::Path).classes.iter().filter(|card| card.entry.id.id != "wimp") {
        let mut draft = new_draft("human", &class.entry.id.id);
        draft.edit(Edit::AddLevels { by: 19 });
        assert_eq!(draft.try_edit(Edit::AddLevels { by: 1 }, &[]), Err(Refusal::HighestLevel.into()));
        let hero = draft.to_hero();
        assert_eq!((hero.sheet().problems, hero.stored.xp), (vec![], 355_000), "{}", class.entry.id);
        // A primal champion's Strength goes 4 past the limit.
        let best = if class.entry.id.id == "barbarian" { 24 } else { 20 };
        hero.assert_figures(&format!("score.{} {best}, proficiency 6", class.key_abilities[0]));
    }
}

#[test]
fn the_suggested_fighter_has_the_expected_figures_and_gear() {
    let hero = new_draft("human", "fighter").to_hero();
    hero.assert_figures(
        "score.str 16, score.con 15, score.dex 14, ac 18, hp.max 12, passive.perception 13, skill.insight 3",
    );
    hero.assert_figures("damage.longsword 1d8+5");
    assert_eq!(
        (worn(&hero), hero.stored.coins),
        (vec!["chain-mail", "longsword", "shield"], Coins { gp: 15, ..Coins::default() })
    );
}

#[test]
fn the_suggested_barbarian_has_the_expected_figures() {
    new_draft("hill-dwarf", "barbarian").to_hero().assert_figures("ac 14, hp.max 16, speed 25, damage.greataxe 1d12+2");
}

#[test]
fn a_new_caster_starts_with_spells_prepared() {
    // A cleric with WIS 16 prepares 4 spells, besides the domain's two.
    let sheet = new_draft("hill-dwarf", "cleric").to_hero().sheet();
    let count = |level| sheet.magic.spells.iter().filter(|it| it.level == level).count();
    assert_eq!((count(0), count(1), sheet.magic.casters[0].prepared), (3, 6, 4));
}

#[test]
fn gear_picks_open_further_choices() {
    let mut draft = new_draft("human", "fighter");
    draft.pick("class:fighter/armor", "leather");
    draft.pick("class:fighter/weapons", "pair");
    draft.pick("class:fighter/weapons/pair-1", "scimitar");
    draft.pick("class:fighter/weapons/pair-2", "shortsword");
    draft.to_hero().assert_figures("ac 13, damage.scimitar 1d6+3, damage.off-hand 1d6, damage.longbow none");
}

#[test]
fn a_shield_stays_packed_with_a_greatsword_or_when_the_player_unequips_it() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Wear { item: entry("item:shield"), worn: false });
    assert_eq!(worn(&draft.to_hero()), ["chain-mail", "longsword"]);
    let mut draft = new_draft("human", "fighter");
    draft.pick("class:fighter/weapons/shield-1", "greatsword");
    assert_eq!(worn(&draft.to_hero()), ["chain-mail", "greatsword"]);
}

#[test]
fn the_shop_replaces_all_starting_gear() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Shop { on: true });
    // 5d4 × 10 averages 125 gp. Mail is 75, the bow 25, and two bundles of arrows 2.
    for edit in [buy("chain-mail", 1), buy("shortbow", 1), buy("arrow", 3), buy("arrow", -1), buy("torch", 1)] {
        draft.edit(edit);
    }
    assert_eq!(draft.try_edit(buy("greatsword", 1), &[]), Err(Refusal::NotEnoughCoins.into()));
    assert_eq!(draft.try_edit(buy("ring-of-protection", 1), &[]), Err(Error::NotOffered));
    let hero = draft.to_hero();
    assert_eq!((hero.stored.items.len(), hero.stored.items[&hero.item_id("arrow")].quantity), (4, 40));
    assert_eq!(
        (worn(&hero), hero.stored.coins),
        (vec!["chain-mail", "shortbow"], Coins { gp: 22, sp: 9, cp: 9, ..Coins::default() })
    );

    draft.try_edit(Edit::Wealth { gain: GainMethod::Rolled }, &[1, 2, 1, 2, 1]).unwrap();
    assert_eq!(
        (draft.editor.view().lacks, draft.editor.finish(HERO_ID)),
        (vec![(Chapter::Gear, MissingStep::Gold)], Err(Error::DraftUnfinished))
    );
    draft.edit(buy("chain-mail", -1));
    assert_eq!(draft.to_hero().stored.coins.gp, 42);
}

#[test]
fn a_pick_replaces_a_suggestion_first_and_then_the_oldest_pick() {
    let mut draft = new_draft("human", "fighter");
    assert_eq!(draft.picked_keys(SKILLS), ["athletics", "perception"]);
    for (key, picked) in [
        ("survival", ["athletics", "survival"]),
        ("history", ["history", "survival"]),
        ("acrobatics", ["acrobatics", "history"]),
    ] {
        draft.pick(SKILLS, key);
        assert_eq!(draft.picked_keys(SKILLS), picked);
    }
    draft.unpick(SKILLS, "history");
    assert!(matches!(draft.editor.view().lacks[..], [(Chapter::Skills, MissingStep::Choice { .. })]));
    assert_eq!(draft.editor.finish(HERO_ID), Err(Error::DraftUnfinished));
}

#[test]
fn changing_class_or_race_keeps_the_picks_that_fit_and_reports_the_others() {
    let mut draft = new_draft("human", "fighter");
    let style = "feature:fighter-fighting-style/style";
    for (choice, key) in [
        (style, "fighting-style-defense"),
        (SKILLS, "history"),
        (SKILLS, "intimidation"),
        ("race:human/language", "orc"),
    ] {
        draft.pick(choice, key);
    }
    let lost: Vec<_> = draft.select("class:barbarian").into_iter().flat_map(|it| it.picks).collect();
    let [OptionDisplay::Skill { skill, .. }, OptionDisplay::Card { name, .. }] = &lost[..] else { panic!("{lost:?}") };
    assert_eq!((*skill, &*name.en), (Skill::History, "Defense"));
    assert!(draft.picked_keys("class:barbarian/skills").contains(&"intimidation".into()));
    assert!(!draft.to_hero().stored.choices.contains_key(&ChoiceId(style.into())));

    assert_eq!(draft.select("race:half-elf"), []);
    assert_eq!(draft.picked_keys("race:half-elf/language"), ["orc"]);
    draft.select("class:fighter");
    assert_eq!(draft.picked_keys(SKILLS), ["history", "intimidation"]);
    draft.to_hero().assert_figures("ac 19");
}

#[test]
fn a_pick_displaces_the_same_suggestion_in_another_choice() {
    let (mut draft, background_choice) = (new_draft("human", "fighter"), "background:acolyte/languages");
    assert_eq!(draft.picked_keys(background_choice), ["abyssal", "celestial"]);
    draft.pick("race:human/language", "celestial");
    assert_eq!(draft.picked_keys("race:human/language"), ["celestial"]);
    assert_eq!(draft.to_hero().sheet().languages.len(), 4);
}

#[test]
fn expertise_is_lost_with_its_skill() {
    let mut draft = new_draft("human", "rogue");
    draft.pick("class:rogue/skills", "athletics");
    draft.pick("feature:rogue-expertise-1/expertise", "athletics");
    assert_eq!(draft.try_set_picked("class:rogue/skills", "athletics", false).unwrap().len(), 1);
    assert!(!draft.picked_keys("feature:rogue-expertise-1/expertise").contains(&"athletics".into()));
}

#[test]
fn a_proficiency_gained_twice_is_replaced() {
    let replacement = "feature:doubled-proficiency/skills";
    let mut draft = new_draft("human", "fighter");
    draft.pick(SKILLS, "intimidation");
    assert!(draft.editor.view().choices.iter().all(|it| it.id.0 != replacement));
    // A half-orc is trained in Intimidation.
    draft.select("race:half-orc");
    draft.pick(replacement, "arcana");
    // The base scores are INT 8 and CHA 10.
    draft.to_hero().assert_figures("skill.arcana 1, skill.intimidation 2");
    let doubled: Vec<_> = draft.editor.view().trainings.into_iter().filter(|it| it.sources.len() > 1).collect();
    assert_eq!(
        doubled.iter().flat_map(|it| &it.sources).map(|it| &*it.en).collect::<Vec<_>>(),
        ["Half-Orc", "Fighter"]
    );
}

#[test]
fn cards_and_options_show_what_they_would_change() {
    let draft = new_draft("human", "fighter");
    let before_and_after = |changes: &[taverna_api::preview::Change], measure| {
        changes.iter().find(|it| it.of == measure).map(|it| (it.before.clone(), it.after.clone()))
    };
    let numbers = |before, after| Some((Some(MeasureValue::Number(before)), Some(MeasureValue::Number(after))));
    let wizard = draft.chapter_view(Chapter::Path).classes.into_iter().find(|it| it.entry.id.id == "wizard").unwrap();
    assert_eq!(
        (
            before_and_after(&wizard.changes, Measure::MaxHitPoints),
            before_and_after(&wizard.changes, Measure::ArmorClass)
        ),
        (numbers(12, 8), numbers(18, 12))
    );
    let dwarf =
        draft.chapter_view(Chapter::Origin).races.into_iter().find(|it| it.entry.id.id == "hill-dwarf").unwrap();
    assert_eq!(before_and_after(&dwarf.changes, Measure::MaxHitPoints), numbers(12, 14));
    let option = |choice, key| draft.choice(choice).options.into_iter().find(|it| it.key == key).unwrap().changes;
    assert_eq!(
        before_and_after(
            &option("feature:fighter-fighting-style/style", "fighting-style-defense"),
            Measure::ArmorClass
        ),
        numbers(18, 19)
    );
    assert_eq!(before_and_after(&option("class:fighter/armor", "leather"), Measure::ArmorClass), numbers(18, 15));
}

#[test]
fn scores_swap_so_that_the_array_stays_whole() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(score(Ability::Int, 15));
    draft.to_hero().assert_figures("score.int 16, score.str 9");
    assert_eq!(draft.try_edit(score(Ability::Int, 18), &[]), Err(Error::NotOffered));
    draft.edit(Edit::SuggestScores);
    draft.to_hero().assert_figures("score.int 9, score.str 16");
}

#[test]
fn twenty_seven_points_buy_scores_from_8_to_15() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Method { method: ScoreMethod::PointBuy });
    assert_eq!(draft.try_edit(score(Ability::Int, 9), &[]), Err(Refusal::NoPoints.into()));
    for edit in [score(Ability::Wis, 8), score(Ability::Cha, 8), score(Ability::Dex, 15)] {
        draft.edit(edit);
    }
    // The scores cost 9 + 9 + 7 points.
    assert_eq!(draft.editor.view().scores.points, Some((2, 27)));
    assert_eq!(
        draft.editor.view().scores.rows.iter().map(|it| it.range.1).collect::<Vec<_>>(),
        [15, 15, 15, 10, 10, 10]
    );
    for value in [7, 16] {
        assert_eq!(draft.try_edit(score(Ability::Int, value), &[]), Err(Error::NotOffered));
    }
    draft.edit(Edit::Method { method: ScoreMethod::Array });
    draft.to_hero().assert_figures("score.dex 14");
    draft.edit(Edit::Method { method: ScoreMethod::PointBuy });
    draft.to_hero().assert_figures("score.dex 16");
}

#[test]
fn rolled_scores_drop_the_lowest_die_and_typed_ones_are_bounded() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Method { method: ScoreMethod::Rolled });
    assert_eq!(draft.editor.view().lacks, [(Chapter::Abilities, MissingStep::Dice)]);
    let faces = [[1, 1, 1, 1], [6, 1, 6, 6], [2, 3, 4, 5], [5, 5, 5, 5], [4, 4, 1, 4], [1, 2, 3, 4]];
    draft.try_edit(Edit::RollScores, faces.as_flattened()).unwrap();
    assert_eq!(draft.editor.view().scores.pool, [18, 15, 12, 12, 9, 3]);
    draft.to_hero().assert_figures("score.str 19, score.con 16, score.int 4");

    draft.edit(Edit::Method { method: ScoreMethod::Typed });
    draft.edit(score(Ability::Int, 17));
    assert_eq!(draft.try_edit(score(Ability::Int, 31), &[]), Err(Error::AmountOutOfRange { max: 30 }));
    draft.to_hero().assert_figures("score.str 19, score.int 18");
}

#[test]
fn titles_agree_with_the_gender_of_the_hero() {
    let mut draft = new_draft("half-elf", "paladin");
    draft.edit(Edit::Gender { gender: Gender::Feminine });
    let identity = draft.to_hero().sheet().identity;
    let titles = [identity.race.unwrap(), identity.background.unwrap(), identity.classes[0].class.clone()];
    assert_eq!(titles.map(|it| it.name.pt), ["Meio-Elfa", "Acólita", "Paladina"]);
}

#[test]
fn choosing_for_the_player_finishes_any_draft_and_keeps_what_was_decided() {
    let choose = |chapter| Edit::ChooseForMe { chapter, language: Language::Portuguese };
    for seed in 0..20 {
        let mut draft = blank_draft(seed);
        draft.edit(choose(None));
        let hero = draft.to_hero();
        assert_eq!((hero.sheet().problems, hero.stored.persona.personality.len()), (vec![], 4), "{seed}");
    }
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Write { facet: PersonalityFacet::Flaws, text: "Ronca.".into() });
    draft.unpick(SKILLS, "athletics");
    draft.edit(choose(None));
    draft.edit(choose(Some(Chapter::Identity)));
    let hero = draft.to_hero().stored;
    assert_eq!(
        (&*hero.name, &*hero.persona.personality[&PersonalityFacet::Flaws], &*hero.levels[0].class.id),
        ("Bruna", "Ronca.", "fighter")
    );

    for edit in [choose(Some(Chapter::Origin)), Edit::Restart] {
        draft.edit(edit);
        assert_ne!(draft.editor.view().sheet.identity.race.map(|it| it.id), hero.race);
        draft.edit(Edit::Undo);
        assert_eq!(draft.to_hero().stored, hero);
    }
}

#[test]
fn the_four_ready_made_heroes_have_no_problems() {
    let ready = ready_heroes(&PACK).unwrap();
    assert_eq!(ready.len(), 4);
    for card in ready.into_iter().map(|it| it.card) {
        let sheet = TestHero { stored: ready_hero(&PACK, card.id, Language::English, HERO_ID).unwrap() }.sheet();
        assert_eq!((sheet.problems, sheet.armor_class.total()), (vec![], card.armor_class));
    }
}

#[test]
fn an_option_that_is_not_offered_is_refused() {
    let mut draft = new_draft("human", "fighter");
    for race in ["race:dwarf", "class:fighter", "race:nobody"] {
        assert_eq!(draft.try_edit(Edit::Race { race: entry(race) }, &[]), Err(Error::NotOffered));
    }
    assert_eq!(draft.choice("race:human/language").options.len(), 15, "every language but Common");
}

#[test]
fn a_name_is_one_line_of_at_most_100_characters() {
    let mut draft = new_draft("human", "fighter");
    let mut rename = |name: &str| {
        draft.try_edit(Edit::Rename { name: name.into() }, &[])?;
        draft.editor.finish(HERO_ID).map(|outcome| outcome.hero.name)
    };
    assert_eq!(rename("  João\t d'Ávila\r\n<b>🐉\0 ").unwrap(), "João d'Ávila <b>🐉");
    assert_eq!(rename(&"ã".repeat(100)).unwrap(), "ã".repeat(100));
    assert_eq!(rename(&"a".repeat(101)), Err(Error::NameTooLong { max: 100 }));
    assert_eq!(rename(" \n "), Err(Error::DraftUnfinished));
}
