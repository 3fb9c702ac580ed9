//! Lists a page's treasure, with a button that adds each item or sum of coins to the inventory.

use strum::VariantArray;
use taverna_api::journal::{Loot, LootKind, OpenPage, TakeLoot};
use taverna_content::units::Coin;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::{self, use_words},
    kit::{Icon, icon_of},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub play: Play,
    pub page_request: OpenPage,
    pub loot: Vec<Loot>,
}

#[component]
pub(super) fn LootList(Props { play, page_request, loot }: &Props) -> Html {
    let words = use_words();
    let row = |Loot { id, find: kind, taken }: &Loot| {
        let (icon, count, name) = match kind {
            LootKind::Coins(coins) => {
                let coin = Coin::VARIANTS.iter().copied().find(|coin| coins.count(*coin) > 0).unwrap_or(Coin::Gp);
                ("i-two-coins".to_owned(), coins.count(coin), words.name_of(coin))
            }
            LootKind::Item { entry, quantity, .. } => (icon_of(entry), *quantity, words.text(&entry.name)),
            LootKind::Unknown { name, quantity, .. } => ("i-anvil-impact".to_owned(), *quantity, name.clone()),
        };
        let take = |as_meant| {
            let (from, loot) = (page_request.clone(), *id);
            play.callback(move |play| {
                play.submit_command(TakeLoot { id: client::new_action_id(), from: from.clone(), loot, as_meant })
            })
        };
        html! {
            <li key={id.to_string()} data-testid="loot">
                <Icon name={icon} />
                <span>
                    <b data-testid="loot-name">{ name }if count > 1 { { " ×" }{ count } }</b>
                    if let (false, LootKind::Unknown { meant, .. }) = (taken, kind) {
                        <small>{ t!(words, "journal-unknown-item") }</small>
                        if let Some(meant) = meant {
                            <button class="link" data-testid="take-meant" onclick={take(true)}>
                                { t!(words, "did-you-mean", name = words.text(&meant.name)) }
                            </button>
                        }
                    }
                </span>
                if *taken {
                    <span class="loot-taken" data-testid="taken">
                        <Icon name="check" />{ t!(words, "journal-taken") }
                    </span>
                } else {
                    <button class="btn" data-testid="take" onclick={take(false)}>{ t!(words, "journal-take") }</button>
                }
            </li>
        }
    };
    html! { <ul class="loot">{ for loot.iter().map(row) }</ul> }
}
