//! The initiative tracker, which lists every fighter on the board in turn order.

use taverna_api::{
    ids::FighterId,
    live::{
        ConnectionStatus,
        board::{BoardMove, FighterKind, FighterView, Vitals},
        campaign::BoardIntent,
    },
    sheet::LifeState,
};
use taverna_content::stats::Skill;
use taverna_i18n::{Words, number, t};
use uuid::Uuid;
use yew::prelude::*;

use super::{
    ConsolePanel, MasterHandle, MasterProps, foes,
    quick_actions::{self, QuickActionKind},
};
use crate::{
    browser::dom,
    client::use_words,
    kit::{EmbossedIcon, EmptyState, Icon, LifeBar, tone_style},
    live::connection_status,
};

#[component]
pub fn InitiativeTracker(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    let acting = view.fighters.iter().find(|it| it.up);
    use_effect_with(acting.map(|it| it.id), |acting| {
        acting.iter().for_each(|_| dom::scroll_into_view(".fighter[aria-current]"))
    });
    let new_card = master.show_panel.reform(|_| Some(ConsolePanel::PaperPlayer(FighterId(Uuid::new_v4()))));
    html! {
        <>
            if !view.fighters.is_empty() { { quick_actions::buttons(&words, master, None) } }
            <section>
                <h2 class="rule">
                    <span role="status" data-testid="round">
                        { match view.round {
                            None => t!(words, "console-party"),
                            Some(0) => t!(words, "fight-rolling"),
                            Some(round) => t!(words, "turn-round", round = round),
                        } }
                        if let Some(fighter) = acting {
                            <span class="unseen">{ ": " }{ words.text(&fighter.name) }</span>
                        }
                    </span>
                    if !view.weighing.foes.is_empty() { { foes::threat_badge(&words, &view.weighing) } }
                    if view.round.is_some() {
                        <button class="link" data-testid="end-fight" onclick={master.plays(BoardMove::End)}>
                            { t!(words, "turn-end-fight") }
                        </button>
                    }
                </h2>
                if view.fighters.is_empty() {
                    <EmptyState
                        icon="i-round-table"
                        title={t!(words, "console-empty")}
                        text={t!(words, "console-empty-hint")}
                    />
                }
                <ol class="fighters">for fighter in &view.fighters { { fighter_row(&words, master, fighter) } }</ol>
            </section>
            <div class="pair">
                <button
                    class="btn"
                    data-testid="add-foes"
                    onclick={master.opens(ConsolePanel::AddFoes(Vec::new(), String::new()))}
                >
                    <Icon name="i-wolf-head" />{ t!(words, "foes-title") }
                </button>
                <button class="btn" data-testid="add-card" onclick={new_card}>
                    <Icon name="i-scroll-quill" />{ t!(words, "card-new") }
                </button>
            </div>
        </>
    }
}

#[component]
pub fn TurnBar(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    html! {
        <footer class="actionbar actionbar-held">
            if let Some(round) = view.round {
                <button
                    class="btn btn-square"
                    disabled={!view.can_take_turn_back}
                    data-testid="turn-back"
                    onclick={master.sends(BoardIntent::TakeTurnBack)}
                >
                    <Icon name="undo" /><small>{ t!(words, "fight-turn-back") }</small>
                </button>
                <button class="cta" data-testid="next-turn" onclick={master.plays(BoardMove::Next)}>
                    { if round == 0 { t!(words, "fight-first") } else { t!(words, "fight-next") } }
                </button>
            } else if !view.fighters.is_empty() {
                <button class="cta" data-testid="start-fight" onclick={master.submits(BoardMove::Start)}>
                    { t!(words, "fight-start") }
                </button>
            }
        </footer>
    }
}

fn fighter_row(words: &Words, master: &MasterHandle, fighter: &FighterView) -> Html {
    let (name, vitals, is_foe) =
        (words.text(&fighter.name), fighter.vitals.as_ref(), matches!(fighter.kind, FighterKind::Creature(_)));
    let icon =
        vitals.and_then(|it| it.icon.as_ref()).map_or_else(|| "i-scroll-quill".to_owned(), |it| format!("i-{it}"));
    let style = if is_foe {
        "--tone: var(--damage)".to_owned()
    } else {
        tone_style(vitals.map(|it| it.tone).unwrap_or_default())
    };
    let is_out = fighter.hidden || vitals.is_some_and(|it| it.hit_points == 0);
    html! {
        <li
            key={fighter.id.to_string()}
            class={classes!("fighter", "plate", fighter.up.then_some("lit"), is_out.then_some("out"))}
            {style}
            aria-current={fighter.up.then_some("true")}
            data-testid="fighter"
        >
            <button
                class="fighter-name"
                data-testid="inspect"
                onclick={master.opens(ConsolePanel::Fighter(fighter.id))}
            >
                if master.view.round.is_some() {
                    <b class="fighter-initiative" data-testid="initiative">
                        { fighter.initiative.map_or_else(|| "–".to_owned(), number) }
                    </b>
                }
                <EmbossedIcon name={icon} />
                <span>
                    <b data-testid="name">{ &name }</b>
                    <small>
                        if let Some(vitals) = vitals { { defences(words, vitals, is_foe) } }
                        if let FighterKind::Seat { online, .. } = fighter.kind {
                            { " " }
                            { connection_status::badge(
                                words, if online { &ConnectionStatus::Live } else { &ConnectionStatus::Off },
                            ) }
                        }
                    </small>
                </span>
            </button>
            if let Some(vitals) = vitals {
                <button
                    class="roll-btn"
                    aria-label={t!(words, "console-hurt", name = &name, points = vitals.hit_points, max = vitals.max)}
                    data-testid="hurt"
                    onclick={master.opens(ConsolePanel::QuickAction(QuickActionKind::Damage, Some(fighter.id)))}
                >
                    <b data-testid="points">{ vitals.hit_points }<small>{ "/" }{ vitals.max }</small></b>
                    { t!(words, "short-hit-points") }if vitals.temporary > 0 { { " +" }{ vitals.temporary } }
                </button>
                <LifeBar now={vitals.hit_points} max={vitals.max} temporary={vitals.temporary} />
                <ul class="tags" data-testid="marks">
                    for tag in status_tags(words, fighter, vitals) { <li>{ tag }</li> }
                </ul>
            }
        </li>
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

fn status_tags(words: &Words, fighter: &FighterView, vitals: &Vitals) -> Vec<String> {
    let is_foe = matches!(fighter.kind, FighterKind::Creature(_));
    let mut tags = Vec::from_iter(
        fighter.hidden.then(|| if is_foe { t!(words, "fight-hidden") } else { t!(words, "fight-benched") }),
    );
    match (vitals.life, &fighter.kind) {
        (LifeState::Dying { successes, failures }, FighterKind::Seat { .. }) => {
            tags.extend([t!(words, "life-successes", count = successes), t!(words, "life-failures", count = failures)]);
        }
        (life @ (LifeState::Stable | LifeState::Dead), FighterKind::Seat { .. }) => {
            tags.push(if life == LifeState::Dead { t!(words, "life-dead") } else { t!(words, "life-stable") });
        }
        _ if vitals.hit_points == 0 => return [tags, vec![t!(words, "fight-down")]].concat(),
        _ => {}
    }
    tags.extend(vitals.states.iter().map(|(state, rounds)| match rounds {
        Some(rounds) => format!("{} · {}", words.text(&state.name), words.rounds(*rounds)),
        None => words.text(&state.name),
    }));
    tags.extend(vitals.concentration.as_ref().map(|spell| match words.text(spell) {
        spell if spell.is_empty() => t!(words, "spell-concentration"),
        spell => format!("{}: {spell}", t!(words, "spell-concentration")),
    }));
    tags.extend(vitals.saves_due.first().map(|dc| t!(words, "fight-save-due", dc = dc)));
    let slots = vitals
        .slots
        .iter()
        .map(|it| format!("{} {}/{}", t!(words, "spell-level-short", level = it.level), it.left, it.max));
    tags.extend(
        (!vitals.slots.is_empty()).then(|| t!(words, "console-slots", slots = slots.collect::<Vec<_>>().join(" · "))),
    );
    tags.extend(vitals.legendary.map(|(left, max)| format!("{} {left}/{max}", t!(words, "fight-legendary"))));
    if let FighterKind::Seat { online: false, waiting: waiting @ 1.. } = fighter.kind {
        tags.push(t!(words, "console-waiting", count = waiting));
    }
    tags
}
