//! The two built-in packs, and the way from a pack to that of the other ruleset. Each is loaded when first needed.

use std::sync::{Arc, LazyLock};

use taverna_content::{Entry, EntryRef, Procedures, Ruleset};

use super::{BUILT_IN_2024, EntryError, Pack, PackError, older, revision};
use crate::Hero;

static PACK_2014: LazyLock<Result<Arc<Pack>, PackError>> = LazyLock::new(|| Pack::built_in().map(Arc::new));
static PACK_2024: LazyLock<Result<Arc<Pack>, PackError>> = LazyLock::new(|| {
    let earlier = PACK_2014.as_ref().map_or_else(|_| Arc::default(), Arc::clone);
    earlier.check_revision(BUILT_IN_2024.iter().copied()).map(Arc::new).map_err(|(first, _)| first)
});

impl Pack {
    /// Returns the built-in pack of a ruleset, which is loaded once.
    pub fn shared(ruleset: Ruleset) -> Result<&'static Arc<Self>, &'static PackError> {
        match ruleset {
            Ruleset::Of2014 => PACK_2014.as_ref(),
            Ruleset::Of2024 => PACK_2024.as_ref(),
        }
    }

    /// Reads the files of the 2024 pack, which are written against this one, and returns every error as
    /// [`Pack::check`] does.
    pub fn check_revision<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, (PackError, Vec<PackError>)> {
        let (mut pack, mut sources, mut errors) =
            (Self { ruleset: Ruleset::Of2024, ..Self::default() }, vec![], vec![]);
        for (name, json) in files {
            let (same, own) = revision::read(self, name, json).map_err(|error| errors.push(error)).unwrap_or_default();
            let same = same.iter().filter_map(|it| self.entries.get(*self.positions.get(it)?)).cloned();
            for entry in same.chain(own.into_iter().map(Self::prepared)) {
                if pack.own(&entry.reference()).is_some() {
                    errors.push(PackError::invalid(name, &entry, EntryError::TakenId));
                } else {
                    pack.insert_shared(entry, false);
                    sources.push(name);
                }
            }
        }
        let mut pack = pack.validated(sources, errors)?;
        older::copies(self).into_iter().for_each(|entry| pack.insert(entry, false));
        Ok(pack)
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn procedures(&self) -> &'static Procedures {
        self.ruleset.procedures()
    }

    /// Returns the pack of a ruleset, with the same homebrew as this one.
    pub fn of_ruleset(&self, ruleset: Ruleset) -> &Self {
        self.twin_for(ruleset).map_or(self, Arc::as_ref)
    }

    pub fn shared_of_ruleset(self: &Arc<Self>, ruleset: Ruleset) -> Arc<Self> {
        self.twin_for(ruleset).unwrap_or(self).clone()
    }

    /// Returns `None` for this pack's own ruleset. A built-in pack that cannot be loaded would fail the tests.
    fn twin_for(&self, ruleset: Ruleset) -> Option<&Arc<Self>> {
        let built_in = (ruleset != self.ruleset).then(|| Self::shared(ruleset).ok()).flatten()?;
        let with_homebrew = || {
            let mut twin = Self::clone(built_in);
            for (at, entry) in self.entries.iter().enumerate().filter(|(_, it)| it.reference().is_homebrew()) {
                twin.insert_shared(entry.clone(), self.archived.contains(&at));
            }
            Arc::new(twin)
        };
        Some(if self.has_homebrew { self.twin.0.get_or_init(with_homebrew) } else { built_in })
    }

    /// Returns the pack in which a hero's entries are looked up.
    pub fn of_hero(&self, hero: &Hero) -> &Self {
        self.of_ruleset(hero.ruleset)
    }

    /// Returns the other ruleset's built-in pack. What only that one has can still be held, cast or referred to here.
    pub(crate) fn other_built_in(&self) -> Option<&'static Self> {
        self.is_validated.then(|| Self::shared(self.ruleset.other()).ok()).flatten().map(Arc::as_ref)
    }

    pub(super) fn in_other_ruleset(&self, entry: &EntryRef) -> Option<&Entry> {
        if entry.is_homebrew() { None } else { self.other_built_in()?.own(entry) }
    }

    /// Yields what a hero may have but is not offered: archived homebrew and, with `mixed`, the entries that only the
    /// other ruleset has.
    pub(crate) fn unoffered(&self, mixed: bool) -> impl Iterator<Item = &Entry> {
        let other = mixed.then(|| self.other_built_in()).flatten().into_iter().flat_map(|it| it.entries());
        self.archived().chain(other.filter(|it| self.own(&it.reference()).is_none()))
    }
}
