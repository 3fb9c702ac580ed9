//! A player on paper.

use taverna_api::{
    ids::FighterId,
    live::board::{BoardMove, FighterKind, PaperCard},
};
use taverna_locales::{t, whole_number};
use yew::prelude::*;

use super::Master;
use crate::{
    kit::{Dialog, Line, Sets},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: Master,
    pub id: FighterId,
}

#[component]
pub fn CardDialog(&Props { ref master, id: fighter }: &Props) -> Html {
    let (words, known) = (use_words(), master.fighter(fighter));
    let name = use_state(|| known.map(|it| words.text(&it.name)).unwrap_or_default());
    let typed = use_state(|| {
        match known.map(|it| &it.kind) {
            Some(FighterKind::Card(it)) => [it.level.into(), it.armor_class, it.hit_points, it.perception],
            _ => [1, 10, 10, 10],
        }
        .map(|it: i32| it.to_string())
    });
    // What is no whole number goes as 0, which the backend refuses in so many words.
    let [level, armor_class, hit_points, perception] = typed.each_ref().map(|it| whole_number(it).unwrap_or(0));
    let card = PaperCard { level: level.try_into().unwrap_or(0), armor_class, hit_points, perception };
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
                <Line
                    label={t!(words, "counter-name")}
                    value={(*name).clone()}
                    first=true
                    testid="card-name"
                    oninput={name.setting()}
                />
                <div class="pair">
                    for (at, ((testid, label), value)) in fields.into_iter().zip((*typed).clone()).enumerate() {
                        <Line
                            {label}
                            {value}
                            mode="numeric"
                            {testid}
                            oninput={typed.edits(move |all, to| all[at] = to)}
                        />
                    }
                </div>
                <button class="cta" data-testid="apply">{ t!(words, "counter-save") }</button>
            </form>
        </Dialog>
    }
}
