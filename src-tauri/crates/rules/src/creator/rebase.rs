//! Updates a draft whose hero has changed since the draft began, so that finishing the draft does not revert that
//! change.

use super::{Draft, DraftEditor, DraftPlan};
use crate::Hero;

impl DraftEditor<'_> {
    /// Merges changes to the prepared spells, the name and the persona into the plan. After any other change the plan
    /// starts over, and a level-up draft keeps only its class and its hit die.
    pub(super) fn rebased_plan(&self, Draft { plan, basis, .. }: &Draft) -> DraftPlan {
        let current = Hero::default().with_build_of(&self.base);
        let Some(original) = basis.as_deref().filter(|original| original.levels == current.levels) else {
            return self.initial_plan();
        };
        let Hero { name, persona, prepared, .. } = current.clone();
        if current != (Hero { name, persona, prepared, ..original.clone() }) {
            let Some(level) = plan.hero.levels.last().filter(|_| self.is_levelling()) else {
                return self.initial_plan();
            };
            let mut fresh =
                DraftPlan { rolled: plan.rolled.clone(), ..self.initial_plan_with_class(Some(&level.class)) };
            fresh.hero.levels.last_mut().into_iter().for_each(|last| last.face = level.face);
            return fresh;
        }

        let mut plan = DraftPlan { other_classes: Vec::new(), ..plan.clone() };
        if plan.hero.name == original.name {
            plan.hero.name = current.name;
        }
        if plan.hero.persona == original.persona {
            plan.hero.persona = current.persona;
        }
        for class in original.prepared.keys().chain(current.prepared.keys()) {
            let [old_spells, new_spells] = [&original.prepared, &current.prepared]
                .map(|by_class| by_class.get(class).cloned().unwrap_or_default());
            let list = plan.hero.prepared.entry(class.clone()).or_default();
            list.retain(|spell| new_spells.contains(spell) || !old_spells.contains(spell));
            list.extend(new_spells.difference(&old_spells).cloned());
        }
        plan.hero.prepared.retain(|_, list| !list.is_empty());
        plan
    }
}
