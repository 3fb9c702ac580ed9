use taverna_api::{
    action::Test,
    sheet::{Attack, AttackId},
};
use taverna_locales::{Words, formula, signed, t};
use yew::prelude::*;

use crate::{
    kit::{Caution, Relief, icon_of},
    link::use_words,
    sheet::{Play, PlayProps, Subject},
};

#[component]
pub fn Attacks(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let about_gear = play.sheet().problems.iter().filter(|problem| problem.item().is_some());
    html! {
        <section class="attacks">
            <h2 class="rule">{ t!(words, "combat-attacks") }</h2>
            { for play.sheet().attacks.iter().map(|attack| row(&words, play, attack)) }
            for problem in about_gear.map(|problem| words.problem(problem)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
        </section>
    }
}

fn row(words: &Words, play: &Play, attack: &Attack) -> Html {
    let distance = attack.range.map(|range| words.range(range)).or(attack.reach.map(|reach| words.distance(reach)));
    let facts: Vec<_> = attack.damage.iter().map(|damage| words.of(damage.kind)).chain(distance).collect();
    let key = match (attack.id, &attack.weapon) {
        (AttackId::OffHand(_), _) => "off-hand",
        (_, Some(weapon)) => &weapon.id.id,
        (_, None) => "unarmed",
    };
    html! {
        <div class="attack" data-testid={format!("attack-{key}")}>
            <button class="attack-name" onclick={play.explains(Subject::Attack(attack.id))}>
                <Relief name={attack.weapon.as_ref().map_or_else(|| "i-fist".to_owned(), icon_of)} />
                <span><b>{ words.attack(attack) }</b>{ facts.join(" · ") }</span>
            </button>
            <button class="roll-btn roll-btn-main" onclick={play.rolls(Test::Attack(attack.id))}>
                <b data-testid="hit" data-edge={attack.hit.edge.map(|edge| edge.to_string())}>
                    { signed(attack.hit.total) }
                </b>
                { t!(words, "figure-hit") }
            </button>
            if let Some(damage) = &attack.damage {
                <button class="roll-btn" onclick={play.rolls(Test::Damage { attack: attack.id, critical: false })}>
                    <b data-testid="harm">{ formula(&damage.amount.formula()) }</b>{ t!(words, "figure-damage") }
                </button>
            }
        </div>
    }
}
