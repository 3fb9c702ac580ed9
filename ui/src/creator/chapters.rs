//! The bars above and below each chapter.

use strum::VariantArray;
use taverna_api::creator::{Chapter, Edit, Lack};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{Forging, ForgingProps, drafts::LeavingDialog, summary::Summary};
use crate::{
    kit::{Dialog, Icon, Sets, both},
    link::use_words,
};

const NUMERALS: [&str; Chapter::VARIANTS.len()] = ["I", "II", "III", "IV", "V", "VI", "VII"];

/// The chapter so many before or after this one.
fn step(chapter: Chapter, by: isize) -> Option<Chapter> {
    Chapter::VARIANTS.get((chapter as usize).checked_add_signed(by)?).copied()
}

#[component]
pub fn Header(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, asking) = (use_words(), use_state(|| false));
    let leave = forging.leaves::<MouseEvent>(asking.sets(true));
    let current = forging.view.chapter;
    let (number, count) = (NUMERALS[current as usize], NUMERALS[NUMERALS.len() - 1]);
    let stop = |(&chapter, numeral): (&Chapter, &str)| {
        let done = chapter < current && forging.view.lacks.iter().all(|(its, _)| *its != chapter);
        html! {
            <button
                aria-label={words.of(chapter)}
                aria-current={(chapter == current).then_some("step")}
                data-testid={format!("chapter-{chapter}")}
                onclick={forging.opens(chapter)}
            >
                <i>if done { <Icon name="check" /> } else { { numeral } }</i><span>{ words.of(chapter) }</span>
            </button>
        }
    };
    html! {
        <header class="topbar topbar-creator">
            <button
                class="icon-btn"
                aria-label={t!(words, "back")}
                data-up=""
                onclick={step(current, -1).map_or_else(|| leave.clone(), |previous| forging.opens(previous))}
            >
                <Icon name="back" />
            </button>
            <div>
                <p class="label">{ t!(words, "creator-chapter", number = number, count = count) }</p>
                <h1>{ words.of(current) }</h1>
            </div>
            <button class="icon-btn" aria-label={t!(words, "creator-leave")} data-testid="leave" onclick={&leave}>
                <Icon name="close" />
            </button>
            <nav class="chapters" aria-label={t!(words, "creator-chapters")}>
                { for Chapter::VARIANTS.iter().zip(NUMERALS).map(stop) }
            </nav>
            if *asking { <LeavingDialog {forging} onclose={asking.sets(false)} /> }
        </header>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Summary,
    Whims,
}

#[component]
pub fn Footer(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, panel, view) = (use_words(), use_state(|| None), &forging.view);
    let (chapter, onclose) = (view.chapter, panel.sets::<()>(None));
    let lacking = view.lacks.iter().find(|(its, _)| *its == chapter);
    let whim = |edit: Edit, testid: &'static str, class: &'static str, text: String| {
        let onclick = both(forging.edits(edit), onclose.clone());
        html! { <button {class} data-testid={testid} {onclick}>{ text }</button> }
    };
    let only_this = t!(words, "whims-chapter", chapter = words.of(chapter));
    let choose = |chapter| Edit::ChooseForMe { chapter, language: words.language() };
    html! {
        <footer class="actionbar">
            if let Some(previous) = step(chapter, -1) {
                <button class="btn wide" onclick={forging.opens(previous)}>
                    <Icon name="back" />{ words.of(previous) }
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
            if forging.is_new() {
                <button
                    class="btn btn-square"
                    aria-label={t!(words, "whims-title")}
                    data-testid="whims"
                    onclick={panel.sets(Some(Panel::Whims))}
                >
                    <Icon name="die" /><small class="phone">{ t!(words, "whims-short") }</small>
                    <span class="wide">{ t!(words, "whims-title") }</span>
                </button>
            }
            if let Some(next) = step(chapter, 1) {
                <button
                    class={classes!("cta", lacking.is_some().then_some("cta-dim"))}
                    data-testid="next"
                    onclick={forging.goes_on(next)}
                >
                    // One text node for both: WebKit drops a click if the one that was pressed is removed.
                    { lacking.map_or_else(|| words.of(next), |(_, lack)| lack_name(&words, lack, true)) }
                    if lacking.is_none() { <Icon name="next" /> }
                </button>
            } else {
                <ForgeButton {forging}>
                    { if forging.is_new() { t!(words, "creator-forge") } else { t!(words, "creator-save") } }
                </ForgeButton>
            }
            if *panel == Some(Panel::Summary) {
                <Dialog title={t!(words, "creator-summary")} testid="summary-dialog" {onclose}>
                    <div class="summary"><Summary {forging} /></div>
                </Dialog>
            } else if *panel == Some(Panel::Whims) {
                <Dialog title={t!(words, "whims-title")} testid="whims-dialog" onclose={&onclose}>
                    <p class="hint">{ t!(words, "whims-hint") }</p>
                    if chapter != Chapter::Awakening {
                        { whim(choose(Some(chapter)), "choose-chapter", "btn", only_this) }
                    }
                    { whim(choose(None), "choose-rest", "btn", t!(words, "whims-rest")) }
                    { whim(Edit::Restart, "restart", "link", t!(words, "whims-restart")) }
                </Dialog>
            }
        </footer>
    }
}

#[derive(PartialEq, Properties)]
pub struct ForgeProps {
    pub forging: Forging,
    pub children: Html,
}

#[component]
pub fn ForgeButton(ForgeProps { forging, children }: &ForgeProps) -> Html {
    let idle = forging.view.difference.as_ref().is_some_and(|difference| difference.none);
    html! {
        <button
            class="cta"
            disabled={idle || !forging.view.lacks.is_empty()}
            data-testid="forge"
            onclick={forging.forges()}
        >
            <i class="cta-halo" />{ children.clone() }
        </button>
    }
}

/// With `briefly`, a choice goes unnamed.
pub fn lack_name(words: &Words, lack: &Lack, briefly: bool) -> String {
    match lack {
        Lack::Name => t!(words, "lack-name"),
        Lack::Background => t!(words, "lack-background"),
        Lack::Race => t!(words, "lack-race"),
        Lack::Class => t!(words, "lack-class"),
        Lack::Dice => t!(words, "lack-dice"),
        Lack::Gold => t!(words, "lack-gold"),
        Lack::Choice { .. } if briefly => t!(words, "lack-choice"),
        Lack::Choice { name, .. } => words.text(name),
    }
}

impl Forging {
    /// For the `data-lacks` of the part of the page that supplies it.
    pub fn lacks(&self, lack: &Lack) -> String {
        self.view.lacks.iter().any(|(_, its)| its == lack).to_string()
    }
}
