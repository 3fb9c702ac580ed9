use taverna_api::{
    action::{Action, Payment, Test, Usage},
    sheet::{Attack, AttackId, Problem, SpellView},
};
use taverna_locales::{Words, formula, signed, t};
use yew::prelude::*;

use crate::{
    kit::{Chip, Radios, Relief, icon_of},
    link::use_words,
    sheet::{Panel, Play, PlayProps, Problems, Subject},
};

#[component]
pub fn Attacks(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let (sheet, per_action) = (play.sheet(), play.sheet().attacks_per_action.total);
    let spells = sheet.magic.spells.iter().filter(|_| sheet.magic.can_cast);
    let (unarmed, weapons): (Vec<_>, Vec<_>) = sheet.attacks.iter().partition(|attack| attack.id == AttackId::Unarmed);
    html! {
        <section class="attacks">
            <h2 class="rule">
                { t!(words, "combat-attacks") }
                if sheet.form.is_some() {
                    <button onclick={play.opens(Panel::Form)}>{ t!(words, "creature-abilities") }</button>
                } else {
                    <button data-testid="per-action" onclick={play.explains(Subject::AttacksPerAction)}>
                        { t!(words, "combat-per-action", count = per_action) }
                    </button>
                }
            </h2>
            for attack in weapons { { attack_row(&words, play, attack) } }
            for row in spells.filter_map(|spell| cantrip(&words, play, spell)) {
                { row }
            }
            for attack in unarmed { { attack_row(&words, play, attack) } }
            <Problems {play} only={Callback::from(|problem: Problem| problem.item().is_some())} />
        </section>
    }
}

/// One that deals damage. Its first button casts it, which rolls each beam apart, and its second rolls only damage.
fn cantrip(words: &Words, play: &Play, spell: &SpellView) -> Option<Html> {
    let deed = spell.deed.as_ref().filter(|_| spell.level == 0)?;
    let (harm, id, class) = (deed.damage.first()?, spell.entry.id.clone(), spell.class.clone());
    let cast = Action::Cast { spell: id.clone(), class: class.clone(), paying: Payment::Free, with: Usage::default() };
    let damage = Action::RollSpellDamage { spell: id.clone(), class: class.clone() };
    let (figure, label) = match (&deed.attack, &deed.save) {
        (Some(attack), _) => (signed(attack.total), t!(words, "figure-hit")),
        (_, save) => save
            .as_ref()
            .map(|save| (save.dc.total.to_string(), t!(words, "deed-dc", ability = words.short(save.ability))))?,
    };
    let facts = harm
        .kind
        .map(|kind| words.of(kind))
        .into_iter()
        .chain((deed.beams > 1).then(|| t!(words, "deed-beams", count = deed.beams)));
    Some(html! {
        <div class="attack" style="--tone: var(--tone-violet)" data-testid={format!("attack-{}", id.id)}>
            <button class="attack-name" onclick={play.opens(Panel::Spell { spell: id.clone(), class: class.clone() })}>
                <Relief name={icon_of(&spell.entry)} />
                <span><b>{ words.text(&spell.entry.name) }</b>{ facts.collect::<Vec<_>>().join(" · ") }</span>
            </button>
            <button class="roll-btn roll-btn-main" onclick={play.does(cast)}>
                <b
                    data-testid="hit"
                    data-edge={deed.attack.as_ref().and_then(|it| it.edge).map(|edge| edge.to_string())}
                >
                    { figure }
                </b>
                { label }
            </button>
            <button class="roll-btn" onclick={play.does(damage)}>
                <b data-testid="harm">{ formula(&harm.amount.formula()) }</b>{ t!(words, "figure-damage") }
            </button>
        </div>
    })
}

pub fn attack_row(words: &Words, play: &Play, attack: &Attack) -> Html {
    let distance = attack.range.map(|range| words.range(range)).or(attack.reach.map(|reach| words.distance(reach)));
    let facts: Vec<_> = attack
        .damage
        .iter()
        .map(|damage| words.of(damage.kind))
        .chain(distance)
        .chain(attack.ammunition.map(|count| t!(words, "combat-ammunition", count = count)))
        .collect();
    let grip = if let AttackId::Weapon(item) = attack.id { attack.two_hands.map(|now| (item, now)) } else { None };
    let key = match (attack.id, &attack.weapon) {
        (AttackId::OffHand(_), _) => "off-hand",
        (AttackId::Natural(at), _) => &format!("natural-{at}"),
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
            if let Some(more) = &attack.more {
                <p class="attack-more">
                    if let Some(save) = &more.save {
                        <span class="block-facts">{ words.forced_save(save) }</span>{ " " }
                    }
                    { words.text(&more.text) }
                </p>
            }
            if let Some((item, now)) = grip {
                <Radios class="chips chips-even" label={t!(words, "combat-grip")}>
                    for (two_hands, name, testid) in [
                        (false, t!(words, "combat-one-hand"), "one-hand"),
                        (true, t!(words, "property-two-handed"), "two-hands"),
                    ] {
                        <Chip on={two_hands == now} {testid} onclick={play.does(Action::Grip { item, two_hands })}>
                            { name }
                        </Chip>
                    }
                </Radios>
            }
        </div>
    }
}
