//! The treasure that a backstage note lists, with the buttons that put it in the party's stash.

use taverna_api::{
    ids::{LootId, NoteId},
    journal::{Loot, LootKind},
    live::{backstage::ReadNote, party::StashChange},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::MasterHandle;
use crate::{
    client::use_words,
    kit::{Icon, icon_of},
    live::use_live_query,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub id: NoteId,
}

#[component]
pub fn NoteTreasure(&Props { ref master, id: note }: &Props) -> Html {
    let (words, view) =
        (use_words(), use_live_query(ReadNote { campaign: master.campaign_id, note }).result.and_then(Result::ok));
    let Some(view) = view.filter(|it| !it.loot.is_empty()) else { return html! {} };
    let adds = |loot: Vec<LootId>, as_meant| {
        master.changes_stash(StashChange::AddTreasure { note, loot, as_meant }, Callback::noop())
    };
    let left = Vec::from_iter(view.loot.iter().filter(|it| !it.taken).map(|it| it.id));
    let row = |Loot { id, find, taken }: &Loot| {
        let (icon, count, name) = match find {
            LootKind::Coins(coins) => ("i-two-coins".to_owned(), 1, words.coin_sums(*coins)),
            LootKind::Item { entry, quantity, .. } => (icon_of(entry), *quantity, words.text(&entry.name)),
            LootKind::Unknown { name, quantity, .. } => ("i-anvil-impact".to_owned(), *quantity, name.clone()),
        };
        html! {
            <li key={id.to_string()} data-testid="loot">
                <Icon name={icon} />
                <span>
                    <b data-testid="loot-name">{ name }if count > 1 { { " ×" }{ count } }</b>
                    if let (false, LootKind::Unknown { meant: Some(meant), .. }) = (taken, find) {
                        <button class="link" data-testid="take-meant" onclick={adds(vec![*id], true)}>{ t!(words, "did-you-mean", name = words.text(&meant.name)) }</button>
                    }
                </span>
                if *taken {
                    <span class="loot-taken" data-testid="taken"><Icon name="check" />{ t!(words, "treasure-stashed") }</span>
                } else {
                    <button class="btn" data-testid="take" onclick={adds(vec![*id], false)}>{ t!(words, "treasure-stash") }</button>
                }
            </li>
        }
    };
    html! {
        <section class="stack" data-testid="treasure">
            <h4 class="rule">{ t!(words, "treasure-title") }</h4>
            <ul class="loot">{ for view.loot.iter().map(row) }</ul>
            if left.len() > 1 { <button class="btn" data-testid="take-all" onclick={adds(left, false)}>{ t!(words, "treasure-stash-all") }</button> }
        </section>
    }
}
