//! Reads a sheet that the player copied from paper.

mod lists;

use strum::VariantArray;
use taverna_api::{
    action::MAX_AMOUNT,
    creator::MAX_NAME,
    forge::{FieldError, InvalidField},
    paper::{PaperCasting, PaperClass, PaperEntry, PaperFigure, PaperSheet, PdfDetails},
    report::ImportRemark,
};
use taverna_content::{
    EntryKind, Facts, Progression, Target, Training,
    stats::{Ability, Rank, Size},
    units::{Coin, Coins},
};
use taverna_rules::{
    Hero, Pack, derive,
    hero::{HIGHEST_LEVEL, Level},
};
use taverna_text::parse_whole_number;

pub use lists::add_proficiency;

use crate::{
    imported_hero::{EntryInfo, ImportedClass, ImportedHero, ImportedRace, MAX_COINS, MAX_XP},
    names::NameIndex,
    reporter::Reporter,
};

/// A race or a feat gives fewer spells with a level than this, and even a third caster starts with as many.
const SPELLS_OF_A_CASTER: usize = 3;
/// The most figures and pages that are taken from a PDF.
const MAX_PDF_DETAILS: usize = 60;

struct PaperReader<'a> {
    pack: &'a Pack,
    names: &'a NameIndex<'a>,
    errors: Vec<InvalidField>,
}

/// Unless `is_strict`, a sheet without a name, a race or a class is read too.
pub fn read(
    pack: &Pack,
    paper: &PaperSheet,
    is_strict: bool,
    reporter: &mut Reporter,
) -> Result<ImportedHero, Vec<InvalidField>> {
    let names = NameIndex::with_all_entries(pack);
    let mut reader = PaperReader { pack, names: &names, errors: Vec::new() };
    let mut imported = ImportedHero {
        ruleset: paper.ruleset,
        name: if is_strict { reader.name("name", &paper.name) } else { paper.name.clone() },
        ..ImportedHero::default()
    };
    imported.persona.gender = paper.gender;
    let race = reader.entry_info("race", paper.race.as_ref(), EntryKind::Race, is_strict);
    imported.race = race.map(|info| ImportedRace { info, size: Size::Medium, increases: Vec::new() });
    imported.background = reader.entry_info("background", paper.background.as_ref(), EntryKind::Background, false);
    reader.require(!paper.classes.is_empty() || !is_strict, "classes", FieldError::Missing);
    for (index, class) in paper.classes.iter().enumerate().take(HIGHEST_LEVEL as usize + 1) {
        let is_new = class.class.is_none() || paper.classes[..index].iter().all(|other| other.class != class.class);
        reader.require(is_new, &format!("classes.{index}.class"), FieldError::Repeated);
        imported.classes.extend(reader.class(index, class, casting_ability(paper, class)));
    }
    reader.require(imported.level() <= HIGHEST_LEVEL, "classes", FieldError::TooMany(HIGHEST_LEVEL as u32));
    for &ability in Ability::VARIANTS {
        let (field, typed) = (format!("scores.{ability}"), paper.scores.get(&ability));
        reader.require(typed.is_some_and(|it| !it.trim().is_empty()), &field, FieldError::Missing);
        imported.scores[ability] = reader.number(&field, typed, 1, 30).unwrap_or(10);
    }
    for &figure in PaperFigure::VARIANTS {
        let min = if figure == PaperFigure::Initiative { -99 } else { 1 };
        let value = reader.number(&format!("figures.{figure}"), paper.figures.get(&figure), min, MAX_AMOUNT);
        imported.stated.figures.extend(value.map(|value| (Target::from(figure), value)));
    }
    imported.xp = reader.number("xp", Some(&paper.xp), 0, MAX_XP).unwrap_or(0).unsigned_abs();
    let [cp, sp, ep, gp, pp] = [Coin::Cp, Coin::Sp, Coin::Ep, Coin::Gp, Coin::Pp].map(|coin| {
        reader.number(&format!("coins.{coin}"), paper.coins.get(&coin), 0, MAX_COINS).unwrap_or(0).unsigned_abs()
    });
    imported.coins = Coins { cp, sp, ep, gp, pp };
    imported.trainings = paper.skills.iter().map(|(skill, rank)| (Training::Skill(*skill), *rank)).collect();
    (imported.stated.is_printed, imported.stated.is_typed) = (true, paper.from_pdf == PdfDetails::default());
    add_pdf_details(paper, &mut imported);
    reader.read_lists(paper, &mut imported, reporter);
    if reader.errors.is_empty() {
        infer_casting(pack, paper, &mut imported, reporter);
    }
    if reader.errors.is_empty() { Ok(imported) } else { Err(reader.errors) }
}

fn add_pdf_details(PaperSheet { from_pdf, .. }: &PaperSheet, imported: &mut ImportedHero) {
    let figures = from_pdf.figures.iter().take(MAX_PDF_DETAILS);
    imported.stated.figures.extend(figures.map(|&(target, value)| (target, value.clamp(-MAX_AMOUNT, MAX_AMOUNT))));
    imported
        .trainings
        .extend(from_pdf.saves.iter().take(MAX_PDF_DETAILS).map(|it| (Training::Save(*it), Rank::Proficient)));
    imported.play_state.hit_points = from_pdf.hit_points.map(|it| it.clamp(0, MAX_AMOUNT));
    (imported.persona.alignment, imported.persona.personality) = (from_pdf.alignment, from_pdf.personality.clone());
    imported.journal = from_pdf.pages.iter().take(MAX_PDF_DETAILS).cloned().collect();
}

/// Unless the player has said, a homebrew class casts with the best mental score.
fn casting_ability(paper: &PaperSheet, class: &PaperClass) -> Ability {
    let score = |it: &Ability| paper.scores.get(it).and_then(|typed| parse_whole_number(typed));
    let best = || [Ability::Cha, Ability::Wis, Ability::Int].into_iter().max_by_key(score);
    class.casting_ability.or_else(best).unwrap_or(Ability::Int)
}

/// Gives spellcasting to a homebrew class or subclass, if the sheet lists spells and no class casts them.
fn infer_casting(pack: &Pack, paper: &PaperSheet, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let levels = paper.classes.iter().flat_map(|class| match &class.class {
        Some(PaperEntry::Known(entry)) => vec![Level::new(entry.clone()); class.levels.into()],
        _ => Vec::new(),
    });
    let has_caster =
        !derive(pack, &Hero { levels: levels.collect(), ..Hero::blank(paper.ruleset) }).magic.casters.is_empty()
            || imported.classes.iter().any(|it| it.casting.or(it.subclass_casting).is_some());
    let spell_levels: Vec<_> = imported.spells.iter().map(|it| it.form.level).filter(|level| *level > 0).collect();
    let is_own = |entry: &Option<PaperEntry>| matches!(entry, Some(PaperEntry::Own(_)));
    let mut classes = paper.classes.iter().zip(&mut imported.classes);
    let undecided = classes.find(|(it, _)| it.casting.is_none() && (is_own(&it.class) || is_own(&it.subclass)));
    let Some((typed, class)) = undecided.filter(|_| !has_caster) else { return };
    let (ability, highest) = (casting_ability(paper, typed), spell_levels.iter().max().copied().unwrap_or(0));
    let name = match &class.subclass {
        _ if spell_levels.len() < SPELLS_OF_A_CASTER && typed.casting_ability.is_none() => return,
        Some(subclass) if !is_own(&typed.class) => {
            class.subclass_casting = Some((Progression::Third, ability));
            &subclass.name
        }
        _ => {
            let is_half = class.levels > 2 && highest <= class.levels.div_ceil(4);
            class.casting = Some((if is_half { Progression::Half } else { Progression::Full }, ability));
            &class.info.name
        }
    };
    reporter.remark(ImportRemark::CastingGuessed { name: name.clone() });
}

impl PaperReader<'_> {
    fn class(&mut self, index: usize, class: &PaperClass, ability: Ability) -> Option<ImportedClass> {
        let field = |name: &str| format!("classes.{index}.{name}");
        self.require(class.levels > 0, &field("levels"), FieldError::OutOfRange);
        self.require([4, 6, 8, 10, 12].contains(&class.hit_die), &field("hit_die"), FieldError::OutOfRange);
        if let Some(PaperEntry::Known(subclass)) = &class.subclass {
            let facts = self.pack.get(subclass).map(|it| &it.facts);
            let fits = matches!(
                facts,
                Some(Facts::Subclass { class: parent }) if class.class == Some(PaperEntry::Known(parent.clone()))
            );
            self.require(fits, &field("subclass"), FieldError::BadReference);
        }
        let slots = match class.casting {
            Some(PaperCasting::Third) => Some(Progression::Third),
            Some(PaperCasting::Half) => Some(Progression::Half),
            Some(PaperCasting::Full) => Some(Progression::Full),
            Some(PaperCasting::Pact) => Some(Progression::Pact),
            Some(PaperCasting::NoSpells) | None => None,
        };
        let (casting, is_own) = (slots.map(|it| (it, ability)), matches!(class.class, Some(PaperEntry::Own(_))));
        Some(ImportedClass {
            casting: casting.filter(|_| is_own),
            subclass_casting: casting.filter(|_| !is_own),
            subclass: self.entry_info(&field("subclass"), class.subclass.as_ref(), EntryKind::Subclass, false),
            info: self.entry_info(&field("class"), class.class.as_ref(), EntryKind::Class, true)?,
            levels: class.levels,
            hit_die: Some(class.hit_die),
            ..ImportedClass::default()
        })
    }

    /// Reads a race, background, class or subclass. A known entry is named by its id, which matches no other entry.
    fn entry_info(
        &mut self,
        field: &str,
        written: Option<&PaperEntry>,
        kind: EntryKind,
        is_required: bool,
    ) -> Option<EntryInfo> {
        self.require(written.is_some() || !is_required, field, FieldError::Missing);
        Some(EntryInfo::named(match written? {
            PaperEntry::Own(name) => self.name(field, name),
            PaperEntry::Known(entry) => {
                self.require(entry.kind == kind && self.pack.get(entry).is_some(), field, FieldError::BadReference);
                entry.id.to_string()
            }
        }))
    }

    fn name(&mut self, field: &str, typed: &str) -> String {
        self.require(!typed.trim().is_empty(), field, FieldError::Missing);
        self.require(typed.trim().chars().nth(MAX_NAME as usize).is_none(), field, FieldError::TooLong(MAX_NAME));
        typed.trim().to_owned()
    }

    /// Returns `None` if the field is empty, or if it is invalid, in which case an error is recorded.
    fn number(&mut self, field: &str, typed: Option<&String>, min: i32, max: i32) -> Option<i32> {
        let number =
            parse_whole_number(typed.filter(|it| !it.trim().is_empty())?).filter(|it| (min..=max).contains(it));
        self.require(number.is_some(), field, FieldError::OutOfRange);
        number
    }

    fn require(&mut self, is_valid: bool, field: &str, why: FieldError) {
        self.errors.extend((!is_valid).then(|| InvalidField { field: field.to_owned(), why }));
    }
}
