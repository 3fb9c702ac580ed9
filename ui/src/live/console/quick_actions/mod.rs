//! The master's quick actions. Each is a small form that targets any of the fighters on the board, with a preview of
//! its effect on them.

mod condition_fields;
mod forms;
mod item_fields;

use forms::QuickActionForm;
use strum::{Display, VariantArray};
use taverna_api::{
    ids::FighterId,
    live::{
        board::{BoardMove, FighterKind, FighterView, HitPointForecast, QuickAction},
        campaign::PreviewBoard,
        party::{STASH, StashChange},
    },
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, spoils::experience_shares};
use crate::{
    client::{use_query, use_words},
    kit::{Caution, Dialog, Icon, Select, StateCallbacks, ToggleChip},
};

#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum QuickActionKind {
    Damage,
    Heal,
    Condition,
    Ask,
    Experience,
    Coins,
    Item,
    Inspiration,
    Rest,
}

impl QuickActionKind {
    fn icon_and_name(self, words: &Words) -> (&'static str, String) {
        match self {
            Self::Damage => ("i-heart-drop", t!(words, "life-damage")),
            Self::Heal => ("i-heart-plus", t!(words, "life-heal")),
            Self::Condition => ("i-eyeball", t!(words, "order-condition")),
            Self::Ask => ("i-dice-twenty-faces-twenty", t!(words, "order-ask")),
            Self::Experience => ("i-upgrade", t!(words, "order-experience")),
            Self::Coins => ("i-two-coins", t!(words, "order-coins")),
            Self::Item => ("i-knapsack", t!(words, "order-item")),
            Self::Inspiration => ("star", t!(words, "rule-inspiration")),
            Self::Rest => ("i-campfire", t!(words, "tab-rest")),
        }
    }

    /// A player on paper writes down their own coins, items and inspiration.
    fn can_target(self, fighter: &FighterView) -> bool {
        match fighter.kind {
            FighterKind::Seat { .. } => true,
            FighterKind::Card(_) => !matches!(self, Self::Coins | Self::Item | Self::Inspiration),
            FighterKind::Creature(_) => matches!(self, Self::Damage | Self::Heal | Self::Condition | Self::Ask),
            FighterKind::Lair(_) => false,
        }
    }

    fn can_target_stash(self) -> bool {
        matches!(self, Self::Coins | Self::Item)
    }

    fn targets_party_by_default(self) -> bool {
        matches!(self, Self::Ask | Self::Experience | Self::Rest)
    }
}

/// Renders a button for each action that can be applied to `target`, or to any fighter if `target` is `None`.
pub fn buttons(words: &Words, master: &MasterHandle, target: Option<FighterId>) -> Html {
    let has_target = |kind: &QuickActionKind| {
        (target.is_none() && kind.can_target_stash())
            || master.view.fighters.iter().any(|it| target.is_none_or(|id| id == it.id) && kind.can_target(it))
    };
    buttons_of(words, master, QuickActionKind::VARIANTS.iter().copied().filter(has_target), target)
}

/// Renders the actions that a lair's own come to.
pub fn buttons_for_lair(words: &Words, master: &MasterHandle) -> Html {
    buttons_of(
        words,
        master,
        [QuickActionKind::Damage, QuickActionKind::Condition, QuickActionKind::Ask].into_iter(),
        None,
    )
}

fn buttons_of(
    words: &Words,
    master: &MasterHandle,
    kinds: impl Iterator<Item = QuickActionKind>,
    target: Option<FighterId>,
) -> Html {
    html! {
        <div class="orders" role="group" aria-label={t!(words, "order-title")}>
            for (kind, (icon, name)) in
                kinds.map(|it| (it, it.icon_and_name(words)))
            {
                <button
                    key={kind.to_string()}
                    class="btn btn-square"
                    data-testid={format!("order-{kind}")}
                    onclick={master.opens(ConsolePanel::QuickAction(kind, Vec::from_iter(target)))}
                >
                    <Icon name={icon} /><small>{ name }</small>
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub kind: QuickActionKind,
    pub first_targets: Vec<FighterId>,
}

#[component]
pub fn QuickActionDialog(&Props { ref master, kind, ref first_targets }: &Props) -> Html {
    let (words, form) = (use_words(), use_state(QuickActionForm::default));
    let candidates: Vec<_> = master.view.fighters.iter().filter(|it| kind.can_target(it)).collect();
    let party = candidates.iter().filter(|it| it.is_in_party() && !it.hidden).map(|it| it.id);
    // Each target is paired with whether it passed the save, which is `None` unless the master has chosen the outcome.
    let targets = use_state(|| {
        let initial = first_targets
            .iter()
            .copied()
            .chain(party.filter(|_| first_targets.is_empty() && kind.targets_party_by_default()));
        initial.map(|id| (id, None::<bool>)).collect::<Vec<_>>()
    });
    let toggles_target = |id| {
        targets.edits(move |selected, _| match selected.iter().position(|it| it.0 == id) {
            Some(index) => drop(selected.remove(index)),
            None => {
                selected.retain(|(other, _)| id != STASH && *other != STASH);
                selected.push((id, None));
            }
        })
    };
    let is_for_stash = targets.iter().any(|(id, _)| *id == STASH);
    let board_move = form.to_move(kind, &targets).filter(|_| !targets.is_empty());
    let apply = board_move.clone().map(|board_move| match board_move {
        BoardMove::Order { order: QuickAction::Coins { coins }, .. } if is_for_stash => {
            master.changes_stash(StashChange::AddCoins { coins }, master.closes())
        }
        BoardMove::Order { order: QuickAction::Item { entry, quantity, base, spell }, .. } if is_for_stash => master
            .changes_stash(
                StashChange::AddItem { entry, quantity: quantity.unsigned_abs(), base, spell },
                master.closes(),
            ),
        board_move => master.submits(board_move),
    });
    let shares = if let Some(BoardMove::SplitExperience { amount, .. }) = board_move {
        Some(experience_shares(&words, amount, targets.len()))
    } else {
        None
    };
    let ((_, title), has_save) = (kind.icon_and_name(&words), kind == QuickActionKind::Damage && form.save.is_some());
    let outcomes = [None, Some(false), Some(true)];
    let save_row = |&(id, passed): &(FighterId, Option<bool>)| {
        let Some(fighter) = master.fighter(id) else { return html! {} };
        let undecided_label = match fighter.kind {
            FighterKind::Card(_) => t!(words, "order-unsaid"),
            _ => t!(words, "order-rolls"),
        };
        let onchoose = targets.edits(move |selected, index: usize| {
            selected.iter_mut().filter(|it| it.0 == id).for_each(|it| it.1 = outcomes.get(index).copied().flatten());
        });
        html! {
            <label key={id.to_string()} class="tally order-save">
                <span>{ words.text(&fighter.name) }</span>
                <Select
                    options={vec![undecided_label, t!(words, "order-failed"), t!(words, "order-passed")]}
                    chosen={outcomes.iter().position(|it| *it == passed)}
                    testid="outcome"
                    {onchoose}
                />
            </label>
        }
    };
    let below = html! {
        <button
            class="cta"
            disabled={board_move.is_none()}
            data-testid="apply"
            onclick={apply}
        >
            { if targets.is_empty() {
                t!(words, "order-choose")
            } else {
                t!(words, "order-apply", count = targets.len())
            } }
        </button>
    };
    html! {
        <Dialog
            {title}
            label={t!(words, "order-title")}
            tall=true
            testid="order-dialog"
            {below}
            onclose={master.closes()}
        >
            <forms::QuickActionFields {master} {kind} form={form.clone()} />
            <h3 class="rule">{ t!(words, "power-target") }</h3>
            <div class="any-of" role="group" aria-label={t!(words, "power-target")}>
                if kind.can_target_stash() {
                    <ToggleChip on={is_for_stash} testid="target-stash" onclick={toggles_target(STASH)}>{ t!(words, "stash-title") }</ToggleChip>
                }
                for fighter in candidates {
                    <ToggleChip
                        on={targets.iter().any(|(id, _)| *id == fighter.id)}
                        testid="target"
                        onclick={toggles_target(fighter.id)}
                    >
                        { words.text(&fighter.name) }
                    </ToggleChip>
                }
            </div>
            if has_save { <div class="stack">{ for targets.iter().map(save_row) }</div> }
            if let Some(shares) = shares { <p class="hint" data-testid="shares">{ shares }</p> }
            if let Some(board_move) = board_move.filter(|_| !is_for_stash) { <MovePreview {master} {board_move} /> }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct MovePreviewProps {
    master: MasterHandle,
    board_move: BoardMove,
}

#[component]
fn MovePreview(MovePreviewProps { master, board_move }: &MovePreviewProps) -> Html {
    let (words, result) =
        (use_words(), use_query(PreviewBoard { campaign: master.campaign_id, of: board_move.clone() }, 0).result);
    let forecast_row = |&HitPointForecast { fighter, before, least, most }: &HitPointForecast| {
        let after = if least == most {
            least.to_string()
        } else {
            t!(words, "reading-between", low = least.min(most), high = least.max(most))
        };
        let target = master.fighter(fighter).filter(|_| (least, most) != (before, before))?;
        Some(html! {
            <p class="delta delta-minor" data-trend={if least < before { "loss" } else { "gain" }} data-testid="change">
                <small class="delta-whose">{ words.text(&target.name) }{ " " }</small>
                <span><small>{ t!(words, "short-hit-points") }</small>{ " " }{ before }{ " → " }<b>{ after }</b></span>
            </p>
        })
    };
    html! {
        <div class="changes" role="status">
            { match result {
                Some(Ok(forecasts)) => forecasts.iter().filter_map(forecast_row).collect(),
                Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
                None => html! {},
            } }
        </div>
    }
}
