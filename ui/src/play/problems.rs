//! Lists a sheet's problems, each with a button that fixes it.

use taverna_api::{action::Action, creator::Edit, sheet::Problem};
use taverna_content::stats::Place;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{Play, SheetPanel};
use crate::{
    client::use_words,
    kit::{Caution, NavLink},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// Filters the problems. All are shown if this is `None`.
    #[prop_or_default]
    pub only: Option<Callback<Problem, bool>>,
}

#[component]
pub fn Problems(Props { play, only }: &Props) -> Html {
    let (words, id, navigator) = (use_words(), play.view.id, use_navigator());
    let go = |to: Route, text: String| html! { <NavLink class="btn" {to} testid="fix">{ text }</NavLink> };
    let button = |onclick: Callback<MouseEvent>, text: String| {
        html! {
            <button class="btn" data-testid="fix" {onclick}>{ text }</button>
        }
    };
    let fix = |problem: &Problem| match problem {
        Problem::OpenChoice { choice, .. } => {
            let (navigator, edit) = (navigator.clone(), Edit::OpenChoice { choice: choice.clone() });
            let open =
                move |_| navigator.iter().for_each(|it| it.replace_with_state(&Route::Revise { id }, edit.clone()));
            button(open.into(), t!(words, "creator-choose"))
        }
        &Problem::Unmet { item: Some(item), .. } => {
            button(play.does(Action::Attune { item, attuned: false }), t!(words, "item-unattune"))
        }
        Problem::MissingContent { .. } | Problem::Unmet { .. } => go(Route::Revise { id }, t!(words, "fix-edit")),
        Problem::NeedsTwoHands { item, .. }
        | Problem::TooWeak { item, .. }
        | Problem::UntrainedArmor { item, .. }
        | Problem::UntrainedWeapon { item, .. } => {
            button(play.does(Action::MoveItem { item: *item, to: Place::Backpack }), t!(words, "fix-stow"))
        }
        Problem::Overloaded | Problem::Overfull { .. } | Problem::TooManyAttuned => {
            go(Route::Hero { id, tab: Tab::Inventory }, t!(words, "tab-inventory"))
        }
        Problem::TooManyPrepared { of, .. } => {
            button(play.opens(SheetPanel::Prepare { class: of.clone(), copying: false }), t!(words, "magic-prepare"))
        }
        Problem::CannotPrepare { of, id, .. } => button(
            play.does(Action::Prepare { class: of.clone(), spell: id.clone(), prepared: false }),
            t!(words, "fix-unprepare"),
        ),
    };
    let shown = play.sheet().problems.iter().filter(|it| only.as_ref().is_none_or(|only| only.emit((*it).clone())));
    html! {
        for (problem, wording) in shown.map(|problem| (problem, words.problem(problem))) {
            <Caution lead={wording.lead} detail={wording.detail}>{ fix(problem) }</Caution>
        }
    }
}
