//! A creature that the master has named is disguised: the players must not learn what kind of creature it is.

use taverna_api::{
    Result,
    figure::Source,
    live::campaign::{FeedEvent, FeedLine},
};
use taverna_core::AccountTx;
use taverna_rules::{Pack, fight::Fighter};

use super::{Campaign, CampaignFeed};
use crate::records::Records;

pub(super) const ICON: &str = "drama-masks";

/// Removes from a disguised creature's rolls every name from its stat block: the creature, its traits and its attacks.
/// This also applies to a creature that has left the board, since nothing records whether it was disguised. A roll made
/// under a disguise stays hidden even after the name is removed.
pub(super) fn hide_kind(pack: &Pack, campaign: &Campaign, line: &mut FeedLine) {
    let (Some((id, name)), FeedEvent::Rolled(rolls)) = (&line.who, &mut line.what) else { return };
    let is_a_player = campaign.chairs.iter().any(|seat| seat.id == *id);
    let is_known_to_players =
        |it: &Fighter| it.creature().is_none() || (!it.is_disguised() && it.display_name(pack) == *name);
    if is_a_player || campaign.board.fighter(*id).is_ok_and(is_known_to_players) {
        return;
    }
    for roll in rolls {
        // A roll without a name would read as an unarmed strike.
        (roll.with, roll.by) = (roll.with.as_ref().map(|_| name.clone()), None);
        let terms = roll.parts.iter_mut().map(|part| &mut part.source);
        for source in terms.chain(roll.edges.iter_mut().map(|reason| &mut reason.source)) {
            if matches!(source, Source::Entry(_) | Source::HitDie { .. }) {
                *source = Source::Entry(name.clone());
            }
        }
    }
}

/// Puts each visible disguised creature's current name on its earlier feed lines, since players still receive those.
pub(super) fn rename_in_feed(account: &AccountTx, campaign: &Campaign) -> Result<()> {
    let disguised = Vec::from_iter(campaign.board.fighters.iter().filter(|it| it.is_disguised() && !it.hidden));
    if disguised.is_empty() {
        return Ok(());
    }
    let (pack, mut lines, mut has_changed) = (campaign.pack(account)?, campaign.feed(account)?, false);
    for (id, line_name) in lines.iter_mut().filter_map(|line| line.who.as_mut()) {
        if let Some(name) = disguised.iter().find(|it| it.id == *id).map(|it| it.display_name(&pack)) {
            has_changed |= *line_name != name;
            *line_name = name;
        }
    }
    if has_changed { account.put(&CampaignFeed { campaign: campaign.id, lines }) } else { Ok(()) }
}
