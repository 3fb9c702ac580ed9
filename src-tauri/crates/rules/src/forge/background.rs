//! A background's purse and starting gear, to the form and back.

use taverna_api::{
    action::MAX_AMOUNT,
    content::{BackgroundFacts, Entry, GearChoice, GearOption, Stack},
    forge::{BackgroundForm, MOST_LISTED, Slip},
    text::Localized,
};

use super::{Smith, facts::DEAREST};

pub(super) fn form_of(facts: &BackgroundFacts) -> BackgroundForm {
    let stacks = facts.gear.iter().filter_map(settled).flatten();
    let choices = facts.gear.iter().filter(|it| settled(it).is_none());
    BackgroundForm {
        purse: facts.purse,
        gear: stacks.map(|Stack(item, count)| (Some(item.clone()), *count)).collect(),
        choices: choices.map(|it| (it.id.clone(), it.name.clone())).collect(),
    }
}

/// The items of a choice that leaves nothing to choose.
fn settled(choice: &GearChoice) -> Option<&[Stack]> {
    match &choice.options[..] {
        [only] if only.any.is_empty() => Some(&only.items),
        _ => None,
    }
}

impl Smith<'_> {
    pub(super) fn background(
        &mut self,
        name: &Localized,
        form: &BackgroundForm,
        source: Option<&BackgroundFacts>,
    ) -> BackgroundFacts {
        self.require(form.purse <= DEAREST, "purse", Slip::OutOfRange);
        let (mut gear, personality) = source.map(|it| (it.gear.clone(), it.personality.clone())).unwrap_or_default();
        // Gear that is left as it was keeps its wording.
        let is_as_it_was = source.is_some_and(|it| form_of(it).gear == form.gear);
        gear.retain(|it| settled(it).map_or(form.choices.iter().any(|(id, _)| *id == it.id), |_| is_as_it_was));
        if !is_as_it_was && !form.gear.is_empty() {
            let options = vec![self.belongings(form)];
            gear.push(GearChoice { id: "forged".into(), name: name.clone(), options });
        }
        BackgroundFacts { gear, purse: form.purse, personality }
    }

    fn belongings(&mut self, form: &BackgroundForm) -> GearOption {
        self.require(form.gear.len() <= MOST_LISTED, "gear", Slip::TooMany(MOST_LISTED as u32));
        let mut found: Vec<(&Entry, u32)> = Vec::new();
        for (at, (item, count)) in form.gear.iter().enumerate().take(MOST_LISTED) {
            let entry = item.as_ref().and_then(|it| self.pack.get(it)).filter(|it| it.item().is_some());
            let why = if item.is_some() { Slip::BadReference } else { Slip::Missing };
            self.require(entry.is_some(), &format!("gear.{at}.item"), why);
            let fits = (1..=MAX_AMOUNT.unsigned_abs()).contains(count);
            self.require(fits, &format!("gear.{at}.count"), Slip::OutOfRange);
            found.extend(entry.map(|entry| (entry, *count)));
        }
        let listed = |name: fn(&Localized) -> &str| {
            found.iter().map(|(entry, _)| name(&entry.name)).collect::<Vec<_>>().join(", ").into()
        };
        GearOption {
            id: "usual".into(),
            name: Localized { pt: listed(|it| &it.pt), en: listed(|it| &it.en) },
            items: found.iter().map(|(entry, count)| Stack(entry.reference(), *count)).collect(),
            any: Vec::new(),
        }
    }
}
