//! Reading a link, which calls nobody.

use taverna_api::{
    Event, Refusal, Result,
    command::Caller,
    live::{LinkKind, LinkView, ReadLink},
};
use taverna_table::{Identity, KEY_FILE, Link, qr};

use super::{guest, key_folder};
use crate::{Backend, desk::Desk, lock, portraits};

/// In pixels. A larger picture is scaled down.
const LONGEST_SIDE: u32 = 1600;

pub(crate) fn keep_opened(backend: &Backend, link: &str) {
    lock(&backend.live.state).opened_link = Some(link.to_owned());
    backend.publish(Event::LinkOpened);
}

pub(crate) fn read(backend: &Backend, caller: Caller, request: ReadLink) -> Result<Option<LinkView>> {
    // Asked first, so that a link waits for whoever is not signed in yet, and nobody signed out has a picture decoded.
    let is_waiting = lock(&backend.live.state).opened_link.is_some();
    if request == ReadLink::Opened && !is_waiting {
        return Ok(None);
    }
    backend.owner(caller)?;
    let text = match request {
        ReadLink::Text(text) => Some(text),
        ReadLink::Opened => lock(&backend.live.state).opened_link.take(),
        ReadLink::Picture(base64) => {
            let grey = portraits::decode(&portraits::received(&base64)?, LONGEST_SIDE)?.into_luma8();
            let mut texts = qr::read(grey.width(), grey.height(), |x, y| grey.get_pixel(x, y).0[0]);
            texts.sort_by_key(|text| Link::find(text).is_ok());
            texts.pop()
        }
    };
    text.map(|text| backend.at_desk(caller, |desk| view(desk, &of_another(backend, &text)?))).transpose()
}

pub(super) fn view(desk: &Desk, link: &Link) -> Result<LinkView> {
    let seated = guest::seated_by(desk, link)?;
    Ok(LinkView { link: link.to_string(), kind: link.kind, name: link.name.clone(), seated })
}

pub(super) fn of_kind(backend: &Backend, text: &str, kind: LinkKind) -> Result<Link> {
    Ok(Some(of_another(backend, text)?).filter(|it| it.kind == kind).ok_or(Refusal::OtherLink)?)
}

fn of_another(backend: &Backend, text: &str) -> Result<Link> {
    let (link, folder) = (Link::find(text)?, key_folder(backend));
    let is_own = folder.join(KEY_FILE).exists() && Identity::load(&folder).is_ok_and(|it| it.key() == link.host.key);
    if is_own { Err(Refusal::OwnLink.into()) } else { Ok(link) }
}
