//! The bars above and below each chapter.

use strum::VariantArray;
use taverna_api::creator::{Chapter, Edit, MissingStep};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{DraftHandle, DraftProps, drafts::LeavingDialog, summary::DraftSummary};
use crate::{
    client::use_words,
    kit::{Dialog, Icon, StateCallbacks, emit_both},
};

const NUMERALS: [&str; Chapter::VARIANTS.len()] = ["I", "II", "III", "IV", "V", "VI", "VII"];

/// Returns the chapter that is `offset` places after this one, or before it if `offset` is negative.
fn chapter_at_offset(chapter: Chapter, offset: isize) -> Option<Chapter> {
    Chapter::VARIANTS.get((chapter as usize).checked_add_signed(offset)?).copied()
}

#[component]
pub fn ChapterHeader(DraftProps { draft }: &DraftProps) -> Html {
    let (words, confirming_leave) = (use_words(), use_state(|| false));
    let leave = draft.leave_callback::<MouseEvent>(confirming_leave.sets(true));
    let current = draft.view.chapter;
    let (number, count) = (NUMERALS[current as usize], NUMERALS[NUMERALS.len() - 1]);
    let chapter_button = |(&chapter, numeral): (&Chapter, &str)| {
        let is_done = chapter < current && draft.view.lacks.iter().all(|(other, _)| *other != chapter);
        html! {
            <button
                aria-label={words.name_of(chapter)}
                aria-current={(chapter == current).then_some("step")}
                data-testid={format!("chapter-{chapter}")}
                onclick={draft.open_chapter_callback(chapter)}
            >
                <i>if is_done { <Icon name="check" /> } else { { numeral } }</i><span>{ words.name_of(chapter) }</span>
            </button>
        }
    };
    html! {
        <header class="topbar topbar-creator">
            <button
                class="icon-btn"
                aria-label={t!(words, "back")}
                data-up=""
                onclick={chapter_at_offset(current, -1).map_or_else(
                    || leave.clone(), |previous| draft.open_chapter_callback(previous),
                )}
            >
                <Icon name="back" />
            </button>
            <div>
                <p class="label">{ t!(words, "creator-chapter", number = number, count = count) }</p>
                <h1>{ words.name_of(current) }</h1>
            </div>
            <button class="icon-btn" aria-label={t!(words, "creator-leave")} data-testid="leave" onclick={&leave}>
                <Icon name="close" />
            </button>
            <nav class="chapters" aria-label={t!(words, "creator-chapters")}>
                { for Chapter::VARIANTS.iter().zip(NUMERALS).map(chapter_button) }
            </nav>
            if *confirming_leave { <LeavingDialog {draft} onclose={confirming_leave.sets(false)} /> }
        </header>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Summary,
    RandomChoices,
}

#[component]
pub fn ChapterFooter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, panel, view) = (use_words(), use_state(|| None), &draft.view);
    let (chapter, onclose) = (view.chapter, panel.sets::<()>(None));
    let first_missing = view.lacks.iter().find(|(other, _)| *other == chapter);
    let edit_button = |edit: Edit, testid: &'static str, class: &'static str, text: String| {
        let onclick = emit_both(draft.edit_callback(edit), onclose.clone());
        html! { <button {class} data-testid={testid} {onclick}>{ text }</button> }
    };
    let chapter_only_label = t!(words, "whims-chapter", chapter = words.name_of(chapter));
    let choose_randomly = |chapter| Edit::ChooseForMe { chapter, language: words.language() };
    html! {
        <footer class="actionbar">
            if let Some(previous) = chapter_at_offset(chapter, -1) {
                <button class="btn wide" onclick={draft.open_chapter_callback(previous)}>
                    <Icon name="back" />{ words.name_of(previous) }
                </button>
            }
            if chapter != Chapter::Awakening {
                <button
                    class="btn btn-square phone"
                    aria-label={t!(words, "creator-summary")}
                    data-testid="summary"
                    onclick={panel.sets(Some(Panel::Summary))}
                >
                    <Icon name="i-scroll-unfurled" /><small>{ t!(words, "creator-summary") }</small>
                </button>
            }
            if draft.is_new() {
                <button
                    class="btn btn-square"
                    aria-label={t!(words, "whims-title")}
                    data-testid="whims"
                    onclick={panel.sets(Some(Panel::RandomChoices))}
                >
                    <Icon name="die" /><small class="phone">{ t!(words, "whims-short") }</small>
                    <span class="wide">{ t!(words, "whims-title") }</span>
                </button>
            }
            if let Some(next) = chapter_at_offset(chapter, 1) {
                <button
                    class={classes!("cta", first_missing.is_some().then_some("cta-dim"))}
                    data-testid="next"
                    onclick={draft.next_chapter_callback(next)}
                >
                    // Both labels share one text node, because WebKit drops a click if the pressed node is removed.
                    { first_missing.map_or_else(
                        || words.name_of(next), |(_, missing)| missing_step_name(&words, missing, true),
                    ) }
                    if first_missing.is_none() { <Icon name="next" /> }
                </button>
            } else {
                <FinishButton {draft}>
                    { if draft.is_new() { t!(words, "creator-forge") } else { t!(words, "creator-save") } }
                </FinishButton>
            }
            if *panel == Some(Panel::Summary) {
                <Dialog title={t!(words, "creator-summary")} testid="summary-dialog" {onclose}>
                    <div class="summary"><DraftSummary {draft} /></div>
                </Dialog>
            } else if *panel == Some(Panel::RandomChoices) {
                <Dialog title={t!(words, "whims-title")} testid="whims-dialog" onclose={&onclose}>
                    <p class="hint">{ t!(words, "whims-hint") }</p>
                    if chapter != Chapter::Awakening {
                        { edit_button(choose_randomly(Some(chapter)), "choose-chapter", "btn", chapter_only_label) }
                    }
                    { edit_button(choose_randomly(None), "choose-rest", "btn", t!(words, "whims-rest")) }
                    { edit_button(Edit::Restart, "restart", "link", t!(words, "whims-restart")) }
                </Dialog>
            }
        </footer>
    }
}

#[derive(PartialEq, Properties)]
pub struct FinishButtonProps {
    pub draft: DraftHandle,
    pub children: Html,
}

#[component]
pub fn FinishButton(FinishButtonProps { draft, children }: &FinishButtonProps) -> Html {
    let is_unchanged = draft.view.difference.as_ref().is_some_and(|difference| difference.none);
    html! {
        <button
            class="cta"
            disabled={is_unchanged || !draft.view.lacks.is_empty()}
            data-testid="forge"
            onclick={draft.finish_callback()}
        >
            <i class="cta-halo" />{ children.clone() }
        </button>
    }
}

/// Returns the label of something that the draft is missing. With `briefly`, an open choice gets a generic label
/// instead of its name.
pub fn missing_step_name(words: &Words, missing: &MissingStep, briefly: bool) -> String {
    match missing {
        MissingStep::Name => t!(words, "lack-name"),
        MissingStep::Background => t!(words, "lack-background"),
        MissingStep::Race => t!(words, "lack-race"),
        MissingStep::Class => t!(words, "lack-class"),
        MissingStep::Dice => t!(words, "lack-dice"),
        MissingStep::Gold => t!(words, "lack-gold"),
        MissingStep::Choice { .. } if briefly => t!(words, "lack-choice"),
        MissingStep::Choice { name, .. } => words.text(name),
    }
}

impl DraftHandle {
    /// Returns whether the draft is missing this, as the `data-lacks` value of the section where the player supplies
    /// it.
    pub fn missing_attribute(&self, missing: &MissingStep) -> String {
        self.view.lacks.iter().any(|(_, other)| other == missing).to_string()
    }
}
