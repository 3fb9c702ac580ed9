//! Builds the view of a draft that the UI draws.

use taverna_api::{
    creator::{
        Chapter, ChoiceView, DraftDifference, DraftView, LevelView, MissingStep, OptionDisplay, StartingGearView,
        TrainingView, Wearable,
    },
    ids::HeroId,
    preview::{Change, Measure},
    sheet::Sheet,
};
use taverna_content::{
    Entry, EntryKind, NamedEntry, Pick, Training,
    stats::{Place, Rank},
};

use super::{DraftEditor, DraftPlan, resolve::ResolvedPlan};
use crate::{
    Hero,
    choices::{OptionPresenter, entry_display},
    derive::{derive, hit_points::fixed_hit_die_value, with_numbers},
    preview::measurements,
};

/// A placeholder for the hero's id until the draft is finished.
const NO_ID: HeroId = HeroId(uuid::Uuid::nil());
/// The most changes that a card or an option lists.
const MAX_CHANGES_SHOWN: usize = 8;

impl DraftEditor<'_> {
    pub fn view(&self) -> DraftView {
        let (plan, chapter) = (&self.draft.plan, self.draft.chapter);
        let resolved = self.resolve(plan);
        let is_shown = |choice_chapter, trains| {
            self.is_levelling() || choice_chapter == chapter || (trains && chapter == Chapter::Skills)
        };
        let mut choices = self.choices(plan, &resolved, is_shown);
        let sheet = self.sheet(plan, resolved.hero.clone());
        for choice in choices.iter_mut().filter(|choice| is_shown(choice.chapter, choice.trains)) {
            self.preview_options(&resolved, &sheet, choice);
        }
        // In a level-up draft, a class's card lists the changes of the whole level, so it is compared with the stored
        // hero.
        let stored = self.is_levelling().then(|| self.sheet(plan, self.base.clone()));
        let prompts = self.background(plan).and_then(Entry::background).map(|facts| &facts.personality);
        let prompts =
            prompts.into_iter().flatten().flat_map(|(facet, texts)| texts.iter().map(|it| (*facet, it.clone())));
        let scores = plan.scoring.view(&sheet, self.priorities(plan));
        let difference = (!self.is_new()).then(|| self.difference(plan, &resolved, &sheet));
        let is_unchanged = difference.as_ref().is_some_and(|it| it.none);
        DraftView {
            chapter,
            names: self.suggested_names(plan, self.draft.seed),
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
            outfit: self.is_new().then(|| StartingGearView {
                shop: self.shop_view(plan, &resolved.hero, chapter == Chapter::Gear),
                wearables: wearables(&sheet),
            }),
            lacks: self.missing_steps(plan, &choices),
            lost: Vec::new(),
            can_undo: self.draft.undo.is_some(),
            is_touched: !is_unchanged && *plan != self.initial_plan(),
            difference,
            choices,
            sheet,
        }
    }

    /// Derives the sheet with nothing spent and nothing switched on, so that two sheets differ only in how their heroes
    /// are built.
    pub(super) fn sheet(&self, plan: &DraftPlan, hero: Hero) -> Sheet {
        let Hero { xp, granted, rules, overrides, adjustments, written, items, coins, scribed, .. } =
            self.with_starting_gear(plan, hero.clone(), NO_ID);
        let rested =
            Hero { xp, granted, rules, overrides, adjustments, written, items, coins, scribed, ..Hero::default() };
        derive(self.pack, &rested.with_build_of(&hero))
    }

    pub(super) fn missing_steps(&self, plan: &DraftPlan, choices: &[ChoiceView]) -> Vec<(Chapter, MissingStep)> {
        let (hero, is_building) = (&plan.hero, !self.is_levelling());
        let basics = [
            (hero.name.is_empty(), Chapter::Identity, MissingStep::Name),
            (hero.background.is_none() && self.is_new(), Chapter::Identity, MissingStep::Background),
            (hero.race.is_none(), Chapter::Origin, MissingStep::Race),
            (hero.levels.is_empty(), Chapter::Path, MissingStep::Class),
            (plan.scoring.awaits_dice(), Chapter::Abilities, MissingStep::Dice),
            (self.is_shopping(plan) && self.gold_left(plan).is_none(), Chapter::Gear, MissingStep::Gold),
        ];
        let basics = basics
            .into_iter()
            .filter(|(is_missing, ..)| *is_missing && is_building)
            .map(|(_, chapter, missing_step)| (chapter, missing_step));
        // A choice that suggestions could not fill has no options left, so it must not block the draft.
        let open_choices = choices.iter().filter(|it| {
            plan.left_open.contains(&it.id) && it.picks().len() < self.required_count(&it.id, it.count.into())
        });
        let open_choices = open_choices
            .filter_map(|it| Some((it.chapter, MissingStep::Choice { id: it.id.clone(), name: it.name.clone()? })));
        let mut missing: Vec<_> = basics.chain(open_choices).collect();
        missing.sort_by_key(|(chapter, _)| *chapter);
        missing
    }

    /// Fills in what each option would change. A gear option is compared with the current gear, and any other option
    /// with the hero without that choice.
    fn preview_options(&self, resolved: &ResolvedPlan, sheet: &Sheet, choice: &mut ChoiceView) {
        let plan = &self.draft.plan;
        let is_gear = self.is_new() && choice.chapter == Chapter::Gear;
        let earlier_picks: Vec<_> =
            choice.picked().filter(|option| option.earlier).map(|option| option.pick.clone()).collect();
        let sheet_with = |pick: Option<&Pick>| {
            let (mut plan, mut hero) = (plan.clone(), resolved.hero.clone());
            let owner = if is_gear { &mut plan.hero } else { &mut hero };
            owner.set_picks(&choice.id, earlier_picks.iter().chain(pick).cloned().collect());
            self.sheet(&plan, hero)
        };
        let has_preview = |face: &OptionDisplay| !choice.trains && matches!(face, OptionDisplay::Card { .. });
        let without = (!is_gear && choice.options.iter().any(|it| has_preview(&it.face))).then(|| sheet_with(None));
        for option in choice.options.iter_mut().filter(|option| has_preview(&option.face) && !option.earlier) {
            option.changes = notable_changes(without.as_ref().unwrap_or(sheet), &sheet_with(Some(&option.pick)));
        }
    }

    fn levels(&self, plan: &DraftPlan) -> Vec<LevelView> {
        let view = |(at, level): (usize, &crate::hero::Level)| {
            let (class, hit_die) = (self.pack.get(&level.class)?, self.hit_die(&level.class)?);
            Some(LevelView {
                class: class.titled(plan.hero.persona.gender),
                hit_die,
                fixed: if at == 0 { hit_die } else { fixed_hit_die_value(hit_die) },
                face: level.face.filter(|_| at > 0),
                rolled: plan.rolled.contains(&at),
            })
        };
        plan.hero.levels.iter().enumerate().filter_map(view).collect()
    }

    fn trainings(&self, hero: &Hero) -> Vec<TrainingView> {
        with_numbers(self.pack, hero, |numbers| {
            let (presenter, mut views) = (OptionPresenter::new(numbers), Vec::<TrainingView>::new());
            let is_weapon = |item| self.pack.get(item).and_then(Entry::item).is_some_and(|it| it.weapon.is_some());
            let trained = numbers.trainings.iter().filter(|it| it.rank >= Rank::Proficient);
            for proficiency in trained.filter(|it| !matches!(it.training, Training::Item(item) if is_weapon(item))) {
                let Some((_, display)) = presenter.key_and_display(&Pick::Training(proficiency.training.clone()))
                else {
                    continue;
                };
                let at = views.iter().position(|other| other.what == display).unwrap_or_else(|| {
                    views.push(TrainingView { what: display, expert: false, sources: Vec::new() });
                    views.len() - 1
                });
                match proficiency.rank {
                    Rank::Expert => views[at].expert = true,
                    _ => views[at].sources.extend(proficiency.root.map(|root| root.name.clone())),
                }
            }
            for (language, via) in numbers.entries.iter().filter(|(entry, _)| entry.kind() == EntryKind::Language) {
                let sources = via.root.iter().map(|root| root.name.clone()).collect();
                views.push(TrainingView { what: entry_display(language), expert: false, sources });
            }
            views
        })
    }

    fn difference(&self, plan: &DraftPlan, resolved: &ResolvedPlan, after: &Sheet) -> DraftDifference {
        let before = self.sheet(plan, self.base.clone());
        let features_of =
            |sheet: &Sheet| -> Vec<NamedEntry> { sheet.features.iter().map(|it| it.entry.clone()).collect() };
        let (features_before, features_after) = (features_of(&before), features_of(after));
        let finished = self.with_ordered_picks(resolved.hero.clone());
        // A level that the draft added and took away again is no change.
        let is_unchanged = Hero { former_levels: self.base.former_levels.clone(), ..finished.clone() } == self.base;
        DraftDifference {
            changes: self
                .current_hit_points_change(finished)
                .into_iter()
                .chain(build_changes(&before, after))
                .collect(),
            gained: after.features.iter().filter(|it| !features_before.contains(&it.entry)).cloned().collect(),
            lost: features_before.iter().filter(|it| !features_after.contains(it)).cloned().collect(),
            none: is_unchanged,
        }
    }

    /// Returns the change in current hit points, for a wounded hero only. An unwounded hero is at the maximum, whose
    /// change is already listed.
    fn current_hit_points_change(&self, mut finished: Hero) -> Option<Change> {
        (self.base.damage > 0).then(|| self.reconcile_play_state(&mut finished))?;
        let (before, after) = (derive(self.pack, &self.base), derive(self.pack, &finished));
        measurements::changes(&before, &after, &after).into_iter().find(|change| change.of == Measure::HitPoints)
    }
}

/// Returns the first few changes, leaving out the figures that would disappear and the uses of the option itself.
pub(super) fn notable_changes(before: &Sheet, after: &Sheet) -> Vec<Change> {
    let is_notable = |it: &Change| it.after.is_some() && (it.before.is_some() || !matches!(it.of, Measure::Uses(_)));
    build_changes(before, after).into_iter().filter(is_notable).take(MAX_CHANGES_SHOWN).collect()
}

fn build_changes(before: &Sheet, after: &Sheet) -> Vec<Change> {
    use Measure::{Coins, Damage, Hit, HitDice, HitPoints, Load};
    let mut changes = measurements::changes(before, after, after);
    changes.retain(|change| !matches!(change.of, HitPoints | HitDice(_) | Load | Coins(_) | Hit(None) | Damage(None)));
    changes
}

/// Lists each kind of weapon and armor in the inventory once.
fn wearables(sheet: &Sheet) -> Vec<Wearable> {
    let mut found = Vec::<Wearable>::new();
    for container in &sheet.inventory.containers {
        for item in container.items.iter().filter(|item| item.gist.is_some()) {
            if found.iter().all(|other| other.entry != item.entry) {
                found.push(Wearable { entry: item.entry.clone(), worn: container.place == Place::Equipped });
            }
        }
    }
    found
}
