//! A creature's attack between the tap on it and the tap on its target.

use taverna_api::{
    action::Action,
    creature::StatBlock,
    ids::FighterId,
    live::{
        board::{BoardMove, FighterView},
        turns::{MoveKind, MoveLabel},
    },
};
use taverna_content::{AbilityUse, language::Localized, stats::Edge};
use taverna_i18n::t;
use yew::prelude::*;

use super::{MasterHandle, MasterProps};
use crate::{
    client::use_words,
    kit::{Icon, StateCallbacks, ToggleChip, emit_both},
    play::EdgeToggles,
};

#[derive(Clone, PartialEq)]
pub struct Aim {
    fighter: FighterId,
    /// Each attack's index among the creature's abilities, with its name.
    attacks: Vec<(u8, Localized)>,
    made: usize,
    /// The ability that the first attack spends, such as a legendary action.
    spends: Option<u8>,
    /// The targets chosen so far, for an ability that is no attack and so may have several.
    area: Option<Vec<FighterId>>,
    edge: Option<Edge>,
    /// The ability's English text, which may give its shape on the map.
    pub text: AttrValue,
}

impl Aim {
    /// Goes back one attack, if that is what an undo of this move takes back.
    pub fn follow_undo(&mut self, undone: &MoveLabel) {
        let last = self.made.checked_sub(1).and_then(|it| self.attacks.get(it));
        if undone.what == MoveKind::Act && last.is_some_and(|(_, name)| undone.subject.as_ref() == Some(name)) {
            self.made -= 1;
        }
    }
}

/// Returns the callback for one of a creature's abilities. With a `routine`, it goes through those attacks. An ability
/// that needs no target is used at once.
pub fn uses_ability<E: 'static>(
    master: &MasterHandle,
    fighter: FighterId,
    block: &StatBlock,
    at: u8,
    routine: &[u8],
) -> Callback<E> {
    let ability = |at: u8| block.facts.abilities.get(usize::from(at));
    let Some(used) = ability(at) else { return Callback::noop() };
    let aims_with = |attacks: &[u8], area, spends| {
        let attacks = attacks.iter().filter_map(|&at| Some((at, ability(at)?.name.clone()))).collect();
        master.aim.sets(Some(Aim {
            fighter,
            attacks,
            made: 0,
            spends,
            area,
            edge: None,
            text: used.text.en.to_string().into(),
        }))
    };
    let spend = master.plays(BoardMove::Act { fighter, action: Box::new(Action::UseAbility { at, edge: None }) });
    let has_targets = used.attack.is_some() || used.save.is_some() || !used.damage.is_empty();
    let has_cost = used.used_as == AbilityUse::Legendary || used.limit.is_some();
    match (routine, has_targets) {
        ([], true) => emit_both(aims_with(&[at], used.attack.is_none().then(Vec::new), None), Callback::noop()),
        ([], false) => emit_both(spend, Callback::noop()),
        _ => emit_both(aims_with(routine, None, has_cost.then_some(at)), Callback::noop()),
    }
}

/// Returns what a tap on this fighter does while an attack is being aimed, if it can be the target.
pub fn picks_target<E: 'static>(master: &MasterHandle, target: &FighterView) -> Option<Callback<E>> {
    let aim = master.aim.as_ref().filter(|it| it.fighter != target.id && target.vitals.is_some())?;
    let Some(chosen) = &aim.area else { return Some(rolls_at(master, aim, vec![target.id])) };
    let mut area = chosen.clone();
    if area.contains(&target.id) {
        area.retain(|it| *it != target.id)
    } else {
        area.push(target.id)
    }
    Some(master.aim.sets(Some(Aim { area: Some(area), ..aim.clone() })))
}

pub fn chosen_targets(master: &MasterHandle) -> Vec<FighterId> {
    master.aim.as_ref().and_then(|it| it.area.clone()).unwrap_or_default()
}

/// Returns the callback that uses the ability which is being aimed on everyone in an area, if it takes several targets.
pub fn rolls_at_area(master: &MasterHandle, inside: &[FighterId]) -> Option<Callback<()>> {
    let aim = master.aim.as_ref().filter(|it| it.area.is_some())?;
    let targets = Vec::from_iter(inside.iter().copied().filter(|id| *id != aim.fighter));
    (!targets.is_empty()).then(|| rolls_at(master, aim, targets))
}

fn rolls_at<E: 'static>(master: &MasterHandle, aim: &Aim, targets: Vec<FighterId>) -> Callback<E> {
    let Some(&(at, _)) = aim.attacks.get(aim.made) else { return Callback::noop() };
    let next = Some(Aim { made: aim.made + 1, ..aim.clone() }).filter(|it| it.made < it.attacks.len());
    emit_both(
        master.plays(BoardMove::Attack {
            fighter: aim.fighter,
            at,
            edge: aim.edge,
            targets,
            spends: aim.spends.filter(|_| aim.made == 0),
        }),
        master.aim.sets(next),
    )
}

#[component]
pub fn AimPrompt(MasterProps { master }: &MasterProps) -> Html {
    let (words, shows_creatures) = (use_words(), use_state(|| false));
    let Some((aim, (_, attack))) = master.aim.as_ref().and_then(|aim| Some((aim, aim.attacks.get(aim.made)?))) else {
        return html! {};
    };
    let candidates = master.view.fighters.iter().filter(|it| !(it.hidden && it.is_in_party()));
    let (party, creatures): (Vec<_>, Vec<_>) =
        candidates.filter_map(|it| Some((it, picks_target(master, it)?))).partition(|(it, _)| it.is_in_party());
    let folds_creatures = !*shows_creatures && !party.is_empty() && !creatures.is_empty();
    let chip = |(target, onclick): (&FighterView, Callback<MouseEvent>)| {
        let label = html! {
            <>
                { words.text(&target.name) }
                if let Some(vitals) = target.vitals.as_ref().filter(|_| aim.area.is_none()) {
                    { " " }<small>{ t!(words, "short-armor-class") }{ " " }{ vitals.armor_class }</small>
                }
            </>
        };
        match &aim.area {
            Some(chosen) => {
                html! { <ToggleChip on={chosen.contains(&target.id)} testid="aim-target" {onclick}>{ label }</ToggleChip> }
            }
            None => {
                html! { <button class="chip" data-repeats={(aim.made + 1 < aim.attacks.len()).then_some("")} data-testid="aim-target" {onclick}>{ label }</button> }
            }
        }
    };
    let set_edge = master.aim.edits(|aim, edge| aim.iter_mut().for_each(|it| it.edge = edge));
    html! {
        <div class="tray-card plate lit aim-card" data-testid="aim">
            <header>
                <p>
                    <b>{ t!(words, "aim-title", attack = words.text(attack)) }</b>{ " " }
                    <small>
                        { master.name_of(&words, aim.fighter) }
                        if aim.attacks.len() > 1 { { " · " }{ t!(words, "creator-picked", picked = aim.made + 1, count = aim.attacks.len()) } }
                    </small>
                </p>
                if aim.area.is_none() { <EdgeToggles edge={aim.edge} onchoose={set_edge} testid="aim" /> }
                <button class="icon-btn" aria-label={t!(words, "aim-cancel")} data-testid="cancel-aim" onclick={master.aim.sets(None)}>
                    <Icon name="close" />
                </button>
            </header>
            <div class="any-of" role="group" aria-label={t!(words, "power-target")}>
                { for party.into_iter().chain(creatures.into_iter().filter(|_| !folds_creatures)).map(chip) }
                if folds_creatures {
                    <button class="chip" data-testid="aim-creatures" onclick={shows_creatures.sets(true)}>{ t!(words, "foes-title") }{ "…" }</button>
                }
            </div>
            if let Some(chosen) = &aim.area {
                <button class="btn btn-tone" disabled={chosen.is_empty()} data-testid="roll-area" onclick={rolls_at(master, aim, chosen.clone())}>
                    { t!(words, "explain-roll") }
                </button>
            }
        </div>
    }
}
