//! Matching an item. Its name must be ours, and what the file says that it does must not say otherwise.

use taverna_api::{
    content::{ArmorCategory, Entry, EntryKind, EntryRef, Fit, ItemCategory, ItemFacts, Part},
    forge::Gift,
    stats::DamageType,
};

use super::{Names, key, words};
use crate::dossier::Gear;

const SCROLLS: [&str; 10] = ["cantrip", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];

pub struct Found<'a> {
    pub entry: &'a Entry,
    /// What a magic item is made from.
    pub base: Option<&'a Entry>,
    /// What a scroll holds.
    pub spell: Option<&'a Entry>,
    /// The name says more than ours does, so it is worth a note.
    pub is_loose: bool,
}

impl<'a> Names<'a> {
    pub fn gear(&self, gear: &Gear) -> Option<Found<'a>> {
        let found = |entry, is_loose| Found { entry, base: None, spell: None, is_loose };
        let by_name = |name: &str| {
            let exact = |name| self.all(EntryKind::Item, name).into_iter().find(|it| self.agrees(gear, it));
            exact(name)
                .map(|entry| Found { base: self.base(gear).filter(|it| can_be(entry, it)), ..found(entry, false) })
                .or_else(|| self.scroll(name))
                .or_else(|| self.enchanted(gear, name))
                .or_else(|| {
                    let (name, aside) = name.split_once('(').filter(|(_, aside)| !aside.contains('+'))?;
                    let is_a_measure = aside.contains(|c: char| c.is_ascii_digit()) || self.is_listed("aside", aside);
                    let entry = exact(name).filter(|it| is_a_measure || it.item().is_some_and(|it| it.magic.is_none()));
                    Some(found(entry?, !is_a_measure))
                })
        };
        gear.thing.names().find_map(by_name)
    }

    /// The ordinary weapon or armor that the file says it is a kind of.
    pub fn base(&self, gear: &Gear) -> Option<&'a Entry> {
        self.all(EntryKind::Item, &gear.base).into_iter().find(|it| it.item().is_some_and(is_ordinary_arms))
    }

    fn agrees(&self, gear: &Gear, entry: &Entry) -> bool {
        let Some(facts) = entry.item() else { return false };
        if facts.magic.is_some() {
            return true;
        }
        let changes_figures = gear.thing.boons.iter().any(|it| matches!(it.gift, Gift::Number(_) | Gift::Trait(_)));
        gear.form.rarity.is_none() && gear.bonus == 0 && !changes_figures && has_figures(gear, facts, 0)
    }

    /// "Spell Scroll: Fireball", "Pergaminho de Bola de Fogo".
    fn scroll(&self, name: &str) -> Option<Found<'a>> {
        let words = words(name);
        let spell = (1..words.len().min(3)).find_map(|at| {
            let is_a_scroll = self.is_listed("scroll", &words[..at].join(" "));
            self.entries.get(&(EntryKind::Spell, words[at..].concat()))?.first().copied().filter(|_| is_a_scroll)
        })?;
        let entry = self.item(&format!("spell-scroll-{}", SCROLLS.get(usize::from(spell.spell()?.level))?))?;
        Some(Found { entry, base: None, spell: Some(spell), is_loose: false })
    }

    /// "Longsword +1", "+2 Chain Mail", "Flame Tongue Greatsword", "Mithral Half Plate".
    fn enchanted(&self, gear: &Gear, name: &str) -> Option<Found<'a>> {
        let written = (1..=3).find(|bonus| name.contains(&format!("+{bonus}")));
        let plain = written.map_or(name.to_owned(), |bonus| name.replacen(&format!("+{bonus}"), "", 1));
        let plain = plain.trim_matches([' ', ',', '(', ')']);
        let ordinary = self.all(EntryKind::Item, plain).into_iter().find(|it| it.item().is_some_and(is_ordinary_arms));
        let (entry, base) = if let Some(base) = ordinary {
            let (facts, bonus) = (base.item()?, written.unwrap_or(gear.bonus));
            // Older files have the bonus in the armor's own figure.
            let is_usual = has_figures(gear, facts, 0) || has_figures(gear, facts, bonus);
            let is_all = gear.thing.boons.is_empty() && !gear.form.attunement && [0, bonus].contains(&gear.bonus);
            (self.item(&format!("{}-{bonus}", family(facts)?)).filter(|_| is_usual && is_all)?, base)
        } else {
            let base = self.base(gear)?;
            let (whole, family) = (key(name), family(base.item()?)?);
            let spellings = [&base.name.en[..], &base.name.pt, &base.id].map(key);
            let rest = spellings.iter().find_map(|it| whole.strip_suffix(it).or(whole.strip_prefix(it)))?;
            let keys = [rest.to_owned(), format!("{rest}{family}"), format!("{rest}sword")];
            let mut all = keys.into_iter().filter_map(|key| self.entries.get(&(EntryKind::Item, key))).flatten();
            (*all.find(|it| can_be(it, base))?, base)
        };
        Some(Found { entry, base: Some(base), spell: None, is_loose: false })
    }

    fn item(&self, id: &str) -> Option<&'a Entry> {
        self.pack.get(&EntryRef::new(EntryKind::Item, id))
    }
}

fn is_ordinary_arms(facts: &ItemFacts) -> bool {
    facts.magic.is_none()
        && (facts.weapon.is_some() || facts.armor.is_some() || facts.category == ItemCategory::Ammunition)
}

/// How the ids of its +1, +2 and +3 begin. A shield has none.
fn family(facts: &ItemFacts) -> Option<&'static str> {
    match &facts.armor {
        Some(armor) => (armor.category != ArmorCategory::Shield).then_some("armor"),
        None => Some(if facts.weapon.is_some() { "weapon" } else { "ammunition" }),
    }
}

fn can_be(magic: &Entry, base: &Entry) -> bool {
    let (Some(from), Some(facts)) = (magic.item().and_then(|it| it.made_from.as_ref()), base.item()) else {
        return false;
    };
    base.is(&from.usually)
        || from.or.iter().any(|fit| match fit {
            Fit::Category(category) => facts.category == *category,
            Fit::Armor(category) => facts.armor.as_ref().is_some_and(|it| it.category == *category),
            Fit::Item(item) => base.is(item),
        })
}

/// Whether the dice and the Armor Class that the file gives, if it gives any, are these.
fn has_figures(gear: &Gear, facts: &ItemFacts, bonus: i32) -> bool {
    let same_dice = gear.form.weapon.as_ref().is_none_or(|theirs| {
        facts.weapon.as_ref().is_some_and(|ours| {
            match ours.damage.as_ref().map(|(amount, kind)| (&amount[..], *kind)) {
                // A form without a type of damage has bludgeoning.
                Some(([Part::Dice(dice)], kind)) if !theirs.damage.is_empty() => {
                    theirs.damage == dice.to_string() && [kind, DamageType::Bludgeoning].contains(&theirs.deals)
                }
                _ => true,
            }
        })
    });
    let same_armor = |theirs| facts.armor.as_ref().is_some_and(|ours| [0, ours.ac + bonus].contains(&theirs));
    same_dice && gear.form.armor.as_ref().is_none_or(|it| same_armor(it.ac))
}

/// Players write a quantity into the name: "Tocha x10", "10x Tocha", "Flechas (20)".
pub fn counted(name: &str) -> (&str, u32) {
    let most = taverna_api::action::MAX_AMOUNT.unsigned_abs();
    let count = |text: Option<&str>| text?.parse().ok().filter(|it| (1..=most).contains(it));
    let before = name.split_once(' ').and_then(|(word, rest)| Some((rest, count(word.strip_suffix('x'))?)));
    let after = name.rsplit_once(' ').and_then(|(rest, word)| {
        let bracketed = word.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        Some((rest, count(word.strip_prefix('x').or(bracketed))?))
    });
    before.or(after).unwrap_or((name, 1))
}
