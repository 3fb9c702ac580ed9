use taverna_api::sheet::ActivityView;
use taverna_content::stats::DamageType;
use taverna_i18n::{formula, signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::StateCallbacks,
    play::{Explanation, FigureUnit},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub activity: ActivityView,
}

/// Shows the figures of a spell's or a power's activity. Tapping a figure shows its terms beneath.
#[component]
pub fn ActivityFigures(Props { activity }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<usize>));
    let damage_title =
        |kind: Option<DamageType>| kind.map_or_else(|| t!(words, "figure-damage"), |kind| words.name_of(kind));
    let mut figures = Vec::new();
    figures.extend(activity.attack.iter().map(|it| (t!(words, "figure-hit"), it, FigureUnit::Bonus)));
    figures.extend(
        activity
            .save
            .iter()
            .map(|it| (t!(words, "deed-dc", ability = words.short_ability(it.ability)), &it.dc, FigureUnit::Plain)),
    );
    figures.extend(activity.damage.iter().map(|it| (damage_title(it.kind), &it.amount, FigureUnit::Dice)));
    figures.extend(activity.heals.iter().map(|it| (t!(words, "roll-healing"), it, FigureUnit::Dice)));
    figures.extend(activity.temporary.iter().map(|it| (t!(words, "rule-temporary-hit-points"), it, FigureUnit::Dice)));
    figures.extend(activity.roll.iter().map(|it| (t!(words, "roll-other"), it, FigureUnit::Dice)));
    html! {
        <>
            <div class="stats deed" data-testid="deed">
                if activity.beams > 1 {
                    <div>
                        <span class="label">{ t!(words, "deed-times") }</span>{ " " }<b>{ activity.beams }{ "×" }</b>
                    </div>
                }
                for (index, (title, figure, unit)) in figures.iter().enumerate() {
                    <button
                        type="button"
                        aria-expanded={(*open == Some(index)).to_string()}
                        onclick={open.sets((*open != Some(index)).then_some(index))}
                    >
                        <span class="label">{ title }</span>{ " " }
                        <b>
                            { if *unit == FigureUnit::Bonus {
                                signed(figure.total())
                            } else {
                                formula(&figure.formula())
                            } }
                        </b>
                    </button>
                }
            </div>
            if let Some((title, figure, unit)) = open.and_then(|index| figures.get(index)).cloned() {
                <Explanation {title} figure={figure.clone()} {unit} />
            }
        </>
    }
}
