//! The requests and views of one open hero.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::Action,
    history::{History, Label},
    ids::{ActionId, HeroId},
    roll::Roll,
    sheet::Sheet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetHero {
    pub hero: HeroId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HeroView {
    pub id: HeroId,
    /// Rises with every action. Of two views of a hero, the lower is the older.
    pub revision: u32,
    pub sheet: Sheet,
    pub history: History,
    /// The latest first.
    pub rolls: Vec<Roll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Act {
    pub id: ActionId,
    pub hero: HeroId,
    pub intent: Intent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    Do(Action),
    /// The same, with a say in its dice.
    Throw(Throw),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Throw {
    pub action: Action,
    /// Its first d20 test, if it has one, spends a point of inspiration for advantage.
    pub inspired: bool,
    /// Real dice, in the order asked for.
    pub faces: Vec<u16>,
    /// Past those, it is refused with the dice to ask the player for. Otherwise the backend rolls them.
    pub ask_for_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Acted {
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
