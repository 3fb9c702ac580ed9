use taverna_api::creator::{EditDraft, ScoreRow};
use taverna_locales::{signed, t};
use yew::prelude::*;

use super::ForgingProps;
use crate::{kit::Radios, link::use_words};

#[component]
pub fn Scores(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let row = |&ScoreRow { ability, base, increase, score, modifier }: &ScoreRow| {
        html! {
            <div class="score plate" data-testid={format!("score-{ability}")}>
                <p>
                    <b>{ words.of(ability) }</b>
                    { words.purpose_of(ability) }
                    if increase != 0 { <em>{ " · " }{ t!(words, "creator-increase", bonus = signed(increase)) }</em> }
                </p>
                <p class="score-total"><b data-testid="score">{ score }</b><em>{ signed(modifier) }</em></p>
                <Radios class="chips chips-even" label={words.of(ability)}>
                    for &value in &view.standard_array {
                        <button
                            class="chip"
                            role="radio"
                            aria-checked={(value == base).to_string()}
                            onclick={forging.edits(EditDraft::Score { ability, value })}
                        >
                            { value }
                        </button>
                    }
                </Radios>
            </div>
        }
    };
    let has_class = !view.sheet.identity.classes.is_empty();
    html! {
        <div class="bench">
            <section>
                <h2 class="rule">
                    { t!(words, "creator-array") }
                    if has_class && view.scores_suggested { <small>{ t!(words, "creator-suggested") }</small> }
                </h2>
                <p class="hint">{ t!(words, "creator-array-hint") }</p>
            </section>
            <div class="scores">{ for view.scores.iter().map(row) }</div>
            if has_class && !view.scores_suggested {
                <button class="btn" data-testid="suggest" onclick={forging.edits(EditDraft::SuggestScores)}>
                    { t!(words, "creator-suggest") }
                </button>
            }
        </div>
    }
}
