//! The 2024 pack as a whole, the creator under it, and what a hero takes from the other ruleset.

use taverna_api::{
    action::Action,
    creator::{Chapter, Edit},
    ids::ItemId,
    sheet::Problem,
};
use taverna_content::{Entry, EntryKind, Facts, Pick, Ruleset, language::Language, stats::Ability};
use taverna_rules::{Pack, creator, derive, forge};
use uuid::Uuid;

use crate::{
    test_draft::{HERO_ID, TestDraft, blank_draft, level_up_draft},
    test_hero::{PACK, TestHero, entry, fighter, hero_2024, pack_with_homebrew},
};

fn pack_2024() -> &'static Pack {
    PACK.of_ruleset(Ruleset::Of2024)
}

fn draft_2024(ids: &[&str]) -> TestDraft {
    let mut draft = blank_draft(0);
    draft.edit(Edit::Ruleset { ruleset: Ruleset::Of2024 });
    draft.edit(Edit::Rename { name: "Bruna".into() });
    ids.iter().for_each(|id| drop(draft.select(id)));
    draft
}

fn score_sum(hero: &TestHero) -> i32 {
    hero.sheet().abilities.iter().map(|it| it.score.total()).sum()
}

#[test]
fn every_class_is_levelled_to_20_with_no_problem() {
    for class in pack_2024().of_kind(EntryKind::Class) {
        let mut hero = draft_2024(&["background:soldier", "race:human", &class.reference().to_string()]).to_hero();
        for level in 1..=20 {
            assert_eq!(hero.sheet().problems, [], "{} {level}", class.id);
            assert_eq!(hero.sheet().identity.classes[0].subclass.is_some(), level >= 3, "{} {level}", class.id);
            assert!(!hero.sheet().mixes_rulesets, "{} {level}", class.id);
            if level < 20 {
                hero = level_up_draft(&hero, &class.id).to_hero();
            }
        }
        assert!(hero.sheet().features.iter().any(|it| it.entry.id.id.starts_with("boon-of")), "{}", class.id);
    }
}

#[test]
fn any_race_with_any_background_gives_three_increases() {
    let draft = draft_2024(&["background:soldier", "race:human", "class:monk"]);
    let races = draft.chapter_view(Chapter::Origin).races.into_iter().map(|it| it.entry.id);
    let backgrounds = draft.chapter_view(Chapter::Identity).backgrounds.into_iter().map(|it| it.entry.id);
    for id in races.chain(backgrounds).map(|it| it.to_string()) {
        let hero = draft_2024(&["background:soldier", "race:half-elf-2014", "class:monk", &id]).to_hero();
        // The standard array adds up to 72.
        assert_eq!((score_sum(&hero), hero.sheet().problems), (75, vec![]), "{id}");
    }
}

#[test]
fn a_background_puts_its_increases_where_the_class_needs_them() {
    let hero = draft_2024(&["background:sage", "race:orc", "class:wizard"]).to_hero();
    hero.assert_figures("score.int 17");
    assert_eq!(hero.sheet().magic.spells.iter().filter(|it| it.level == 0).count(), 3 + 2);
}

#[test]
fn homebrew_that_was_written_for_2014_gives_no_second_increases() {
    let copy = |id: &str, new: &str| {
        forge::compile_recipe(&PACK, &forge::copy_of(&PACK, PACK.get(&entry(id)).unwrap(), new.into()).unwrap())
            .unwrap()
    };
    let pack = pack_with_homebrew(&copy("race:half-orc", "hb-orcish"));
    let mut hero = hero_2024("fighter", 1, [10; 6]).stored;
    hero.race = Some(entry("race:hb-orcish"));
    assert_eq!(derive(&pack, &hero).abilities[Ability::Str as usize].score.total(), 10);
    hero.ruleset = Ruleset::Of2014;
    assert_eq!(derive(&pack, &hero).abilities[Ability::Str as usize].score.total(), 12);
}

#[test]
fn every_older_subclass_works_on_the_2024_class() {
    let older: Vec<_> = pack_2024().of_kind(EntryKind::Subclass).filter(|it| it.reference().is_older()).collect();
    assert_eq!(older.len(), 12);
    for subclass in older {
        let Facts::Subclass { class } = &subclass.facts else { unreachable!() };
        let mut draft = draft_2024(&["background:soldier", "race:orc", &class.to_string()]);
        draft.edit(Edit::AddLevels { by: 19 });
        let offers = |it: &taverna_api::creator::ChoiceView| it.options.iter().any(|it| it.key == subclass.id);
        let choice = draft.chapter_view(Chapter::Path).choices.into_iter().find(offers).unwrap().id;
        draft.edit(Edit::Pick { choice, pick: Pick::Entry(subclass.reference()) });
        let sheet = draft.to_hero().sheet();
        assert_eq!(sheet.problems, [], "{}", subclass.id);
        let has_its_pool = |pool: &smol_str::SmolStr| sheet.resources.iter().any(|it| it.id == *pool);
        assert!(sheet.powers.iter().all(|it| it.spends.iter().all(has_its_pool)), "{}", subclass.id);
    }
}

#[test]
fn an_item_is_the_holders_own_version_or_else_the_other() {
    let with_item = |mut hero: TestHero, id: &str| {
        let (id, entry) = (ItemId(Uuid::nil()), entry(id));
        hero.act(Action::AddItem { id, entry, quantity: 1, base: None, spell: None, paying: None });
        hero.act(Action::MoveItem { item: id, to: taverna_content::stats::Place::Equipped });
        hero
    };
    with_item(fighter(), "item:trident").assert_figures("damage.trident 1d6+5");
    with_item(hero_2024("fighter", 1, [16; 6]), "item:trident").assert_figures("damage.trident 1d8+3");
    let sheet = with_item(fighter(), "item:pistol").sheet();
    assert!(sheet.mixes_rulesets && !sheet.problems.iter().any(|it| matches!(it, Problem::MissingContent { .. })));
    assert_eq!(sheet.attacks[0].damage.as_ref().unwrap().amount.formula(), "1d10-1");
}

#[test]
fn changing_a_drafts_rules_keeps_what_has_a_counterpart() {
    let mut draft = crate::test_draft::new_draft("hill-dwarf", "cleric");
    draft.edit(Edit::Ruleset { ruleset: Ruleset::Of2024 });
    let identity = draft.to_hero().sheet().identity;
    assert_eq!(
        (identity.ruleset, identity.race.unwrap().id, &*identity.name),
        (Ruleset::Of2024, entry("race:dwarf"), "Bruna")
    );
    draft.edit(Edit::Ruleset { ruleset: Ruleset::Of2014 });
    assert_eq!(draft.to_hero().stored.race, Some(entry("race:hill-dwarf")));
}

#[test]
fn choosing_for_the_player_takes_a_background_that_suits_the_class_and_nothing_older() {
    for seed in 0..20 {
        let mut draft = blank_draft(seed);
        draft.edit(Edit::Ruleset { ruleset: Ruleset::Of2024 });
        draft.edit(Edit::ChooseForMe { chapter: None, language: Language::English });
        let hero = draft.to_hero();
        let class = pack_2024().get(&hero.stored.levels[0].class).and_then(Entry::class).unwrap();
        hero.assert_figures(&format!("score.{} 17", class.priorities[0]));
        assert!(!hero.stored.race.iter().chain(&hero.stored.background).any(|it| it.is_older()));
    }
}

#[test]
fn each_ruleset_has_four_ready_heroes() {
    let ready = creator::ready_heroes(pack_2024()).unwrap();
    assert_eq!((ready.len(), creator::ready_heroes(&PACK).unwrap().len()), (4, 4));
    for it in ready {
        let sheet = derive(&PACK, &creator::ready_hero(&PACK, it.card.id, Language::English, HERO_ID).unwrap());
        assert_eq!((sheet.identity.ruleset, sheet.problems), (Ruleset::Of2024, vec![]));
    }
}

#[test]
fn a_2014_hero_is_stored_without_its_ruleset() {
    assert_eq!(serde_json::json!(fighter().stored).get("ruleset"), None);
    assert_eq!(serde_json::json!(hero_2024("monk", 1, [10; 6]).stored)["ruleset"], "2024");
}

#[test]
fn a_revision_cannot_list_or_change_what_the_earlier_pack_lacks() {
    for (json, cause) in [
        (r#"{"format": 1, "same": ["spell:nope"]}"#, "spell:nope is not in the earlier pack"),
        (r#"{"format": 1, "changed": [{"kind": "spell", "id": "nope"}]}"#, "spell:nope is not in the earlier pack"),
        (r#"{"format": 1, "changed": [{"kind": "spell", "id": "aid", "levl": 3}]}"#, "levl"),
        (r#"{"format": 1, "same": ["spell:aid"]}"#, "class:cleric, which does not exist"),
    ] {
        let (error, _) = PACK.check_revision([("mine.json", json)]).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
