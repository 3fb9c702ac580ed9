//! Tests grants, optional rules, custom options, and the Forja's classes, toggled features and creatures.

use taverna_api::{
    Error, Refusal,
    action::{Action, ManualGrant, OptionalRule, Payment, Test},
    creator::{CustomOptionKind, DraftKind, Edit},
    forge::{
        AmountForm, CastingForm, EffectForm, EffectFormKind, FactsForm, FeatureForm, FieldError, NumberEffectForm,
        NumberOperation, Recipe,
    },
    ids::{FeatureId, ItemId},
    sheet::Problem,
};
use taverna_content::{
    ChoiceId, EntryKind, EntryRef, Pick, Progression, Target, Training, Trait,
    language::Localized,
    stats::{Ability, Place, Skill},
};
use taverna_rules::{
    Hero, apply, apply_in_context,
    creator::DraftEditor,
    derive,
    forge::{blank_recipe, compile_recipe, copy_of, recipe_of},
    hero::{Item, Level},
};
use uuid::Uuid;

use crate::{
    test_draft::{HERO_ID, new_draft},
    test_hero::{
        PACK, cast_action, context_for, entry, fighter, new_hero, pack_with_homebrew, roll_action, with_faces,
    },
};

fn named_recipe(kind: EntryKind) -> Recipe {
    Recipe { name: Localized::same("Meu"), ..blank_recipe(&PACK, EntryRef::new(kind, "hb-mine")).unwrap() }
}

#[test]
fn a_fighter_can_be_granted_a_feat_a_spell_a_skill_and_a_text_and_lose_them_again() {
    let mut hero = fighter();
    let before = hero.stored.clone();
    let stealth = Pick::Expertise(Training::Skill(Skill::Stealth));
    for pick in [Pick::Entry(entry("feat:grappler")), Pick::Entry(entry("spell:bless")), stealth.clone()] {
        hero.act(Action::Grant { pick });
    }
    let id = FeatureId(Uuid::from_u128(1));
    hero.act(Action::WriteFeature { id, name: " Marca do  Dragão ".into(), text: "Brilha.".into() });
    hero.assert_figures("skill.stealth 3");
    assert!(
        ["Imobilizador", "Marca do Dragão"].iter().all(|name| hero
            .sheet()
            .features
            .iter()
            .any(|it| it.entry.name.pt == *name))
    );
    assert_eq!(hero.try_act(Action::Grant { pick: stealth }, &[]), Err(Refusal::AlreadyHad.into()));
    assert_eq!(hero.try_act(Action::Grant { pick: Pick::Entry(entry("class:monk")) }, &[]), Err(Error::NotOffered));

    // A hero with no slots casts a granted spell once a day.
    let mut caster = hero.clone();
    caster.act(cast_action("bless", Payment::Use));
    assert_eq!(caster.try_act(cast_action("bless", Payment::Use), &[]), Err(Error::NoUsesLeft));

    let grants: Vec<ManualGrant> = hero.sheet().given.into_iter().map(|it| it.what).collect();
    grants.into_iter().for_each(|grant| hero.act(Action::Revoke { what: grant }));
    assert_eq!(hero.stored, before);
}

#[test]
fn a_feat_at_level_1_is_a_choice_of_the_draft() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Rule { rule: OptionalRule::FirstLevelFeat, on: true });
    draft.pick("feature:first-level-feat/feat", "grappler");
    assert!(draft.to_hero().sheet().features.iter().any(|it| it.entry.id == entry("feat:grappler")));
    draft.edit(Edit::Rule { rule: OptionalRule::FirstLevelFeat, on: false });
    assert!(draft.to_hero().sheet().features.iter().all(|it| it.entry.id != entry("feat:grappler")));
}

#[test]
fn free_increases_replace_the_racial_ones_and_each_goes_on_a_different_score() {
    let scores_with = |race: &str, twos: &[Ability], ones: &[Ability]| {
        let mut hero = new_hero(race, "wizard", [10; 6]);
        hero.act(Action::SetRule { rule: OptionalRule::FreeIncreases, on: true });
        for (id, picks) in [("plus-two", twos), ("plus-one", ones)] {
            let picks = picks.iter().copied().map(Pick::Increase).collect();
            hero.stored.choices.insert(ChoiceId::new("feature:free-increases", id), picks);
        }
        hero.sheet().abilities.iter().map(|it| it.score.total()).collect::<Vec<_>>()
    };
    assert_eq!(scores_with("half-orc", &[Ability::Int], &[Ability::Dex]), [10, 11, 10, 12, 10, 10]);
    assert_eq!(scores_with("half-elf", &[Ability::Int], &[Ability::Cha, Ability::Con]), [10, 10, 11, 12, 10, 11]);
    assert_eq!(scores_with("human", &[Ability::Int], &[Ability::Dex]), [11; 6]);

    let mut draft = new_draft("half-orc", "wizard");
    draft.edit(Edit::Rule { rule: OptionalRule::FreeIncreases, on: true });
    assert_eq!(draft.picked_keys("feature:free-increases/plus-two"), ["int"]);
    assert!(draft.choice("feature:free-increases/plus-one").options.iter().all(|it| it.key != "int"));
}

#[test]
fn every_choice_of_every_class_and_race_accepts_a_custom_option_with_only_a_name() {
    let races = ["human", "high-elf", "dragonborn", "half-elf", "hill-dwarf"];
    for (class, race) in PACK
        .of_kind(EntryKind::Class)
        .filter(|it| it.origin != taverna_content::Origin::Homebrew)
        .zip(races.iter().cycle())
    {
        let mut draft = new_draft(race, &class.id);
        draft.edit(Edit::AddLevels { by: 3 });
        for choice in draft.editor.view().choices.into_iter().filter(|it| it.invents) {
            let (entries, edit) =
                draft.editor.invent(&CustomOptionKind::Choice(choice.id.clone()), "Meu", "hb-mine").unwrap();
            let pack = pack_with_homebrew(&entries);
            let mut editor =
                DraftEditor::open(&pack, DraftKind::NewHero, None, Some(draft.editor.draft().clone()), 0).unwrap();
            editor.edit(edit, &mut |_| 1).unwrap_or_else(|error| panic!("{}: {error}", choice.id));
            let hero_json = serde_json::to_string(&editor.finish(HERO_ID).unwrap().hero).unwrap();
            assert!(hero_json.contains(":hb-mine"), "{}", choice.id);
        }
    }
}

#[test]
fn a_custom_race_background_or_class_needs_only_a_name() {
    let (subrace, first_level) = (CustomOptionKind::Subrace(entry("race:dwarf")), CustomOptionKind::LevelClass(1));
    for kind in
        [CustomOptionKind::Race, CustomOptionKind::Background, CustomOptionKind::Class(None), subrace, first_level]
    {
        let draft = new_draft("human", "fighter");
        assert_eq!(draft.editor.invent(&kind, "  ", "hb-mine").err(), Some(Refusal::Nameless.into()));
        let (entries, edit) = draft.editor.invent(&kind, "Meu", "hb-mine").unwrap();
        let pack = pack_with_homebrew(&entries);
        let mut editor =
            DraftEditor::open(&pack, DraftKind::NewHero, None, Some(draft.editor.draft().clone()), 0).unwrap();
        editor.edit(edit, &mut |_| 1).unwrap();
        let hero = editor.finish(HERO_ID).unwrap().hero;
        assert!(serde_json::to_string(&hero).unwrap().contains(":hb-mine"));
        assert_eq!(derive(&pack, &hero).problems, [], "{kind:?}");
    }
}

#[test]
fn a_homebrew_class_has_its_hit_die_saves_slots_and_choices_and_reopens_unchanged() {
    let mut recipe = named_recipe(EntryKind::Class);
    let FactsForm::Class(form) = &mut recipe.form else { panic!() };
    (form.hit_die, form.saves, form.subclass_level) = (10, vec![Ability::Con, Ability::Int], 3);
    let borrows = Some(entry("class:wizard"));
    form.casting = Some(CastingForm { prepares: true, borrows, ..CastingForm::new(Ability::Int, Progression::Half) });
    let entries = compile_recipe(&PACK, &recipe).unwrap();
    let pack = pack_with_homebrew(&entries);
    assert_eq!(recipe_of(&pack, &entries[0]).unwrap(), Recipe { source: Some(recipe.id.clone()), ..recipe.clone() });

    let hero = Hero {
        levels: vec![Level::new(recipe.id.clone()); 5],
        ..new_hero("human", "fighter", [9, 9, 13, 15, 9, 9]).stored
    };
    let sheet = derive(&pack, &hero);
    assert_eq!((sheet.hit_points.max.total(), sheet.abilities[3].save.total()), (12 + 4 * 8, 6));
    assert_eq!(sheet.magic.slots.iter().map(|it| it.max.total()).collect::<Vec<_>>(), [4, 2]);
    assert_eq!((sheet.magic.casters[0].dc.total(), sheet.magic.casters[0].prepares.as_ref().unwrap().total()), (14, 5));
    let choices = taverna_rules::choices(&pack, &hero);
    let count = |id: &str| choices.iter().find(|it| it.id == ChoiceId::new(&recipe.id, id)).map(|it| it.count);
    assert_eq!(
        ["subclass", "improvement-4", "improvement-8", "cantrips", "skills"].map(count),
        [Some(1), Some(2), None, Some(3), Some(2)]
    );
    let list = taverna_rules::catalogue::spell_list(&pack, &hero, &recipe.id).preparable;
    assert_eq!(
        ["spell:blur", "spell:fireball", "spell:bless"].map(|it| list.contains(&entry(it))),
        [true, false, false]
    );
}

#[test]
fn a_homebrew_fighting_style_is_offered_to_every_class_that_has_one() {
    let recipe = Recipe { tags: vec!["fighting-style".into()], ..named_recipe(EntryKind::Feature) };
    let pack = pack_with_homebrew(&compile_recipe(&PACK, &recipe).unwrap());
    for class in ["fighter", "paladin", "ranger"] {
        let choices = taverna_rules::choices(&pack, &new_hero("human", class, [13; 6]).add_levels(class, 1).stored);
        assert_eq!(choices.iter().flat_map(|it| &it.options).filter(|it| it.key == "hb-mine").count(), 1, "{class}");
    }
}

#[test]
fn a_homebrew_weapon_uses_charisma_and_its_toggle_trades_5_to_hit_for_10_damage() {
    let effect_form = |kind| EffectForm { level: 0, when: None, gift: kind };
    let bonus_effect = |target, typed: &str| {
        let amount = AmountForm { typed: typed.into(), plus: Vec::new() };
        effect_form(EffectFormKind::Number(NumberEffectForm { how: NumberOperation::Add, target, amount, deals: None }))
    };
    let mut recipe = copy_of(&PACK, PACK.get(&entry("item:longsword")).unwrap(), "hb-mine".into()).unwrap();
    recipe.boons.push(effect_form(EffectFormKind::Trait(Trait::AttackWith(Ability::Cha))));
    let (name, effects) =
        (Localized::same("Golpe"), vec![bonus_effect(Target::Attack, "-5"), bonus_effect(Target::Damage, "10")]);
    recipe.features.push(FeatureForm {
        key: "power".into(),
        name,
        text: Localized::default(),
        level: 0,
        switched: true,
        indirect: false,
        boons: effects,
        more: Some("{}".into()),
    });
    let entries = compile_recipe(&PACK, &recipe).unwrap();
    let pack = pack_with_homebrew(&entries);
    let reopened = recipe_of(&pack, &entries[0]).unwrap();
    assert_eq!((reopened.boons, reopened.features), (recipe.boons, recipe.features));

    // The hero has STR 10 and CHA 18.
    let mut hero = new_hero("human", "fighter", [9, 9, 9, 9, 9, 17]).stored;
    hero.items.insert(ItemId(Uuid::from_u128(1)), Item::new(recipe.id, 1, Place::Equipped, 0));
    let attack_figures = |hero: &Hero| {
        let attacks = derive(&pack, hero).attacks.into_iter();
        attacks.map(|it| (it.hit.total(), it.damage.unwrap().amount.formula())).collect::<Vec<_>>()
    };
    assert_eq!(attack_figures(&hero), [(6, "1d8+4".into()), (2, "1".into())]);
    let power = derive(&pack, &hero).powers.into_iter().find(|it| it.id.id == "power").unwrap().id;
    let switch_on = Action::UsePower { power: power.clone(), with: Default::default() };
    let switched = apply(&pack, &hero, &switch_on, &mut |_| 1).unwrap().hero;
    assert_eq!(attack_figures(&switched), [(1, "1d8+14".into()), (2, "1".into())]);

    // The switch can also be flipped on the sword's own roll, after a 12 has fallen.
    let attacks = derive(&pack, &hero).attacks;
    assert_eq!(attacks.iter().map(|it| it.switches.len()).collect::<Vec<_>>(), [1, 0]);
    let mut outcome = apply(&pack, &hero, &roll_action(Test::Attack(attacks[0].id)), &mut |_| 12).unwrap();
    for (total, damage) in [(13, "1d8+14"), (18, "1d8+4")] {
        let flip =
            Action::Reconsider { roll: Box::new(outcome.rolls.remove(0)), edge: None, switch: Some(power.clone()) };
        outcome =
            with_faces(&[], |dice| apply_in_context(&pack, &outcome.hero, &flip, dice, context_for(&flip))).unwrap();
        assert_eq!((outcome.rolls[0].total, &*attack_figures(&outcome.hero)[0].1), (total, damage));
    }
}

#[test]
fn a_copied_creature_equals_the_original_and_invalid_fields_are_reported() {
    for original in PACK.of_kind(EntryKind::Creature) {
        let entries = compile_recipe(&PACK, &copy_of(&PACK, original, "hb-mine".into()).unwrap()).unwrap();
        assert_eq!(entries[0].facts, original.facts, "{}", original.id);
    }
    let mut recipe = named_recipe(EntryKind::Creature);
    let FactsForm::Creature(facts) = &mut recipe.form else { panic!() };
    (facts.hit_points, facts.scores.0[2]) = (0, i32::MIN);
    let errors: Vec<_> = compile_recipe(&PACK, &recipe).unwrap_err().into_iter().map(|it| (it.field, it.why)).collect();
    assert_eq!(errors, [("hit_points".into(), FieldError::OutOfRange), ("scores.2".into(), FieldError::OutOfRange)]);
}

#[test]
fn a_level_up_leaves_earlier_open_choices_open_and_suggests_picks_only_for_the_new_level() {
    let hero = new_hero("human", "cleric", [13; 6]).add_levels("fighter", 2);
    let open_choices = |hero: &crate::test_hero::TestHero| {
        let problems = hero.sheet().problems.into_iter();
        problems
            .filter_map(|it| if let Problem::OpenChoice { choice, .. } = it { Some(choice.0) } else { None })
            .collect::<Vec<_>>()
    };
    let levelled_up = crate::test_draft::level_up_draft(&hero, "fighter").to_hero();
    assert!(open_choices(&hero).contains(&"class:cleric/subclass".into()));
    assert_eq!(open_choices(&levelled_up), open_choices(&hero));
    assert!(levelled_up.sheet().identity.classes[1].subclass.is_some());
}
