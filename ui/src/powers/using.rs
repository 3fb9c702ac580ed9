//! Using a power: what it leaves to the player, what it would do, and the button.

use taverna_api::{
    action::{Action, Favourite, Slot, Usage},
    content::EntryRef,
    sheet::{DeedView, PowerId, PowerView},
    stats::Edge,
};
use taverna_locales::{formula, t};
use yew::prelude::*;

use super::{Deed, EdgeChips, SlotChips, slots_from};
use crate::{
    bestiary::CreatureChoice,
    kit::{Changes, Dialog, Icon, Relief, Sets, Stepper, icon_of},
    link::{use_catalogue, use_words},
    live::Recipients,
    sheet::{Panel, Play, Star},
};

#[derive(PartialEq, Properties)]
pub struct PowerProps {
    pub play: Play,
    pub power: PowerView,
}

/// A line that opens it.
#[component]
pub fn PowerRow(PowerProps { play, power }: &PowerProps) -> Html {
    let words = use_words();
    let source = Some(words.text(&power.source.name)).filter(|_| power.source.name != power.name);
    let facts =
        source.into_iter().chain([words.of(power.cost)]).chain(power.deed.iter().flat_map(|deed| words.deed(deed)));
    html! {
        <button
            class={classes!("resource", power.blocked.map(|_| "spent"))}
            data-testid={format!("power-{}-{}", power.id.entry.id, power.id.id)}
            onclick={play.opens(Panel::Power(power.id.clone()))}
        >
            <Icon name={icon_of(&power.source)} />
            <span><b>{ words.text(&power.name) }</b><small>{ facts.collect::<Vec<_>>().join(" · ") }</small></span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub play: Play,
    pub id: PowerId,
}

#[component]
pub fn PowerDialog(DialogProps { play, id }: &DialogProps) -> Html {
    let words = use_words();
    let Some(power) = play.sheet().powers.iter().find(|power| power.id == *id) else { return html! {} };
    html! {
        <Dialog
            title={words.text(&power.name)}
            label={words.of(power.cost)}
            testid="power-dialog"
            onclose={play.closes()}
        >
            <div class="showcase"><Relief name={icon_of(&power.source)} /><p>{ words.text(&power.text) }</p></div>
            if let Some(spell) = power.casts.clone() { <CastText {spell} /> }
            <Using {play} power={power.clone()} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct CastProps {
    spell: EntryRef,
}

#[component]
fn CastText(CastProps { spell }: &CastProps) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let card = catalogue.iter().flat_map(|it| &it.spells).find(|card| card.entry.id == *spell);
    html! {
        if let Some(card) = card {
            <p class="hint"><b>{ words.text(&card.entry.name) }{ ": " }</b>{ words.text(&card.text) }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct UsingProps {
    pub play: Play,
    pub power: PowerView,
    /// Whether it comes with the star that makes it a favourite.
    #[prop_or(true)]
    pub starred: bool,
}

#[component]
pub fn Using(UsingProps { play, power, starred }: &UsingProps) -> Html {
    let (words, sheet, chosen) = (use_words(), play.sheet(), use_state(Usage::default));
    let star = html! { if *starred { <Star {play} what={Favourite::Power(power.id.clone())} /> } };
    if let Some(why) = power.blocked {
        return html! { <div class="using"><p class="hint">{ words.of(why) }</p>{ star }</div> };
    }
    let slots = slots_from(sheet, 1);
    let slot = chosen.slot.or(slots.first().map(|(slot, ..)| *slot)).filter(|_| power.needs_slot);
    let with = Usage { slot, ..(*chosen).clone() };
    let changed = |change: &dyn Fn(&mut Usage)| {
        let (mut next, chosen) = (with.clone(), chosen.setter());
        change(&mut next);
        Callback::from(move |_: MouseEvent| chosen.set(next.clone()))
    };
    let choose_slot = chosen.edits(|with, slot: Slot| with.slot = Some(slot));
    let choose_edge = chosen.edits(move |with, edge: Option<Edge>| (with.slot, with.edge) = (slot, edge));
    let pool = sheet.resources.iter().find(|pool| power.spends.as_ref() == Some(&pool.id) && !pool.unlimited);
    let (uses, most) = (
        with.uses.unwrap_or(power.uses.0),
        pool.map_or(power.uses.1, |it| power.uses.1.min(it.left.try_into().unwrap_or(u16::MAX))),
    );
    let spending = |uses: u16| (power.uses.0..=most).contains(&uses).then(|| changed(&|with| with.uses = Some(uses)));
    let helps = power.deed.as_ref().is_some_and(|deed| deed.heals.is_some() || deed.temporary.is_some());

    let recoverable = sheet
        .magic
        .slots
        .iter()
        .filter(|it| power.recovers.is_some_and(|(_, highest)| it.level <= highest) && it.left < it.max.total);
    let recover = |level: u8, spent: i32| {
        let taken = with.recover.iter().filter(|it| **it == level).count() as i32;
        let room =
            power.recovers.map_or(0, |(budget, _)| budget) - with.recover.iter().copied().map(i32::from).sum::<i32>();
        let less =
            with.recover.iter().position(|it| *it == level).map(|at| changed(&|with| _ = with.recover.remove(at)));
        let more = (taken < spent && i32::from(level) <= room).then(|| changed(&|with| with.recover.push(level)));
        let label = t!(words, "short-slots", level = level);
        html! {
            <div class="tally" data-testid={format!("recover-{level}")}>
                <span>{ &label }</span><Stepper {label} {less} {more}>{ taken }</Stepper>
            </div>
        }
    };
    let action = Action::UsePower { power: power.id.clone(), with: with.clone() };
    let is_open = power.brings_creatures && power.casts.is_none() && with.creature.is_none();
    let plain_healing = power
        .deed
        .as_ref()
        .and_then(|deed| deed.heals.as_ref())
        .filter(|_| power.uses.0 == power.uses.1 && !power.needs_slot);
    html! {
        <>
            if power.uses.1 > power.uses.0 {
                <div class="tally" data-testid="spending">
                    <span>{ t!(words, "power-spend") }</span>
                    if most > power.uses.0 + 4 {
                        <button class="link" data-repeats="" onclick={spending((uses + 5).min(most))}>{ "+5" }</button>
                    }
                    <Stepper
                        label={t!(words, "power-spend")}
                        less={spending(uses.wrapping_sub(1))}
                        more={spending(uses.saturating_add(1))}
                    >
                        { uses }
                    </Stepper>
                </div>
            }
            if power.needs_slot { <SlotChips {slots} chosen={slot} onchoose={choose_slot} /> }
            if power.aids {
                <Recipients
                    with={with.clone()}
                    on_self={(helps || power.casts.is_some()).then_some(true)}
                    onchange={chosen.setting()}
                />
            }
            if power.deed.as_ref().is_some_and(|deed| deed.attack.is_some()) {
                <EdgeChips edge={with.edge} onchoose={choose_edge} />
            }
            if power.brings_creatures {
                <CreatureChoice {play} action={action.clone()} with={with.clone()} onchange={chosen.setting()} />
            }
            for slots in recoverable { { recover(slots.level, slots.max.total - slots.left) } }
            if let Some((budget, _)) = power.recovers {
                <p class="hint">{ t!(words, "power-recovers", levels = budget) }</p>
            }
            <Changes
                hero={play.view.id}
                revision={play.view.revision}
                action={action.clone()}
                deed={Callback::from(|of: DeedView| html! { <Deed {of} /> })}
            />
            <div class="using">
                <button class="cta" disabled={is_open} data-testid="use" onclick={play.submits(action)}>
                    if power.id.id == "drink" { { t!(words, "power-drink") } } else { { t!(words, "resource-use") } }
                    if let Some(healing) = plain_healing { <b>{ formula(&healing.formula()) }</b> }
                </button>
                { star }
            </div>
        </>
    }
}
