//! The dialog of one companion, with its hit points, stat block, conditions and name.

use strum::VariantArray;
use taverna_api::{action::Action, creature::GetCreature, hero::Intent, ids::CompanionId};
use taverna_content::CompanionBond;
use taverna_i18n::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::StatBlockPanel;
use crate::{
    client::{use_query, use_words},
    kit::{Chip, Dialog, Icon, RadioGroup},
    play::{ConditionSwitches, Play, SheetPanel},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: CompanionId,
}

#[component]
pub fn CompanionDialog(&Props { ref play, id }: &Props) -> Html {
    let (words, block) = (use_words(), use_query(GetCreature::Companion(play.view.id, id), play.view.revision).result);
    let input_ref = use_node_ref();
    let Some(companion) = play.sheet().companions.iter().find(|it| it.id == id) else { return html! {} };
    let onact = play.action_callback().reform(move |action| Action::Companion { id, does: Box::new(action) });
    // One action sets both the name and the bond, so a change of bond also saves the name that is typed.
    let save_callback = |bond: CompanionBond| {
        let input_ref = input_ref.clone();
        play.callback(move |play| {
            let name = input_ref.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
            play.send(Intent::Do(Action::NameCompanion { id, name, bond }));
        })
    };
    let below = html! {
        <div class="companion-life">
            <button
                class="btn btn-tone life-damage"
                data-testid="damage"
                onclick={play.opens(SheetPanel::CompanionKeypad { id, healing: false })}
            >
                <Icon name="minus" />{ t!(words, "life-damage") }
            </button>
            <b class="uses" role="status" data-testid="points">
                { companion.hit_points }<small>{ "/" }{ companion.max }</small>
            </b>
            <button
                class="btn btn-tone life-heal"
                data-testid="heal"
                onclick={play.opens(SheetPanel::CompanionKeypad { id, healing: true })}
            >
                <Icon name="plus" />{ t!(words, "life-heal") }
            </button>
        </div>
    };
    let label = [words.name_of(companion.bond)]
        .into_iter()
        .chain(companion.concentrated.then(|| t!(words, "spell-concentration")))
        .chain(companion.rounds_left.map(|left| words.rounds(left)));
    html! {
        <Dialog
            title={words.text(&companion.name)}
            label={label.collect::<Vec<_>>().join(" · ")}
            testid="companion-dialog"
            {below}
            onclose={play.closes()}
        >
            if let Some(Ok(block)) = block {
                <StatBlockPanel {block} onact={&onact} />
                <ConditionSwitches states={companion.states.clone()} immune_to={companion.immune_to.clone()} {onact} />
                <h3 class="rule">{ t!(words, "companions-bond") }</h3>
                <RadioGroup class="any-of" label={t!(words, "companions-bond")}>
                    for &bond in CompanionBond::VARIANTS {
                        <Chip
                            on={bond == companion.bond}
                            testid={format!("bond-{bond}")}
                            onclick={save_callback(bond).reform(drop)}
                        >
                            { words.name_of(bond) }
                        </Chip>
                    }
                </RadioGroup>
                <form
                    class="number-form field"
                    onchange={save_callback(companion.bond).reform(drop)}
                    onsubmit={save_callback(companion.bond).reform(|event: SubmitEvent| event.prevent_default())}
                >
                    <NameField {input_ref} stored_name={companion.own_name.clone()} />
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
    input_ref: NodeRef,
    stored_name: String,
}

/// This component renders again only when the stored name changes, so that nothing else resets what is being typed.
#[component]
fn NameField(NameProps { input_ref, stored_name }: &NameProps) -> Html {
    let words = use_words();
    let label = t!(words, "companions-name");
    html! {
        <input
            ref={input_ref}
            autocomplete="off"
            placeholder={label.clone()}
            aria-label={label}
            data-testid="companion-name"
            value={stored_name.clone()}
        />
    }
}
