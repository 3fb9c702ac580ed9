//! Fills the paper page from a form that a person filled in.

use strum::VariantArray;
use taverna_api::{
    files::FileError,
    journal::{MAX_SECTION, Page},
    paper::{MAX_LIST_CHARS, PaperClass, PaperEntry, PaperFigure, PaperSheet},
};
use taverna_content::{
    EntryKind, Facts, Target,
    language::Language,
    persona::PersonalityFacet,
    stats::{Ability, Rank, Skill},
    units::Coin,
};
use taverna_i18n::{Words, t};
use taverna_rules::{Pack, ability_of, modifier_of};

use super::{
    class_levels,
    form::Form,
    layout::{self, FIRST_SKILL_BOX, SAVE_BOXES, SAVES, SKILL_ROWS},
};
use crate::{
    lists::{Find, ItemReader},
    measures::{distance, first_number},
    names::{self, NameIndex, term},
    pages,
};

const COINS: [(Coin, [&str; 3]); 5] = [
    (Coin::Cp, ["CP", "Copper", "Cobre"]),
    (Coin::Sp, ["SP", "Silver", "Prata"]),
    (Coin::Ep, ["EP", "Electrum", "Electro"]),
    (Coin::Gp, ["GP", "Gold", "Ouro"]),
    (Coin::Pp, ["PP", "Platinum", "Platina"]),
];
const FACETS: [[&str; 2]; 4] =
    [["PersonalityTraits", "Personalidade"], ["Ideals", "Ideais"], ["Bonds", "Vínculos"], ["Flaws", "Defeitos"]];

struct FormReader<'a> {
    form: &'a Form,
    names: NameIndex<'a>,
    words: &'a Words,
    paper: PaperSheet,
}

pub fn fill_paper(pack: &Pack, mut form: Form, words: &Words) -> Result<PaperSheet, FileError> {
    let skills = layout::settle(&mut form);
    let mut reader = FormReader { form: &form, names: NameIndex::new(pack), words, paper: PaperSheet::default() };
    reader.read_identity();
    reader.read_scores();
    reader.read_figures(skills != Skill::VARIANTS);
    reader.read_rolls(&skills);
    reader.read_lists();
    let PaperSheet { name, classes, scores, .. } = &reader.paper;
    if name.is_empty() && classes.is_empty() && scores.is_empty() {
        return Err(FileError::BlankForm);
    }
    reader.read_texts();
    Ok(reader.paper)
}

impl FormReader<'_> {
    fn entry(&self, kind: EntryKind, name: &str) -> Option<PaperEntry> {
        let known = self.names.find_first(kind, name).filter(|it| self.names.exists_in(it, None));
        let known = known.map(|it| PaperEntry::Known(it.reference()));
        known.or_else(|| name.contains(char::is_alphabetic).then(|| PaperEntry::Own(pages::truncate_name(name))))
    }

    fn read_identity(&mut self) {
        let form = self.form;
        self.paper.name =
            pages::truncate_name(&form.line(&["CharacterName", "CharName", "Name", "Nome do Personagem", "Nome"]));
        self.paper.race = self.entry(EntryKind::Race, &form.line(&["Race", "Species", "Raça", "Espécie"]));
        self.paper.background = self.entry(EntryKind::Background, &form.line(&["Background", "Antecedente"]));
        self.paper.from_pdf.alignment = names::alignment(&form.line(&["Alignment", "Tendência", "Alinhamento"]));
        self.paper.gender = names::gender(&form.line(&["Gender", "Gênero"]));
        let lone_level = form.number(&["Level", "Nível"]).and_then(|it| u8::try_from(it).ok());
        let lone_subclass = Some(form.line(&["Subclass", "Subclasse"])).filter(|it| !it.is_empty());
        let hit_die =
            form.line(&["HD", "HDTotal", "HitDice"]).split_once('d').and_then(|(_, sides)| first_number(sides));
        let written = form.line(&["ClassLevel", "Class and Level", "Class", "Classe e Nível", "Classe"]);
        for (index, it) in class_levels::read(&self.names, &written).into_iter().enumerate() {
            let class = self.entry(EntryKind::Class, &it.class);
            let subclass = it.subclass.or(lone_subclass.clone().filter(|_| index == 0)).and_then(|name| {
                let known = self.names.find_first(EntryKind::Subclass, &name).filter(|known| {
                    matches!((&known.facts, &class), (Facts::Subclass { class }, Some(PaperEntry::Known(own))) if class == own)
                });
                known.map(|it| PaperEntry::Known(it.reference())).or(Some(PaperEntry::Own(pages::truncate_name(&name))))
            });
            let levels = it.levels.or(lone_level).unwrap_or(1);
            let hit_die = hit_die.filter(|it| [4, 6, 8, 10, 12].contains(it)).unwrap_or(8) as u16;
            self.paper.classes.push(PaperClass {
                class,
                subclass,
                levels,
                hit_die,
                casting: None,
                casting_ability: None,
            });
        }
    }

    /// Players put the score in either of an ability's two boxes. It is the larger of the numbers without a sign.
    fn read_scores(&mut self) {
        for field in &self.form.fields {
            let suffix = ["mod", "score", "bonus"].into_iter().find(|it| field.key.ends_with(it)).unwrap_or_default();
            let Some(ability) = term::<Ability>(&field.key[..field.key.len() - suffix.len()]) else { continue };
            let (text, known) = (field.read(), self.score(ability));
            let score = first_number(text).filter(|it| !text.starts_with(['+', '-', '−']) && *it > known.unwrap_or(0));
            self.paper.scores.extend(score.map(|it| (ability, it.to_string())));
        }
    }

    fn score(&self, ability: Ability) -> Option<i32> {
        self.paper.scores.get(&ability)?.parse().ok()
    }

    fn read_figures(&mut self, is_translated: bool) {
        let (form, paper) = (self.form, &mut self.paper);
        let typed = |names: &[&str]| form.number(names).map(|it| it.to_string());
        let figures = [
            (PaperFigure::HitPoints, typed(&["HPMax", "MaxHP", "Hit Points", "Pontos de Vida", "PV"])),
            (PaperFigure::Ac, typed(&["AC", "Armor Class", "CA", "Classe de Armadura"])),
            (PaperFigure::Initiative, typed(&["Initiative", "Init", "Iniciativa"])),
        ];
        paper.figures = figures.into_iter().filter_map(|(figure, value)| Some((figure, value?))).collect();
        paper.coins = COINS.iter().filter_map(|(coin, names)| Some((*coin, typed(names)?))).collect();
        paper.xp = typed(&["XP", "ExperiencePoints", "Experiência"]).unwrap_or_default();
        paper.from_pdf.hit_points = form.number(&["HPCurrent", "CurrentHP"]);
        let speed = form.line(&["Speed", "Deslocamento"]);
        let is_metric = is_translated && first_number(&speed).is_some_and(|it| it < 20);
        let others = [
            (Target::Speed, distance(&speed, is_metric).map(|it| it.0)),
            (Target::Passive(Skill::Perception), form.number(&["Passive", "PWP"]).filter(|it| *it > 5)),
            (Target::SpellDc, form.number(&["SpellSaveDC 2", "SpellSaveDC"]).filter(|it| *it > 5)),
            (Target::SpellAttack, form.number(&["SpellAtkBonus 2", "SAB"]).filter(|it| *it != 0)),
        ];
        let slots = (1..=9).map(|level| {
            let total = layout::slot_box(form, level).and_then(|it| first_number(it.read()));
            (Target::Slots(level), total.filter(|it| (1..=9).contains(it)))
        });
        paper.from_pdf.figures =
            others.into_iter().chain(slots).filter_map(|(target, value)| Some((target, value?))).collect();
        let ability = term(&form.line(&["SpellcastingAbility 2", "SpellAbility"]));
        paper.classes.iter_mut().for_each(|class| class.casting_ability = ability);
    }

    /// Players write a bare 0 beside a roll that they have not worked out, so it counts as blank.
    fn read_rolls(&mut self, skills: &[Skill]) {
        let form = self.form;
        let bonus = |names: &[&str]| form.number(names).filter(|_| form.line(names) != "0");
        let is_ticked = |name: String| !form.text(&name).is_empty();
        for ((&ability, name), number) in Ability::VARIANTS.iter().zip(SAVES).zip(SAVE_BOXES) {
            let is_proficient = is_ticked(format!("Check Box {number}")) || is_ticked(format!("{ability}savePROF"));
            self.paper.from_pdf.saves.extend(is_proficient.then_some(ability));
            self.paper
                .from_pdf
                .figures
                .extend(bonus(&[name, &format!("{ability}save")]).map(|it| (Target::Save(ability), it)));
        }
        let ticked_names =
            form.fields.iter().filter(|it| !it.value.is_empty()).filter_map(|it| it.key.strip_suffix("prof"));
        let ticked: Vec<Skill> = ticked_names.filter_map(term).collect();
        let proficiency = (self.paper.classes.iter().map(|it| i32::from(it.levels)).sum::<i32>() + 7) / 4;
        for (row, (&skill, name)) in skills.iter().zip(SKILL_ROWS).enumerate() {
            // The names of a translation's fields do not say which skill is printed beside them.
            let goes_by_name = form.field(name).is_none() && skills == Skill::VARIANTS;
            let named = form.fields.iter().find(|it| goes_by_name && term(&it.key) == Some(skill));
            let stated = bonus(&[named.map_or(name, |it| &it.key)]);
            self.paper.from_pdf.figures.extend(stated.map(|it| (Target::Skill(skill), it)));
            if is_ticked(format!("Check Box {}", FIRST_SKILL_BOX + row)) || ticked.contains(&skill) {
                let as_expert = self.score(ability_of(skill)).map(|it| modifier_of(it) + 2 * proficiency);
                self.paper.skills.insert(
                    skill,
                    if stated.is_some() && stated == as_expert { Rank::Expert } else { Rank::Proficient },
                );
            }
        }
    }

    fn read_lists(&mut self) {
        let form = self.form;
        let list = |names: &[&str]| {
            names.iter().map(|it| form.text(it)).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
        };
        self.paper.proficiencies =
            list(&["ProficienciesLang", "ProfsLangs", "Proficiencies", "Languages", "Proficiências", "Idiomas"]);
        self.paper.features =
            list(&["Features and Traits", "FeaturesTraits", "Feat+Traits", "Features", "Características"]);
        self.paper.items = list(&["Equipment", "ArmorWorn", "Equipamento"]);
        // A weapon that the hero attacks with is often not listed again among the equipment.
        let reader = ItemReader { names: &self.names, language: Language::English };
        let item = |find: Find| {
            if let Find::Item { found, .. } = find { Some(found.base.unwrap_or(found.entry).reference()) } else { None }
        };
        let mut listed: Vec<_> =
            reader.read(pages::truncate(&self.paper.items, MAX_LIST_CHARS)).filter_map(|it| item(it.find)).collect();
        let weapons = form.numbered("Wpn Name").chain(form.numbered("Attack")).map(|(_, it)| it.value.as_str());
        for name in weapons.chain((!form.text("shieldyes").is_empty()).then_some("Shield")).take(20) {
            if let Some(found) = reader.find(name).and_then(item).filter(|it| !listed.contains(it)) {
                listed.push(found);
                self.paper.items = format!("{}\n{name}", self.paper.items).trim().to_owned();
            }
        }
        let spells = layout::spells(form);
        let levels = spells.chunk_by(|a, b| a.0 == b.0).map(|spells| {
            let heading = t!(self.words, "report-spell-heading", level = spells[0].0);
            spells.iter().fold(heading, |text, (_, name)| format!("{text}\n{name}"))
        });
        self.paper.spells =
            levels.chain([list(&["Spells", "Magias"])]).collect::<Vec<_>>().join("\n").trim().to_owned();
    }

    /// Whatever else was written goes to the journal, except the name of the player.
    fn read_texts(&mut self) {
        let (form, words) = (self.form, self.words);
        let facets = PersonalityFacet::VARIANTS.iter().zip(FACETS).map(|(facet, names)| (*facet, form.line(&names)));
        self.paper.from_pdf.personality = facets.filter(|(_, text)| !text.is_empty()).collect();
        let (backstory, treasure) = (form.joined("Backstory"), form.joined("Treasure"));
        let details = pages::appearance_details(words, |key| form.line(&[key]));
        let allies = vec![form.text("FactionName"), form.text("Allies")];
        let is_a_copy = |key: &str| {
            ["player", "jogador", "charactername", "profbonus", "slotsremaining"].iter().any(|it| key.contains(it))
        };
        let rest = form
            .unread()
            .filter(|it| !is_a_copy(&it.key) && it.value != "0")
            .map(|it| format!("{}: {}", it.name.trim(), it.value));
        let rest = rest.collect::<Vec<_>>().join("\n");
        let mut notes: Vec<Page> = pages::note_pages([
            (t!(words, "report-page-biography"), vec![&*backstory]),
            (t!(words, "report-page-appearance"), vec![&*details]),
            (t!(words, "report-page-allies"), allies),
            (t!(words, "report-page-possessions"), vec![&*treasure]),
            (t!(words, "report-page-other-fields"), vec![&*rest]),
        ]);
        notes
            .iter_mut()
            .flat_map(|it| it.sections.values_mut())
            .for_each(|it| it.truncate(pages::truncate(it, MAX_SECTION).len()));
        self.paper.from_pdf.pages = notes;
    }
}
