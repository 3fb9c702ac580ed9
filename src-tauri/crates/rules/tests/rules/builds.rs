//! Grants, optional rules, options of the player's own, and the Forja's classes, switches and creatures.

use taverna_api::{
    Error, Refusal,
    action::{Action, Given, OptionalRule, Payment},
    content::{ChoiceId, EntryKind, EntryRef, Pick, Progression, Target, Training, Trait},
    creator::{DraftOf, Edit, Invention},
    forge::{Boon, CastingForm, FeatureForm, Form, Gift, How, NumberGift, Recipe, Slip, Sum},
    ids::{FeatureId, ItemId},
    sheet::Problem,
    stats::{Ability, Place, Skill},
    text::Localized,
};
use taverna_rules::{
    Hero, apply,
    creator::Workshop,
    derive,
    forge::{blank, copy_of, forge, recipe_of},
    hero::{Item, Level},
};
use uuid::Uuid;

use crate::{
    bench::{ID, draft},
    table::{PACK, casting, entry, fighter, hero, pack_with},
};

fn named(kind: EntryKind) -> Recipe {
    Recipe { name: Localized::same("Meu"), ..blank(&PACK, EntryRef::new(kind, "hb-mine")).unwrap() }
}

#[test]
fn a_fighter_can_be_granted_a_feat_a_spell_a_skill_and_a_text_and_lose_them_again() {
    let mut seat = fighter();
    let before = seat.hero.clone();
    let stealth = Pick::Expertise(Training::Skill(Skill::Stealth));
    for pick in [Pick::Entry(entry("feat:grappler")), Pick::Entry(entry("spell:bless")), stealth.clone()] {
        seat.act(Action::Grant { pick });
    }
    let id = FeatureId(Uuid::from_u128(1));
    seat.act(Action::WriteFeature { id, name: " Marca do  Dragão ".into(), text: "Brilha.".into() });
    seat.check("skill.stealth 3");
    assert!(
        ["Imobilizador", "Marca do Dragão"].iter().all(|name| seat
            .sheet()
            .features
            .iter()
            .any(|it| it.entry.name.pt == *name))
    );
    assert_eq!(seat.play(Action::Grant { pick: stealth }, &[]), Err(Refusal::AlreadyHad.into()));
    assert_eq!(seat.play(Action::Grant { pick: Pick::Entry(entry("class:monk")) }, &[]), Err(Error::NotOffered));

    // With no slots, it is cast once a day.
    let mut caster = seat.clone();
    caster.act(casting("bless", Payment::Use));
    assert_eq!(caster.play(casting("bless", Payment::Use), &[]), Err(Error::NoUsesLeft));

    let given: Vec<Given> = seat.sheet().given.into_iter().map(|it| it.what).collect();
    given.into_iter().for_each(|what| seat.act(Action::Revoke { what }));
    assert_eq!(seat.hero, before);
}

#[test]
fn a_feat_at_level_1_is_a_choice_of_the_draft() {
    let mut bench = draft("human", "fighter");
    bench.edit(Edit::Rule { rule: OptionalRule::FirstLevelFeat, on: true });
    bench.pick("feature:first-level-feat/feat", "grappler");
    assert!(bench.forged().sheet().features.iter().any(|it| it.entry.id == entry("feat:grappler")));
    bench.edit(Edit::Rule { rule: OptionalRule::FirstLevelFeat, on: false });
    assert!(bench.forged().sheet().features.iter().all(|it| it.entry.id != entry("feat:grappler")));
}

#[test]
fn free_increases_take_the_place_of_the_races_each_on_a_different_score() {
    let placed = |race: &str, twos: &[Ability], ones: &[Ability]| {
        let mut seat = hero(race, "wizard", [10; 6]);
        seat.act(Action::SetRule { rule: OptionalRule::FreeIncreases, on: true });
        for (id, picks) in [("plus-two", twos), ("plus-one", ones)] {
            let picks = picks.iter().copied().map(Pick::Increase).collect();
            seat.hero.choices.insert(ChoiceId::new("feature:free-increases", id), picks);
        }
        seat.sheet().abilities.iter().map(|it| it.score.total).collect::<Vec<_>>()
    };
    assert_eq!(placed("half-orc", &[Ability::Int], &[Ability::Dex]), [10, 11, 10, 12, 10, 10]);
    assert_eq!(placed("half-elf", &[Ability::Int], &[Ability::Cha, Ability::Con]), [10, 10, 11, 12, 10, 11]);
    assert_eq!(placed("human", &[Ability::Int], &[Ability::Dex]), [11; 6]);

    let mut bench = draft("half-orc", "wizard");
    bench.edit(Edit::Rule { rule: OptionalRule::FreeIncreases, on: true });
    assert_eq!(bench.picked("feature:free-increases/plus-two"), ["int"]);
    assert!(bench.choice("feature:free-increases/plus-one").options.iter().all(|it| it.key != "int"));
}

#[test]
fn every_choice_of_every_class_and_race_takes_an_option_that_has_only_a_name() {
    let races = ["human", "high-elf", "dragonborn", "half-elf", "hill-dwarf"];
    for (class, race) in PACK
        .of_kind(EntryKind::Class)
        .filter(|it| it.origin != taverna_api::content::Origin::Homebrew)
        .zip(races.iter().cycle())
    {
        let mut bench = draft(race, &class.id);
        bench.edit(Edit::AddLevels { by: 3 });
        for choice in bench.0.view().choices.into_iter().filter(|it| it.invents) {
            let (entries, edit) = bench.0.invent(&Invention::Choice(choice.id.clone()), "Meu", "hb-mine").unwrap();
            let pack = pack_with(&entries);
            let mut next = Workshop::open(&pack, DraftOf::NewHero, None, Some(bench.0.draft().clone()), 0).unwrap();
            next.edit(edit, &mut |_| 1).unwrap_or_else(|error| panic!("{}: {error}", choice.id));
            let forged = serde_json::to_string(&next.forge(ID).unwrap().hero).unwrap();
            assert!(forged.contains(":hb-mine"), "{}", choice.id);
        }
    }
}

#[test]
fn a_race_a_background_and_a_class_need_only_a_name_too() {
    let (subrace, first_level) = (Invention::Subrace(entry("race:dwarf")), Invention::LevelClass(1));
    for what in [Invention::Race, Invention::Background, Invention::Class(None), subrace, first_level] {
        let bench = draft("human", "fighter");
        assert_eq!(bench.0.invent(&what, "  ", "hb-mine").err(), Some(Refusal::Nameless.into()));
        let (entries, edit) = bench.0.invent(&what, "Meu", "hb-mine").unwrap();
        let pack = pack_with(&entries);
        let mut next = Workshop::open(&pack, DraftOf::NewHero, None, Some(bench.0.draft().clone()), 0).unwrap();
        next.edit(edit, &mut |_| 1).unwrap();
        let hero = next.forge(ID).unwrap().hero;
        assert!(serde_json::to_string(&hero).unwrap().contains(":hb-mine"));
        assert_eq!(derive(&pack, &hero).problems, [], "{what:?}");
    }
}

#[test]
fn a_forged_class_has_its_die_saves_slots_and_choices_and_opens_as_it_was_made() {
    let mut recipe = named(EntryKind::Class);
    let Form::Class(form) = &mut recipe.form else { panic!() };
    (form.hit_die, form.saves, form.subclass_level) = (10, vec![Ability::Con, Ability::Int], 3);
    let borrows = Some(entry("class:wizard"));
    form.casting =
        Some(CastingForm { ability: Ability::Int, slots: Progression::Half, prepares: true, borrows, cantrips: 2 });
    let entries = forge(&PACK, &recipe).unwrap();
    let pack = pack_with(&entries);
    assert_eq!(recipe_of(&pack, &entries[0]).unwrap(), Recipe { source: Some(recipe.id.clone()), ..recipe.clone() });

    let hero =
        Hero { levels: vec![Level::new(recipe.id.clone()); 5], ..hero("human", "fighter", [9, 9, 13, 15, 9, 9]).hero };
    let sheet = derive(&pack, &hero);
    assert_eq!((sheet.hit_points.max.total, sheet.abilities[3].save.total), (12 + 4 * 8, 6));
    assert_eq!(sheet.magic.slots.iter().map(|it| it.max.total).collect::<Vec<_>>(), [4, 2]);
    assert_eq!((sheet.magic.casters[0].dc.total, sheet.magic.casters[0].prepares.as_ref().unwrap().total), (14, 5));
    let asked = taverna_rules::choices(&pack, &hero);
    let count = |id: &str| asked.iter().find(|it| it.id == ChoiceId::new(&recipe.id, id)).map(|it| it.count);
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
fn a_forged_fighting_style_is_offered_to_every_class_that_has_one() {
    let recipe = Recipe { tags: vec!["fighting-style".into()], ..named(EntryKind::Feature) };
    let pack = pack_with(&forge(&PACK, &recipe).unwrap());
    for class in ["fighter", "paladin", "ranger"] {
        let choices = taverna_rules::choices(&pack, &hero("human", class, [13; 6]).levels(class, 1).hero);
        assert_eq!(choices.iter().flat_map(|it| &it.options).filter(|it| it.key == "hb-mine").count(), 1, "{class}");
    }
}

#[test]
fn a_weapon_attacks_with_charisma_and_its_switch_trades_5_to_hit_for_10_damage() {
    let plain = |gift| Boon { level: 0, when: None, gift };
    let adds = |target, typed: &str| {
        let amount = Sum { typed: typed.into(), plus: Vec::new() };
        plain(Gift::Number(NumberGift { how: How::Add, target, amount, deals: None }))
    };
    let mut recipe = copy_of(&PACK, PACK.get(&entry("item:longsword")).unwrap(), "hb-mine".into()).unwrap();
    recipe.boons.push(plain(Gift::Trait(Trait::AttackWith(Ability::Cha))));
    let (name, boons) = (Localized::same("Golpe"), vec![adds(Target::Attack, "-5"), adds(Target::Damage, "10")]);
    recipe.features.push(FeatureForm {
        key: "power".into(),
        name,
        text: Localized::default(),
        level: 0,
        switched: true,
        boons,
    });
    let entries = forge(&PACK, &recipe).unwrap();
    let pack = pack_with(&entries);
    let again = recipe_of(&pack, &entries[0]).unwrap();
    assert_eq!((again.boons, again.features), (recipe.boons, recipe.features));

    // STR 10 and CHA 18.
    let mut hero = hero("human", "fighter", [9, 9, 9, 9, 9, 17]).hero;
    hero.items.insert(ItemId(Uuid::from_u128(1)), Item::new(recipe.id, 1, Place::Equipped, 0));
    let figures = |hero: &Hero| {
        let attacks = derive(&pack, hero).attacks.into_iter();
        attacks.map(|it| (it.hit.total, it.damage.unwrap().amount.formula())).collect::<Vec<_>>()
    };
    assert_eq!(figures(&hero), [(6, "1d8+4".into()), (2, "1".into())]);
    let power = derive(&pack, &hero).powers.into_iter().find(|it| it.id.id == "power").unwrap().id;
    let hero = apply(&pack, &hero, &Action::UsePower { power, with: Default::default() }, &mut |_| 1).unwrap().hero;
    assert_eq!(figures(&hero), [(1, "1d8+14".into()), (2, "1".into())]);
}

#[test]
fn a_copied_creature_is_the_same_creature_and_a_wrong_figure_is_named() {
    for original in PACK.of_kind(EntryKind::Creature) {
        let forged = forge(&PACK, &copy_of(&PACK, original, "hb-mine".into()).unwrap()).unwrap();
        assert_eq!(forged[0].facts, original.facts, "{}", original.id);
    }
    let mut recipe = named(EntryKind::Creature);
    let Form::Creature(facts) = &mut recipe.form else { panic!() };
    (facts.hit_points, facts.scores.0[2]) = (0, i32::MIN);
    let mistakes: Vec<_> = forge(&PACK, &recipe).unwrap_err().into_iter().map(|it| (it.field, it.why)).collect();
    assert_eq!(mistakes, [("hit_points".into(), Slip::OutOfRange), ("scores.2".into(), Slip::OutOfRange)]);
}

#[test]
fn a_next_level_leaves_waiting_what_was_waiting_and_suggests_only_its_own() {
    let seat = hero("human", "cleric", [13; 6]).levels("fighter", 2);
    let open = |seat: &crate::table::Seat| {
        let problems = seat.sheet().problems.into_iter();
        problems
            .filter_map(|it| if let Problem::OpenChoice { choice, .. } = it { Some(choice.0) } else { None })
            .collect::<Vec<_>>()
    };
    let higher = crate::bench::next_level(&seat, "fighter").forged();
    assert!(open(&seat).contains(&"class:cleric/subclass".into()));
    assert_eq!(open(&higher), open(&seat));
    assert!(higher.sheet().identity.classes[1].subclass.is_some());
}
