//! One fighter's row in the order: its figures, its conditions, and whatever it is waiting for.

use taverna_api::{
    live::{
        ConnectionStatus,
        board::{BoardMove, FighterKind, FighterView, QuickAction, SeatControl, Vitals},
        turns::{ConditionEnd, TurnMoment},
    },
    sheet::LifeState,
};
use taverna_content::stats::Skill;
use taverna_i18n::{Words, number, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, Spotlight, aiming, hosting, quick_actions::QuickActionKind, roll_calls};
use crate::{
    kit::{EmbossedIcon, LifeBar, StoredPicture, tone_style},
    live::connection_status,
};

pub fn fighter_row(words: &Words, master: &MasterHandle, fighter: &FighterView) -> Html {
    let (name, vitals, is_foe) = (words.text(&fighter.name), fighter.vitals.as_ref(), !fighter.is_in_party());
    let plain_icon = if is_foe { "i-castle" } else { "i-scroll-quill" };
    let icon = vitals.and_then(|it| it.icon.as_ref()).map_or_else(|| plain_icon.to_owned(), |it| format!("i-{it}"));
    let open = if is_foe {
        master.shows(Spotlight::Creature(fighter.id))
    } else {
        master.opens(ConsolePanel::Fighter(fighter.id))
    };
    let target = aiming::picks_target(master, fighter);
    let style = if is_foe {
        "--tone: var(--damage)".to_owned()
    } else {
        tone_style(vitals.map(|it| it.tone).unwrap_or_default())
    };
    let is_out = fighter.hidden || vitals.is_some_and(|it| it.hit_points == 0);
    html! {
        <li
            key={fighter.id.to_string()}
            class={classes!("fighter", "plate", fighter.up.then_some("lit"), is_out.then_some("out"), target.is_some().then_some("aimable"))}
            {style}
            aria-current={fighter.up.then_some("true")}
            data-testid="fighter"
        >
            <button
                class="fighter-name"
                data-testid="inspect"
                data-repeats={target.is_some().then_some("")}
                onclick={target.unwrap_or(open)}
            >
                if master.view.round.is_some() {
                    <b class="fighter-initiative" data-testid="initiative">
                        { fighter.initiative.map_or_else(|| "–".to_owned(), number) }
                    </b>
                }
                if let Some(id) = fighter.picture { <i class="medal"><StoredPicture {id} /></i> } else { <EmbossedIcon name={icon} /> }
                <span>
                    <b data-testid="name">{ &name }</b>
                    <small>
                        if let Some(vitals) = vitals { { defences(words, vitals, is_foe) } }
                        if let FighterKind::Lair(_) = fighter.kind { { t!(words, "lair-hint") } }
                        if let (FighterKind::Seat { online, .. }, false) = (&fighter.kind, matches!(fighter.control, Some(SeatControl::Hosted(_)))) {
                            { " " }
                            { connection_status::badge(
                                words, if *online { &ConnectionStatus::Live } else { &ConnectionStatus::Off },
                            ) }
                        }
                    </small>
                </span>
            </button>
            <hosting::PlayButton {master} id={fighter.id} />
            if let Some(vitals) = vitals {
                <button
                    class="roll-btn"
                    aria-label={t!(words, "console-hurt", name = &name, points = vitals.hit_points, max = vitals.max)}
                    data-testid="hurt"
                    onclick={master.opens(ConsolePanel::QuickAction(QuickActionKind::Damage, vec![fighter.id]))}
                >
                    <b data-testid="points">{ vitals.hit_points }<small>{ "/" }{ vitals.max }</small></b>
                    { t!(words, "short-hit-points") }if vitals.temporary > 0 { { " +" }{ vitals.temporary } }
                </button>
                <LifeBar now={vitals.hit_points} max={vitals.max} temporary={vitals.temporary} />
                <ul class="tags" data-testid="marks">
                    for tag in status_tags(words, master, fighter, vitals) { <li>{ tag }</li> }
                </ul>
                { due_controls(words, master, fighter, vitals) }
            }
            { roll_calls::row_controls(words, master, fighter) }
        </li>
    }
}

/// Renders the death saves of a dying hero, and the concentration save of a fighter that the master runs.
fn due_controls(words: &Words, master: &MasterHandle, view: &FighterView, vitals: &Vitals) -> Html {
    let (fighter, is_card) = (view.id, matches!(view.kind, FighterKind::Card(_)));
    let faces = [
        ("death-1", "1".to_owned(), 1),
        ("death-failed", t!(words, "order-failed"), 9),
        ("death-passed", t!(words, "order-passed"), 10),
        ("death-20", "20".to_owned(), 20),
    ];
    let stabilize = BoardMove::Order { targets: vec![fighter], order: QuickAction::Stabilize };
    html! {
        <>
            if view.is_in_party() && matches!(vitals.life, LifeState::Dying { .. }) {
                <div class="fighter-due" role="group" aria-label={t!(words, "move-death-save")}>
                    <p>{ t!(words, "move-death-save") }</p>
                    for (testid, label, face) in faces.into_iter().filter(|_| is_card) {
                        <button class="btn" data-testid={testid} onclick={master.plays(BoardMove::DeathSave { fighter, face })}>{ label }</button>
                    }
                    <button class="btn" data-testid="stabilize" onclick={master.plays(stabilize)}>{ t!(words, "life-stabilize") }</button>
                </div>
            }
            if view.is_in_party() && vitals.life == LifeState::Dead {
                <div class="fighter-due">
                    <button class="btn" data-testid="revive" onclick={master.plays(BoardMove::Order { targets: vec![fighter], order: QuickAction::Revive })}>
                        { t!(words, "fight-revive") }
                    </button>
                </div>
            }
            if let Some(dc) = vitals.saves_due.first().filter(|_| !matches!(view.kind, FighterKind::Seat { .. })) {
                <div class="fighter-due">
                    <p>{ t!(words, "fight-save-due", dc = dc) }</p>
                    <button class="btn" data-testid="keep-concentration" onclick={master.plays(BoardMove::KeepConcentration { fighter })}>
                        { if is_card { t!(words, "order-passed") } else { t!(words, "explain-roll") } }
                    </button>
                    <button class="btn" data-testid="lose-concentration" onclick={master.plays(BoardMove::Concentrate { fighter, on: false })}>
                        { t!(words, "order-failed") }
                    </button>
                </div>
            }
        </>
    }
}

fn condition_end(words: &Words, master: &MasterHandle, until: ConditionEnd) -> String {
    match until {
        ConditionEnd::Turn { of, at: TurnMoment::Start } => {
            t!(words, "until-start-of", name = master.name_of(words, of))
        }
        ConditionEnd::Turn { of, at: TurnMoment::End } => t!(words, "until-end-of", name = master.name_of(words, of)),
        ConditionEnd::Save { ability, dc } => {
            t!(words, "until-save-of", ability = words.short_ability(ability), dc = dc)
        }
    }
}

fn defences(words: &Words, vitals: &Vitals, is_foe: bool) -> Html {
    let skills = [Skill::Perception, Skill::Insight, Skill::Investigation];
    let names =
        [t!(words, "short-passive-perception"), t!(words, "console-insight"), t!(words, "console-investigation")];
    let passives = skills.into_iter().zip(names).zip(&vitals.passives).take(if is_foe { 1 } else { 3 });
    html! {
        <>
            <span data-testid="ac">{ t!(words, "short-armor-class") }{ " " }<b>{ vitals.armor_class }</b></span>
            for ((skill, name), value) in passives {
                { " " }
                <span title={t!(words, "figure-passive", skill = words.name_of(skill))}>
                    { name }{ " " }<b>{ value }</b>
                </span>
            }
        </>
    }
}

fn status_tags(words: &Words, master: &MasterHandle, fighter: &FighterView, vitals: &Vitals) -> Vec<String> {
    let is_foe = matches!(fighter.kind, FighterKind::Creature(_));
    let mut tags = Vec::from_iter(
        fighter.hidden.then(|| if is_foe { t!(words, "fight-hidden") } else { t!(words, "fight-benched") }),
    );
    match (vitals.life, &fighter.kind) {
        (LifeState::Dying { successes, failures }, FighterKind::Seat { .. } | FighterKind::Card(_)) => {
            tags.extend([t!(words, "life-successes", count = successes), t!(words, "life-failures", count = failures)]);
        }
        (life @ (LifeState::Stable | LifeState::Dead), FighterKind::Seat { .. } | FighterKind::Card(_)) => {
            tags.push(if life == LifeState::Dead { t!(words, "life-dead") } else { t!(words, "life-stable") });
        }
        _ if vitals.hit_points == 0 => return [tags, vec![t!(words, "fight-down")]].concat(),
        _ => {}
    }
    for (state, rounds) in &vitals.states {
        let stage = vitals.stages.iter().find(|(id, _)| *id == state.id).map(|(_, stage)| format!(" {stage}"));
        let until = fighter
            .endings
            .iter()
            .find(|(id, _)| *id == state.id)
            .map(|(_, until)| condition_end(words, master, *until));
        let left = rounds.map(|it| if it == 0 { t!(words, "until-turn-ends") } else { words.rounds(it) });
        let name = words.text(&state.name) + &stage.unwrap_or_default();
        tags.push(Vec::from_iter([name].into_iter().chain(until.or(left))).join(" · "));
    }
    tags.extend(vitals.concentration.as_ref().map(|spell| match words.text(spell) {
        spell if spell.is_empty() => t!(words, "spell-concentration"),
        spell => format!("{}: {spell}", t!(words, "spell-concentration")),
    }));
    tags.extend(
        vitals
            .saves_due
            .first()
            .filter(|_| matches!(fighter.kind, FighterKind::Seat { .. }))
            .map(|dc| t!(words, "fight-save-due", dc = dc)),
    );
    let slots = vitals
        .slots
        .iter()
        .map(|it| format!("{} {}/{}", t!(words, "spell-level-short", level = it.level), it.left, it.max));
    tags.extend(
        (!vitals.slots.is_empty()).then(|| t!(words, "console-slots", slots = slots.collect::<Vec<_>>().join(" · "))),
    );
    tags.extend(vitals.legendary.map(|(left, max)| format!("{} {left}/{max}", t!(words, "fight-legendary"))));
    tags.extend(vitals.resistances.map(|(left, max)| format!("{} {left}/{max}", t!(words, "fight-resistances"))));
    tags.extend(
        (vitals.experience > 0).then(|| t!(words, "card-experience", xp = words.grouped_number(vitals.experience))),
    );
    if let FighterKind::Seat { online: false, waiting: waiting @ 1.. } = fighter.kind {
        tags.push(t!(words, "console-waiting", count = waiting));
    }
    tags
}
