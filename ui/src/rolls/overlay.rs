use std::rc::Rc;

use taverna_api::{
    action::{Action, Test},
    figure::Source,
    roll::{Die, Purpose, Roll, RollPart, Verdict},
    stats::Rank,
};
use taverna_locales::{Words, formula, number, signed, t};
use yew::prelude::*;

use crate::{
    kit::{Icon, Modal},
    link::use_words,
    sheet::{Edges, Play},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub roll: Rc<Roll>,
}

#[component]
pub fn RollOverlay(Props { play, roll }: &Props) -> Html {
    let words = use_words();
    let name = words.roll(roll);
    let dice: Vec<_> = roll.parts.iter().flat_map(|part| &part.dice).collect();
    let verdict = roll.verdict.map(|verdict| match verdict {
        Verdict::Critical => (t!(words, "roll-critical"), t!(words, "roll-critical-tale")),
        Verdict::Fumble => (t!(words, "roll-fumble"), t!(words, "roll-fumble-tale")),
    });
    // A new roll gets new nodes, so that its dice land and the focus returns to the top.
    let key = Rc::as_ptr(roll) as usize;
    html! {
        <Modal
            {key}
            class="overlay"
            name={format!("{}: {} {}", name.detail, name.lead, roll.total)}
            testid="roll-overlay"
            onclose={play.closes()}
        >
            <div class="overlay-stage" style={super::tone(roll)} data-verdict={roll.verdict.map(|it| it.to_string())}>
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
                    <div class="thrown" style={format!("--across: {}", (dice.len() as f64).sqrt().ceil().max(1.0))}>
                        if dice.is_empty() { <b>{ number(roll.total) }</b> }
                        { for dice.into_iter().map(|each| die(&words, each)) }
                    </div>
                </div>
                if let Some((title, tale)) = verdict {
                    <h3 class="verdict" data-testid="verdict">{ title }</h3>
                    <p class="tale">{ tale }</p>
                }
                <Edges reasons={roll.edges.clone()} cancelled={roll.edge.is_none()} />
                <div class="sum panel">
                    <dl class="stats terms">
                        { for roll.parts.iter().enumerate().map(|(index, each)| part(&words, each, index == 0)) }
                        <div class="total">
                            <dt>{ t!(words, "roll-total") }</dt><dd data-testid="roll-total">{ number(roll.total) }</dd>
                        </div>
                    </dl>
                </div>
                <footer>{ next(&words, play, roll) }</footer>
            </div>
        </Modal>
    }
}

/// After an attack that may have hit comes its damage.
fn next(words: &Words, play: &Play, roll: &Roll) -> Html {
    let critical = roll.verdict == Some(Verdict::Critical);
    let attack = play.sheet().attacks.iter().find(|attack| roll.purpose == Purpose::Test(Test::Attack(attack.id)));
    match attack.and_then(|it| Some((it.id, it.damage.as_ref()?))).filter(|_| roll.verdict != Some(Verdict::Fumble)) {
        Some((attack, damage)) => html! {
            <>
                <button class="btn" onclick={play.closes()}>{ t!(words, "close") }</button>
                <button
                    class="cta"
                    data-testid="roll-damage"
                    onclick={play.submits(Action::Roll { test: Test::Damage { attack, critical }, edge: None })}
                >
                    { t!(words, "roll-for-damage") }{ " " }
                    <b>{ formula(&if critical { &damage.critical } else { &damage.amount }.formula()) }</b>
                </button>
            </>
        },
        None => html! { <button class="cta" onclick={play.closes()}>{ t!(words, "roll-done") }</button> },
    }
}

pub fn die(words: &Words, &Die { sides, face, kept }: &Die) -> Html {
    let label = match kept {
        true => t!(words, "roll-die", sides = sides, face = face),
        false => t!(words, "roll-die-dropped", sides = sides, face = face),
    };
    // The shape, and where its top face is.
    let (shape, x, y) = match sides {
        4 => ("#d4", "113", "156"),
        6 => ("#d6", "111", "156"),
        8 => ("#d8", "120", "142"),
        10 | 100 => ("#d10", "120", "146"),
        12 => ("#d12", "120", "142"),
        _ => ("#d20", "112", "131"),
    };
    html! {
        <svg
            class={classes!("die", (!kept).then_some("dropped"))}
            viewBox="0 0 240 240"
            role="img"
            aria-label={label}
            data-shape={shape}
        >
            <use href={shape} /><text {x} {y}>{ face }</text>
        </svg>
    }
}

fn part(words: &Words, part: &RollPart, first: bool) -> Html {
    let name = match part.source {
        Source::Proficiency(Rank::Proficient) => t!(words, "short-proficiency"),
        Source::Modifier(ability) => words.short(ability),
        _ => words.source(&part.source),
    };
    html! {
        <div data-testid="roll-part">
            <dt>{ name }</dt>{ " " }
            <dd class={classes!(first.then_some("toned"))}>
                { if first { number(part.value) } else { signed(part.value) } }
            </dd>
        </div>
    }
}
