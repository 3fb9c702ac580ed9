use taverna_api::{
    action::{Action, Payment, Test, UsageOptions},
    sheet::{Attack, AttackId, Problem, SpellView},
};
use taverna_i18n::{Words, formula, signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Chip, EmbossedIcon, RadioGroup, icon_of},
    play::{ExplainSubject, Play, PlayProps, Problems, SheetPanel},
};

#[component]
pub fn AttackList(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let (sheet, per_action) = (play.sheet(), play.sheet().attacks_per_action.total());
    let spells = sheet.magic.spells.iter().filter(|_| sheet.magic.can_cast);
    let (unarmed, weapons): (Vec<_>, Vec<_>) = sheet.attacks.iter().partition(|attack| attack.id == AttackId::Unarmed);
    html! {
        <section class="attacks">
            <h2 class="rule">
                { t!(words, "combat-attacks") }
                if sheet.form.is_some() {
                    <button onclick={play.opens(SheetPanel::CreatureForm)}>{ t!(words, "creature-abilities") }</button>
                } else {
                    <button data-testid="per-action" onclick={play.explains(ExplainSubject::AttacksPerAction)}>
                        { t!(words, "combat-per-action", count = per_action) }
                    </button>
                }
            </h2>
            for attack in weapons { { attack_row(&words, play, attack) } }
            for row in spells.filter_map(|spell| cantrip_row(&words, play, spell)) {
                { row }
            }
            for attack in unarmed { { attack_row(&words, play, attack) } }
            <Problems {play} only={Callback::from(|problem: Problem| problem.item().is_some())} />
        </section>
    }
}

/// Renders the row of a cantrip that deals damage by an attack or a save, and returns `None` for any other spell. The
/// first roll button casts the cantrip, which rolls each beam separately. The second rolls only the damage.
fn cantrip_row(words: &Words, play: &Play, spell: &SpellView) -> Option<Html> {
    let activity = spell.deed.as_ref().filter(|_| spell.level == 0)?;
    let (damage, id, class) = (activity.damage.first()?, spell.entry.id.clone(), spell.class.clone());
    let cast =
        Action::Cast { spell: id.clone(), class: class.clone(), paying: Payment::Free, with: UsageOptions::default() };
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
        <div class="attack" style="--tone: var(--tone-violet)" data-testid={format!("attack-{}", id.id)}>
            <button
                class="attack-name"
                onclick={play.opens(SheetPanel::Spell { spell: id.clone(), class: class.clone() })}
            >
                <EmbossedIcon name={icon_of(&spell.entry)} />
                <span><b>{ words.text(&spell.entry.name) }</b>{ facts.collect::<Vec<_>>().join(" · ") }</span>
            </button>
            <button class="roll-btn roll-btn-main" onclick={on_cast}>
                <b
                    data-testid="hit"
                    data-edge={activity.attack.as_ref().and_then(|it| it.edge).map(|edge| edge.to_string())}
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

pub fn attack_row(words: &Words, play: &Play, attack: &Attack) -> Html {
    let distance = attack.range.map(|range| words.range(range)).or(attack.reach.map(|reach| words.distance(reach)));
    let facts: Vec<_> = attack
        .damage
        .iter()
        .map(|damage| words.name_of(damage.kind))
        .chain(distance)
        .chain(attack.mastery.as_ref().map(|it| words.text(&it.entry.name)))
        .chain(attack.ammunition.map(|count| t!(words, "combat-ammunition", count = count)))
        .collect();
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
        <div class="attack" data-testid={format!("attack-{key}")}>
            <button class="attack-name" onclick={play.explains(ExplainSubject::Attack(attack.id))}>
                <EmbossedIcon name={attack.weapon.as_ref().map_or_else(|| "i-fist".to_owned(), icon_of)} />
                <span><b>{ words.attack(attack) }</b>{ facts.join(" · ") }</span>
            </button>
            <button class="roll-btn roll-btn-main" onclick={play.rolls(Test::Attack(attack.id))}>
                <b data-testid="hit" data-edge={attack.hit.edge.map(|edge| edge.to_string())}>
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
            if let Some((item, is_two_handed)) = grip {
                <RadioGroup class="chips chips-even" label={t!(words, "combat-grip")}>
                    for (two_hands, name, testid) in [
                        (false, t!(words, "combat-one-hand"), "one-hand"),
                        (true, t!(words, "property-two-handed"), "two-hands"),
                    ] {
                        <Chip
                            on={two_hands == is_two_handed}
                            {testid}
                            onclick={play.does(Action::Grip { item, two_hands })}
                        >
                            { name }
                        </Chip>
                    }
                </RadioGroup>
            }
        </div>
    }
}
