//! A class's part of the form.

use strum::VariantArray;
use taverna_api::{
    content::Progression,
    forge::{CastingForm, ClassForm},
    stats::Ability,
};
use taverna_locales::t;
use yew::prelude::*;

use super::field::{Field, part};

pub const HIT_DICE: [u16; 5] = [4, 6, 8, 10, 12];

/// The levels at which any of the SRD's classes has an improvement.
const IMPROVED_AT: [u8; 8] = [4, 6, 8, 10, 12, 14, 16, 19];

pub fn facts(it: &Field<ClassForm>) -> Html {
    let (words, casting) = (it.words(), part!(it, casting));
    let ability =
        |at: usize| it.part(format!("abilities.{at}"), it.value.abilities[at], move |it, new| it.abilities[at] = new);
    let of_the_mind = it.value.abilities.into_iter().find(|it| *it >= Ability::Int).unwrap_or(Ability::Int);
    let slots =
        casting.part("slots", casting.value.as_ref().map(|it| it.slots), move |casting, slots: Option<Progression>| {
            let usual = CastingForm {
                ability: of_the_mind,
                slots: Progression::Full,
                prepares: false,
                borrows: None,
                cantrips: 2,
            };
            *casting = slots.map(|slots| CastingForm { slots, ..casting.clone().unwrap_or(usual) });
        });
    let subclass =
        |level: &u8| if *level == 0 { t!(words, "form-none") } else { t!(words, "level-title", level = *level) };
    html! {
        <>
            { part!(it, hit_die).select(t!(words, "creator-hit-die"), HIT_DICE, |sides| format!("d{sides}")) }
            { part!(it, tone).one_of(t!(words, "form-tone")) }
            { ability(0).one_of(t!(words, "form-first-ability")) }
            { ability(1).one_of(t!(words, "form-second-ability")) }
            { part!(it, saves).any_of(
                t!(words, "sheet-saves"),
                Ability::VARIANTS.iter().copied(),
                |it| words.short(*it),
            ) }
            <div class="whole quarters">
                { part!(it, improvements).any_of(t!(words, "form-improvements"), IMPROVED_AT, u8::to_string) }
            </div>
            { part!(it, subclass_level).select(t!(words, "kind-subclass"), 0..=3, subclass) }
            { slots.one_of_or(t!(words, "form-casting"), t!(words, "form-none")) }
            if let Some(form) = casting.value.clone() { { casts(&casting.variant(form, Some)) } }
        </>
    }
}

fn casts(it: &Field<CastingForm>) -> Html {
    let words = it.words();
    html! {
        <>
            { part!(it, ability).one_of(t!(words, "form-ability")) }
            { part!(it, cantrips).select(t!(words, "form-cantrips"), 0..=5, u8::to_string) }
            <div class="whole">
                { part!(it, borrows).entry(
                    t!(words, "form-spell-list"),
                    t!(words, "form-own-list"),
                    it.context.index.casters.clone(),
                ) }
            </div>
            <div class="whole">{ part!(it, prepares).check(t!(words, "form-prepares")) }</div>
        </>
    }
}
