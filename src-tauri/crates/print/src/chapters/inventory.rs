//! Coins, load, the items of each place, and the text of those that are magic.

use std::collections::BTreeSet;

use strum::VariantArray;
use taverna_api::{
    sheet::{Container, ItemView, MOST_ATTUNED},
    stats::Place,
    units::{Coin, Coins, Weight},
};
use taverna_locales::{Words, t};

use super::{
    entry, features,
    nesting::{Listed, listed},
};
use crate::{
    Job,
    layout::{Align, Cell, Column, Shape, Strip},
    phrases,
    text::{ASIDE, BODY, LABEL, SMALL, STRONG},
};

const INDENT: f32 = 9.0;
/// Deeper bags are indented no further, which leaves their names room.
const DEEPEST: usize = 6;
/// From the right edge to the right of the quantities, and to the right of the names.
const QUANTITIES: f32 = 48.0;
const NAMES: f32 = 82.0;

pub fn write(job: &Job, column: &mut Column) {
    let (words, inventory) = (job.words, &job.sheet.inventory);
    column.chapter(&t!(words, "tab-inventory"), |column| {
        column.led_by(|column| purse(column, inventory.coins), |column| load(job, column));
        inventory.containers.iter().for_each(|it| place(job, column, it));
        column.section(&t!(words, "print-magic-items"), "", |column| texts(job, column));
    });
}

fn all_items<'a>(job: &Job<'a>) -> impl Iterator<Item = &'a ItemView> {
    job.sheet.inventory.containers.iter().flat_map(|place| &place.items)
}

/// The counts stand high in their frames, to leave room for the next ones in pencil.
fn purse(column: &mut Column, coins: Coins) {
    let (mut strip, step) = (Strip::new(38.0), (column.width + 4.0) / Coin::VARIANTS.len() as f32);
    for (index, &coin) in Coin::VARIANTS.iter().enumerate() {
        let (left, width, words) = (step * index as f32, step - 4.0, column.words);
        let count = Some(coins.count(coin)).filter(|count| *count > 0).map(|count| words.large(count));
        strip.mark(left, 2.0, Shape::Frame { width, height: 36.0, corner: 4.0 });
        for (style, text, y) in
            [(LABEL, words.of(coin).to_uppercase(), 11.5), (STRONG, count.unwrap_or_default(), 22.0)]
        {
            strip.write(column.fonts.fit((style, &text), width - 6.0), Align::Centre, left + width / 2.0, y);
        }
    }
    column.push(strip);
}

fn load(job: &Job, column: &mut Column) {
    let (words, inventory, width) = (job.words, &job.sheet.inventory, column.width);
    let capacity = words.weight(Weight::pounds(inventory.capacity.total));
    let load = t!(words, "print-load", load = words.weight(inventory.load), capacity = capacity);
    let attuned = t!(words, "resource-left", left = inventory.attuned, max = MOST_ATTUNED);
    column.space(5.0);
    column.row(&[
        Cell::left(&[(STRONG, &t!(words, "figure-load")), (BODY, "  "), (BODY, &load)], 0.0, width * 0.6),
        Cell::right(&[(STRONG, &t!(words, "item-attunement")), (BODY, "  "), (BODY, &attuned)], width * 0.62, width),
    ]);
}

fn place(job: &Job, column: &mut Column, place: &Container) {
    let (words, width) = (job.words, column.width);
    let unweighed = (place.place == Place::Chest).then(|| t!(words, "inventory-unweighed"));
    let aside = phrases::dotted([words.weight(place.weight)].into_iter().chain(unweighed));
    let captions = [
        (t!(words, "wares-add"), Align::Left, 0.0),
        (t!(words, "print-quantity"), Align::Right, width - QUANTITIES),
        (t!(words, "form-weight"), Align::Right, width),
    ];
    column.table(&words.of(place.place), &aside, &captions, |column| {
        for line in listed(&place.items) {
            match line {
                Listed::Item { item, depth } => row(column, item, INDENT * depth.min(DEEPEST) as f32),
                Listed::Inside(id) => {
                    let Some(holder) = all_items(job).find(|it| it.id == id) else { continue };
                    column.paragraph(&[(STRONG, &t!(words, "spot-inside", item = words.text(&holder.entry.name)))]);
                    column.underline();
                    column.keep_with_next();
                }
            }
        }
        if place.place == Place::Backpack {
            column.ruled(3);
        }
    });
}

fn row(column: &mut Column, item: &ItemView, indent: f32) {
    let (words, width) = (column.words, column.width);
    let weight = if item.weight == Weight(0) { "—".to_owned() } else { words.weight(item.weight) };
    let style = if item.holds.is_some_and(|(held, _)| held > Weight(0)) { STRONG } else { BODY };
    let main = |column: &mut Column| {
        column.row(&[
            Cell::left(&[(style, &words.text(&item.entry.name))], indent, width - NAMES),
            Cell::right(&[(BODY, &words.large(item.quantity))], width - NAMES + 2.0, width - QUANTITIES),
            Cell::right(&[(BODY, &weight)], width - QUANTITIES + 2.0, width),
        ]);
    };
    column.led_by(main, |column| {
        column.indented(indent, &[(ASIDE, &facts(words, item))]);
        column.indented(indent, &[(SMALL, &item.note)]);
    });
    column.underline();
}

fn facts(words: &Words, item: &ItemView) -> String {
    let attunement =
        item.attuned.map(|on| if on { t!(words, "item-attuned") } else { t!(words, "item-needs-attunement") });
    let holds = item.holds.map(|(held, most)| {
        t!(
            words,
            "item-holds",
            held = t!(words, "print-load", load = words.weight(held), capacity = words.weight(most))
        )
    });
    let coins = Coin::VARIANTS.iter().filter(|coin| item.coins.count(**coin) > 0);
    let coins = coins.map(|&coin| format!("{}:\u{a0}{}", words.of(coin), words.large(item.coins.count(coin))));
    let gist = item.gist.iter().flat_map(|gist| words.gist(gist));
    phrases::dotted(attunement.into_iter().chain(gist).chain(holds).chain(coins))
}

/// Once for each kind of item, however many stacks there are.
fn texts(job: &Job, column: &mut Column) {
    let (words, mut told) = (job.words, BTreeSet::new());
    let special = all_items(job).filter(|item| item.rarity.is_some() || item.entry.id.is_homebrew());
    for item in special.filter(|item| told.insert(&item.entry.id)) {
        let Some(ware) = job.ware(&item.entry.id) else { continue };
        let attunement = ware.attunement.then(|| t!(words, "item-needs-attunement"));
        let mut facts = vec![phrases::dotted(item.rarity.map(|it| words.of(it)).into_iter().chain(attunement))];
        facts.extend(features::powers(job, &item.entry));
        entry(column, &words.text(&ware.entry.name), &facts, &words.text(&ware.text));
    }
}
