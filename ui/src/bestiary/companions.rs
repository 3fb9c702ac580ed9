//! The list of a hero's companions, on the Combat tab.

use taverna_api::{action::Action, compendium::CompendiumSection, creature::CompanionView, ids::CompanionId};
use taverna_content::{CompanionBond, CreatureType, EntryRef};
use taverna_i18n::{Words, signed, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{EmbossedIcon, icon_of},
    play::{Play, PlayProps, SheetPanel},
};

/// Returns the action that adds a creature as a companion. It picks the most likely bond, which the player can change.
pub fn add_companion_action(creature: EntryRef, kind: CreatureType) -> Action {
    let bond = if kind == CreatureType::Humanoid { CompanionBond::Hireling } else { CompanionBond::Pet };
    Action::AddCompanion { id: CompanionId(Uuid::new_v4()), creature, bond }
}

#[component]
pub fn CompanionList(PlayProps { play }: &PlayProps) -> Html {
    let (words, companions) = (use_words(), &play.sheet().companions);
    html! {
        <section data-testid="companions">
            <h2 class="rule">{ t!(words, "companions-title") }</h2>
            <div>for companion in companions { { companion_row(&words, play, companion) } }</div>
            <button
                class="link"
                data-testid="new-companion"
                onclick={play.opens(SheetPanel::Compendium(Some(CompendiumSection::Creatures)))}
            >
                { t!(words, "companions-add") }
            </button>
        </section>
    }
}

fn companion_row(words: &Words, play: &Play, companion: &CompanionView) -> Html {
    let id = companion.id;
    let armor = format!("{} {}", t!(words, "short-armor-class"), companion.armor_class);
    let states = companion.states.iter().map(|state| words.text(&state.entry.name));
    let facts: Vec<_> = [words.name_of(companion.bond), armor].into_iter().chain(states).collect();
    html! {
        <div key={id.to_string()} class="attack" style="--tone: var(--tone-leaf)" data-testid="companion">
            <button class="attack-name" data-testid="open" onclick={play.opens(SheetPanel::Companion(id))}>
                <EmbossedIcon name={icon_of(&companion.creature)} />
                <span><b data-testid="name">{ words.text(&companion.name) }</b>{ facts.join(" · ") }</span>
            </button>
            if let Some((index, name, hit)) = companion.attack.as_ref().filter(|_| companion.hit_points > 0) {
                <button
                    class="roll-btn roll-btn-main"
                    aria-label={t!(words, "sheet-roll", test = words.text(name), bonus = signed(hit.total()))}
                    data-testid="strike"
                    onclick={play.does(Action::Companion {
                        id,
                        does: Box::new(Action::UseAbility { at: *index, edge: None }),
                    })}
                >
                    <b data-edge={hit.edge.map(|edge| edge.to_string())}>{ signed(hit.total()) }</b>
                    { t!(words, "figure-hit") }
                </button>
            }
            <button
                class="roll-btn"
                data-testid="hurt"
                onclick={play.opens(SheetPanel::CompanionKeypad { id, healing: companion.hit_points == 0 })}
            >
                <b data-testid="points">
                    { companion.hit_points }{ "/" }{ companion.max }
                    if companion.temporary > 0 { { "+" }{ companion.temporary } }
                </b>
                { t!(words, "short-hit-points") }
            </button>
        </div>
    }
}
