//! Builds what the master sends to players. Everything that reaches a player is put together here.

use taverna_api::{
    Result,
    ids::FighterId,
    live::{
        DisconnectReason, LinkKind,
        campaign::{FeedEvent, FeedLine},
        seat::{FighterSide, ItemOffer, TableScene, VisibleFighter},
    },
};
use taverna_content::{EntryKind, language::Localized};
use taverna_core::AccountTx;
use taverna_rules::{
    Pack,
    fight::{Fighter, StoredFighterKind},
};

use super::{Campaign, admission, disguise, held_offers::HeldOffer, open_campaign};
use crate::{
    homebrew,
    messages::WireMessage,
    records::Records,
    state::{LiveState, PeerRole},
};

/// How many lines of the feed a player receives.
const PLAYER_FEED_LINES: usize = 15;

pub(crate) fn send_updates(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    let campaign = open_campaign(account)?;
    // Sync or an import may have put the table in the bin.
    admission::disconnect_other_tables(state, campaign.as_ref().map(|it| it.id));
    let findable = campaign.as_ref().filter(|it| it.findable);
    let link = findable.and_then(|it| state.link(LinkKind::Table, it.id.0, it.secret, &it.name));
    if link != state.announced_table {
        state.node.iter().for_each(|node| node.announce(link.as_ref()));
        state.announced_table = link;
    }
    let Some(campaign) = campaign.filter(|_| state.peers.values().any(|it| matches!(it.role, PeerRole::Player { .. })))
    else {
        return Ok(());
    };
    let (pack, mut feed) = (campaign.pack(account)?, campaign.feed(account)?);
    feed.iter_mut().for_each(|line| disguise::hide_kind(&pack, &campaign, line));
    let order: Vec<_> =
        campaign.board.fighters.iter().filter_map(|fighter| visible_fighter(&pack, &campaign, fighter)).collect();
    let homebrew_and_rules = WireMessage::Lore {
        homebrew: homebrew::needed_by(account, &campaign.homebrew)?,
        rules: campaign.rules.clone(),
    };
    for peer in state.peers.values_mut() {
        let PeerRole::Player { seat, ref receipts, outbox_is_empty, .. } = peer.role else { continue };
        let messages = account.next_outbox_batch(seat.0)?;
        if campaign.seat(seat).is_ok() {
            let scene = TableScene {
                table: campaign.name.clone(),
                you: Some(seat),
                round: campaign.board.round,
                order: order.clone(),
                feed: feed.iter().filter(|line| is_visible_to(line, seat)).take(PLAYER_FEED_LINES).cloned().collect(),
                offers: campaign
                    .parcels
                    .iter()
                    .filter(|it| it.to == seat)
                    .map(|held| offer_view(&campaign, held))
                    .collect(),
            };
            WireMessage::Scene(Box::new(scene)).send(&peer.connection);
            homebrew_and_rules.send(&peer.connection);
        } else if outbox_is_empty && messages.is_empty() {
            peer.disconnect(DisconnectReason::Removed);
            continue;
        }
        WireMessage::Dispatches(messages).send(&peer.connection);
        if !receipts.is_empty() {
            WireMessage::Receipts(receipts.clone()).send(&peer.connection);
        }
    }
    Ok(())
}

/// Returns what players may see of a fighter. They see a creature only during a fight, and never its hit points, only
/// whether it is down.
fn visible_fighter(pack: &Pack, campaign: &Campaign, fighter: &Fighter) -> Option<VisibleFighter> {
    let vitals = campaign.seat(fighter.id).ok().and_then(|seat| seat.vitals.as_ref());
    let (side, icon) = match &fighter.who {
        StoredFighterKind::Seat => (FighterSide::Seated, vitals.and_then(|it| it.icon.clone())),
        StoredFighterKind::Card(_) => (FighterSide::OnPaper, None),
        StoredFighterKind::Creature(_) if fighter.hidden || campaign.board.round.is_none() => return None,
        StoredFighterKind::Creature(_) if fighter.is_disguised() => (FighterSide::Foe, Some(disguise::ICON.to_owned())),
        StoredFighterKind::Creature(entry) => (FighterSide::Foe, pack.get(entry).map(|it| it.icon.to_string())),
    };
    let states = vitals.iter().flat_map(|it| &it.states).filter(|(it, _)| it.id.kind == EntryKind::Condition);
    let own_conditions = if fighter.is_down(pack) { Vec::new() } else { fighter.conditions(pack) };
    Some(VisibleFighter {
        id: fighter.id,
        name: fighter.display_name(pack),
        icon,
        side,
        initiative: fighter.initiative,
        up: campaign.board.has_turn(fighter),
        down: vitals.map_or_else(|| fighter.is_down(pack), |it| it.hit_points == 0),
        benched: fighter.is_sitting_out(),
        conditions: states.map(|(it, _)| it.name.clone()).chain(own_conditions).collect(),
    })
}

fn is_visible_to(line: &FeedLine, seat: FighterId) -> bool {
    matches!(line.what, FeedEvent::Rolled(_)) && (!line.secret || line.who.as_ref().is_some_and(|(id, _)| *id == seat))
}

fn offer_view(campaign: &Campaign, held: &HeldOffer) -> ItemOffer {
    let giver = Localized::same(campaign.seat(held.from).map_or("", |it| &it.name));
    ItemOffer {
        id: held.offer,
        item: held.lot.name.clone(),
        quantity: held.lot.item.quantity,
        other: giver,
        answered: false,
        given: false,
    }
}
