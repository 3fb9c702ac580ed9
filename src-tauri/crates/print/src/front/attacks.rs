//! The table of attacks: weapons, equipped or carried, and the cantrips that deal damage.

use std::collections::BTreeSet;

use taverna_api::{
    figure::{Figure, Term},
    sheet::{ActivityView, Damage, SpellView, WeaponAttack},
};
use taverna_i18n::{Words, formula, signed, t};

use crate::{
    PrintJob,
    layout::{Align, Cell, Column},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

/// Where each column after the first begins, as a fraction of the width.
const COLUMN_STARTS: [f32; 3] = [0.35, 0.52, 0.8];

struct AttackRow {
    name: String,
    hit: String,
    edge: String,
    damage: String,
    range: String,
    notes: String,
}

pub fn write(job: &PrintJob, column: &mut Column) {
    let (words, sheet, width) = (job.words, job.sheet, column.width);
    let [hit_x, damage_x, range_x] = COLUMN_STARTS.map(|share| share * width);
    let captions = [
        (t!(words, "print-attack"), Align::Left, 0.0),
        (t!(words, "figure-hit"), Align::Left, hit_x),
        (t!(words, "figure-damage"), Align::Left, damage_x),
        (t!(words, "spell-range"), Align::Right, width),
    ];
    let count = sheet.attacks_per_action.total();
    let aside = if count > 1 { t!(words, "combat-per-action", count = count) } else { String::new() };
    let weapons = job.attacks.iter().map(|it| weapon_row(words, it));
    let rows = weapons.chain(sheet.magic.spells.iter().filter_map(|it| cantrip_row(job, it)));
    column.table(&t!(words, "combat-attacks"), &aside, &captions, |column| {
        for row in rows {
            let write_cells = |column: &mut Column| {
                column.row(&[
                    Cell::left(&[(STRONG, &row.name)], 0.0, hit_x - 6.0),
                    Cell::left(&[(STRONG, &row.hit), (ASIDE, " "), (ASIDE, &row.edge)], hit_x, damage_x - 4.0),
                    Cell::left(&[(BODY, &row.damage)], damage_x, range_x + 12.0),
                    Cell::right(&[(BODY, &row.range)], range_x + 16.0, width),
                ]);
            };
            column.head_with_body(write_cells, |column| column.paragraph(&[(ASIDE, &row.notes)]));
            column.underline();
        }
    });
}

fn weapon_row(words: &Words, WeaponAttack { attack, is_equipped, other_grip }: &WeaponAttack) -> AttackRow {
    let grip = |two_hands| if two_hands { t!(words, "property-two-handed") } else { t!(words, "combat-one-hand") };
    let notes = [
        (!is_equipped).then(|| t!(words, "print-carried")),
        (attack.two_hands == Some(true)).then(|| grip(true)),
        other_grip.as_ref().map(|(two_hands, it)| format!("{}: {}", grip(*two_hands), damage_text(words, it))),
        (attack.critical_from < 20).then(|| t!(words, "print-critical", from = attack.critical_from)),
        attack.ammunition.map(|count| t!(words, "combat-ammunition", count = count)),
    ];
    let distances = [attack.reach.map(|it| words.distance(it)), attack.range.map(|it| words.range(it))];
    AttackRow {
        name: words.attack(attack),
        hit: signed(attack.hit.total()),
        edge: phrases::edge(words, &attack.hit),
        damage: attack.damage.as_ref().map(|it| damage_text(words, it)).unwrap_or_default(),
        range: distances.into_iter().flatten().collect::<Vec<_>>().join(", "),
        notes: phrases::join_with_dots(notes.into_iter().flatten()),
    }
}

/// Lists each damage type separately, because a target may resist only one of them.
fn damage_text(words: &Words, damage: &Damage) -> String {
    let kind_of = |term: &Term| term.kind.unwrap_or(damage.kind);
    let others: BTreeSet<_> = damage.amount.counted().map(kind_of).filter(|kind| *kind != damage.kind).collect();
    let part = |kind| {
        let terms: Vec<_> = damage.amount.counted().filter(|term| kind_of(term) == kind).cloned().collect();
        let amount = Figure::from_terms(terms).formula();
        format!("{}\u{a0}{}", formula(&amount), words.name_of(kind).to_lowercase())
    };
    [damage.kind].into_iter().chain(others).map(part).collect::<Vec<_>>().join(" +\u{a0}")
}

fn cantrip_row(job: &PrintJob, spell: &SpellView) -> Option<AttackRow> {
    let words = job.words;
    let activity = spell.deed.as_deref().filter(|activity| spell.level == 0 && !activity.damage.is_empty())?;
    let attack_or_save =
        ActivityView { attack: activity.attack.clone(), save: activity.save.clone(), ..ActivityView::default() };
    let damage_only =
        ActivityView { damage: activity.damage.clone(), beams: activity.beams, ..ActivityView::default() };
    let card = job.spell_card(&spell.entry.id);
    Some(AttackRow {
        name: words.text(&spell.entry.name),
        hit: words.activity(&attack_or_save).join(", "),
        edge: activity.attack.as_ref().map(|it| phrases::edge(words, it)).unwrap_or_default(),
        damage: words.activity(&damage_only).join(" + "),
        range: card.map(|card| words.casting_range(card.range)).unwrap_or_default(),
        notes: String::new(),
    })
}
