//! The dialog for one fighter on the board: the quick actions, its place in the initiative order, and its sheet or stat
//! block.

use std::rc::Rc;

use taverna_api::{
    ids::FighterId,
    live::{
        board::{BoardMove, FighterKind, FighterView, Vitals},
        campaign::{CampaignEdit, FighterDetails, InspectFighter},
    },
    roll::Roll,
};
use taverna_i18n::{Words, parse_whole_number, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, quick_actions};
use crate::{
    bestiary::StatBlockPanel,
    client::use_words,
    kit::{Caution, Checkbox, Dialog, Icon, Select, StateCallbacks, Stepper, TextForm, emit_both},
    live::{feed::roll_line, use_live_query},
    play::SheetViewer,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub id: FighterId,
    /// The rolls of the last move.
    pub rolls: Vec<Roll>,
}

#[component]
pub fn FighterDialog(&Props { ref master, id: fighter, ref rolls }: &Props) -> Html {
    let (words, details) =
        (use_words(), use_live_query(InspectFighter { campaign: master.campaign_id, fighter }).result);
    let unseating = use_state(|| false);
    let Some(view) = master.fighter(fighter) else { return html! {} };
    let (is_foe, is_seat) =
        (matches!(view.kind, FighterKind::Creature(_)), matches!(view.kind, FighterKind::Seat { .. }));
    let label =
        view.vitals.as_ref().map(|it| format!("{} {}/{}", t!(words, "short-hit-points"), it.hit_points, it.max));
    let onact = master.plays_with(move |action| BoardMove::Act { fighter, action: Box::new(action) });
    html! {
        <Dialog title={words.text(&view.name)} {label} testid="fighter-dialog" onclose={master.closes()}>
            { quick_actions::buttons(&words, master, Some(fighter)) }
            <Checkbox
                on={view.hidden}
                testid="hidden"
                onchange={master.plays_with(move |hidden| BoardMove::Hide { fighter, hidden })}
            >
                { if is_foe { t!(words, "fight-hide") } else { t!(words, "fight-bench") } }
            </Checkbox>
            if let Some(vitals) = view.vitals.as_ref().filter(|_| !is_seat) {
                { resource_controls(&words, master, view, vitals) }
            }
            if master.view.round.is_some() { { initiative_controls(&words, master, view) } }
            { match details.and_then(Result::ok).as_deref() {
                Some(FighterDetails::Sheet(sheet)) => html! { <SheetViewer sheet={Rc::new((**sheet).clone())} /> },
                Some(FighterDetails::Creature(block)) => html! {
                    <StatBlockPanel block={Rc::new((**block).clone())} {onact} />
                },
                _ => html! {},
            } }
            if is_foe {
                <TextForm
                    label={t!(words, "companions-name")}
                    button_label={t!(words, "counter-save")}
                    submits_on_unmount=true
                    testid="rename"
                    ontext={master.plays_with(move |name| BoardMove::Rename { fighter, name })}
                />
            } else if !is_seat {
                <button class="btn" data-testid="edit-card" onclick={master.opens(ConsolePanel::PaperPlayer(fighter))}>
                    { t!(words, "fix-edit") }
                </button>
            }
            if *unseating {
                <Caution lead={t!(words, "door-unseat-hint")}>
                    <button
                        class="btn"
                        data-testid="confirm"
                        onclick={emit_both(master.edits(CampaignEdit::Unseat { fighter }), master.closes())}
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
                for roll in rolls { { roll_line(&words, roll) } }
            </div>
        </Dialog>
    }
}

/// Renders what the master tracks for a creature or a player on paper: concentration, legendary actions and spell
/// slots.
fn resource_controls(words: &Words, master: &MasterHandle, view: &FighterView, vitals: &Vitals) -> Html {
    let fighter = view.id;
    let counter = |label: String, testid: String, (left, max): (i32, i32), make_move: &dyn Fn(bool) -> BoardMove| {
        let (less, more) =
            ((left > 0).then(|| master.plays(make_move(false))), (left < max).then(|| master.plays(make_move(true))));
        html! {
            <div class="tally" data-testid={testid}>
                <span>{ &label }</span><Stepper {label} {less} {more}>{ left }{ "/" }{ max }</Stepper>
            </div>
        }
    };
    html! {
        <>
            <Checkbox
                on={vitals.concentration.is_some()}
                testid="concentrating"
                onchange={master.plays_with(move |on| BoardMove::Concentrate { fighter, on })}
            >
                { t!(words, "spell-concentration") }
            </Checkbox>
            if let Some(dc) = vitals.saves_due.first() {
                <Caution lead={t!(words, "fight-save-due", dc = dc)}>
                    <button
                        class="btn"
                        data-testid="keep-concentration"
                        onclick={master.plays(BoardMove::KeepConcentration { fighter })}
                    >
                        { if matches!(view.kind, FighterKind::Card(_)) {
                            t!(words, "order-passed")
                        } else {
                            t!(words, "explain-roll")
                        } }
                    </button>
                </Caution>
            }
            if let Some((left, max)) = vitals.legendary {
                { counter(
                    t!(words, "fight-legendary"),
                    "legendary".to_owned(),
                    (left.into(), max.into()),
                    &|back| BoardMove::SpendLegendary { fighter, back },
                ) }
            }
            for (level, left_and_max) in vitals.slots.iter().map(|it| (it.level, (it.left, it.max))) {
                { counter(
                    t!(words, "short-slots", level = level),
                    format!("slots-{level}"),
                    left_and_max,
                    &|back| BoardMove::SpendSlot { fighter, level, back },
                ) }
            }
        </>
    }
}

/// Renders the controls that set the fighter's initiative, move it earlier or later, and group it with another fighter.
fn initiative_controls(words: &Words, master: &MasterHandle, view: &FighterView) -> Html {
    let fighter = view.id;
    let others: Vec<_> = master.view.fighters.iter().filter(|other| other.id != fighter).collect();
    let options: Vec<_> =
        [t!(words, "fight-alone")].into_iter().chain(others.iter().map(|it| words.text(&it.name))).collect();
    let (chosen, ids) =
        (others.iter().position(|other| other.group == view.group), others.iter().map(|it| it.id).collect::<Vec<_>>());
    let onchoose = master
        .plays_with(move |index: usize| BoardMove::Group { fighter, with: ids.get(index.wrapping_sub(1)).copied() });
    // Text that is not a whole number is sent as `i32::MAX`, which the backend rejects with an explanation.
    let set_initiative = master.plays_with(move |typed: String| BoardMove::SetInitiative {
        fighter,
        value: parse_whole_number(&typed).unwrap_or(i32::MAX),
    });
    html! {
        <details class="fighter-place" open={view.initiative.is_none()}>
            <summary class="link" data-testid="place">{ t!(words, "fight-place") }</summary>
            <div class="stack">
                <TextForm
                    key={format!("{:?}", view.initiative)}
                    label={t!(words, "figure-initiative")}
                    initial={view.initiative.map(|it| it.to_string()).unwrap_or_default()}
                    button_label={t!(words, "counter-save")}
                    submits_on_unmount=true
                    testid="set-initiative"
                    ontext={set_initiative}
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
                    <Select {options} chosen={chosen.map_or(0, |index| index + 1)} testid="group" {onchoose} />
                </label>
            </div>
        </details>
    }
}
