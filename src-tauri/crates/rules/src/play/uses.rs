//! Spending and regaining the uses of a resource.

use smol_str::SmolStr;
use taverna_api::{
    Error, Result,
    history::{Label, StepKind},
    sheet::Resource,
};

use taverna_content::Moment;

use super::{
    ActionRunner, label_with_subject,
    triggers::{Occurrence, Subject},
};
use crate::Hero;

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn spend_use(&mut self, id: &SmolStr) -> Result<Label> {
        self.spend_from_pool(id, 1)?;
        Ok(label_with_subject(StepKind::SpendUse, &self.pool(id)?.source.entry.name))
    }

    pub(super) fn regain_use(&mut self, id: &SmolStr) -> Result<Label> {
        let pool = self.pool(id)?;
        // If the maximum has fallen below the uses spent, the excess is discarded.
        self.hero.spent.insert(id.clone(), pool.max.total() - pool.left);
        self.restore_to_pool(id, 1);
        Ok(Label::Regained { resource: pool.source.entry.name.clone() })
    }

    pub(super) fn spend_from_pool(&mut self, id: &SmolStr, uses: i32) -> Result<()> {
        let pool = self.pool(id).map_err(|_| Error::NoUsesLeft)?;
        if pool.unlimited || uses == 0 {
            return Ok(());
        }
        let left = self.uses_left(id);
        if left < uses {
            return Err(Error::NoUsesLeft);
        } else if left == uses {
            self.reach(Occurrence::about(Moment::LastCharge, Subject::Resource(id.clone())));
        }
        *self.hero.spent.entry(id.clone()).or_default() += uses;
        Ok(())
    }

    /// One action may spend from a pool twice, so the uses spent since the sheet was derived are counted too.
    pub(super) fn uses_left(&self, id: &SmolStr) -> i32 {
        let spent = |hero: &Hero| hero.spent.get(id).copied().unwrap_or(0);
        let left = |pool: &Resource| pool.left - (spent(&self.hero) - spent(self.numbers.hero));
        self.pool(id).map_or(0, |pool| if pool.unlimited { i32::MAX } else { left(pool) })
    }

    pub(super) fn restore_to_pool(&mut self, id: &SmolStr, uses: i32) {
        match self.hero.spent.get(id).map(|spent| spent.saturating_sub(uses.max(0))) {
            Some(still_spent @ 1..) => self.hero.spent.insert(id.clone(), still_spent),
            _ => self.hero.spent.remove(id),
        };
    }

    fn pool(&self, id: &SmolStr) -> Result<&'a Resource> {
        self.sheet.resources.iter().find(|pool| pool.id == *id).ok_or(Error::NotOnSheet)
    }
}
