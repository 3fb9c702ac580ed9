//! One companion: its hit points, its stat block, its conditions and its name.

use strum::VariantArray;
use taverna_api::{action::Action, content::Bond, creature::GetCreature, hero::Intent, ids::CompanionId};
use taverna_locales::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Block;
use crate::{
    kit::{Chip, Dialog, Icon, Radios},
    link::{use_query, use_words},
    rest::ConditionSwitches,
    sheet::{Panel, Play},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: CompanionId,
}

#[component]
pub fn CompanionDialog(&Props { ref play, id }: &Props) -> Html {
    let (words, block) = (use_words(), use_query(GetCreature::Companion(play.view.id, id), play.view.revision).answer);
    let field = use_node_ref();
    let Some(it) = play.sheet().companions.iter().find(|it| it.id == id) else { return html! {} };
    let onact = play.acts().reform(move |action| Action::Companion { id, does: Box::new(action) });
    // What is typed goes with a change of bond too.
    let names = |bond: Bond| {
        let field = field.clone();
        play.callback(move |play| {
            let name = field.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
            play.send(Intent::Do(Action::NameCompanion { id, name, bond }));
        })
    };
    let below = html! {
        <div class="companion-life">
            <button
                class="btn btn-tone life-damage"
                data-testid="damage"
                onclick={play.opens(Panel::CompanionKeypad { id, healing: false })}
            >
                <Icon name="minus" />{ t!(words, "life-damage") }
            </button>
            <b class="uses" role="status" data-testid="points">{ it.hit_points }<small>{ "/" }{ it.max }</small></b>
            <button
                class="btn btn-tone life-heal"
                data-testid="heal"
                onclick={play.opens(Panel::CompanionKeypad { id, healing: true })}
            >
                <Icon name="plus" />{ t!(words, "life-heal") }
            </button>
        </div>
    };
    let label = [words.of(it.bond)]
        .into_iter()
        .chain(it.concentrated.then(|| t!(words, "spell-concentration")))
        .chain(it.rounds_left.map(|left| words.rounds(left)));
    html! {
        <Dialog
            title={words.text(&it.name)}
            label={label.collect::<Vec<_>>().join(" · ")}
            testid="companion-dialog"
            {below}
            onclose={play.closes()}
        >
            if let Some(Ok(of)) = block {
                <Block {of} onact={&onact} />
                <ConditionSwitches states={it.states.clone()} immune_to={it.immune_to.clone()} {onact} />
                <h3 class="rule">{ t!(words, "companions-bond") }</h3>
                <Radios class="any-of" label={t!(words, "companions-bond")}>
                    for &bond in Bond::VARIANTS {
                        <Chip on={bond == it.bond} testid={format!("bond-{bond}")} onclick={names(bond).reform(drop)}>
                            { words.of(bond) }
                        </Chip>
                    }
                </Radios>
                <form
                    class="number-form field"
                    onchange={names(it.bond).reform(drop)}
                    onsubmit={names(it.bond).reform(|it: SubmitEvent| it.prevent_default())}
                >
                    <NameField {field} first={it.own_name.clone()} />
                    <button class="btn" data-testid="rename">{ t!(words, "counter-save") }</button>
                </form>
                <button class="link" data-testid="dismiss" onclick={play.submits(Action::DismissCompanion { id })}>
                    { t!(words, "companions-dismiss") }
                </button>
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    field: NodeRef,
    first: String,
}

/// Drawn again only when the stored name changes, so that nothing else resets what is being typed.
#[component]
fn NameField(NameProps { field, first }: &NameProps) -> Html {
    let words = use_words();
    let label = t!(words, "companions-name");
    html! {
        <input
            ref={field}
            autocomplete="off"
            placeholder={label.clone()}
            aria-label={label}
            data-testid="companion-name"
            value={first.clone()}
        />
    }
}
