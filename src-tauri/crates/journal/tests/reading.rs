#![cfg(test)]

use std::sync::LazyLock;

use proptest::{prelude::*, test_runner::RngSeed};
use taverna_api::{
    catalogue::ItemListing,
    ids::PageId,
    journal::{LootKind, Page, Section},
};
use taverna_content::{language::Language, units::Coins};
use taverna_journal::{TitleIndex, mention_excerpt, opening_excerpt, parse_treasure};
use taverna_rules::{Pack, catalogue};
use uuid::Uuid;

static ITEM_LISTINGS: LazyLock<Vec<ItemListing>> =
    LazyLock::new(|| catalogue::item_listings(&Pack::built_in().unwrap(), false));

fn id(number: usize) -> PageId {
    PageId(Uuid::from_u128(number as u128))
}

fn page_with_notes(text: &str) -> Page {
    Page { sections: [(Section::Notes, text.to_owned())].into(), ..Page::default() }
}

fn title_index(titles: &[&str]) -> TitleIndex {
    let pages: Vec<_> = titles.iter().map(|&title| Page { title: title.into(), ..Page::default() }).collect();
    TitleIndex::new(pages.iter().enumerate().map(|(index, page)| (id(index), page)))
}

/// Returns each mention as it is spelled, with the index of its page.
fn mentions(titles: &[&str], text: &str) -> Vec<String> {
    let (index, page) = (title_index(titles), page_with_notes(text));
    let descriptions = index.mentions(&page).map(|mention| match mention.page {
        Some(page) => format!("{} = {}", mention.name, page.0.as_u128()),
        None => mention.name,
    });
    descriptions.collect()
}

fn loot(text: &str, language: Language) -> Vec<String> {
    let descriptions =
        parse_treasure(id(1), text, &ITEM_LISTINGS, language).into_iter().map(|(_, piece)| match piece {
            LootKind::Coins(Coins { cp, sp, ep, gp, pp }) => format!("{pp}/{gp}/{ep}/{sp}/{cp}"),
            LootKind::Item { entry, quantity } => format!("{quantity} {}", entry.id),
            LootKind::Unknown { name, quantity } => format!("{quantity} {name}?"),
        });
    descriptions.collect()
}

#[test]
fn a_mention_is_the_longest_title_whatever_its_case_or_accents() {
    let titles = ["Inês", "Inês  do Vale", "São Tomé (vila)", "", "Inês"];
    assert_eq!(
        mentions(&titles, "@ines, @INÊS do vale e @Ine\u{302}s do porto. (@sao tome (vila)) @Inesperado"),
        ["ines = 0", "INÊS do vale = 1", "Ine\u{302}s = 0", "sao tome (vila) = 2", "Inesperado"]
    );
}

#[test]
fn a_name_without_a_page_includes_the_capitalised_words_after_it() {
    assert_eq!(
        mentions(&[], "Na @Torre de Marfim de noite, @Zé Pé-de-Vento. Viu @bruxa má\n@Ana\nBia, @ só, ana@vale.br @!"),
        ["Torre de Marfim", "Zé Pé-de-Vento", "bruxa", "Ana"]
    );
}

#[test]
fn an_excerpt_is_the_line_around_its_mention() {
    let page = page_with_notes(
        "Choveu.\nDepois de três dias de estrada e de lama até os joelhos, vimos @Inês na ponte.\nFim.",
    );
    let mention = title_index(&["Inês"]).mentions(&page).next().unwrap();
    let spans: Vec<_> = mention_excerpt(&page, &mention).into_iter().map(|it| (it.text, it.marked)).collect();
    let expected = [("…estrada e de lama até os joelhos, vimos ", false), ("@Inês", true), (" na ponte.", false)];
    assert_eq!(spans, expected.map(|(text, marked)| (text.to_owned(), marked)));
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
        loot(&format!("um anel de ouro e prata\n2 rubis, mapa\n\n42\n{prose}\n10000 tochas"), Language::Portuguese),
        ["1 Anel de ouro e prata?", "2 Rubis?", "1 Mapa?"]
    );
}

#[test]
fn treasure_keeps_its_id_while_other_lines_change() {
    let ids = |text| {
        parse_treasure(id(1), text, &ITEM_LISTINGS, Language::Portuguese).into_iter().map(|it| it.0).collect::<Vec<_>>()
    };
    let (before, after) = (ids("10 po\n10 po"), ids("tocha, 10 PO.\nadaga\n- 10 po"));
    assert_ne!(before[0], before[1]);
    assert_eq!(before, [after[1], after[3]]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_text_is_read(text in "([@ ,.\n\r()x×é\u{301}İ😀]|Inês|de|e|12|po){0,60}") {
        let page = page_with_notes(&text);
        for mention in title_index(&["Inês", "é 😀"]).mentions(&page) {
            prop_assert_eq!(&text[mention.range.clone()], format!("@{}", mention.name));
            prop_assert_eq!(mention_excerpt(&page, &mention).iter().filter(|it| it.marked).count(), 1);
        }
        prop_assert_eq!(opening_excerpt(&page).is_empty(), text.trim().is_empty());
        prop_assert!(loot(&text, Language::Portuguese).len() <= text.len());
    }
}
