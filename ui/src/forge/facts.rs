//! The fields for an entry's facts, which are the data specific to its kind. Kinds with many facts have their own
//! module.

use strum::VariantArray;
use taverna_api::forge::{FactsForm, Recipe};
use taverna_content::{
    EntryKind,
    stats::{Ability, Size},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::field::{FormField, part};

pub fn render_facts(recipe: &FormField<Recipe>) -> Html {
    let (words, form) = (recipe.words(), recipe.part("", recipe.value.form.clone(), |recipe, form| recipe.form = form));
    match form.value.clone() {
        FactsForm::Item(item) => super::item::render_facts(&form.variant(*item, |it| FactsForm::Item(Box::new(it)))),
        FactsForm::Spell(spell) => {
            let fields = super::spell::render_facts(&form.variant(*spell, |it| FactsForm::Spell(Box::new(it))));
            html! { <>{ fields }{ super::spell::render_full_activity_link(recipe) }</> }
        }
        FactsForm::Feat | FactsForm::Language => html! {},
        FactsForm::Class(class) => super::class::render_facts(&form.variant(class, FactsForm::Class)),
        FactsForm::Creature(facts) => {
            super::creature::render_facts(&form.variant(*facts, |it| FactsForm::Creature(Box::new(it))))
        }
        FactsForm::Feature => {
            let known_tags = &recipe.context.index.tags;
            let name = |tags: &Vec<_>| match known_tags.iter().find(|(tag, _)| tags.contains(tag)) {
                Some((_, choice)) => words.text(choice),
                None if tags.is_empty() => t!(words, "form-none"),
                None => t!(words, "form-joins-own"),
            };
            let options = [Vec::new()].into_iter().chain(known_tags.iter().map(|(tag, _)| vec![tag.clone()]));
            html! { <div class="whole">{ part!(recipe, tags).select(t!(words, "form-joins"), options, name) }</div> }
        }
        FactsForm::Background(background) => {
            super::background::render_facts(&form.variant(background, FactsForm::Background))
        }
        FactsForm::Race(race) => {
            // A copy from the other ruleset may have a parent that has no subraces in this one.
            let mut parents = recipe.context.index.parents.clone();
            parents.extend(race.parent.clone().filter(|it| !recipe.context.index.parents.contains(it)));
            let race = form.variant(race, FactsForm::Race);
            html! {
                <>
                    { part!(race, size).select(
                        t!(words, "form-size"),
                        Size::VARIANTS.iter().copied(),
                        |it| words.name_of(*it),
                    ) }
                    { part!(race, parent).entry_select(
                        t!(words, "form-parent"),
                        t!(words, "form-none"),
                        parents,
                    ) }
                </>
            }
        }
        FactsForm::Subclass(class) => {
            let field = form.part("class", class, |form, class| *form = FactsForm::Subclass(class));
            html! {
                <>
                    { field.entry_select(
                        t!(words, "kind-class"),
                        t!(words, "form-pick"),
                        recipe.entries(EntryKind::Class),
                    ) }
                    { super::class::render_casting(&part!(recipe, casting), Ability::Int) }
                </>
            }
        }
    }
}
