//! Notifies the master of items that their givers reclaimed without waiting for the table.

use taverna_api::live::campaign::{CampaignEdit, ReclaimedItem};
use taverna_i18n::t;
use yew::prelude::*;

use super::MasterProps;
use crate::{client::use_words, kit::Caution, live::item_with_quantity};

#[component]
pub fn ReclaimedNotices(MasterProps { master }: &MasterProps) -> Html {
    let words = use_words();
    let notice = |&ReclaimedItem { offer, ref giver, ref item, quantity, ref doubled_with }: &ReclaimedItem| {
        let lead = t!(words, "reclaimed-lead", name = giver, item = item_with_quantity(&words, item, quantity));
        let detail = match doubled_with {
            Some(name) => t!(words, "reclaimed-doubled", name = name),
            None => t!(words, "reclaimed-single"),
        };
        html! {
            <Caution key={offer.to_string()} {lead} {detail}>
                <button class="btn" data-testid="dismiss" onclick={master.edits(CampaignEdit::Dismiss { offer })}>
                    { t!(words, "notice-dismiss") }
                </button>
            </Caution>
        }
    };
    html! {
        <div class="notices" role="status" data-testid="reclaimed">
            { for master.view.reclaimed.iter().map(notice) }
        </div>
    }
}
