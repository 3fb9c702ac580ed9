//! The views for the master's console.

use std::collections::BTreeMap;

use taverna_api::{
    Result,
    caller::Caller,
    ids::{CampaignId, FighterId},
    live::{
        LinkKind,
        board::{BoardMove, EncounterDifficulty, FighterKind, FighterView, Foes, SeatControl, Vitals},
        campaign::{Console, FighterDetails, InspectFighter, JoinRequest, RateEncounter},
        strikes::{Strike, StrikeTarget, StrikeView},
    },
};
use taverna_core::AccountTx;
use taverna_rules::{
    Pack, bestiary,
    fight::{self, Fighter, StoredFighterKind},
};

use super::{
    Campaign, SeatRecord,
    backstage::{self, NoteRecord},
    browsers, chronicle, forecast,
    history::MoveHistory,
    stash,
};
use crate::{
    Live, read_state,
    records::Records,
    state::{LiveState, Peer, PeerRole},
};

pub fn console(live: &Live, caller: Caller, id: CampaignId) -> Result<Console> {
    read_state(live, caller, |state, account| {
        let (campaign, pack, history) =
            (account.get::<Campaign>(id)?, account.pack()?, MoveHistory::load(account, id)?);
        let pack = pack.shared_of_ruleset(campaign.ruleset);
        let join_request = |peer: &Peer| match &peer.role {
            PeerRole::RequestingSeat { campaign: requested, name, .. } if *requested == id => Some(JoinRequest {
                id: peer.connection.id().try_into().ok()?,
                name: name.clone(),
                code: peer.connection.verification_code(),
            }),
            _ => None,
        };
        let mut foes = BTreeMap::<_, u8>::new();
        campaign
            .board
            .fighters
            .iter()
            .filter_map(Fighter::creature)
            .for_each(|entry| *foes.entry(entry.clone()).or_default() += 1);
        let (mut notes, unreadable_notes) = backstage::notes(account, id)?;
        backstage::sort(&campaign, &mut notes);
        let (board, [undo, redo]) = (&campaign.board, history.next_moves());
        let fighters = board
            .fighters
            .iter()
            .map(|it| fighter_view(state, account, &pack, &campaign, it))
            .collect::<Result<Vec<_>>>()?;
        let note_ids_where =
            |test: fn(&NoteRecord) -> bool| notes.iter().filter(|it| test(it)).map(|it| it.note.id).collect();
        Ok(Console {
            invitation: campaign
                .open
                .then(|| state.invitation(LinkKind::Table, id.0, campaign.secret, &campaign.name))
                .flatten(),
            fault: state.unreachable_reason().filter(|_| campaign.open),
            knocks: state.peers.values().filter_map(join_request).collect(),
            browsers: browsers::view(state, &campaign),
            round: campaign.board.round,
            strikes: board.strikes.iter().map(|it| strike_view(account, &pack, &campaign, &fighters, it)).collect(),
            fighters,
            weighing: difficulty(&pack, &campaign, &foes.into_iter().collect()),
            undo,
            redo,
            turn_back: history.last_turn(board),
            calls: board.call_views(&pack),
            reminders: board.reminders(&pack),
            spoils: board.spoils(&pack),
            stash: stash::load(account, id)?.view(&pack),
            left_stash: stash::removals(account, id)?
                .into_iter()
                .map(|(id, it)| (id, it.name.clone(), it.quantity()))
                .collect(),
            session: chronicle::current(account, &notes).map(|it| it.note.id),
            feed: campaign.feed(account)?,
            undoable_notes: note_ids_where(|it| it.can_undo),
            redoable_notes: note_ids_where(|it| it.can_redo),
            unreadable_notes,
            backstage: notes
                .iter()
                .map(|NoteRecord { note, .. }| (note.clone(), difficulty(&pack, &campaign, &note.foes)))
                .collect(),
            health: campaign.extras.health,
            whispers: campaign.extras.whispers,
            reclaimed: campaign.reclaimed,
            shown: campaign.shown,
            map: campaign.map.scene,
            name: campaign.name,
            open: campaign.open,
            findable: campaign.findable,
            secret_rolls: campaign.secret_rolls,
            ruleset: campaign.ruleset,
            rules: campaign.rules,
            homebrew: campaign.homebrew,
        })
    })
}

pub fn rate_encounter(live: &Live, caller: Caller, request: &RateEncounter) -> Result<EncounterDifficulty> {
    live.core.with_account(caller, |account| {
        let campaign: Campaign = account.get(request.campaign)?;
        Ok(difficulty(&*campaign.pack(account)?, &campaign, &request.foes))
    })
}

pub fn inspect(live: &Live, caller: Caller, request: &InspectFighter) -> Result<FighterDetails> {
    live.core.with_account(caller, |account| {
        let campaign: Campaign = account.get(request.campaign)?;
        let fighter = campaign.board.fighter(request.fighter)?;
        Ok(
            match (
                fighter.as_hero(campaign.ruleset).filter(|_| fighter.creature().is_some()),
                forecast::expected_snapshot(account, fighter.id)?,
            ) {
                (Some(creature), _) => {
                    FighterDetails::Creature(Box::new(bestiary::hero_stat_block(&*account.pack()?, &creature)?))
                }
                (_, Some(snapshot)) => FighterDetails::Sheet(Box::new(snapshot.sheet()?)),
                _ => FighterDetails::Nothing,
            },
        )
    })
}

fn strike_view(
    account: &AccountTx,
    pack: &Pack,
    campaign: &Campaign,
    fighters: &[FighterView],
    strike: &Strike,
) -> StrikeView {
    let named = Vec::from_iter(
        fighters
            .iter()
            .filter(|it| strike.targets.contains(&it.id))
            .filter_map(|it| Some((it.id, it.vitals.as_ref()?))),
    );
    let targets = Vec::from_iter(named.iter().map(|(id, _)| *id));
    // What a save leaves is not known yet, so only a strike without one has a forecast.
    let applied =
        BoardMove::ApplyStrike { spares: false, strike: strike.id, targets, half: false, magical: strike.magical };
    let forecasts = strike
        .save
        .is_none()
        .then(|| forecast::hit_points(account, campaign, &applied).ok())
        .flatten()
        .unwrap_or_default();
    let target = |(fighter, &Vitals { armor_class, .. }): (FighterId, &Vitals)| StrikeTarget {
        fighter,
        armor_class,
        hits: strike.attack.map(|it| fight::hits(it, armor_class)),
        forecast: forecasts.iter().find(|it| it.fighter == fighter).copied(),
    };
    let condition = strike.save.as_ref().and_then(|it| fight::stake_conditions(pack, it));
    StrikeView { strike: strike.clone(), condition, targets: named.into_iter().map(target).collect() }
}

fn fighter_view(
    state: &LiveState,
    account: &AccountTx,
    pack: &Pack,
    campaign: &Campaign,
    fighter: &Fighter,
) -> Result<FighterView> {
    let (seat, board) = (campaign.seat(fighter.id).ok(), &campaign.board);
    let browser = seat.filter(|it| it.device.is_none()).and_then(|it| campaign.browsers.holder_of(it.hero));
    let kind = match &fighter.who {
        StoredFighterKind::Lair(actions) => FighterKind::Lair(actions.clone()),
        StoredFighterKind::Seat => FighterKind::Seat {
            online: match browser {
                Some(browser) => state.browsers.is_online(browser),
                None => seat.is_some_and(|it| it.device.is_none()) || state.is_seat_connected(fighter.id),
            },
            waiting: account.tx.outbox_count(fighter.id.0)?,
        },
        StoredFighterKind::Card(card) => FighterKind::Card(*card),
        StoredFighterKind::Creature(entry) => FighterKind::Creature(entry.clone()),
    };
    let vitals = match kind {
        FighterKind::Seat { online: false, waiting: 1.. } => forecast::expected_snapshot(account, fighter.id)?
            .map(|it| it.sheet())
            .transpose()?
            .map(|it| fight::vitals(&it)),
        FighterKind::Seat { .. } => seat.and_then(|it| it.vitals.clone()),
        _ => fighter.vitals(pack),
    };
    let control = |seat: &SeatRecord| match seat.device {
        None if browser.is_some() => Some(SeatControl::Lent(seat.hero)),
        None => Some(SeatControl::Hosted(seat.hero)),
        Some(_) => seat.stand_in.map(SeatControl::StandIn).or(seat.allows_stand_in.then_some(SeatControl::MayStandIn)),
    };
    Ok(FighterView {
        id: fighter.id,
        kind,
        name: fighter.display_name(pack),
        group: fighter.group,
        initiative: fighter.initiative,
        up: board.is_up(pack, fighter),
        hidden: fighter.hidden || campaign.map.left_in_fog.contains(&fighter.id),
        vitals,
        control: seat.and_then(control),
        picture: campaign.picture_of(fighter),
        endings: board
            .timers
            .iter()
            .filter(|it| it.target == fighter.id)
            .map(|it| (it.condition.clone(), it.until))
            .collect(),
        reminders: fighter.reminders.clone(),
        offers_legendary: board.offers_legendary(pack, fighter),
    })
}

/// Rates the encounter against the party members who are not sitting out.
fn difficulty(pack: &Pack, campaign: &Campaign, foes: &Foes) -> EncounterDifficulty {
    let level = |fighter: &Fighter| match fighter.who {
        StoredFighterKind::Card(card) => Some(card.level),
        _ => Some(campaign.seat(fighter.id).ok()?.vitals.as_ref()?.level),
    };
    fight::encounter_difficulty(
        pack,
        campaign.board.fighters.iter().filter(|it| !it.hidden).filter_map(level).collect(),
        foes,
    )
}
