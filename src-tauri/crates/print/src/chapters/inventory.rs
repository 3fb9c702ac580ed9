//! The inventory chapter: coins, load, the items in each place, and the descriptions of magic and homebrew items.

use std::collections::BTreeSet;

use strum::VariantArray;
use taverna_api::sheet::{ItemView, PlaceView};
use taverna_content::{
    stats::Place,
    units::{Coin, Coins, Weight},
};
use taverna_i18n::{Words, t};

use super::{
    features,
    nesting::{NestedRow, nested_rows},
    write_entry,
};
use crate::{
    PrintJob,
    layout::{Align, Cell, Column, MarkShape, Strip},
    phrases,
    text::{ASIDE, BODY, LABEL, SMALL, STRONG},
};

const INDENT: f32 = 9.0;
/// Items nested deeper than this are indented no further, so that their names still have room.
const MAX_INDENT_DEPTH: usize = 6;
/// The distance from the column's right edge to the right end of the quantities.
const QUANTITY_INSET: f32 = 48.0;
/// The distance from the column's right edge to the right end of the names.
const NAME_INSET: f32 = 82.0;

pub fn write(job: &PrintJob, column: &mut Column) {
    let (words, inventory) = (job.words, &job.sheet.inventory);
    column.chapter(&t!(words, "tab-inventory"), |column| {
        column.head_with_body(|column| write_coins(column, inventory.coins), |column| write_load(job, column));
        inventory.containers.iter().for_each(|it| write_place(job, column, it));
        column.section(&t!(words, "print-magic-items"), "", |column| write_descriptions(job, column));
    });
}

fn all_items<'a>(job: &PrintJob<'a>) -> impl Iterator<Item = &'a ItemView> {
    job.sheet.inventory.containers.iter().flat_map(|place| &place.items)
}

/// Writes a box for each coin. The count is near the top, to leave room for the player to write new counts below it.
fn write_coins(column: &mut Column, coins: Coins) {
    let (mut strip, step) = (Strip::new(38.0), (column.width + 4.0) / Coin::VARIANTS.len() as f32);
    for (index, &coin) in Coin::VARIANTS.iter().enumerate() {
        let (left, width, words) = (step * index as f32, step - 4.0, column.words);
        let count = Some(coins.count(coin)).filter(|count| *count > 0).map(|count| words.grouped_number(count));
        strip.mark(left, 2.0, MarkShape::Frame { width, height: 36.0, corner: 4.0 });
        for (style, text, y) in
            [(LABEL, words.name_of(coin).to_uppercase(), 11.5), (STRONG, count.unwrap_or_default(), 22.0)]
        {
            strip.write(column.fonts.shrink_to_fit((style, &text), width - 6.0), Align::Centre, left + width / 2.0, y);
        }
    }
    column.push(strip);
}

fn write_load(job: &PrintJob, column: &mut Column) {
    let (words, inventory, width) = (job.words, &job.sheet.inventory, column.width);
    let capacity = words.weight(Weight::pounds(inventory.capacity.total()));
    let load = t!(words, "print-load", load = words.weight(inventory.load), capacity = capacity);
    let attuned = t!(words, "resource-left", left = inventory.attuned, max = inventory.max_attuned);
    column.space(5.0);
    column.row(&[
        Cell::left(&[(STRONG, &t!(words, "figure-load")), (BODY, "  "), (BODY, &load)], 0.0, width * 0.6),
        Cell::right(&[(STRONG, &t!(words, "item-attunement")), (BODY, "  "), (BODY, &attuned)], width * 0.62, width),
    ]);
}

fn write_place(job: &PrintJob, column: &mut Column, container: &PlaceView) {
    let (words, width) = (job.words, column.width);
    let not_carried = (container.place == Place::Chest).then(|| t!(words, "inventory-unweighed"));
    let aside = phrases::join_with_dots([words.weight(container.weight)].into_iter().chain(not_carried));
    let captions = [
        (t!(words, "wares-add"), Align::Left, 0.0),
        (t!(words, "print-quantity"), Align::Right, width - QUANTITY_INSET),
        (t!(words, "form-weight"), Align::Right, width),
    ];
    column.table(&words.name_of(container.place), &aside, &captions, |column| {
        for line in nested_rows(&container.items) {
            match line {
                NestedRow::Item { item, depth } => {
                    write_item(column, item, INDENT * depth.min(MAX_INDENT_DEPTH) as f32)
                }
                NestedRow::ContainerHeading(id) => {
                    let Some(bag) = all_items(job).find(|it| it.id == id) else { continue };
                    column.paragraph(&[(STRONG, &t!(words, "spot-inside", item = words.text(&bag.entry.name)))]);
                    column.underline();
                    column.keep_with_next();
                }
            }
        }
        if container.place == Place::Backpack {
            column.writing_lines(3);
        }
    });
}

fn write_item(column: &mut Column, item: &ItemView, indent: f32) {
    let (words, width) = (column.words, column.width);
    let weight = if item.weight == Weight(0) { "—".to_owned() } else { words.weight(item.weight) };
    let style = if item.holds.is_some_and(|(held, _)| held > Weight(0)) { STRONG } else { BODY };
    let write_cells = |column: &mut Column| {
        column.row(&[
            Cell::left(&[(style, &words.text(&item.entry.name))], indent, width - NAME_INSET),
            Cell::right(
                &[(BODY, &words.grouped_number(item.quantity))],
                width - NAME_INSET + 2.0,
                width - QUANTITY_INSET,
            ),
            Cell::right(&[(BODY, &weight)], width - QUANTITY_INSET + 2.0, width),
        ]);
    };
    column.head_with_body(write_cells, |column| {
        column.indented(indent, &[(ASIDE, &item_facts(words, item))]);
        column.indented(indent, &[(SMALL, &item.note)]);
    });
    column.underline();
}

fn item_facts(words: &Words, item: &ItemView) -> String {
    let attunement = item
        .attuned
        .map(|is_attuned| if is_attuned { t!(words, "item-attuned") } else { t!(words, "item-needs-attunement") });
    let holds = item.holds.map(|(held, capacity)| {
        t!(
            words,
            "item-holds",
            held = t!(words, "print-load", load = words.weight(held), capacity = words.weight(capacity))
        )
    });
    let coins = Coin::VARIANTS.iter().filter(|coin| item.coins.count(**coin) > 0);
    let coins =
        coins.map(|&coin| format!("{}:\u{a0}{}", words.name_of(coin), words.grouped_number(item.coins.count(coin))));
    let summary = item.gist.iter().flat_map(|it| words.item_summary(it));
    phrases::join_with_dots(attunement.into_iter().chain(summary).chain(holds).chain(coins))
}

/// Writes the description of each magic or homebrew item once, however many stacks of it there are.
fn write_descriptions(job: &PrintJob, column: &mut Column) {
    let (words, mut printed) = (job.words, BTreeSet::new());
    let magic_or_homebrew = all_items(job).filter(|item| item.rarity.is_some() || item.entry.id.is_homebrew());
    for item in magic_or_homebrew.filter(|item| printed.insert(&item.entry.id)) {
        let Some(listing) = job.item_listing(&item.entry.id) else { continue };
        let attunement = listing.attunement.then(|| t!(words, "item-needs-attunement"));
        let mut facts =
            vec![phrases::join_with_dots(item.rarity.map(|it| words.name_of(it)).into_iter().chain(attunement))];
        facts.extend(features::power_lines(job, &item.entry));
        write_entry(column, &words.text(&listing.entry.name), &facts, &words.text(&listing.text));
    }
}
