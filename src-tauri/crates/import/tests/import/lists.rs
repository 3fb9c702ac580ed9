//! Lists of treasure as people write them. The paper page, PDFs and the item search share their reader.

use proptest::{prelude::*, test_runner::RngSeed};
use taverna_api::{ids::PageId, journal::LootKind};
use taverna_content::{language::Language, units::Coins};
use taverna_import::{read_item, read_treasure};
use uuid::Uuid;

use crate::fixture::PACK;

const PAGE: PageId = PageId(Uuid::from_u128(1));

fn describe(find: LootKind) -> String {
    match find {
        LootKind::Coins(Coins { cp, sp, ep, gp, pp }) => format!("{pp}/{gp}/{ep}/{sp}/{cp}"),
        LootKind::Item { entry, quantity, base, spell } => {
            format!("{quantity} {}{}", entry.id, base.or(spell).map(|it| format!(" {it}")).unwrap_or_default())
        }
        LootKind::Unknown { name, quantity, meant } => {
            format!("{quantity} {name}?{}", meant.map(|it| it.id.to_string()).unwrap_or_default())
        }
    }
}

fn loot(text: &str, language: Language) -> Vec<String> {
    read_treasure(&PACK, PAGE, text, Some(language), language).into_iter().map(|it| describe(it.find)).collect()
}

#[test]
fn coins_are_read_as_each_language_writes_them() {
    assert_eq!(
        loot("1.200 PO, 30pp e 5 moedas de cobre; 2 pl\n- três peças de electro.", Language::Portuguese),
        ["0/1200/0/0/0", "0/0/0/30/0", "0/0/0/0/5", "2/0/0/0/0", "0/0/3/0/0"]
    );
    assert_eq!(loot("30 pp and 1,500 gold pieces", Language::English), ["30/0/0/0/0", "0/1500/0/0/0"]);
}

#[test]
fn items_are_found_in_the_plural_and_in_either_language() {
    assert_eq!(
        loot(
            "2 poções de cura, uma espada longa e 20 flechas\n• 3x adaga\ntorches (4)\ncrossbow, light",
            Language::Portuguese
        ),
        [
            "2 item:potion-of-healing-common",
            "1 item:longsword",
            "20 item:arrow",
            "3 item:dagger",
            "4 item:torch",
            "1 item:crossbow-light"
        ]
    );
}

#[test]
fn an_unknown_item_is_kept_by_its_name() {
    let prose = "palavra ".repeat(20);
    assert_eq!(
        loot(&format!("um anel de ouro e prata\n2 rubis, bússola\n\n42\n{prose}\n10000 tochas"), Language::Portuguese),
        ["1 Anel de ouro e prata?", "2 Rubis?", "1 Bússola?"]
    );
}

#[test]
fn treasure_keeps_its_id_while_other_lines_change() {
    let ids = |text| {
        read_treasure(&PACK, PAGE, text, None, Language::Portuguese).into_iter().map(|it| it.id).collect::<Vec<_>>()
    };
    let (before, after) = (ids("10 po\n10 po"), ids("tocha, 10 PO.\nadaga\n- 10 po"));
    assert_ne!(before[0], before[1]);
    assert_eq!(before, [after[1], after[3]]);
}

#[test]
fn counts_bonuses_and_lengths_are_read_however_they_are_written() {
    for (text, expected) in [
        ("+2 Longsword", "1 item:weapon-2 item:longsword"),
        ("Espada longa (+2)", "1 item:weapon-2 item:longsword"),
        ("espada longa +1", "1 item:weapon-1 item:longsword"),
        ("100 PO para cada um", "0/100/0/0/0"),
        ("adaga,corda,tocha", "1 item:dagger, 1 item:rope-hempen-50-feet, 1 item:torch"),
        ("2 x Tocha", "2 item:torch"),
        ("Flechas: 20", "20 item:arrow"),
        ("Tocha\t5", "5 item:torch"),
        ("15 m de corda", "1 item:rope-hempen-50-feet"),
        ("150 po 20 pp", "0/150/0/0/0, 0/0/0/20/0"),
        ("10 mil po", "0/10000/0/0/0"),
        ("Ouro: 200", "0/200/0/0/0"),
        ("pergaminho de bola de fogo", "1 item:spell-scroll-3rd spell:fireball"),
        ("Montante", "1 item:greatsword"),
        ("nada", ""),
        ("espda longa", "1 Espda longa?item:longsword"),
    ] {
        assert_eq!(loot(text, Language::Portuguese).join(", "), expected, "{text}");
    }
}

#[test]
fn a_magic_weapon_is_named_after_its_base() {
    let Some(LootKind::Item { entry, quantity: 2, .. }) = read_item(&PACK, "2 espadas longas +1") else {
        panic!("no item")
    };
    assert_eq!((entry.name.pt.to_lowercase(), &*entry.name.en), ("espada longa +1".to_owned(), "Longsword +1"));
}

#[test]
fn pp_keeps_the_meaning_that_it_had_when_written() {
    let read = |text, written_in| {
        describe(read_treasure(&PACK, PAGE, text, written_in, Language::English).pop().unwrap().find)
    };
    assert_eq!(read("30 PP", Some(Language::Portuguese)), "0/0/0/30/0");
    assert_eq!(read("5 PO, 30 PP", None), "0/0/0/30/0");
    assert_eq!(read("30 PP", None), "30/0/0/0/0");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_read(text in "([@ ,.:+\t\n\r()x×é\u{301}İ😀]|adaga|de|e|12|po|mil|m){0,60}") {
        prop_assert!(loot(&text, Language::Portuguese).len() <= text.len());
    }
}
