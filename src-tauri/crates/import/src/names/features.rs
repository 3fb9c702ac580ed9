//! Matches the names of features, to which other apps add prefixes and suffixes, as in "Fighting Style: Defense" and
//! "Sneak Attack (2d6)".

use taverna_content::{Entry, EntryKind};

use taverna_rules::tags;

use super::{NameIndex, normalized_words};

impl<'a> NameIndex<'a> {
    /// Returns every feature that the name may refer to.
    pub fn find_features(&self, name: &str) -> Vec<&'a Entry> {
        let exact_matches = self.find_all(EntryKind::Feature, name);
        if !exact_matches.is_empty() {
            return exact_matches;
        }
        if let Some(dragon) = self.find_dragon(name) {
            return vec![dragon];
        }
        let Some((head, tail)) = split_head_and_tail(name) else { return Vec::new() };
        let (heads, tails) = (self.find_all(EntryKind::Feature, head), self.find_all(EntryKind::Feature, tail));
        if !tails.is_empty() && (!heads.is_empty() || self.is_heading(head)) {
            return tails;
        }
        // A tail with a number or a class's name can be ignored. Any other tail names an option that the pack does not
        // have.
        let can_ignore_tail =
            tail.contains(|c: char| c.is_ascii_digit()) || self.find_first(EntryKind::Class, tail).is_some();
        if can_ignore_tail { heads } else { Vec::new() }
    }

    /// Returns every feat that the name may refer to. A fighting style is a feat under the 2024 rules.
    pub fn find_feats(&self, name: &str) -> Vec<&'a Entry> {
        let tail = split_head_and_tail(name).filter(|(head, _)| self.is_listed("fighting-style", head)).map(|it| it.1);
        let mut found = self.find_all(EntryKind::Feat, tail.unwrap_or(name));
        if found.is_empty() && self.is_magic_initiate(name) {
            let feats = self.pack.of_kind(EntryKind::Feat);
            found.extend(feats.filter(|it| it.id.starts_with("magic-initiate") && !it.has_tag(tags::REPEAT)));
        }
        found.retain(|it| !it.has_tag(tags::IMPROVEMENT));
        found
    }

    fn is_magic_initiate(&self, name: &str) -> bool {
        self.is_listed("magic-initiate", self.without_class(name))
    }

    /// Returns the features that a feat with this name may stand for. A background grants Magic Initiate as the feature
    /// for one spell list, where other apps list the feat.
    pub fn features_of_feat(&self, name: &str) -> Vec<&'a Entry> {
        if !self.is_magic_initiate(name) {
            Vec::new()
        } else if self.without_class(name) == name {
            self.pack.of_kind(EntryKind::Feature).filter(|it| it.id.starts_with("magic-initiate-")).collect()
        } else {
            self.find_all(EntryKind::Feature, name)
        }
    }

    /// Returns whether the name is only a heading, which announces a choice or repeats what every sheet already shows.
    pub fn is_heading(&self, name: &str) -> bool {
        let head = split_head_and_tail(name)
            .filter(|(_, tail)| tail.contains(|c: char| c.is_ascii_digit()))
            .map(|(head, _)| head);
        let name = head.unwrap_or(self.without_class(name));
        let is_made_up =
            name.ends_with("Ability Score Improvements") || name.starts_with("Core ") && name.ends_with("Traits");
        is_made_up || ["heading", "subclass", "standard-action"].iter().any(|list| self.is_listed(list, name))
    }

    /// Removes a class from the end of a name, so that "Unarmed Strike (Monk)" becomes "Unarmed Strike".
    pub fn without_class<'n>(&self, name: &'n str) -> &'n str {
        split_head_and_tail(name)
            .filter(|(_, tail)| self.find_first(EntryKind::Class, tail).is_some())
            .map_or(name, |(head, _)| head)
    }

    /// Returns whether the feature works in the same way whichever race or class gives it.
    pub fn is_portable(&self, feature: &Entry) -> bool {
        self.is_listed("portable", &feature.id) || feature.tags.iter().any(|tag| self.is_listed("portable", tag))
    }

    /// Returns the tag of the choice for which a name such as "Fighting Style: Blind Fighting" is a pick.
    pub fn choice_tag(&self, name: &str) -> Option<&'static str> {
        let (head, _) = split_head_and_tail(name)?;
        ["fighting-style", "invocation", "metamagic"].into_iter().find(|tag| self.is_listed(tag, head))
    }

    /// Finds the feature for the dragon that is named in "Breath Weapon - White", "Dragonborn (White)" or "Dragon
    /// Ancestor: Red".
    pub fn find_dragon(&self, name: &str) -> Option<&'a Entry> {
        let is_in = |list: &str, word: &String| self.is_listed(list, word);
        let name_words = normalized_words(name);
        let (dragon_words, colours): (Vec<_>, Vec<_>) = name_words.iter().partition(|word| is_in("dragon-words", word));
        let [colour] = colours[..] else { return None };
        let is_racial = dragon_words.iter().any(|word| is_in("ancestry-words", word));
        let prefix = if is_racial { "draconic-ancestry" } else { "dragon-ancestor" };
        let mut dragon_names = [format!("{colour} dragon"), format!("dragão {colour}")].into_iter();
        let found = dragon_names.find_map(|dragon_name| {
            self.find_all(EntryKind::Feature, &dragon_name).into_iter().find(|it| it.id.starts_with(prefix))
        });
        found.filter(|_| !dragon_words.is_empty())
    }
}

fn split_head_and_tail(name: &str) -> Option<(&str, &str)> {
    [":", " - ", " – ", "("].into_iter().find_map(|separator| name.split_once(separator))
}
