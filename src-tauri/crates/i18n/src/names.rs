//! The names of the variants of closed sets. A variant's message is `<prefix>-<variant>`.

use taverna_api::{
    DiceError, Refusal,
    action::OptionalRule,
    backups::BackupReason,
    compendium::CompendiumSection,
    creator::{Chapter, ScoreMethod},
    figure::CoreRule,
    files::{GameSave, ImportStatus, PaperSize},
    forge::{ChoicePoolKind, NumberOperation},
    games::{
        NumberError,
        arena::ArenaRank,
        trivia::{Difficulty, OfflineReason, QuestionType, Topic},
    },
    history::StepKind,
    journal::{PageKind, QuestState, Section},
    live::{
        DisconnectReason,
        backstage::BackstageKind,
        board::ThreatLevel,
        party::{HealthBand, HealthSharing},
        turns::{MoveKind, TurnMoment},
    },
    map::{DoorState, SceneStepKind},
    paper::PaperCasting,
    preferences::{ColourMode, DiceMode, Motion, Theme, Units},
    roll::RollOutcome,
    sheet::{BlockedReason, DollSlot, DormantReason},
};
use taverna_content::{
    AbilityUse, AreaShape, ArmorCategory, BodyPart, Circumstance, CompanionBond, Cost, CreatureType, EntryKind,
    ItemCategory, Knack, Moment, Progression, Rarity, Recovery, RollAmendment, Ruleset, School, SpellAccess,
    SpellShaping, TestKind, Tone, WeaponCategory, WeaponKind, WeaponProperty,
    persona::{Alignment, Gender, PersonalityFacet},
    stats::{Ability, DamageType, Edge, Movement, Place, Rank, Sense, Size, Skill},
    units::Coin,
};

use crate::Words;

/// A closed set in which every variant has a message with its name.
pub trait NamedVariant: Copy + Into<&'static str> {
    const PREFIX: &'static str;
}

impl Words {
    pub fn name_of<T: NamedVariant>(&self, variant: T) -> String {
        self.message(&format!("{}-{}", T::PREFIX, variant.into()), Vec::new())
    }

    /// Returns the ability's three-letter abbreviation, such as "STR" or "FOR".
    pub fn short_ability(&self, ability: Ability) -> String {
        self.message(&format!("ability-short-{ability}"), Vec::new())
    }

    pub fn alignment(&self, alignment: Alignment, gender: Gender) -> String {
        self.message(&format!("alignment-{alignment}"), vec![("gender", gender.to_string().into())])
    }

    /// Returns a short text about what the ability is used for.
    pub fn ability_purpose(&self, ability: Ability) -> String {
        self.message(&format!("ability-purpose-{ability}"), Vec::new())
    }
}

macro_rules! named_variants {
    ($($set:ty => $prefix:literal,)*) => {
        $(impl NamedVariant for $set {
            const PREFIX: &'static str = $prefix;
        })*

        #[test]
        fn every_variant_has_a_message() {
            use strum::VariantArray;
            let check = |id: String| assert!(crate::catalogue::PORTUGUESE.has(&id, &[]), "{id}");
            $(<$set>::VARIANTS.iter().for_each(|variant| check(format!("{}-{variant}", $prefix)));)*
            for alignment in Alignment::VARIANTS {
                let id = format!("alignment-{alignment}");
                assert!(crate::catalogue::PORTUGUESE.has(&id, &["gender"]), "{alignment}");
            }
            for ability in Ability::VARIANTS {
                check(format!("ability-short-{ability}"));
                check(format!("ability-purpose-{ability}"));
            }
        }
    };
}

named_variants! {
    Ability => "ability",
    AbilityUse => "used-as",
    RollAmendment => "amendment",
    RollOutcome => "verdict",
    CompanionBond => "bond",
    CreatureType => "creature-type",
    OptionalRule => "optional",
    Progression => "progression",
    CompendiumSection => "shelf",
    Tone => "tone",
    ArmorCategory => "armor",
    SpellAccess => "access",
    ArenaRank => "arena",
    BlockedReason => "blocked",
    Difficulty => "difficulty",
    NumberError => "number",
    OfflineReason => "offline",
    QuestionType => "question",
    Topic => "topic",
    BodyPart => "worn",
    DollSlot => "doll",
    Coin => "coin",
    EntryKind => "kind",
    NumberOperation => "how",
    ChoicePoolKind => "offer",
    Rarity => "rarity",
    WeaponKind => "weapon",
    Chapter => "chapter",
    Circumstance => "only",
    CoreRule => "rule",
    Cost => "cost",
    DamageType => "damage",
    DiceError => "dice",
    DiceMode => "dice-mode",
    StepKind => "did",
    Edge => "edge",
    PersonalityFacet => "facet",
    Gender => "gender",
    ItemCategory => "category",
    ScoreMethod => "method",
    ColourMode => "mode",
    Moment => "moment",
    DormantReason => "dormant",
    Knack => "knack",
    TestKind => "test",
    SpellShaping => "shaping",
    Motion => "motion",
    Movement => "movement",
    Place => "place",
    Rank => "rank",
    Recovery => "recovery",
    Refusal => "refused",
    BackupReason => "backup",
    PaperSize => "paper",
    PaperCasting => "paper-casting",
    GameSave => "keepsake",
    DisconnectReason => "parting",
    ThreatLevel => "threat",
    Ruleset => "ruleset",
    BackstageKind => "backstage",
    HealthBand => "health",
    HealthSharing => "health-sharing",
    MoveKind => "move",
    SceneStepKind => "map-step",
    DoorState => "map-door",
    TurnMoment => "turn-moment",
    ImportStatus => "standing",
    PageKind => "page",
    QuestState => "quest",
    Section => "section",
    School => "school",
    Sense => "sense",
    AreaShape => "shape",
    Size => "size",
    Skill => "skill",
    Theme => "theme",
    Units => "units",
    WeaponCategory => "weapons",
    WeaponProperty => "property",
}
