//! The requests and views of one open hero.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::RollAmendment;

use crate::{
    action::Action,
    history::{History, Label},
    ids::{ActionId, HeroId},
    roll::Roll,
    sheet::{PowerId, Sheet},
    turn::{DamageReaction, TurnOption},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetHero {
    pub hero: HeroId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HeroView {
    pub id: HeroId,
    /// This increases with every action, so the view with the lower revision is the older one.
    pub revision: u32,
    pub sheet: Sheet,
    pub history: History,
    /// The recent rolls, newest first.
    pub rolls: Vec<Roll>,
    /// The powers that can still change the latest roll.
    pub amendments: Vec<AmendmentOffer>,
    /// What the hero can do, with the favourites and the most used first.
    pub options: Vec<TurnOption>,
    /// The reactions to the next damage.
    pub reactions: Vec<DamageReaction>,
    /// The reactions to the damage that the master has just dealt.
    pub late_reactions: Vec<DamageReaction>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AmendmentOffer {
    pub power: PowerId,
    pub how: RollAmendment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActOnHero {
    pub id: ActionId,
    pub hero: HeroId,
    pub intent: Intent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    Do(Action),
    /// Does an action with options for its dice: inspiration, or faces rolled on real dice.
    Throw(ActionWithDice),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActionWithDice {
    pub action: Action,
    /// Whether the action's first d20 test, if it has one, spends a point of inspiration for advantage.
    pub inspired: bool,
    /// The faces that the player rolled on real dice, in the order in which they were requested.
    pub faces: Vec<u16>,
    /// Whether to fail with [`crate::Error::FacesNeeded`] when `faces` runs out. Otherwise the backend rolls the rest.
    pub ask_for_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActionResponse {
    pub view: HeroView,
    /// The step that was taken, undone or redone. An action that changes nothing, such as a plain roll, has none.
    pub step: Option<Label>,
    pub rolls: Vec<Roll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PreviewAction {
    pub hero: HeroId,
    pub action: Action,
}
