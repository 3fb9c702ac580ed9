//! The level-up screen. Its first page has the level's class and hit points, and its second has the level's choices.
//! Both list what the level changes.

use taverna_i18n::t;
use yew::prelude::*;

use super::{
    DraftProps,
    chapters::FinishButton,
    choice::{self, ChoiceList},
    drafts::KeptDraftNotice,
    exit_route,
    level::{LevelClassPicker, LevelHitPoints},
    notice::{EditToast, UnusedBenefitWarnings},
    summary::{DraftChanges, HeroPreview},
};
use crate::{
    browser::dom,
    client::use_words,
    compendium::CompendiumLauncher,
    kit::{Flourish, Icon, StateCallbacks, TopBar},
};

#[component]
pub fn LevelUpPage(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let level = u8::try_from(view.levels.len()).unwrap_or(u8::MAX);
    let choosing = use_state(|| false);
    use_effect_with(*choosing, |_| dom::scroll_to_top());
    let show_choices = choosing.setter();
    let to_choices = draft.after_fields_saved_callback(move |_, _| show_choices.set(true));
    html! {
        <div class="screen screen-creator screen-level">
            <TopBar title={t!(words, "level-title", level = level)} back={exit_route(draft.kind)}>
                <CompendiumLauncher as_icon=true />
            </TopBar>
            <KeptDraftNotice {draft} />
            <main key={choosing.to_string()} class="creator">
                <div class={classes!(choosing.then_some("wide"))}><HeroPreview {draft} /></div>
                <div class="bench bench-side">
                    if *choosing {
                        <ChoiceList {draft} filter={Callback::from(|_| true)} />
                        <UnusedBenefitWarnings {draft} />
                    } else {
                        <LevelClassPicker {draft} {level} />
                        <LevelHitPoints {draft} {level} />
                    }
                </div>
                <aside class="summary panel">
                    <h2>{ t!(words, "level-difference") }</h2><Flourish />
                    <div class="summary-features" tabindex="0"><DraftChanges {draft} /></div>
                </aside>
            </main>
            <footer class="actionbar">
                if *choosing {
                    <button
                        class="btn"
                        aria-label={t!(words, "back")}
                        data-up=""
                        data-testid="previous"
                        onclick={choosing.sets(false)}
                    >
                        <Icon name="back" />
                    </button>
                }
                if !*choosing && !view.choices.is_empty() {
                    <button class="cta" data-testid="to-choices" onclick={to_choices}>
                        { t!(words, "level-choices", count = view.choices.len()) }<Icon name="next" />
                    </button>
                } else if view.lacks.is_empty() {
                    <FinishButton {draft}>{ t!(words, "level-take", level = level) }</FinishButton>
                } else {
                    <button
                        class="cta cta-dim"
                        data-testid="next"
                        onclick={|_| choice::focus_section("[data-lacks=true]")}
                    >
                        { t!(words, "lack-choice") }<Icon name="next" />
                    </button>
                }
            </footer>
            <EditToast {draft} />
        </div>
    }
}
