//! From entries to the form and back.

use proptest::prelude::*;
use taverna_api::{
    content::{Entry, EntryKind, EntryRef, Part, Pick, Target},
    forge::{Boon, Form, Gift, How, KINDS, NumberGift, Recipe, Slip, Stat, Sum},
    preview::Reading,
    stats::{Ability, DamageType, Place},
    text::Localized,
};
use taverna_rules::{
    derive, figures,
    forge::{blank, copy_of, forge, preview, recipe_of},
};

use crate::table::{PACK, entry, fighter, hero, pack_with, seeded};

fn bonus(target: Target, typed: &str, deals: Option<DamageType>) -> Boon {
    let amount = Sum { typed: typed.into(), plus: Vec::new() };
    Boon { level: 0, when: None, gift: Gift::Number(NumberGift { how: How::Add, target, amount, deals }) }
}

fn copy(id: &str) -> Recipe {
    copy_of(&PACK, PACK.get(&entry(id)).unwrap(), "hb-copy".into()).unwrap()
}

fn feat(boons: Vec<Boon>) -> Recipe {
    Recipe { name: Localized::same("Teimosia"), boons, ..blank(&PACK, entry("feat:hb-copy")).unwrap() }
}

fn mistakes(recipe: &Recipe) -> Vec<(String, Slip)> {
    forge(&PACK, recipe).unwrap_err().into_iter().map(|it| (it.field, it.why)).collect()
}

#[test]
fn a_plus_one_longsword_that_adds_fire() {
    let boons = vec![
        bonus(Target::Attack, "+1", None),
        bonus(Target::Damage, "1", None),
        bonus(Target::Damage, " D6 ", Some(DamageType::Fire)),
    ];
    let entries = forge(&PACK, &Recipe { boons, ..copy("item:longsword") }).unwrap();
    let seat = fighter().equipped(&["longsword"]);
    let after: Vec<_> =
        preview(&PACK, &seat.hero, &entries).changes.into_iter().filter_map(|it| it.after).take(2).collect();
    // Strength 3, and Dueling.
    assert_eq!(after, [Reading::Formula("1d8+1d6+6".into()), Reading::Bonus(6)]);

    // An elf is trained in longswords, and a wizard is not.
    let elf = hero("high-elf", "wizard", [10; 6]).equipped(&["hb-copy"]);
    assert_eq!(derive(&pack_with(&entries), &elf.hero).attacks[0].hit.total, 3);
}

#[test]
fn a_copy_of_anything_gives_a_hero_what_the_original_does_and_reopens_the_same() {
    for original in
        KINDS.into_iter().flat_map(|kind| PACK.of_kind(kind)).filter(|it| taverna_rules::forge::can_copy(it))
    {
        let id = original.reference();
        let entries = forge(&PACK, &copy(&id.to_string())).unwrap_or_else(|mistakes| panic!("{id}: {mistakes:?}"));
        let (pack, own) = (pack_with(&entries), &entries[0]);
        assert_eq!(forge(&pack, &recipe_of(&pack, own).unwrap()).as_ref(), Ok(&entries), "{id}");
        assert_eq!(own.spell(), original.spell(), "{id}");

        let figures_with = |entry: &Entry| {
            let mut seat = hero("human", "fighter", [14; 6]).levels("cleric", 19);
            match entry.kind() {
                EntryKind::Race => seat.hero.race = Some(entry.reference()),
                EntryKind::Item => {
                    seat = seat.with(Place::Equipped, &original.id, 1);
                    seat.hero.items.values_mut().for_each(|item| item.entry = entry.reference());
                }
                _ => seat.hero.granted.push(Pick::Entry(entry.reference())),
            }
            let sheet = derive(&pack, &seat.hero);
            let mut values: Vec<_> = figures(&sheet).into_values().map(|it| it.to_string()).collect();
            values.sort();
            (values, sheet.traits, sheet.powers.len(), sheet.resources.len(), sheet.features.len())
        };
        if own.kind() != EntryKind::Spell && (own.kind() != EntryKind::Item || !own.effects.is_empty()) {
            assert_eq!(figures_with(own), figures_with(original), "{id}");
        }
    }
}

#[test]
fn common_spells_open_with_their_dice_in_the_form() {
    let deed = |id| if let Form::Spell(form) = copy(id).form { form.deed.unwrap() } else { panic!("{id}") };
    let (fireball, bolt, cure) = (deed("spell:fireball"), deed("spell:fire-bolt"), deed("spell:cure-wounds"));
    assert_eq!((&*fireball.damage.typed, &*fireball.per_slot, fireball.half), ("8d6", "1d6", true));
    assert_eq!((&*bolt.damage.typed, bolt.grows), ("1d10", true));
    assert_eq!((&*cure.heals.typed, cure.heals.plus), ("1d8", vec![Stat::SpellMod]));
}

#[test]
fn each_mistake_is_named_at_its_field() {
    let mut circular = bonus(Target::Score(Ability::Str), "1", None);
    if let Gift::Number(gift) = &mut circular.gift {
        gift.amount.plus.push(Stat::Proficiency);
    }
    let unpicked = Boon { level: 0, when: None, gift: Gift::Grant(EntryKind::Language, None) };
    let boons = vec![
        bonus(Target::Damage, "1d", None),
        bonus(Target::Ac, "1d4", None),
        circular,
        bonus(Target::Ac, "", None),
        unpicked,
    ];
    let expected = [
        ("name", Slip::Missing),
        ("boons.0.amount", Slip::NoAmount),
        ("boons.3.amount", Slip::Missing),
        ("boons.4.entry", Slip::Missing),
        ("boons.1", Slip::DiceNotRolled),
        ("boons.2", Slip::Circular),
    ];
    assert_eq!(
        mistakes(&Recipe { name: Localized::same(" "), ..feat(boons) }),
        expected.map(|(field, why)| (field.to_owned(), why))
    );
    assert_eq!(
        mistakes(&Recipe { id: entry("feat:grappler"), ..feat(Vec::new()) }),
        [("id".to_owned(), Slip::BadReference)]
    );
    assert_eq!(mistakes(&feat(vec![bonus(Target::Ac, "1", None); 61])), [("boons".to_owned(), Slip::TooMany(60))]);
}

#[test]
fn a_feat_cannot_grant_itself() {
    let pack = pack_with(&forge(&PACK, &feat(Vec::new())).unwrap());
    let itself = Boon { level: 0, when: None, gift: Gift::Grant(EntryKind::Feat, Some(entry("feat:hb-copy"))) };
    assert_eq!(forge(&pack, &feat(vec![itself])).unwrap_err()[0].why, Slip::BadReference);
}

#[test]
fn homebrew_with_a_fault_is_left_out_with_whatever_needs_it() {
    let mut entries = forge(&PACK, &feat(Vec::new())).unwrap();
    let pack = pack_with(&entries);
    let grant = Boon { level: 0, when: None, gift: Gift::Grant(EntryKind::Feat, Some(entry("feat:hb-copy"))) };
    entries.extend(forge(&pack, &Recipe { id: entry("feat:hb-other"), ..feat(vec![grant]) }).unwrap());
    entries[0].name = Localized::default();
    let (pack, faults) = PACK.with_homebrew(entries.into_iter().map(|it| (it, false)).collect());
    let left_out: Vec<EntryRef> = faults.into_iter().map(|(entry, _)| entry).collect();
    assert_eq!((pack.get(&left_out[1]), &left_out[..]), (None, &[entry("feat:hb-copy"), entry("feat:hb-other")][..]));
}

#[test]
fn amounts_are_read_as_people_type_them() {
    let read = |typed| match forge(&PACK, &feat(vec![bonus(Target::Damage, typed, None)]))
        .ok()?
        .remove(0)
        .effects
        .remove(0)
        .kind
    {
        taverna_api::content::EffectKind::Add { amount, .. } => {
            Some(serde_json::to_string::<Vec<Part>>(&amount).unwrap())
        }
        _ => None,
    };
    for (typed, amount) in
        [("2D6 + 3", r#"["2d6",3]"#), ("−1", "[-1]"), ("d4 - 1 d 4", r#"["1d4","-1d4"]"#), ("+2", "[2]")]
    {
        assert_eq!(read(typed).as_deref(), Some(amount), "{typed}");
    }
    for typed in ["1 2", "d", "1d6+", "101d6", "0d6", "10000", "1--1", "muito"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_amount_panics_the_forge_or_the_sheet(typed in "[-+dD 0-9]{0,12}|\\PC{0,8}", which in 0..4_usize) {
        let target = [Target::Damage, Target::HitPoints, Target::Score(Ability::Con), Target::AttacksPerAction][which];
        match forge(&PACK, &feat(vec![bonus(target, &typed, None)])) {
            Ok(entries) => drop(preview(&PACK, &fighter().hero, &entries)),
            Err(mistakes) => prop_assert!(mistakes.iter().all(|it| it.field.starts_with("boons.0"))),
        }
    }
}

#[test]
fn a_backgrounds_gear_shows_in_the_form_and_can_be_replaced() {
    let mut recipe = copy("background:acolyte");
    let Form::Background(form) = &mut recipe.form else { panic!("no background") };
    assert!(form.gear.contains(&(Some(entry("item:block-of-incense")), 5)));
    assert_eq!(form.choices.iter().map(|(_, name)| &*name.en).collect::<Vec<_>>(), ["Holy symbol"]);
    form.choices.clear();
    form.gear = vec![(Some(entry("item:spear")), 1), (Some(entry("item:torch")), 3)];
    let mut wrong = form.clone();

    let entries = forge(&PACK, &recipe).unwrap();
    let options = entries[0].background().unwrap().gear.iter().flat_map(|it| &it.options);
    let items: Vec<_> = options.flat_map(|it| &it.items).map(|it| (&*it.0.id, it.1)).collect();
    assert_eq!(items, [("spear", 1), ("torch", 3)]);
    let pack = pack_with(&entries);
    assert_eq!(forge(&pack, &recipe_of(&pack, &entries[0]).unwrap()), Ok(entries));

    wrong.gear = vec![(None, 1), (Some(entry("spell:light")), 0)];
    let expected =
        [("gear.0.item", Slip::Missing), ("gear.1.item", Slip::BadReference), ("gear.1.count", Slip::OutOfRange)];
    assert_eq!(
        mistakes(&Recipe { form: Form::Background(wrong), ..recipe }),
        expected.map(|(at, why)| (at.into(), why))
    );
}
