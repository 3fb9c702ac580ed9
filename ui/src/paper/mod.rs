//! "Já tenho uma ficha": one page that takes a hero from paper. It is kept as it is typed.

mod fields;
mod outcome;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    forge::Slip,
    paper::{GetPaper, PaperSheet, PaperTrial, SavePaper, TryPaper},
};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    compendium::LookUp,
    forge::field::{Context, Field},
    kit::{Confirm, Sets, TopBar, Unanswered, both, dom},
    link::{self, use_failures, use_index, use_query, use_words},
    route::{Route, Tab},
};

/// Building the hero is too much work for every key.
const PAUSE_MS: u32 = 300;

#[component]
pub fn PaperPage() -> Html {
    let kept = use_query(GetPaper {}, 0);
    match kept.answer {
        Some(Ok(first)) => html! { <Page {first} /> },
        answer => html! { <Unanswered error={answer.and_then(Result::err)} retry={kept.again} back={Route::Heroes} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    first: Rc<PaperSheet>,
}

#[component]
fn Page(Props { first }: &Props) -> Html {
    let (words, index, failures, navigator) = (use_words(), use_index(), use_failures(), use_navigator());
    let (paper, trial) = (use_state(|| fields::with_a_class((**first).clone())), use_state(|| None::<PaperTrial>));
    let (refused, id, language) = (use_state(|| 0), *use_state(link::new_action_id), words.language());
    let (saving, clearing) = (use_mut_ref(|| false), use_state(|| false));
    // What has been typed and not yet sent.
    let waiting = use_mut_ref(|| None::<PaperSheet>);
    let (set_trial, trying, unsent) = (trial.setter(), failures.clone(), waiting.clone());
    let send = use_callback((), move |(), ()| {
        let (set_trial, trying) = (set_trial.clone(), trying.clone());
        if let Some(paper) = unsent.take() {
            link::send(TryPaper { paper, language }, move |result| set_trial.set(trying.check(result)));
        }
    });
    let (typed, sends, leaves) = (waiting.clone(), send.clone(), send.clone());
    use_effect_with((*paper).clone(), move |paper| {
        typed.replace(Some(paper.clone()));
        let timer = Timeout::new(PAUSE_MS, move || sends.emit(()));
        move || drop(timer)
    });
    use_effect_with((), move |()| move || leaves.emit(()));
    use_effect_with(*refused, |refused| {
        if *refused > 0 {
            dom::point_at(".field:has(.mistake), .mistake");
        }
    });
    let Some(index) = index else { return html! {} };

    let (sheet, set_trial, refusals) = ((*paper).clone(), trial.setter(), refused.clone());

    let onclick = move |_| {
        if saving.replace(true) {
            return;
        }
        waiting.take();
        let (paper, failures, navigator, set_trial, refusals, saving) =
            (sheet.clone(), failures.clone(), navigator.clone(), set_trial.clone(), refusals.clone(), saving.clone());
        link::send(TryPaper { paper: paper.clone(), language }, move |result| match failures.check(result) {
            Some(PaperTrial { hero: Some(_), .. }) => {
                link::send_surely(SavePaper { id, paper, language }, move |result| {
                    saving.replace(false);
                    if let Some((id, navigator)) = failures.check(result).zip(navigator) {
                        navigator.replace(&Route::Hero { id, tab: Tab::Sheet });
                    }
                })
            }
            trial => {
                saving.replace(false);
                set_trial.set(trial);
                refusals.set(*refusals + 1);
            }
        });
    };
    // What is merely not filled in yet is no mistake until the player tries to save.
    let mistakes = trial.iter().flat_map(|it| &it.mistakes).filter(|it| *refused > 0 || it.why != Slip::Missing);
    let context = Rc::new(Context { words: words.clone(), index, mistakes: mistakes.cloned().collect() });
    let set_paper = paper.setter();
    let whole = Field {
        value: (*paper).clone(),
        set: Callback::from(move |it| set_paper.set(it)),
        path: String::new(),
        context,
    };
    let blank = fields::with_a_class(PaperSheet::default());
    html! {
        <div class="screen forge paper">
            <TopBar title={t!(words, "paper-title")} back={Route::Heroes}><LookUp as_icon=true /></TopBar>
            <main class="anvil">
                <div class="anvil-form">
                    <p class="hint">{ t!(words, "paper-tale") }</p>
                    { fields::all(&whole) }
                    if *paper != blank {
                        <button class="link" data-testid="paper-clear" onclick={clearing.sets(true)}>
                            { t!(words, "paper-clear") }
                        </button>
                    }
                </div>
                <aside class="anvil-side paper-side panel" data-testid="trial">
                    { outcome::told(&words, trial.as_ref().and_then(|it| it.hero.as_ref())) }
                    <button class="cta" data-testid="paper-save" {onclick}>{ t!(words, "paper-save") }</button>
                </aside>
            </main>
            if *clearing {
                <Confirm
                    title={t!(words, "paper-clear-title")}
                    text={t!(words, "paper-clear-hint")}
                    verb={t!(words, "paper-clear-verb")}
                    onconfirm={both(paper.sets(blank), refused.sets(0))}
                    onclose={clearing.sets(false)}
                />
            }
        </div>
    }
}
