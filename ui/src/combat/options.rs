//! The list of what the hero can do with an action, a bonus action or a reaction. The engine orders it, and says what
//! cannot be paid for. A dimmed row still opens, since the table has the last word.

use taverna_api::{
    sheet::{PowerView, Problem, SpellView},
    turn::{Obstacle, OptionSubject, TurnOption},
};
use taverna_content::Cost;
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::attacks::{attack_row, cantrip_row};
use crate::{
    client::use_words,
    kit::{EmbossedIcon, icon_of},
    play::{ExplainSubject, Play, Problems, SheetPanel},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub cost: Cost,
}

#[component]
pub fn OptionList(&Props { ref play, cost }: &Props) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (minor, major): (Vec<_>, Vec<_>) =
        play.view.options.iter().filter(|it| it.cost == cost).partition(|it| it.is_minor);
    let rows = |options: &[&TurnOption]| options.iter().filter_map(|it| option_row(&words, play, it)).collect::<Html>();
    html! {
        <div class="doables" data-testid="options">
            if major.is_empty() && minor.is_empty() { <p class="hint">{ t!(words, "turn-no-options") }</p> }
            { rows(&major) }
            if !minor.is_empty() { <div class="doables-minor">{ rows(&minor) }</div> }
            if cost == Cost::Action {
                <Problems {play} only={Callback::from(|problem: Problem| problem.item().is_some())} />
                if sheet.form.is_some() {
                    <button class="link" onclick={play.opens(SheetPanel::CreatureForm)}>{ t!(words, "creature-abilities") }</button>
                } else {
                    <button class="doables-note" onclick={play.explains(ExplainSubject::AttacksPerAction)}>
                        { t!(words, "combat-attacks") }{ ": " }
                        <span data-testid="per-action">
                            { t!(words, "combat-per-action", count = sheet.attacks_per_action.total()) }
                        </span>
                    </button>
                }
            }
        </div>
    }
}

fn option_row(words: &Words, play: &Play, option: &TurnOption) -> Option<Html> {
    let (sheet, reason) = (play.sheet(), option.obstacle.as_ref().map(|it| reason(words, it, option.cost)));
    Some(match option.what {
        OptionSubject::Attack(index) => attack_row(words, play, sheet.attacks.get(index as usize)?, reason),
        OptionSubject::Spell(index) => {
            let spell = sheet.magic.spells.get(index as usize)?;
            cantrip_row(words, play, spell, reason.clone()).unwrap_or_else(|| spell_row(words, play, spell, reason))
        }
        OptionSubject::Power(index) => power_row(words, play, sheet.powers.get(index as usize)?, reason),
    })
}

fn reason(words: &Words, obstacle: &Obstacle, cost: Cost) -> String {
    match obstacle {
        Obstacle::Spent => t!(words, "obstacle-spent", cost = cost.to_string()),
        Obstacle::NoSlot => t!(words, "obstacle-no-slot"),
        Obstacle::NoUses => t!(words, "obstacle-no-uses"),
        Obstacle::NoAmmunition => t!(words, "obstacle-no-ammunition"),
        Obstacle::Loading => t!(words, "obstacle-loading"),
        Obstacle::AlreadyOn => t!(words, "obstacle-already-on"),
        Obstacle::AgainstTheRules { why, by } => words.objection(*why, by),
    }
}

fn spell_row(words: &Words, play: &Play, spell: &SpellView, reason: Option<String>) -> Html {
    let facts = [t!(words, "spell-level", level = spell.level)].into_iter();
    let row = Row {
        testid: format!("do-{}", spell.entry.id.id),
        style: "--tone: var(--tone-violet)",
        icon: icon_of(&spell.entry),
        name: words.text(&spell.entry.name),
        facts: facts.chain(spell.deed.iter().flat_map(|activity| words.activity(activity))).collect(),
        reason,
    };
    row.draw(play.opens(SheetPanel::Spell { spell: spell.entry.id.clone(), class: spell.class.clone() }))
}

fn power_row(words: &Words, play: &Play, power: &PowerView, reason: Option<String>) -> Html {
    let (name, source) = (words.text(&power.name), words.text(&power.source.name));
    let source = Some(source).filter(|source| !name.contains(source));
    let time = (power.cost == Cost::Longer).then(|| words.name_of(power.cost));
    let row = Row {
        testid: format!("power-{}-{}", power.id.entry.id, power.id.id),
        style: "--tone: var(--metal)",
        icon: icon_of(&power.source),
        name,
        facts: time.into_iter().chain(power.deed.iter().flat_map(|it| words.activity(it))).chain(source).collect(),
        reason,
    };
    row.draw(play.opens(SheetPanel::Power(power.id.clone())))
}

/// A row that is one button, and opens a dialog with the choices and the preview.
struct Row {
    testid: String,
    style: &'static str,
    icon: String,
    name: String,
    facts: Vec<String>,
    reason: Option<String>,
}

impl Row {
    fn draw(self, onclick: Callback<MouseEvent>) -> Html {
        let class = classes!("attack", "attack-name", self.reason.is_some().then_some("dimmed"));
        html! {
            <button {class} style={self.style} data-testid={self.testid} {onclick}>
                <EmbossedIcon name={self.icon} />{ super::attacks::name_and_facts(self.name, &self.facts, self.reason) }
            </button>
        }
    }
}
