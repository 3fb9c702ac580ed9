//! Prints heroes at and past the app's limits. Each print also checks that no text leaves the page or overlaps.

use taverna_api::figure::{CoreRule, Figure, Source, Term, TermRole};
use taverna_content::{
    EntryKind,
    language::Localized,
    persona::PersonalityFacet,
    stats::{Place, Scores},
    units::{Coins, Weight},
};
use taverna_rules::{Hero, derive, hero::Level};

use crate::heroes::{AMERICA, BRAZIL, PACK, create_hero, fighter, give_item, portrait, print};

#[test]
fn a_name_of_a_hundred_characters_is_printed_in_full() {
    for (file, name) in [("name-word", "W".repeat(100)), ("name-words", "Maria das Graças Wy ".repeat(5))] {
        let hero = Hero { name: name.clone(), ..fighter(BRAZIL.1) };
        print(file, &derive(&PACK, &hero), Some(&portrait()), BRAZIL).assert_has([name]);
    }
}

#[test]
fn long_words_and_long_texts_lose_nothing() {
    let mut hero = fighter(AMERICA.1);
    give_item(&mut hero, "torch", Place::Backpack, |it| it.note = "Ø".repeat(2000).into());
    hero.persona.personality.insert(PersonalityFacet::Bonds, format!("top{}bottom", "\n".repeat(900)));
    let mut sheet = derive(&PACK, &hero);
    let long_text: String = (0..4000).map(|number| format!("word{number} ")).collect();
    sheet.features[0].text = Localized::same(&long_text);
    sheet.features[1].entry.name = Localized::same(&"Þ".repeat(5000));
    let printed = print("long", &sheet, None, AMERICA);
    printed.assert_has([&*long_text, "top bottom"]);
    assert_eq!(['Ø', 'Þ'].map(|letter| printed.text().matches(letter).count()), [2000, 5000]);
}

#[test]
fn two_thousand_stacks_are_all_listed() {
    let mut hero = fighter(AMERICA.1);
    hero.items.clear();
    let mut holder = None;
    for _ in 0..30 {
        holder = Some(give_item(&mut hero, "sack", Place::Backpack, |it| it.inside = holder));
    }
    for _ in 30..2000 {
        give_item(&mut hero, "torch", Place::Backpack, |it| it.inside = holder);
    }
    let text = print("stacks", &derive(&PACK, &hero), None, AMERICA).text();
    assert_eq!([text.matches("Sack 1 ").count(), text.matches("Torch 1 1 lb").count()], [30, 1970]);
}

#[test]
fn bags_that_hold_each_other_are_listed_once() {
    let mut hero = fighter(AMERICA.1);
    hero.items.clear();
    let ids = ["sack", "basket"].map(|id| give_item(&mut hero, id, Place::Chest, |_| {}));
    let mut sheet = derive(&PACK, &hero);
    let items = &mut sheet.inventory.containers[Place::Chest as usize].items;
    (items[0].inside, items[1].inside) = (Some(ids[1]), Some(ids[0]));
    let text = print("cycle", &sheet, None, AMERICA).text();
    assert_eq!([text.matches("Sack 1 ").count(), text.matches("Basket 1 ").count()], [1, 1]);
}

#[test]
fn forty_attacks_run_on_to_the_next_page() {
    let mut sheet = derive(&PACK, &fighter(AMERICA.1));
    let (template, names) = (sheet.attacks[0].clone(), (1..=40).map(|number| format!("Blade {number}.")));
    sheet.attacks.resize(40, template.clone());
    for (attack, name) in sheet.attacks.iter_mut().zip(names.clone()) {
        *attack = template.clone();
        attack.weapon.as_mut().unwrap().name = Localized::same(&name);
    }
    let printed = print("attacks", &sheet, None, AMERICA);
    printed.assert_has(names);
    assert!(printed.pages[1].has("Attacks (continued)"));
}

#[test]
fn a_hero_of_every_class_names_them_all() {
    let mut hero = create_hero("Bruna", "half-elf", "bard", 3, BRAZIL.1);
    hero.scores = Scores([14; 6]);
    hero.levels.extend(PACK.of_kind(EntryKind::Class).map(|class| Level::new(class.reference())));
    let sheet = derive(&PACK, &hero);
    print("multiclass", &sheet, Some(&portrait()), BRAZIL).assert_has(["Nível 15:", "Maga 1"]);
    let others =
        ["Barbarian", "Cleric", "Druid", "Fighter", "Monk", "Paladin", "Ranger", "Rogue", "Sorcerer", "Warlock"];
    print("multiclass", &sheet, None, AMERICA).assert_has(others.map(|class| format!("{class} 1")));
}

#[test]
fn an_empty_hero_prints_as_a_blank_form() {
    print("blank", &derive(&PACK, &Hero::default()), None, BRAZIL).assert_has(["Sem nome", "RAÇA", "Acrobacia"]);
}

#[test]
fn the_largest_numbers_fit_in_their_boxes() {
    let mut sheet = derive(&PACK, &create_hero("Bruna", "human", "wizard", 3, BRAZIL.1));
    let worth = |value| {
        let source = Source::Rule(CoreRule::Base);
        Figure::from_terms(vec![Term { source, role: TermRole::Base, value, dice: None, kind: None, ignored: None }])
    };
    for figure in [&mut sheet.armor_class, &mut sheet.speed, &mut sheet.resources[0].max, &mut sheet.magic.slots[0].max]
    {
        *figure = worth(i32::MAX);
    }
    (sheet.skills[0].bonus, sheet.magic.slots[1].left) = (worth(i32::MIN), i32::MIN);
    sheet.inventory.coins = Coins { gp: u32::MAX, ..Coins::default() };
    let item = sheet.inventory.containers.iter_mut().flat_map(|it| &mut it.items).next().unwrap();
    (item.quantity, item.weight) = (u32::MAX, Weight(u32::MAX));
    print("numbers", &sheet, None, BRAZIL).assert_has(["CLASSE DE ARMADURA 2147483647", "OURO 4.294.967.295"]);
}

#[test]
fn strange_characters_leave_the_rest_readable() {
    let mut hero = Hero { name: "Joa\u{303}o 🐉 龍王\u{0}\nDvořák".into(), ..fighter(BRAZIL.1) };
    let everything: String = ('\0'..'\u{3100}').step_by(3).collect();
    hero.persona
        .personality
        .insert(PersonalityFacet::Ideals, format!("antes\u{202e}\u{7} مرحبا 👨‍👩‍👧 depois {everything}"));
    print("characters", &derive(&PACK, &hero), None, BRAZIL).assert_has(["João Dvorák", "antes depois"]);
}

#[test]
fn a_portrait_that_is_not_a_jpeg_is_left_out() {
    let sheet = derive(&PACK, &fighter(BRAZIL.1));
    for bytes in [&[][..], b"GIF89a", &portrait()[..40]] {
        let document = print("no-portrait", &sheet, Some(bytes), BRAZIL).document;
        assert!(document.get_page_images(document.page_iter().next().unwrap()).unwrap_or_default().is_empty());
    }
}
