//! The party's pane of the console: its stash, whispers, and what the players see of each other's health.

use strum::VariantArray;
use taverna_api::{
    ids::FighterId,
    live::{
        board::{FighterKind, FighterView, SeatControl},
        campaign::CampaignEdit,
        party::{HealthSharing, STASH, StashChange, StashItem, StashShare, split_coins},
    },
};
use taverna_content::units::Coins;
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    ConsolePanel, MasterHandle, MasterProps,
    quick_actions::QuickActionKind,
    spoils::{party_chips, shares},
};
use crate::{
    client::{self, use_words},
    kit::{Chip, Icon, QuantityField, RadioGroup, StateCallbacks, emit_both},
    live::{item_with_quantity, whispers::WhisperThread},
};

#[component]
pub fn PartyPanel(MasterProps { master }: &MasterProps) -> Html {
    let (words, view, is_splitting) = (use_words(), &master.view, use_state(|| false));
    let has_coins = view.stash.coins != Coins::default();
    html! {
        <div class="stack">
            <h3 class="rule">{ t!(words, "stash-title") }</h3>
            <div class="stash-coins">
                <Icon name="i-two-coins" />
                <b data-testid="stash-coins">{ if has_coins { words.coin_sums(view.stash.coins) } else { t!(words, "stash-no-coins") } }</b>
                if has_coins {
                    <button class="btn" aria-expanded={is_splitting.to_string()} data-testid="split" onclick={is_splitting.sets(!*is_splitting)}>{ t!(words, "split-open") }</button>
                }
            </div>
            if has_coins && *is_splitting { <CoinSplit {master} onsplit={is_splitting.sets(false)} /> }
            <ul class="loot">for item in &view.stash.items { <StashRow key={item.id.to_string()} {master} item={item.clone()} /> }</ul>
            <div class="pair">
                <button class="btn" data-testid="stash-add-coins" onclick={master.opens(ConsolePanel::QuickAction(QuickActionKind::Coins, vec![STASH]))}>
                    <Icon name="plus" />{ t!(words, "order-coins") }
                </button>
                <button class="btn" data-testid="stash-add-item" onclick={master.opens(ConsolePanel::QuickAction(QuickActionKind::Item, vec![STASH]))}>
                    <Icon name="plus" />{ t!(words, "order-item") }
                </button>
            </div>
            if !view.left_stash.is_empty() {
                <details>
                    <summary class="link" data-testid="left-stash">{ t!(words, "stash-left") }</summary>
                    <ul class="loot">
                        for (removal, name, quantity) in &view.left_stash {
                            <li key={removal.to_string()}>
                                <span>{ item_with_quantity(&words, name, *quantity) }</span>
                                <button class="btn" data-testid="put-back" onclick={master.changes_stash(StashChange::PutBack { removal: *removal }, Callback::noop())}>
                                    { t!(words, "stash-put-back") }
                                </button>
                            </li>
                        }
                    </ul>
                </details>
            }
            <Whispers {master} />
            <h3 class="rule">{ t!(words, "health-heading") }</h3>
            <p class="hint">{ t!(words, "health-title") }</p>
            <RadioGroup class="chips chips-even" label={t!(words, "health-title")}>
                for &sharing in HealthSharing::VARIANTS {
                    <Chip on={view.health == sharing} testid={format!("health-{sharing}")} onclick={master.edits(CampaignEdit::Health { sharing })}>{ words.name_of(sharing) }</Chip>
                }
            </RadioGroup>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SplitProps {
    master: MasterHandle,
    onsplit: Callback<()>,
}

#[component]
fn CoinSplit(SplitProps { master, onsplit }: &SplitProps) -> Html {
    let words = use_words();
    let among = use_state(|| Vec::from_iter(master.view.fighters.iter().filter(|it| it.is_in_party()).map(|it| it.id)));
    let [each, left] = <[Coins; 2]>::from(split_coins(master.view.stash.coins, among.len()))
        .map(|it| (it != Coins::default()).then(|| words.coin_sums(it)));
    html! {
        <div class="stack tray-card plate">
            { party_chips(&words, master, &among) }
            <p class="hint" data-testid="shares">{ each.clone().map_or_else(|| t!(words, "split-too-little"), |each| shares(&words, each, left)) }</p>
            <button class="btn btn-tone" disabled={each.is_none()} data-testid="split-coins" onclick={master.changes_stash(StashChange::SplitCoins { among: (*among).clone() }, onsplit.clone())}>
                { t!(words, "split-coins") }
            </button>
            <button class="link" data-testid="remove-coins" onclick={master.changes_stash(StashChange::Give { what: StashShare::Coins(master.view.stash.coins), to: None }, onsplit.clone())}>
                { t!(words, "stash-remove") }
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    master: MasterHandle,
    item: StashItem,
}

#[component]
fn StashRow(RowProps { master, item }: &RowProps) -> Html {
    let (words, is_open, typed) = (use_words(), use_state(|| false), use_state(|| 1));
    let max = i32::try_from(item.quantity).unwrap_or(i32::MAX);
    let what = StashShare::Item { item: item.id, quantity: (*typed).min(max).unsigned_abs() };
    let gives = |to| master.changes_stash(StashChange::Give { what, to }, is_open.sets(false));
    html! {
        <li class="stash-row" data-testid="stash-item">
            <Icon name={format!("i-{}", item.icon.as_deref().unwrap_or("knapsack"))} />
            <span><b>{ words.text(&item.name) }if item.quantity > 1 { { " ×" }{ item.quantity } }</b></span>
            <button class="btn" aria-expanded={is_open.to_string()} data-testid="give" onclick={is_open.sets(!*is_open)}>{ t!(words, "stash-give") }</button>
            if *is_open {
                <div class="stack">
                    if max > 1 { <QuantityField value={(*typed).min(max)} {max} onchange={typed.set_callback()} /> }
                    <div class="any-of">
                        for hero in master.view.fighters.iter().filter(|it| it.is_in_party()) {
                            <button class="chip" data-testid="give-to" onclick={gives(Some(hero.id))}>{ words.text(&hero.name) }</button>
                        }
                    </div>
                    <button class="link" data-testid="stash-remove" onclick={gives(None)}>{ t!(words, "stash-remove") }</button>
                </div>
            }
        </li>
    }
}

#[component]
fn Whispers(MasterProps { master }: &MasterProps) -> Html {
    let (words, view, chosen) = (use_words(), &master.view, use_state(|| None::<FighterId>));
    let is_player = |it: &&FighterView| {
        matches!(it.kind, FighterKind::Seat { .. }) && !matches!(it.control, Some(SeatControl::Hosted(_)))
    };
    let players = Vec::from_iter(view.fighters.iter().filter(is_player));
    let latest = view.whispers.iter().rev().map(|it| it.seat);
    let Some(to) = chosen
        .iter()
        .copied()
        .chain(latest)
        .chain(players.iter().map(|it| it.id))
        .find(|id| players.iter().any(|it| it.id == *id))
    else {
        return html! {};
    };
    let unread = |seat| view.whispers.iter().filter(|it| it.seat == seat && !it.read && !it.from_master).count();
    let (send, mark_read) = (
        master.edits_with(move |text| CampaignEdit::Whisper { id: client::new_action_id(), to, text }),
        master.edits(CampaignEdit::ReadWhispers { from: to }),
    );
    let onsend = Callback::from(move |text| {
        send.emit(text);
        mark_read.emit(());
    });
    html! {
        <>
            <h3 class="rule">{ t!(words, "whisper-title") }</h3>
            <RadioGroup class="any-of" label={t!(words, "whisper-title")}>
                for player in players {
                    <Chip on={player.id == to} testid="whisper-with" onclick={emit_both(chosen.sets(Some(player.id)), master.edits(CampaignEdit::ReadWhispers { from: player.id }))}>
                        { words.text(&player.name) }if unread(player.id) > 0 { <b class="unread">{ unread(player.id) }</b> }
                    </Chip>
                }
            </RadioGroup>
            <WhisperThread
                key={to.to_string()}
                whispers={Vec::from_iter(view.whispers.iter().filter(|it| it.seat == to).cloned())}
                is_master=true
                label={t!(words, "whisper-to", name = master.name_of(&words, to))}
                onfocus={chosen.sets(Some(to))}
                {onsend}
            />
        </>
    }
}
