use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    action::Test,
    figure::{CoreRule, Source},
    history::Label,
    preferences::DiceMode,
    roll::{Consequence, Die, Roll, RollOutcome, RollPart, RollPurpose},
};
use taverna_content::stats::{Edge, Rank};
use taverna_i18n::{Words, number, signed, t};
use yew::prelude::*;

use super::{
    amend::AmendButtons,
    flat_die::die_label,
    hit::{AfterAMiss, HitActions},
    pages::{RollPage, pages},
    tumble::{TUMBLE_MS, TumblingDie},
};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Announcer, Icon, Modal},
    play::{EdgeList, Play, QuestionList},
};

/// With more dice than this, only the total is shown.
const MAX_DRAWN_DICE: usize = 25;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub rolls: Rc<[Roll]>,
    pub fresh: bool,
    pub step: Option<Label>,
}

#[component]
pub fn RollOverlay(Props { play, rolls, fresh, step }: &Props) -> Html {
    let (words, pages, page_index) = (use_words(), pages(rolls), use_state(|| 0));
    // This counts the pages whose dice have landed. The dice of any later page still tumble.
    let landed = use_state_eq(|| 0);
    let has_dice = pages.get(*page_index).is_some_and(|page| page.roll.parts.iter().any(|part| !part.dice.is_empty()));
    let cinematic = *fresh && has_dice && play.dice == DiceMode::Cinematic && !dom::prefers_reduced_motion();
    let (tumbling, current) = (cinematic && *landed <= *page_index, *page_index);
    let land = use_callback((landed.setter(), current), |(), (landed, current)| landed.set(current + 1));
    use_effect_with(tumbling.then(|| land.clone()), |land| {
        let timer = land.clone().map(|land| Timeout::new(TUMBLE_MS, move || land.emit(())));
        move || drop(timer)
    });
    let Some(RollPage { roll, damage_rolls }) = pages.get(current) else { return html! {} };

    let by_type = roll.damage_by_type();
    let is_mixed = !by_type.is_empty() && matches!(roll.purpose, RollPurpose::Harm(_));
    let mut name =
        words.roll_purpose(if is_mixed { RollPurpose::Harm(None) } else { roll.purpose }, roll.with.as_ref());
    if let Some(who) = &roll.by {
        name.detail = format!("{} · {}", words.text(who), name.detail);
    }
    if pages.len() > 1 {
        name.detail =
            format!("{} · {}", name.detail, t!(words, "creator-picked", picked = current + 1, count = pages.len()));
    }
    let verdict = match roll.verdict {
        Some(RollOutcome::Critical) => Some((t!(words, "roll-critical"), t!(words, "roll-critical-tale"))),
        Some(RollOutcome::Fumble) => Some((t!(words, "roll-fumble"), t!(words, "roll-fumble-tale"))),
        Some(verdict) => Some((words.name_of(verdict), String::new())),
        None if roll.edge == Some(Edge::Failure) => Some((words.name_of(Edge::Failure), String::new())),
        None => step
            .as_ref()
            .filter(|_| roll.purpose == RollPurpose::Test(Test::Concentration))
            .map(|it| (words.step_label(it).lead, String::new())),
    };
    let verdict = roll.consequence.as_ref().map(|it| words.consequence(it)).map(|it| (it.lead, it.detail)).or(verdict);
    let save_verdict = match roll.consequence {
        Some(Consequence::DeathSave { passed, .. } | Consequence::DamageSave { passed, .. }) => {
            Some(if passed { RollOutcome::Passed } else { RollOutcome::Failed })
        }
        _ => None,
    };
    let shown_verdict = roll.verdict.or(save_verdict).filter(|_| !tumbling);
    let die_models: Vec<_> =
        roll.parts.iter().flat_map(|part| &part.dice).flat_map(|die| die_models(&words, die)).collect();
    let drawn = if die_models.len() > MAX_DRAWN_DICE { Vec::new() } else { die_models };
    let attack = play.sheet().attacks.iter().find(|attack| roll.purpose == RollPurpose::Test(Test::Attack(attack.id)));
    let hit = attack.filter(|attack| attack.damage.is_some() && roll.verdict != Some(RollOutcome::Fumble));
    let summary = format!("{}: {} {}", name.detail, name.lead, roll.total);
    let announcement = verdict.as_ref().map_or_else(|| summary.clone(), |(verdict, _)| format!("{summary}. {verdict}"));
    let (set_page, skip) = (page_index.setter(), land.clone());
    html! {
        <Modal class="overlay" name={summary} testid="roll-overlay" onclose={play.closes()}>
            <Announcer text={announcement} announce_initial=true testid="roll-news" />
            <div
                class={classes!("overlay-stage", cinematic.then_some("cinematic"), tumbling.then_some("tumbling"))}
                style={super::verdict_style(shown_verdict)}
                data-verdict={shown_verdict.map(|it| it.to_string())}
                onclick={land.reform(drop)}
                onkeydown={skip.reform(drop)}
            >
                <header class="topbar">
                    <span />
                    <div><p class="label">{ name.detail }</p><h2>{ name.lead }</h2></div>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "close")}
                        data-testid="close"
                        onclick={play.closes()}
                    >
                        <Icon name="close" />
                    </button>
                </header>
                <div class="cast">
                    <svg class="sigil-rays" aria-hidden="true"><use href="#rays" /></svg>
                    <svg class="sigil-runes" aria-hidden="true"><use href="#rune-ring" /></svg>
                    <div class="thrown" style={format!("--across: {}", (drawn.len() as f64).sqrt().ceil().max(1.0))}>
                        if drawn.is_empty() { <b>{ if tumbling { "…".to_owned() } else { number(roll.total) } }</b> }
                        for (number, DieModel { sides, numbers, landing_face, label, dropped }) in (0..).zip(drawn) {
                            <TumblingDie
                                key={format!("{current}-{number}")}
                                {sides}
                                {numbers}
                                {landing_face}
                                {label}
                                {dropped}
                                {tumbling}
                                {number}
                            />
                        }
                    </div>
                </div>
                <div class="outcome">
                    if let Some((title, detail)) = verdict {
                        <h3 class="verdict" data-testid="verdict">{ title }</h3>
                        <p class="tale" data-testid="verdict-detail">{ detail }</p>
                    }
                    <EdgeList reasons={roll.edges.clone()} cancelled={roll.edge.is_none()} />
                    <div class="sum panel">
                        <dl class="stats terms">
                            for (index, roll_part) in roll.parts.iter().enumerate() {
                                { part_cell(&words, roll_part, index) }
                            }
                            <div class="total" style={format!("--turn: {}", roll.parts.len())}>
                                <dt>{ t!(words, "roll-total") }</dt>
                                <dd data-testid="roll-total">{ number(roll.total) }</dd>
                            </div>
                        </dl>
                        for damage in damage_rolls {
                            { damage_row(&words, damage, roll.purpose == RollPurpose::SpellAttack) }
                        }
                        for effect in &roll.effects {
                            <p class="rolled" data-testid="roll-effect">
                                <span>{ words.hit_effect(effect) }</span>
                            </p>
                        }
                        for (kind, sum) in by_type.iter().filter(|_| damage_rolls.is_empty()) {
                            <p class="rolled" data-testid="roll-type">
                                <span>{ words.name_of(*kind) }</span>{ " " }<b>{ number(*sum) }</b>
                            </p>
                        }
                    </div>
                </div>
                <footer>
                    if *fresh && rolls.len() == 1 { <AmendButtons {play} roll={(*roll).clone()} /> }
                    if *fresh && current + 1 == pages.len() { <QuestionList {play} keeps_dialog=true /> }
                    if current + 1 < pages.len() {
                        <button class="cta" data-testid="next-roll" onclick={move |click: MouseEvent| {
                            click.stop_propagation();
                            set_page.set(current + 1);
                        }}>
                            { t!(words, "roll-next") }<Icon name="next" />
                        </button>
                    } else if let Some(attack) = hit {
                        <HitActions
                            {play}
                            attack={attack.clone()}
                            critical={roll.verdict == Some(RollOutcome::Critical)}
                        />
                    } else {
                        if let Some(attack) = attack.filter(|_| *fresh) {
                            <AfterAMiss {play} attack={attack.clone()} />
                        }
                        <button class="cta" data-testid="roll-done" onclick={play.closes()}>
                            { t!(words, "roll-done") }
                        </button>
                    }
                </footer>
            </div>
        </Modal>
    }
}

/// Returns the models that show a die. A d100 is shown as two d10.
fn die_models(words: &Words, die: &Die) -> Vec<DieModel> {
    let model = |sides, numbers: Vec<String>, landing_face: u16| DieModel {
        sides,
        numbers: numbers.into(),
        landing_face: landing_face.into(),
        label: die_label(words, die),
        dropped: !die.kept,
    };
    match die.sides {
        100 => vec![
            model(10, (0..10).map(|tens| format!("{tens}0")).collect(), die.face / 10 % 10),
            model(10, (0..10).map(|units: u8| units.to_string()).collect(), die.face % 10),
        ],
        sides => vec![model(sides, (1..=sides).map(|it| it.to_string()).collect(), die.face.saturating_sub(1))],
    }
}

struct DieModel {
    sides: u16,
    numbers: Rc<[String]>,
    landing_face: usize,
    label: String,
    dropped: bool,
}

fn part_cell(words: &Words, part: &RollPart, index: usize) -> Html {
    let name = match part.source {
        Source::Proficiency(Rank::Proficient) => t!(words, "short-proficiency"),
        Source::Modifier(ability) => words.short_ability(ability),
        Source::Rule(CoreRule::Dice) if !part.dice.is_empty() => format!("d{}", part.dice[0].sides),
        _ => words.term_source(&part.source),
    };
    html! {
        <div data-testid="roll-part" style={format!("--turn: {index}")}>
            <dt>{ name }</dt>{ " " }
            <dd class={classes!((index == 0).then_some("toned"))}>
                { if index == 0 { number(part.value) } else { signed(part.value) } }
            </dd>
        </div>
    }
}

/// Renders one damage roll. An attack's damage lists its dice as text, since the overlay animates only the attack roll.
fn damage_row(words: &Words, roll: &Roll, is_attack_damage: bool) -> Html {
    let name = words.roll_description(&Roll { consequence: None, ..roll.clone() });
    let terms = roll.parts.iter().map(|part| {
        let faces: Vec<_> = part.dice.iter().map(|die| die.face.to_string()).collect();
        let flat = part.value - part.dice.iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum::<i32>();
        let dice = part.dice.first().map(|die| format!("d{}: {}", die.sides, faces.join(", ")));
        dice.into_iter().chain((flat != 0).then(|| signed(flat))).collect::<Vec<_>>().join(" ")
    });
    html! {
        <p class="rolled" data-testid="roll-harm">
            <span>
                { if is_attack_damage { t!(words, "roll-if-it-hits") } else { name.lead } }
                <small>
                    { " " }{ name.detail }
                    if is_attack_damage { { " · " }{ terms.collect::<Vec<_>>().join(" ") } }
                </small>
            </span>
            { " " }<b>{ number(roll.total) }</b>
        </p>
    }
}
