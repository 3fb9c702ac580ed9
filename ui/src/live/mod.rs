//! Play between devices: the lobby, the master's console, a player's seat, shared sheets and sync.

mod android;
mod browsers;
mod connection_status;
mod console;
mod devices;
mod feed;
mod followed;
mod internet;
mod invitation;
mod links;
mod lobby;
mod notices;
mod scanner;
mod seat;
mod share;
mod whispers;

pub use android::BackgroundKeepAlive;
use android::{NetworkRefusedNotice, SleepHint, use_local_network, use_local_network_if};
use taverna_api::{Event, command::Command};
use taverna_content::language::Localized;
use taverna_i18n::Words;
use yew::prelude::*;

use crate::client::{Query, use_fresh_query};

pub use browsers::{BrowserGate, HandoverDialog, TvPage};
pub use console::ConsolePage;
pub use devices::{ConflictNotice, DevicesPage};
pub use followed::FollowedPage;
pub use internet::NetworkSettings;
pub use links::OpenedLinkHandler;
pub use lobby::LobbyPage;
pub use notices::SheetNotices;
pub use seat::{HandoutDialog, SeatDialog, SeatMap, TableFeed, TableStrip, use_seat};
pub use share::ShareDialog;

/// Returns an item's name, followed by its quantity if that is more than one.
fn item_with_quantity(words: &Words, item: &Localized, quantity: u32) -> String {
    if quantity > 1 { format!("{} × {quantity}", words.text(item)) } else { words.text(item) }
}

/// Runs a query, and runs it again whenever the backend sends `Event::LiveChanged`.
#[hook]
fn use_live_query<C>(request: C) -> Query<C::Response>
where
    C: Command + Clone + PartialEq + 'static,
    C::Response: 'static,
{
    use_fresh_query(request, |it| matches!(it, Event::LiveChanged))
}
