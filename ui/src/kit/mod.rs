//! The components that several features share.

mod ambience;
mod announcer;
mod art;
mod blank;
mod changes;
mod controls;
mod dialog;
pub mod dom;
mod entries;
mod fields;
mod go;
pub mod keys;
mod lifebar;
mod modal;
mod motes;
mod notice;
mod parts;
mod picture;
pub mod prompt;
mod radios;
mod safeguards;
mod scene;
mod select;
mod stat;
mod state;
pub mod taps;
mod tilt;
mod unhurried;
mod usable;

pub use ambience::today;
pub use announcer::Announcer;
pub use art::{Arch, Flourish, Icon, Relief, Sigil, emblem, icon_of, tone};
pub use blank::{Blank, Loading, Unanswered};
pub use changes::{Caution, Changes, Deltas, delta, mark, told};
pub use controls::{Check, Chip, NumberForm, Search, Stepper, Toggle};
pub use dialog::Dialog;
pub use entries::{Brewed, Listing, rarity_tone};
pub use fields::{Answer, CopyButton, Line, PictureInput};
pub use go::{Go, TopBar};
pub use lifebar::LifeBar;
pub use modal::Modal;
pub use notice::{Notice, headline, use_toast_timer};
pub(crate) use parts::apart;
pub use parts::use_part;
pub use picture::Picture;
pub use radios::Radios;
pub use safeguards::{Confirm, ConfirmDiscard, EmptyBinButton, KeptDraft};
pub use scene::Scene;
pub use select::Select;
pub use stat::{Lineage, Stat};
pub use state::Sets;
pub use unhurried::use_unhurried;
pub use usable::use_usable_mark;

/// For a button that does a thing, and then closes what it is in.
pub fn both<E: 'static>(first: yew::Callback<()>, second: yew::Callback<()>) -> yew::Callback<E> {
    (move |_| [&first, &second].into_iter().for_each(|step| step.emit(()))).into()
}
