//! The numbers of a sheet, each with its figures: what they are called, how they roll, and how they are overridden.

use strum::VariantArray;
use taverna_api::{
    action::{Action, Slot, Test},
    figure::{Figure, FigureId, FigureOwner},
    sheet::{AttackId, Sheet},
};
use taverna_content::{
    EntryRef, Target,
    stats::{Ability, Movement, Sense, Skill},
};
use taverna_i18n::{Words, t};

use super::FigureUnit;

/// A stat of the sheet that the player can tap for an explanation. It has one figure or several.
#[derive(Clone, PartialEq, Eq)]
pub enum ExplainSubject {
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

pub struct SubjectFigure<'a> {
    pub title: String,
    pub figure: &'a Figure,
    pub unit: FigureUnit,
    pub roll: Option<Action>,
    pub id: Option<FigureId>,
}

impl<'a> SubjectFigure<'a> {
    fn new(title: String, figure: &'a Figure, unit: FigureUnit, target: Target) -> Self {
        Self { title, figure, unit, roll: None, id: Some(FigureId { target, of: None }) }
    }

    fn with_roll(self, test: Test) -> Self {
        Self { roll: Some(Action::Roll { test, edge: None }), ..self }
    }

    fn with_owner(self, owner: FigureOwner) -> Self {
        Self { id: self.id.map(|id| FigureId { of: Some(owner), ..id }), ..self }
    }
}

impl ExplainSubject {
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

    /// Returns the subject's title and its figures, or `None` if it is no longer on the sheet.
    pub fn figures<'a>(&self, words: &Words, sheet: &'a Sheet) -> Option<(String, Vec<SubjectFigure<'a>>)> {
        let total = |figure, unit, target| SubjectFigure::new(t!(words, "roll-total"), figure, unit, target);
        let (title, part) = match self {
            Self::ArmorClass => {
                (t!(words, "figure-armor-class"), total(&sheet.armor_class, FigureUnit::Plain, Target::Ac))
            }
            Self::HitPoints => {
                (t!(words, "figure-max-hit-points"), total(&sheet.hit_points.max, FigureUnit::Plain, Target::HitPoints))
            }
            Self::Initiative => (
                t!(words, "figure-initiative"),
                total(&sheet.initiative, FigureUnit::Bonus, Target::Initiative).with_roll(Test::Initiative),
            ),
            Self::Speed => (t!(words, "figure-speed"), total(&sheet.speed, FigureUnit::Feet, Target::Speed)),
            &Self::Move(movement) => (
                words.name_of(movement),
                total(
                    &sheet.other_speeds.iter().find(|it| it.0 == movement)?.1,
                    FigureUnit::Feet,
                    Target::Move(movement),
                ),
            ),
            &Self::Sense(sense) => (
                words.name_of(sense),
                total(&sheet.senses.iter().find(|it| it.0 == sense)?.1, FigureUnit::Feet, Target::Sense(sense)),
            ),
            &Self::Passive(skill) => {
                let figure = match skill {
                    Skill::Insight => &sheet.passive_insight,
                    Skill::Investigation => &sheet.passive_investigation,
                    _ => &sheet.passive_perception,
                };
                (
                    t!(words, "figure-passive", skill = words.name_of(skill)),
                    total(figure, FigureUnit::Plain, Target::Passive(skill)),
                )
            }
            Self::Proficiency => {
                (t!(words, "figure-proficiency"), total(&sheet.proficiency, FigureUnit::Bonus, Target::Proficiency))
            }
            Self::Capacity => {
                (t!(words, "figure-capacity"), total(&sheet.inventory.capacity, FigureUnit::Pounds, Target::Capacity))
            }
            Self::AttacksPerAction => (
                t!(words, "short-attacks"),
                total(&sheet.attacks_per_action, FigureUnit::Plain, Target::AttacksPerAction),
            ),
            Self::DeathSave => (
                t!(words, "did-death-save"),
                total(&sheet.hit_points.death_save, FigureUnit::Bonus, Target::DeathSave).with_roll(Test::DeathSave),
            ),
            &Self::Skill(skill) => {
                let view = sheet.skills.iter().find(|view| view.skill == skill)?;
                (
                    words.name_of(skill),
                    total(&view.bonus, FigureUnit::Bonus, Target::Skill(skill)).with_roll(Test::Skill(skill)),
                )
            }
            Self::Tool(tool) => {
                let view = sheet.tools.iter().find(|view| view.tool.id == *tool)?;
                let roll = Some(Action::RollTool { tool: tool.clone(), ability: view.ability, edge: None });
                (
                    words.text(&view.tool.name),
                    SubjectFigure {
                        roll,
                        ..total(&view.bonus, FigureUnit::Bonus, Target::Checks)
                            .with_owner(FigureOwner::Entry(tool.clone()))
                    },
                )
            }
            &Self::Slots(Slot::Level(level)) => {
                let slots = sheet.magic.slots.iter().find(|slots| slots.level == level)?;
                (t!(words, "short-slots", level = level), total(&slots.max, FigureUnit::Plain, Target::Slots(level)))
            }
            Self::Slots(Slot::Pact) => (
                t!(words, "short-pact-slots"),
                SubjectFigure {
                    id: None,
                    ..total(&sheet.magic.pact.as_ref()?.max, FigureUnit::Plain, Target::Slots(0))
                },
            ),
            Self::Uses(id) => {
                let pool = sheet.resources.iter().find(|pool| pool.id == id)?;
                (
                    words.text(&pool.source.entry.name),
                    total(&pool.max, FigureUnit::Plain, Target::Uses)
                        .with_owner(FigureOwner::Resource(pool.id.clone())),
                )
            }
            &Self::Ability(ability) => return ability_figures(words, sheet, ability),
            &Self::Attack(id) => return attack_figures(words, sheet, id),
            Self::Caster(class) => return caster_figures(words, sheet, class),
        };
        Some((title, vec![part]))
    }
}

fn ability_figures<'a>(words: &Words, sheet: &'a Sheet, ability: Ability) -> Option<(String, Vec<SubjectFigure<'a>>)> {
    let view = sheet.abilities.iter().find(|view| view.ability == ability)?;
    let figures = vec![
        SubjectFigure::new(t!(words, "figure-score"), &view.score, FigureUnit::Plain, Target::Score(ability)),
        SubjectFigure::new(t!(words, "roll-check"), &view.check, FigureUnit::Bonus, Target::Check(ability))
            .with_roll(Test::Check(ability)),
        SubjectFigure::new(t!(words, "roll-save"), &view.save, FigureUnit::Bonus, Target::Save(ability))
            .with_roll(Test::Save(ability)),
    ];
    Some((words.name_of(ability), figures))
}

fn attack_figures<'a>(words: &Words, sheet: &'a Sheet, id: AttackId) -> Option<(String, Vec<SubjectFigure<'a>>)> {
    let attack = sheet.attacks.iter().find(|attack| attack.id == id)?;
    let hit = SubjectFigure::new(t!(words, "figure-hit"), &attack.hit, FigureUnit::Bonus, Target::Attack)
        .with_roll(Test::Attack(id));
    let damage = attack.damage.iter().map(|damage| {
        SubjectFigure::new(t!(words, "figure-damage"), &damage.amount, FigureUnit::Dice, Target::Damage)
            .with_roll(Test::Damage { attack: id, critical: false })
    });
    Some((
        words.attack(attack),
        [hit].into_iter().chain(damage).map(|part| part.with_owner(FigureOwner::Attack(id))).collect(),
    ))
}

fn caster_figures<'a>(words: &Words, sheet: &'a Sheet, class: &EntryRef) -> Option<(String, Vec<SubjectFigure<'a>>)> {
    let caster = sheet.magic.casters.iter().find(|caster| caster.class.id == *class)?;
    let dc = SubjectFigure::new(t!(words, "magic-dc"), &caster.dc, FigureUnit::Plain, Target::SpellDc);
    let attack = SubjectFigure::new(t!(words, "magic-attack"), &caster.attack, FigureUnit::Bonus, Target::SpellAttack)
        .with_roll(Test::SpellAttack(caster.ability));
    let prepared = caster
        .prepares
        .iter()
        .map(|it| SubjectFigure::new(t!(words, "creator-prepared"), it, FigureUnit::Plain, Target::Prepared));
    let figures =
        [dc, attack].into_iter().chain(prepared).map(|part| part.with_owner(FigureOwner::Entry(class.clone())));
    Some((words.text(&caster.class.name), figures.collect()))
}
