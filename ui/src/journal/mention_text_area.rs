//! A text area that grows with its content, and suggests the titles of the journal's pages after an `@`.

use std::rc::Rc;

use taverna_api::journal::PageCard;
use taverna_i18n::t;
use taverna_text::{is_word_char, normalize_text};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{icon, is_named_entity};
use crate::{browser::dom, client::use_words, kit::Icon};

const MAX_SUGGESTIONS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub hint: AttrValue,
    pub testid: AttrValue,
    pub text: AttrValue,
    /// The most characters that can be typed.
    #[prop_or_default]
    pub max: Option<u32>,
    pub cards: Rc<Vec<PageCard>>,
    pub onchange: Callback<String>,
}

#[component]
pub fn MentionTextArea(Props { label, hint, testid, text, max, cards, onchange }: &Props) -> Html {
    let (words, node) = (use_words(), use_node_ref());
    // The state holds the text typed after the `@`, and the index of the suggestion that the arrow keys have selected.
    let mention = use_state_eq(|| None::<(String, usize)>);
    let suggestions = mention.as_ref().map(|(prefix, _)| find_suggestions(cards, prefix)).unwrap_or_default();
    let selected = mention.as_ref().map_or(0, |(_, selected)| *selected).min(suggestions.len().saturating_sub(1));

    let (set_mention, ontext) = (mention.setter(), onchange.clone());
    let oninput = move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        ontext.emit(area.value());
        set_mention.set(partial_mention(&area).map(|prefix| (prefix, 0)));
    };
    let (set_mention, onchange, area) = (mention.setter(), onchange.clone(), node.clone());
    let pick = Callback::from(move |title: String| {
        if let Some(area) = area.cast::<HtmlTextAreaElement>().filter(|area| complete_mention(area, &title).is_some()) {
            onchange.emit(area.value());
        }
        dom::focus(area.cast());
        set_mention.set(None);
    });
    let (mention_state, pick_by_key) = (mention.clone(), pick.clone());
    let titles: Vec<_> = suggestions.iter().map(|card| card.title.clone()).collect();
    let onkeydown = move |key: KeyboardEvent| {
        let (Some((prefix, _)), Some(title)) = (&*mention_state, titles.get(selected)) else { return };
        match &*key.key() {
            "Enter" | "Tab" if !key.is_composing() => pick_by_key.emit(title.clone()),
            "ArrowDown" => mention_state.set(Some((prefix.clone(), (selected + 1) % titles.len()))),
            "ArrowUp" => mention_state.set(Some((prefix.clone(), (selected + titles.len() - 1) % titles.len()))),
            "Escape" => mention_state.set(None),
            _ => return,
        }
        key.prevent_default();
    };
    let (set_mention, list_id) = (mention.setter(), format!("{testid}-names"));
    let close = Callback::from(move |()| set_mention.set(None));
    html! {
        <div class="field prose">
            <label class="label" for={testid}>{ label }</label>
            <div class="prose-text" data-text={if text.is_empty() { hint } else { text }}>
                <textarea
                    ref={node}
                    id={testid}
                    rows="1"
                    maxlength={max.map(|it| it.to_string())}
                    placeholder={hint}
                    aria-controls={(!suggestions.is_empty()).then(|| list_id.clone())}
                    aria-activedescendant={suggestions.get(selected).map(|card| format!("{list_id}-{}", card.id))}
                    data-focus=""
                    data-testid={testid}
                    value={text}
                    onclick={close.reform(drop)}
                    onblur={close.reform(drop)}
                    {oninput}
                    {onkeydown}
                />
            </div>
            if !suggestions.is_empty() {
                // The default is prevented so that the text area keeps the focus, and a phone's keyboard stays open.
                <div
                    id={list_id.clone()}
                    class="prose-names chips chips-icons"
                    role="listbox"
                    aria-label={t!(words, "journal-suggestions")}
                    onmousedown={|press: MouseEvent| press.prevent_default()}
                >
                    for (index, card) in suggestions.iter().enumerate() {
                        <button
                            id={format!("{list_id}-{}", card.id)}
                            class="chip"
                            role="option"
                            tabindex="-1"
                            aria-selected={(index == selected).to_string()}
                            data-testid="name-offered"
                            onclick={{ let title = card.title.clone(); pick.reform(move |_| title.clone()) }}
                        >
                            <Icon name={icon(card.kind)} />{ &card.title }
                        </button>
                    }
                </div>
            }
        </div>
    }
}

/// Returns the pages whose title has a word that starts with `prefix`. It returns none once `prefix` is a whole title,
/// so that Enter then inserts a line break.
fn find_suggestions<'a>(cards: &'a [PageCard], prefix: &str) -> Vec<&'a PageCard> {
    let prefix = format!(" {}", normalize_text(prefix));
    let named = cards.iter().filter(|card| !card.binned && !card.damaged && !card.title.trim().is_empty());
    let mut found: Vec<_> = named
        .map(|it| (it, format!(" {}", normalize_text(it.title.trim()))))
        .filter(|it| it.1.contains(&prefix))
        .collect();
    if found.iter().any(|(_, title)| *title == prefix) {
        return Vec::new();
    }
    found.sort_by_key(|(card, title)| (!is_named_entity(card.kind), !title.starts_with(&prefix)));
    found.into_iter().map(|(card, _)| card).take(MAX_SUGGESTIONS).collect()
}

/// Returns the text between the line's last `@` and the caret. The DOM gives the caret's position in UTF-16 units.
fn partial_mention(area: &HtmlTextAreaElement) -> Option<String> {
    let before: Vec<_> = area.value().encode_utf16().take(area.selection_start().ok()?? as usize).collect();
    let before = String::from_utf16_lossy(&before);
    let (before_sign, name) = before.rsplit_once('@')?;
    (!before_sign.ends_with(is_word_char) && !name.contains('\n') && !name.starts_with(' ')).then(|| name.to_owned())
}

fn complete_mention(area: &HtmlTextAreaElement, title: &str) -> Option<()> {
    let (caret, name) = (area.selection_start().ok()??, title.trim());
    let start = caret.checked_sub(partial_mention(area)?.encode_utf16().count() as u32)?;
    area.set_range_text_with_start_and_end(name, start, caret).ok()?;
    let end = start + name.encode_utf16().count() as u32;
    area.set_selection_range(end, end).ok()
}
