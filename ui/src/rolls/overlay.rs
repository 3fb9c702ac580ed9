use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    action::Test,
    figure::{CoreRule, Source},
    history::Label,
    preferences::DiceMode,
    roll::{Consequence, Die, Purpose, Roll, RollPart, Verdict},
    stats::{Edge, Rank},
};
use taverna_locales::{Words, number, signed, t};
use yew::prelude::*;

use super::{
    amend::Amends,
    flat::die_label,
    hit::Hit,
    pages::{Page, pages},
    tumble::{Solid, TUMBLE_MS},
};
use crate::{
    kit::{Announcer, Icon, Modal, dom},
    link::use_words,
    sheet::{Edges, Play},
};

/// Past these, the dice are only summed.
const MOST_DRAWN: usize = 25;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub rolls: Rc<[Roll]>,
    pub fresh: bool,
    pub step: Option<Label>,
}

#[component]
pub fn RollOverlay(Props { play, rolls, fresh, step }: &Props) -> Html {
    let (words, pages, at) = (use_words(), pages(rolls), use_state(|| 0));
    // How many pages have landed. The dice tumble on any other.
    let landed = use_state_eq(|| 0);
    let has_dice = pages.get(*at).is_some_and(|page| page.roll.parts.iter().any(|part| !part.dice.is_empty()));
    let cinematic = *fresh && has_dice && play.dice == DiceMode::Cinematic && !dom::prefers_stillness();
    let (tumbling, now) = (cinematic && *landed <= *at, *at);
    let land = use_callback((landed.setter(), now), |(), (landed, now)| landed.set(now + 1));
    use_effect_with(tumbling.then(|| land.clone()), |land| {
        let timer = land.clone().map(|land| Timeout::new(TUMBLE_MS, move || land.emit(())));
        move || drop(timer)
    });
    let Some(Page { roll, harm }) = pages.get(now) else { return html! {} };

    let by_type = roll.damage_by_type();
    let is_mixed = !by_type.is_empty() && matches!(roll.purpose, Purpose::Harm(_));
    let mut name = words.purpose(if is_mixed { Purpose::Harm(None) } else { roll.purpose }, roll.with.as_ref());
    if let Some(who) = &roll.by {
        name.detail = format!("{} · {}", words.text(who), name.detail);
    }
    if pages.len() > 1 {
        name.detail =
            format!("{} · {}", name.detail, t!(words, "creator-picked", picked = now + 1, count = pages.len()));
    }
    let verdict = match roll.verdict {
        Some(Verdict::Critical) => Some((t!(words, "roll-critical"), t!(words, "roll-critical-tale"))),
        Some(Verdict::Fumble) => Some((t!(words, "roll-fumble"), t!(words, "roll-fumble-tale"))),
        Some(verdict) => Some((words.of(verdict), String::new())),
        None if roll.edge == Some(Edge::Failure) => Some((words.of(Edge::Failure), String::new())),
        None => step
            .as_ref()
            .filter(|_| roll.purpose == Purpose::Test(Test::Concentration))
            .map(|it| (words.label(it).lead, String::new())),
    };
    let verdict = roll.consequence.map(|it| words.consequence(it)).map(|it| (it.lead, it.detail)).or(verdict);
    let of_a_death_save = match roll.consequence {
        Some(Consequence::DeathSave { passed, .. }) => Some(if passed { Verdict::Passed } else { Verdict::Failed }),
        _ => None,
    };
    let shown_verdict = roll.verdict.or(of_a_death_save).filter(|_| !tumbling);
    let solids: Vec<_> = roll.parts.iter().flat_map(|part| &part.dice).flat_map(|die| solids(&words, die)).collect();
    let drawn = if solids.len() > MOST_DRAWN { Vec::new() } else { solids };
    let attack = play.sheet().attacks.iter().find(|attack| roll.purpose == Purpose::Test(Test::Attack(attack.id)));
    let hit = attack.filter(|attack| attack.damage.is_some() && roll.verdict != Some(Verdict::Fumble));
    let told = format!("{}: {} {}", name.detail, name.lead, roll.total);
    let news = verdict.as_ref().map_or_else(|| told.clone(), |(verdict, _)| format!("{told}. {verdict}"));
    let (next, skip) = (at.setter(), land.clone());
    html! {
        <Modal class="overlay" name={told} testid="roll-overlay" onclose={play.closes()}>
            <Announcer text={news} from_the_start=true testid="roll-news" />
            <div
                class={classes!("overlay-stage", cinematic.then_some("cinematic"), tumbling.then_some("tumbling"))}
                style={super::tone(shown_verdict)}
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
                        for (number, Shape { sides, numbers, lands, label, dropped }) in (0..).zip(drawn) {
                            <Solid
                                key={format!("{now}-{number}")}
                                {sides}
                                {numbers}
                                {lands}
                                {label}
                                {dropped}
                                {tumbling}
                                {number}
                            />
                        }
                    </div>
                </div>
                <div class="outcome">
                    if let Some((title, tale)) = verdict {
                        <h3 class="verdict" data-testid="verdict">{ title }</h3>
                        <p class="tale" data-testid="verdict-detail">{ tale }</p>
                    }
                    <Edges reasons={roll.edges.clone()} cancelled={roll.edge.is_none()} />
                    <div class="sum panel">
                        <dl class="stats terms">
                            for (index, each) in roll.parts.iter().enumerate() { { part(&words, each, index) } }
                            <div class="total" style={format!("--turn: {}", roll.parts.len())}>
                                <dt>{ t!(words, "roll-total") }</dt>
                                <dd data-testid="roll-total">{ number(roll.total) }</dd>
                            </div>
                        </dl>
                        for each in harm { { harm_line(&words, each, roll.purpose == Purpose::SpellAttack) } }
                        for (kind, sum) in by_type.iter().filter(|_| harm.is_empty()) {
                            <p class="rolled" data-testid="roll-type">
                                <span>{ words.of(*kind) }</span>{ " " }<b>{ number(*sum) }</b>
                            </p>
                        }
                    </div>
                </div>
                <footer>
                    if *fresh && rolls.len() == 1 { <Amends {play} roll={(*roll).clone()} step={step.clone()} /> }
                    if now + 1 < pages.len() {
                        <button class="cta" data-testid="next-roll" onclick={move |click: MouseEvent| {
                            click.stop_propagation();
                            next.set(now + 1);
                        }}>
                            { t!(words, "roll-next") }<Icon name="next" />
                        </button>
                    } else if let Some(attack) = hit {
                        <Hit {play} attack={attack.clone()} critical={roll.verdict == Some(Verdict::Critical)} />
                    } else {
                        <button class="cta" data-testid="roll-done" onclick={play.closes()}>
                            { t!(words, "roll-done") }
                        </button>
                    }
                </footer>
            </div>
        </Modal>
    }
}

/// A d100 is two d10.
fn solids(words: &Words, die: &Die) -> Vec<Shape> {
    let solid = |sides, numbers: Vec<String>, lands: u16| Shape {
        sides,
        numbers: numbers.into(),
        lands: lands.into(),
        label: die_label(words, die),
        dropped: !die.kept,
    };
    match die.sides {
        100 => vec![
            solid(10, (0..10).map(|tens| format!("{tens}0")).collect(), die.face / 10 % 10),
            solid(10, (0..10).map(|units: u8| units.to_string()).collect(), die.face % 10),
        ],
        sides => vec![solid(sides, (1..=sides).map(|it| it.to_string()).collect(), die.face.saturating_sub(1))],
    }
}

struct Shape {
    sides: u16,
    numbers: Rc<[String]>,
    lands: usize,
    label: String,
    dropped: bool,
}

fn part(words: &Words, part: &RollPart, index: usize) -> Html {
    let name = match part.source {
        Source::Proficiency(Rank::Proficient) => t!(words, "short-proficiency"),
        Source::Modifier(ability) => words.short(ability),
        Source::Rule(CoreRule::Dice) if !part.dice.is_empty() => format!("d{}", part.dice[0].sides),
        _ => words.source(&part.source),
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

/// The damage of an attack shows its dice, since they are not thrown on the stage.
fn harm_line(words: &Words, roll: &Roll, of_an_attack: bool) -> Html {
    let name = words.roll_in_full(&Roll { consequence: None, ..roll.clone() });
    let terms = roll.parts.iter().map(|part| {
        let faces: Vec<_> = part.dice.iter().map(|die| die.face.to_string()).collect();
        let flat = part.value - part.dice.iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum::<i32>();
        let dice = part.dice.first().map(|die| format!("d{}: {}", die.sides, faces.join(", ")));
        dice.into_iter().chain((flat != 0).then(|| signed(flat))).collect::<Vec<_>>().join(" ")
    });
    html! {
        <p class="rolled" data-testid="roll-harm">
            <span>
                { if of_an_attack { t!(words, "roll-if-it-hits") } else { name.lead } }
                <small>
                    { " " }{ name.detail }
                    if of_an_attack { { " · " }{ terms.collect::<Vec<_>>().join(" ") } }
                </small>
            </span>
            { " " }<b>{ number(roll.total) }</b>
        </p>
    }
}
