//! A campaign's name, what joining it brings, and its export.

use strum::VariantArray;
use taverna_api::{
    action::OptionalRule,
    files::Exported,
    forge::ListHomebrew,
    live::campaign::{CampaignEdit, EditCampaign},
};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::MasterProps;
use crate::{
    files::use_saver,
    kit::{Answer, Check, Dialog, Go, Icon},
    link::{use_query, use_words},
    route::Route,
};

#[component]
pub fn SettingsDialog(MasterProps { master }: &MasterProps) -> Html {
    let (words, navigator, view) = (use_words(), use_navigator(), &master.view);
    let saver = use_saver();
    let shelf = use_query(ListHomebrew {}, 0).answer.and_then(Result::ok);
    let brews = shelf.iter().flat_map(|it| it.iter());
    let brews: Vec<_> = brews.filter(|it| it.forged && (!it.deleted || view.homebrew.contains(&it.entry.id))).collect();
    let (failures, campaign) = (master.failures.clone(), master.id);
    let bin = move |_| {
        let (navigator, edit) = (navigator.clone(), CampaignEdit::Bin { binned: true });
        failures
            .send(EditCampaign { campaign, edit }, move |()| navigator.iter().for_each(|it| it.replace(&Route::Lobby)));
    };
    html! {
        <Dialog title={t!(words, "campaign-settings")} testid="campaign-dialog" onclose={master.closes()}>
            <Answer
                label={t!(words, "campaign-name")}
                first={view.name.clone()}
                verb={t!(words, "counter-save")}
                keeps=true
                testid="campaign-name"
                onanswer={master.editing(|name| CampaignEdit::Rename { name })}
            />
            <p class="hint">{ t!(words, "campaign-brings") }</p>
            <h3 class="rule">{ t!(words, "optional-title") }</h3>
            for &rule in OptionalRule::VARIANTS {
                <Check
                    on={view.rules.contains(&rule)}
                    testid={format!("rule-{rule}")}
                    onchange={master.editing(move |on| CampaignEdit::Rule { rule, on })}
                >
                    { words.of(rule) }
                </Check>
            }
            <h3 class="rule">{ t!(words, "campaign-homebrew") }</h3>
            if brews.is_empty() { <Go class="link" to={Route::Forge}>{ t!(words, "campaign-no-homebrew") }</Go> }
            for (it, entry) in brews.into_iter().map(|it| (it, it.entry.id.clone())) {
                <Check
                    on={view.homebrew.contains(&it.entry.id)}
                    testid="bring"
                    onchange={master.editing(move |on| CampaignEdit::Homebrew { entry: entry.clone(), on })}
                >
                    { words.text(&it.entry.name) }{ " · " }{ words.of(it.entry.id.kind) }
                </Check>
            }
            <h3 class="rule">{ t!(words, "backups-title") }</h3>
            <p class="hint">{ t!(words, "files-export-campaign-hint") }</p>
            <button class="btn" data-testid="export-campaign" onclick={saver.saves(Exported::Campaign(master.id))}>
                <Icon name="i-locked-chest" />{ t!(words, "files-export-campaign") }
            </button>
            { saver.status() }
            <button class="link" data-testid="bin-campaign" onclick={bin}>{ t!(words, "roster-delete") }</button>
        </Dialog>
    }
}
