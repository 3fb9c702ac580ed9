//! The list of the hero's resources, and the dialog of one resource.

use taverna_api::action::{Action, Slot};
use taverna_i18n::{signed, t};
use yew::prelude::*;

use super::{PowerControls, PowerRow};
use crate::{
    client::use_words,
    kit::{Dialog, EmbossedIcon, Icon, NavLink, icon_of, render_uses},
    play::{ExplainSubject, Play, PlayProps, SheetPanel},
    route::{Route, Tab},
};

#[component]
pub fn ResourceList(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let row_content = |icon: String, name: String, detail: String, uses_left: Html| {
        html! { <><Icon name={icon} /><span><b>{ name }</b><small>{ detail }</small></span>{ uses_left }</> }
    };
    let pact = sheet
        .magic
        .pact
        .iter()
        .map(|it| (Slot::Pact, it, t!(words, "short-pact-slots"), t!(words, "recovery-short-rest")));
    let levels = sheet.magic.slots.iter().filter(|it| it.max.total() > 0 || it.left > 0);
    let regular = levels.map(|slots| {
        (
            Slot::Level(slots.level),
            slots,
            t!(words, "short-slots", level = slots.level),
            t!(words, "recovery-long-rest"),
        )
    });
    let per_die = signed(sheet.hit_points.die_bonus.total());
    html! {
        <section>
            <h2 class="rule">{ t!(words, "combat-resources") }</h2>
            <div class="resources">
                for pool in &sheet.resources {
                    <button
                        class="resource"
                        data-testid={pool.counter.map_or_else(|| format!("resource-{}", pool.id), |_| "counter".into())}
                        onclick={play.opens(SheetPanel::Resource(pool.id.to_string()))}
                    >
                        { row_content(
                            icon_of(&pool.source.entry),
                            words.text(&pool.source.entry.name),
                            words.recovery(pool),
                            render_uses(&words, pool.left, pool.max.total(), pool.unlimited),
                        ) }
                    </button>
                }
                for (slot, slots, name, detail) in regular.chain(pact) {
                    <button class="resource" onclick={play.explains(ExplainSubject::Slots(slot))}>
                        { row_content(
                            "i-magic-palm".to_owned(),
                            name,
                            detail,
                            render_uses(&words, slots.left, slots.max.total(), false),
                        ) }
                    </button>
                }
                for dice in &sheet.hit_points.dice {
                    <NavLink class="resource" to={Route::Hero { id: play.view.id, tab: Tab::Rest }}>
                        { row_content(
                            "i-heart-plus".to_owned(),
                            t!(words, "short-hit-dice", sides = dice.sides),
                            t!(words, "rest-per-die", bonus = &per_die),
                            render_uses(&words, dice.left, dice.total, false),
                        ) }
                    </NavLink>
                }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub play: Play,
    pub id: String,
}

#[component]
pub fn ResourceDialog(DialogProps { play, id }: &DialogProps) -> Html {
    let words = use_words();
    let Some(pool) = play.sheet().resources.iter().find(|pool| pool.id == id) else { return html! {} };
    let spenders = play.sheet().powers.iter().filter(|power| power.spends.as_ref() == Some(&pool.id));
    let powers: Vec<_> = spenders.filter(|power| power.stands_alone()).collect();
    // The main power is the one named after the resource, or the only one. It is used from this dialog, and any other
    // power from its own dialog.
    let main_index =
        powers.iter().position(|power| power.name == pool.source.entry.name).or((powers.len() == 1).then_some(0));
    let adjust_button = |action, is_enabled: bool, testid: &'static str, icon: &'static str, label: String| {
        html! {
            <button
                class="btn"
                aria-label={label}
                disabled={!is_enabled}
                data-testid={testid}
                onclick={play.does(action)}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let resource = || pool.id.clone();
    html! {
        <Dialog
            title={words.text(&pool.source.entry.name)}
            label={words.recovery(pool)}
            testid="resource-dialog"
            onclose={play.closes()}
        >
            <div class="showcase">
                <EmbossedIcon name={icon_of(&pool.source.entry)} />
                if !pool.source.text.is_empty() { <p>{ words.text(&pool.source.text) }</p> }
            </div>
            if !pool.unlimited {
                <div class="stepper stepper-pool">
                    { adjust_button(
                        Action::SpendUse { resource: resource() },
                        pool.left > 0,
                        "spend",
                        "minus",
                        t!(words, "resource-spend"),
                    ) }
                    <button data-testid="left" onclick={play.explains(ExplainSubject::Uses(id.clone()))}>
                        { render_uses(&words, pool.left, pool.max.total(), false) }
                    </button>
                    { adjust_button(
                        Action::RegainUse { resource: resource() },
                        pool.left < pool.max.total(),
                        "regain",
                        "plus",
                        t!(words, "resource-regain"),
                    ) }
                </div>
            }
            if let Some(index) = main_index { <PowerControls {play} power={powers[index].clone()} /> }
            <div>
                for (_, power) in powers.iter().enumerate().filter(|(index, _)| Some(*index) != main_index) {
                    <PowerRow {play} power={(*power).clone()} />
                }
            </div>
            if pool.counter.is_some() {
                <button class="btn" data-testid="edit-counter" onclick={play.opens(SheetPanel::Counter(pool.counter))}>
                    <Icon name="i-abacus" />{ t!(words, "counter-edit") }
                </button>
            }
        </Dialog>
    }
}
