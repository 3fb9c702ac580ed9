//! The `taverna://table/…` link, which holds a device's address and the secret that the device will ask for.

use std::{fmt, net::SocketAddr};

use data_encoding::BASE32_NOPAD;
use iroh::{EndpointAddr, TransportAddr};
use serde::{Deserialize, Serialize};
use taverna_api::{Refusal, live::LinkKind};
use uuid::Uuid;

use crate::DeviceKey;

const SCHEME: &str = "TAVERNA://";
const FORMAT: u8 = 1;

/// The most addresses that a link holds. More would only make the QR code harder to scan.
pub(crate) const MAX_SOCKETS: usize = 6;
const MAX_NAME_CHARS: usize = 40;

/// The size limit for pasted text, in bytes.
const MAX_TEXT_BYTES: usize = 8 << 10;

/// Base 32 encodes each block of 5 bytes as 8 characters.
const BLOCK_BYTES: usize = 5;
const BLOCK_CHARS: usize = 8;

/// Where a device can be reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub key: DeviceKey,
    pub sockets: Vec<SocketAddr>,
    pub relay: Option<String>,
}

/// A link's text encodes this with postcard, which goes by position. Reordering these fields, the fields of [`Address`]
/// or the variants of [`LinkKind`] would break the links that exist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub kind: LinkKind,
    pub host: Address,
    /// The id of the campaign or the share. It is nil in a pairing link.
    pub topic: Uuid,
    pub secret: Uuid,
    pub name: String,
}

impl Address {
    /// Lists the IPv4 addresses first, since those are what a home network or a hotspot has.
    pub(crate) fn from_iroh(address: &EndpointAddr) -> Self {
        let mut sockets: Vec<_> = address.ip_addrs().copied().collect();
        sockets.sort_by_key(SocketAddr::is_ipv6);
        sockets.truncate(MAX_SOCKETS);
        Self { key: address.id, sockets, relay: address.relay_urls().next().map(ToString::to_string) }
    }

    pub(crate) fn to_iroh(&self) -> EndpointAddr {
        let relay = self.relay.as_ref().and_then(|url| url.parse().ok()).map(TransportAddr::Relay);
        EndpointAddr::from_parts(
            self.key,
            self.sockets.iter().take(MAX_SOCKETS).copied().map(TransportAddr::Ip).chain(relay),
        )
    }
}

impl Link {
    /// Finds a link in text copied from a chat app. The link may be among other words, broken over lines, in upper or
    /// lower case, or without its `taverna://`.
    pub fn find(text: &str) -> Result<Self, Refusal> {
        let text = Some(text).filter(|it| it.len() <= MAX_TEXT_BYTES).ok_or(Refusal::NotALink)?.to_ascii_uppercase();
        let longest_word = || text.split(|c| !is_base32(c)).max_by_key(|word| word.len());
        let after_scheme = text.split_once(SCHEME).and_then(|(_, rest)| Some(rest.split_once('/')?.1));
        match after_scheme {
            Some(code) => decode(code),
            None => decode(&text).or_else(|_| decode(longest_word().unwrap_or_default())).or(Err(Refusal::NotALink)),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = Self { name: self.name.chars().take(MAX_NAME_CHARS).collect(), ..self.clone() };
        let mut bytes = postcard::to_stdvec(&(FORMAT, short)).map_err(|_| fmt::Error)?;
        // The bytes are padded to whole blocks, so that text after the link in a chat message cannot change them.
        bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
        write!(f, "taverna://{}/{}", self.kind, BASE32_NOPAD.encode(&bytes))
    }
}

fn decode(code: &str) -> Result<Link, Refusal> {
    let is_filler = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    let mut code: String = code.chars().filter(|c| !is_filler(c)).take_while(|c| is_base32(*c)).collect();
    code.truncate(code.len() - code.len() % BLOCK_CHARS);
    match BASE32_NOPAD.decode(code.as_bytes()).unwrap_or_default().split_first() {
        Some((&FORMAT, rest)) => {
            let link: Link = postcard::from_bytes(rest).map_err(|_| Refusal::NotALink)?;
            Ok(Link { name: link.name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect(), ..link })
        }
        Some((format, rest)) if *format > FORMAT && rest.len() > size_of::<DeviceKey>() => Err(Refusal::NewerLink),
        _ => Err(Refusal::NotALink),
    }
}

fn is_base32(c: char) -> bool {
    matches!(c, 'A'..='Z' | '2'..='7')
}
