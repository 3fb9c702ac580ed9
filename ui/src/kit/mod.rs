//! The components that several features share, grouped by topic. Features import them from here, not from a group.

mod display;
pub mod input;
mod overlays;
mod scenery;
mod screen;

pub use display::art::{Arch, EmbossedIcon, Flourish, Icon, RingedIcon, hero_icon_and_style, icon_of, tone_style};
pub use display::changes::{ActionPreview, Caution, ChangeSummary, render_change, render_preview, trend_arrow};
pub use display::entries::{HomebrewBadge, PagedList, UnfinishedBadge, rarity_style};
pub use display::lifebar::LifeBar;
pub use display::linked_text::{ArticleRenderer, LinkedText};
pub use display::picture::Picture;
pub use display::stat::{RaceAndClasses, StatCell};
pub use display::stored_picture::{AddPictureButton, PictureField, StoredPicture, ZoomablePicture};
pub use display::uses::render_uses;
pub use input::controls::{Checkbox, Chip, NumberForm, SearchField, Stepper, ToggleChip};
pub use input::debounce::use_debounced;
pub use input::fields::{CopyButton, LineForm, PictureInput, TextForm, TextInput};
pub use input::quantity::QuantityField;
pub use input::radios::RadioGroup;
pub use input::rulesets::{RulesetBadge, RulesetSwitch};
pub use input::select::Select;
pub use input::state::StateCallbacks;
pub use overlays::announcer::Announcer;
pub use overlays::dialog::Dialog;
pub use overlays::failure_notice::FailureNotice;
pub use overlays::modal::Modal;
pub use overlays::safeguards::{ConfirmDialog, ConfirmDiscard, EmptyBinButton, KeptDraft};
pub use overlays::toast::{TimedToast, headline, use_toast_timer};
pub use scenery::ambience::current_day_number;
pub use scenery::scene::Scenery;
pub use screen::blank::{EmptyState, Loading, LoadingOrError};
pub use screen::forge_links::{OpenInForgeButton, UnfinishedList};
pub use screen::navigation::{NavLink, TopBar};
pub(crate) use screen::parts::lazy;
pub use screen::parts::use_lazy_part;
pub use screen::usable::use_usable_mark;
pub use screen::wake_lock::use_wake_lock;
pub use screen::width::use_is_wide;

/// Returns a callback that emits both in order, as for a button that acts and then closes its dialog.
pub fn emit_both<E: 'static>(first: yew::Callback<()>, second: yew::Callback<()>) -> yew::Callback<E> {
    (move |_| [&first, &second].into_iter().for_each(|step| step.emit(()))).into()
}
