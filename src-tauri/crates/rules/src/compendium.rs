//! One search over all that can be looked up.

use strum::VariantArray;
use taverna_api::{
    Error, Result,
    compendium::{About, Article, Finding, Findings, LONGEST_SEARCH, Search, Shelf, mentions},
    content::{EffectKind, Entry, EntryKind, EntryRef, Named, Pool},
    text::{Language, Localized},
    typed::{is_of_a_word, plain},
};

use crate::{Pack, catalogue, derive::creatures, typed::within_length};

/// A pack's texts without case or accents, which is most of the work of a search.
pub struct Index {
    rows: Vec<Row>,
}

struct Row {
    entry: EntryRef,
    shelf: Shelf,
    /// In Portuguese, and in English. In these and the text, a space comes before every word.
    names: [String; 2],
    text: String,
}

impl Index {
    pub fn of(pack: &Pack) -> Self {
        let row = |entry: &Entry| {
            let abilities = entry.creature().into_iter().flat_map(|it| &it.abilities).map(|it| &it.name);
            let texts = abilities.chain([&entry.text]).flat_map(|it| [&it.pt, &it.en]);
            Some(Row {
                entry: entry.reference(),
                shelf: shelf(entry)?,
                names: [&entry.name.pt, &entry.name.en].map(|it| words(it)),
                text: texts.map(|it| words(it)).collect(),
            })
        };
        Self { rows: pack.entries().filter_map(row).collect() }
    }

    /// Each word of the phrase must begin a word of the entry. A name counts before a text.
    pub fn search(&self, pack: &Pack, search: &Search) -> Result<Findings> {
        let phrase = words(within_length(&search.phrase, LONGEST_SEARCH)?);
        let wanted: Vec<_> = phrase.split_whitespace().map(|word| format!(" {word}")).collect();
        let rank = |row: &Row| {
            let by_name = |name: &String| {
                let tests = [*name == phrase, name.starts_with(&phrase), wanted.iter().all(|it| name.contains(it))];
                tests.iter().position(|passes| *passes)
            };
            let has = |word: &String| row.names.iter().chain([&row.text]).any(|it| it.contains(word));
            row.names.iter().filter_map(by_name).min().or_else(|| wanted.iter().all(has).then_some(3))
        };
        let own = usize::from(search.language == Language::English);
        let mut found: Vec<_> = self.rows.iter().filter_map(|row| Some((rank(row)?, row))).collect();
        let count = |&shelf: &Shelf| (shelf, found.iter().filter(|(_, row)| row.shelf == shelf).count() as u32);
        let counts = Shelf::VARIANTS.iter().map(count).collect();
        found.retain(|(_, row)| search.shelf.is_none_or(|shelf| shelf == row.shelf));
        found.sort_by_key(|(rank, row)| (*rank, row.shelf, &row.names[own]));
        let entries = found.iter().take(search.most.into()).filter_map(|(_, row)| pack.get(&row.entry));
        Ok(Findings {
            found: entries.map(|it| Finding { entry: it.named(), about: about(pack, it) }).collect(),
            counts,
        })
    }
}

pub fn article(pack: &Pack, entry: &EntryRef) -> Result<Article> {
    let found = pack.get(entry).ok_or(Error::EntryNotFound)?;
    let wares = found.item().into_iter().flat_map(|_| catalogue::wares(pack));
    Ok(Article {
        entry: found.named(),
        text: found.text.clone(),
        about: about(pack, found),
        spell: catalogue::spell_card(pack, found),
        ware: wares.into_iter().find(|it| it.entry.id == *entry),
        mentioned: mentioned(pack, found, [&found.text]),
    })
}

/// The conditions and spells, other than the entry itself, that these texts name in either language.
pub(crate) fn mentioned<'a>(pack: &Pack, own: &Entry, texts: impl IntoIterator<Item = &'a Localized>) -> Vec<Named> {
    let linked = pack.of_kind(EntryKind::Condition).chain(pack.of_kind(EntryKind::Spell));
    let among: Vec<_> = linked.filter(|it| it.name != own.name).map(Entry::named).collect();
    let mut found = Vec::<Named>::new();
    for (text, &language) in texts.into_iter().flat_map(|text| Language::VARIANTS.iter().map(move |it| (text, it))) {
        for (_, entry) in mentions(text.get(language), &among, language) {
            found.extend((!found.contains(entry)).then(|| entry.clone()));
        }
    }
    found
}

fn shelf(entry: &Entry) -> Option<Shelf> {
    match entry.kind() {
        EntryKind::Rule => Some(Shelf::Rules),
        EntryKind::Condition => Some(Shelf::Conditions),
        EntryKind::Spell => Some(Shelf::Spells),
        EntryKind::Item => Some(Shelf::Items),
        EntryKind::Creature => Some(Shelf::Creatures),
        _ if entry.tags.iter().any(|tag| tag == crate::forge::class::PARTS) => None,
        EntryKind::Feat => Some(Shelf::Feats),
        EntryKind::Feature => Some(Shelf::Features),
        _ => None,
    }
}

fn about(pack: &Pack, entry: &Entry) -> About {
    if let Some(spell) = entry.spell() {
        About::Spell { level: spell.level, school: spell.school }
    } else if let Some(item) = entry.item() {
        About::Item { category: item.category, rarity: item.magic.as_ref().map(|it| it.rarity) }
    } else if entry.kind() == EntryKind::Feature {
        giver(pack, entry).unwrap_or(About::Nothing)
    } else {
        creatures::card(entry).map_or(About::Nothing, About::Creature)
    }
}

/// The first that grants or offers it.
fn giver(pack: &Pack, feature: &Entry) -> Option<About> {
    use EntryKind::{Background, Class, Feature, Race, Subclass};
    let givers = [Class, Subclass, Race, Background, Feature].into_iter().flat_map(|kind| pack.of_kind(kind));
    givers.flat_map(|it| it.effects.iter().map(move |effect| (it, effect))).find_map(|(giver, effect)| {
        let gives = match &effect.kind {
            EffectKind::Grant { entries } => entries.iter().any(|it| feature.is(it)),
            EffectKind::Choose(choice) => match &choice.from {
                Pool::Entries(entries) => entries.iter().any(|it| feature.is(it)),
                Pool::Tagged(tag) => feature.tags.contains(tag),
                _ => false,
            },
            _ => false,
        };
        gives.then(|| About::Given { by: giver.name.clone(), level: Some(effect.level).filter(|it| *it > 1) })
    })
}

fn words(text: &str) -> String {
    plain(text).split(|c| !is_of_a_word(c)).filter(|word| !word.is_empty()).flat_map(|word| [" ", word]).collect()
}
