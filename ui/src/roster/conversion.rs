//! "Converter para 2024": shows what would change, and makes the copy.

use taverna_api::roster::{ConvertHero, HeroCard, PreviewConversion};
use taverna_content::language::Localized;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    client::{self, use_failures, use_query, use_words},
    kit::{Caution, Dialog, RaceAndClasses, render_change},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: HeroCard,
    pub onclose: Callback<()>,
}

#[component]
pub fn ConversionDialog(Props { hero, onclose }: &Props) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let preview = use_query(PreviewConversion { hero: hero.id }, 0).result;
    let request = ConvertHero { id: *use_state(client::new_action_id), hero: hero.id };
    let onclick = move |_| {
        let (failures, navigator) = (failures.clone(), navigator.clone());
        client::send_with_retry(request.clone(), move |result| {
            let Some((id, navigator)) = failures.check(result).zip(navigator) else { return };
            navigator.push(&Route::Hero { id, tab: Tab::Sheet });
        });
    };
    let below = html! {
        <button class="cta" disabled={!matches!(preview, Some(Ok(_)))} data-testid="confirm" {onclick}>
            { t!(words, "convert-make") }
        </button>
    };
    let names = |title: String, testid: &'static str, names: Vec<&Localized>| {
        html! {
            if !names.is_empty() {
                <h3 class="rule">{ title }</h3>
                <ul class="tags" data-testid={testid}>for name in names { <li>{ words.text(name) }</li> }</ul>
            }
        }
    };
    html! {
        <Dialog
            title={t!(words, "convert-title")}
            label={hero.identity.name.clone()}
            testid="convert-dialog"
            {below}
            {onclose}
        >
            <p class="hint">{ t!(words, "convert-hint") }</p>
            if let Some(Err(error)) = &preview { <Caution lead={words.error(error)} /> }
            if let Some(Ok(conversion)) = &preview {
                <RaceAndClasses of={conversion.identity.clone()} />
                { names(t!(words, "convert-open"), "open-choices", conversion.open_choices.iter().collect()) }
                { names(
                    t!(words, "convert-left"),
                    "left-behind",
                    conversion.left_behind.iter().map(|it| &it.name).collect(),
                ) }
                <h3 class="rule">{ t!(words, "convert-changes") }</h3>
                if conversion.changes.is_empty() { <p class="hint">{ t!(words, "convert-no-changes") }</p> }
                <div class="deltas" tabindex="0" data-testid="converted-figures">
                    for change in &conversion.changes { { render_change(&words, change, "delta delta-minor") } }
                </div>
            }
        </Dialog>
    }
}
