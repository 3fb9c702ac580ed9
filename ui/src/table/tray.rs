//! Loose dice. The buttons write an expression, which can also be typed.

use taverna_api::{
    action::{Action, Favourite},
    stats::Edge,
};
use taverna_locales::{signed, t};
use yew::prelude::*;

use crate::{
    kit::{Chip, Radios, Stepper, dom},
    link::use_words,
    powers::EdgeChips,
    sheet::{PlayProps, Star},
};

const SIDES: [u16; 7] = [4, 6, 8, 10, 12, 20, 100];
/// The buttons stop here. More can be typed.
const MOST: i32 = 99;

#[derive(Clone, Copy, PartialEq)]
struct Handful {
    sides: u16,
    count: i32,
    modifier: i32,
    edge: Option<Edge>,
}

impl Handful {
    /// An edge rolls twice the dice, and keeps the better or the worse half.
    fn expression(self) -> String {
        let Self { sides, count, modifier, edge } = self;
        let dice = match edge {
            Some(Edge::Advantage) => format!("{}d{sides}kh{count}", count * 2),
            Some(_) => format!("{}d{sides}kl{count}", count * 2),
            None => format!("{count}d{sides}"),
        };
        if modifier == 0 { dice } else { format!("{dice}{modifier:+}") }
    }
}

#[component]
pub fn Tray(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let (handful, typed) = (use_state(|| Handful { sides: 20, count: 1, modifier: 0, edge: None }), use_state(|| None));
    let (now, expression) = (*handful, (*typed).clone().unwrap_or_else(|| handful.expression()));
    let take = use_callback((handful.setter(), typed.setter()), |to: Handful, (handful, typed)| {
        handful.set(to);
        typed.set(None);
    });
    let to = |next: Handful| {
        ((1..=MOST).contains(&next.count) && next.modifier.abs() <= MOST).then(|| take.reform(move |_| next))
    };
    let set_typed = typed.setter();
    let oninput = move |event: InputEvent| set_typed.set(Some(dom::typed(&event)));
    let onsubmit =
        play.does(Action::RollDice { expression: expression.clone() }).reform(|it: SubmitEvent| it.prevent_default());
    html! {
        <section class="stack tray">
            <h2 class="rule">{ t!(words, "settings-dice") }</h2>
            <Radios class="tray-dice" label={t!(words, "settings-dice")}>
                for sides in SIDES {
                    <Chip
                        on={sides == now.sides && typed.is_none()}
                        testid={format!("d{sides}")}
                        onclick={take.reform(move |_| Handful { sides, ..now })}
                    >
                        <svg viewBox="0 0 240 240" aria-hidden="true">
                            <use href={format!("#d{}", if sides == 100 { 10 } else { sides })} />
                        </svg>
                        { format!("d{sides}") }
                    </Chip>
                }
            </Radios>
            <div class="pair">
                <div data-testid="quantity">
                    <p class="label">{ t!(words, "tray-count") }</p>
                    <Stepper
                        label={t!(words, "tray-count")}
                        less={to(Handful { count: now.count - 1, ..now })}
                        more={to(Handful { count: now.count + 1, ..now })}
                    >
                        { now.count }
                    </Stepper>
                </div>
                <div data-testid="modifier">
                    <p class="label">{ t!(words, "tray-modifier") }</p>
                    <Stepper
                        label={t!(words, "tray-modifier")}
                        less={to(Handful { modifier: now.modifier - 1, ..now })}
                        more={to(Handful { modifier: now.modifier + 1, ..now })}
                    >
                        { signed(now.modifier) }
                    </Stepper>
                </div>
            </div>
            <EdgeChips edge={now.edge} onchoose={take.reform(move |edge| Handful { edge, ..now })} />
            <form class="tray-roll field" {onsubmit}>
                <input
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    aria-label={t!(words, "tray-expression")}
                    data-testid="expression"
                    value={expression.clone()}
                    {oninput}
                />
                <Star {play} what={Favourite::Dice(expression.trim().to_owned())} />
                <button class="cta" type="submit" data-testid="roll-dice">{ t!(words, "explain-roll") }</button>
            </form>
        </section>
    }
}
