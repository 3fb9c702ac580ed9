//! The next level: first its class and its hit points, then whatever it asks, with what it changes beside both.

use taverna_locales::t;
use yew::prelude::*;

use super::{
    ForgingProps,
    chapters::ForgeButton,
    choice::{self, Choices},
    drafts::KeptDraftNotice,
    level::{LevelClass, LevelHitPoints},
    notice::{Notice, Wastes},
    summary::{Differences, Hero},
    way_out,
};
use crate::{
    compendium::LookUp,
    kit::{Flourish, Icon, Sets, TopBar, dom},
    link::use_words,
};

#[component]
pub fn LevelUp(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let level = u8::try_from(view.levels.len()).unwrap_or(u8::MAX);
    let choosing = use_state(|| false);
    use_effect_with(*choosing, |_| dom::scroll_to_top());
    let show_choices = choosing.setter();
    let to_choices = forging.once_stored(move |_, _| show_choices.set(true));
    html! {
        <div class="screen screen-creator screen-level">
            <TopBar title={t!(words, "level-title", level = level)} back={way_out(forging.of)}>
                <LookUp as_icon=true />
            </TopBar>
            <KeptDraftNotice {forging} />
            <main key={choosing.to_string()} class="creator">
                <div class={classes!(choosing.then_some("wide"))}><Hero {forging} /></div>
                <div class="bench bench-side">
                    if *choosing {
                        <Choices {forging} only={Callback::from(|_| true)} />
                        <Wastes {forging} />
                    } else {
                        <LevelClass {forging} {level} />
                        <LevelHitPoints {forging} {level} />
                    }
                </div>
                <aside class="summary panel">
                    <h2>{ t!(words, "level-difference") }</h2><Flourish />
                    <div class="summary-features" tabindex="0"><Differences {forging} /></div>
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
                    <ForgeButton {forging}>{ t!(words, "level-take", level = level) }</ForgeButton>
                } else {
                    <button class="cta cta-dim" data-testid="next" onclick={|_| choice::show("[data-lacks=true]")}>
                        { t!(words, "lack-choice") }<Icon name="next" />
                    </button>
                }
            </footer>
            <Notice {forging} />
        </div>
    }
}
