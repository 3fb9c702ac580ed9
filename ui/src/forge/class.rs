//! A class's part of the form, and the spellcasting that a subclass can have too.

use strum::VariantArray;
use taverna_api::forge::{CastingForm, ClassForm};
use taverna_content::{Progression, stats::Ability};
use taverna_i18n::t;
use yew::prelude::*;

use super::field::{FormField, part};

pub const HIT_DICE: [u16; 5] = [4, 6, 8, 10, 12];

/// The levels at which any of the SRD's classes has an Ability Score Improvement.
const IMPROVEMENT_LEVELS: [u8; 8] = [4, 6, 8, 10, 12, 14, 16, 19];

pub fn render_facts(class: &FormField<ClassForm>) -> Html {
    let (words, casting) = (class.words(), part!(class, casting));
    let ability = |index: usize| {
        class.part(format!("abilities.{index}"), class.value.abilities[index], move |it, new| it.abilities[index] = new)
    };
    // Intelligence, Wisdom and Charisma are the last three variants of `Ability`, so `>=` selects the mental abilities.
    let mental_ability = class.value.abilities.into_iter().find(|it| *it >= Ability::Int).unwrap_or(Ability::Int);
    let subclass_label =
        |level: &u8| if *level == 0 { t!(words, "form-none") } else { t!(words, "level-title", level = *level) };
    html! {
        <>
            { part!(class, hit_die).select(t!(words, "creator-hit-die"), HIT_DICE, |sides| format!("d{sides}")) }
            { part!(class, tone).enum_select(t!(words, "form-tone")) }
            { ability(0).enum_select(t!(words, "form-first-ability")) }
            { ability(1).enum_select(t!(words, "form-second-ability")) }
            { part!(class, saves).multi_select(
                t!(words, "sheet-saves"),
                Ability::VARIANTS.iter().copied(),
                |it| words.short_ability(*it),
            ) }
            <div class="whole quarters">
                { part!(class, improvements)
                    .multi_select(t!(words, "form-improvements"), IMPROVEMENT_LEVELS, u8::to_string) }
            </div>
            { part!(class, subclass_level).select(t!(words, "kind-subclass"), 0..=3, subclass_label) }
            { render_casting(&casting, mental_ability) }
        </>
    }
}

/// Renders the spellcasting of a class or a subclass. `ability` is the one that it starts with.
pub fn render_casting(casting: &FormField<Option<CastingForm>>, ability: Ability) -> Html {
    let words = casting.words();
    let slots =
        casting.part("slots", casting.value.as_ref().map(|it| it.slots), move |casting, slots: Option<Progression>| {
            *casting =
                slots.map(|slots| CastingForm { slots, ..casting.clone().unwrap_or(CastingForm::new(ability, slots)) });
        });
    html! {
        <>
            { slots.optional_enum_select(t!(words, "form-casting"), t!(words, "form-none")) }
            if let Some(form) = casting.value.clone() { { casting_fields(&casting.variant(form, Some)) } }
        </>
    }
}

fn casting_fields(casting: &FormField<CastingForm>) -> Html {
    let words = casting.words();
    html! {
        <>
            { part!(casting, ability).enum_select(t!(words, "form-ability")) }
            { part!(casting, cantrips).select(t!(words, "form-cantrips"), 0..=5, u8::to_string) }
            <div class="whole">
                { part!(casting, borrows).entry_select(
                    t!(words, "form-spell-list"),
                    t!(words, "form-own-list"),
                    casting.context.index.casters.clone(),
                ) }
            </div>
            if casting.value.cantrips > 0 {
                { part!(casting, more_cantrips).multi_select(
                    t!(words, "form-more-cantrips"),
                    [4, 6, 10, 14],
                    u8::to_string,
                ) }
            }
            <div class="whole">{ part!(casting, prepares).checkbox(t!(words, "form-prepares")) }</div>
            if !casting.value.prepares {
                <div class="whole">
                    { part!(casting, known).text_input(t!(words, "form-known"), &t!(words, "form-known-hint")) }
                </div>
            }
            <div class="whole">{ part!(casting, no_rituals).checkbox(t!(words, "form-no-rituals")) }</div>
        </>
    }
}
