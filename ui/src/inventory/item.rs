//! An item's dialog: what it is, and every move by taps alone.

use strum::VariantArray;
use taverna_api::{
    action::Action,
    ids::ItemId,
    sheet::{ItemView, Sheet},
    stats::Place,
};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Caution, Dialog, Icon, Relief, icon_of},
    link::use_words,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: ItemId,
}

#[component]
pub fn ItemDialog(Props { play, id }: &Props) -> Html {
    let words = use_words();
    let Some((from, item)) = find(play.sheet(), *id) else { return html! {} };
    let mut facts = item.gist.as_ref().map(|gist| words.gist(gist)).unwrap_or_default();
    facts.extend((item.quantity > 1).then(|| format!("× {}", item.quantity)));
    facts.push(words.weight(item.weight));
    let problems = play.sheet().problems.iter().filter(|problem| problem.item() == Some(*id));
    let moves = Place::VARIANTS.iter().filter(|to| **to != from).map(|&to| (to, Action::MoveItem { item: *id, to }));
    html! {
        <Dialog
            title={words.text(&item.entry.name)}
            label={words.of(from)}
            testid="item-dialog"
            onclose={play.closes()}
        >
            <div class="showcase">
                <Relief name={icon_of(&item.entry)} />
                <ul class="tags">for fact in facts { <li>{ fact }</li> }</ul>
                <p>{ words.text(&item.text) }</p>
            </div>
            for problem in problems.map(|problem| words.problem(problem)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
            for (to, action) in moves {
                <section class="move" style={super::look(to).1}>
                    { play.preview(action.clone(), None) }
                    <button class="btn btn-tone" data-testid={format!("move-{to}")} onclick={play.submits(action)}>
                        <Icon name={super::look(to).0} />{ t!(words, "inventory-move", to = to.to_string()) }
                    </button>
                </section>
            }
        </Dialog>
    }
}

pub fn find(sheet: &Sheet, id: ItemId) -> Option<(Place, &ItemView)> {
    let mut containers = sheet.inventory.containers.iter();
    containers.find_map(|container| Some((container.place, container.items.iter().find(|item| item.id == id)?)))
}
