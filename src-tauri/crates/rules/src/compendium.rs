//! One search over all that can be looked up.

use strum::VariantArray;
use taverna_api::{
    Error, Result,
    compendium::{About, Article, Finding, Findings, LONGEST_SEARCH, Search, Shelf, mentions},
    content::{EffectKind, Entry, EntryKind, EntryRef, Facts, Named, Pool, Training, Trait},
    forge::{Boon, Gift, TrainGift},
    text::{Language, Localized},
    typed::{is_of_a_word, plain},
};

use crate::{Pack, catalogue, derive::creatures, forge, typed::within_length};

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
        features: features(pack, found),
        effects: lineage(pack, found).flat_map(|it| effects(pack, it)).collect(),
    })
}

/// The entry, after the race that it is a subrace of.
fn lineage<'a>(pack: &'a Pack, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
    entry.race().and_then(|race| pack.get(race.parent.as_ref()?)).into_iter().chain([entry])
}

/// What a class, a subclass or a race grants, by level, and then the subclasses or subraces that it has.
fn features(pack: &Pack, entry: &Entry) -> Vec<(u8, Named)> {
    let mut all = Vec::new();
    for effect in lineage(pack, entry).filter(|it| is_a_path(it)).flat_map(|it| &it.effects) {
        if let EffectKind::Grant { entries } = &effect.kind {
            let granted = entries.iter().filter_map(|it| pack.get(it)).filter(|it| shelf(it).is_some());
            all.extend(granted.map(|it| (effect.level.max(1), it.named())));
        }
    }
    all.sort_by_key(|(level, _)| *level);
    let is_a_branch = |other: &&Entry| match &other.facts {
        Facts::Subclass { class } => entry.is(class),
        Facts::Race(race) => race.parent.as_ref().is_some_and(|parent| entry.is(parent)),
        _ => false,
    };
    all.extend(pack.entries().filter(is_a_branch).map(|it| (0, it.named())));
    all
}

/// The text of a built-in entry tells its effects, but for a race's scores and speed.
fn effects(pack: &Pack, entry: &Entry) -> Vec<(Boon, Option<Localized>)> {
    let is_told = entry.reference().is_homebrew() || entry.race().is_some();
    let boons = is_told.then(|| forge::recipe_of(pack, entry)).flatten().into_iter().flat_map(|recipe| recipe.boons);
    let named = |boon: Boon| {
        let other = match &boon.gift {
            Gift::Grant(_, entry) => entry.as_ref(),
            Gift::Spell(gift) => gift.spell.as_ref(),
            Gift::Power(gift) => gift.casts.as_ref(),
            Gift::Train(TrainGift { training: Training::Item(item), .. }) => Some(item),
            Gift::Trait(Trait::ImmuneTo(condition)) => Some(condition),
            _ => None,
        };
        let other = other.and_then(|it| pack.get(it));
        let is_a_feature = is_a_path(entry) && matches!(boon.gift, Gift::Grant(..)) && other.and_then(shelf).is_some();
        let name = other.map(|it| it.name.clone());
        (!is_a_feature).then_some((boon, name))
    };
    boons.filter_map(named).collect()
}

fn is_a_path(entry: &Entry) -> bool {
    matches!(entry.kind(), EntryKind::Class | EntryKind::Subclass | EntryKind::Race)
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
        EntryKind::Class | EntryKind::Subclass => Some(Shelf::Classes),
        EntryKind::Race => Some(Shelf::Races),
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
    } else if let Some(class) = entry.class() {
        About::Class { hit_die: class.hit_die }
    } else if let Some(race) = entry.race() {
        About::Race { size: race.size }
    } else if let Facts::Subclass { class } = &entry.facts {
        pack.get(class).map_or(About::Nothing, |class| About::Given { by: class.name.clone(), level: None })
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
