//! What the last fight was worth: its XP, shared among those who took part, and its treasure.

use taverna_api::{
    ids::FighterId,
    live::{
        board::BoardMove,
        turns::{Spoils, equal_shares},
    },
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{MasterHandle, Spotlight, treasure::NoteTreasure};
use crate::{
    client::use_words,
    kit::{Checkbox, Icon, StateCallbacks, ToggleChip},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub spoils: Spoils,
}

#[component]
pub fn SpoilsPanel(Props { master, spoils }: &Props) -> Html {
    let (words, party, counts_spared) =
        (use_words(), use_state(|| spoils.party.clone()), use_state(|| spoils.defeated.is_empty()));
    let amount = spoils.experience.saturating_add(if *counts_spared { spoils.spared_experience } else { 0 });
    let defeated =
        Vec::from_iter(spoils.defeated.iter().map(|(it, count)| format!("{count} × {}", words.text(&it.name))));
    html! {
        <section class="spoils panel lit stack" data-testid="spoils">
            <header class="stage-head">
                <h3>
                    <span data-testid="spoils-xp">{ t!(words, "spoils-title", xp = words.grouped_number(amount)) }</span>{ " " }
                    <small>{ Vec::from_iter([words.rounds(spoils.rounds)].into_iter().chain(defeated)).join(" · ") }</small>
                </h3>
                <button class="icon-btn" aria-label={t!(words, "notice-dismiss")} data-testid="close-spoils" onclick={master.plays(BoardMove::CloseSpoils)}>
                    <Icon name="close" />
                </button>
            </header>
            if spoils.awarded {
                <p class="loot-taken" data-testid="awarded"><Icon name="check" />{ t!(words, "spoils-awarded") }</p>
            } else {
                if spoils.spared_experience > 0 {
                    <Checkbox on={*counts_spared} testid="count-spared" onchange={counts_spared.set_callback()}>
                        { t!(words, "spoils-spared", xp = words.grouped_number(spoils.spared_experience)) }
                    </Checkbox>
                }
                { party_chips(&words, master, &party) }
                <p class="hint" data-testid="shares">{ experience_shares(&words, amount, party.len()) }</p>
                <button
                    class="btn btn-tone"
                    disabled={equal_shares(amount, party.len()).0 == 0}
                    data-testid="award"
                    onclick={master.plays(BoardMove::SplitExperience { targets: (*party).clone(), amount })}
                >
                    { t!(words, "spoils-award") }
                </button>
            }
            for &id in spoils.notes.iter().filter(|id| master.note(**id).is_some()) { <NoteTreasure key={id.to_string()} {master} {id} /> }
            <button class="link" data-testid="to-stash" onclick={master.shows(Spotlight::Party)}>{ t!(words, "spoils-to-stash") }</button>
        </section>
    }
}

/// Renders a chip for each hero, which includes it in a split or leaves it out.
pub fn party_chips(words: &Words, master: &MasterHandle, chosen: &UseStateHandle<Vec<FighterId>>) -> Html {
    let toggles =
        |id| chosen.edits(move |all, _| if all.contains(&id) { all.retain(|it| *it != id) } else { all.push(id) });
    html! {
        <div class="any-of" role="group" aria-label={t!(words, "split-among")}>
            for hero in master.view.fighters.iter().filter(|it| it.is_in_party()) {
                <ToggleChip on={chosen.contains(&hero.id)} testid="sharer" onclick={toggles(hero.id)}>{ words.text(&hero.name) }</ToggleChip>
            }
        </div>
    }
}

pub fn experience_shares(words: &Words, total: u32, among: usize) -> String {
    let [each, left] = <[u32; 2]>::from(equal_shares(total, among))
        .map(|it| format!("{} {}", words.grouped_number(it), t!(words, "order-experience")));
    shares(words, each, Some(left).filter(|_| equal_shares(total, among).1 > 0))
}

pub fn shares(words: &Words, each: String, left: Option<String>) -> String {
    match left {
        Some(left) => t!(words, "split-with-remainder", each = each, left = left),
        None => t!(words, "split-evenly", each = each),
    }
}
