use taverna_api::live::sync::{Conflict, Keep, SyncAct, Variant};
use taverna_locales::{Words, t};
use yew::prelude::*;

use crate::{
    kit::{Lineage, headline},
    link::{use_failures, use_words},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: Conflict,
}

/// Both versions, side by side.
#[component]
pub fn Choice(Props { of }: &Props) -> Html {
    let (words, failures) = (use_words(), use_failures());
    let keeps = |keep| failures.sends(SyncAct::Resolve { conflict: of.id, keep });
    let sides = [(Keep::Ours, t!(words, "conflict-here"), &of.ours), (Keep::Theirs, of.device.clone(), &of.theirs)];
    html! {
        <section class="stack panel conflict" data-testid="conflict">
            <h2 class="rule">{ t!(words, "conflict-title") }</h2>
            <div class="pair">
                for (keep, place, side) in sides {
                    <div class="plate" data-testid={keep.to_string()}>
                        <p class="label">{ place }</p>
                        { variant(&words, side) }
                        <button class="btn" data-testid="keep" onclick={keeps(keep)}>
                            { t!(words, "conflict-keep") }
                        </button>
                    </div>
                }
            </div>
            <button class="btn" data-testid="keep-both" onclick={keeps(Keep::Both)}>
                { t!(words, "files-verdict-both") }
            </button>
            <p class="hint">{ t!(words, "conflict-hint") }</p>
        </section>
    }
}

fn variant(words: &Words, side: &Variant) -> Html {
    let prose = |text: String| html! { <p class="conflict-text" tabindex="0">{ text }</p> };
    let (title, body, binned) = match side {
        Variant::Hero { card, steps, binned } => {
            let body = html! {
                <>
                    <Lineage of={card.identity.clone()} />
                    <p>
                        <b>{ t!(words, "short-hit-points") }{ " " }{ card.hit_points }{ "/" }{ card.max_hit_points }</b>
                    </p>
                    <ol class="hint">
                        for step in steps { <li>{ headline(words.label(step)) }</li> }
                    </ol>
                </>
            };
            (card.identity.name.clone(), body, binned)
        }
        Variant::Page { title, text, binned } => (title.clone(), prose(text.clone()), binned),
        Variant::Homebrew { name, text, binned } => (words.text(name), prose(words.text(text)), binned),
    };
    html! { <div><h3>{ title }</h3>if *binned { <p class="toned">{ t!(words, "conflict-binned") }</p> }{ body }</div> }
}
