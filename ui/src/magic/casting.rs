//! One spell: its facts, how it is to be cast, and what that would do.

use taverna_api::{
    action::{Action, Favourite, Payment, Usage},
    catalogue::SpellCard,
    content::{EntryRef, SpellRange},
    sheet::{DeedView, PowerView},
    units::Feet,
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::card_of;
use crate::{
    bestiary::CreatureChoice,
    compendium::Prose,
    kit::{Changes, Chip, Dialog, Radios, Sets, Stat, Toggle},
    link::{use_catalogue, use_words},
    live::Recipients,
    powers::{Deed, EdgeChips, SlotChips, slots_from},
    sheet::{Play, Star},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub spell: EntryRef,
    pub class: Option<EntryRef>,
}

#[component]
pub fn SpellDialog(Props { play, spell, class }: &Props) -> Html {
    let (words, catalogue, sheet) = (use_words(), use_catalogue(), play.sheet());
    let (chosen, with) = (use_state(|| None::<Payment>), use_state(Usage::default));
    let pay = chosen.setting().reform(Some);
    let view = sheet.magic.spells.iter().find(|it| it.entry.id == *spell && it.class == *class);
    let Some((view, card)) = view.zip(card_of(catalogue.as_deref(), spell)) else { return html! {} };

    // The cheapest way comes first, but a ritual takes ten minutes more.
    let has_a_use = sheet.resources.iter().any(|pool| Some(&pool.id) == view.ways.limited.as_ref() && pool.left > 0);
    let takes_slots = view.ways.slot || view.ways.rationed.is_some();
    let slots = if takes_slots { slots_from(sheet, view.level) } else { Vec::new() };
    let others = [
        (view.ways.free && view.level > 0, Payment::Free, "pay-free", t!(words, "magic-at-will")),
        (has_a_use, Payment::Use, "pay-use", t!(words, "magic-own-use")),
        (view.ways.ritual, Payment::Ritual, "pay-ritual", t!(words, "spell-ritual")),
    ];
    let cheapest = [view.ways.free.then_some(Payment::Free), has_a_use.then_some(Payment::Use)].into_iter().flatten();
    let usual = cheapest
        .chain(slots.first().map(|(slot, ..)| Payment::Slot(*slot)))
        .chain(view.ways.ritual.then_some(Payment::Ritual))
        .next();
    let paying = chosen.or(usual);
    let action =
        paying.map(|paying| Action::Cast { spell: spell.clone(), class: class.clone(), paying, with: (*with).clone() });

    let set = |change: &dyn Fn(&mut Usage)| {
        let (mut next, with) = ((*with).clone(), with.setter());
        change(&mut next);
        Callback::from(move |_: MouseEvent| with.set(next.clone()))
    };
    let is_aimed_away = card.on_self.is_some_and(|usually| !with.on_self.unwrap_or(usually));
    let is_open = card.brings_creatures && !is_aimed_away && with.creature.is_none();
    let shapers: Vec<_> = sheet.powers.iter().filter(|power| power.shapes.is_some()).collect();
    let shaper = |power: &PowerView| {
        let on = with.shaped_by.contains(&power.id);
        let onclick = set(&|with| match on {
            true => with.shaped_by.retain(|it| *it != power.id),
            false => with.shaped_by.push(power.id.clone()),
        });
        html! { <Toggle {on} testid={power.id.entry.id.to_string()} {onclick}>{ words.text(&power.name) }</Toggle> }
    };
    let is_shelved = view.ways.in_book && !view.ways.slot;
    let preparing = class.clone().filter(|_| is_shelved).map(|class| Action::Prepare {
        class,
        spell: spell.clone(),
        prepared: true,
    });
    let below = html! {
        <>
            if let Some(action) = action.clone() {
                <button class="cta" disabled={is_open} data-testid="cast" onclick={play.submits(action)}>
                    { t!(words, "magic-cast") }
                </button>
            } else if !is_shelved {
                <span class="hint">
                    { if takes_slots { t!(words, "magic-no-slot") } else { t!(words, "blocked-no-uses-left") } }
                </span>
            }
            if let Some(preparing) = preparing {
                <button
                    class={if action.is_some() { "btn" } else { "cta" }}
                    data-testid="prepare-this"
                    onclick={play.does(preparing)}
                >
                    { t!(words, "magic-prepare") }
                </button>
            }
            <Star {play} what={Favourite::Spell(spell.clone())} />
        </>
    };
    let named = catalogue
        .iter()
        .flat_map(|it| it.conditions.iter().map(|it| &it.entry).chain(it.spells.iter().map(|it| &it.entry)));
    let mentioned: Vec<_> = named.filter(|it| it.id != *spell).cloned().collect();
    let range = view.range.as_ref().map_or(card.range, |it| SpellRange::Feet(Feet(it.total)));
    let mut label = vec![t!(words, "spell-level", level = card.level), words.of(card.school)];
    label.extend(card.concentration.then(|| t!(words, "spell-concentration")));

    html! {
        <Dialog
            title={words.text(&card.entry.name)}
            label={label.join(" · ")}
            testid="spell-dialog"
            {below}
            onclose={play.closes()}
        >
            { spell_facts(&words, &SpellCard { range, ..card.clone() }) }
            <Prose text={card.text.clone()} {mentioned} />
            if let Some(material) = &card.material { <em class="hint">{ words.text(material) }</em> }
            if let Some(action) = action {
                if view.level > 0 {
                    <SlotChips
                        {slots}
                        chosen={if let Some(Payment::Slot(slot)) = paying { Some(slot) } else { None }}
                        onchoose={pay.reform(Payment::Slot)}
                    >
                        for (_, way, testid, name) in others.into_iter().filter(|(offered, ..)| *offered) {
                            <Chip on={paying == Some(way)} {testid} onclick={pay.reform(move |_| way)}>{ name }</Chip>
                        }
                    </SlotChips>
                }
                if card.on_self.is_some() {
                    <Recipients with={(*with).clone()} on_self={card.on_self} onchange={with.setting()} />
                }
                if card.brings_creatures {
                    <CreatureChoice {play} action={action.clone()} with={(*with).clone()} onchange={with.setting()} />
                }
                if card.modes.len() > 1 {
                    <Radios class="chips chips-row" label={t!(words, "magic-mode")}>
                        for (at, mode) in card.modes.iter().map(|mode| &mode.entry).enumerate() {
                            <Chip
                                on={with.mode.as_ref().map_or(at == 0, |it| *it == mode.id)}
                                testid={format!("mode-{}", mode.id.id)}
                                onclick={set(&|with| with.mode = Some(mode.id.clone()))}
                            >
                                { words.text(&mode.name) }
                            </Chip>
                        }
                    </Radios>
                }
                if view.deed.as_ref().is_some_and(|deed| deed.attack.is_some()) {
                    <EdgeChips edge={with.edge} onchoose={with.edits(|with, edge| with.edge = edge)} />
                }
                if !shapers.is_empty() {
                    <div class="chips chips-slots" role="group" aria-label={t!(words, "magic-shapers")}>
                        for power in shapers { { shaper(power) } }
                    </div>
                }
                <Changes
                    hero={play.view.id}
                    revision={play.view.revision}
                    {action}
                    listed=true
                    deed={Callback::from(|of: DeedView| html! { <Deed {of} /> })}
                />
            }
        </Dialog>
    }
}

pub fn spell_facts(words: &Words, card: &SpellCard) -> Html {
    let components: Vec<_> = card.components.iter().map(|it| it.to_string().to_uppercase()).collect();
    html! {
        <dl class="spell-facts">
            <Stat label={t!(words, "spell-time")}>{ words.casting_time(card.time) }</Stat>
            <Stat label={t!(words, "spell-range")}>{ words.spell_range(card) }</Stat>
            <Stat label={t!(words, "spell-duration")}>{ words.duration(card.duration) }</Stat>
            <Stat label={t!(words, "spell-components")}>{ components.join(", ") }</Stat>
        </dl>
    }
}
