//! A hero as a file describes it, whichever app wrote the file. Nothing here has been matched to the pack's entries
//! yet.

use std::collections::BTreeMap;

use taverna_api::{
    forge::{EffectForm, ItemForm, SpellForm},
    journal::Page,
    persona::Persona,
};
use taverna_content::{
    Armor, ArmorCategory, ItemCategory, Progression, Recovery, Ruleset, Target, Training,
    stats::{Ability, Rank, Scores, Size},
    units::Coins,
};

use taverna_rules::forge::blank_spell_form;

/// These limits, together with the limit on item stacks, bound the work that a file can cause.
pub const MAX_FEATURES: usize = 300;
pub const MAX_SPELLS: usize = 600;
pub const MAX_COINS: i32 = 9_999_999;
pub const MAX_XP: i32 = 9_999_999;

#[derive(Default)]
pub struct ImportedHero {
    pub ruleset: Ruleset,
    pub name: String,
    /// The hero's personal details. Their texts have not been truncated yet.
    pub persona: Persona,
    pub race: Option<ImportedRace>,
    pub background: Option<EntryInfo>,
    /// The classes, with the starting class first. Their levels add up to at most 20.
    pub classes: Vec<ImportedClass>,
    pub xp: u32,
    /// The ability scores, including every increase but no bonus from gear.
    pub scores: Scores,
    /// The abilities that the race or the background raises, each once for every point.
    pub increases: Vec<Ability>,
    pub trainings: Vec<(Training, Rank)>,
    /// The proficiencies in single weapons and tools, by name.
    pub proficiencies: Vec<(String, Rank)>,
    pub languages: Vec<String>,
    /// The weapons whose mastery the hero can use, by name.
    pub masteries: Vec<String>,
    /// The defences, senses, speeds and other effects that the file lists without saying what gives them.
    pub traits: Vec<EffectForm>,
    pub features: Vec<ImportedFeature>,
    pub spells: Vec<ImportedSpell>,
    pub gear: Vec<ImportedItem>,
    pub coins: Coins,
    pub play_state: ImportedPlayState,
    pub stated: StatedFigures,
    pub journal: Vec<Page>,
    pub picture: Option<Vec<u8>>,
}

/// The details shared by everything that may become an entry: a race, background, class, feature, spell or item.
#[derive(Clone, Default)]
pub struct EntryInfo {
    pub name: String,
    /// The name from before the file's content was translated.
    pub original_name: String,
    /// The source app's id for this kind of entry. It survives a renaming, so it is weaker evidence than a name.
    pub identifier: String,
    pub text: String,
    pub is_html: bool,
    pub effects: Vec<EffectForm>,
    pub uses: ImportedUses,
    /// The rules whose version of the entry the file has, if it says.
    pub ruleset: Option<Ruleset>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ImportedUses {
    #[default]
    Untouched,
    Spent(i32),
    /// The number of uses left, for a file that gives the maximum only as a formula.
    Left(i32),
}

pub struct ImportedRace {
    pub info: EntryInfo,
    pub size: Size,
    /// The racial ability increases. An ability is listed once for each point.
    pub increases: Vec<Ability>,
}

#[derive(Default)]
pub struct ImportedClass {
    pub info: EntryInfo,
    pub levels: u8,
    pub hit_die: Option<u16>,
    pub casting: Option<(Progression, Ability)>,
    pub subclass: Option<EntryInfo>,
    pub subclass_casting: Option<(Progression, Ability)>,
    /// The hit die roll for each level in the class. `None` means the fixed value, and a level with no key is unknown.
    pub hit_die_rolls: BTreeMap<u8, Option<u16>>,
    pub improvements: BTreeMap<u8, ImportedImprovement>,
    pub hit_dice_spent: i32,
}

pub enum ImportedImprovement {
    Increases(Vec<Ability>),
    /// A feat, given as an index into the hero's `features`.
    Feat(usize),
    /// The player has not chosen this improvement yet.
    Open,
}

#[derive(Default)]
pub struct ImportedFeature {
    pub info: EntryInfo,
    /// This is `None` if the file does not distinguish feats from features.
    pub is_feat: Option<bool>,
    pub owner: Option<FeatureOwner>,
    /// The tag of the choice for which this feature is a pick, such as a fighting style.
    pub tag: Option<&'static str>,
}

/// The part of the hero that gives a feature. A class or a subclass is given as an index into the hero's `classes`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FeatureOwner {
    Race,
    Background,
    Class(usize),
    Subclass(usize),
}

#[derive(Clone)]
pub struct ImportedSpell {
    pub info: EntryInfo,
    pub form: SpellForm,
    /// This is false if the file gives no level, in which case the form holds a default.
    pub has_level: bool,
    pub preparation: ImportedPreparation,
    pub class: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ImportedPreparation {
    Prepared,
    Unprepared,
    /// The source app does not track which spells are prepared.
    Unknown,
    Always,
    Innate,
    AtWill,
    Ritual,
}

pub struct ImportedItem {
    pub info: EntryInfo,
    pub form: ItemForm,
    /// The name of the mundane weapon or armor that this item is based on.
    pub base: String,
    /// The magic bonus to attack and damage rolls, or to Armor Class.
    pub bonus: i32,
    /// The highest Dexterity modifier that this armor adds to Armor Class.
    pub max_dex_bonus: Option<i32>,
    pub quantity: u32,
    pub equipped: bool,
    pub attuned: bool,
    /// The container that holds this item, as an index into the hero's `gear`.
    pub container: Option<usize>,
    pub coins: Coins,
    pub note: String,
    /// Whether the file shows that the item is not magical, whatever its name.
    pub is_plain: bool,
    /// Whether the player does not know what the item is. Its name is then the one that the player sees.
    pub is_unidentified: bool,
    /// Whether the file says that the hero is proficient with this very item.
    pub is_proficient: bool,
    /// The ability that was chosen for the weapon's attacks.
    pub attack_ability: Option<Ability>,
    /// The spells that the item casts.
    pub spells: Vec<ImportedSpell>,
    /// The attack bonus and the flat damage bonus that a printed sheet gives for this weapon.
    pub stated_attack: Option<(i32, i32)>,
}

#[derive(Default)]
pub struct ImportedPlayState {
    pub hit_points: Option<i32>,
    /// The hit points lost, for a file that stores those instead.
    pub damage: Option<i32>,
    pub temporary_hit_points: i32,
    /// A passing change to the hit point maximum.
    pub extra_maximum: i32,
    pub has_mage_armor: bool,
    /// The number of successes and the number of failures.
    pub death_saves: (u8, u8),
    pub slots_left: [Option<i32>; 9],
    pub pact_slots_left: Option<i32>,
    /// The slots spent, for a file that stores those instead.
    pub slots_spent: [i32; 9],
    pub pact_slots_spent: i32,
    pub inspiration: u8,
    pub exhaustion: u8,
    pub conditions: Vec<String>,
    pub counters: Vec<ImportedCounter>,
}

pub struct ImportedCounter {
    pub name: String,
    pub max: i32,
    pub left: i32,
    pub recovery: Recovery,
}

/// The figures that the file states, and the inputs from which the source app computes the others.
#[derive(Default)]
pub struct StatedFigures {
    pub figures: Vec<(Target, i32)>,
    /// The spell save DC and the spell attack of each of several casting classes, by the class's index.
    pub class_figures: Vec<(usize, Target, i32)>,
    /// The bonuses that were typed on the sheet itself, and that come from no item or feature.
    pub bonuses: Vec<(Target, i32)>,
    /// The figures that an effect changes by an unknown amount, so that they cannot be compared with Taverna's.
    pub incomparable: Vec<Target>,
    /// The ways in which the source app computes Armor Class, of which the best counts. This is empty if they are unknown.
    pub ac_formulas: Vec<ImportedAcFormula>,
    /// Whether the source is a printed sheet. Its figures are then final, none can be computed, and it does not say
    /// what is equipped.
    pub is_printed: bool,
    /// Whether the player typed the sheet in, and so may simply have left a choice out.
    pub is_typed: bool,
    pub separates_pact_slots: bool,
    pub casting_ability: Option<Ability>,
    /// Whether the source app applies some saving throw proficiencies without storing them.
    pub implies_saves: bool,
    /// Whether the source app leaves the hit points that features give out of the maximum.
    pub omits_feature_hit_points: bool,
}

#[derive(Clone)]
pub enum ImportedAcFormula {
    /// Armor Class comes from the armor that is worn.
    Armor,
    /// Armor Class is a base value plus the modifiers of these abilities.
    Unarmored(i32, Vec<Ability>),
}

impl EntryInfo {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name[..], &self.original_name[..]].into_iter().filter(|name| !name.is_empty())
    }
}

impl ImportedItem {
    /// Returns one piece of an item of which only the name is known.
    pub fn named(name: &str) -> Self {
        let (rarity, attunement, weight, price, holds, weightless, worn, weapon, armor) = Default::default();
        let (base, bonus, max_dex_bonus, equipped, attuned, container, coins, note) = Default::default();
        let (is_plain, is_unidentified, is_proficient, attack_ability, spells, stated_attack) = Default::default();
        let category = ItemCategory::Gear;
        let form = ItemForm { category, rarity, attunement, weight, price, holds, weightless, worn, weapon, armor };
        Self {
            info: EntryInfo::named(name.to_owned()),
            form,
            base,
            bonus,
            max_dex_bonus,
            quantity: 1,
            equipped,
            attuned,
            container,
            coins,
            note,
            is_plain,
            is_unidentified,
            is_proficient,
            attack_ability,
            spells,
            stated_attack,
        }
    }

    pub fn is_in_effect(&self) -> bool {
        self.equipped && (self.attuned || !self.form.attunement)
    }
}

impl ImportedSpell {
    /// Returns a spell of which only the name, and perhaps the level, is known.
    pub fn named(name: &str, level: Option<u8>, preparation: ImportedPreparation) -> Self {
        let form = SpellForm { level: level.unwrap_or(1).min(9), ..blank_spell_form() };
        Self { info: EntryInfo::named(name.to_owned()), form, has_level: level.is_some(), preparation, class: None }
    }
}

impl ImportedUses {
    pub fn spent(self, max: i32) -> i32 {
        match self {
            Self::Untouched => 0,
            Self::Spent(spent) => spent,
            Self::Left(left) => max - left,
        }
    }
}

impl ImportedHero {
    /// Yields the effects of everything but the gear.
    pub fn innate_effects(&self) -> impl Iterator<Item = &EffectForm> {
        let classes = self.classes.iter().flat_map(|it| [&it.info].into_iter().chain(&it.subclass));
        let origin = self.race.iter().map(|it| &it.info).chain(&self.background);
        self.features.iter().map(|it| &it.info).chain(origin).chain(classes).flat_map(|it| &it.effects)
    }

    /// Returns the armor or the shield in use. Of several, that is the first.
    pub fn worn(&self, is_shield: bool) -> Option<(&ImportedItem, &Armor)> {
        let mut equipped =
            self.gear.iter().filter(|it| it.equipped).filter_map(|it| Some((it, it.form.armor.as_ref()?)));
        equipped.find(|(_, armor)| (armor.category == ArmorCategory::Shield) == is_shield)
    }

    pub fn level(&self) -> i32 {
        self.classes.iter().map(|class| i32::from(class.levels)).sum()
    }
}

impl StatedFigures {
    pub fn figure(&self, target: Target) -> Option<i32> {
        self.figures.iter().find(|(it, _)| *it == target).map(|(_, value)| *value)
    }
}
