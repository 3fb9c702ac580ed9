//! What a file says of a hero, whichever app wrote it. Nothing in it has been matched to our content yet.

use std::collections::BTreeMap;

use taverna_api::{
    content::{Progression, Recovery, Target, Training},
    forge::{Boon, Gift, How, ItemForm, NumberGift, SpellForm, Sum, TrainGift},
    journal::Page,
    persona::Persona,
    stats::{Ability, Rank, Scores, Size},
    units::Coins,
};

use crate::formula;

/// With the limit on stacks, these bound the work that a file can ask for.
pub const MOST_FEATURES: usize = 300;
pub const MOST_SPELLS: usize = 600;
pub const MOST_COINS: i32 = 9_999_999;
pub const MOST_XP: i32 = 9_999_999;

#[derive(Default)]
pub struct Dossier {
    pub name: String,
    /// Its texts may be of any length.
    pub persona: Persona,
    pub race: Option<Race>,
    pub background: Option<Thing>,
    /// The first taken comes first. They have up to 20 levels in all.
    pub classes: Vec<Class>,
    pub xp: u32,
    /// With every increase, and without gear.
    pub scores: Scores,
    pub trainings: Vec<(Training, Rank)>,
    /// Weapons and tools, by name.
    pub proficiencies: Vec<(String, Rank)>,
    pub languages: Vec<String>,
    /// Defences, senses and speeds that the file states without their source.
    pub traits: Vec<Gift>,
    pub features: Vec<Feature>,
    pub spells: Vec<Spell>,
    pub gear: Vec<Gear>,
    pub coins: Coins,
    pub play: Play,
    pub stated: Stated,
    pub journal: Vec<Page>,
    pub picture: Option<Vec<u8>>,
}

/// What anything that may become an entry has.
#[derive(Clone, Default)]
pub struct Thing {
    pub name: String,
    /// Its name before it was translated.
    pub original: String,
    /// The app's own id for its kind, which outlives a renaming and so is weaker evidence than a name.
    pub identifier: String,
    pub text: String,
    pub is_html: bool,
    pub boons: Vec<Boon>,
    pub uses: Uses,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Uses {
    #[default]
    Untouched,
    Spent(i32),
    /// Of a maximum that the file has only as a formula.
    Left(i32),
}

pub struct Race {
    pub thing: Thing,
    pub size: Size,
    /// One for each point.
    pub increases: Vec<Ability>,
}

#[derive(Default)]
pub struct Class {
    pub thing: Thing,
    pub levels: u8,
    pub hit_die: Option<u16>,
    pub casting: Option<(Progression, Ability)>,
    pub subclass: Option<Thing>,
    pub subclass_casting: Option<(Progression, Ability)>,
    /// By level in the class. `None` is the fixed value, and a level that is absent is not known.
    pub faces: BTreeMap<u8, Option<u16>>,
    pub improvements: BTreeMap<u8, Improvement>,
    pub dice_spent: i32,
}

pub enum Improvement {
    Increases(Vec<Ability>),
    /// By its position among the features.
    Feat(usize),
    /// The player has yet to make it.
    Open,
}

#[derive(Default)]
pub struct Feature {
    pub thing: Thing,
    /// Absent where the file does not tell feats from features.
    pub is_feat: Option<bool>,
    pub owner: Option<Owner>,
    /// Of the choice that it answers, such as a fighting style.
    pub tag: Option<&'static str>,
}

/// A class is told by its position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Race,
    Background,
    Class(usize),
    Subclass(usize),
}

pub struct Spell {
    pub thing: Thing,
    pub form: SpellForm,
    /// False where the form's level is only a default.
    pub has_level: bool,
    pub readiness: Readiness,
    pub class: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Prepared,
    Unprepared,
    /// The app does not keep track.
    Unknown,
    Always,
    Innate,
    AtWill,
    Ritual,
}

pub struct Gear {
    pub thing: Thing,
    pub form: ItemForm,
    /// The name of the ordinary weapon or armor that it is a kind of.
    pub base: String,
    /// To attack and damage, or to Armor Class.
    pub bonus: i32,
    /// The most that Dexterity adds to a suit.
    pub dexterity: Option<i32>,
    pub quantity: u32,
    pub equipped: bool,
    pub attuned: bool,
    /// By its position.
    pub inside: Option<usize>,
    pub coins: Coins,
    pub note: String,
}

#[derive(Default)]
pub struct Play {
    pub hit_points: Option<i32>,
    pub temporary: i32,
    /// Successes, and failures.
    pub death_saves: (u8, u8),
    pub slots_left: [Option<i32>; 9],
    pub pact_slots_left: Option<i32>,
    pub inspiration: u8,
    pub exhaustion: u8,
    pub conditions: Vec<String>,
    pub counters: Vec<Counter>,
}

pub struct Counter {
    pub name: String,
    pub max: i32,
    pub left: i32,
    pub recovery: Recovery,
}

/// The file's own figures, and what its app computes the others from.
#[derive(Default)]
pub struct Stated {
    pub figures: Vec<(Target, i32)>,
    /// On the sheet itself, from no item or feature.
    pub bonuses: Vec<(Target, i32)>,
    /// Those that an effect changes by an unknown amount, so that they cannot be compared.
    pub obscured: Vec<Target>,
    /// Absent where the app's way to compute Armor Class is not known.
    pub defence: Option<Defence>,
    pub casting_ability: Option<Ability>,
    /// The app counts some proficiencies in saving throws without storing them.
    pub implies_saves: bool,
    /// The app adds no feature's hit points to the maximum.
    pub plain_hit_points: bool,
}

#[derive(Clone, Copy)]
pub enum Defence {
    /// By what is worn.
    Armor,
    /// A base, with Dexterity and perhaps another modifier.
    Unarmored(i32, Option<Ability>),
}

impl Thing {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name[..], &self.original[..]].into_iter().filter(|name| !name.is_empty())
    }
}

impl Uses {
    pub fn spent(self, max: i32) -> i32 {
        match self {
            Self::Untouched => 0,
            Self::Spent(spent) => spent,
            Self::Left(left) => max - left,
        }
    }
}

impl Dossier {
    pub fn level(&self) -> i32 {
        self.classes.iter().map(|class| i32::from(class.levels)).sum()
    }
}

impl Stated {
    pub fn figure(&self, target: Target) -> Option<i32> {
        self.figures.iter().find(|(it, _)| *it == target).map(|(_, value)| *value)
    }
}

pub fn boon(gift: Gift) -> Boon {
    Boon { level: 0, when: None, gift }
}

pub fn number(how: How, target: Target, amount: Sum) -> Gift {
    Gift::Number(NumberGift { how, target, amount, deals: None })
}

pub fn adds(target: Target, amount: i32) -> Boon {
    boon(number(How::Add, target, formula::flat(amount)))
}

pub fn trains(training: Training) -> Boon {
    boon(Gift::Train(TrainGift { training, rank: Rank::Proficient }))
}
