//! A campaign's settings: its name, the optional rules and homebrew that a hero gets on joining, and its export.

use strum::VariantArray;
use taverna_api::{
    action::OptionalRule,
    files::ExportKind,
    forge::ListHomebrew,
    live::campaign::{CampaignEdit, EditCampaign},
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::MasterProps;
use crate::{
    client::{use_query, use_words},
    files::use_file_saver,
    kit::{Checkbox, Dialog, Icon, NavLink, RulesetSwitch, TextForm},
    route::Route,
};

#[component]
pub fn CampaignSettingsDialog(MasterProps { master }: &MasterProps) -> Html {
    let (words, navigator, view) = (use_words(), use_navigator(), &master.view);
    let saver = use_file_saver();
    let listed = use_query(ListHomebrew {}, 0).result.and_then(Result::ok);
    let homebrew = listed.iter().flat_map(|it| it.iter());
    let homebrew: Vec<_> =
        homebrew.filter(|it| it.forged && (!it.deleted || view.homebrew.contains(&it.entry.id))).collect();
    let (failures, campaign) = (master.failures.clone(), master.campaign_id);
    let move_to_bin = move |_| {
        let (navigator, edit) = (navigator.clone(), CampaignEdit::Bin { binned: true });
        failures
            .send(EditCampaign { campaign, edit }, move |()| navigator.iter().for_each(|it| it.replace(&Route::Lobby)));
    };
    html! {
        <Dialog title={t!(words, "campaign-settings")} testid="campaign-dialog" onclose={master.closes()}>
            <TextForm
                label={t!(words, "campaign-name")}
                initial={view.name.clone()}
                button_label={t!(words, "counter-save")}
                submits_on_unmount=true
                testid="campaign-name"
                ontext={master.edits_with(|name| CampaignEdit::Rename { name })}
            />
            <RulesetSwitch
                chosen={view.ruleset}
                onchoose={master.edits_with(|ruleset| CampaignEdit::Ruleset { ruleset })}
            />
            <p class="hint">{ t!(words, "campaign-ruleset-hint") }</p>
            <p class="hint">{ t!(words, "campaign-brings") }</p>
            <h3 class="rule">{ t!(words, "optional-title") }</h3>
            for &rule in OptionalRule::VARIANTS {
                <Checkbox
                    on={view.rules.contains(&rule)}
                    testid={format!("rule-{rule}")}
                    onchange={master.edits_with(move |on| CampaignEdit::Rule { rule, on })}
                >
                    { words.name_of(rule) }
                </Checkbox>
            }
            <h3 class="rule">{ t!(words, "campaign-homebrew") }</h3>
            if homebrew.is_empty() {
                <NavLink class="link" to={Route::Forge}>{ t!(words, "campaign-no-homebrew") }</NavLink>
            }
            for (row, entry) in homebrew.into_iter().map(|row| (row, row.entry.id.clone())) {
                <Checkbox
                    on={view.homebrew.contains(&row.entry.id)}
                    testid="bring"
                    onchange={master.edits_with(move |on| CampaignEdit::Homebrew { entry: entry.clone(), on })}
                >
                    { words.text(&row.entry.name) }{ " · " }{ words.name_of(row.entry.id.kind) }
                </Checkbox>
            }
            <h3 class="rule">{ t!(words, "backups-title") }</h3>
            <p class="hint">{ t!(words, "files-export-campaign-hint") }</p>
            <button
                class="btn"
                data-testid="export-campaign"
                onclick={saver.save_callback(ExportKind::Campaign(master.campaign_id))}
            >
                <Icon name="i-locked-chest" />{ t!(words, "files-export-campaign") }
            </button>
            { saver.render_status() }
            <button class="link" data-testid="bin-campaign" onclick={move_to_bin}>
                { t!(words, "roster-delete") }
            </button>
        </Dialog>
    }
}
