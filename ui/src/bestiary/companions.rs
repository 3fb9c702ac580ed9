//! The creatures that go with a hero, as lines on the Combate tab.

use taverna_api::{
    action::Action,
    compendium::Shelf,
    content::{Bond, CreatureType, EntryRef},
    creature::CompanionView,
    ids::CompanionId,
};
use taverna_locales::{Words, signed, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    kit::{Relief, icon_of},
    link::use_words,
    sheet::{Panel, Play, PlayProps},
};

/// With the likeliest bond, which the player can change.
pub fn adding(creature: EntryRef, kind: CreatureType) -> Action {
    let bond = if kind == CreatureType::Humanoid { Bond::Hireling } else { Bond::Pet };
    Action::AddCompanion { id: CompanionId(Uuid::new_v4()), creature, bond }
}

#[component]
pub fn Companions(PlayProps { play }: &PlayProps) -> Html {
    let (words, all) = (use_words(), &play.sheet().companions);
    html! {
        <section data-testid="companions">
            <h2 class="rule">{ t!(words, "companions-title") }</h2>
            <div>for it in all { { line(&words, play, it) } }</div>
            <button
                class="link"
                data-testid="new-companion"
                onclick={play.opens(Panel::Compendium(Some(Shelf::Creatures)))}
            >
                { t!(words, "companions-add") }
            </button>
        </section>
    }
}

fn line(words: &Words, play: &Play, it: &CompanionView) -> Html {
    let id = it.id;
    let armor = format!("{} {}", t!(words, "short-armor-class"), it.armor_class);
    let states = it.states.iter().map(|on| words.text(&on.entry.name));
    let facts: Vec<_> = [words.of(it.bond), armor].into_iter().chain(states).collect();
    html! {
        <div key={id.to_string()} class="attack" style="--tone: var(--tone-leaf)" data-testid="companion">
            <button class="attack-name" data-testid="open" onclick={play.opens(Panel::Companion(id))}>
                <Relief name={icon_of(&it.creature)} />
                <span><b data-testid="name">{ words.text(&it.name) }</b>{ facts.join(" · ") }</span>
            </button>
            if let Some((at, name, hit)) = it.attack.as_ref().filter(|_| it.hit_points > 0) {
                <button
                    class="roll-btn roll-btn-main"
                    aria-label={t!(words, "sheet-roll", test = words.text(name), bonus = signed(hit.total))}
                    data-testid="strike"
                    onclick={play.does(Action::Companion {
                        id,
                        does: Box::new(Action::UseAbility { at: *at, edge: None }),
                    })}
                >
                    <b data-edge={hit.edge.map(|it| it.to_string())}>{ signed(hit.total) }</b>
                    { t!(words, "figure-hit") }
                </button>
            }
            <button
                class="roll-btn"
                data-testid="hurt"
                onclick={play.opens(Panel::CompanionKeypad { id, healing: it.hit_points == 0 })}
            >
                <b data-testid="points">
                    { it.hit_points }{ "/" }{ it.max }
                    if it.temporary > 0 { { "+" }{ it.temporary } }
                </b>
                { t!(words, "short-hit-points") }
            </button>
        </div>
    }
}
