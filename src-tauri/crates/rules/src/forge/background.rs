//! Converts a background's starting coins and gear to and from its form.

use taverna_api::{
    action::MAX_AMOUNT,
    forge::{BackgroundForm, FieldError, MAX_LIST_LENGTH},
};
use taverna_content::{BackgroundFacts, Entry, GearChoice, GearOption, Stack, language::Localized};

use super::{HomebrewCompiler, facts::MAX_PRICE};

pub(super) fn form_of(facts: &BackgroundFacts) -> BackgroundForm {
    let stacks = facts.gear.iter().filter_map(fixed_items).flatten();
    let choices = facts.gear.iter().filter(|it| fixed_items(it).is_none());
    BackgroundForm {
        purse: facts.purse,
        gear: stacks.map(|Stack(item, count)| (Some(item.clone()), *count)).collect(),
        choices: choices.map(|it| (it.id.clone(), it.name.clone())).collect(),
    }
}

/// Returns the items of a gear choice that leaves the player nothing to choose.
fn fixed_items(choice: &GearChoice) -> Option<&[Stack]> {
    match &choice.options[..] {
        [only] if only.any.is_empty() => Some(&only.items),
        _ => None,
    }
}

impl HomebrewCompiler<'_> {
    pub(super) fn background(
        &mut self,
        name: &Localized,
        form: &BackgroundForm,
        source: Option<&BackgroundFacts>,
    ) -> BackgroundFacts {
        self.require(form.purse <= MAX_PRICE, "purse", FieldError::OutOfRange);
        let (mut gear, personality) = source.map(|it| (it.gear.clone(), it.personality.clone())).unwrap_or_default();
        // Gear that the player has not changed keeps its original wording.
        let is_unchanged = source.is_some_and(|it| form_of(it).gear == form.gear);
        gear.retain(|it| fixed_items(it).map_or(form.choices.iter().any(|(id, _)| *id == it.id), |_| is_unchanged));
        if !is_unchanged && !form.gear.is_empty() {
            let options = vec![self.gear_option(form)];
            gear.push(GearChoice { id: "forged".into(), name: name.clone(), options });
        }
        BackgroundFacts { gear, purse: form.purse, personality }
    }

    fn gear_option(&mut self, form: &BackgroundForm) -> GearOption {
        self.require(form.gear.len() <= MAX_LIST_LENGTH, "gear", FieldError::TooMany(MAX_LIST_LENGTH as u32));
        let mut found: Vec<(&Entry, u32)> = Vec::new();
        for (at, (item, count)) in form.gear.iter().enumerate().take(MAX_LIST_LENGTH) {
            let entry = item.as_ref().and_then(|it| self.pack.get(it)).filter(|it| it.item().is_some());
            let error = if item.is_some() { FieldError::BadReference } else { FieldError::Missing };
            self.require(entry.is_some(), &format!("gear.{at}.item"), error);
            let fits = (1..=MAX_AMOUNT.unsigned_abs()).contains(count);
            self.require(fits, &format!("gear.{at}.count"), FieldError::OutOfRange);
            found.extend(entry.map(|entry| (entry, *count)));
        }
        let joined_names = |name: fn(&Localized) -> &str| {
            found.iter().map(|(entry, _)| name(&entry.name)).collect::<Vec<_>>().join(", ").into()
        };
        GearOption {
            purse: Default::default(),
            id: "usual".into(),
            name: Localized { pt: joined_names(|it| &it.pt), en: joined_names(|it| &it.en) },
            items: found.iter().map(|(entry, count)| Stack(entry.reference(), *count)).collect(),
            any: Vec::new(),
        }
    }
}
