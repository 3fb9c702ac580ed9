//! The full-screen result of any roll but an attack, which has a panel of its own.

use std::rc::Rc;

use taverna_api::{history::Label, roll::Roll};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    amend::AmendButtons,
    pages::pages,
    result::{announcement, header, use_tumble},
    tumble::TUMBLE_MS,
};
use crate::{
    client::use_words,
    kit::{Announcer, Icon, Modal},
    play::{NextDueSave, Play, QuestionList},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub rolls: Rc<[Roll]>,
    pub fresh: bool,
    pub step: Option<Label>,
}

#[component]
pub fn RollOverlay(Props { play, rolls, fresh, step }: &Props) -> Html {
    let (words, pages, page_index) = (use_words(), pages(rolls), use_state(|| 0));
    let current = *page_index;
    let cinematic = *fresh && pages.get(current).is_some_and(|it| it.has_dice()) && super::is_cinematic(play);
    let (tumbling, land) = use_tumble(current, cinematic.then_some(TUMBLE_MS));
    let Some(page) = pages.get(current) else { return html! {} };

    let (mut name, verdict) = (page.name(&words), page.verdict(&words, step.as_ref()));
    if pages.len() > 1 {
        name.detail =
            format!("{} · {}", name.detail, t!(words, "creator-picked", picked = current + 1, count = pages.len()));
    }
    let (outcome, set_page) = (page.outcome().filter(|_| !tumbling), page_index.setter());
    html! {
        <Modal class="overlay" name={announcement(&name, &page.roll, None)} testid="roll-overlay" onclose={play.closes()}>
            <Announcer text={announcement(&name, &page.roll, verdict.as_ref())} announce_initial=true testid="roll-news" />
            <div
                class={classes!("overlay-stage", cinematic.then_some("cinematic"), tumbling.then_some("tumbling"))}
                style={super::verdict_style(outcome)}
                data-verdict={outcome.map(|it| it.to_string())}
                onclick={land.reform(drop)}
                onkeydown={land.reform(drop)}
            >
                { header(&words, name, play.closes()) }
                { page.dice(&words, &current.to_string(), tumbling.then_some(TUMBLE_MS)) }
                { page.result(&words, verdict) }
                <footer>
                    if *fresh && rolls.len() == 1 { <AmendButtons {play} roll={page.roll.clone()} /> }
                    if current + 1 < pages.len() {
                        <button class="cta" data-testid="next-roll" onclick={move |click: MouseEvent| {
                            click.stop_propagation();
                            set_page.set(current + 1);
                        }}>
                            { t!(words, "roll-next") }<Icon name="next" />
                        </button>
                    } else {
                        if *fresh { <QuestionList {play} keeps_dialog=true /><NextDueSave {play} /> }
                        <button class="cta roll-done" data-testid="roll-done" onclick={play.closes()}>
                            { t!(words, "roll-done") }
                        </button>
                    }
                </footer>
            </div>
        </Modal>
    }
}
