//! The numbers of a sheet, each with its figures: what they are called, how they roll, and how they are overridden.

use strum::VariantArray;
use taverna_api::{
    action::{Action, Slot, Test},
    content::{EntryRef, Target},
    figure::{Figure, FigureId, Owner},
    sheet::{AttackId, Sheet},
    stats::{Ability, Movement, Sense, Skill},
};
use taverna_locales::{Words, t};

use super::Unit;

#[derive(Clone, PartialEq, Eq)]
pub enum Subject {
    ArmorClass,
    HitPoints,
    Initiative,
    Speed,
    Move(Movement),
    Sense(Sense),
    Passive(Skill),
    Proficiency,
    Capacity,
    AttacksPerAction,
    DeathSave,
    Ability(Ability),
    Skill(Skill),
    Tool(EntryRef),
    Attack(AttackId),
    Caster(EntryRef),
    Slots(Slot),
    Uses(String),
}

pub struct Part<'a> {
    pub title: String,
    pub figure: &'a Figure,
    pub unit: Unit,
    pub roll: Option<Action>,
    pub id: Option<FigureId>,
}

impl<'a> Part<'a> {
    fn new(title: String, figure: &'a Figure, unit: Unit, target: Target) -> Self {
        Self { title, figure, unit, roll: None, id: Some(FigureId { target, of: None }) }
    }

    fn rolling(self, test: Test) -> Self {
        Self { roll: Some(Action::Roll { test, edge: None }), ..self }
    }

    fn of(self, owner: Owner) -> Self {
        Self { id: self.id.map(|id| FigureId { of: Some(owner), ..id }), ..self }
    }
}

impl Subject {
    pub fn all(sheet: &Sheet) -> Vec<Self> {
        let mut all = vec![Self::ArmorClass, Self::HitPoints, Self::Initiative, Self::Speed, Self::Proficiency];
        all.extend([Self::Capacity, Self::AttacksPerAction, Self::DeathSave]);
        all.extend([Skill::Perception, Skill::Insight, Skill::Investigation].map(Self::Passive));
        all.extend(sheet.other_speeds.iter().map(|(it, _)| Self::Move(*it)));
        all.extend(sheet.senses.iter().map(|(it, _)| Self::Sense(*it)));
        all.extend(Ability::VARIANTS.iter().copied().map(Self::Ability));
        all.extend(Skill::VARIANTS.iter().copied().map(Self::Skill));
        all.extend(sheet.tools.iter().map(|it| Self::Tool(it.tool.id.clone())));
        all.extend(sheet.attacks.iter().map(|it| Self::Attack(it.id)));
        all.extend(sheet.magic.casters.iter().map(|it| Self::Caster(it.class.id.clone())));
        all.extend(sheet.magic.slots.iter().map(|it| Self::Slots(Slot::Level(it.level))));
        all.extend(sheet.resources.iter().map(|it| Self::Uses(it.id.to_string())));
        all
    }

    /// Its title and its figures, unless it has left the sheet.
    pub fn parts<'a>(&self, words: &Words, sheet: &'a Sheet) -> Option<(String, Vec<Part<'a>>)> {
        let total = |figure, unit, target| Part::new(t!(words, "roll-total"), figure, unit, target);
        let (title, part) = match self {
            Self::ArmorClass => (t!(words, "figure-armor-class"), total(&sheet.armor_class, Unit::Plain, Target::Ac)),
            Self::HitPoints => {
                (t!(words, "figure-max-hit-points"), total(&sheet.hit_points.max, Unit::Plain, Target::HitPoints))
            }
            Self::Initiative => (
                t!(words, "figure-initiative"),
                total(&sheet.initiative, Unit::Bonus, Target::Initiative).rolling(Test::Initiative),
            ),
            Self::Speed => (t!(words, "figure-speed"), total(&sheet.speed, Unit::Feet, Target::Speed)),
            &Self::Move(how) => (
                words.of(how),
                total(&sheet.other_speeds.iter().find(|it| it.0 == how)?.1, Unit::Feet, Target::Move(how)),
            ),
            &Self::Sense(sense) => (
                words.of(sense),
                total(&sheet.senses.iter().find(|it| it.0 == sense)?.1, Unit::Feet, Target::Sense(sense)),
            ),
            &Self::Passive(skill) => {
                let figure = match skill {
                    Skill::Insight => &sheet.passive_insight,
                    Skill::Investigation => &sheet.passive_investigation,
                    _ => &sheet.passive_perception,
                };
                (
                    t!(words, "figure-passive", skill = words.of(skill)),
                    total(figure, Unit::Plain, Target::Passive(skill)),
                )
            }
            Self::Proficiency => {
                (t!(words, "figure-proficiency"), total(&sheet.proficiency, Unit::Bonus, Target::Proficiency))
            }
            Self::Capacity => {
                (t!(words, "figure-capacity"), total(&sheet.inventory.capacity, Unit::Pounds, Target::Capacity))
            }
            Self::AttacksPerAction => {
                (t!(words, "short-attacks"), total(&sheet.attacks_per_action, Unit::Plain, Target::AttacksPerAction))
            }
            Self::DeathSave => (
                t!(words, "did-death-save"),
                total(&sheet.hit_points.death_save, Unit::Bonus, Target::DeathSave).rolling(Test::DeathSave),
            ),
            &Self::Skill(skill) => {
                let view = sheet.skills.iter().find(|view| view.skill == skill)?;
                (words.of(skill), total(&view.bonus, Unit::Bonus, Target::Skill(skill)).rolling(Test::Skill(skill)))
            }
            Self::Tool(tool) => {
                let view = sheet.tools.iter().find(|view| view.tool.id == *tool)?;
                let roll = Some(Action::RollTool { tool: tool.clone(), ability: view.ability, edge: None });
                (
                    words.text(&view.tool.name),
                    Part { roll, ..total(&view.bonus, Unit::Bonus, Target::Checks).of(Owner::Entry(tool.clone())) },
                )
            }
            &Self::Slots(Slot::Level(level)) => {
                let slots = sheet.magic.slots.iter().find(|slots| slots.level == level)?;
                (t!(words, "short-slots", level = level), total(&slots.max, Unit::Plain, Target::Slots(level)))
            }
            Self::Slots(Slot::Pact) => (
                t!(words, "short-pact-slots"),
                Part { id: None, ..total(&sheet.magic.pact.as_ref()?.max, Unit::Plain, Target::Slots(0)) },
            ),
            Self::Uses(id) => {
                let pool = sheet.resources.iter().find(|pool| pool.id == id)?;
                (
                    words.text(&pool.source.entry.name),
                    total(&pool.max, Unit::Plain, Target::Uses).of(Owner::Resource(pool.id.clone())),
                )
            }
            &Self::Ability(ability) => return of_ability(words, sheet, ability),
            &Self::Attack(id) => return of_attack(words, sheet, id),
            Self::Caster(class) => return of_caster(words, sheet, class),
        };
        Some((title, vec![part]))
    }
}

fn of_ability<'a>(words: &Words, sheet: &'a Sheet, of: Ability) -> Option<(String, Vec<Part<'a>>)> {
    let view = sheet.abilities.iter().find(|view| view.ability == of)?;
    let parts = vec![
        Part::new(t!(words, "figure-score"), &view.score, Unit::Plain, Target::Score(of)),
        Part::new(t!(words, "roll-check"), &view.check, Unit::Bonus, Target::Check(of)).rolling(Test::Check(of)),
        Part::new(t!(words, "roll-save"), &view.save, Unit::Bonus, Target::Save(of)).rolling(Test::Save(of)),
    ];
    Some((words.of(of), parts))
}

fn of_attack<'a>(words: &Words, sheet: &'a Sheet, id: AttackId) -> Option<(String, Vec<Part<'a>>)> {
    let attack = sheet.attacks.iter().find(|attack| attack.id == id)?;
    let hit = Part::new(t!(words, "figure-hit"), &attack.hit, Unit::Bonus, Target::Attack).rolling(Test::Attack(id));
    let damage = attack.damage.iter().map(|it| {
        Part::new(t!(words, "figure-damage"), &it.amount, Unit::Dice, Target::Damage)
            .rolling(Test::Damage { attack: id, critical: false })
    });
    Some((words.attack(attack), [hit].into_iter().chain(damage).map(|part| part.of(Owner::Attack(id))).collect()))
}

fn of_caster<'a>(words: &Words, sheet: &'a Sheet, class: &EntryRef) -> Option<(String, Vec<Part<'a>>)> {
    let caster = sheet.magic.casters.iter().find(|caster| caster.class.id == *class)?;
    let dc = Part::new(t!(words, "magic-dc"), &caster.dc, Unit::Plain, Target::SpellDc);
    let attack = Part::new(t!(words, "magic-attack"), &caster.attack, Unit::Bonus, Target::SpellAttack)
        .rolling(Test::SpellAttack(caster.ability));
    let prepared =
        caster.prepares.iter().map(|it| Part::new(t!(words, "creator-prepared"), it, Unit::Plain, Target::Prepared));
    let parts = [dc, attack].into_iter().chain(prepared).map(|part| part.of(Owner::Entry(class.clone())));
    Some((words.text(&caster.class.name), parts.collect()))
}
