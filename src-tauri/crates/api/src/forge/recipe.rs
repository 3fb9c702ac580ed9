//! An entry as the Forja's form shows it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    Area, Armor, BodyPart, CastingTime, Component, CreatureFacts, Duration, EntryKind, EntryRef, ItemCategory,
    Progression, Rarity, School, SpellRange, Tone, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange,
    language::Localized,
    stats::{Ability, DamageType, Size},
    units::{Copper, Weight},
};

use super::{ActivityForm, EffectForm};

/// The editable form of an entry. A text that the player types is the same in both languages, and an untouched text
/// keeps its two translations. Stored drafts use this format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Recipe {
    pub id: EntryRef,
    /// The entry that the recipe was opened from. Whatever the form does not show is copied from it.
    pub source: Option<EntryRef>,
    pub name: Localized,
    pub text: Localized,
    pub icon: SmolStr,
    /// The tags that make the entry an option in a choice.
    #[serde(default)]
    pub tags: Vec<SmolStr>,
    pub form: FactsForm,
    /// The entry's effects.
    pub boons: Vec<EffectForm>,
    pub features: Vec<FeatureForm>,
    /// A subclass's spellcasting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub casting: Option<CastingForm>,
    /// The rarer keys of the entry, as a JSON object of the shape [`super::more_of`]. If this is `None`, they are
    /// copied from the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub more: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FactsForm {
    Item(Box<ItemForm>),
    Spell(Box<SpellForm>),
    Feat,
    Background(BackgroundForm),
    Race(RaceForm),
    /// A subclass of the given class.
    Subclass(Option<EntryRef>),
    Class(ClassForm),
    /// A feature. With a tag, it is an option such as an invocation or a fighting style.
    Feature,
    Language,
    Creature(Box<CreatureFacts>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassForm {
    pub hit_die: u16,
    pub tone: Tone,
    /// The class's most useful ability, and its second most useful.
    pub abilities: [Ability; 2],
    pub saves: Vec<Ability>,
    /// The levels that give two ability score increases or a feat.
    pub improvements: Vec<u8>,
    /// The level at which the subclass is chosen. This is 0 for a class without subclasses.
    pub subclass_level: u8,
    pub casting: Option<CastingForm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CastingForm {
    pub ability: Ability,
    pub slots: Progression,
    /// Whether the class prepares spells from its whole list. Otherwise it learns spells as it gains levels.
    pub prepares: bool,
    /// The class whose spell list this class uses.
    pub borrows: Option<EntryRef>,
    /// The number of cantrips at first.
    pub cantrips: u8,
    /// The levels that each give one more cantrip.
    #[serde(default = "CastingForm::usual_cantrip_levels")]
    pub more_cantrips: Vec<u8>,
    /// The number of spells known at each level from the first that casts, as typed. The last number holds from then
    /// on. If this is empty, it is two at first and one more with each caster level.
    #[serde(default)]
    pub known: String,
    #[serde(default)]
    pub no_rituals: bool,
}

impl CastingForm {
    pub fn new(ability: Ability, slots: Progression) -> Self {
        let (more_cantrips, known) = (Self::usual_cantrip_levels(), String::new());
        Self { ability, slots, prepares: false, borrows: None, cantrips: 2, more_cantrips, known, no_rituals: false }
    }

    fn usual_cantrip_levels() -> Vec<u8> {
        vec![4, 10]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FeatureForm {
    /// This stays the same through every edit, because heroes store their picks and their uses under it.
    pub key: SmolStr,
    pub name: Localized,
    pub text: Localized,
    pub level: u8,
    /// Whether the effects count only while the player has the feature switched on.
    #[serde(default)]
    pub switched: bool,
    /// Whether only another effect brings the feature in, such as a choice that offers it or a power that switches it
    /// on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub indirect: bool,
    /// The feature's effects.
    pub boons: Vec<EffectForm>,
    /// This works like [`Recipe::more`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub more: Option<String>,
}

impl FeatureForm {
    pub fn reference(&self, owner: &EntryRef) -> EntryRef {
        let kind = if self.switched { EntryKind::State } else { EntryKind::Feature };
        EntryRef::new(kind, format!("{}-{}", owner.id, self.key))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemForm {
    pub category: ItemCategory,
    /// This is `None` for a nonmagical item.
    pub rarity: Option<Rarity>,
    pub attunement: bool,
    pub weight: Weight,
    pub price: Copper,
    /// The capacity. This is 0 if the item is not a container.
    pub holds: Weight,
    pub weightless: bool,
    pub worn: Option<BodyPart>,
    pub weapon: Option<WeaponForm>,
    pub armor: Option<Armor>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct WeaponForm {
    pub category: WeaponCategory,
    pub kind: WeaponKind,
    pub damage: String,
    pub deals: DamageType,
    pub versatile: String,
    /// Both distances are 0 for a weapon that is neither shot nor thrown.
    pub range: WeaponRange,
    pub properties: Vec<WeaponProperty>,
    pub ammunition: Option<EntryRef>,
    #[serde(default)]
    pub mastery: Option<EntryRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellForm {
    pub level: u8,
    pub school: School,
    pub classes: Vec<EntryRef>,
    pub time: CastingTime,
    pub range: SpellRange,
    pub area: Option<Area>,
    pub components: Vec<Component>,
    pub material: Localized,
    pub duration: Duration,
    pub concentration: bool,
    pub ritual: bool,
    /// What the spell does when it is cast. If this is `None`, the recipe's `more` has it.
    pub deed: Option<ActivityForm>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackgroundForm {
    pub purse: Copper,
    /// The items that every hero with this background starts with, each with its quantity.
    pub gear: Vec<(Option<EntryRef>, u32)>,
    /// The id and the name of each gear choice that is kept from the source entry.
    pub choices: Vec<(SmolStr, Localized)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RaceForm {
    pub size: Size,
    pub parent: Option<EntryRef>,
}
