//! A sheet copied from paper.

use strum::VariantArray;
use taverna_api::{
    action::MAX_AMOUNT,
    content::{ArmorCategory, EntryKind, EntryRef, Facts, ItemFacts, Target, Training, WeaponCategory, WeaponProperty},
    creator::MAX_NAME,
    forge::{Form, Mistake, Slip},
    paper::{LONGEST_LIST, PaperClass, PaperFigure, PaperSheet, Written},
    sheet::MOST_ATTUNED,
    stats::{Ability, Rank, Size, Skill},
    text::Language,
    typed::whole_number,
    units::{Coin, Coins},
};
use taverna_locales::Words;
use taverna_rules::{Pack, forge::blank, hero::HIGHEST_LEVEL};

use crate::{
    dossier::{Class, Dossier, Feature, Gear, MOST_COINS, MOST_FEATURES, MOST_XP, Race, Readiness, Spell, Thing},
    names::{Names, counted, key},
};

/// In each list.
const MOST_LINES: usize = MOST_FEATURES;

struct Reader<'a> {
    pack: &'a Pack,
    names: Names<'a>,
    mistakes: Vec<Mistake>,
}

pub fn read(pack: &Pack, paper: &PaperSheet) -> Result<Dossier, Vec<Mistake>> {
    let mut it = Reader { pack, names: Names::with_our_own(pack), mistakes: Vec::new() };
    let mut dossier = Dossier { name: it.name("name", &paper.name), ..Dossier::default() };
    dossier.persona.gender = paper.gender;
    let race = it.thing("race", paper.race.as_ref(), EntryKind::Race, true);
    dossier.race = race.map(|thing| Race { thing, size: Size::Medium, increases: Vec::new() });
    dossier.background = it.thing("background", paper.background.as_ref(), EntryKind::Background, false);
    it.require(!paper.classes.is_empty(), "classes", Slip::Missing);
    for (at, class) in paper.classes.iter().enumerate().take(HIGHEST_LEVEL as usize + 1) {
        let is_new = class.class.is_none() || paper.classes[..at].iter().all(|other| other.class != class.class);
        it.require(is_new, &format!("classes.{at}.class"), Slip::Repeated);
        dossier.classes.extend(it.class(at, class));
    }
    it.require(dossier.level() <= HIGHEST_LEVEL, "classes", Slip::TooMany(HIGHEST_LEVEL as u32));
    for &ability in Ability::VARIANTS {
        let (field, typed) = (format!("scores.{ability}"), paper.scores.get(&ability));
        it.require(typed.is_some_and(|it| !it.trim().is_empty()), &field, Slip::Missing);
        dossier.scores[ability] = it.number(&field, typed, 1, 30).unwrap_or(10);
    }
    for &figure in PaperFigure::VARIANTS {
        let lowest = if figure == PaperFigure::Initiative { -99 } else { 1 };
        let value = it.number(&format!("figures.{figure}"), paper.figures.get(&figure), lowest, MAX_AMOUNT);
        dossier.stated.figures.extend(value.map(|value| (Target::from(figure), value)));
    }
    dossier.xp = it.number("xp", Some(&paper.xp), 0, MOST_XP).unwrap_or(0).unsigned_abs();
    let [cp, sp, ep, gp, pp] = [Coin::Cp, Coin::Sp, Coin::Ep, Coin::Gp, Coin::Pp].map(|coin| {
        it.number(&format!("coins.{coin}"), paper.coins.get(&coin), 0, MOST_COINS).unwrap_or(0).unsigned_abs()
    });
    dossier.coins = Coins { cp, sp, ep, gp, pp };
    dossier.trainings = paper.skills.iter().map(|(skill, rank)| (Training::Skill(*skill), *rank)).collect();

    let known = trainings();
    for line in it.lines("proficiencies", &paper.proficiencies, &[EntryKind::Item]) {
        match known.iter().find(|(name, _)| *name == key(line)) {
            Some((_, training)) => dossier.trainings.push((training.clone(), Rank::Proficient)),
            None if it.names.one(EntryKind::Item, line).is_some() => {
                dossier.proficiencies.push((line.to_owned(), Rank::Proficient));
            }
            None => dossier.languages.push(line.to_owned()),
        }
    }
    let features = it.lines("features", &paper.features, &[EntryKind::Feature, EntryKind::Feat]).into_iter();
    dossier.features =
        features.map(|line| Feature { thing: Thing::named(line.to_owned()), ..Feature::default() }).collect();
    let spells = it.lines("spells", &paper.spells, &[EntryKind::Spell]);
    dossier.spells = spells.into_iter().filter_map(|line| it.spell(line)).collect();
    let items = it.lines("items", &paper.items, &[EntryKind::Item]);
    dossier.gear = items.into_iter().filter_map(|line| it.gear(line)).collect();
    it.equip(&mut dossier.gear);
    if it.mistakes.is_empty() { Ok(dossier) } else { Err(it.mistakes) }
}

impl Reader<'_> {
    fn class(&mut self, at: usize, class: &PaperClass) -> Option<Class> {
        let field = |name: &str| format!("classes.{at}.{name}");
        self.require(class.levels > 0, &field("levels"), Slip::OutOfRange);
        self.require([4, 6, 8, 10, 12].contains(&class.hit_die), &field("hit_die"), Slip::OutOfRange);
        if let Some(Written::Known(subclass)) = &class.subclass {
            let of = self.pack.get(subclass).map(|it| &it.facts);
            let fits =
                matches!(of, Some(Facts::Subclass { class: of }) if class.class == Some(Written::Known(of.clone())));
            self.require(fits, &field("subclass"), Slip::BadReference);
        }
        Some(Class {
            subclass: self.thing(&field("subclass"), class.subclass.as_ref(), EntryKind::Subclass, false),
            thing: self.thing(&field("class"), class.class.as_ref(), EntryKind::Class, true)?,
            levels: class.levels,
            hit_die: Some(class.hit_die),
            ..Class::default()
        })
    }

    /// An entry goes by its id, which no other has.
    fn thing(&mut self, field: &str, written: Option<&Written>, kind: EntryKind, needed: bool) -> Option<Thing> {
        self.require(written.is_some() || !needed, field, Slip::Missing);
        Some(Thing::named(match written? {
            Written::Own(name) => self.name(field, name),
            Written::Known(entry) => {
                self.require(entry.kind == kind && self.pack.get(entry).is_some(), field, Slip::BadReference);
                entry.id.to_string()
            }
        }))
    }

    fn name(&mut self, field: &str, typed: &str) -> String {
        self.require(!typed.trim().is_empty(), field, Slip::Missing);
        self.require(typed.trim().chars().nth(MAX_NAME as usize).is_none(), field, Slip::TooLong(MAX_NAME));
        typed.trim().to_owned()
    }

    /// Absent where it is left empty.
    fn number(&mut self, field: &str, typed: Option<&String>, lowest: i32, highest: i32) -> Option<i32> {
        let number =
            whole_number(typed.filter(|it| !it.trim().is_empty())?).filter(|it| (lowest..=highest).contains(it));
        self.require(number.is_some(), field, Slip::OutOfRange);
        number
    }

    /// Without bullets. A line that is no name itself is parted at its commas, as "Adaga, corda, tocha" is.
    fn lines<'t>(&mut self, field: &str, text: &'t str, kinds: &[EntryKind]) -> Vec<&'t str> {
        if text.chars().nth(LONGEST_LIST as usize).is_some() {
            self.require(false, field, Slip::TooLong(LONGEST_LIST));
            return Vec::new();
        }
        let is_a_name = |line: &str| kinds.iter().any(|kind| self.names.one(*kind, counted(line).0).is_some());
        let parted = |line: &'t str| if is_a_name(line) { vec![line] } else { line.split(", ").map(bare).collect() };
        let lines = text.split(['\n', '\r', ';']).map(bare).filter(|line| !line.ends_with(':')).flat_map(parted);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        self.require(lines.len() <= MOST_LINES, field, Slip::TooMany(MOST_LINES as u32));
        lines.into_iter().take(MOST_LINES).collect()
    }

    fn spell(&self, line: &str) -> Option<Spell> {
        let Form::Spell(mut form) = blank(self.pack, EntryRef::new(EntryKind::Spell, ""))?.form else { return None };
        // "Bola de Fogo (3º)"
        let without_aside =
            line.split('(').next().map(str::trim).filter(|it| self.names.one(EntryKind::Spell, it).is_some());
        let name = without_aside.unwrap_or(line);
        form.level = self.names.one(EntryKind::Spell, name).and_then(|it| it.spell()).map_or(1, |it| it.level);
        let thing = Thing::named(name.to_owned());
        Some(Spell { thing, form: *form, has_level: false, readiness: Readiness::Unknown, class: None })
    }

    fn gear(&self, line: &str) -> Option<Gear> {
        let Form::Item(form) = blank(self.pack, EntryRef::new(EntryKind::Item, ""))?.form else { return None };
        // "2 adagas"
        let leading = line.split_once(' ').and_then(|(count, rest)| Some((rest, count.parse().ok()?)));
        let leading = leading.filter(|(_, count)| (1..=MAX_AMOUNT.unsigned_abs()).contains(count));
        let (name, quantity) = leading.unwrap_or_else(|| counted(line));
        let (base, bonus, dexterity, equipped, attuned, inside, coins, note) = Default::default();
        let thing = Thing::named(name.to_owned());
        Some(Gear { thing, form: *form, base, bonus, dexterity, quantity, equipped, attuned, inside, coins, note })
    }

    /// Paper does not say what is in use. The first armor, shield and weapon are, and whatever magic is worn.
    fn equip(&self, all: &mut [Gear]) {
        let facts = |gear: &Gear| {
            let found = self.names.gear(gear)?;
            let own = found.entry.item()?;
            let base = found.base.or_else(|| self.pack.get(&own.made_from.as_ref()?.usually));
            Some((own, base.and_then(|it| it.item()).unwrap_or(own)))
        };
        let found: Vec<_> = all.iter().map(facts).collect();
        let first =
            |test: &dyn Fn(&ItemFacts) -> bool| found.iter().position(|it| it.is_some_and(|(_, base)| test(base)));
        let worn =
            |shield| first(&|it| it.armor.as_ref().is_some_and(|it| (it.category == ArmorCategory::Shield) == shield));
        let weapon =
            first(&|it| it.weapon.as_ref().is_some_and(|it| worn(true).is_none() || !it.is(WeaponProperty::TwoHanded)));
        let mut attuned = 0;
        for (at, (gear, found)) in all.iter_mut().zip(&found).enumerate() {
            let Some((own, base)) = found else { continue };
            let needs_attunement = own.magic.as_ref().is_some_and(|it| it.attunement);
            let is_worn = own.magic.is_some()
                && base.weapon.is_none()
                && base.armor.is_none()
                && (own.worn.is_some() || needs_attunement);
            gear.equipped = is_worn || [worn(false), worn(true), weapon].contains(&Some(at));
            gear.attuned = gear.equipped && needs_attunement && attuned < MOST_ATTUNED;
            attuned += u32::from(gear.attuned);
        }
    }

    fn require(&mut self, holds: bool, field: &str, why: Slip) {
        self.mistakes.extend((!holds).then(|| Mistake { field: field.to_owned(), why }));
    }
}

/// Without its bullet, its number in a list, or a full stop.
fn bare(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "-–—•·*☐□\u{feff}".contains(c));
    let numbered = line.split_once(". ").or(line.split_once(") ")).filter(|(number, _)| number.parse::<u16>().is_ok());
    numbered.map_or(line, |(_, rest)| rest).trim_end_matches(['.', ',']).trim()
}

/// The proficiencies that are no entry, by the keys of their names in both languages.
fn trainings() -> Vec<(String, Training)> {
    let of = |&language: &Language| {
        let words = Words::new(language);
        let skills = Skill::VARIANTS.iter().map(|it| (words.of(*it), Training::Skill(*it)));
        let armor = ArmorCategory::VARIANTS.iter().map(|it| (words.of(*it), Training::Armor(*it)));
        let weapons = WeaponCategory::VARIANTS.iter().map(|it| (words.of(*it), Training::Weapons(*it)));
        let saves = Ability::VARIANTS.iter().map(|it| (words.of(*it), Training::Save(*it)));
        skills.chain(armor).chain(weapons).chain(saves).map(|(name, it)| (key(&name), it)).collect::<Vec<_>>()
    };
    Language::VARIANTS.iter().flat_map(of).collect()
}
