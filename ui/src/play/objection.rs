//! The dialog for an action that the rules forbid.

use taverna_api::{Objection, action::Action};
use taverna_content::language::Localized;
use taverna_i18n::t;
use yew::prelude::*;

use super::Play;
use crate::{
    client::use_words,
    kit::{Caution, Dialog},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub action: Box<Action>,
    pub why: Objection,
    pub by: Localized,
}

#[component]
pub fn ObjectionDialog(Props { play, action, why, by }: &Props) -> Html {
    let words = use_words();
    html! {
        <Dialog title={t!(words, "anyway-title")} testid="objection" onclose={play.closes()}>
            <Caution lead={words.objection(*why, by)} detail={t!(words, "anyway-hint")} />
            <button
                class="btn btn-tone"
                data-testid="anyway"
                onclick={play.submits(Action::Anyway { does: action.clone() })}
            >
                { t!(words, "anyway-do") }
            </button>
            <button class="btn" data-testid="cancel" onclick={play.closes()}>{ t!(words, "cancel") }</button>
        </Dialog>
    }
}
