//! The tests that the master has called for: their tally, and the controls on the row of whoever has yet to roll.

use taverna_api::{
    action::{Action, Test},
    live::{
        board::{BoardMove, FighterKind, FighterView},
        strikes::{AnswerState, RollAnswer, RollCallView, Ruling},
    },
    roll::RollPurpose,
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, Spotlight};
use crate::kit::Icon;

fn title(words: &Words, RollCallView { call, condition, .. }: &RollCallView) -> String {
    let name = match call.test {
        Test::Save(ability) => t!(words, "short-save", ability = words.name_of(ability)),
        test => words.roll_purpose(RollPurpose::Test(test), None).lead,
    };
    let dc = call.dc.map(|dc| format!("{} {dc}", t!(words, "short-dc")));
    let damage = call.stake.as_ref().map(|it| words.damage_parts(&it.damage())).filter(|it| !it.is_empty());
    Vec::from_iter([name].into_iter().chain(dc).chain(damage).chain(condition.as_ref().map(|it| words.text(it))))
        .join(" · ")
}

pub fn call_card(words: &Words, master: &MasterHandle, view: &RollCallView) -> Html {
    let call = &view.call;
    let settled = Vec::from_iter(call.answers.iter().filter(|it| it.state == AnswerState::Settled));
    let (missing, passed) =
        (call.answers.len() - settled.len(), settled.iter().filter(|it| it.passed == Some(true)).count());
    let tally = [
        view.group_passes.map(|it| if it { t!(words, "call-group-passes") } else { t!(words, "call-group-fails") }),
        call.dc
            .filter(|_| !settled.is_empty())
            .map(|_| t!(words, "call-tally", passed = passed, count = call.answers.len())),
        (missing > 0).then(|| t!(words, "call-missing", count = missing)),
    ];
    let answer = |it: &RollAnswer| {
        let (name, is_settled) = (master.name_of(words, it.fighter), it.state == AnswerState::Settled);
        let result = it
            .passed
            .filter(|_| is_settled)
            .map(|passed| if passed { t!(words, "order-passed") } else { t!(words, "order-failed") });
        html! {
            <li data-passed={it.passed.filter(|_| is_settled).map(|it| it.to_string())} data-testid="answer">
                { name }{ " " }
                if let Some(total) = it.total { <b>{ total }</b>{ " " } }
                if let Some(result) = result { <small>{ result }</small> } else if !is_settled { <small>{ t!(words, "call-waiting") }</small> }
            </li>
        }
    };
    html! {
        <div key={call.id.to_string()} class="tray-card plate" data-testid="call">
            <header>
                <p><b>{ title(words, view) }</b>{ " " }<small data-testid="tally">{ Vec::from_iter(tally.into_iter().flatten()).join(" · ") }</small></p>
                if missing > 0 { <button class="link phone" data-testid="to-order" onclick={master.shows(Spotlight::Order)}>{ t!(words, "call-settle") }</button> }
                <button
                    class="icon-btn"
                    aria-label={if missing > 0 { t!(words, "call-cancel") } else { t!(words, "notice-dismiss") }}
                    data-testid="close-call"
                    onclick={master.plays(BoardMove::CloseCall { call: call.id })}
                >
                    <Icon name="close" />
                </button>
            </header>
            <ul class="tags call-answers" tabindex="0">{ for call.answers.iter().map(answer) }</ul>
        </div>
    }
}

pub fn row_controls(words: &Words, master: &MasterHandle, fighter: &FighterView) -> Html {
    let controls = |view: &RollCallView| {
        let answer =
            view.call.answers.iter().find(|it| it.fighter == fighter.id && it.state != AnswerState::Settled)?;
        let (passed, failed) =
            ((Ruling::Passed, t!(words, "order-passed")), (Ruling::Failed, t!(words, "order-failed")));
        let rulings = match (answer.state, &fighter.kind) {
            (AnswerState::MayResist, _) => vec![(Ruling::Resist, t!(words, "call-resist")), failed],
            (_, FighterKind::Card(_)) => vec![passed, failed],
            _ => vec![(Ruling::Roll, t!(words, "explain-roll")), passed, failed],
        };
        let remark = match answer.state {
            AnswerState::Dismissed => Some(t!(words, "call-dismissed")),
            AnswerState::MayResist => answer.total.map(|total| t!(words, "call-rolled", total = total)),
            AnswerState::Waiting | AnswerState::Settled => None,
        };
        Some(html! {
            <div class="fighter-due" data-testid="due">
                <p>{ title(words, view) }if let Some(remark) = remark { { " " }<small>{ remark }</small> }</p>
                for (ruling, label) in rulings {
                    <button class="btn" data-testid={format!("rule-{ruling}")} onclick={master.plays(BoardMove::Settle { call: view.call.id, fighter: fighter.id, ruling })}>
                        { label }
                    </button>
                }
            </div>
        })
    };
    initiative_controls(words, master, fighter)
        .into_iter()
        .chain(master.view.calls.iter().filter_map(controls))
        .collect()
}

fn initiative_controls(words: &Words, master: &MasterHandle, fighter: &FighterView) -> Option<Html> {
    master.view.round.filter(|_| fighter.is_in_party() && fighter.initiative.is_none() && !fighter.hidden)?;
    let roll =
        BoardMove::Act { fighter: fighter.id, action: Box::new(Action::Roll { test: Test::Initiative, edge: None }) };
    Some(html! {
        <div class="fighter-due" data-testid="initiative-due">
            <p>{ t!(words, "figure-initiative") }</p>
            if matches!(fighter.kind, FighterKind::Seat { .. }) {
                <button class="btn" data-testid="roll-initiative" onclick={master.plays(roll)}>{ t!(words, "explain-roll") }</button>
            }
            <button class="btn" data-testid="type-initiative" onclick={master.opens(ConsolePanel::Fighter(fighter.id))}>{ t!(words, "fight-type-in") }</button>
        </div>
    })
}
