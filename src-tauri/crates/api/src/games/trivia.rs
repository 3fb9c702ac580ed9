use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    Duration, ItemCategory, Rarity, Ruleset, School, closed_set,
    language::Localized,
    stats::{Ability, DamageType},
    units::{Copper, Feet},
};

use crate::ids::GameId;

pub const QUESTIONS_PER_GAME: usize = 5;
pub const SECONDS_PER_QUESTION: u32 = 30;

closed_set! {
    pub enum Difficulty { Easy, Medium, Hard }
}

closed_set! {
    pub enum QuestionType { Multiple, Boolean }
}

closed_set! {
    /// A category of the offline question bank.
    pub enum Topic { Spells, Heroes, Gear, MagicItems }
}

closed_set! {
    /// The fact about its subject that an offline question asks for.
    pub enum QuestionAspect {
        School, SpellLevel, SpellDamage, SpellSave, SpellRange, SpellDuration,
        HitDie, Subclass, Feature, FeatureLevel, CastingAbility,
        WeaponDice, WeaponDamage, ArmorClass, Price, Rarity, ItemKind,
    }
}

closed_set! {
    /// The reason why a game uses the offline question bank. `Garbled` means that the service sent an invalid response.
    pub enum OfflineReason { Chosen, NoSignal, Busy, Garbled }
}

/// The filters for new games. This type is also the request that sets them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct TriviaFilters {
    /// The rules that the offline questions are about.
    #[serde(default)]
    pub ruleset: Ruleset,
    pub offline: bool,
    /// The id of an Open Trivia DB category.
    pub category: Option<u32>,
    pub topic: Option<Topic>,
    pub difficulty: Option<Difficulty>,
    pub kind: Option<QuestionType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TriviaQuestion {
    pub prompt: Prompt,
    pub difficulty: Difficulty,
    pub answers: Vec<TriviaAnswer>,
    /// The index of the correct answer in `answers`.
    pub correct: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    /// A question from Open Trivia DB, in English.
    Text { category: String, text: String },
    /// A question from the offline bank. If it has a `claim`, it is a true-or-false question about that claim.
    Asks { topic: Topic, matter: QuestionAspect, subject: Localized, claim: Option<TriviaAnswer> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum TriviaAnswer {
    Text(String),
    Truth(bool),
    Name(Localized),
    School(School),
    SpellLevel(u8),
    Level(u8),
    Damage(DamageType),
    Ability(Ability),
    Distance(Feet),
    Duration(Duration),
    Price(Copper),
    Rarity(Rarity),
    Category(ItemCategory),
}

/// The current player. The store plugin holds it in this format, as `state.player`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct TriviaPlayer {
    pub name: String,
    /// The number of correct answers.
    pub assertions: u32,
    pub score: u32,
    pub gravatar_email: String,
}

/// An action that names a game and a question does nothing unless that question is in play, so a double tap counts
/// once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum TriviaAction {
    /// Changes nothing, and returns the current view.
    Look,
    Start {
        name: String,
        email: String,
    },
    /// Answers a question. If `answer` is `None`, the time has run out.
    Answer {
        game: GameId,
        question: u8,
        answer: Option<u8>,
    },
    Next {
        game: GameId,
        question: u8,
    },
    /// Leaves the game. This also cancels a game whose questions are still being fetched.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TriviaView {
    pub player: TriviaPlayer,
    pub picture: String,
    pub filters: TriviaFilters,
    pub game: Option<GameView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GameView {
    pub id: GameId,
    pub offline: Option<OfflineReason>,
    /// The index of the current question, starting at 0.
    pub number: u8,
    /// This is `None` once the game is over.
    pub question: Option<TriviaQuestion>,
    /// The time left. Once the question is answered, this stays at its value at that moment.
    pub millis_left: u32,
    /// The points for a correct answer, indexed by the whole seconds left.
    pub worth: Vec<u32>,
    /// One reply for each question so far. The current question gets its reply once it is answered.
    pub replies: Vec<TriviaReply>,
    pub did_well: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TriviaReply {
    pub chosen: Option<u8>,
    pub millis_left: u32,
    /// This is 0 for a wrong answer.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetCategories {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TriviaCategory {
    pub id: u32,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetRanking {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RankingRow {
    pub name: String,
    pub score: u32,
    /// The Gravatar URL.
    pub picture: String,
}

/// Returns the picture as a data URL, or `None` if it is not available.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetAvatar {
    pub picture: String,
}
