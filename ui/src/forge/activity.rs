//! The fields of an amount, and of an activity, which is what a spell or a power rolls.

use strum::VariantArray;
use taverna_api::forge::{ActivityForm, ActivityRoll, AmountForm, AmountStat};
use taverna_content::stats::Ability;
use taverna_i18n::t;
use yew::prelude::*;

use super::field::{FormField, part};
use crate::kit::Select;

/// Renders a text input for numbers and dice. Beside it is a drop-down list for each figure that the amount adds, and
/// one to add another, up to two.
pub fn render_amount(field: &FormField<AmountForm>, label: String, example: &str) -> Html {
    let words = field.words();
    let stats = Ability::VARIANTS.iter().copied().map(AmountStat::Mod).chain([
        AmountStat::Proficiency,
        AmountStat::Level,
        AmountStat::SpellMod,
    ]);
    let stats: Vec<_> = [None].into_iter().chain(stats.map(Some)).collect();
    let names: Vec<_> = stats
        .iter()
        .map(|it| it.map_or_else(|| "+ …".to_owned(), |it| format!("+ {}", words.amount_stat(it))))
        .collect();
    let stat_select = |(index, current): (usize, Option<AmountStat>)| {
        let (chosen, stats) = (stats.iter().position(|it| *it == current), stats.clone());
        let stat_field = field.part("plus", 0, move |amount, chosen: usize| {
            let until = (index + 1).min(amount.plus.len());
            amount.plus.splice(index..until, stats.get(chosen).copied().flatten());
        });
        html! {
            <label>
                <span class="unseen">{ t!(words, "form-plus", field = &label) }</span>
                <Select
                    options={names.clone()}
                    {chosen}
                    testid={format!("{}.{index}", stat_field.testid())}
                    onchoose={stat_field.set}
                />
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
                    { field.part("", field.value.typed.clone(), |amount, typed| amount.typed = typed).input(example) }
                </label>
                { for plus.enumerate().map(stat_select) }
            </div>
            { field.error_message() }
        </div>
    }
}

/// Renders the fields of an activity. `level` is the spell's level, or `None` for a power.
pub fn render_activity(activity: &FormField<ActivityForm>, level: Option<u8>) -> Html {
    let words = activity.words();
    let rolls = [ActivityRoll::None, ActivityRoll::Attack]
        .into_iter()
        .chain(Ability::VARIANTS.iter().copied().map(ActivityRoll::Save));
    let name = |roll: &ActivityRoll| match *roll {
        ActivityRoll::None => t!(words, "form-none"),
        ActivityRoll::Attack => t!(words, "magic-attack"),
        ActivityRoll::Save(ability) => t!(words, "short-save", ability = words.short_ability(ability)),
    };
    html! {
        <>
            <div class="whole">{ part!(activity, roll).select(t!(words, "form-roll"), rolls, name) }</div>
            if let ActivityRoll::Save(_) = activity.value.roll {
                if level.is_none() {
                    { render_amount(&part!(activity, dc), t!(words, "short-dc"), &t!(words, "form-own-dc")) }
                }
                <div class="whole">{ part!(activity, half).checkbox(t!(words, "form-half")) }</div>
            }
            { render_amount(&part!(activity, damage), t!(words, "figure-damage"), "—") }
            { part!(activity, deals).optional_enum_select(t!(words, "life-kind"), t!(words, "life-no-kind")) }
            { render_amount(&part!(activity, heals), t!(words, "roll-healing"), "—") }
            { render_amount(&part!(activity, temporary), t!(words, "form-temporary"), "—") }
            if level == Some(0) || activity.value.grows {
                <div class="whole">{ part!(activity, grows).checkbox(t!(words, "form-grows")) }</div>
            }
            if level > Some(0) {
                <div class="whole">{ part!(activity, per_slot).text_input(t!(words, "form-per-slot"), "—") }</div>
            }
        </>
    }
}
