//! The shape of every effect, and of the keys of an entry that have no field of their own. A test holds each built-in
//! entry to these shapes.

use strum::VariantArray;
use taverna_content::{
    Circumstance, CompanionBond, Cost, CreatureType, EntryKind, ItemCategory, KeptInForm, Knack, Moment, Progression,
    Recovery, Rituals, RollAmendment, School, SpellAccess, SpellShaping, TestKind, WeaponCategory, WeaponKind,
    WeaponProperty,
    stats::{Ability, DamageType, Edge, Movement, Rank, Size, Skill},
};

use super::shape::{Key, Shape, Shape::*};

/// Returns the shape of a recipe's `more`.
pub fn more_of(kind: EntryKind) -> &'static Shape {
    match kind {
        EntryKind::State => &MORE_OF_A_STATE,
        EntryKind::Spell => &MORE_OF_A_SPELL,
        EntryKind::Item => &MORE_OF_AN_ITEM,
        EntryKind::Class => &MORE_OF_A_CLASS,
        _ => &MORE,
    }
}

const fn required(name: &'static str, shape: &'static Shape) -> Key {
    Key { name, label: name, shape, is_required: true }
}

const fn optional(name: &'static str, shape: &'static Shape) -> Key {
    Key { is_required: false, ..required(name, shape) }
}

fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|it| (*it).into()).collect()
}

static ABILITY: Shape = Name("ability", names::<Ability>);
static DAMAGE_TYPE: Shape = Name("damage", names::<DamageType>);
static SKILL: Shape = Name("skill", names::<Skill>);
static RECOVERY: Shape = Name("recovery", names::<Recovery>);
static COST: Shape = Name("cost", names::<Cost>);
static ACCESS: Shape = List(&Name("access", names::<SpellAccess>));
static CLASS: Shape = Entry(&[EntryKind::Class]);
static SPELL: Shape = Entry(&[EntryKind::Spell]);
static ITEM: Shape = Entry(&[EntryKind::Item]);
static STATE: Shape = Entry(&[EntryKind::State]);
static SWITCHABLE: Shape = Entry(&[EntryKind::State, EntryKind::Condition, EntryKind::Spell]);
static ANY_ENTRY: Shape = Entry(&{
    use EntryKind::*;
    [Feature, Feat, Language, Condition, State, Spell, Race, Class, Subclass, Background, Item, Creature]
});

static DURATION: Shape = OneOf(
    None,
    &[
        optional("rounds", &Integer),
        optional("minutes", &Integer),
        optional("hours", &Integer),
        optional("days", &Integer),
        optional("instant", &Flag),
        optional("until-dispelled", &Flag),
        optional("special", &Flag),
    ],
);

static BY_LEVEL: Shape = Tuple(&[required("level", &Integer), required("amount", &Part)]);

/// A part of an amount that is neither a number nor dice.
pub static QUANTITY: Shape = OneOf(
    None,
    &[
        optional("mod", &ABILITY),
        optional("proficiency", &Flag),
        Key { label: "hero-level", ..optional("level", &Flag) },
        optional("class-level", &CLASS),
        optional("spell-mod", &Flag),
        optional("best-mod", &List(&ABILITY)),
        optional("attack-mod", &Flag),
        optional("summoner-attack", &Flag),
        optional("table", &TABLE),
        optional("scaled", &SCALED),
        optional("upcast", &UPCAST),
        optional("by-slot", &List(&BY_LEVEL)),
        Key { label: "slot-level", ..optional("slot", &Flag) },
        optional("spent", &Flag),
        optional("used", &Resource),
        optional("rolled", &Flag),
        Key { label: "moment-damage", ..optional("damage", &Flag) },
        optional("spell-level", &Flag),
        optional("speed", &Flag),
    ],
);

static TABLE: Shape = Record(&[optional("class", &CLASS), Key { label: "rows", ..required("from", &List(&BY_LEVEL)) }]);

static SCALED: Shape = Record(&[
    Key { label: "scaled-of", ..required("of", &QUANTITY) },
    optional("times", &Part),
    optional("over", &Integer),
    optional("round_up", &Flag),
    optional("at_least", &Integer),
]);

static UPCAST: Shape = Record(&[Key { label: "amount", ..required("each", &Part) }, optional("every", &Integer)]);

/// One condition of an effect.
static WHEN: Shape = OneOf(
    Some(&Name("only", names::<Circumstance>)),
    &[
        optional("has", &ANY_ENTRY),
        Key { label: "is-on", ..optional("on", &SWITCHABLE) },
        Key { label: "immune-to", ..optional("immune", &SWITCHABLE) },
        optional("trained", &Training),
        optional("score", &Tuple(&[required("ability", &ABILITY), required("at_least", &Integer)])),
        Key { label: "from-level", ..optional("level", &Integer) },
        optional("class-level", &Tuple(&[required("class", &CLASS), required("at_least", &Integer)])),
        optional("stage", &Integer),
        optional("hit-points-at-most", &Integer),
        optional("spell-levels", &Tuple(&[required("at_least", &Integer), required("up_to", &Integer)])),
        optional("slot-levels", &Tuple(&[required("at_least", &Integer), required("up_to", &Integer)])),
        optional("prepared", &SPELL),
        optional("with", &ITEM),
        optional("property", &Name("property", names::<WeaponProperty>)),
        optional("every-weapon", &List(&WHEN)),
        optional("spell", &SPELL),
        optional("school", &Name("school", names::<School>)),
        optional("deals", &DAMAGE_TYPE),
        optional("cast-as", &CLASS),
        Key { label: "damage-of-type", ..optional("damage", &DAMAGE_TYPE) },
        optional("damage-at-least", &Integer),
        optional("save-for-half", &ABILITY),
        optional("out-of", &Resource),
        Key { label: "has-spent", ..optional("spent", &Resource) },
        optional("not", &WHEN),
        Key { label: "any-of", ..optional("any", &List(&WHEN)) },
        optional("all", &List(&WHEN)),
    ],
);

static CREATURES: Shape = Record(&[
    optional("types", &List(&Name("creature-type", names::<CreatureType>))),
    optional("challenge", &Challenge),
    optional("challenge_by", &Amount),
    optional("largest", &Name("size", names::<Size>)),
    optional("without", &List(&Name("movement", names::<Movement>))),
    optional("among", &List(&Entry(&[EntryKind::Creature]))),
    optional("known", &Flag),
    optional("count", &Amount),
    optional("when", &List(&WHEN)),
]);

static DAMAGE: Shape = Record(&[required("amount", &Amount), optional("type", &DAMAGE_TYPE)]);

static SAVE: Shape = Record(&[
    required("ability", &ABILITY),
    Key { label: "or-ability", ..optional("or", &ABILITY) },
    optional("dc", &Amount),
    optional("half", &Flag),
    optional("inflicts", &Entry(&[EntryKind::Condition])),
]);

static OWN_SAVE: Shape = Record(&[
    required("ability", &ABILITY),
    optional("dc", &Amount),
    optional("check", &Flag),
    optional("skill", &SKILL),
    optional("edge", &Name("edge", names::<Edge>)),
    optional("passed", &ACTIVITY),
    optional("failed", &ACTIVITY),
]);

static ACTIVITY: Shape = Record(&[
    optional("damage", &List(&DAMAGE)),
    optional("save", &SAVE),
    optional("heals", &Amount),
    optional("temporary", &Amount),
    optional("roll", &Amount),
    optional("switches_on", &SWITCHABLE),
    Key { label: "lasts-hours", ..optional("hours", &Amount) },
    Key { label: "lasts-minutes", ..optional("minutes", &Amount) },
    optional("ends", &List(&SWITCHABLE)),
    optional("ends_one", &Flag),
    optional("ends_this", &Flag),
    optional("ends_concentration", &Flag),
    optional("weapon_attack", &Flag),
    optional("second_target", &Flag),
    optional("rerolls_weapon_dice", &Flag),
    optional("attack", &Flag),
    optional("attack_bonus", &Amount),
    optional("beams", &Amount),
    optional("backlash", &DAMAGE),
    optional("reduces", &Amount),
    optional("halves", &Flag),
    optional("negates", &Flag),
    optional("stays_up", &Flag),
    optional("stabilizes", &Flag),
    optional("revives", &Flag),
    optional("kills", &Flag),
    optional("own_save", &OWN_SAVE),
    optional(
        "chance",
        &Record(&[
            required("die", &Part),
            Key { label: "at_least", ..optional("from", &Integer) },
            required("up_to", &Integer),
            required("then", &ACTIVITY),
        ]),
    ),
    optional("restores", &Record(&[required("resource", &Resource), required("amount", &Amount)])),
    optional(
        "recovers_slots",
        &Record(&[required("levels", &Amount), required("highest", &Integer), optional("single", &Flag)]),
    ),
    optional("creates_slot", &Integer),
    optional("recovers_pact_slots", &Flag),
    optional("regains_pact_slots", &Amount),
    optional("inspiration", &Integer),
    optional("presses", &Flag),
    optional("refreshes", &Flag),
    optional("frees", &COST),
    optional(
        "summons",
        &Record(&[
            required("bond", &Name("bond", names::<CompanionBond>)),
            Key { label: "creatures", ..required("from", &List(&CREATURES)) },
        ]),
    ),
    optional("lends", &List(&Tuple(&[required("level", &Integer), required("state", &STATE)]))),
    optional("expert_check", &SKILL),
    optional("skill_check", &List(&SKILL)),
    optional("dashes", &Flag),
    optional("extra_attacks", &Amount),
    optional("replaces_attack", &Flag),
    optional("bestows", &Entry(&[EntryKind::Feature])),
    optional("destroys_item", &Flag),
    optional("needs", &List(&Record(&[required("when", &List(&WHEN)), required("text", &Text)]))),
]);

static AFTER_A_ROLL: Shape = Record(&[
    Key { label: "tests", ..required("of", &List(&Name("test", names::<TestKind>))) },
    required("how", &Name("amendment", names::<RollAmendment>)),
]);

static FALL: Shape = Record(&[
    Key { label: "state", ..required("during", &STATE) },
    Key { label: "ability", ..required("save", &ABILITY) },
    required("dc", &Integer),
    required("rises", &Integer),
]);

static MOMENT_OF_A_POWER: Shape = OneOf(
    None,
    &[
        Key { label: "after-a-roll", ..optional("roll", &AFTER_A_ROLL) },
        optional("initiative", &Flag),
        optional("fall", &FALL),
    ],
);

static CASTS: Shape = Record(&[
    optional("spell", &SPELL),
    optional("level", &Integer),
    optional("dc", &Integer),
    Key { label: "attack_bonus", ..optional("attack", &Integer) },
]);

static TRAIT: Shape = OneOf(
    None,
    &[
        optional("resistance", &DAMAGE_TYPE),
        optional("mundane-resistance", &DAMAGE_TYPE),
        optional("immunity", &DAMAGE_TYPE),
        optional("mundane-immunity", &DAMAGE_TYPE),
        optional("vulnerability", &DAMAGE_TYPE),
        optional("immune-to", &SWITCHABLE),
        optional("attack-with", &ABILITY),
        optional("check-with", &Tuple(&[required("skill", &SKILL), required("ability", &ABILITY)])),
        optional("damage-as", &DAMAGE_TYPE),
        optional("knack", &Name("knack", names::<Knack>)),
    ],
);

static SPELL_POOL: Shape = Record(&[
    Key { label: "spell-list", ..optional("class", &CLASS) },
    Key {
        label: "spell-levels",
        ..required("levels", &Tuple(&[required("at_least", &Integer), required("up_to", &Integer)]))
    },
    required("as", &ACCESS),
    optional("ability", &ABILITY),
    optional("rituals_only", &Flag),
    optional("school", &Name("school", names::<School>)),
]);

static POOL: Shape = OneOf(
    None,
    &[
        optional("skills", &Flag),
        optional("training", &List(&Training)),
        optional("spells", &SPELL_POOL),
        optional("entries", &List(&ANY_ENTRY)),
        Key { label: "any-entry", ..optional("any", &Name("kind", names::<EntryKind>)) },
        optional("tagged", &Tag),
        optional("tools", &List(&Name("category", names::<ItemCategory>))),
        optional("expertise", &List(&ITEM)),
        optional("increase", &List(&ABILITY)),
        Key { label: "expertise-among", ..optional("expertise-in", &List(&SKILL)) },
        optional("masteries", &List(&WHEN)),
        optional("creatures", &List(&CREATURES)),
        optional("improvement", &Flag),
        optional("either", &List(&POOL)),
    ],
);

static PICK: Shape = OneOf(
    None,
    &[
        optional("entry", &ANY_ENTRY),
        optional("training", &Training),
        Key { label: "expertise-in", ..optional("expertise", &Training) },
        optional("increase", &ABILITY),
        optional("mastery", &ITEM),
    ],
);

/// The conditions that any effect may have.
pub static CONDITIONS: Key = optional("when", &List(&WHEN));

static NUMBER: Shape = Record(&[required("target", &Target), required("amount", &Amount)]);

static POWER: Shape = Record(&[
    required("id", &Id),
    optional("name", &Text),
    required("cost", &COST),
    optional("spends", &Resource),
    optional("uses", &Integer),
    Key { label: "most-uses", ..optional("up_to", &Integer) },
    optional("slot", &Flag),
    optional("slot_from", &Integer),
    optional("pact_slot", &Flag),
    optional("consumes", &Flag),
    optional("at", &MOMENT_OF_A_POWER),
    optional("spell_attacks", &Flag),
    optional("casts", &CASTS),
    optional("shapes", &Name("shaping", names::<SpellShaping>)),
    optional("does", &ACTIVITY),
]);

static TRIGGER: Shape = Record(&[
    required("id", &Id),
    optional("name", &Text),
    required("on", &List(&Name("moment", names::<Moment>))),
    optional("asks", &Flag),
    optional("question", &Text),
    optional("cost", &COST),
    optional("spends", &Resource),
    required("does", &ACTIVITY),
]);

static RESOURCE: Shape = Record(&[
    required("id", &Id),
    optional("name", &Text),
    required("max", &Amount),
    required("recovery", &RECOVERY),
    optional("regains", &Amount),
    optional("unlimited", &Flag),
]);

static CHOICE: Shape = Record(&[
    required("id", &Id),
    required("name", &Text),
    required("count", &Part),
    required("from", &POOL),
    optional("swaps", &Flag),
    optional("changes_at", &RECOVERY),
    optional("up_to", &Integer),
    optional("suggest", &List(&PICK)),
]);

static SPELLS: Shape = Record(&[
    required("spells", &List(&SPELL)),
    required("as", &ACCESS),
    optional("when_castable", &Flag),
    optional("ability", &ABILITY),
    optional("at_level", &Integer),
]);

static CASTING: Shape = Record(&[
    required("ability", &ABILITY),
    required("slots", &Name("progression", names::<Progression>)),
    optional("prepares", &Amount),
    optional("spellbook", &Flag),
    optional("fixed_between_levels", &Flag),
    optional("rituals", &Name("rituals", names::<Rituals>)),
    Key { label: "spell-list", ..optional("borrows", &CLASS) },
    optional("suggest", &List(&SPELL)),
]);

static ALTERATION: Shape = Record(&[
    required("state", &SWITCHABLE),
    optional("cost", &COST),
    optional("uses", &Integer),
    optional("challenge_by", &Amount),
    Key { label: "creatures", ..optional("forms", &List(&CREATURES)) },
]);

static FORM: Shape = Record(&[
    required("keeps", &Name("keeps", names::<KeptInForm>)),
    Key { label: "creatures", ..required("from", &List(&CREATURES)) },
    optional("changes", &Flag),
    optional("own_hit_points", &Flag),
    Key { label: "form-temporary", ..optional("temporary", &Flag) },
]);

static ADDITION: Shape = Record(&[
    required("target", &Target),
    required("amount", &Amount),
    optional("type", &DAMAGE_TYPE),
    optional("up_to", &Integer),
]);

/// The kinds of effect. Unlike any other variant, an effect has its name under `effect`, beside its record's keys, and
/// may also have `level` and `when`.
pub static EFFECTS: Shape = OneOf(
    None,
    &[
        optional("action", &POWER),
        optional("trigger", &TRIGGER),
        optional("resource", &RESOURCE),
        optional("add", &ADDITION),
        optional("base", &NUMBER),
        optional("at_least", &NUMBER),
        optional("at_most", &NUMBER),
        optional(
            "multiply",
            &Record(&[
                required("target", &Target),
                required("by", &Tuple(&[required("times", &Integer), required("over", &Integer)])),
            ]),
        ),
        optional(
            "edge",
            &Record(&[
                required("target", &Target),
                Key { label: "how", ..required("edge", &Name("edge", names::<Edge>)) },
            ]),
        ),
        optional("trait", &Record(&[required("traits", &List(&TRAIT))])),
        Key {
            label: "training",
            ..optional(
                "train",
                &Record(&[
                    Key { label: "target", ..required("in", &List(&Training)) },
                    Key { label: "how", ..optional("rank", &Name("rank", names::<Rank>)) },
                ]),
            )
        },
        optional("grant", &Record(&[required("entries", &List(&ANY_ENTRY))])),
        optional("choose", &CHOICE),
        optional("spells", &SPELLS),
        optional("casting", &CASTING),
        optional("form", &FORM),
        optional("alter", &ALTERATION),
        optional("note", &Record(&[required("target", &Target), required("text", &Text)])),
    ],
);

static STACK: Shape = Tuple(&[required("entry", &ITEM), required("count", &Integer)]);

static ITEM_FILTER: Shape = Record(&[
    required("name", &Text),
    optional("category", &Name("category", names::<ItemCategory>)),
    optional("weapons", &Name("weapons", names::<WeaponCategory>)),
    Key { label: "weapon-kind", ..optional("kind", &Name("weapon", names::<WeaponKind>)) },
    required("suggest", &ITEM),
]);

static GEAR_OPTION: Shape = Record(&[
    required("id", &Id),
    required("name", &Text),
    optional("items", &List(&STACK)),
    optional("purse", &Integer),
    Key { label: "any-item", ..optional("any", &List(&ITEM_FILTER)) },
]);

static GEAR_CHOICE: Shape =
    Record(&[required("id", &Id), required("name", &Text), required("options", &List(&GEAR_OPTION))]);

static MORE: Shape = Record(&[optional("requires", &List(&WHEN)), optional("group", &Tag)]);

static MORE_OF_A_STATE: Shape = Record(&[
    optional("duration", &DURATION),
    optional("concentration", &Flag),
    optional("through_turn", &Flag),
    optional("ends_at_zero", &Flag),
    optional("group", &Tag),
]);

static MORE_OF_A_SPELL: Shape = Record(&[
    optional("does", &ACTIVITY),
    optional("on_caster", &Flag),
    optional("for_others", &Flag),
    optional("brief_area", &Flag),
    optional("free_from", &Integer),
    optional("modes", &List(&STATE)),
    optional("longer", &List(&Tuple(&[required("level", &Integer), required("duration", &DURATION)]))),
    optional("group", &Tag),
]);

static MORE_OF_AN_ITEM: Shape = Record(&[
    optional("requires", &List(&WHEN)),
    optional("works_carried", &Flag),
    optional("bundle", &Integer),
    optional("contents", &List(&STACK)),
    optional("ability", &ABILITY),
    optional("group", &Tag),
]);

static MORE_OF_A_CLASS: Shape = Record(&[
    optional("requires", &List(&WHEN)),
    optional("gear", &List(&GEAR_CHOICE)),
    optional("wealth", &Tuple(&[required("die", &Part), required("times", &Integer)])),
]);
