//! A table that compares an item with the equipped item that it would replace.

use taverna_api::{ids::ItemId, sheet::ItemView};
use taverna_i18n::t;
use yew::prelude::*;

use super::{find_item, use_gear_hints};
use crate::{
    client::use_words,
    kit::{EmbossedIcon, icon_of, rarity_style, trend_arrow},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: ItemId,
}

#[component]
pub fn ItemComparison(Props { play, id }: &Props) -> Html {
    let words = use_words();
    let hints = use_gear_hints(play, vec![*id], None);
    let Some(hint) = hints.iter().find(|hint| hint.item == *id) else { return html! {} };
    let item_view = |id| find_item(play.sheet(), id).map(|(_, item)| item);
    let Some((equipped, candidate)) = hint.rival.and_then(item_view).zip(item_view(*id)) else { return html! {} };
    let column_header = |item: &ItemView, label: String| {
        html! {
            <th scope="col" style={rarity_style(item.rarity)}>
                <span class="label">{ label }</span><EmbossedIcon name={icon_of(&item.entry)} />
                { words.text(&item.entry.name) }
            </th>
        }
    };
    let facts = |item: &ItemView| item.gist.as_ref().map(|summary| words.item_summary(summary).join(" · "));
    html! {
        <table class="compared" data-testid="comparison">
            <tr>
                { column_header(equipped, t!(words, "compare-worn")) }
                <td />
                { column_header(candidate, t!(words, "compare-this")) }
            </tr>
            for row in &hint.compared {
                <tr class="compared-figure" data-testid="compared">
                    <td>{ row.before.as_ref().map(|it| words.measure_value(it)) }{ " " }</td>
                    <th scope="row" class="label">{ words.measure_name(&row.of).0 }{ " " }</th>
                    <td data-trend={row.trend.to_string()}>
                        { row.after.as_ref().map(|it| words.measure_value(it)) }<small>{ trend_arrow(row) }</small>
                    </td>
                </tr>
            }
            <tr>
                <td>{ words.weight(equipped.weight) }</td>
                <th scope="row" class="label">{ t!(words, "form-weight") }</th>
                <td>{ words.weight(candidate.weight) }</td>
            </tr>
            if candidate.gist.is_some() {
                <tr class="hint"><td>{ facts(equipped) }</td><td /><td>{ facts(candidate) }</td></tr>
            }
        </table>
    }
}
