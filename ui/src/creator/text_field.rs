//! A text field of the draft, which is stored as it is typed.

use taverna_api::creator::Edit;
use taverna_content::persona::PersonalityFacet;
use taverna_i18n::t;
use yew::prelude::*;

use super::{DraftHandle, draft_handle::DraftField};
use crate::{browser::dom, client::use_words, kit::Caution};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: DraftHandle,
    /// The part of the personality that the field edits. With `None`, the field edits the hero's name.
    #[prop_or_default]
    pub facet: Option<PersonalityFacet>,
}

#[component]
pub fn DraftTextField(Props { draft, facet }: &Props) -> Html {
    let (words, facet, identity) = (use_words(), *facet, &draft.view.sheet.identity);
    let field = facet.map_or(DraftField::Name, DraftField::Facet);
    // The field shows the text as it was typed, even if the backend trims or rejects it, until an edit overwrites it.
    let (typed, fields_version) = (use_state(|| None::<(u32, String)>), draft.fields_version());
    let (id, label, stored) = match facet {
        None => ("name".to_owned(), t!(words, "creator-name"), Some(&identity.name)),
        Some(facet) => (facet.to_string(), words.name_of(facet), identity.persona.personality.get(&facet)),
    };
    let value = typed
        .as_ref()
        .filter(|(version, _)| *version == fields_version)
        .map(|(_, text)| text)
        .or(stored)
        .cloned()
        .unwrap_or_default();
    let (input_draft, set_typed) = (draft.clone(), typed.setter());
    let oninput = move |event: InputEvent| {
        let text = dom::input_value(&event);
        set_typed.set(Some((fields_version, text.clone())));
        let edit = match facet {
            None => Edit::Rename { name: text },
            Some(facet) => Edit::Write { facet, text },
        };
        input_draft.edit_field(field, edit);
    };
    let field_error = draft.field_error(field);
    let (invalid, error_id) = (field_error.is_some().to_string(), format!("{id}-refusal"));
    html! {
        <div class="field">
            <label class="label" for={id.clone()}>{ label }</label>
            if field == DraftField::Name {
                <input
                    id={id.clone()}
                    autocomplete="off"
                    autocapitalize="words"
                    enterkeyhint="next"
                    spellcheck="false"
                    placeholder={t!(words, "creator-name-hint")}
                    aria-invalid={invalid}
                    aria-describedby={error_id.clone()}
                    data-testid={id}
                    {value}
                    {oninput}
                />
            } else {
                <textarea
                    id={id.clone()}
                    rows="3"
                    aria-invalid={invalid}
                    aria-describedby={error_id.clone()}
                    data-testid={id}
                    {value}
                    {oninput}
                />
            }
            <div id={error_id} role="alert">
                if let Some(error) = field_error { <Caution lead={words.error(&error)} /> }
            </div>
        </div>
    }
}
