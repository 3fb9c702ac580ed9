//! One of those on the board: what can be done to it, its place in the order, and its sheet or stat block.

use std::rc::Rc;

use taverna_api::{
    ids::FighterId,
    live::{
        board::{BoardMove, FighterKind, FighterView, Vitals},
        campaign::{CampaignEdit, Inspect, Inspected},
    },
    roll::Roll,
};
use taverna_locales::{Words, t, whole_number};
use yew::prelude::*;

use super::{Master, Panel, orders};
use crate::{
    bestiary::Block,
    kit::{Answer, Caution, Check, Dialog, Icon, Select, Sets, Stepper, both},
    link::use_words,
    live::{feed::roll_line, use_live},
    sheet::Viewer,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: Master,
    pub id: FighterId,
    /// The last move's.
    pub rolls: Vec<Roll>,
}

#[component]
pub fn FighterDialog(&Props { ref master, id: fighter, ref rolls }: &Props) -> Html {
    let (words, inspected) = (use_words(), use_live(Inspect { campaign: master.id, fighter }).answer);
    let unseating = use_state(|| false);
    let Some(it) = master.fighter(fighter) else { return html! {} };
    let (is_foe, is_seat) = (matches!(it.kind, FighterKind::Creature(_)), matches!(it.kind, FighterKind::Seat { .. }));
    let label = it.vitals.as_ref().map(|it| format!("{} {}/{}", t!(words, "short-hit-points"), it.hit_points, it.max));
    let onact = master.playing(move |action| BoardMove::Act { fighter, action: Box::new(action) });
    html! {
        <Dialog title={words.text(&it.name)} {label} testid="fighter-dialog" onclose={master.closes()}>
            { orders::buttons(&words, master, Some(fighter)) }
            <Check
                on={it.hidden}
                testid="hidden"
                onchange={master.playing(move |hidden| BoardMove::Hide { fighter, hidden })}
            >
                { if is_foe { t!(words, "fight-hide") } else { t!(words, "fight-bench") } }
            </Check>
            if let Some(vitals) = it.vitals.as_ref().filter(|_| !is_seat) { { tallies(&words, master, it, vitals) } }
            if master.view.round.is_some() { { place(&words, master, it) } }
            { match inspected.and_then(Result::ok).as_deref() {
                Some(Inspected::Sheet(sheet)) => html! { <Viewer sheet={Rc::new((**sheet).clone())} /> },
                Some(Inspected::Creature(block)) => html! { <Block of={Rc::new((**block).clone())} {onact} /> },
                _ => html! {},
            } }
            if is_foe {
                <Answer
                    label={t!(words, "companions-name")}
                    verb={t!(words, "counter-save")}
                    keeps=true
                    testid="rename"
                    onanswer={master.playing(move |name| BoardMove::Rename { fighter, name })}
                />
            } else if !is_seat {
                <button class="btn" data-testid="edit-card" onclick={master.opens(Panel::Card(fighter))}>
                    { t!(words, "fix-edit") }
                </button>
            }
            if *unseating {
                <Caution lead={t!(words, "door-unseat-hint")}>
                    <button
                        class="btn"
                        data-testid="confirm"
                        onclick={both(master.edits(CampaignEdit::Unseat { fighter }), master.closes())}
                    >
                        { t!(words, "door-unseat") }
                    </button>
                </Caution>
            } else {
                <button
                    class="link"
                    data-testid="remove"
                    onclick={if is_seat { unseating.sets(true) } else { master.submits(BoardMove::Remove { fighter }) }}
                >
                    { t!(words, "fight-remove") }
                </button>
            }
            <div class="wild-rolls" role="status" data-testid="fighter-rolls">
                for it in rolls { { roll_line(&words, it) } }
            </div>
        </Dialog>
    }
}

/// What the master keeps count of for a creature or a card.
fn tallies(words: &Words, master: &Master, it: &FighterView, vitals: &Vitals) -> Html {
    let fighter = it.id;
    let tally = |label: String, testid: String, (left, max): (i32, i32), spend: &dyn Fn(bool) -> BoardMove| {
        let (less, more) =
            ((left > 0).then(|| master.plays(spend(false))), (left < max).then(|| master.plays(spend(true))));
        html! {
            <div class="tally" data-testid={testid}>
                <span>{ &label }</span><Stepper {label} {less} {more}>{ left }{ "/" }{ max }</Stepper>
            </div>
        }
    };
    html! {
        <>
            <Check
                on={vitals.concentration.is_some()}
                testid="concentrating"
                onchange={master.playing(move |on| BoardMove::Concentrate { fighter, on })}
            >
                { t!(words, "spell-concentration") }
            </Check>
            if let Some(dc) = vitals.saves_due.first() {
                <Caution lead={t!(words, "fight-save-due", dc = dc)}>
                    <button
                        class="btn"
                        data-testid="keep-concentration"
                        onclick={master.plays(BoardMove::KeepConcentration { fighter })}
                    >
                        { if matches!(it.kind, FighterKind::Card(_)) {
                            t!(words, "order-passed")
                        } else {
                            t!(words, "explain-roll")
                        } }
                    </button>
                </Caution>
            }
            if let Some((left, max)) = vitals.legendary {
                { tally(
                    t!(words, "fight-legendary"),
                    "legendary".to_owned(),
                    (left.into(), max.into()),
                    &|back| BoardMove::SpendLegendary { fighter, back },
                ) }
            }
            for (level, of) in vitals.slots.iter().map(|it| (it.level, (it.left, it.max))) {
                { tally(
                    t!(words, "short-slots", level = level),
                    format!("slots-{level}"),
                    of,
                    &|back| BoardMove::SpendSlot { fighter, level, back },
                ) }
            }
        </>
    }
}

/// Its initiative, a step either way, and whom it goes with.
fn place(words: &Words, master: &Master, it: &FighterView) -> Html {
    let fighter = it.id;
    let others: Vec<_> = master.view.fighters.iter().filter(|other| other.id != fighter).collect();
    let options: Vec<_> =
        [t!(words, "fight-alone")].into_iter().chain(others.iter().map(|it| words.text(&it.name))).collect();
    let (chosen, ids) =
        (others.iter().position(|other| other.group == it.group), others.iter().map(|it| it.id).collect::<Vec<_>>());
    let onchoose =
        master.playing(move |at: usize| BoardMove::Group { fighter, with: ids.get(at.wrapping_sub(1)).copied() });
    // What is no whole number goes as too large, which the backend refuses in so many words.
    let onanswer = master.playing(move |typed: String| BoardMove::SetInitiative {
        fighter,
        value: whole_number(&typed).unwrap_or(i32::MAX),
    });
    html! {
        <details class="fighter-place" open={it.initiative.is_none()}>
            <summary class="link" data-testid="place">{ t!(words, "fight-place") }</summary>
            <div class="stack">
                <Answer
                    key={format!("{:?}", it.initiative)}
                    label={t!(words, "figure-initiative")}
                    first={it.initiative.map(|it| it.to_string()).unwrap_or_default()}
                    verb={t!(words, "counter-save")}
                    keeps=true
                    testid="set-initiative"
                    {onanswer}
                />
                <div class="pair" key="steps">
                    <button
                        class="btn"
                        data-repeats=""
                        data-testid="earlier"
                        onclick={master.plays(BoardMove::Shift { fighter, later: false })}
                    >
                        <Icon name="back" />{ t!(words, "fight-earlier") }
                    </button>
                    <button
                        class="btn"
                        data-repeats=""
                        data-testid="later"
                        onclick={master.plays(BoardMove::Shift { fighter, later: true })}
                    >
                        { t!(words, "fight-later") }<Icon name="next" />
                    </button>
                </div>
                <label class="field" key="group">
                    <span class="label">{ t!(words, "fight-goes-with") }</span>
                    <Select {options} chosen={chosen.map_or(0, |at| at + 1)} testid="group" {onchoose} />
                </label>
            </div>
        </details>
    }
}
