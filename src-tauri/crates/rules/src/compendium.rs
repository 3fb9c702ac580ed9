//! The compendium: one search over every entry that can be looked up, and each entry's article.

use strum::VariantArray;
use taverna_api::{
    Error, Result,
    compendium::{
        Article, CompendiumSection, CreatureSearch, EntrySummary, MAX_SEARCH_CHARS, SearchCompendium, SearchResult,
        SearchResults,
    },
};
use taverna_content::{
    ChoicePool, Effect, EffectKind, Entry, EntryKind, EntryRef, Facts, NamedEntry,
    language::{Language, Localized},
};
use taverna_text::{aliases, find_entry_names, is_word_char, lookup_key, nearest, normalize_text};

use crate::{Pack, catalogue, creature_search, derive::creatures, forge, tags, user_input::within_length};

/// A pack's texts with case and accents removed. That is most of the work of a search, so it is done ahead of time.
pub struct SearchIndex {
    rows: Vec<IndexRow>,
}

struct IndexRow {
    entry: EntryRef,
    shelf: CompendiumSection,
    /// The Portuguese and the English name. In the names and in `text`, a space comes before every word.
    names: [String; 2],
    aliases: Vec<String>,
    text: String,
}

impl SearchIndex {
    pub fn new(pack: &Pack) -> Self {
        let row = |entry: &Entry| {
            let abilities = entry.creature().into_iter().flat_map(|it| &it.abilities).map(|it| &it.name);
            let texts = abilities.chain([&entry.text]).flat_map(|it| [&it.pt, &it.en]);
            Some(IndexRow {
                entry: entry.reference(),
                shelf: section_of(entry)?,
                names: [&entry.name.pt, &entry.name.en].map(|it| searchable_words(it)),
                aliases: aliases(&entry.reference()).iter().map(|it| searchable_words(it)).collect(),
                text: texts.map(|it| searchable_words(it)).collect(),
            })
        };
        Self { rows: pack.entries().filter(|it| !it.reference().is_older()).filter_map(row).collect() }
    }

    /// Finds the entries in which every word of the phrase is the start of a word. A match in a name ranks above a
    /// match in the text.
    pub fn search(&self, pack: &Pack, search: &SearchCompendium) -> Result<SearchResults> {
        let phrase = searchable_words(within_length(&search.phrase, MAX_SEARCH_CHARS)?);
        let wanted: Vec<_> = phrase.split_whitespace().map(|word| format!(" {word}")).collect();
        let (spelled_out, other_words) = creature_search::read(&search.phrase);
        let other_words =
            Vec::from_iter(searchable_words(&other_words).split_whitespace().map(|word| format!(" {word}")));
        let rank = |row: &IndexRow| {
            let creature = pack.get(&row.entry).and_then(Entry::creature);
            if !creature_search::matches(search.creatures, creature) {
                return None;
            }
            let fits_filter = creature.is_some()
                && spelled_out != CreatureSearch::default()
                && creature_search::matches(spelled_out, creature)
                && other_words.iter().all(|word| row.names.iter().any(|it| it.contains(word)));
            let by_name = |name: &String| {
                let tests = [*name == phrase, name.starts_with(&phrase), wanted.iter().all(|it| name.contains(it))];
                tests.iter().position(|passes| *passes)
            };
            let has = |word: &String| row.names.iter().chain([&row.text]).any(|it| it.contains(word));
            // An entry's own name ranks above another entry's alias that matches as well.
            let (own, other) = (row.names.iter().filter_map(by_name), row.aliases.iter().filter_map(by_name));
            let by_names = own.map(|it| 2 * it).chain(other.map(|it| 2 * it + 1)).min();
            // Among creatures, "morto-vivo" asks for the undead, and not for whatever mentions them.
            let is_filtered_out = creature.is_some() && spelled_out != CreatureSearch::default();
            by_names.or(fits_filter.then_some(6)).or_else(|| (!is_filtered_out && wanted.iter().all(has)).then_some(7))
        };
        let language_index = usize::from(search.language == Language::English);
        let mut hits: Vec<_> = self.rows.iter().filter_map(|row| Some((rank(row)?, row))).collect();
        let count = |&section: &CompendiumSection| {
            (section, hits.iter().filter(|(_, row)| row.shelf == section).count() as u32)
        };
        let counts = CompendiumSection::VARIANTS.iter().map(count).collect();
        let names =
            self.rows.iter().flat_map(|row| row.names.iter().chain(&row.aliases).map(move |it| (lookup_key(it), row)));
        let meant = hits.is_empty().then(|| nearest(&lookup_key(&phrase), names)).flatten();
        hits.retain(|(_, row)| search.shelf.is_none_or(|section| section == row.shelf));
        hits.sort_by_key(|(rank, row)| (*rank, row.shelf, &row.names[language_index]));
        let entries = hits.iter().take(search.most.into()).filter_map(|(_, row)| pack.get(&row.entry));
        Ok(SearchResults {
            found: entries.map(|it| SearchResult { entry: it.named(), about: summary(pack, it) }).collect(),
            counts,
            meant: meant.and_then(|row| pack.get(&row.entry)).map(Entry::named),
        })
    }
}

pub fn article(pack: &Pack, entry: &EntryRef) -> Result<Article> {
    let found = pack.get(entry).ok_or(Error::EntryNotFound)?;
    let listings = found.item().into_iter().flat_map(|_| catalogue::item_listings(pack, pack.own(entry).is_none()));
    Ok(Article {
        entry: found.named(),
        text: found.text.clone(),
        about: summary(pack, found),
        spell: catalogue::spell_card(pack, found),
        ware: listings.into_iter().find(|it| it.entry.id == *entry),
        mentioned: mentioned_entries(pack, found, [&found.text]),
        features: features(pack, found),
        has_other_version: pack.other_built_in().and_then(|it| it.own(entry)).is_some_and(|other| other != found),
        effects: with_parent_race(pack, found).flat_map(|it| effects(pack, it)).collect(),
    })
}

/// Yields the entry's parent race, if it is a subrace, and then the entry itself.
fn with_parent_race<'a>(pack: &'a Pack, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
    entry.race().and_then(|race| pack.get(race.parent.as_ref()?)).into_iter().chain([entry])
}

/// Lists what a class, a subclass or a race grants, by level, followed by its subclasses or subraces.
fn features(pack: &Pack, entry: &Entry) -> Vec<(u8, NamedEntry)> {
    let mut features = Vec::new();
    for effect in with_parent_race(pack, entry).filter(|it| grants_features(it)).flat_map(|it| &it.effects) {
        if let EffectKind::Grant { entries } = &effect.kind {
            let granted = entries.iter().filter_map(|it| pack.get(it)).filter(|it| section_of(it).is_some());
            features.extend(granted.map(|it| (effect.level.max(1), it.named())));
        }
    }
    features.sort_by_key(|(level, _)| *level);
    let is_subclass_or_subrace = |other: &&Entry| match &other.facts {
        Facts::Subclass { class } => entry.is(class),
        Facts::Race(race) => race.parent.as_ref().is_some_and(|parent| entry.is(parent)),
        _ => false,
    };
    features.extend(
        pack.entries()
            .filter(is_subclass_or_subrace)
            .filter(|it| it.reference().is_older() == entry.reference().is_older())
            .map(|it| (0, it.named())),
    );
    features
}

/// Lists the effects of a homebrew entry or a race. Any other entry's text already describes its effects, but a race's
/// text leaves out its ability scores and speed.
fn effects(pack: &Pack, entry: &Entry) -> Vec<String> {
    let is_listed_as_feature = |effect: &Effect| {
        let EffectKind::Grant { entries } = &effect.kind else { return false };
        grants_features(entry) && entries.iter().filter_map(|it| pack.get(it)).any(|it| section_of(it).is_some())
    };
    let effects = entry.effects.iter().filter(|_| entry.reference().is_homebrew() || entry.race().is_some());
    let effects = effects.flat_map(forge::split_effect).filter(|it| !is_listed_as_feature(it));
    effects.filter_map(|it| serde_json::to_string(&it).ok()).collect()
}

fn grants_features(entry: &Entry) -> bool {
    matches!(entry.kind(), EntryKind::Class | EntryKind::Subclass | EntryKind::Race)
}

/// Returns the conditions and spells, other than `subject` itself, that these texts name in either language.
pub(crate) fn mentioned_entries<'a>(
    pack: &Pack,
    subject: &Entry,
    texts: impl IntoIterator<Item = &'a Localized>,
) -> Vec<NamedEntry> {
    let linked = pack.of_kind(EntryKind::Condition).chain(pack.of_kind(EntryKind::Spell));
    let candidates: Vec<_> = linked.filter(|it| it.name != subject.name).map(Entry::named).collect();
    let mut found = Vec::<NamedEntry>::new();
    for (text, &language) in texts.into_iter().flat_map(|text| Language::VARIANTS.iter().map(move |it| (text, it))) {
        for (_, entry) in find_entry_names(text.get(language), &candidates, language) {
            found.extend((!found.contains(entry)).then(|| entry.clone()));
        }
    }
    found
}

fn section_of(entry: &Entry) -> Option<CompendiumSection> {
    match entry.kind() {
        EntryKind::Rule => Some(CompendiumSection::Rules),
        EntryKind::Condition => Some(CompendiumSection::Conditions),
        EntryKind::Spell => Some(CompendiumSection::Spells),
        EntryKind::Item => Some(CompendiumSection::Items),
        EntryKind::Creature => Some(CompendiumSection::Creatures),
        EntryKind::Class | EntryKind::Subclass => Some(CompendiumSection::Classes),
        EntryKind::Race => Some(CompendiumSection::Races),
        _ if [crate::forge::class::PARTS_TAG, tags::REPEAT].iter().any(|tag| entry.has_tag(tag)) => None,
        EntryKind::Feat => Some(CompendiumSection::Feats),
        EntryKind::Feature => Some(CompendiumSection::Features),
        _ => None,
    }
}

fn summary(pack: &Pack, entry: &Entry) -> EntrySummary {
    if entry.named().unfinished {
        EntrySummary::Nothing
    } else if let Some(spell) = entry.spell() {
        EntrySummary::Spell { level: spell.level, school: spell.school }
    } else if let Some(item) = entry.item() {
        EntrySummary::Item { category: item.category, rarity: item.magic.as_ref().map(|it| it.rarity) }
    } else if let Some(class) = entry.class() {
        EntrySummary::Class { hit_die: class.hit_die }
    } else if let Some(race) = entry.race() {
        EntrySummary::Race { size: race.size }
    } else if let Facts::Subclass { class } = &entry.facts {
        pack.get(class)
            .map_or(EntrySummary::Nothing, |class| EntrySummary::Given { by: class.name.clone(), level: None })
    } else if entry.kind() == EntryKind::Feature {
        feature_source(pack, entry).unwrap_or(EntrySummary::Nothing)
    } else {
        creatures::card(entry).map_or(EntrySummary::Nothing, EntrySummary::Creature)
    }
}

/// Describes a feature by the first entry that grants it or offers it in a choice.
fn feature_source(pack: &Pack, feature: &Entry) -> Option<EntrySummary> {
    use EntryKind::{Background, Class, Feature, Race, Subclass};
    let sources = [Class, Subclass, Race, Background, Feature].into_iter().flat_map(|kind| pack.of_kind(kind));
    sources.flat_map(|it| it.effects.iter().map(move |effect| (it, effect))).find_map(|(source, effect)| {
        let gives = match &effect.kind {
            EffectKind::Grant { entries } => entries.iter().any(|it| feature.is(it)),
            EffectKind::Choose(choice) => match &choice.from {
                ChoicePool::Entries(entries) => entries.iter().any(|it| feature.is(it)),
                ChoicePool::Tagged(tag) => feature.tags.contains(tag),
                _ => false,
            },
            _ => false,
        };
        gives.then(|| EntrySummary::Given { by: source.name.clone(), level: Some(effect.level).filter(|it| *it > 1) })
    })
}

fn searchable_words(text: &str) -> String {
    normalize_text(text)
        .split(|c| !is_word_char(c))
        .filter(|word| !word.is_empty())
        .flat_map(|word| [" ", word])
        .collect()
}
