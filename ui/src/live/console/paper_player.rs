//! The dialog that adds or edits a player who uses a paper sheet instead of the app.

use taverna_api::{
    ids::FighterId,
    live::board::{BoardMove, FighterKind, PaperPlayer},
};
use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use super::MasterHandle;
use crate::{
    client::use_words,
    kit::{Dialog, StateCallbacks, TextInput},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub id: FighterId,
}

#[component]
pub fn PaperPlayerDialog(&Props { ref master, id: fighter }: &Props) -> Html {
    let (words, existing) = (use_words(), master.fighter(fighter));
    let name = use_state(|| existing.map(|it| words.text(&it.name)).unwrap_or_default());
    let typed = use_state(|| {
        match existing.map(|it| &it.kind) {
            Some(FighterKind::Card(card)) => [card.level.into(), card.armor_class, card.hit_points, card.perception],
            _ => [1, 10, 10, 10],
        }
        .map(|it: i32| it.to_string())
    });
    // Text that is not a whole number is sent as 0, which the backend rejects with an explanation.
    let [level, armor_class, hit_points, perception] = typed.each_ref().map(|it| parse_whole_number(it).unwrap_or(0));
    let card = PaperPlayer { level: level.try_into().unwrap_or(0), armor_class, hit_points, perception };
    let save = master.submits(BoardMove::SetCard { fighter, name: (*name).clone(), card });
    let fields = [
        ("card-level", t!(words, "card-level")),
        ("card-ac", t!(words, "figure-armor-class")),
        ("card-hp", t!(words, "short-max-hit-points")),
        ("card-perception", t!(words, "card-perception")),
    ];
    html! {
        <Dialog title={t!(words, "card-title")} testid="card-dialog" onclose={master.closes()}>
            <form class="stack" onsubmit={save.reform(|it: SubmitEvent| it.prevent_default())}>
                <TextInput
                    label={t!(words, "counter-name")}
                    value={(*name).clone()}
                    autofocus=true
                    testid="card-name"
                    oninput={name.set_callback()}
                />
                <div class="pair">
                    for (index, ((testid, label), value)) in fields.into_iter().zip((*typed).clone()).enumerate() {
                        <TextInput
                            {label}
                            {value}
                            mode="numeric"
                            {testid}
                            oninput={typed.edits(move |values, to| values[index] = to)}
                        />
                    }
                </div>
                <button class="cta" data-testid="apply">{ t!(words, "counter-save") }</button>
            </form>
        </Dialog>
    }
}
