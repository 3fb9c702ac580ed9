#![cfg(test)]

use proptest::{prelude::*, test_runner::RngSeed};
use taverna_api::{
    ids::PageId,
    journal::{Page, Section},
};
use taverna_journal::{TitleIndex, mention_excerpt, opening_excerpt};
use uuid::Uuid;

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
    }
}
