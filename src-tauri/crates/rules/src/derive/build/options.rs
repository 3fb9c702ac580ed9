//! The optional rules that bring choices. The feature tagged with a rule's name holds them.

use taverna_api::{
    action::OptionalRule,
    content::{EffectKind, Entry, EntryKind, Part, Pool, Target},
    sheet::Problem,
};

use super::{Build, Held, Offered, Via};

/// A race that raises every score has nothing to place.
const EVERY_SCORE: usize = 6;

impl<'a> Build<'a> {
    fn of_rule(&self, rule: OptionalRule) -> Option<&'a Entry> {
        self.hero.rules.contains(&rule).then(|| self.pack.of_kind(EntryKind::Feature).find(|it| is_of(it, rule)))?
    }

    pub(super) fn first_level_feat(&mut self, via: Via<'a>) {
        if let Some(entry) = self.of_rule(OptionalRule::FirstLevelFeat) {
            self.hold(entry, via);
        }
    }

    /// Right after the race is brought in: its increases become two choices, one of +2 and one of +1.
    pub(super) fn free_increases(&mut self, via: Via<'a>) {
        let Some(entry) = self.of_rule(OptionalRule::FreeIncreases) else { return };
        let increase = |held: &Held| match &held.effect.kind {
            EffectKind::Add { target: Target::Score(_), amount, .. } => match amount[..] {
                [Part::Flat(points @ 1..=2)] => Some(points),
                _ => None,
            },
            _ => None,
        };
        let is_placed = |it: &Offered| matches!(it.choice.from, Pool::Increase(_));
        let worth = |points| self.on_numbers.iter().filter(|(_, held)| increase(held) == Some(points)).count();
        let placed: usize = self.choices.iter().filter(|it| is_placed(it)).map(|it| it.count).sum();
        let (twos, ones) = (worth(2), worth(1) + placed);
        if twos + ones >= EVERY_SCORE {
            return;
        }
        self.on_numbers.retain(|(_, held)| increase(held).is_none());
        for gone in self.choices.extract_if(.., |it| is_placed(it)) {
            self.problems.retain(|it| !matches!(it, Problem::OpenChoice { choice, .. } if *choice == gone.id));
        }
        self.increases.clear();

        let choices = entry.effects.iter().filter_map(|effect| match &effect.kind {
            EffectKind::Choose(choice) => Some((effect, choice)),
            _ => None,
        });
        for ((effect, choice), (count, points)) in choices.zip([(twos, 2), (ones, 1)]) {
            let before = self.increases.len();
            self.choose(Held { entry, effect, via: Via { root: Some(entry), ..via }, repeated: false }, choice, count);
            (1..points).for_each(|_| self.increases.extend_from_within(before..));
        }
    }
}

impl Offered<'_> {
    pub fn places_increases(&self) -> bool {
        is_of(self.held.entry, OptionalRule::FreeIncreases)
    }
}

fn is_of(entry: &Entry, rule: OptionalRule) -> bool {
    entry.tags.iter().any(|tag| tag == <&str>::from(rule))
}
