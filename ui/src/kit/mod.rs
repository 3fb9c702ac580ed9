//! The components that several features share.

mod ambience;
mod art;
mod blank;
mod changes;
mod dialog;
pub mod dom;
mod go;
mod radios;
mod scene;
mod stat;

pub use ambience::today;
pub use art::{Arch, Flourish, Icon, Relief, Sigil, emblem, icon_of, tone};
pub use blank::{Blank, Unanswered};
pub use changes::{Caution, Changes};
pub use dialog::{Dialog, Modal};
pub use go::{Go, TopBar};
pub use radios::Radios;
pub use scene::Scene;
pub use stat::{Lineage, Stat};
