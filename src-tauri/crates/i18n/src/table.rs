//! The wording of the master's moves, and of a session's chronicle.

use taverna_api::live::{
    backstage::{BackstageNote, ChronicleEvent},
    strikes::DamageParts,
    turns::{MoveKind, MoveLabel},
};
use taverna_content::{language::Localized, stats::DamageType, units::Coins};

use crate::{Words, t};

/// A move's label names this many fighters, and counts the rest.
const MAX_NAMES: usize = 2;

impl Words {
    pub fn move_label(&self, MoveLabel { what, who, subject, amount }: &MoveLabel) -> String {
        let lead = match (subject, amount) {
            (Some(subject), None) if matches!(what, MoveKind::Act | MoveKind::Condition | MoveKind::Item) => {
                self.text(subject)
            }
            (_, Some(amount)) => format!("{} {amount}", self.name_of(*what)),
            (Some(subject), None) => format!("{} ({})", self.name_of(*what), self.text(subject)),
            (None, None) => self.name_of(*what),
        };
        let names = self.joined_names(&who[..who.len().min(MAX_NAMES)]);
        match who.len() {
            0 => lead,
            1..=MAX_NAMES => format!("{lead} · {names}"),
            count => format!("{lead} · {}", t!(self, "move-and-more", names = names, count = count - MAX_NAMES)),
        }
    }

    /// Words a blow's damage, as in "7 cortante + 4 fogo".
    pub fn damage_parts(&self, parts: &DamageParts) -> String {
        let part = |&(kind, amount): &(Option<DamageType>, i32)| match kind {
            Some(kind) => format!("{amount} {}", self.name_of(kind).to_lowercase()),
            None => format!("{amount}"),
        };
        Vec::from_iter(parts.iter().map(part)).join(" + ")
    }

    pub fn note_title(&self, note: &BackstageNote) -> String {
        match &note.chronicle {
            _ if !note.title.is_empty() => note.title.clone(),
            Some(chronicle) => t!(self, "session-numbered", number = chronicle.number),
            None => self.name_of(note.kind),
        }
    }

    pub fn chronicle_event(&self, event: &ChronicleEvent) -> String {
        let counted = |name: &Localized, count: u32| {
            if count > 1 { format!("{count} × {}", self.text(name)) } else { self.text(name) }
        };
        match event {
            ChronicleEvent::Line(text) => text.clone(),
            ChronicleEvent::Fight { foes, rounds } => {
                let foes = Vec::from_iter(foes.iter().map(|(name, count)| counted(name, (*count).into()))).join(", ");
                t!(self, "chronicle-fight", foes = foes, rounds = rounds)
            }
            ChronicleEvent::Experience { each, to } if to.len() > 1 => {
                t!(self, "chronicle-experience-each", xp = self.grouped_number(*each), to = self.joined_names(to))
            }
            ChronicleEvent::Experience { each, to } => {
                t!(self, "chronicle-experience", xp = self.grouped_number(*each), to = self.joined_names(to))
            }
            ChronicleEvent::Treasure { items, coins, to } => {
                let coins = (*coins != Coins::default()).then(|| self.coin_sums(*coins));
                let what =
                    Vec::from_iter(coins.into_iter().chain(items.iter().map(|(name, count)| counted(name, *count))))
                        .join(", ");
                match to.len() {
                    0 => t!(self, "chronicle-found", what = what),
                    1 => t!(self, "chronicle-given", what = what, to = self.joined_names(to)),
                    _ => t!(self, "chronicle-given-each", what = what, to = self.joined_names(to)),
                }
            }
        }
    }

    fn joined_names(&self, names: &[Localized]) -> String {
        Vec::from_iter(names.iter().map(|it| self.text(it))).join(", ")
    }
}
