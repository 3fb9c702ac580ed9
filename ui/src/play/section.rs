//! A part of a sheet that is drawn again only when what it reads has changed.

use taverna_api::hero::HeroView;
use yew::prelude::*;

use super::Play;

#[derive(Properties)]
pub struct Props {
    pub play: Play,
    /// Returns whether two views agree in all that the part reads. Until they do not, the part keeps the older view.
    pub same: fn(&HeroView, &HeroView) -> bool,
    pub draw: fn(&Play) -> Html,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.play.has_same_choices(&other.play) && (self.same)(&self.play.view, &other.play.view)
    }
}

/// Two sections that can take each other's place need different keys, since their functions are not compared.
#[component]
pub fn Section(Props { play, draw, .. }: &Props) -> Html {
    draw(play)
}
