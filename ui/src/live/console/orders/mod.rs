//! The quick actions: each is a small form, aimed at any of those on the board, with what it would do to them.

mod forms;

use forms::Form;
use strum::{Display, VariantArray};
use taverna_api::{
    ids::FighterId,
    live::{
        board::{BoardMove, FighterKind, FighterView, Forecast},
        campaign::PreviewBoard,
    },
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{Master, Panel};
use crate::{
    kit::{Caution, Dialog, Icon, Select, Sets, Toggle},
    link::{use_query, use_words},
};

#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Quick {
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

impl Quick {
    fn look(self, words: &Words) -> (&'static str, String) {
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

    /// Rewards go only to sheets, and a player on paper rolls and writes for themselves.
    fn reaches(self, it: &FighterView) -> bool {
        match it.kind {
            FighterKind::Seat { .. } => true,
            FighterKind::Card(_) => matches!(self, Self::Damage | Self::Heal | Self::Condition | Self::Rest),
            FighterKind::Creature(_) => matches!(self, Self::Damage | Self::Heal | Self::Condition | Self::Ask),
        }
    }

    fn is_for_the_party(self) -> bool {
        matches!(self, Self::Ask | Self::Experience | Self::Rest)
    }
}

/// Those that reach this one, or anyone.
pub fn buttons(words: &Words, master: &Master, at: Option<FighterId>) -> Html {
    let reached =
        |quick: &&Quick| master.view.fighters.iter().any(|it| at.is_none_or(|id| id == it.id) && quick.reaches(it));
    html! {
        <div class="orders" role="group" aria-label={t!(words, "order-title")}>
            for (quick, (icon, name)) in Quick::VARIANTS.iter().filter(reached).map(|it| (*it, it.look(words))) {
                <button
                    key={quick.to_string()}
                    class="btn btn-square"
                    data-testid={format!("order-{quick}")}
                    onclick={master.opens(Panel::Order(quick, at))}
                >
                    <Icon name={icon} /><small>{ name }</small>
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: Master,
    pub quick: Quick,
    pub at: Option<FighterId>,
}

#[component]
pub fn OrderDialog(&Props { ref master, quick, at }: &Props) -> Html {
    let (words, form) = (use_words(), use_state(Form::default));
    let reached: Vec<_> = master.view.fighters.iter().filter(|it| quick.reaches(it)).collect();
    let party = reached.iter().filter(|it| !matches!(it.kind, FighterKind::Creature(_)) && !it.hidden).map(|it| it.id);
    // Each with whether it has passed the save, where the master says so.
    let targets = use_state(|| {
        let first = at.into_iter().chain(party.filter(|_| at.is_none() && quick.is_for_the_party()));
        first.map(|id| (id, None::<bool>)).collect::<Vec<_>>()
    });
    let toggles = |id| {
        targets.edits(move |all, _| match all.iter().position(|it| it.0 == id) {
            Some(at) => drop(all.remove(at)),
            None => all.push((id, None)),
        })
    };
    let what = form.to_move(quick, &targets).filter(|_| !targets.is_empty());
    let ((_, title), saves) = (quick.look(&words), quick == Quick::Damage && form.save.is_some());
    let outcomes = [None, Some(false), Some(true)];
    let save = |&(id, passed): &(FighterId, Option<bool>)| {
        let Some(it) = master.fighter(id) else { return html! {} };
        let open = match it.kind {
            FighterKind::Card(_) => t!(words, "order-unsaid"),
            _ => t!(words, "order-rolls"),
        };
        let onchoose = targets.edits(move |all, at: usize| {
            all.iter_mut().filter(|it| it.0 == id).for_each(|it| it.1 = outcomes.get(at).copied().flatten());
        });
        html! {
            <label key={id.to_string()} class="tally order-save">
                <span>{ words.text(&it.name) }</span>
                <Select
                    options={vec![open, t!(words, "order-failed"), t!(words, "order-passed")]}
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
            disabled={what.is_none()}
            data-testid="apply"
            onclick={what.clone().map(|it| master.submits(it))}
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
            <forms::Fields {quick} form={form.clone()} />
            <h3 class="rule">{ t!(words, "power-target") }</h3>
            <div class="any-of" role="group" aria-label={t!(words, "power-target")}>
                for it in reached {
                    <Toggle
                        key={it.id.to_string()}
                        on={targets.iter().any(|(id, _)| *id == it.id)}
                        testid="target"
                        onclick={toggles(it.id)}
                    >
                        { words.text(&it.name) }
                    </Toggle>
                }
            </div>
            if saves { <div class="stack">{ for targets.iter().map(save) }</div> }
            if let Some(of) = what { <Outlook {master} {of} /> }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct OutlookProps {
    master: Master,
    of: BoardMove,
}

#[component]
fn Outlook(OutlookProps { master, of }: &OutlookProps) -> Html {
    let (words, answer) = (use_words(), use_query(PreviewBoard { campaign: master.id, of: of.clone() }, 0).answer);
    let line = |&Forecast { fighter, before, least, most }: &Forecast| {
        let after = if least == most {
            least.to_string()
        } else {
            t!(words, "reading-between", low = least.min(most), high = least.max(most))
        };
        let it = master.fighter(fighter).filter(|_| (least, most) != (before, before))?;
        Some(html! {
            <p class="delta delta-minor" data-trend={if least < before { "loss" } else { "gain" }} data-testid="change">
                <small class="delta-whose">{ words.text(&it.name) }{ " " }</small>
                <span><small>{ t!(words, "short-hit-points") }</small>{ " " }{ before }{ " → " }<b>{ after }</b></span>
            </p>
        })
    };
    html! {
        <div class="changes" role="status">
            { match answer {
                Some(Ok(all)) => all.iter().filter_map(line).collect(),
                Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
                None => html! {},
            } }
        </div>
    }
}
