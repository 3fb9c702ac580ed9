//! Tests the Forja's conversion of entries to recipes and back.

use proptest::prelude::*;
use taverna_api::{
    forge::{
        AmountForm, AmountStat, EffectForm, EffectFormKind, FactsForm, FieldError, KINDS, NumberEffectForm,
        NumberOperation, Recipe,
    },
    preview::MeasureValue,
};
use taverna_content::{
    AmountPart, Entry, EntryKind, EntryRef, Pick, Target,
    language::Localized,
    stats::{Ability, DamageType, Place},
};
use taverna_rules::{
    derive, figures,
    forge::{blank_recipe, compile_recipe, copy_of, preview, recipe_of},
};

use crate::test_hero::{PACK, both_packs, entry, fighter, new_hero, pack_with_homebrew, seeded_config};

fn bonus_effect(target: Target, typed: &str, deals: Option<DamageType>) -> EffectForm {
    let amount = AmountForm { typed: typed.into(), plus: Vec::new() };
    EffectForm {
        level: 0,
        when: None,
        gift: EffectFormKind::Number(NumberEffectForm { how: NumberOperation::Add, target, amount, deals }),
    }
}

fn copied_recipe(id: &str) -> Recipe {
    copy_of(&PACK, PACK.get(&entry(id)).unwrap(), "hb-copy".into()).unwrap()
}

fn feat_recipe(effects: Vec<EffectForm>) -> Recipe {
    Recipe { name: Localized::same("Teimosia"), boons: effects, ..blank_recipe(&PACK, entry("feat:hb-copy")).unwrap() }
}

fn field_errors(recipe: &Recipe) -> Vec<(String, FieldError)> {
    compile_recipe(&PACK, recipe).unwrap_err().into_iter().map(|it| (it.field, it.why)).collect()
}

#[test]
fn a_homebrew_longsword_adds_its_bonus_and_its_fire_damage() {
    let effects = vec![
        bonus_effect(Target::Attack, "+1", None),
        bonus_effect(Target::Damage, "1", None),
        bonus_effect(Target::Damage, " D6 ", Some(DamageType::Fire)),
    ];
    let entries = compile_recipe(&PACK, &Recipe { boons: effects, ..copied_recipe("item:longsword") }).unwrap();
    let hero = fighter().with_equipped(&["longsword"]);
    let after: Vec<_> =
        preview(&PACK, &hero.stored, &entries).changes.into_iter().filter_map(|it| it.after).take(2).collect();
    // The damage has +3 for Strength, +2 for Dueling and +1 for the sword.
    assert_eq!(after, [MeasureValue::Formula("1d8+1d6+6".into()), MeasureValue::Bonus(6)]);

    // An elf is trained in longswords, and a wizard is not.
    let elf = new_hero("high-elf", "wizard", [10; 6]).with_equipped(&["hb-copy"]);
    assert_eq!(derive(&pack_with_homebrew(&entries), &elf.stored).attacks[0].hit.total(), 3);
}

#[test]
fn a_copy_of_any_entry_has_the_effects_of_the_original_and_reopens_unchanged() {
    let originals = both_packs()
        .into_iter()
        .flat_map(|pack| KINDS.into_iter().flat_map(|kind| pack.of_kind(kind)).map(move |it| (pack, it)));
    for (source, original) in originals.filter(|(_, it)| taverna_rules::forge::can_copy(it)) {
        let id = original.reference();
        let entries = compile_recipe(&PACK, &copy_of(source, original, "hb-copy".into()).unwrap())
            .unwrap_or_else(|errors| panic!("{id}: {errors:?}"));
        let (pack, copy) = (pack_with_homebrew(&entries), &entries[0]);
        assert_eq!(compile_recipe(&pack, &recipe_of(&pack, copy).unwrap()).as_ref(), Ok(&entries), "{id}");
        assert_eq!(copy.spell(), original.spell(), "{id}");

        let figures_with = |entry: &Entry| {
            let of_class = |class| new_hero("human", "fighter", [14; 6]).add_levels(class, 19).under(source.ruleset());
            // A cleric would have its own feature beside the copy.
            let is_a_clerics = of_class("cleric").sheet().features.iter().any(|it| it.entry.id == id);
            let mut hero = of_class(if is_a_clerics { "wizard" } else { "cleric" });
            match entry.kind() {
                EntryKind::Race => hero.stored.race = Some(entry.reference()),
                EntryKind::Item => {
                    hero = hero.with_item(Place::Equipped, &original.id, 1);
                    hero.stored.items.values_mut().for_each(|item| item.entry = entry.reference());
                }
                _ => hero.stored.granted.push(Pick::Entry(entry.reference())),
            }
            let sheet = derive(&pack, &hero.stored);
            let mut values: Vec<_> = figures(&sheet).into_values().map(|it| it.to_string()).collect();
            values.sort();
            (values, sheet.traits, sheet.powers.len(), sheet.resources.len(), sheet.features.len())
        };
        if copy.kind() != EntryKind::Spell && (copy.kind() != EntryKind::Item || !copy.effects.is_empty()) {
            assert_eq!(figures_with(copy), figures_with(original), "{id}");
        }
    }
}

#[test]
fn common_spells_open_with_their_dice_in_the_form() {
    let activity =
        |id| if let FactsForm::Spell(form) = copied_recipe(id).form { form.deed.unwrap() } else { panic!("{id}") };
    let (fireball, bolt, cure) =
        (activity("spell:fireball"), activity("spell:fire-bolt"), activity("spell:cure-wounds"));
    assert_eq!((&*fireball.damage.typed, &*fireball.per_slot, fireball.half), ("8d6", "1d6", true));
    assert_eq!((&*bolt.damage.typed, bolt.grows), ("1d10", true));
    assert_eq!((&*cure.heals.typed, cure.heals.plus), ("1d8", vec![AmountStat::SpellMod]));
}

#[test]
fn each_error_is_reported_at_its_field() {
    let mut circular = bonus_effect(Target::Score(Ability::Str), "1", None);
    if let EffectFormKind::Number(number_form) = &mut circular.gift {
        number_form.amount.plus.push(AmountStat::Proficiency);
    }
    let unpicked = EffectForm { level: 0, when: None, gift: EffectFormKind::Grant(EntryKind::Language, None) };
    let effects = vec![
        bonus_effect(Target::Damage, "1d", None),
        bonus_effect(Target::Ac, "1d4", None),
        circular,
        bonus_effect(Target::Ac, "", None),
        unpicked,
    ];
    let expected = [
        ("name", FieldError::Missing),
        ("boons.0.amount", FieldError::NoAmount),
        ("boons.3.amount", FieldError::Missing),
        ("boons.4.entry", FieldError::Missing),
        ("boons.1", FieldError::DiceNotRolled),
        ("boons.2", FieldError::Circular),
    ];
    assert_eq!(
        field_errors(&Recipe { name: Localized::same(" "), ..feat_recipe(effects) }),
        expected.map(|(field, error)| (field.to_owned(), error))
    );
    assert_eq!(
        field_errors(&Recipe { id: entry("feat:grappler"), ..feat_recipe(Vec::new()) }),
        [("id".to_owned(), FieldError::BadReference)]
    );
    assert_eq!(
        field_errors(&feat_recipe(vec![bonus_effect(Target::Ac, "1", None); 61])),
        [("boons".to_owned(), FieldError::TooMany(60))]
    );
}

#[test]
fn a_feat_cannot_grant_itself() {
    let pack = pack_with_homebrew(&compile_recipe(&PACK, &feat_recipe(Vec::new())).unwrap());
    let itself =
        EffectForm { level: 0, when: None, gift: EffectFormKind::Grant(EntryKind::Feat, Some(entry("feat:hb-copy"))) };
    assert_eq!(compile_recipe(&pack, &feat_recipe(vec![itself])).unwrap_err()[0].why, FieldError::BadReference);
}

#[test]
fn invalid_homebrew_is_left_out_with_the_entries_that_depend_on_it() {
    let mut entries = compile_recipe(&PACK, &feat_recipe(Vec::new())).unwrap();
    let pack = pack_with_homebrew(&entries);
    let grant =
        EffectForm { level: 0, when: None, gift: EffectFormKind::Grant(EntryKind::Feat, Some(entry("feat:hb-copy"))) };
    entries.extend(compile_recipe(&pack, &Recipe { id: entry("feat:hb-other"), ..feat_recipe(vec![grant]) }).unwrap());
    entries[0].name = Localized::default();
    let (pack, errors) = PACK.with_homebrew(entries.into_iter().map(|it| (it, false)).collect());
    let left_out: Vec<EntryRef> = errors.into_iter().map(|(entry, _)| entry).collect();
    assert_eq!((pack.get(&left_out[1]), &left_out[..]), (None, &[entry("feat:hb-copy"), entry("feat:hb-other")][..]));
}

#[test]
fn amounts_are_read_as_people_type_them() {
    let parsed_amount =
        |typed| match compile_recipe(&PACK, &feat_recipe(vec![bonus_effect(Target::Damage, typed, None)]))
            .ok()?
            .remove(0)
            .effects
            .remove(0)
            .kind
        {
            taverna_content::EffectKind::Add { amount, .. } => {
                Some(serde_json::to_string::<Vec<AmountPart>>(&amount).unwrap())
            }
            _ => None,
        };
    for (typed, amount) in
        [("2D6 + 3", r#"["2d6",3]"#), ("−1", "[-1]"), ("d4 - 1 d 4", r#"["1d4","-1d4"]"#), ("+2", "[2]")]
    {
        assert_eq!(parsed_amount(typed).as_deref(), Some(amount), "{typed}");
    }
    for typed in ["1 2", "d", "1d6+", "101d6", "0d6", "10000", "1--1", "1- -1", "1−−1", "muito"] {
        assert_eq!(parsed_amount(typed), None, "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded_config(128))]

    #[test]
    fn no_amount_panics_the_forge_or_the_sheet(typed in "[-+dD 0-9]{0,12}|\\PC{0,8}", index in 0..4_usize) {
        let target = [Target::Damage, Target::HitPoints, Target::Score(Ability::Con), Target::AttacksPerAction][index];
        match compile_recipe(&PACK, &feat_recipe(vec![bonus_effect(target, &typed, None)])) {
            Ok(entries) => drop(preview(&PACK, &fighter().stored, &entries)),
            Err(errors) => prop_assert!(errors.iter().all(|it| it.field.starts_with("boons.0"))),
        }
    }
}

#[test]
fn a_backgrounds_gear_shows_in_the_form_and_can_be_replaced() {
    let mut recipe = copied_recipe("background:acolyte");
    let FactsForm::Background(form) = &mut recipe.form else { panic!("no background") };
    assert!(form.gear.contains(&(Some(entry("item:block-of-incense")), 5)));
    assert_eq!(form.choices.iter().map(|(_, name)| &*name.en).collect::<Vec<_>>(), ["Holy symbol"]);
    form.choices.clear();
    form.gear = vec![(Some(entry("item:spear")), 1), (Some(entry("item:torch")), 3)];
    let mut invalid_form = form.clone();

    let entries = compile_recipe(&PACK, &recipe).unwrap();
    let options = entries[0].background().unwrap().gear.iter().flat_map(|it| &it.options);
    let items: Vec<_> = options.flat_map(|it| &it.items).map(|it| (&*it.0.id, it.1)).collect();
    assert_eq!(items, [("spear", 1), ("torch", 3)]);
    let pack = pack_with_homebrew(&entries);
    assert_eq!(compile_recipe(&pack, &recipe_of(&pack, &entries[0]).unwrap()), Ok(entries));

    invalid_form.gear = vec![(None, 1), (Some(entry("spell:light")), 0)];
    let expected = [
        ("gear.0.item", FieldError::Missing),
        ("gear.1.item", FieldError::BadReference),
        ("gear.1.count", FieldError::OutOfRange),
    ];
    assert_eq!(
        field_errors(&Recipe { form: FactsForm::Background(invalid_form), ..recipe }),
        expected.map(|(field, error)| (field.into(), error))
    );
}
