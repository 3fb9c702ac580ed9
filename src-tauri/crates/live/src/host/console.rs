//! The views for the master's console.

use std::collections::BTreeMap;

use taverna_api::{
    Result,
    caller::Caller,
    ids::{ActionId, CampaignId, FighterId},
    live::{
        LinkKind,
        board::{BoardMove, EncounterDifficulty, FighterKind, FighterView, Foes, HitPointForecast},
        campaign::{Console, FighterDetails, InspectFighter, JoinRequest, PreviewBoard, RateEncounter},
    },
};
use taverna_core::AccountTx;
use taverna_rules::{
    Pack, apply, bestiary, derive,
    fight::{self, Fighter, SeatInstruction, StoredFighterKind, to_hero_action},
};
use uuid::Uuid;

use super::{
    Campaign, SeatedHero,
    backstage::{self, NoteRecord},
    moves::MoveHistory,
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
        let (notes, unreadable_notes) = backstage::notes(account, id)?;
        let note_ids_where =
            |test: fn(&NoteRecord) -> bool| notes.iter().filter(|it| test(it)).map(|it| it.note.id).collect();
        Ok(Console {
            invitation: campaign
                .open
                .then(|| state.invitation(LinkKind::Table, id.0, campaign.secret, &campaign.name))
                .flatten(),
            fault: state.unreachable_reason().filter(|_| campaign.open),
            knocks: state.peers.values().filter_map(join_request).collect(),
            round: campaign.board.round,
            fighters: campaign
                .board
                .fighters
                .iter()
                .map(|it| fighter_view(state, account, &pack, &campaign, it))
                .collect::<Result<_>>()?,
            weighing: difficulty(&pack, &campaign, &foes.into_iter().collect()),
            can_undo: history.last_move_index().is_some(),
            can_take_turn_back: history.last_turn_index(&campaign.board).is_some(),
            feed: campaign.feed(account)?,
            undoable_notes: note_ids_where(|it| it.can_undo),
            redoable_notes: note_ids_where(|it| it.can_redo),
            unreadable_notes,
            backstage: notes
                .iter()
                .map(|NoteRecord { note, .. }| (note.clone(), difficulty(&pack, &campaign, &note.foes)))
                .collect(),
            reclaimed: campaign.reclaimed,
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
                account.find::<SeatedHero>(fighter.id)?,
            ) {
                (Some(creature), _) => {
                    FighterDetails::Creature(Box::new(bestiary::hero_stat_block(&*account.pack()?, &creature)?))
                }
                (_, Some(seated)) => FighterDetails::Sheet(Box::new(seated.likeness.sheet()?)),
                _ => FighterDetails::Nothing,
            },
        )
    })
}

/// Forecasts each target's hit points. The move is played once with the highest dice and every undecided save failed,
/// and once with the lowest dice and every undecided save passed.
pub fn preview(live: &Live, caller: Caller, request: &PreviewBoard) -> Result<Vec<HitPointForecast>> {
    live.core.with_account(caller, |account| {
        let campaign: Campaign = account.get(request.campaign)?;
        let pack = campaign.pack(account)?;
        let targets = match &request.of {
            BoardMove::Order { targets, .. } => targets.clone(),
            BoardMove::Blast { blast } => blast.targets.iter().map(|(id, _)| *id).collect(),
            _ => return Ok(Vec::new()),
        };
        let simulate = |lucky: bool| {
            let (mut board, mut board_move) = (campaign.board.clone(), request.of.clone());
            if let BoardMove::Blast { blast } = &mut board_move {
                let rolls_own_save =
                    |id: FighterId| board.fighter(id).is_ok_and(|it| !matches!(it.who, StoredFighterKind::Card(_)));
                blast
                    .targets
                    .iter_mut()
                    .for_each(|(id, passed)| *passed = passed.or(rolls_own_save(*id).then_some(lucky)));
            }
            let outcome =
                board.play(&pack, ActionId(Uuid::nil()), &board_move, &mut |sides| if lucky { 1 } else { sides })?;
            Result::<_>::Ok((board, outcome.instructions))
        };
        let (cases, mut forecasts) =
            ([(campaign.board.clone(), Vec::new()), simulate(false)?, simulate(true)?], Vec::new());
        for fighter in targets {
            let [before, least, most] = cases
                .each_ref()
                .map(|(board, instructions)| hit_points_after(account, &pack, board.fighter(fighter)?, instructions));
            if let (Some(before), Some(least), Some(most)) = (before?, least?, most?) {
                forecasts.push(HitPointForecast { fighter, before, least, most });
            }
        }
        Ok(forecasts)
    })
}

/// Returns a fighter's hit points. For a seat, they come from its last snapshot after applying its instructions.
fn hit_points_after(
    account: &AccountTx,
    pack: &Pack,
    fighter: &Fighter,
    instructions: &[(FighterId, SeatInstruction)],
) -> Result<Option<i32>> {
    let Some(SeatedHero { likeness: snapshot, .. }) = account.find(fighter.id)? else {
        return Ok(fighter.vitals(pack).map(|it| it.hit_points));
    };
    let order = instructions.iter().find_map(|(id, instruction)| {
        if let SeatInstruction::Order(it) = instruction { (*id == fighter.id).then_some(it) } else { None }
    });
    let action = order.map(|it| to_hero_action(it, Uuid::nil())).transpose()?.flatten();
    snapshot.with_pack(|pack| {
        let after = action.and_then(|it| apply(pack, &snapshot.hero, &it, &mut |_| 1).ok()).map(|it| it.hero);
        Some(derive(pack, after.as_ref().unwrap_or(&snapshot.hero)).hit_points.current)
    })
}

fn fighter_view(
    state: &LiveState,
    account: &AccountTx,
    pack: &Pack,
    campaign: &Campaign,
    fighter: &Fighter,
) -> Result<FighterView> {
    let kind = match &fighter.who {
        StoredFighterKind::Seat => FighterKind::Seat {
            online: state
                .peers
                .values()
                .any(|peer| matches!(peer.role, PeerRole::Player { seat, .. } if seat == fighter.id)),
            waiting: account.tx.outbox_count(fighter.id.0)?,
        },
        StoredFighterKind::Card(card) => FighterKind::Card(*card),
        StoredFighterKind::Creature(entry) => FighterKind::Creature(entry.clone()),
    };
    Ok(FighterView {
        id: fighter.id,
        kind,
        name: fighter.display_name(pack),
        group: fighter.group,
        initiative: fighter.initiative,
        up: campaign.board.has_turn(fighter),
        hidden: fighter.hidden,
        vitals: fighter.vitals(pack).or_else(|| campaign.seat(fighter.id).ok()?.vitals.clone()),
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
