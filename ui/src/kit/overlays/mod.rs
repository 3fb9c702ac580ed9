//! What is shown or said over a screen: dialogs, toasts and announcements.

pub(super) mod announcer;
pub(super) mod dialog;
pub(super) mod failure_notice;
pub(super) mod modal;
pub(super) mod safeguards;
pub(super) mod toast;
