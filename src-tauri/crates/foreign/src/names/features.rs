//! The names of features, which apps dress up: "Fighting Style: Defense", "Sneak Attack (2d6)".

use taverna_api::content::{Entry, EntryKind};

use super::{Names, words};

impl<'a> Names<'a> {
    /// Every feature that the name may be of.
    pub fn features(&self, name: &str) -> Vec<&'a Entry> {
        let whole = self.all(EntryKind::Feature, name);
        if !whole.is_empty() {
            return whole;
        }
        if let Some(dragon) = self.dragon(name) {
            return vec![dragon];
        }
        let Some((head, tail)) = parts(name) else { return Vec::new() };
        let (heads, tails) = (self.all(EntryKind::Feature, head), self.all(EntryKind::Feature, tail));
        if !tails.is_empty() && (!heads.is_empty() || self.is_listed("heading", head)) {
            return tails;
        }
        // Any other tail names an option that we do not have.
        let says_nothing = tail.contains(|c: char| c.is_ascii_digit()) || self.one(EntryKind::Class, tail).is_some();
        if says_nothing { heads } else { Vec::new() }
    }

    /// It only announces a choice, or repeats what a sheet shows anyway.
    pub fn is_heading(&self, name: &str) -> bool {
        let head = parts(name).filter(|(_, tail)| tail.contains(|c: char| c.is_ascii_digit())).map(|(head, _)| head);
        self.is_listed("heading", head.unwrap_or(self.without_class(name)))
    }

    /// "Unarmed Strike (Monk)" is an unarmed strike.
    pub fn without_class<'n>(&self, name: &'n str) -> &'n str {
        parts(name).filter(|(_, tail)| self.one(EntryKind::Class, tail).is_some()).map_or(name, |(head, _)| head)
    }

    /// It works alike whichever race or class gives it.
    pub fn is_portable(&self, feature: &Entry) -> bool {
        self.is_listed("portable", &feature.id) || feature.tags.iter().any(|tag| self.is_listed("portable", tag))
    }

    /// The tag of the choice that a name such as "Fighting Style: Blind Fighting" answers.
    pub fn tag(&self, name: &str) -> Option<&'static str> {
        let (head, _) = parts(name)?;
        ["fighting-style", "invocation", "metamagic"].into_iter().find(|tag| self.is_listed(tag, head))
    }

    /// The dragon in "Breath Weapon - White", "Dragonborn (White)" or "Dragon Ancestor: Red".
    pub fn dragon(&self, name: &str) -> Option<&'a Entry> {
        let is_in = |list: &str, word: &String| self.is_listed(list, word);
        let all = words(name);
        let (about, colours): (Vec<_>, Vec<_>) = all.iter().partition(|word| is_in("dragon-words", word));
        let [colour] = colours[..] else { return None };
        let is_racial = about.iter().any(|word| is_in("ancestry-words", word));
        let prefix = if is_racial { "draconic-ancestry" } else { "dragon-ancestor" };
        let mut dragons = [format!("{colour} dragon"), format!("dragão {colour}")].into_iter();
        let found =
            dragons.find_map(|it| self.all(EntryKind::Feature, &it).into_iter().find(|it| it.id.starts_with(prefix)));
        found.filter(|_| !about.is_empty())
    }
}

fn parts(name: &str) -> Option<(&str, &str)> {
    [":", " - ", " – ", "("].into_iter().find_map(|mark| name.split_once(mark))
}
