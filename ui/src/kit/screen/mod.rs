//! What every screen needs: navigation, empty states, lazy loading and the wake lock.

pub(super) mod blank;
pub(super) mod forge_links;
pub(super) mod navigation;
pub(super) mod parts;
pub(super) mod usable;
pub(super) mod wake_lock;
pub(super) mod width;
