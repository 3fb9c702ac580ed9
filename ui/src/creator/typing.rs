//! A field of the draft, stored as it is typed.

use taverna_api::{creator::Edit, persona::Facet};
use taverna_locales::t;
use yew::prelude::*;

use super::{Forging, forging::Field};
use crate::{
    kit::{Caution, dom},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    /// Without one, it is the name.
    #[prop_or_default]
    pub facet: Option<Facet>,
}

#[component]
pub fn Typing(Props { forging, facet }: &Props) -> Html {
    let (words, facet, identity) = (use_words(), *facet, &forging.view.sheet.identity);
    let field = facet.map_or(Field::Name, Field::Facet);
    // What is typed shows as typed, whatever the backend trims or refuses, until an edit writes over it.
    let (typed, rewrites) = (use_state(|| None::<(u32, String)>), forging.rewrites());
    let (id, label, stored) = match facet {
        None => ("name".to_owned(), t!(words, "creator-name"), Some(&identity.name)),
        Some(facet) => (facet.to_string(), words.of(facet), identity.persona.personality.get(&facet)),
    };
    let value =
        typed.as_ref().filter(|(at, _)| *at == rewrites).map(|(_, text)| text).or(stored).cloned().unwrap_or_default();
    let (typing, setter) = (forging.clone(), typed.setter());
    let oninput = move |event: InputEvent| {
        let text = dom::typed(&event);
        setter.set(Some((rewrites, text.clone())));
        let edit = match facet {
            None => Edit::Rename { name: text },
            Some(facet) => Edit::Write { facet, text },
        };
        typing.types(field, edit);
    };
    let refusal = forging.refusal(field);
    let (invalid, why) = (refusal.is_some().to_string(), format!("{id}-refusal"));
    html! {
        <div class="field">
            <label class="label" for={id.clone()}>{ label }</label>
            if field == Field::Name {
                <input
                    id={id.clone()}
                    autocomplete="off"
                    autocapitalize="words"
                    enterkeyhint="next"
                    spellcheck="false"
                    placeholder={t!(words, "creator-name-hint")}
                    aria-invalid={invalid}
                    aria-describedby={why.clone()}
                    data-testid={id}
                    {value}
                    {oninput}
                />
            } else {
                <textarea
                    id={id.clone()}
                    rows="3"
                    aria-invalid={invalid}
                    aria-describedby={why.clone()}
                    data-testid={id}
                    {value}
                    {oninput}
                />
            }
            <div id={why} role="alert">if let Some(error) = refusal { <Caution lead={words.error(&error)} /> }</div>
        </div>
    }
}
