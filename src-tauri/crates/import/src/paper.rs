//! Reads a sheet that the player copied from paper.

use strum::VariantArray;
use taverna_api::{
    action::MAX_AMOUNT,
    creator::MAX_NAME,
    forge::{FactsForm, FieldError, InvalidField},
    paper::{MAX_LIST_CHARS, PaperClass, PaperEntry, PaperFigure, PaperSheet},
    sheet::MAX_ATTUNED,
};
use taverna_content::{
    ArmorCategory, EntryKind, EntryRef, Facts, ItemFacts, Target, Training, WeaponCategory, WeaponProperty,
    language::Language,
    stats::{Ability, Rank, Size, Skill},
    units::{Coin, Coins},
};
use taverna_i18n::Words;
use taverna_rules::{Pack, forge::blank_recipe, hero::HIGHEST_LEVEL};
use taverna_text::parse_whole_number;

use crate::{
    imported_hero::{
        EntryInfo, ImportedClass, ImportedFeature, ImportedHero, ImportedItem, ImportedPreparation, ImportedRace,
        ImportedSpell, MAX_COINS, MAX_FEATURES, MAX_XP,
    },
    names::{NameIndex, lookup_key, split_quantity},
};

/// The most lines that each list may have.
const MAX_LINES: usize = MAX_FEATURES;

struct PaperReader<'a> {
    pack: &'a Pack,
    names: NameIndex<'a>,
    errors: Vec<InvalidField>,
}

pub fn read(pack: &Pack, paper: &PaperSheet) -> Result<ImportedHero, Vec<InvalidField>> {
    let mut reader = PaperReader { pack, names: NameIndex::with_all_entries(pack), errors: Vec::new() };
    let mut imported = ImportedHero { name: reader.name("name", &paper.name), ..ImportedHero::default() };
    imported.persona.gender = paper.gender;
    let race = reader.entry_info("race", paper.race.as_ref(), EntryKind::Race, true);
    imported.race = race.map(|info| ImportedRace { info, size: Size::Medium, increases: Vec::new() });
    imported.background = reader.entry_info("background", paper.background.as_ref(), EntryKind::Background, false);
    reader.require(!paper.classes.is_empty(), "classes", FieldError::Missing);
    for (index, class) in paper.classes.iter().enumerate().take(HIGHEST_LEVEL as usize + 1) {
        let is_new = class.class.is_none() || paper.classes[..index].iter().all(|other| other.class != class.class);
        reader.require(is_new, &format!("classes.{index}.class"), FieldError::Repeated);
        imported.classes.extend(reader.class(index, class));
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

    let known = trainings_by_key();
    for line in reader.lines("proficiencies", &paper.proficiencies, &[EntryKind::Item]) {
        match known.iter().find(|(name, _)| *name == lookup_key(line)) {
            Some((_, training)) => imported.trainings.push((training.clone(), Rank::Proficient)),
            None if reader.names.find_first(EntryKind::Item, line).is_some() => {
                imported.proficiencies.push((line.to_owned(), Rank::Proficient));
            }
            None => imported.languages.push(line.to_owned()),
        }
    }
    let features = reader.lines("features", &paper.features, &[EntryKind::Feature, EntryKind::Feat]).into_iter();
    imported.features = features
        .map(|line| ImportedFeature { info: EntryInfo::named(line.to_owned()), ..ImportedFeature::default() })
        .collect();
    let spells = reader.lines("spells", &paper.spells, &[EntryKind::Spell]);
    imported.spells = spells.into_iter().filter_map(|line| reader.spell(line)).collect();
    let items = reader.lines("items", &paper.items, &[EntryKind::Item]);
    imported.gear = items.into_iter().filter_map(|line| reader.gear(line)).collect();
    reader.equip(&mut imported.gear);
    if reader.errors.is_empty() { Ok(imported) } else { Err(reader.errors) }
}

impl PaperReader<'_> {
    fn class(&mut self, index: usize, class: &PaperClass) -> Option<ImportedClass> {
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
        Some(ImportedClass {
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

    /// Splits a list into lines without bullets. A line that is not itself an entry's name is split at its commas, as
    /// "Adaga, corda, tocha" is.
    fn lines<'t>(&mut self, field: &str, text: &'t str, kinds: &[EntryKind]) -> Vec<&'t str> {
        if text.chars().nth(MAX_LIST_CHARS as usize).is_some() {
            self.require(false, field, FieldError::TooLong(MAX_LIST_CHARS));
            return Vec::new();
        }
        let is_a_name =
            |line: &str| kinds.iter().any(|kind| self.names.find_first(*kind, split_quantity(line).0).is_some());
        let split_line =
            |line: &'t str| if is_a_name(line) { vec![line] } else { line.split(", ").map(strip_list_marks).collect() };
        let lines = text
            .split(['\n', '\r', ';'])
            .map(strip_list_marks)
            .filter(|line| !line.ends_with(':'))
            .flat_map(split_line);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        self.require(lines.len() <= MAX_LINES, field, FieldError::TooMany(MAX_LINES as u32));
        lines.into_iter().take(MAX_LINES).collect()
    }

    fn spell(&self, line: &str) -> Option<ImportedSpell> {
        let FactsForm::Spell(mut form) = blank_recipe(self.pack, EntryRef::new(EntryKind::Spell, ""))?.form else {
            return None;
        };
        // A note in brackets may follow the name, as in "Bola de Fogo (3º)".
        let without_note =
            line.split('(').next().map(str::trim).filter(|it| self.names.find_first(EntryKind::Spell, it).is_some());
        let name = without_note.unwrap_or(line);
        form.level = self.names.find_first(EntryKind::Spell, name).and_then(|it| it.spell()).map_or(1, |it| it.level);
        let info = EntryInfo::named(name.to_owned());
        Some(ImportedSpell {
            info,
            form: *form,
            has_level: false,
            preparation: ImportedPreparation::Unknown,
            class: None,
        })
    }

    fn gear(&self, line: &str) -> Option<ImportedItem> {
        let FactsForm::Item(form) = blank_recipe(self.pack, EntryRef::new(EntryKind::Item, ""))?.form else {
            return None;
        };
        // The quantity may come before the name, as in "2 adagas".
        let leading = line.split_once(' ').and_then(|(count, rest)| Some((rest, count.parse().ok()?)));
        let leading = leading.filter(|(_, count)| (1..=MAX_AMOUNT.unsigned_abs()).contains(count));
        let (name, quantity) = leading.unwrap_or_else(|| split_quantity(line));
        let (base, bonus, max_dex_bonus, equipped, attuned, container, coins, note) = Default::default();
        let info = EntryInfo::named(name.to_owned());
        Some(ImportedItem {
            info,
            form: *form,
            base,
            bonus,
            max_dex_bonus,
            quantity,
            equipped,
            attuned,
            container,
            coins,
            note,
        })
    }

    /// A paper sheet does not say what is equipped. This equips the first armor, shield and weapon, and every wearable
    /// magic item.
    fn equip(&self, items: &mut [ImportedItem]) {
        let facts = |gear: &ImportedItem| {
            let found = self.names.match_item(gear)?;
            let item_facts = found.entry.item()?;
            let base = found.base.or_else(|| self.pack.get(&item_facts.made_from.as_ref()?.usually));
            Some((item_facts, base.and_then(|it| it.item()).unwrap_or(item_facts)))
        };
        let found: Vec<_> = items.iter().map(facts).collect();
        let first_index =
            |test: &dyn Fn(&ItemFacts) -> bool| found.iter().position(|it| it.is_some_and(|(_, base)| test(base)));
        let armor_index = |is_shield| {
            first_index(&|it| it.armor.as_ref().is_some_and(|it| (it.category == ArmorCategory::Shield) == is_shield))
        };
        let weapon_index = first_index(&|it| {
            it.weapon
                .as_ref()
                .is_some_and(|it| armor_index(true).is_none() || !it.has_property(WeaponProperty::TwoHanded))
        });
        let mut attuned_count = 0;
        for (index, (gear, found)) in items.iter_mut().zip(&found).enumerate() {
            let Some((item_facts, base)) = found else { continue };
            let needs_attunement = item_facts.magic.as_ref().is_some_and(|it| it.attunement);
            let is_worn = item_facts.magic.is_some()
                && base.weapon.is_none()
                && base.armor.is_none()
                && (item_facts.worn.is_some() || needs_attunement);
            gear.equipped = is_worn || [armor_index(false), armor_index(true), weapon_index].contains(&Some(index));
            gear.attuned = gear.equipped && needs_attunement && attuned_count < MAX_ATTUNED;
            attuned_count += u32::from(gear.attuned);
        }
    }

    fn require(&mut self, is_valid: bool, field: &str, why: FieldError) {
        self.errors.extend((!is_valid).then(|| InvalidField { field: field.to_owned(), why }));
    }
}

/// Removes a line's bullet or list number, and any final full stop or comma.
fn strip_list_marks(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "-–—•·*☐□\u{feff}".contains(c));
    let numbered = line.split_once(". ").or(line.split_once(") ")).filter(|(number, _)| number.parse::<u16>().is_ok());
    numbered.map_or(line, |(_, rest)| rest).trim_end_matches(['.', ',']).trim()
}

/// Returns the proficiencies that are not entries, each with the lookup key of its name, in both languages.
fn trainings_by_key() -> Vec<(String, Training)> {
    let in_language = |&language: &Language| {
        let words = Words::new(language);
        let skills = Skill::VARIANTS.iter().map(|it| (words.name_of(*it), Training::Skill(*it)));
        let armor = ArmorCategory::VARIANTS.iter().map(|it| (words.name_of(*it), Training::Armor(*it)));
        let weapons = WeaponCategory::VARIANTS.iter().map(|it| (words.name_of(*it), Training::Weapons(*it)));
        let saves = Ability::VARIANTS.iter().map(|it| (words.name_of(*it), Training::Save(*it)));
        skills.chain(armor).chain(weapons).chain(saves).map(|(name, it)| (lookup_key(&name), it)).collect::<Vec<_>>()
    };
    Language::VARIANTS.iter().flat_map(in_language).collect()
}
