use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    closed_set,
    content::{Duration, ItemCategory, Rarity, School},
    ids::GameId,
    stats::{Ability, DamageType},
    text::Localized,
    units::{Copper, Feet},
};

pub const QUESTIONS: usize = 5;
pub const SECONDS: u32 = 30;

closed_set! {
    pub enum Difficulty { Easy, Medium, Hard }
}

closed_set! {
    pub enum QuestionType { Multiple, Boolean }
}

closed_set! {
    /// A category of the offline bank.
    pub enum Topic { Spells, Heroes, Gear, MagicItems }
}

closed_set! {
    /// What a question of the offline bank asks of its subject.
    pub enum Matter {
        School, SpellLevel, SpellDamage, SpellSave, SpellRange, SpellDuration,
        HitDie, Subclass, Feature, FeatureLevel, CastingAbility,
        WeaponDice, WeaponDamage, ArmorClass, Price, Rarity, ItemKind,
    }
}

closed_set! {
    /// Why a game is from the offline bank.
    pub enum Offline { Chosen, NoSignal, Busy, Garbled }
}

/// Also the request that sets them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct TriviaFilters {
    pub offline: bool,
    /// The service's.
    pub category: Option<u32>,
    pub topic: Option<Topic>,
    pub difficulty: Option<Difficulty>,
    pub kind: Option<QuestionType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Question {
    pub prompt: Prompt,
    pub difficulty: Difficulty,
    pub answers: Vec<Answer>,
    /// Its position among them.
    pub correct: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    /// From the service, in English.
    Text { category: String, text: String },
    /// With a claim, it is true or false.
    Asks { topic: Topic, matter: Matter, subject: Localized, claim: Option<Answer> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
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

/// The plugin store holds it in this shape, as `state.player`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct Player {
    pub name: String,
    pub assertions: u32,
    pub score: u32,
    pub gravatar_email: String,
}

/// One that names a game and a question does nothing unless that is the one in play, so a double tap counts once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum TriviaAct {
    Look,
    Start {
        name: String,
        email: String,
    },
    /// Without an answer, the time has run out.
    Answer {
        game: GameId,
        question: u8,
        answer: Option<u8>,
    },
    Next {
        game: GameId,
        question: u8,
    },
    /// It also calls off a game whose questions are still on their way.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TriviaView {
    pub player: Player,
    pub picture: String,
    pub filters: TriviaFilters,
    pub game: Option<GameView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GameView {
    pub id: GameId,
    pub offline: Option<Offline>,
    /// From 0.
    pub number: u8,
    /// Absent once the game is over.
    pub question: Option<Question>,
    /// As it stood at the answer, once there is one.
    pub millis_left: u32,
    /// What a right answer is worth, for each whole second left from 0.
    pub worth: Vec<u32>,
    /// One for each question so far. The one in play has its own once it is answered.
    pub replies: Vec<Reply>,
    pub did_well: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Reply {
    pub chosen: Option<u8>,
    pub millis_left: u32,
    /// 0 for a wrong one.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetCategories {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Category {
    pub id: u32,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetRanking {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Ranked {
    pub name: String,
    pub score: u32,
    /// The Gravatar URL.
    pub picture: String,
}

/// Answers with a data URL, or with none where there is no picture to be had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetAvatar {
    pub picture: String,
}
