//! A power's row and dialog, with the options that the player chooses, a preview and the button that uses it.

use std::collections::BTreeMap;

use taverna_api::{
    action::{Action, Favourite, Slot, UsageOptions},
    sheet::{ActivityView, PowerId, PowerView},
};
use taverna_content::{EntryRef, stats::Edge};
use taverna_i18n::{formula, signed, t};
use yew::prelude::*;

use super::ActivityFigures;
use crate::{
    bestiary::CreatureChoice,
    client::{use_catalogue, use_words},
    kit::{ActionPreview, Chip, Dialog, EmbossedIcon, Icon, RadioGroup, StateCallbacks, Stepper, icon_of},
    play::{
        EdgeChips, EndingChips, FavouriteButton, Play, RecipientPicker, SheetPanel, SlotChips, TargetPicker,
        slots_for_power,
    },
};

#[derive(PartialEq, Properties)]
pub struct PowerProps {
    pub play: Play,
    pub power: PowerView,
}

/// A row that opens the power's dialog.
#[component]
pub fn PowerRow(PowerProps { play, power }: &PowerProps) -> Html {
    let words = use_words();
    let source = Some(words.text(&power.source.name)).filter(|_| power.source.name != power.name);
    let facts = source
        .into_iter()
        .chain([words.name_of(power.cost)])
        .chain(power.deed.iter().flat_map(|activity| words.activity(activity)));
    html! {
        <button
            class={classes!("resource", power.blocked.map(|_| "spent"))}
            data-testid={format!("power-{}-{}", power.id.entry.id, power.id.id)}
            onclick={play.opens(SheetPanel::Power(power.id.clone()))}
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
            label={words.name_of(power.cost)}
            testid="power-dialog"
            onclose={play.closes()}
        >
            <div class="showcase"><EmbossedIcon name={icon_of(&power.source)} /><p>{ words.text(&power.text) }</p></div>
            if let Some(spell) = power.casts.clone() { <SpellDescription {spell} /> }
            <PowerControls {play} power={power.clone()} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct SpellDescriptionProps {
    spell: EntryRef,
}

#[component]
fn SpellDescription(SpellDescriptionProps { spell }: &SpellDescriptionProps) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let card = catalogue.iter().flat_map(|it| &it.spells).find(|card| card.entry.id == *spell);
    html! {
        if let Some(card) = card {
            <p class="hint"><b>{ words.text(&card.entry.name) }{ ": " }</b>{ words.text(&card.text) }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PowerControlsProps {
    pub play: Play,
    pub power: PowerView,
    /// Whether to show the button that makes the power a favourite.
    #[prop_or(true)]
    pub show_favourite: bool,
}

#[component]
pub fn PowerControls(PowerControlsProps { play, power, show_favourite }: &PowerControlsProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let chosen = use_state(UsageOptions::default);
    let favourite_button =
        html! { if *show_favourite { <FavouriteButton {play} what={Favourite::Power(power.id.clone())} /> } };
    if let Some(reason) = power.blocked {
        return html! { <div class="using"><p class="hint">{ words.name_of(reason) }</p>{ favourite_button }</div> };
    }
    let slots = slots_for_power(sheet, power);
    let slot = chosen.slot.or(slots.first().map(|(slot, ..)| *slot)).filter(|_| power.needs_slot);
    let usage = UsageOptions { slot, ..(*chosen).clone() };
    let edit_usage = |change: &dyn Fn(&mut UsageOptions)| {
        let (mut next, chosen) = (usage.clone(), chosen.setter());
        change(&mut next);
        Callback::from(move |_: MouseEvent| chosen.set(next.clone()))
    };
    let choose_slot = chosen.edits(|usage, slot: Slot| usage.slot = Some(slot));
    let choose_edge = chosen.edits(move |usage, edge: Option<Edge>| (usage.slot, usage.edge) = (slot, edge));
    let pool = sheet.resources.iter().find(|pool| power.spends.as_ref() == Some(&pool.id) && !pool.unlimited);
    let (use_count, max_uses) = (
        usage.uses.unwrap_or(power.uses.0),
        pool.map_or(power.uses.1, |it| power.uses.1.min(it.left.try_into().unwrap_or(u16::MAX))),
    );
    let set_use_count =
        |count: u16| (power.uses.0..=max_uses).contains(&count).then(|| edit_usage(&|usage| usage.uses = Some(count)));
    let gives_hit_points =
        power.deed.as_ref().is_some_and(|activity| activity.heals.is_some() || activity.temporary.is_some());

    let mut recoverable = BTreeMap::<u8, i32>::new();
    for slots in sheet.magic.slots.iter().chain(&sheet.magic.pact).filter(|it| it.left < it.max.total()) {
        if power.recovers.is_some_and(|(_, highest)| slots.level <= highest) {
            *recoverable.entry(slots.level).or_default() += slots.max.total() - slots.left;
        }
    }
    let recovery_row = |level: u8, spent: i32| {
        let recovering = usage.recover.iter().filter(|it| **it == level).count() as i32;
        let levels_left =
            power.recovers.map_or(0, |(budget, _)| budget) - usage.recover.iter().copied().map(i32::from).sum::<i32>();
        let less = usage
            .recover
            .iter()
            .position(|it| *it == level)
            .map(|index| edit_usage(&|usage| _ = usage.recover.remove(index)));
        let more = (recovering < spent && i32::from(level) <= levels_left)
            .then(|| edit_usage(&|usage| usage.recover.push(level)));
        let label = t!(words, "short-slots", level = level);
        html! {
            <div class="tally" data-testid={format!("recover-{level}")}>
                <span>{ &label }</span><Stepper {label} {less} {more}>{ recovering }</Stepper>
            </div>
        }
    };
    let action = Action::UsePower { power: power.id.clone(), with: usage.clone() };
    let needs_creature =
        power.brings_creatures && power.casts.is_none() && usage.creature.is_none() && sheet.form.is_none();
    let fixed_healing = power
        .deed
        .as_ref()
        .and_then(|activity| activity.heals.as_ref())
        .filter(|_| power.uses.0 == power.uses.1 && !power.needs_slot);
    html! {
        <>
            if power.uses.1 > power.uses.0 {
                <div class="tally" data-testid="spending">
                    <span>{ t!(words, "power-spend") }</span>
                    if max_uses > power.uses.0 + 4 {
                        <button class="link" data-repeats="" onclick={set_use_count((use_count + 5).min(max_uses))}>
                            { "+5" }
                        </button>
                    }
                    <Stepper
                        label={t!(words, "power-spend")}
                        less={set_use_count(use_count.wrapping_sub(1))}
                        more={set_use_count(use_count.saturating_add(1))}
                    >
                        { use_count }
                    </Stepper>
                </div>
            }
            if power.needs_slot { <SlotChips {slots} chosen={slot} onchoose={choose_slot} /> }
            if power.deed.as_ref().is_some_and(|it| it.save.is_some() || !it.damage.is_empty()) { <TargetPicker many=true /> }
            if power.aids {
                <RecipientPicker
                    options={usage.clone()}
                    on_self={(gives_hit_points || power.casts.is_some()).then_some(true)}
                    onchange={chosen.set_callback()}
                />
            }
            if !power.skills.is_empty() {
                <RadioGroup class="chips chips-row" label={t!(words, "chapter-skills")}>
                    for view in power.skills.iter().filter_map(|skill| sheet.skills.iter().find(|it| it.skill == *skill)) {
                        <Chip
                            on={usage.skill.or(power.skills.first().copied()) == Some(view.skill)}
                            testid={format!("check-{}", view.skill)}
                            onclick={edit_usage(&|usage| usage.skill = Some(view.skill))}
                        >
                            { words.name_of(view.skill) }{ " " }{ signed(view.bonus.total()) }
                        </Chip>
                    }
                </RadioGroup>
            }
            if !power.skills.is_empty() || power.deed.as_ref().is_some_and(|activity| activity.attack.is_some()) {
                <EdgeChips edge={usage.edge} onchoose={choose_edge} />
            }
            if power.brings_creatures {
                <CreatureChoice {play} action={action.clone()} usage={usage.clone()} onchange={chosen.set_callback()} />
            }
            for (level, spent) in recoverable { { recovery_row(level, spent) } }
            <EndingChips
                {play}
                options={power.ends_one_of.clone()}
                chosen={usage.ending.clone()}
                onchoose={chosen.edits(|usage, it| usage.ending = Some(it))}
            />
            if let Some((budget, _)) = power.recovers {
                <p class="hint">{ t!(words, "power-recovers", levels = budget) }</p>
            }
            <ActionPreview
                hero={play.view.id}
                revision={play.view.revision}
                action={action.clone()}
                render_activity={Callback::from(|activity: ActivityView| html! { <ActivityFigures {activity} /> })}
            />
            <div class="using">
                <button class="cta" disabled={needs_creature} data-testid="use" onclick={play.submits(action)}>
                    if power.id.id == "drink" { { t!(words, "power-drink") } } else { { t!(words, "resource-use") } }
                    if let Some(healing) = fixed_healing { <b>{ formula(&healing.formula()) }</b> }
                </button>
                { favourite_button }
            </div>
        </>
    }
}
