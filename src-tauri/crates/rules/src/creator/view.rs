//! A draft, ready to draw.

use taverna_api::{
    content::{Entry, EntryKind, Named, Pick, Training},
    creator::{Chapter, ChoiceView, Difference, DraftView, Lack, LevelView, OptionFace, Outfit, Trained, Wearable},
    ids::HeroId,
    preview::{Change, Measure},
    sheet::Sheet,
    stats::{Place, Rank},
};

use super::{Plan, Workshop, resolve::Resolved};
use crate::{
    Hero,
    choices::{Faces, face},
    derive::{derive, examine, hit_points::fixed_face},
    preview::gauges,
};

/// Stands in until the hero is forged.
const NO_ID: HeroId = HeroId(uuid::Uuid::nil());
/// How many changes a card or an option tells of.
const MOST_TOLD: usize = 8;

impl Workshop<'_> {
    pub fn view(&self) -> DraftView {
        let (plan, chapter) = (&self.draft.plan, self.draft.chapter);
        let resolved = self.resolve(plan);
        let is_shown = |its, trains| self.is_levelling() || its == chapter || (trains && chapter == Chapter::Skills);
        let mut choices = self.choices(plan, &resolved, is_shown);
        let sheet = self.sheet(plan, resolved.hero.clone());
        for choice in choices.iter_mut().filter(|choice| is_shown(choice.chapter, choice.trains)) {
            self.preview_options(&resolved, &sheet, choice);
        }
        // A class's card for a next level tells of the whole level.
        let stored = self.is_levelling().then(|| self.sheet(plan, self.base.clone()));
        let prompts = self.background(plan).and_then(Entry::background).map(|facts| &facts.personality);
        let prompts = prompts.into_iter().flatten().flat_map(|(facet, all)| all.iter().map(|it| (*facet, it.clone())));
        let scores = plan.scoring.view(&sheet, self.priorities(plan));
        let difference = (!self.is_new()).then(|| self.difference(plan, &resolved, &sheet));
        let is_unchanged = difference.as_ref().is_some_and(|it| it.none);
        DraftView {
            chapter,
            names: self.names(plan, self.draft.seed),
            prompts: prompts.collect(),
            backgrounds: if chapter == Chapter::Identity { self.background_cards(&sheet) } else { Vec::new() },
            races: if chapter == Chapter::Origin { self.race_cards(&sheet) } else { Vec::new() },
            classes: match chapter {
                Chapter::Path | Chapter::Awakening => self.class_cards(stored.as_ref().unwrap_or(&sheet)),
                _ => Vec::new(),
            },
            levels: self.levels(plan),
            wastes: self.wastes(&resolved.hero, &scores, &choices),
            scores,
            trainings: self.trainings(&resolved.hero),
            outfit: self.is_new().then(|| Outfit {
                shop: self.shop_view(plan, &resolved.hero, chapter == Chapter::Gear),
                wearables: wearables(&sheet),
            }),
            lacks: self.lacks(plan, &choices),
            lost: Vec::new(),
            can_undo: self.draft.undo.is_some(),
            is_touched: !is_unchanged && *plan != self.first_plan(),
            difference,
            choices,
            sheet,
        }
    }

    /// With nothing spent and nothing switched on, so that two sheets differ only in how they are built.
    pub(super) fn sheet(&self, plan: &Plan, hero: Hero) -> Sheet {
        let Hero { xp, granted, rules, overrides, adjustments, written, items, coins, scribed, .. } =
            self.outfit(plan, hero.clone(), NO_ID);
        let rested =
            Hero { xp, granted, rules, overrides, adjustments, written, items, coins, scribed, ..Hero::default() };
        derive(self.pack, &rested.built_as(&hero))
    }

    pub(super) fn lacks(&self, plan: &Plan, choices: &[ChoiceView]) -> Vec<(Chapter, Lack)> {
        let (hero, building) = (&plan.hero, !self.is_levelling());
        let plain = [
            (hero.name.is_empty(), Chapter::Identity, Lack::Name),
            (hero.background.is_none() && self.is_new(), Chapter::Identity, Lack::Background),
            (hero.race.is_none(), Chapter::Origin, Lack::Race),
            (hero.levels.is_empty(), Chapter::Path, Lack::Class),
            (plan.scoring.awaits_dice(), Chapter::Abilities, Lack::Dice),
            (self.is_shopping(plan) && self.gold_left(plan).is_none(), Chapter::Gear, Lack::Gold),
        ];
        let plain =
            plain.into_iter().filter(|(lacks, ..)| *lacks && building).map(|(_, chapter, lack)| (chapter, lack));
        // One that suggestions could not fill has nothing left to offer, and must not stand in the way.
        let open = choices
            .iter()
            .filter(|it| plan.left_open.contains(&it.id) && it.picks().len() < self.needed(&it.id, it.count.into()));
        let open = open.filter_map(|it| Some((it.chapter, Lack::Choice { id: it.id.clone(), name: it.name.clone()? })));
        let mut lacks: Vec<_> = plain.chain(open).collect();
        lacks.sort_by_key(|(chapter, _)| *chapter);
        lacks
    }

    /// A piece of gear is held against the gear as it is, and anything else against the hero without that choice.
    fn preview_options(&self, resolved: &Resolved, sheet: &Sheet, choice: &mut ChoiceView) {
        let plan = &self.draft.plan;
        let is_gear = self.is_new() && choice.chapter == Chapter::Gear;
        let kept: Vec<_> = choice.picked().filter(|option| option.earlier).map(|option| option.pick.clone()).collect();
        let with = |pick: Option<&Pick>| {
            let (mut plan, mut hero) = (plan.clone(), resolved.hero.clone());
            let owner = if is_gear { &mut plan.hero } else { &mut hero };
            owner.set_picks(&choice.id, kept.iter().chain(pick).cloned().collect());
            self.sheet(&plan, hero)
        };
        let is_tried = |face: &OptionFace| !choice.trains && matches!(face, OptionFace::Card { .. });
        let without = (!is_gear && choice.options.iter().any(|it| is_tried(&it.face))).then(|| with(None));
        for option in choice.options.iter_mut().filter(|option| is_tried(&option.face) && !option.earlier) {
            option.changes = telling(without.as_ref().unwrap_or(sheet), &with(Some(&option.pick)));
        }
    }

    fn levels(&self, plan: &Plan) -> Vec<LevelView> {
        let view = |(at, level): (usize, &crate::hero::Level)| {
            let (class, hit_die) = (self.pack.get(&level.class)?, self.hit_die(&level.class)?);
            Some(LevelView {
                class: class.titled(plan.hero.persona.gender),
                hit_die,
                fixed: if at == 0 { hit_die } else { fixed_face(hit_die) },
                face: level.face.filter(|_| at > 0),
                rolled: plan.rolled.contains(&at),
            })
        };
        plan.hero.levels.iter().enumerate().filter_map(view).collect()
    }

    fn trainings(&self, hero: &Hero) -> Vec<Trained> {
        examine(self.pack, hero, |numbers| {
            let (faces, mut all) = (Faces::of(numbers), Vec::<Trained>::new());
            let is_weapon = |item| self.pack.get(item).and_then(Entry::item).is_some_and(|it| it.weapon.is_some());
            let trained = numbers.trainings.iter().filter(|it| it.rank >= Rank::Proficient);
            for it in trained.filter(|it| !matches!(it.training, Training::Item(item) if is_weapon(item))) {
                let Some((_, what)) = faces.draw(&Pick::Training(it.training.clone())) else { continue };
                let at = all.iter().position(|other| other.what == what).unwrap_or_else(|| {
                    all.push(Trained { what, expert: false, sources: Vec::new() });
                    all.len() - 1
                });
                match it.rank {
                    Rank::Expert => all[at].expert = true,
                    _ => all[at].sources.extend(it.root.map(|root| root.name.clone())),
                }
            }
            for (language, via) in numbers.entries.iter().filter(|(entry, _)| entry.kind() == EntryKind::Language) {
                let sources = via.root.iter().map(|root| root.name.clone()).collect();
                all.push(Trained { what: face(language), expert: false, sources });
            }
            all
        })
    }

    fn difference(&self, plan: &Plan, resolved: &Resolved, after: &Sheet) -> Difference {
        let before = self.sheet(plan, self.base.clone());
        let named = |sheet: &Sheet| -> Vec<Named> { sheet.features.iter().map(|it| it.entry.clone()).collect() };
        let (had, has) = (named(&before), named(after));
        let forged = self.in_order(resolved.hero.clone());
        // A level that the draft added and took away again is no change.
        let none = Hero { former_levels: self.base.former_levels.clone(), ..forged.clone() } == self.base;
        Difference {
            changes: self.change_of_wounded_hit_points(forged).into_iter().chain(changes(&before, after)).collect(),
            gained: after.features.iter().filter(|it| !had.contains(&it.entry)).cloned().collect(),
            lost: had.iter().filter(|it| !has.contains(it)).cloned().collect(),
            none,
        }
    }

    /// Those of a hero who is not wounded are the maximum, which has a line of its own.
    fn change_of_wounded_hit_points(&self, mut forged: Hero) -> Option<Change> {
        (self.base.damage > 0).then(|| self.settle(&mut forged))?;
        let (before, after) = (derive(self.pack, &self.base), derive(self.pack, &forged));
        gauges::changes(&before, &after, &after).into_iter().find(|change| change.of == Measure::HitPoints)
    }
}

/// The first few changes, without the figures that would go away or the uses of the option itself.
pub(super) fn telling(before: &Sheet, after: &Sheet) -> Vec<Change> {
    let tells = |it: &Change| it.after.is_some() && (it.before.is_some() || !matches!(it.of, Measure::Uses(_)));
    changes(before, after).into_iter().filter(tells).take(MOST_TOLD).collect()
}

fn changes(before: &Sheet, after: &Sheet) -> Vec<Change> {
    use Measure::{Coins, Damage, Hit, HitDice, HitPoints, Load};
    let mut changes = gauges::changes(before, after, after);
    changes.retain(|change| !matches!(change.of, HitPoints | HitDice(_) | Load | Coins(_) | Hit(None) | Damage(None)));
    changes
}

/// Each kind of weapon and armor once.
fn wearables(sheet: &Sheet) -> Vec<Wearable> {
    let mut all = Vec::<Wearable>::new();
    for container in &sheet.inventory.containers {
        for item in container.items.iter().filter(|item| item.gist.is_some()) {
            if all.iter().all(|other| other.entry != item.entry) {
                all.push(Wearable { entry: item.entry.clone(), worn: container.place == Place::Equipped });
            }
        }
    }
    all
}
