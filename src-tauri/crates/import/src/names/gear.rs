//! Matches an imported item to an entry. The name must match, and the statistics that the file gives must not
//! contradict the entry's.

use taverna_api::forge::EffectFormKind;
use taverna_content::{
    AmountPart, ArmorCategory, Entry, EntryKind, EntryRef, ItemCategory, ItemFacts, Rarity, stats::DamageType,
};

use taverna_rules::adopt::can_be_made_from;

use super::{NameIndex, lookup_key, normalized_words};
use crate::imported_hero::ImportedItem;

const SCROLL_LEVELS: [&str; 10] = ["cantrip", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];

#[derive(Clone, Copy)]
pub struct ItemMatch<'a> {
    pub entry: &'a Entry,
    /// The mundane item that a magic item is made from.
    pub base: Option<&'a Entry>,
    /// The spell on a scroll.
    pub spell: Option<&'a Entry>,
    /// Whether the file's name says more than the entry's name does, so that it is worth keeping in the item's note.
    pub has_extra_words: bool,
}

impl<'a> NameIndex<'a> {
    pub fn match_item(&self, gear: &ImportedItem) -> Option<ItemMatch<'a>> {
        let item_match = |entry, has_extra_words| ItemMatch { entry, base: None, spell: None, has_extra_words };
        let by_name = |name: &str| {
            let exact = |name| self.find_all(EntryKind::Item, name).into_iter().find(|it| self.is_compatible(gear, it));
            exact(name)
                .map(|entry| ItemMatch {
                    base: self.base_item(gear).filter(|it| can_be_made_from(entry, it)),
                    ..item_match(entry, false)
                })
                .or_else(|| self.match_scroll(name))
                .or_else(|| self.match_enchanted(gear, name))
                .or_else(|| {
                    let (name, parenthetical) =
                        name.split_once('(').filter(|(_, parenthetical)| !parenthetical.contains('+'))?;
                    let is_a_measure =
                        parenthetical.contains(|c: char| c.is_ascii_digit()) || self.is_listed("aside", parenthetical);
                    let entry = exact(name).filter(|it| is_a_measure || it.item().is_some_and(|it| it.magic.is_none()));
                    Some(item_match(entry?, !is_a_measure))
                })
        };
        gear.info.names().filter(|_| !gear.is_unidentified).find_map(by_name)
    }

    /// Returns the mundane weapon or armor that the file gives as the item's base.
    pub fn base_item(&self, gear: &ImportedItem) -> Option<&'a Entry> {
        self.find_all(EntryKind::Item, &gear.base).into_iter().find(|it| it.item().is_some_and(is_mundane_combat_gear))
    }

    fn is_compatible(&self, gear: &ImportedItem, entry: &Entry) -> bool {
        let Some(facts) = entry.item() else { return false };
        if let Some(magic) = &facts.magic {
            // A trinket may borrow the name of a magic item. A potion or a scroll is often typed in by name alone.
            let is_consumed = matches!(facts.category, ItemCategory::Potion | ItemCategory::Scroll);
            return !gear.is_plain || is_consumed || magic.rarity == Rarity::Common;
        }
        let changes_figures =
            gear.info.effects.iter().any(|it| matches!(it.gift, EffectFormKind::Number(_) | EffectFormKind::Trait(_)));
        gear.form.rarity.is_none() && gear.bonus == 0 && !changes_figures && has_matching_stats(gear, facts, 0)
    }

    /// Matches a name such as "Spell Scroll: Fireball" or "Pergaminho de Bola de Fogo".
    fn match_scroll(&self, name: &str) -> Option<ItemMatch<'a>> {
        let words = normalized_words(name);
        let spell = (1..words.len().min(3)).find_map(|index| {
            let is_a_scroll = self.is_listed("scroll", &words[..index].join(" "));
            self.entries.get(&(EntryKind::Spell, words[index..].concat()))?.first().copied().filter(|_| is_a_scroll)
        })?;
        self.scroll_of(spell)
    }

    /// Matches a name such as "Longsword +1", "+2 Chain Mail", "Flame Tongue Greatsword" or "Mithral Half Plate".
    fn match_enchanted(&self, gear: &ImportedItem, name: &str) -> Option<ItemMatch<'a>> {
        let name = &name.replace("+ ", "+");
        let bonus_in_name = (1..=3).find(|bonus| name.contains(&format!("+{bonus}")));
        let base_name = bonus_in_name.map_or(name.to_owned(), |bonus| name.replacen(&format!("+{bonus}"), "", 1));
        let base_name = base_name.trim_matches([' ', ',', '(', ')']);
        let mundane = self
            .find_all(EntryKind::Item, base_name)
            .into_iter()
            .find(|it| it.item().is_some_and(is_mundane_combat_gear));
        let (entry, base) = if let Some(base) = mundane {
            let (facts, bonus) = (base.item()?, bonus_in_name.unwrap_or(gear.bonus));
            // Older files include the bonus in the armor's own Armor Class.
            let has_base_stats = has_matching_stats(gear, facts, 0) || has_matching_stats(gear, facts, bonus);
            let has_only_the_bonus =
                gear.info.effects.is_empty() && !gear.form.attunement && [0, bonus].contains(&gear.bonus);
            (
                self.item_by_id(&format!("{}-{bonus}", magic_id_prefix(facts)))
                    .filter(|_| has_base_stats && has_only_the_bonus)?,
                base,
            )
        } else {
            let base = self.base_item(gear).or_else(|| self.base_in_name(name)).filter(|_| !gear.is_plain)?;
            let (full_key, id_prefix) = (lookup_key(name), magic_id_prefix(base.item()?));
            let spellings = [&base.name.en[..], &base.name.pt, &base.id].map(lookup_key);
            let rest = spellings.iter().find_map(|it| full_key.strip_suffix(it).or(full_key.strip_prefix(it)))?;
            let keys = [rest.to_owned(), format!("{rest}{id_prefix}"), format!("{rest}sword")];
            let mut candidates = keys.into_iter().filter_map(|key| self.entries.get(&(EntryKind::Item, key))).flatten();
            (*candidates.find(|it| can_be_made_from(it, base))?, base)
        };
        Some(ItemMatch {
            entry,
            base: Some(base).filter(|it| can_be_made_from(entry, it)),
            spell: None,
            has_extra_words: false,
        })
    }

    /// Returns the mundane weapon or armor with which a name starts or ends.
    fn base_in_name(&self, name: &str) -> Option<&'a Entry> {
        let words = normalized_words(name);
        let parts = (1..words.len().min(8)).rev().flat_map(|len| [&words[words.len() - len..], &words[..len]]);
        let mut named = parts.filter_map(|part| self.entries.get(&(EntryKind::Item, part.concat()))).flatten();
        named.find(|it| it.item().is_some_and(is_mundane_combat_gear)).copied()
    }

    pub fn scroll_of(&self, spell: &'a Entry) -> Option<ItemMatch<'a>> {
        let entry =
            self.item_by_id(&format!("spell-scroll-{}", SCROLL_LEVELS.get(usize::from(spell.spell()?.level))?))?;
        Some(ItemMatch { entry, base: None, spell: Some(spell), has_extra_words: false })
    }

    fn item_by_id(&self, id: &str) -> Option<&'a Entry> {
        self.pack.get(&EntryRef::new(EntryKind::Item, id))
    }
}

fn is_mundane_combat_gear(facts: &ItemFacts) -> bool {
    facts.magic.is_none()
        && (facts.weapon.is_some() || facts.armor.is_some() || facts.category == ItemCategory::Ammunition)
}

/// Returns the start of the ids of the item's +1, +2 and +3 versions.
fn magic_id_prefix(facts: &ItemFacts) -> &'static str {
    match &facts.armor {
        Some(armor) => {
            if armor.category == ArmorCategory::Shield {
                "shield"
            } else {
                "armor"
            }
        }
        None => {
            if facts.weapon.is_some() {
                "weapon"
            } else {
                "ammunition"
            }
        }
    }
}

/// Returns whether the damage dice and the Armor Class that the file gives, if it gives any, match `facts`.
fn has_matching_stats(gear: &ImportedItem, facts: &ItemFacts, bonus: i32) -> bool {
    let same_dice = gear.form.weapon.as_ref().is_none_or(|imported| {
        facts.weapon.as_ref().is_some_and(|expected| {
            match expected.damage.as_ref().map(|(amount, kind)| (&amount[..], *kind)) {
                // The readers default to bludgeoning when the file gives no damage type.
                Some(([AmountPart::Dice(dice)], kind)) if !imported.damage.is_empty() => {
                    imported.damage == dice.to_string() && [kind, DamageType::Bludgeoning].contains(&imported.deals)
                }
                _ => true,
            }
        })
    });
    let same_armor =
        |imported| facts.armor.as_ref().is_some_and(|expected| [0, expected.ac + bonus].contains(&imported));
    same_dice && gear.form.armor.as_ref().is_none_or(|it| same_armor(it.ac))
}

/// Splits off a quantity that the player wrote into the name, as in "Tocha x10", "10x Tocha" or "Flechas (20)".
pub fn split_quantity(name: &str) -> (&str, u32) {
    let max_quantity = taverna_api::action::MAX_AMOUNT.unsigned_abs();
    let count = |text: Option<&str>| text?.parse().ok().filter(|it| (1..=max_quantity).contains(it));
    let leading = name.split_once(' ').and_then(|(word, rest)| Some((rest, count(word.strip_suffix('x'))?)));
    let trailing = name.rsplit_once(' ').and_then(|(rest, word)| {
        let bracketed = word.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        Some((rest, count(word.strip_prefix('x').or(bracketed))?))
    });
    leading.or(trailing).unwrap_or((name, 1))
}
