//! The fields of an amount, and of what a spell or a power rolls.

use strum::VariantArray;
use taverna_api::{
    forge::{DeedForm, Roll, Stat, Sum},
    stats::Ability,
};
use taverna_locales::t;
use yew::prelude::*;

use super::field::{Field, part};
use crate::kit::Select;

/// Beside what is typed, one list for each figure that it adds, and one more.
pub fn sum(field: &Field<Sum>, label: String, example: &str) -> Html {
    let words = field.words();
    let stats =
        Ability::VARIANTS.iter().copied().map(Stat::Mod).chain([Stat::Proficiency, Stat::Level, Stat::SpellMod]);
    let stats: Vec<_> = [None].into_iter().chain(stats.map(Some)).collect();
    let names: Vec<_> =
        stats.iter().map(|it| it.map_or_else(|| "+ …".to_owned(), |it| format!("+ {}", words.stat(it)))).collect();
    let added = |(at, now): (usize, Option<Stat>)| {
        let (chosen, stats) = (stats.iter().position(|it| *it == now), stats.clone());
        let put = field.part("plus", 0, move |sum, chosen: usize| {
            let until = (at + 1).min(sum.plus.len());
            sum.plus.splice(at..until, stats.get(chosen).copied().flatten());
        });
        html! {
            <label>
                <span class="unseen">{ t!(words, "form-plus", field = &label) }</span>
                <Select options={names.clone()} {chosen} testid={format!("{}.{at}", put.testid())} onchoose={put.set} />
            </label>
        }
    };
    let plus = field.value.plus.iter().copied().map(Some).chain((field.value.plus.len() < 2).then_some(None));
    html! {
        <div class={classes!("field", "amount", (!field.value.plus.is_empty()).then_some("whole"))}>
            <span class="label" aria-hidden="true">{ &label }</span>
            <div>
                <label>
                    <span class="unseen">{ &label }</span>
                    { field.part("", field.value.typed.clone(), |sum, typed| sum.typed = typed).input(example) }
                </label>
                { for plus.enumerate().map(added) }
            </div>
            { field.mistake() }
        </div>
    }
}

/// `level` is the spell's, if it is a spell's.
pub fn deed(it: &Field<DeedForm>, level: Option<u8>) -> Html {
    let words = it.words();
    let rolls = [Roll::None, Roll::Attack].into_iter().chain(Ability::VARIANTS.iter().copied().map(Roll::Save));
    let name = |roll: &Roll| match *roll {
        Roll::None => t!(words, "form-none"),
        Roll::Attack => t!(words, "magic-attack"),
        Roll::Save(ability) => t!(words, "short-save", ability = words.short(ability)),
    };
    html! {
        <>
            <div class="whole">{ part!(it, roll).select(t!(words, "form-roll"), rolls, name) }</div>
            if let Roll::Save(_) = it.value.roll {
                if level.is_none() { { sum(&part!(it, dc), t!(words, "short-dc"), &t!(words, "form-own-dc")) } }
                <div class="whole">{ part!(it, half).check(t!(words, "form-half")) }</div>
            }
            { sum(&part!(it, damage), t!(words, "figure-damage"), "—") }
            { part!(it, deals).one_of_or(t!(words, "life-kind"), t!(words, "life-no-kind")) }
            { sum(&part!(it, heals), t!(words, "roll-healing"), "—") }
            { sum(&part!(it, temporary), t!(words, "form-temporary"), "—") }
            if level == Some(0) || it.value.grows {
                <div class="whole">{ part!(it, grows).check(t!(words, "form-grows")) }</div>
            }
            if level > Some(0) {
                <div class="whole">{ part!(it, per_slot).line(t!(words, "form-per-slot"), "—") }</div>
            }
        </>
    }
}
