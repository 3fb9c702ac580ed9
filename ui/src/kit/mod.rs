//! The components that several features share.

mod ambience;
mod announcer;
mod art;
mod blank;
mod changes;
mod controls;
mod debounce;
mod dialog;
pub mod dom;
mod entries;
mod fields;
pub mod flush;
pub mod keys;
mod lifebar;
mod modal;
mod navigation;
mod particles;
mod parts;
mod picture;
mod radios;
mod safeguards;
mod scene;
mod select;
mod stat;
mod state;
pub mod taps;
mod tilt;
mod toast;
mod usable;

pub use ambience::current_day_number;
pub use announcer::Announcer;
pub use art::{Arch, EmbossedIcon, Flourish, Icon, RingedIcon, hero_icon_and_style, icon_of, tone_style};
pub use blank::{EmptyState, Loading, LoadingOrError};
pub use changes::{ActionPreview, Caution, ChangeSummary, render_change, render_preview, trend_arrow};
pub use controls::{Checkbox, Chip, NumberForm, SearchField, Stepper, ToggleChip};
pub use debounce::use_debounced;
pub use dialog::Dialog;
pub use entries::{HomebrewBadge, PagedList, rarity_style};
pub use fields::{CopyButton, PictureInput, TextForm, TextInput};
pub use lifebar::LifeBar;
pub use modal::Modal;
pub use navigation::{NavLink, TopBar};
pub(crate) use parts::lazy;
pub use parts::use_lazy_part;
pub use picture::Picture;
pub use radios::RadioGroup;
pub use safeguards::{ConfirmDialog, ConfirmDiscard, EmptyBinButton, KeptDraft};
pub use scene::Scenery;
pub use select::Select;
pub use stat::{RaceAndClasses, StatCell};
pub use state::StateCallbacks;
pub use toast::{TimedToast, headline, use_toast_timer};
pub use usable::use_usable_mark;

/// Returns a callback that emits both in order, as for a button that acts and then closes its dialog.
pub fn emit_both<E: 'static>(first: yew::Callback<()>, second: yew::Callback<()>) -> yew::Callback<E> {
    (move |_| [&first, &second].into_iter().for_each(|step| step.emit(()))).into()
}
