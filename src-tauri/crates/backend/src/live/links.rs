//! Parses links. Parsing a link never contacts the device that it names.

use taverna_api::{
    Event, Refusal, Result,
    command::Caller,
    live::{LinkKind, LinkView, ReadLink},
};
use taverna_p2p::{DeviceIdentity, KEY_FILE, Link, qr};

use super::{guest, key_folder};
use crate::{Backend, account_tx::AccountTx, lock, portraits};

/// The longest side, in pixels, of a picture that is searched for a QR code. A larger picture is scaled down.
const MAX_PICTURE_SIDE: u32 = 1600;

pub(crate) fn remember_opened(backend: &Backend, link: &str) {
    lock(&backend.live.state).opened_link = Some(link.to_owned());
    backend.publish(Event::LinkOpened);
}

pub(crate) fn read(backend: &Backend, caller: Caller, request: ReadLink) -> Result<Option<LinkView>> {
    // The account is checked before the link is taken. An opened link then waits until someone signs in, and no picture
    // is decoded for a caller who is signed out.
    let is_waiting = lock(&backend.live.state).opened_link.is_some();
    if request == ReadLink::Opened && !is_waiting {
        return Ok(None);
    }
    backend.owner(caller)?;
    let text = match request {
        ReadLink::Text(text) => Some(text),
        ReadLink::Opened => lock(&backend.live.state).opened_link.take(),
        ReadLink::Picture(base64) => {
            let grey = portraits::decode(&portraits::decode_upload(&base64)?, MAX_PICTURE_SIDE)?.into_luma8();
            let mut texts = qr::read(grey.width(), grey.height(), |x, y| grey.get_pixel(x, y).0[0]);
            texts.sort_by_key(|text| Link::find(text).is_ok());
            texts.pop()
        }
    };
    text.map(|text| backend.with_account(caller, |account| view(account, &parse_unless_own(backend, &text)?)))
        .transpose()
}

pub(super) fn view(account: &AccountTx, link: &Link) -> Result<LinkView> {
    let seated = guest::heroes_admitted_at(account, link)?;
    Ok(LinkView { link: link.to_string(), kind: link.kind, name: link.name.clone(), seated })
}

pub(super) fn parse_of_kind(backend: &Backend, text: &str, kind: LinkKind) -> Result<Link> {
    Ok(Some(parse_unless_own(backend, text)?).filter(|it| it.kind == kind).ok_or(Refusal::OtherLink)?)
}

fn parse_unless_own(backend: &Backend, text: &str) -> Result<Link> {
    let (link, folder) = (Link::find(text)?, key_folder(backend));
    let is_own =
        folder.join(KEY_FILE).exists() && DeviceIdentity::load(&folder).is_ok_and(|it| it.key() == link.host.key);
    if is_own { Err(Refusal::OwnLink.into()) } else { Ok(link) }
}
