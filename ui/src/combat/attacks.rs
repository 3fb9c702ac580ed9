//! The rows of a weapon and of a harmful cantrip, which roll with one tap.

use taverna_api::{
    action::{Action, Payment, Test, UsageOptions},
    sheet::{Attack, AttackId, SpellView},
};
use taverna_content::stats::Edge;
use taverna_i18n::{Words, formula, signed, t};
use yew::prelude::*;

use crate::{
    kit::{EmbossedIcon, icon_of},
    play::{ExplainSubject, Play, SheetPanel},
};

/// Renders a row's name above its facts. The reason why it cannot be used takes their place.
pub(super) fn name_and_facts(name: String, facts: &[String], reason: Option<String>) -> Html {
    html! {
        <span>
            <b>{ name }</b>
            if let Some(reason) = reason {
                <small class="attack-reason" data-testid="reason">{ reason }</small>
            } else {
                <small>{ facts.join(" · ") }</small>
            }
        </span>
    }
}

/// Returns the arrow for a bonus, from the sheet's edge and the one that the player has armed. Opposites show none.
fn edge_mark(own: Option<Edge>, armed: Option<Edge>) -> Option<String> {
    own.xor(armed).or(own.filter(|it| own == armed || *it == Edge::Failure)).map(|edge| edge.to_string())
}

/// Renders the row of a cantrip that deals damage by an attack or a save, and returns `None` for any other spell. The
/// first roll button casts the cantrip, which rolls each beam separately. The second rolls only the damage.
pub(super) fn cantrip_row(words: &Words, play: &Play, spell: &SpellView, reason: Option<String>) -> Option<Html> {
    let activity = spell.deed.as_ref().filter(|_| spell.level == 0)?;
    let (damage, id, class) = (activity.damage.first()?, spell.entry.id.clone(), spell.class.clone());
    let with = UsageOptions { edge: play.edge, ..UsageOptions::default() };
    let cast = Action::Cast { spell: id.clone(), class: class.clone(), paying: Payment::Free, with };
    let roll_damage = Action::RollSpellDamage { spell: id.clone(), class: class.clone() };
    // A rider, such as a mark's, is chosen in the spell's dialog.
    let has_riders =
        activity.attack.is_some() && play.sheet().powers.iter().any(|it| it.adds_to_spells && it.blocked.is_none());
    let on_cast = if has_riders {
        play.opens(SheetPanel::Spell { spell: id.clone(), class: class.clone() })
    } else {
        play.does(cast)
    };
    let (hit_or_dc, label) = match (&activity.attack, &activity.save) {
        (Some(attack), _) => (signed(attack.total()), t!(words, "figure-hit")),
        (_, save) => save.as_ref().map(|save| {
            (save.dc.total().to_string(), t!(words, "deed-dc", ability = words.short_ability(save.ability)))
        })?,
    };
    let facts = damage
        .kind
        .map(|kind| words.name_of(kind))
        .into_iter()
        .chain((activity.beams > 1).then(|| t!(words, "deed-beams", count = activity.beams)));
    Some(html! {
        <div class={classes!("attack", reason.is_some().then_some("dimmed"))} style="--tone: var(--tone-violet)" data-testid={format!("attack-{}", id.id)}>
            <button
                class="attack-name"
                onclick={play.opens(SheetPanel::Spell { spell: id.clone(), class: class.clone() })}
            >
                <EmbossedIcon name={icon_of(&spell.entry)} />
                { name_and_facts(words.text(&spell.entry.name), &facts.collect::<Vec<_>>(), reason) }
            </button>
            <button class="roll-btn roll-btn-main" onclick={on_cast}>
                <b
                    data-testid="hit"
                    data-edge={activity.attack.as_ref().and_then(|it| edge_mark(it.edge, play.edge))}
                >
                    { hit_or_dc }
                </b>
                { label }
            </button>
            <button class="roll-btn" onclick={play.does(roll_damage)}>
                <b data-testid="harm">{ formula(&damage.amount.formula()) }</b>{ t!(words, "figure-damage") }
            </button>
        </div>
    })
}

pub fn attack_row(words: &Words, play: &Play, attack: &Attack, reason: Option<String>) -> Html {
    let distance = attack.range.map(|range| words.range(range)).or(attack.reach.map(|reach| words.distance(reach)));
    let facts = attack.damage.iter().map(|damage| words.name_of(damage.kind)).chain(distance);
    // A phone may cut the line short, so what changes from turn to turn comes first.
    let mastery = attack.mastery.as_ref().map(|it| words.text(&it.entry.name));
    let ammunition = attack.ammunition.map(|count| t!(words, "combat-ammunition", count = count));
    let facts: Vec<_> = ammunition.into_iter().chain(mastery).chain(facts).collect();
    let grip = if let AttackId::Weapon(item) = attack.id {
        attack.two_hands.map(|is_two_handed| (item, is_two_handed))
    } else {
        None
    };
    let key = match (attack.id, &attack.weapon) {
        (AttackId::OffHand(_), _) => "off-hand",
        (AttackId::Shot(_, index), Some(weapon)) => &format!("{}-{index}", weapon.id.id),
        (AttackId::Natural(index), _) => &format!("natural-{index}"),
        (_, Some(weapon)) => &weapon.id.id,
        (_, None) => "unarmed",
    };
    html! {
        <div class={classes!("attack", reason.is_some().then_some("dimmed"))} data-testid={format!("attack-{key}")}>
            <button class="attack-name" onclick={play.explains(ExplainSubject::Attack(attack.id))}>
                <EmbossedIcon name={attack.weapon.as_ref().map_or_else(|| "i-fist".to_owned(), icon_of)} />
                { name_and_facts(words.attack(attack), &facts, reason) }
            </button>
            if let Some((item, two_hands)) = grip {
                <button
                    class="attack-grip"
                    aria-label={t!(words, "property-two-handed")}
                    aria-pressed={two_hands.to_string()}
                    data-testid="two-hands"
                    onclick={play.does(Action::Grip { item, two_hands: !two_hands })}
                >
                    <b>{ u8::from(two_hands) + 1 }</b>{ t!(words, "combat-hands", count = u8::from(two_hands) + 1) }
                </button>
            }
            <button
                class="roll-btn roll-btn-main"
                onclick={play.does(Action::Roll { test: Test::Attack(attack.id), edge: play.edge })}
            >
                <b data-testid="hit" data-edge={edge_mark(attack.hit.edge, play.edge)}>
                    { signed(attack.hit.total()) }
                </b>
                { t!(words, "figure-hit") }
            </button>
            if let Some(damage) = &attack.damage {
                <button class="roll-btn" onclick={play.rolls(Test::Damage { attack: attack.id, critical: false })}>
                    <b data-testid="harm">{ formula(&damage.amount.formula()) }</b>{ t!(words, "figure-damage") }
                </button>
            }
            if let Some(extra) = &attack.more {
                <p class="attack-more">
                    if let Some(save) = &extra.save {
                        <span class="block-facts">{ words.forced_save(save) }</span>{ " " }
                    }
                    { words.text(&extra.text) }
                </p>
            }
        </div>
    }
}
