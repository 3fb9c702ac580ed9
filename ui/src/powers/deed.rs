use taverna_api::{sheet::DeedView, stats::DamageType};
use taverna_locales::{formula, signed, t};
use yew::prelude::*;

use crate::{
    kit::Sets,
    link::use_words,
    sheet::{Explanation, Unit},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: DeedView,
}

/// The figures of a spell or a power. A tap on one opens its terms beneath.
#[component]
pub fn Deed(Props { of: deed }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<usize>));
    let damage = |kind: Option<DamageType>| kind.map_or_else(|| t!(words, "figure-damage"), |kind| words.of(kind));
    let mut figures = Vec::new();
    figures.extend(deed.attack.iter().map(|it| (t!(words, "figure-hit"), it, Unit::Bonus)));
    figures.extend(
        deed.save.iter().map(|it| (t!(words, "deed-dc", ability = words.short(it.ability)), &it.dc, Unit::Plain)),
    );
    figures.extend(deed.damage.iter().map(|it| (damage(it.kind), &it.amount, Unit::Dice)));
    figures.extend(deed.heals.iter().map(|it| (t!(words, "roll-healing"), it, Unit::Dice)));
    figures.extend(deed.temporary.iter().map(|it| (t!(words, "rule-temporary-hit-points"), it, Unit::Dice)));
    figures.extend(deed.roll.iter().map(|it| (t!(words, "roll-other"), it, Unit::Dice)));
    html! {
        <>
            <div class="stats deed" data-testid="deed">
                if deed.beams > 1 {
                    <div>
                        <span class="label">{ t!(words, "deed-times") }</span>{ " " }<b>{ deed.beams }{ "×" }</b>
                    </div>
                }
                for (at, (title, figure, unit)) in figures.iter().enumerate() {
                    <button
                        type="button"
                        aria-expanded={(*open == Some(at)).to_string()}
                        onclick={open.sets((*open != Some(at)).then_some(at))}
                    >
                        <span class="label">{ title }</span>{ " " }
                        <b>{ if *unit == Unit::Bonus { signed(figure.total) } else { formula(&figure.formula()) } }</b>
                    </button>
                }
            </div>
            if let Some((title, figure, unit)) = open.and_then(|at| figures.get(at)).cloned() {
                <Explanation {title} figure={figure.clone()} {unit} />
            }
        </>
    }
}
