//! Builds what the master sends to players. Everything that reaches a player or a screen is put together here, except
//! for the map, which is in `map/views.rs`.

use taverna_api::{
    Result,
    ids::{FighterId, PortraitId},
    live::{
        DisconnectReason, LinkKind,
        board::Vitals,
        browsers::ScreenView,
        campaign::{FeedEvent, FeedLine},
        party::{AllyHealth, HealthBand, HealthSharing, StashView, Whisper},
        seat::{FighterSide, ItemOffer, TableScene, VisibleFighter},
    },
    sheet::LifeState,
};
use taverna_content::{EntryKind, language::Localized};
use taverna_core::AccountTx;
use taverna_rules::{
    Pack,
    fight::{Fighter, StoredFighterKind},
};

use super::{Campaign, admission, disguise, held_offers::HeldOffer, open_campaign, stash};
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
    let scenes = Scenes::new(account, &campaign)?;
    let homebrew_and_rules = WireMessage::Lore {
        homebrew: homebrew::needed_by(account, &campaign.homebrew)?,
        rules: campaign.rules.clone(),
    };
    for peer in state.peers.values_mut() {
        let PeerRole::Player { seat, ref receipts, outbox_is_empty, .. } = peer.role else { continue };
        let messages = account.next_outbox_batch(seat.0)?;
        if campaign.seat(seat).is_ok() {
            WireMessage::Scene(Box::new(scenes.for_seat(seat, !messages.is_empty()))).send(&peer.connection);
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

/// What the scenes of all the seats are made from.
pub(super) struct Scenes<'a> {
    campaign: &'a Campaign,
    order: Vec<VisibleFighter>,
    feed: Vec<FeedLine>,
    stash: StashView,
}

impl<'a> Scenes<'a> {
    pub fn new(account: &AccountTx, campaign: &'a Campaign) -> Result<Self> {
        let (pack, mut feed) = (campaign.pack(account)?, campaign.feed(account)?);
        feed.iter_mut().for_each(|line| disguise::hide_kind(&pack, campaign, line));
        let order =
            campaign.board.fighters.iter().filter_map(|fighter| visible_fighter(&pack, campaign, fighter)).collect();
        Ok(Self { campaign, order, feed, stash: stash::load(account, campaign.id)?.view(&pack) })
    }

    pub fn for_seat(&self, seat: FighterId, has_messages_waiting: bool) -> TableScene {
        let (campaign, record) = (self.campaign, self.campaign.seat(seat).ok());
        // A player is not told whether the master has read a whisper.
        let whispers = campaign
            .extras
            .whispers
            .iter()
            .filter(|it| it.seat == seat && it.left_by.is_none())
            .map(|it| Whisper { read: false, ..it.clone() });
        TableScene {
            table: campaign.name.clone(),
            you: Some(seat),
            round: campaign.board.round,
            fight: campaign.board.fight.id,
            order: self.order.clone(),
            feed: self.feed_for(Some(seat)),
            offers: campaign.parcels.iter().filter(|it| it.to == seat).map(|held| offer_view(campaign, held)).collect(),
            stash: self.stash.clone(),
            map: campaign.map.scene,
            whispers: whispers.filter(|_| record.is_some_and(|it| it.stand_in.is_none())).collect(),
            may_stand_in: has_messages_waiting || record.is_some_and(|it| it.allows_stand_in),
            handouts: if record.is_some_and(|it| it.stand_in.is_none()) {
                campaign.handouts_for(seat)
            } else {
                Vec::new()
            },
        }
    }

    pub fn for_screen(&self, portrait_of: impl Fn(FighterId) -> Option<PortraitId>) -> ScreenView {
        let visible = self.order.iter().filter_map(|it| self.campaign.board.fighter(it.id).ok());
        let known = visible.filter(|it| !it.is_disguised());
        ScreenView {
            blacked_out: false,
            table: self.campaign.name.clone(),
            round: self.campaign.board.round,
            order: self.order.iter().map(|it| (it.clone(), portrait_of(it.id))).collect(),
            feed: self.feed_for(None),
            creature_pictures: known.filter_map(|it| Some((it.id, self.campaign.picture_of(it)?))).collect(),
            has_map: self.campaign.map.is_on_tv(),
            handout: self.campaign.shown.iter().find(|it| it.on_tv).map(|it| it.handout.clone()),
        }
    }

    fn feed_for(&self, seat: Option<FighterId>) -> Vec<FeedLine> {
        self.feed.iter().filter(|line| is_visible_to(line, seat)).take(PLAYER_FEED_LINES).cloned().collect()
    }
}

fn ally_health(sharing: HealthSharing, &Vitals { hit_points, max, .. }: &Vitals) -> Option<AllyHealth> {
    let band = match i64::from(hit_points) {
        ..=0 => HealthBand::Down,
        left if left >= max.into() => HealthBand::Unhurt,
        left if 2 * left > max.into() => HealthBand::Hurt,
        left if 4 * left > max.into() => HealthBand::Bloodied,
        _ => HealthBand::NearDeath,
    };
    let points = (sharing == HealthSharing::Exactly).then_some((hit_points, max));
    (sharing != HealthSharing::Nothing).then_some(AllyHealth { band, points })
}

/// The order has a creature only during a fight, and not while it is hidden or under the map's fog.
pub(super) fn visible_fighter(pack: &Pack, campaign: &Campaign, fighter: &Fighter) -> Option<VisibleFighter> {
    let is_unseen = fighter.hidden || campaign.board.round.is_none() || campaign.map.conceals(fighter.id);
    if fighter.creature().is_some() && is_unseen { None } else { public_fighter(pack, campaign, fighter) }
}

/// Returns what players may know of a fighter that they see. That is never a creature's hit points, only whether it is
/// down.
pub(super) fn public_fighter(pack: &Pack, campaign: &Campaign, fighter: &Fighter) -> Option<VisibleFighter> {
    let vitals = campaign.seat(fighter.id).ok().and_then(|seat| seat.vitals.as_ref());
    let (side, icon) = match &fighter.who {
        StoredFighterKind::Seat => (FighterSide::Seated, vitals.and_then(|it| it.icon.clone())),
        StoredFighterKind::Card(_) => (FighterSide::OnPaper, None),
        StoredFighterKind::Lair(_) => return None,
        StoredFighterKind::Creature(_) if fighter.is_disguised() => (FighterSide::Foe, Some(disguise::ICON.to_owned())),
        StoredFighterKind::Creature(entry) => (FighterSide::Foe, pack.get(entry).map(|it| it.icon.to_string())),
    };
    let states = vitals.iter().flat_map(|it| &it.states).filter(|(it, _)| it.id.kind == EntryKind::Condition);
    let own_conditions = if fighter.is_down(pack) { Vec::new() } else { fighter.conditions(pack) };
    let of_card = (side == FighterSide::OnPaper).then(|| fighter.vitals(pack)).flatten();
    let of_ally = vitals.or(of_card.as_ref());
    Some(VisibleFighter {
        health: of_ally.and_then(|it| ally_health(campaign.extras.health, it)),
        dying: of_ally.is_some_and(|it| matches!(it.life, LifeState::Dying { .. })),
        id: fighter.id,
        name: fighter.display_name(pack),
        icon,
        side,
        initiative: fighter.initiative,
        up: campaign.board.is_up(pack, fighter),
        down: vitals.map_or_else(|| fighter.is_down(pack), |it| it.hit_points == 0),
        benched: fighter.is_sitting_out(),
        conditions: states.map(|(it, _)| it.name.clone()).chain(own_conditions).collect(),
    })
}

fn is_visible_to(line: &FeedLine, seat: Option<FighterId>) -> bool {
    matches!(line.what, FeedEvent::Rolled(_))
        && (!line.secret || line.who.as_ref().is_some_and(|(id, _)| Some(*id) == seat))
}

fn offer_view(campaign: &Campaign, held: &HeldOffer) -> ItemOffer {
    let giver = Localized::same(campaign.seat(held.from).map_or("", |it| &it.name));
    ItemOffer {
        id: held.offer,
        item: held.lot.name.clone(),
        quantity: held.lot.quantity(),
        other: giver,
        answered: false,
        given: false,
    }
}
