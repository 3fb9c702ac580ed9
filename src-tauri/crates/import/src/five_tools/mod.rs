//! Imports a homebrew file of 5etools as a pack. Mechanics that the file structures or tags become effects. The rest
//! stays as text, and its entry is marked for the Forja.

mod classes;
mod creatures;
mod file;
mod grants;
mod items;
mod origins;
mod spells;
mod text;

use std::collections::{BTreeMap, HashMap, HashSet};

use taverna_api::{
    files::FileError,
    forge::{FactsForm, MAX_HOMEBREW_ENTRIES, MAX_LIST_LENGTH, MAX_TEXT, Recipe},
    report::{ImportRemark, OmissionReason, SourceApp},
};
use taverna_content::{Entry, EntryKind, EntryRef, language::Localized};
use taverna_i18n::{Words, t};
use taverna_rules::{
    Pack,
    forge::{compile_recipe, compile_unvalidated},
    tags,
};

use crate::{ImportedPack, json::JsonNode, names::NameIndex, pages, recipes, reporter::Reporter};
use file::BrewFile;

/// The kinds that become entries, under their keys in the file.
const KINDS: [(&str, EntryKind); 14] = [
    ("language", EntryKind::Language),
    ("spell", EntryKind::Spell),
    ("baseitem", EntryKind::Item),
    ("item", EntryKind::Item),
    ("magicvariant", EntryKind::Item),
    ("optionalfeature", EntryKind::Feature),
    ("psionic", EntryKind::Feature),
    ("feat", EntryKind::Feat),
    ("race", EntryKind::Race),
    ("subrace", EntryKind::Race),
    ("background", EntryKind::Background),
    ("class", EntryKind::Class),
    ("subclass", EntryKind::Subclass),
    ("monster", EntryKind::Creature),
];
/// Repairing an entry takes a copy of the whole pack, so only this many are repaired.
const MAX_REPAIRS: usize = 300;

struct PackReader<'a> {
    pack: &'a Pack,
    names: NameIndex<'a>,
    file: &'a BrewFile<'a>,
    reporter: Reporter<'a>,
    /// The file's own entries, by their kind and their name in lower case.
    own: HashMap<(EntryKind, String), EntryRef>,
}

/// Returns whether a list with this key, at the top of a JSON file, shows that the file is 5etools homebrew.
pub fn is_pack_key(key: &str) -> bool {
    KINDS.iter().any(|(it, _)| *it == key)
}

/// `json` must already be known to be within the limit on nesting.
pub fn read_pack(pack: &Pack, json: &str, words: &Words) -> Result<ImportedPack, FileError> {
    let file = BrewFile::parse(json)?;
    let pack = pack.of_ruleset(file.ruleset());
    let mut reader = PackReader {
        pack,
        names: NameIndex::new(pack),
        file: &file,
        reporter: Reporter::new(words),
        own: HashMap::new(),
    };
    reader.reporter.report.app = SourceApp::FiveTools;
    let rows = || KINDS.iter().flat_map(|&(key, kind)| file.rows(key).iter().map(move |row| (key, kind, row)));
    for (key, kind, row) in rows().filter(|(key, ..)| !matches!(*key, "magicvariant" | "subrace")) {
        reader.own.entry((kind, row.name.to_lowercase())).or_insert_with(|| EntryRef::new(kind, row.id(key)));
    }
    let (mut recipes, mut seen) = (Vec::new(), HashSet::new());
    for (key, kind, row) in rows() {
        let id = EntryRef::new(kind, row.id(key));
        let read = match file.load(key, row) {
            _ if recipes.len() >= MAX_HOMEBREW_ENTRIES => Err(OmissionReason::OverTheLimit),
            _ if !seen.insert(id.clone()) => Err(OmissionReason::Repeated),
            loaded => loaded.and_then(|json| reader.read(key, id, JsonNode::new(&json))),
        };
        match read {
            Ok(read) => {
                recipes.extend(read.into_iter().enumerate().map(|(index, it)| ((index == 0).then_some(key), it)))
            }
            Err(why) => reader.reporter.left_out(&row.name, why),
        }
    }
    let name = Some(pages::truncate_name(&file.name()))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| t!(words, "report-unnamed-pack"));
    let (mut homebrew, mut counts) = (Vec::new(), BTreeMap::new());
    for (key, mut entries) in reader.compile(recipes) {
        entries[0].pack = Some(name.as_str().into());
        key.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
        homebrew.push(entries);
    }
    counts.extend(file.account_for_the_rest(&mut reader.reporter));
    if homebrew.is_empty() && reader.reporter.report.left_out.is_empty() {
        return Err(FileError::OtherJson);
    }
    Ok(ImportedPack { name, homebrew, counts, report: reader.reporter.finish() })
}

impl PackReader<'_> {
    fn read(&mut self, key: &str, id: EntryRef, node: JsonNode) -> Result<Vec<Recipe>, OmissionReason> {
        Ok(vec![match key {
            "spell" => self.spell(id, node),
            "item" | "baseitem" => self.item(id, node),
            "magicvariant" => return Ok(self.magic_variants(&id, node)),
            "race" => self.race(id, node),
            "subrace" => self.subrace(id, node)?,
            "background" => self.background(id, node),
            "class" => self.class(id, node),
            "subclass" => self.subclass(id, node)?,
            "monster" => self.creature(id, node).ok_or(OmissionReason::Unreadable)?,
            "language" => self.recipe(id, node, FactsForm::Language, &text::of(node.at("entries"))),
            _ => self.feat_or_option(id, node),
        }])
    }

    fn recipe(&mut self, id: EntryRef, node: JsonNode, form: FactsForm, text: &str) -> Recipe {
        let name = text::name_of(node);
        Recipe { id, text: self.limited(&name, text), name: Localized::same(&name), ..recipes::blank(self.pack, form) }
    }

    fn limited(&mut self, name: &str, text: &str) -> Localized {
        let start = pages::truncate(text.trim(), MAX_TEXT);
        if start.len() < text.trim().len() {
            self.reporter.remark(ImportRemark::Cut { name: name.to_owned() });
        }
        Localized::same(start)
    }

    /// Finds what a reference such as "fireball|phb" names, among the file's entries and then among the built-in ones.
    fn find(&self, kind: EntryKind, reference: &str) -> Option<EntryRef> {
        let name = text::without_tags(reference);
        let (name, source) = name.split('#').next().map(|it| it.split_once('|').unwrap_or((it, "")))?;
        let own = self.own.get(&(kind, name.trim().to_lowercase())).cloned();
        let built_in = self.names.find_first(kind, name).map(Entry::reference);
        if self.file.has_source(source) { own.or(built_in) } else { built_in.or(own) }
    }

    /// Compiles all the recipes together, since they refer to one another. One that fails keeps as much as is valid.
    fn compile<K>(&mut self, mut recipes: Vec<(K, Recipe)>) -> Vec<(K, Vec<Entry>)> {
        for (_, recipe) in &mut recipes {
            let extra_features = recipe.features.split_off(recipe.features.len().min(MAX_LIST_LENGTH));
            extra_features.iter().for_each(|it| self.reporter.left_out(&it.name.en, OmissionReason::OverTheLimit));
            if recipe.boons.len() > MAX_LIST_LENGTH {
                recipe.boons.truncate(MAX_LIST_LENGTH);
                mark_text_only(recipe);
            }
        }
        let compiled: Vec<_> = recipes.iter().map(|(_, it)| compile_unvalidated(self.pack, it).ok()).collect();
        let (mut pack, _) =
            self.pack.with_homebrew(compiled.iter().flatten().flatten().map(|it| (it.clone(), false)).collect());
        let (mut groups, mut repairs) = (Vec::new(), 0);
        for ((key, mut recipe), entries) in recipes.into_iter().zip(compiled) {
            let name = recipe.name.en.clone();
            let valid = entries.filter(|it| it.iter().all(|it| pack.own(&it.reference()).is_some()));
            let repaired = || {
                repairs += 1;
                (repairs <= MAX_REPAIRS).then_some(())?;
                if let FactsForm::Spell(spell) = &mut recipe.form {
                    spell.classes.retain(|it| pack.get(it).is_some());
                }
                let entries = compile_recipe(&pack, &recipe).or_else(|errors| {
                    self.reporter.remark(ImportRemark::TextOnly { name: name.to_string() });
                    mark_text_only(&mut recipe);
                    recipes::compile_the_rest(&pack, recipe, errors)
                });
                entries.ok().inspect(|entries| {
                    pack = pack.with_homebrew(entries.iter().map(|it| (it.clone(), false)).collect()).0
                })
            };
            match valid.or_else(repaired) {
                Some(entries) => groups.push((key, entries)),
                None => self.reporter.left_out(&name, OmissionReason::Unreadable),
            }
        }
        groups
    }
}

fn mark_text_only(recipe: &mut Recipe) {
    if !recipe.tags.iter().any(|it| it == tags::TEXT_ONLY) {
        recipe.tags.push(tags::TEXT_ONLY.into());
    }
}
