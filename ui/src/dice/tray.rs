//! A tray for rolling any dice. The buttons build a dice expression, which can also be typed.

use taverna_api::action::{Action, Favourite};
use taverna_content::stats::Edge;
use taverna_i18n::{signed, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Chip, RadioGroup, Stepper},
    play::{EdgeChips, FavouriteButton, PlayProps},
};

const SIDES: [u16; 7] = [4, 6, 8, 10, 12, 20, 100];
/// The steppers stop at this value. A larger one can be typed.
const MAX_STEPPER_VALUE: i32 = 99;

#[derive(Clone, Copy, PartialEq)]
struct DiceSelection {
    sides: u16,
    count: i32,
    modifier: i32,
    edge: Option<Edge>,
}

impl DiceSelection {
    /// Returns the dice expression. An edge rolls twice as many dice, and keeps the better or the worse half.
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
pub fn DiceTray(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let (selection, typed) =
        (use_state(|| DiceSelection { sides: 20, count: 1, modifier: 0, edge: None }), use_state(|| None));
    let (current, expression) = (*selection, (*typed).clone().unwrap_or_else(|| selection.expression()));
    let select_dice = use_callback((selection.setter(), typed.setter()), |to: DiceSelection, (selection, typed)| {
        selection.set(to);
        typed.set(None);
    });
    let to = |next: DiceSelection| {
        ((1..=MAX_STEPPER_VALUE).contains(&next.count) && next.modifier.abs() <= MAX_STEPPER_VALUE)
            .then(|| select_dice.reform(move |_| next))
    };
    let set_typed = typed.setter();
    let oninput = move |event: InputEvent| set_typed.set(Some(dom::input_value(&event)));
    let onsubmit =
        play.does(Action::RollDice { expression: expression.clone() }).reform(|it: SubmitEvent| it.prevent_default());
    html! {
        <section class="stack tray">
            <h2 class="rule">{ t!(words, "settings-dice") }</h2>
            <RadioGroup class="tray-dice" label={t!(words, "settings-dice")}>
                for sides in SIDES {
                    <Chip
                        on={sides == current.sides && typed.is_none()}
                        testid={format!("d{sides}")}
                        onclick={select_dice.reform(move |_| DiceSelection { sides, ..current })}
                    >
                        <svg viewBox="0 0 240 240" aria-hidden="true">
                            <use href={format!("#d{}", if sides == 100 { 10 } else { sides })} />
                        </svg>
                        { format!("d{sides}") }
                    </Chip>
                }
            </RadioGroup>
            <div class="pair">
                <div data-testid="quantity">
                    <p class="label">{ t!(words, "tray-count") }</p>
                    <Stepper
                        label={t!(words, "tray-count")}
                        less={to(DiceSelection { count: current.count - 1, ..current })}
                        more={to(DiceSelection { count: current.count + 1, ..current })}
                    >
                        { current.count }
                    </Stepper>
                </div>
                <div data-testid="modifier">
                    <p class="label">{ t!(words, "tray-modifier") }</p>
                    <Stepper
                        label={t!(words, "tray-modifier")}
                        less={to(DiceSelection { modifier: current.modifier - 1, ..current })}
                        more={to(DiceSelection { modifier: current.modifier + 1, ..current })}
                    >
                        { signed(current.modifier) }
                    </Stepper>
                </div>
            </div>
            <EdgeChips
                edge={current.edge}
                onchoose={select_dice.reform(move |edge| DiceSelection { edge, ..current })}
            />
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
                <FavouriteButton {play} what={Favourite::Dice(expression.trim().to_owned())} />
                <button class="cta" type="submit" data-testid="roll-dice">{ t!(words, "explain-roll") }</button>
            </form>
        </section>
    }
}
