//! The "Já tenho uma ficha" (I already have a sheet) page, where the player copies in a hero from paper. The form is
//! stored as it is typed.

mod fields;
mod outcome;
mod questions;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    forge::FieldError,
    paper::{GetPaper, PaperPreview, PaperSheet, SavePaper, TryPaper},
    preferences::SetPreference,
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_failures, use_index_of, use_optional_query, use_rules, use_set_preference, use_words},
    compendium::CompendiumLauncher,
    forge::field::{FormContext, FormField},
    kit::{ConfirmDialog, LoadingOrError, RulesetSwitch, StateCallbacks, TopBar, emit_both},
    route::{Route, Tab},
};

/// The pause in typing after which the form is sent, since building the hero is too slow to do on every keystroke.
const DEBOUNCE_MS: u32 = 300;

#[component]
pub fn PaperPage() -> Html {
    // The form that was left a moment ago may still be on its way to the backend.
    let is_saved = use_state(|| false);
    let set_saved = is_saved.setter();
    use_effect_with((), move |()| client::after_changes(move || set_saved.set(true)));
    let query = use_optional_query(is_saved.then_some(GetPaper {}), 0);
    match query.result {
        Some(Ok(initial)) => html! { <PaperForm {initial} /> },
        result => {
            html! { <LoadingOrError error={result.and_then(Result::err)} retry={query.refetch} back={Route::Heroes} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    initial: Rc<PaperSheet>,
}

#[component]
fn PaperForm(Props { initial }: &Props) -> Html {
    let (words, failures, navigator, preferred) = (use_words(), use_failures(), use_navigator(), use_rules().ruleset);
    let is_blank = fields::with_at_least_one_class(PaperSheet { ruleset: initial.ruleset, ..PaperSheet::default() })
        == fields::with_at_least_one_class((**initial).clone());
    let initial = PaperSheet { ruleset: if is_blank { preferred } else { initial.ruleset }, ..(**initial).clone() };
    let (paper, preview) = (use_state(|| fields::with_at_least_one_class(initial)), use_state(|| None::<PaperPreview>));
    let (index, remember) = (use_index_of(paper.ruleset), use_set_preference());
    let (rejected_saves, id, language) = (use_state(|| 0), *use_state(client::new_action_id), words.language());
    let (saving, confirming_clear) = (use_mut_ref(|| false), use_state(|| false));
    // This holds the form as typed, until it is sent.
    let unsent = use_mut_ref(|| None::<PaperSheet>);
    let (set_preview, preview_failures, unsent_for_send) = (preview.setter(), failures.clone(), unsent.clone());
    let send = use_callback((), move |(), ()| {
        let (set_preview, preview_failures) = (set_preview.clone(), preview_failures.clone());
        if let Some(paper) = unsent_for_send.take() {
            client::send(TryPaper { paper, language }, move |result| set_preview.set(preview_failures.check(result)));
        }
    });
    let (unsent_for_timer, send_after_pause, send_on_unmount) = (unsent.clone(), send.clone(), send.clone());
    use_effect_with((*paper).clone(), move |paper| {
        unsent_for_timer.replace(Some(paper.clone()));
        let timer = Timeout::new(DEBOUNCE_MS, move || send_after_pause.emit(()));
        move || drop(timer)
    });
    use_effect_with((), move |()| move || send_on_unmount.emit(()));
    use_effect_with(*rejected_saves, |rejected_saves| {
        if *rejected_saves > 0 {
            dom::scroll_and_focus(".field:has(.mistake), .mistake");
        }
    });
    let Some(index) = index else { return html! {} };

    let (sheet, set_preview, rejections) = ((*paper).clone(), preview.setter(), rejected_saves.clone());

    let onclick = move |_| {
        if saving.replace(true) {
            return;
        }
        unsent.take();
        let (paper, failures, navigator, set_preview, rejections, saving) = (
            sheet.clone(),
            failures.clone(),
            navigator.clone(),
            set_preview.clone(),
            rejections.clone(),
            saving.clone(),
        );
        client::send(TryPaper { paper: paper.clone(), language }, move |result| match failures.check(result) {
            Some(PaperPreview { hero: Some(_), .. }) => {
                client::send_with_retry(SavePaper { id, paper, language }, move |result| {
                    saving.replace(false);
                    if let Some((id, navigator)) = failures.check(result).zip(navigator) {
                        navigator.replace(&Route::Hero { id, tab: Tab::Sheet });
                    }
                })
            }
            preview => {
                saving.replace(false);
                set_preview.set(preview);
                rejections.set(*rejections + 1);
            }
        });
    };
    // An empty field is not shown as an error until the player tries to save.
    let errors =
        preview.iter().flat_map(|it| &it.mistakes).filter(|it| *rejected_saves > 0 || it.why != FieldError::Missing);
    let context = Rc::new(FormContext {
        recipe: Default::default(),
        words: words.clone(),
        index,
        errors: errors.cloned().collect(),
    });
    let set_paper = paper.setter();
    let root = FormField {
        value: (*paper).clone(),
        set: Callback::from(move |it| set_paper.set(it)),
        path: String::new(),
        context,
    };
    let blank = fields::with_at_least_one_class(PaperSheet { ruleset: paper.ruleset, ..PaperSheet::default() });
    let (typed, hero) = (paper.clone(), preview.as_ref().and_then(|it| it.hero.as_ref()));
    let choose_rules = move |ruleset| {
        typed.set(PaperSheet { ruleset, ..(*typed).clone() });
        remember.emit(SetPreference::Ruleset(ruleset));
    };
    html! {
        <div class="screen forge paper">
            <TopBar title={t!(words, "paper-title")} back={Route::Heroes}><CompendiumLauncher as_icon=true /></TopBar>
            <main class="anvil">
                <div class="anvil-form">
                    <p class="hint">{ t!(words, "paper-tale") }</p>
                    <RulesetSwitch chosen={paper.ruleset} onchoose={choose_rules} />
                    { fields::render_fields(&root) }
                    if let Some((_, report)) = hero { { questions::render_questions(&root, report) } }
                    if *paper != blank {
                        <button class="link" data-testid="paper-clear" onclick={confirming_clear.sets(true)}>
                            { t!(words, "paper-clear") }
                        </button>
                    }
                </div>
                <aside class="anvil-side paper-side panel" data-testid="trial">
                    { outcome::render_outcome(&root, hero) }
                    <button class="cta" data-testid="paper-save" {onclick}>{ t!(words, "paper-save") }</button>
                </aside>
            </main>
            if *confirming_clear {
                <ConfirmDialog
                    title={t!(words, "paper-clear-title")}
                    text={t!(words, "paper-clear-hint")}
                    confirm_label={t!(words, "paper-clear-verb")}
                    onconfirm={emit_both(paper.sets(blank), rejected_saves.sets(0))}
                    onclose={confirming_clear.sets(false)}
                />
            }
        </div>
    }
}
