//! The dialog that any number on the sheet opens.

use taverna_api::{
    action::{Action, Test},
    figure::Figure,
    sheet::{AttackId, Sheet},
    stats::{Ability, Skill},
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{Explanation, Play, Unit};
use crate::{
    kit::{Dialog, Icon},
    link::use_words,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    ArmorClass,
    HitPoints,
    Initiative,
    Speed,
    PassivePerception,
    Proficiency,
    Capacity,
    Ability(Ability),
    Skill(Skill),
    Attack(AttackId),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub subject: Subject,
}

#[component]
pub fn Explain(Props { play, subject }: &Props) -> Html {
    let words = use_words();
    let Some((title, parts)) = parts(&words, play.sheet(), *subject) else { return html! {} };
    html! {
        <Dialog {title} label={t!(words, "explain-label")} testid="explanation" onclose={play.closes()}>
            for (title, figure, unit, test) in parts {
                <Explanation {title} figure={figure.clone()} {unit}>
                    if let Some(test) = test {
                        <button
                            class="btn"
                            data-testid="roll"
                            onclick={play.submits(Action::Roll { test, edge: None })}
                        >
                            <Icon name="die" />{ t!(words, "explain-roll") }
                        </button>
                    }
                </Explanation>
            }
        </Dialog>
    }
}

type Part<'a> = (String, &'a Figure, Unit, Option<Test>);

/// The dialog's title and its figures, unless the subject has left the sheet.
fn parts<'a>(words: &Words, sheet: &'a Sheet, subject: Subject) -> Option<(String, Vec<Part<'a>>)> {
    let one = |title, figure, unit, test| (title, vec![(t!(words, "roll-total"), figure, unit, test)]);
    Some(match subject {
        Subject::ArmorClass => one(t!(words, "figure-armor-class"), &sheet.armor_class, Unit::Plain, None),
        Subject::HitPoints => one(t!(words, "figure-max-hit-points"), &sheet.hit_points.max, Unit::Plain, None),
        Subject::Initiative => {
            one(t!(words, "figure-initiative"), &sheet.initiative, Unit::Bonus, Some(Test::Initiative))
        }
        Subject::Speed => one(t!(words, "figure-speed"), &sheet.speed, Unit::Feet, None),
        Subject::PassivePerception => {
            one(t!(words, "figure-passive-perception"), &sheet.passive_perception, Unit::Plain, None)
        }
        Subject::Proficiency => one(t!(words, "figure-proficiency"), &sheet.proficiency, Unit::Bonus, None),
        Subject::Capacity => one(t!(words, "figure-capacity"), &sheet.inventory.capacity, Unit::Pounds, None),
        Subject::Skill(skill) => {
            let view = sheet.skills.iter().find(|view| view.skill == skill)?;
            one(words.of(skill), &view.bonus, Unit::Bonus, Some(Test::Skill(skill)))
        }
        Subject::Ability(ability) => {
            let view = sheet.abilities.iter().find(|view| view.ability == ability)?;
            let parts = vec![
                (t!(words, "figure-score"), &view.score, Unit::Plain, None),
                (t!(words, "roll-check"), &view.check, Unit::Bonus, Some(Test::Check(ability))),
                (t!(words, "roll-save"), &view.save, Unit::Bonus, Some(Test::Save(ability))),
            ];
            (words.of(ability), parts)
        }
        Subject::Attack(id) => {
            let attack = sheet.attacks.iter().find(|attack| attack.id == id)?;
            let mut parts = vec![(t!(words, "figure-hit"), &attack.hit, Unit::Bonus, Some(Test::Attack(id)))];
            let test = Some(Test::Damage { attack: id, critical: false });
            parts.extend(attack.damage.iter().map(|it| (t!(words, "figure-damage"), &it.amount, Unit::Dice, test)));
            (words.attack(attack), parts)
        }
    })
}
