//! The creator, which makes a new hero, edits a hero, or takes a level. The draft lives in the backend, which lists the
//! available options and the choices that are still open.

mod cards;
mod chapters;
mod choice;
mod custom_option;
mod draft_handle;
mod drafts;
mod gain_method;
mod gear;
mod identity;
mod level;
mod level_up;
mod notice;
mod older;
mod option;
mod picker;
mod portrait;
mod race_and_class;
mod review;
mod scores;
mod shop;
mod skills;
mod summary;
mod text_field;

use draft_handle::{DraftHandle, DraftProps, exit_route, use_draft};
use taverna_api::creator::{Chapter, DraftKind};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{WithRules, use_words},
    compendium::CompendiumLauncher,
    kit::{LoadingOrError, NavLink, UnfinishedList},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: DraftKind,
}

#[component]
pub fn Creator(&Props { kind }: &Props) -> Html {
    match (use_draft(kind), kind) {
        (Ok(draft), _) => html! {
            <WithRules ruleset={draft.view.sheet.identity.ruleset}>
                if matches!(kind, DraftKind::NextLevel(_)) {
                    <level_up::LevelUpPage {draft} />
                } else {
                    <ChapterPage {draft} />
                }
            </WithRules>
        },
        (Err((error, retry)), _) => html! { <LoadingOrError {error} {retry} back={exit_route(kind)} /> },
    }
}

#[component]
fn ChapterPage(DraftProps { draft }: &DraftProps) -> Html {
    let (words, chapter) = (use_words(), draft.view.chapter);
    use_effect_with(chapter, |_| dom::scroll_to_top());
    let body = match chapter {
        Chapter::Identity => html! { <identity::IdentityChapter {draft} /> },
        Chapter::Origin => html! { <race_and_class::RaceChapter {draft} /> },
        Chapter::Path => html! { <race_and_class::ClassChapter {draft} /> },
        Chapter::Abilities => html! { <scores::AbilitiesChapter {draft} /> },
        Chapter::Skills => html! { <skills::SkillsChapter {draft} /> },
        Chapter::Gear => html! { <gear::GearChapter {draft} /> },
        Chapter::Awakening => html! { <review::ReviewChapter {draft} /> },
    };
    html! {
        <div class="screen screen-creator">
            <chapters::ChapterHeader {draft} />
            <drafts::KeptDraftNotice {draft} />
            <main key={chapter.to_string()} class="creator">
                { body }
                <aside class={classes!("summary", "panel", (chapter != Chapter::Awakening).then_some("wide"))}>
                    <summary::DraftSummary {draft} />
                </aside>
            </main>
            <UnfinishedList entries={draft.view.sheet.unfinished.clone()} />
            <nav class="creator-ways">
                if draft.is_new() && chapter == Chapter::Identity {
                    <NavLink class="link look-up" to={Route::Paper} testid="from-paper">
                        { t!(words, "paper-title") }
                    </NavLink>
                }
                <CompendiumLauncher />
            </nav>
            <chapters::ChapterFooter {draft} />
            <notice::EditToast {draft} />
            <drafts::ApplyRouteEdit {draft} />
        </div>
    }
}
