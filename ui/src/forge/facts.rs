//! The facts of each kind of entry. The kinds that have many have a module of their own.

use strum::VariantArray;
use taverna_api::{
    content::EntryKind,
    forge::{Form, Recipe},
    stats::Size,
};
use taverna_locales::t;
use yew::prelude::*;

use super::field::{Field, part};

pub fn facts(whole: &Field<Recipe>) -> Html {
    let (words, form) = (whole.words(), whole.part("", whole.value.form.clone(), |whole, form| whole.form = form));
    match form.value.clone() {
        Form::Item(item) => super::item::facts(&form.variant(*item, |it| Form::Item(Box::new(it)))),
        Form::Spell(spell) => super::spell::facts(&form.variant(*spell, |it| Form::Spell(Box::new(it)))),
        Form::Feat | Form::Language => html! {},
        Form::Class(class) => super::class::facts(&form.variant(class, Form::Class)),
        Form::Creature(facts) => super::creature::facts(&form.variant(*facts, |it| Form::Creature(Box::new(it)))),
        Form::Feature => {
            let known = &whole.context.index.tags;
            let name = |tags: &Vec<_>| match known.iter().find(|(tag, _)| tags.contains(tag)) {
                Some((_, choice)) => words.text(choice),
                None if tags.is_empty() => t!(words, "form-none"),
                None => t!(words, "form-joins-own"),
            };
            let options = [Vec::new()].into_iter().chain(known.iter().map(|(tag, _)| vec![tag.clone()]));
            html! { <div class="whole">{ part!(whole, tags).select(t!(words, "form-joins"), options, name) }</div> }
        }
        Form::Background(background) => super::background::facts(&form.variant(background, Form::Background)),
        Form::Race(race) => {
            let race = form.variant(race, Form::Race);
            html! {
                <>
                    { part!(race, size).select(
                        t!(words, "form-size"),
                        Size::VARIANTS.iter().copied(),
                        |it| words.of(*it),
                    ) }
                    { part!(race, parent).entry(
                        t!(words, "form-parent"),
                        t!(words, "form-none"),
                        whole.context.index.parents.clone(),
                    ) }
                </>
            }
        }
        Form::Subclass(class) => {
            let field = form.part("class", class, |form, class| *form = Form::Subclass(class));
            field.entry(t!(words, "kind-class"), t!(words, "form-pick"), whole.entries(EntryKind::Class))
        }
    }
}
