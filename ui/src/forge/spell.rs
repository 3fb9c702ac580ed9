//! A spell's facts.

use serde_json::{Map, Value};
use strum::VariantArray;
use taverna_api::forge::{FactsForm, Recipe, SpellForm};
use taverna_content::{Area, CastingTime, Component, Duration, EntryKind, SpellRange, units::Feet};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    activity::render_activity,
    field::{FormField, part},
};
use crate::kit::Caution;

const HIGHEST_LEVEL: u8 = 9;
const CASTING_TIMES: [CastingTime; 8] = {
    use CastingTime::{Action, BonusAction, Hours, Minutes, Reaction};
    [Action, BonusAction, Reaction, Minutes(1), Minutes(10), Hours(1), Hours(8), Hours(24)]
};
const DURATIONS: [Duration; 13] = {
    use Duration::{Days, Hours, Instant, Minutes, Rounds, Special, UntilDispelled};
    [
        Instant,
        Rounds(1),
        Minutes(1),
        Minutes(10),
        Hours(1),
        Hours(2),
        Hours(8),
        Hours(24),
        Days(7),
        Days(10),
        Days(30),
        UntilDispelled,
        Special,
    ]
};
const DISTANCES: [i32; 12] = [5, 10, 15, 20, 30, 60, 90, 100, 120, 150, 300, 500];

pub fn render_facts(field: &FormField<SpellForm>) -> Html {
    let (words, spell) = (field.words(), &field.value);
    let ranges = [SpellRange::Caster, SpellRange::Touch].into_iter().chain(DISTANCES.map(Feet).map(SpellRange::Feet));
    let ranges = ranges.chain([SpellRange::Miles(1), SpellRange::Sight, SpellRange::Unlimited, SpellRange::Special]);
    let shape = field.part("shape", spell.area.map(|Area(shape, _)| shape), |spell, shape| {
        spell.area = shape.map(|shape| Area(shape, spell.area.map_or(Feet(15), |Area(_, size)| size)));
    });
    html! {
        <>
            { part!(field, level).select(
                t!(words, "form-level"),
                0..=HIGHEST_LEVEL,
                |it| t!(words, "spell-level", level = *it),
            ) }
            { part!(field, school).enum_select(t!(words, "form-school")) }
            { part!(field, classes).multi_select(
                t!(words, "form-classes"),
                field.entries(EntryKind::Class),
                |class| field.name_of(class),
            ) }
            if spell.classes.is_empty() {
                <div class="whole" data-testid="no-classes"><Caution lead={t!(words, "form-no-classes")} /></div>
            }
            { part!(field, time).select(t!(words, "spell-time"), CASTING_TIMES, |it| words.casting_time(*it)) }
            { part!(field, range).select(t!(words, "spell-range"), ranges, |it| words.casting_range(*it)) }
            <div class={classes!(spell.area.map(|_| "whole"))}>
                { part!(field, duration).select(t!(words, "spell-duration"), DURATIONS, |it| words.duration(*it)) }
            </div>
            { shape.optional_enum_select(t!(words, "form-area"), t!(words, "form-none")) }
            if let Some(Area(shape, size)) = spell.area {
                { field.part("area", size, move |spell, size| spell.area = Some(Area(shape, size))).distance_input(
                    t!(words, "form-size"),
                ) }
            }
            { part!(field, concentration).checkbox(t!(words, "spell-concentration")) }
            { part!(field, ritual).checkbox(t!(words, "spell-ritual")) }
            { part!(field, components).multi_select(
                t!(words, "spell-components"),
                Component::VARIANTS.iter().copied(),
                |it| it.to_string().to_uppercase(),
            ) }
            if spell.components.contains(&Component::M) {
                <div class="whole">
                    { part!(field, material).text_input(t!(words, "form-material"), &t!(words, "form-optional")) }
                </div>
            }
            if let Some(form) = spell.deed.clone() {
                { render_activity(&field.part("deed", form, |spell, form| spell.deed = Some(form)), Some(spell.level)) }
            }
        </>
    }
}

/// Renders the link that exchanges the short form of what the spell does for the one that has every option.
pub fn render_full_activity_link(recipe: &FormField<Recipe>) -> Html {
    let has_short_form = matches!(&recipe.value.form, FactsForm::Spell(spell) if spell.deed.is_some());
    let does = recipe.part("deed", (), |_, ()| {}).compiled().and_then(|json| serde_json::from_str::<Value>(json).ok());
    let Some(does) = does.filter(|_| has_short_form) else { return html! {} };
    let onclick = recipe.edit_callback(move |recipe| {
        let mut more: Map<_, _> = recipe.more.as_ref().and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
        more.insert("does".to_owned(), does.clone());
        recipe.more = Some(Value::Object(more).to_string());
        if let FactsForm::Spell(spell) = &mut recipe.form {
            spell.deed = None;
        }
    });
    html! {
        <button class="link whole" data-testid="full-deed" {onclick}>{ t!(recipe.words(), "form-full-deed") }</button>
    }
}
