//! The review of a filled PDF, which leads to the paper page.

use taverna_api::{files::SaveImport, ids::ActionId};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::incoming::render_header;
use crate::{
    client::{self, use_failures, use_words},
    kit::{Caution, Dialog},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub import: ActionId,
    pub file_name: String,
    pub hero_name: String,
    pub replaces_paper: bool,
    pub onclose: Callback<()>,
}

#[component]
pub(super) fn PaperReviewDialog(Props { import, file_name, hero_name, replaces_paper, onclose }: &Props) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let (heroes, homebrew, campaigns, keepsakes, declined) = Default::default();
    let request = SaveImport { import: *import, heroes, homebrew, campaigns, keepsakes, declined };
    let onclick = move |_| {
        let (failures, navigator) = (failures.clone(), navigator.clone());
        client::send_with_retry(request.clone(), move |result| {
            failures.check(result).and(navigator).into_iter().for_each(|it| it.push(&Route::Paper));
        });
    };
    let below =
        html! { <button class="cta" data-testid="confirm" {onclick}>{ t!(words, "files-paper-open") }</button> };
    let name = if hero_name.is_empty() { t!(words, "report-unnamed") } else { hero_name.clone() };
    html! {
        <Dialog title={t!(words, "files-import")} label={file_name.clone()} testid="form-dialog" {below} {onclose}>
            <section class="incoming stack plate" data-testid="incoming-paper">
                { render_header("i-scroll-quill".into(), name, vec![t!(words, "files-paper")]) }
            </section>
            <p class="hint">{ t!(words, "files-paper-hint") }</p>
            if *replaces_paper { <Caution lead={t!(words, "files-paper-replaces")} /> }
        </Dialog>
    }
}
