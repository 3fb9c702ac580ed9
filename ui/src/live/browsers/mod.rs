//! The pages that a master's device serves, and the way from one of them into the installed app.

mod gate;
mod handover;
mod tv;
mod tv_handout;
mod tv_map;

pub use gate::BrowserGate;
pub(super) use handover::ClaimDialog;
pub use handover::HandoverDialog;
pub use tv::TvPage;
