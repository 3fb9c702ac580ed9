//! The wording of the Forja's form.

use taverna_api::forge::{AmountStat, FieldError};

use crate::{Words, t};

impl Words {
    pub fn field_error(&self, error: FieldError) -> String {
        match error {
            FieldError::Missing => t!(self, "slip-missing"),
            FieldError::TooLong(max) => t!(self, "slip-too-long", max = self.grouped_number(max)),
            FieldError::TooMany(max) => t!(self, "slip-too-many", max = max),
            FieldError::OutOfRange => t!(self, "slip-out-of-range"),
            FieldError::NoAmount => t!(self, "slip-no-amount"),
            FieldError::DiceNotRolled => t!(self, "slip-dice-not-rolled"),
            FieldError::Circular => t!(self, "slip-circular"),
            FieldError::Repeated => t!(self, "slip-repeated"),
            FieldError::WrongMoment => t!(self, "slip-wrong-moment"),
            FieldError::AlreadyCasts => t!(self, "slip-already-casts"),
            FieldError::NoCharges => t!(self, "slip-no-charges"),
            FieldError::BadReference => t!(self, "slip-bad-reference"),
        }
    }

    /// Names a key of an effect's shape.
    pub fn key_label(&self, label: &str) -> String {
        self.message(&format!("key-{label}"), Vec::new())
    }

    pub fn amount_stat(&self, stat: AmountStat) -> String {
        match stat {
            AmountStat::Mod(ability) => self.short_ability(ability),
            AmountStat::Proficiency => t!(self, "rank-proficient"),
            AmountStat::Level => t!(self, "form-level"),
            AmountStat::SpellMod => t!(self, "stat-spell-mod"),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
    use taverna_api::forge::{EFFECTS, Shape, more_of};
    use taverna_content::EntryKind;

    use crate::catalogue::PORTUGUESE;

    #[test]
    fn every_key_and_name_of_a_shape_has_a_message() {
        let mut pending: Vec<&Shape> = EntryKind::VARIANTS.iter().map(|it| more_of(*it)).chain([&EFFECTS]).collect();
        let (mut seen, mut ids) = (Vec::new(), Vec::new());
        while let Some(shape) = pending.pop() {
            if seen.contains(&std::ptr::from_ref(shape)) {
                continue;
            }
            seen.push(shape);
            match shape {
                Shape::Name(prefix, names) => ids.extend(names().iter().map(|name| format!("{prefix}-{name}"))),
                Shape::List(inner) | Shape::OneOf(Some(inner), _) => pending.push(inner),
                _ => {}
            }
            ids.extend(shape.keys().iter().map(|key| format!("key-{}", key.label)));
            pending.extend(shape.keys().iter().map(|key| key.shape));
        }
        assert!(ids.iter().any(|id| id == "key-stays_up"));
        ids.retain(|id| !PORTUGUESE.has(id, &[]));
        assert_eq!(ids, [""; 0]);
    }
}
