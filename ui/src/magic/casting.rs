//! The dialog of one spell, with its details, its casting options and a preview of the casting.

use taverna_api::{
    action::{Action, Favourite, Payment, UsageOptions},
    catalogue::SpellCard,
    sheet::{ActivityView, PowerId, PowerView},
};
use taverna_content::{EntryRef, SpellRange, units::Feet};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::find_spell_card;
use crate::{
    bestiary::CreatureChoice,
    client::{use_catalogue, use_words},
    kit::{
        ActionPreview, Chip, Dialog, LinkedText, RadioGroup, StatCell, StateCallbacks, ToggleChip, UnfinishedList,
        emit_both,
    },
    play::{
        EdgeChips, EndingChips, FavouriteButton, Play, RecipientPicker, SheetPanel, SlotChips, TargetPicker,
        available_slots, use_seat_context,
    },
    powers::ActivityFigures,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub spell: EntryRef,
    pub class: Option<EntryRef>,
}

#[component]
pub fn SpellDialog(Props { play, spell, class }: &Props) -> Html {
    let (words, catalogue, seat, sheet) = (use_words(), use_catalogue(), use_seat_context(), play.sheet());
    let (chosen_payment, usage) =
        (use_state(|| None::<Payment>), use_state(|| UsageOptions { edge: play.edge, ..UsageOptions::default() }));
    let choose_payment = chosen_payment.set_callback().reform(Some);
    let view = sheet.magic.spells.iter().find(|it| it.entry.id == *spell && it.class == *class);
    let Some((view, card)) = view.zip(find_spell_card(catalogue.as_deref(), spell)) else { return html! {} };

    // The default payment is the cheapest one. A ritual is the last resort, because it takes ten minutes longer.
    let has_limited_use =
        sheet.resources.iter().any(|pool| Some(&pool.id) == view.ways.limited.as_ref() && pool.left > 0);
    let takes_slots = view.ways.slot || view.ways.rationed.is_some();
    let slots = if takes_slots { available_slots(sheet, view.level) } else { Vec::new() };
    let other_payments = [
        (view.ways.free && view.level > 0, Payment::Free, "pay-free", t!(words, "magic-at-will")),
        (has_limited_use, Payment::Use, "pay-use", t!(words, "magic-own-use")),
        (view.ways.ritual, Payment::Ritual, "pay-ritual", t!(words, "spell-ritual")),
    ];
    let cheapest =
        [view.ways.free.then_some(Payment::Free), has_limited_use.then_some(Payment::Use)].into_iter().flatten();
    let default_payment = cheapest
        .chain(slots.first().map(|(slot, ..)| Payment::Slot(*slot)))
        .chain(view.ways.ritual.then_some(Payment::Ritual))
        .next();
    let payment = chosen_payment.or(default_payment);
    let action = payment.map(|payment| Action::Cast {
        spell: spell.clone(),
        class: class.clone(),
        paying: payment,
        with: (*usage).clone(),
    });

    let edit_usage = |change: &dyn Fn(&mut UsageOptions)| {
        let (mut next, usage) = ((*usage).clone(), usage.setter());
        change(&mut next);
        Callback::from(move |_: MouseEvent| usage.set(next.clone()))
    };
    let targets_another = card.on_self.is_some_and(|by_default| !usage.on_self.unwrap_or(by_default));
    let needs_creature = card.brings_creatures && !targets_another && usage.creature.is_none();
    let is_an_attack = view.deed.as_ref().is_some_and(|activity| activity.attack.is_some());
    let power_toggles =
        |label: String, is_offered: &dyn Fn(&PowerView) -> bool, list: fn(&mut UsageOptions) -> &mut Vec<PowerId>| {
            let toggle = |power: &PowerView| {
                let on = list(&mut (*usage).clone()).contains(&power.id);
                let onclick = edit_usage(&|usage| {
                    list(usage).retain(|it| *it != power.id && !power.excludes.contains(it));
                    list(usage).extend((!on).then(|| power.id.clone()));
                });
                html! {
                    <ToggleChip {on} testid={power.id.entry.id.to_string()} {onclick}>
                        { words.text(&power.name) }
                    </ToggleChip>
                }
            };
            let toggles: Vec<_> = sheet.powers.iter().filter(|it| is_offered(it)).map(toggle).collect();
            html! {
                if !toggles.is_empty() {
                    <div class="chips chips-slots" role="group" aria-label={label}>{ toggles }</div>
                }
            }
        };
    let is_unprepared = view.ways.in_book && !view.ways.slot;
    let prepare_action = class.clone().filter(|_| is_unprepared).map(|class| Action::Prepare {
        class,
        spell: spell.clone(),
        prepared: true,
    });
    let is_aimed_on_map = card.area.is_some() && seat.as_ref().is_some_and(|it| it.has_map());
    let cancel_aim = seat.filter(|_| is_aimed_on_map).map(|it| it.cancels_aim()).unwrap_or_default();
    let below = html! {
        <>
            if let Some(action) = action.clone() {
                if is_aimed_on_map {
                    <button class="cta" disabled={needs_creature} data-testid="aim-on-map" onclick={play.opens(SheetPanel::Map(Some(Box::new(action.clone()))))}>
                        { t!(words, "map-aim") }
                    </button>
                }
                <button class={if is_aimed_on_map { "btn btn-unbroken" } else { "cta" }} disabled={needs_creature} data-testid="cast" onclick={emit_both(cancel_aim, play.submits(action))}>
                    { if is_aimed_on_map { t!(words, "map-cast-without") } else { t!(words, "magic-cast") } }
                </button>
            } else if !is_unprepared {
                <span class="hint">
                    { if takes_slots { t!(words, "magic-no-slot") } else { t!(words, "blocked-no-uses-left") } }
                </span>
            }
            if let Some(prepare_action) = prepare_action {
                <button
                    class={if action.is_some() { "btn" } else { "cta" }}
                    data-testid="prepare-this"
                    onclick={play.does(prepare_action)}
                >
                    { t!(words, "magic-prepare") }
                </button>
            }
            <FavouriteButton {play} what={Favourite::Spell(spell.clone())} />
        </>
    };
    let linkable = catalogue
        .iter()
        .flat_map(|all| all.conditions.iter().map(|it| &it.entry).chain(all.spells.iter().map(|it| &it.entry)));
    let mentioned: Vec<_> = linkable.filter(|it| it.id != *spell).cloned().collect();
    let range = view.range.as_ref().map_or(card.range, |it| SpellRange::Feet(Feet(it.total())));
    let mut label = vec![t!(words, "spell-level", level = card.level), words.name_of(card.school)];
    label.extend(card.concentration.then(|| t!(words, "spell-concentration")));

    html! {
            <Dialog
                title={words.text(&card.entry.name)}
                label={if card.entry.unfinished { t!(words, "forge-only-named") } else { label.join(" · ") }}
                testid="spell-dialog"
                {below}
                onclose={play.closes()}
            >
                { spell_facts(&words, &SpellCard { range, ..card.clone() }) }
                if card.entry.unfinished { <UnfinishedList hero={play.view.id} entries={vec![card.entry.clone()]} /> }
                <LinkedText text={card.text.clone()} {mentioned} />
                if let Some(material) = &card.material { <em class="hint">{ words.text(material) }</em> }
                if let Some(action) = action {
                    if view.level > 0 {
                        <SlotChips
                            {slots}
                            chosen={if let Some(Payment::Slot(slot)) = payment { Some(slot) } else { None }}
                            onchoose={choose_payment.reform(Payment::Slot)}
                        >
                            for (_, option, testid, name) in other_payments
                                .into_iter()
                                .filter(|(offered, ..)| *offered)
                            {
                                <Chip
                                    on={payment == Some(option)}
                                    {testid}
                                    onclick={choose_payment.reform(move |_| option)}
                                >
                                    { name }
                                </Chip>
                            }
                        </SlotChips>
                    }
                    if card.on_self.is_some() {
                        <RecipientPicker
                            options={(*usage).clone()}
                            on_self={card.on_self}
                            onchange={usage.set_callback()}
                        />
                    }
                    if view.deed.as_ref().is_some_and(|it| it.save.is_some() || !it.damage.is_empty()) { <TargetPicker many=true /> }
                    if card.brings_creatures {
                        <CreatureChoice
                            {play}
                            action={action.clone()}
                            usage={(*usage).clone()}
                            onchange={usage.set_callback()}
                        />
                    }
                    if card.modes.len() > 1 {
                        <RadioGroup class="chips chips-row" label={t!(words, "magic-mode")}>
                            for (index, mode) in card.modes.iter().map(|mode| &mode.entry).enumerate() {
                                <Chip
                                    on={usage.mode.as_ref().map_or(index == 0, |it| *it == mode.id)}
                                    testid={format!("mode-{}", mode.id.id)}
                                    onclick={edit_usage(&|usage| usage.mode = Some(mode.id.clone()))}
                                >
                                    { words.text(&mode.name) }
                                </Chip>
                            }
                        </RadioGroup>
                    }
                    if is_an_attack {
    { power_toggles(t!(words, "riders-label"), &|it| it.adds_to_spells && it.blocked.is_none(), |it| &mut it.riders) }
                        <EdgeChips edge={usage.edge} onchoose={usage.edits(|usage, edge| usage.edge = edge)} />
                    }
                    { power_toggles(t!(words, "magic-shapers"), &|it| it.shapes.is_some(), |it| &mut it.shaped_by) }
                    <EndingChips
                        {play}
                        options={card.ends_one_of.clone()}
                        chosen={usage.ending.clone()}
                        onchoose={usage.edits(|usage, it| usage.ending = Some(it))}
                    />
                    <ActionPreview
                        hero={play.view.id}
                        revision={play.view.revision}
                        {action}
                        show_all=true
                        render_activity={Callback::from(|activity: ActivityView| html! {
                            <ActivityFigures {activity} />
                        })}
                    />
                }
            </Dialog>
        }
}

pub fn spell_facts(words: &Words, card: &SpellCard) -> Html {
    if card.entry.unfinished {
        return html! {};
    }
    let components: Vec<_> = card.components.iter().map(|it| it.to_string().to_uppercase()).collect();
    html! {
        <dl class="spell-facts">
            <StatCell label={t!(words, "spell-time")}>{ words.casting_time(card.time) }</StatCell>
            <StatCell label={t!(words, "spell-range")}>{ words.range_and_area(card) }</StatCell>
            <StatCell label={t!(words, "spell-duration")}>{ words.duration(card.duration) }</StatCell>
            <StatCell label={t!(words, "spell-components")}>{ components.join(", ") }</StatCell>
        </dl>
    }
}
