//! A draft whose hero has changed since it began. Forging it must not revert that change.

use super::{Draft, Plan, Workshop};
use crate::Hero;

impl Workshop<'_> {
    /// The plan takes in the spells that were prepared, and a new name or persona. After any other change it begins
    /// again, and a next level keeps only its class and its die.
    pub(super) fn rebased(&self, Draft { plan, basis, .. }: &Draft) -> Plan {
        let now = Hero::default().built_as(&self.base);
        let Some(then) = basis.as_deref().filter(|then| then.levels == now.levels) else { return self.first_plan() };
        let Hero { name, persona, prepared, .. } = now.clone();
        if now != (Hero { name, persona, prepared, ..then.clone() }) {
            let Some(level) = plan.hero.levels.last().filter(|_| self.is_levelling()) else { return self.first_plan() };
            let mut fresh = Plan { rolled: plan.rolled.clone(), ..self.first_plan_in(Some(&level.class)) };
            fresh.hero.levels.last_mut().into_iter().for_each(|last| last.face = level.face);
            return fresh;
        }

        let mut plan = Plan { other_classes: Vec::new(), ..plan.clone() };
        if plan.hero.name == then.name {
            plan.hero.name = now.name;
        }
        if plan.hero.persona == then.persona {
            plan.hero.persona = now.persona;
        }
        for class in then.prepared.keys().chain(now.prepared.keys()) {
            let [was, is] = [&then.prepared, &now.prepared].map(|all| all.get(class).cloned().unwrap_or_default());
            let list = plan.hero.prepared.entry(class.clone()).or_default();
            list.retain(|spell| is.contains(spell) || !was.contains(spell));
            list.extend(is.difference(&was).cloned());
        }
        plan.hero.prepared.retain(|_, list| !list.is_empty());
        plan
    }
}
