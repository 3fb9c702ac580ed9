//! Forging a hero, chapter by chapter. The draft lives in the backend, which says what is on offer and what is open.

mod chapters;
mod choice;
mod forging;
mod lineage;
mod name;
mod scores;
mod summary;

use forging::{Forging, ForgingProps, use_forging};
use taverna_api::creator::{Chapter, EditDraft};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Dialog, Icon, Unanswered},
    link::use_words,
    route::Route,
};

#[component]
pub fn Creator() -> Html {
    match use_forging() {
        Ok(forging) => html! { <Page {forging} /> },
        Err((error, retry)) => html! { <Unanswered {error} {retry} back={Route::Heroes} /> },
    }
}

#[component]
fn Page(ForgingProps { forging }: &ForgingProps) -> Html {
    let words = use_words();
    let (chapter, drawer) = (forging.view.chapter, use_state(|| false));
    use_effect_with(chapter, |_| web_sys::window().iter().for_each(|window| window.scroll_to_with_x_and_y(0.0, 0.0)));
    let shows = |open: bool| {
        let drawer = drawer.setter();
        Callback::from(move |()| drawer.set(open))
    };

    let choices = forging.view.choices.iter().filter(|choice| choice.chapter == chapter);
    let choices = html! {
        for choice in choices { <choice::Choice key={choice.id.to_string()} {forging} choice={choice.clone()} /> }
    };
    let needs_class = forging.view.sheet.identity.classes.is_empty().then(|| {
        html! {
            <button class="btn" onclick={forging.edits(EditDraft::Open { chapter: Chapter::Path })}>
                { t!(words, "creator-needs-class") }
            </button>
        }
    });
    let body = match chapter {
        Chapter::Identity => html! { <name::Name {forging} /> },
        Chapter::Origin => html! { <lineage::Origin {forging}>{ choices }</lineage::Origin> },
        Chapter::Path => html! { <lineage::Path {forging}>{ choices }</lineage::Path> },
        Chapter::Abilities => html! { <scores::Scores {forging} /> },
        Chapter::Skills | Chapter::Gear => html! {
            <>
                <div class="wide"><summary::Hero {forging} /></div>
                <div class="bench bench-side">{ needs_class.unwrap_or_default() }{ choices }</div>
            </>
        },
        Chapter::Awakening => html! { <summary::Awakening {forging} /> },
    };
    html! {
        <div class="screen screen-creator">
            <chapters::Header {forging} />
            <main class="creator">
                { body }
                <aside class={classes!("summary", "panel", (chapter != Chapter::Awakening).then_some("wide"))}>
                    <summary::Summary {forging} />
                </aside>
            </main>
            <footer class="actionbar">
                if chapter != Chapter::Awakening {
                    <button class="btn phone" data-testid="summary" onclick={shows(true).reform(drop)}>
                        { t!(words, "creator-summary") }
                    </button>
                }
                if let Some(previous) = chapters::step(chapter, -1) {
                    <button class="btn wide" onclick={forging.opens(previous)}>
                        <Icon name="back" />{ words.of(previous) }
                    </button>
                }
                if let Some(next) = chapters::step(chapter, 1) {
                    <button
                        class="cta"
                        disabled={!forging.can_go_on()}
                        data-testid="next"
                        onclick={forging.opens(next)}
                    >
                        { words.of(next) }<Icon name="next" />
                    </button>
                } else {
                    <button
                        class="cta"
                        disabled={!forging.view.unfinished.is_empty()}
                        data-testid="forge"
                        onclick={forging.forges()}
                    >
                        <i class="cta-halo" />{ t!(words, "creator-forge") }
                    </button>
                }
            </footer>
            if *drawer {
                <Dialog title={t!(words, "creator-summary")} testid="summary-dialog" onclose={shows(false)}>
                    <div class="summary"><summary::Summary {forging} /></div>
                </Dialog>
            }
        </div>
    }
}
