//! The table of attacks: weapons, equipped or carried, and the cantrips that deal damage.

use std::collections::BTreeSet;

use taverna_api::{
    figure::{Figure, Term},
    sheet::{Damage, DeedView, SpellView, WeaponAttack},
};
use taverna_locales::{Words, formula, signed, t};

use crate::{
    Job,
    layout::{Align, Cell, Column},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

/// Where each column after the first begins, as a share of the width.
const STARTS: [f32; 3] = [0.35, 0.52, 0.8];

struct Row {
    name: String,
    hit: String,
    edge: String,
    damage: String,
    range: String,
    notes: String,
}

pub fn write(job: &Job, column: &mut Column) {
    let (words, sheet, width) = (job.words, job.sheet, column.width);
    let [hit, damage, range] = STARTS.map(|share| share * width);
    let captions = [
        (t!(words, "print-attack"), Align::Left, 0.0),
        (t!(words, "figure-hit"), Align::Left, hit),
        (t!(words, "figure-damage"), Align::Left, damage),
        (t!(words, "spell-range"), Align::Right, width),
    ];
    let count = sheet.attacks_per_action.total;
    let aside = if count > 1 { t!(words, "combat-per-action", count = count) } else { String::new() };
    let weapons = job.attacks.iter().map(|it| weapon(words, it));
    let rows = weapons.chain(sheet.magic.spells.iter().filter_map(|it| cantrip(job, it)));
    column.table(&t!(words, "combat-attacks"), &aside, &captions, |column| {
        for row in rows {
            let main = |column: &mut Column| {
                column.row(&[
                    Cell::left(&[(STRONG, &row.name)], 0.0, hit - 6.0),
                    Cell::left(&[(STRONG, &row.hit), (ASIDE, " "), (ASIDE, &row.edge)], hit, damage - 4.0),
                    Cell::left(&[(BODY, &row.damage)], damage, range + 12.0),
                    Cell::right(&[(BODY, &row.range)], range + 16.0, width),
                ]);
            };
            column.led_by(main, |column| column.paragraph(&[(ASIDE, &row.notes)]));
            column.underline();
        }
    });
}

fn weapon(words: &Words, WeaponAttack { attack, is_equipped, other_grip }: &WeaponAttack) -> Row {
    let grip = |two_hands| if two_hands { t!(words, "property-two-handed") } else { t!(words, "combat-one-hand") };
    let notes = [
        (!is_equipped).then(|| t!(words, "print-carried")),
        (attack.two_hands == Some(true)).then(|| grip(true)),
        other_grip.as_ref().map(|(two_hands, it)| format!("{}: {}", grip(*two_hands), damage(words, it))),
        (attack.critical_from < 20).then(|| t!(words, "print-critical", from = attack.critical_from)),
        attack.ammunition.map(|count| t!(words, "combat-ammunition", count = count)),
    ];
    let distances = [attack.reach.map(|it| words.distance(it)), attack.range.map(|it| words.range(it))];
    Row {
        name: words.attack(attack),
        hit: signed(attack.hit.total),
        edge: phrases::edge(words, &attack.hit),
        damage: attack.damage.as_ref().map(|it| damage(words, it)).unwrap_or_default(),
        range: distances.into_iter().flatten().collect::<Vec<_>>().join(", "),
        notes: phrases::dotted(notes.into_iter().flatten()),
    }
}

/// Each type of damage apart, since a target may resist only one.
fn damage(words: &Words, damage: &Damage) -> String {
    let kind_of = |term: &Term| term.kind.unwrap_or(damage.kind);
    let others: BTreeSet<_> = damage.amount.counted().map(kind_of).filter(|kind| *kind != damage.kind).collect();
    let part = |kind| {
        let terms: Vec<_> = damage.amount.counted().filter(|term| kind_of(term) == kind).cloned().collect();
        let total = terms.iter().fold(0, |sum, term| term.value.saturating_add(sum));
        let amount = Figure { total, terms, ..Figure::default() }.formula();
        format!("{}\u{a0}{}", formula(&amount), words.of(kind).to_lowercase())
    };
    [damage.kind].into_iter().chain(others).map(part).collect::<Vec<_>>().join(" +\u{a0}")
}

fn cantrip(job: &Job, spell: &SpellView) -> Option<Row> {
    let words = job.words;
    let deed = spell.deed.as_deref().filter(|deed| spell.level == 0 && !deed.damage.is_empty())?;
    let test = DeedView { attack: deed.attack.clone(), save: deed.save.clone(), ..DeedView::default() };
    let harm = DeedView { damage: deed.damage.clone(), beams: deed.beams, ..DeedView::default() };
    let card = job.card(&spell.entry.id);
    Some(Row {
        name: words.text(&spell.entry.name),
        hit: words.deed(&test).join(", "),
        edge: deed.attack.as_ref().map(|it| phrases::edge(words, it)).unwrap_or_default(),
        damage: words.deed(&harm).join(" + "),
        range: card.map(|card| words.reach(card.range)).unwrap_or_default(),
        notes: String::new(),
    })
}
