//! The dialog for one fighter on the board: the quick actions, its place in the initiative order, its reminders, and a
//! hero's sheet.

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    ids::FighterId,
    live::{
        board::{BoardMove, FighterKind, FighterView, SeatControl, Vitals},
        campaign::{CampaignEdit, FighterDetails, InspectFighter},
        turns::{MAX_REMINDER_CHARS, TurnMoment},
    },
    roll::Roll,
};
use taverna_i18n::{Words, parse_whole_number, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, quick_actions};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Caution, Checkbox, Dialog, Icon, Select, StateCallbacks, Stepper, TextForm, emit_both, use_debounced},
    live::{feed::roll_line, use_live_query},
    play::SheetViewer,
};

/// Each save is a move that undo stops at, so it waits for a long pause.
const SAVE_DELAY_MS: u32 = 3000;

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
    let lair = if let FighterKind::Lair(actions) = &view.kind { Some(actions.clone()) } else { None };
    html! {
        <Dialog title={words.text(&view.name)} {label} testid="fighter-dialog" onclose={master.closes()}>
            { quick_actions::buttons(&words, master, Some(fighter)) }
            if let Some(actions) = lair.clone() {
                <NoteField label={t!(words, "lair-actions")} initial={actions} testid="lair-text" onsave={master.plays_with(move |actions| BoardMove::SetLair { fighter, actions })} />
            } else {
            <Checkbox
                on={view.hidden}
                testid="hidden"
                onchange={master.plays_with(move |hidden| BoardMove::Hide { fighter, hidden })}
            >
                { if is_foe { t!(words, "fight-hide") } else { t!(words, "fight-bench") } }
            </Checkbox>
            }
            if let Some(vitals) = view.vitals.as_ref().filter(|_| !is_seat) {
                { resource_controls(&words, master, view, vitals) }
            }
            if master.view.round.is_some() { { initiative_controls(&words, master, view) } }
            <details class="fighter-place" open={!view.reminders.is_empty()}>
                <summary class="link" data-testid="reminders">{ t!(words, "reminders-title") }</summary>
                <div class="stack">
                    for &at in TurnMoment::VARIANTS {
                        <NoteField
                            label={words.name_of(at)}
                            initial={view.reminders.iter().find(|(own, _)| *own == at).map(|(_, text)| text.clone()).unwrap_or_default()}
                            testid={format!("remind-{at}")}
                            onsave={master.plays_with(move |text| BoardMove::Remind { fighter, at, text })}
                        />
                    }
                </div>
            </details>
            if let Some(FighterDetails::Sheet(sheet)) = details.and_then(Result::ok).as_deref() {
                <SheetViewer sheet={Rc::new((**sheet).clone())} />
            }
            if is_foe {
                <TextForm
                    label={t!(words, "companions-name")}
                    button_label={t!(words, "counter-save")}
                    submits_on_unmount=true
                    testid="rename"
                    ontext={master.plays_with(move |name| BoardMove::Rename { fighter, name })}
                />
            } else if !is_seat && lair.is_none() {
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
                    onclick={match view.control {
                        Some(SeatControl::Hosted(_)) => emit_both(master.edits(CampaignEdit::Unseat { fighter }), master.closes()),
                        _ if is_seat => unseating.sets(true),
                        _ => master.submits(BoardMove::Remove { fighter }),
                    }}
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

#[derive(PartialEq, Properties)]
struct NoteFieldProps {
    label: AttrValue,
    initial: String,
    testid: AttrValue,
    onsave: Callback<String>,
}

/// A few lines of text, which are saved at a pause in typing and when the dialog closes.
#[component]
fn NoteField(NoteFieldProps { label, initial, testid, onsave }: &NoteFieldProps) -> Html {
    let (typed, save) = (use_state(|| initial.clone()), use_debounced(SAVE_DELAY_MS, onsave.clone()));
    let set_typed = typed.setter();
    let oninput = move |event: InputEvent| {
        set_typed.set(dom::input_value(&event));
        save.schedule.emit(dom::input_value(&event));
    };
    html! {
        <label class="field">
            <span class="label">{ label }</span>
            <textarea rows="2" maxlength={MAX_REMINDER_CHARS.to_string()} data-testid={testid} value={(*typed).clone()} {oninput} />
        </label>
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
