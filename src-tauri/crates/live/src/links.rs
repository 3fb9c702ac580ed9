//! Parses links. Parsing a link never contacts the device that it names.

use taverna_api::{
    Event, Refusal, Result,
    caller::Caller,
    live::{LinkKind, LinkView, ReadLink},
};
use taverna_core::{AccountTx, Core, lock, portraits};
use taverna_p2p::{DeviceIdentity, KEY_FILE, Link, qr};

use crate::{Live, guest};

/// The longest side, in pixels, of a picture that is searched for a QR code. A larger picture is scaled down.
const MAX_PICTURE_SIDE: u32 = 1600;

pub fn remember_opened(live: &Live, link: &str) {
    lock(&live.state).opened_link = Some(link.to_owned());
    live.core.publish(Event::LinkOpened);
}

pub fn read(live: &Live, caller: Caller, request: ReadLink) -> Result<Option<LinkView>> {
    // The account is checked before the link is taken. An opened link then waits until someone signs in, and no picture
    // is decoded for a caller who is signed out.
    let is_waiting = lock(&live.state).opened_link.is_some();
    if request == ReadLink::Opened && !is_waiting {
        return Ok(None);
    }
    live.core.owner(caller)?;
    let text = match request {
        ReadLink::Text(text) => Some(text),
        ReadLink::Opened => lock(&live.state).opened_link.take(),
        ReadLink::Picture(base64) => {
            let grey = portraits::decode(&portraits::decode_upload(&base64)?, MAX_PICTURE_SIDE)?.into_luma8();
            let mut texts = qr::read(grey.width(), grey.height(), |x, y| grey.get_pixel(x, y).0[0]);
            texts.sort_by_key(|text| Link::find(text).is_ok());
            texts.pop()
        }
    };
    text.map(|text| live.core.with_account(caller, |account| view(account, &parse_unless_own(&live.core, &text)?)))
        .transpose()
}

pub(super) fn view(account: &AccountTx, link: &Link) -> Result<LinkView> {
    let seated = guest::heroes_admitted_at(account, link)?;
    Ok(LinkView { link: link.to_string(), kind: link.kind, name: link.name.clone(), seated })
}

pub(super) fn parse_of_kind(core: &Core, text: &str, kind: LinkKind) -> Result<Link> {
    Ok(Some(parse_unless_own(core, text)?).filter(|it| it.kind == kind).ok_or(Refusal::OtherLink)?)
}

fn parse_unless_own(core: &Core, text: &str) -> Result<Link> {
    let (link, folder) = (Link::find(text)?, core.key_folder());
    let is_own =
        folder.join(KEY_FILE).exists() && DeviceIdentity::load(folder).is_ok_and(|it| it.key() == link.host.key);
    if is_own { Err(Refusal::OwnLink.into()) } else { Ok(link) }
}
