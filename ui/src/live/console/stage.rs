//! The stat block of the creature that is up, or of the one that the master has tapped. Its actions come first.

use std::rc::Rc;

use taverna_api::{
    action::Action,
    creature::{CreatureAbilityView, StatBlock},
    ids::FighterId,
    live::{
        board::{BoardMove, FighterKind, FighterView},
        campaign::{CampaignEdit, FighterDetails, InspectFighter},
        handouts::HandoutEdit,
    },
};
use taverna_content::{AbilityUse, Cost};
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, Spotlight, aiming};
use crate::{
    bestiary::StatBlockPanel,
    client::use_words,
    kit::{Chip, EmptyState, Icon, LinkedText, PictureField, RadioGroup, render_uses},
    live::use_live_query,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub staged: Option<FighterId>,
}

/// In a hero's turn, the stage keeps the next creature ready.
#[component]
pub fn Stage(&Props { ref master, staged }: &Props) -> Html {
    let (words, fighters) = (use_words(), &master.view.fighters);
    let from_turn =
        fighters.iter().cycle().skip(fighters.iter().position(|it| it.up).unwrap_or(0)).take(fighters.len());
    let can_act = |it: &&FighterView| !it.is_in_party() && it.vitals.as_ref().map_or(it.up, |it| it.hit_points > 0);
    let Some(shown) = staged.and_then(|id| master.fighter(id)).or(from_turn.clone().find(can_act)) else {
        return html! { <EmptyState icon="i-wolf-head" title={t!(words, "stage-empty")} text={t!(words, "stage-empty-hint")} /> };
    };
    let group =
        Vec::from_iter(fighters.iter().filter(|it| it.group == shown.group && (can_act(it) || it.id == shown.id)));
    html! {
        <div class="stack on-stage" key={shown.id.to_string()} data-testid="stage">
            <header class="stage-head">
                <h3>
                    <span data-testid="stage-name">{ words.text(&shown.name) }</span>{ " " }
                    <small>
                        if let Some(vitals) = &shown.vitals {
                            { t!(words, "short-armor-class") }{ " " }<b>{ vitals.armor_class }</b>{ " · " }
                            { t!(words, "short-hit-points") }{ " " }<b>{ vitals.hit_points }</b>{ "/" }{ vitals.max }
                        }
                        if staged.is_none() && !shown.up && master.view.round.is_some() { { " · " }{ t!(words, "stage-next") } }
                    </small>
                </h3>
                <button class="btn" data-testid="adjust" onclick={master.opens(ConsolePanel::Fighter(shown.id))}>{ t!(words, "stage-adjust") }</button>
            </header>
            if group.len() > 1 {
                <RadioGroup class="any-of" label={t!(words, "stage-title")}>
                    for member in group {
                        <Chip on={member.id == shown.id} testid="member" onclick={master.shows(Spotlight::Creature(member.id))}>{ words.text(&member.name) }</Chip>
                    }
                </RadioGroup>
            }
            if let FighterKind::Lair(actions) = &shown.kind {
                <p class="stage-lair" data-testid="lair-actions">{ if actions.is_empty() { t!(words, "lair-empty") } else { actions.clone() } }</p>
                { super::quick_actions::buttons_for_lair(&words, master) }
            } else {
                <CreatureActions {master} id={shown.id} />
            }
            if let FighterKind::Creature(creature) = shown.kind.clone() {
                <PictureField
                    picture={shown.picture}
                    small=true
                    onchange={master.edits_with(move |picture| CampaignEdit::Handouts { edit: HandoutEdit::CreaturePicture { creature: creature.clone(), picture } })}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CreatureProps {
    pub master: MasterHandle,
    pub id: FighterId,
}

#[hook]
pub fn use_stat_block(master: &MasterHandle, fighter: FighterId) -> Option<Rc<StatBlock>> {
    let details = use_live_query(InspectFighter { campaign: master.campaign_id, fighter }).result?.ok()?;
    if let FighterDetails::Creature(block) = &*details { Some(Rc::new((**block).clone())) } else { None }
}

#[component]
fn CreatureActions(&CreatureProps { ref master, id }: &CreatureProps) -> Html {
    let (words, block) = (use_words(), use_stat_block(master, id));
    let Some((block, vitals)) = block.zip(master.fighter(id).and_then(|it| it.vitals.as_ref())) else {
        return html! {};
    };
    let section = |used_as: AbilityUse| {
        let spent = |cost| vitals.used.contains(&cost).then(|| t!(words, "stage-used"));
        let status = match used_as {
            AbilityUse::BonusAction => spent(Cost::BonusAction),
            AbilityUse::Reaction => spent(Cost::Reaction),
            AbilityUse::Legendary => vitals.legendary.map(|(left, max)| format!("{left}/{max}")),
            AbilityUse::Action | AbilityUse::Trait => None,
        };
        let rows = Vec::from_iter(block.abilities.iter().filter(|it| it.used_as == used_as));
        html! {
            if !rows.is_empty() {
                <section>
                    <h4 class="rule">{ words.name_of(used_as) }if let Some(status) = status { <small data-testid={format!("{used_as}-status")}>{ status }</small> }</h4>
                    for row in rows { { ability_row(&words, master, id, &block, row) } }
                </section>
            }
        }
    };
    let onact = master.plays_with(move |action| BoardMove::Act { fighter: id, action: Box::new(action) });
    let order =
        [AbilityUse::Action, AbilityUse::BonusAction, AbilityUse::Reaction, AbilityUse::Legendary, AbilityUse::Trait];
    html! {
        <>
            { for order.map(section) }
            <StatBlockPanel block={Rc::new(StatBlock { abilities: Vec::new(), ..(*block).clone() })} {onact} />
        </>
    }
}

fn ability_row(
    words: &Words,
    master: &MasterHandle,
    fighter: FighterId,
    block: &StatBlock,
    view: &CreatureAbilityView,
) -> Html {
    let Some(ability) = block.facts.abilities.get(usize::from(view.at)) else { return html! {} };
    let (facts, is_spent) = (words.ability_facts(ability).join(" · "), view.uses.is_some_and(|(left, _)| left == 0));
    let is_usable =
        ability.has_rolls() || ability.save.is_some() || view.uses.is_some() || view.used_as != AbilityUse::Trait;
    let routine_name = |routine: &[u8]| {
        let name =
            |at: u8| block.facts.abilities.get(usize::from(at)).map(|it| words.text(&it.name)).unwrap_or_default();
        let counted =
            |same: &[u8]| if same.len() > 1 { format!("{} × {}", same.len(), name(same[0])) } else { name(same[0]) };
        Vec::from_iter(routine.chunk_by(u8::eq).map(counted)).join(" + ")
    };
    let regain = BoardMove::Act { fighter, action: Box::new(Action::RegainAbility { at: view.at }) };
    html! {
        <div class="block-ability" data-testid={format!("ability-{}", ability.id)}>
            <div>
                <b>{ words.text(&ability.name) }</b>
                if !facts.is_empty() { <span class="block-facts">{ facts }</span> }
                if !ability.text.is_empty() { <LinkedText text={ability.text.clone()} mentioned={block.mentioned.clone()} /> }
                if let Some((left, max)) = view.uses { { render_uses(words, left.into(), max.into(), false) } }
                if view.routines.len() > 1 && !is_spent {
                    <div class="any-of">
                        for routine in &view.routines {
                            <button class="chip" data-testid="use" onclick={aiming::uses_ability(master, fighter, block, view.at, routine)}>{ routine_name(routine) }</button>
                        }
                    </div>
                }
            </div>
            if view.uses.is_some_and(|(left, max)| left < max) {
                <button class="icon-btn" aria-label={t!(words, "creature-regain")} data-testid="regain" onclick={master.plays(regain)}><Icon name="history" /></button>
            }
            if is_usable && !is_spent && view.routines.len() <= 1 {
                <button
                    class="roll-btn roll-btn-main"
                    data-testid="use"
                    onclick={aiming::uses_ability(master, fighter, block, view.at, view.routines.first().map_or(&[], Vec::as_slice))}
                >
                    if let Some(hit) = &view.hit {
                        <b data-edge={hit.edge.map(|edge| edge.to_string())}>{ signed(hit.total()) }</b>{ t!(words, "stage-attack") }
                    } else if let Some(routine) = view.routines.first() {
                        <b>{ routine.len() }{ "×" }</b>{ t!(words, "stage-attack") }
                    } else {
                        <Icon name={if ability.has_rolls() { "die" } else { "check" }} />{ t!(words, "resource-use") }
                    }
                </button>
            }
        </div>
    }
}
