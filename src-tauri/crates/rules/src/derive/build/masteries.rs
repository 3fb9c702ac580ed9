//! Weapon mastery. Each mastery is a feature, whose effects apply to the attacks of one mastered weapon in hand.

use taverna_content::Entry;

use super::{Build, OwnedItem, Provenance, SourcedEffect};

impl<'a> Build<'a> {
    /// Returns the weapon's mastery, if the hero can use it.
    pub fn mastery_of(&self, owned: OwnedItem) -> Option<&'a Entry> {
        let weapon = owned.base_facts.weapon.as_ref()?;
        let is_mastered = self.masteries.iter().any(|it| owned.base.is(it) || weapon.trained_as.first() == Some(it));
        self.pack.get(weapon.mastery.as_ref().filter(|_| is_mastered)?)
    }

    pub(super) fn add_masteries(&mut self, hero_provenance: Provenance<'a>) {
        for index in 0..self.equipped.len() {
            let owned = self.equipped[index];
            let Some(entry) = self.mastery_of(owned) else { continue };
            let provenance = Provenance { root: Some(entry), item: Some(owned.id), is_weapon: true, ..hero_provenance };
            if !self.has(entry) {
                self.entries.push((entry, provenance));
            }
            for effect in &entry.effects {
                self.add_effect(SourcedEffect { entry, effect, provenance, repeated: false });
            }
        }
    }
}
