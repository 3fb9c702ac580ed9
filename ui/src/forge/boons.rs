//! A list of effects, and adding to it.

use taverna_api::{
    content::{Condition, EntryKind, Rarity},
    forge::{Boon, Form, Gift, Recipe},
};
use taverna_locales::t;
use yew::prelude::*;

use super::{
    field::{Field, part},
    gifts,
    presets::presets,
};
use crate::kit::{Dialog, Icon, Sets, both};

const HIGHEST_LEVEL: u8 = 20;
/// Those that a player would think of. One that an original has is shown too.
const CONDITIONS: [Condition; 11] = {
    use Condition::{
        Armor, Melee, NoArmor, NoHeavyArmor, NoShield, OneWeaponOneHand, Ranged, Shield, Strength, TwoHands, Unarmed,
    };
    [Armor, NoArmor, NoHeavyArmor, Shield, NoShield, Melee, Ranged, Strength, OneWeaponOneHand, TwoHands, Unarmed]
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field<Vec<Boon>>,
    pub owner: Field<Recipe>,
}

#[component]
pub fn Boons(Props { field, owner }: &Props) -> Html {
    let (words, kind, adding) = (field.words(), owner.value.id.kind, use_state(|| false));
    let boon = |(at, boon): (usize, &Boon)| {
        let it = field.item(at, boon.clone());
        let (title, fields) = gifts::form(&it.part("", boon.gift.clone(), |boon, gift| boon.gift = gift), kind);
        let is_conditional = boon.when.is_some() || matches!(boon.gift, Gift::Number(_) | Gift::Edge(_));
        let has_levels = boon.level > 0
            || (field.path == "boons" && matches!(kind, EntryKind::Race | EntryKind::Class | EntryKind::Subclass));
        let conditions = [None].into_iter().chain(CONDITIONS.map(Some));
        html! {
            <section class="boon plate" data-testid="boon">
                <header>
                    <h3>{ title }</h3>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "form-remove")}
                        data-testid="remove"
                        onclick={field.changes(move |all| drop(all.remove(at)))}
                    >
                        <Icon name="close" />
                    </button>
                </header>
                <div class="fields">
                    { fields }
                    if is_conditional {
                        { part!(it, when).select(
                            t!(words, "form-when"),
                            conditions,
                            |it| it.map_or_else(|| t!(words, "form-always"), |it| words.of(it)),
                        ) }
                    }
                    if has_levels { { level(&part!(it, level)) } }
                </div>
                { it.mistake() }
            </section>
        }
    };
    let add = |gifts: Vec<Gift>| {
        let boons: Vec<_> = gifts.into_iter().map(|gift| Boon { level: 0, when: None, gift }).collect();
        match &owner.value.form {
            // An item with an effect is magical, until the player says otherwise.
            Form::Item(_) if field.path == "boons" => owner.changes(move |recipe| {
                if let Form::Item(item) = &mut recipe.form
                    && recipe.boons.is_empty()
                {
                    item.rarity.get_or_insert(Rarity::Uncommon);
                }
                recipe.boons.extend(boons.clone());
            }),
            _ => field.changes(move |all| all.extend(boons.clone())),
        }
    };
    html! {
        <section class="stack">
            <h2 class="rule">
                { if kind == EntryKind::Spell { t!(words, "form-lasting") } else { t!(words, "effects-title") } }
            </h2>
            <>{ for field.value.iter().enumerate().map(boon) }</>
            { field.mistake() }
            <button class="btn btn-tone" data-testid={format!("add-{}", field.path)} onclick={adding.sets(true)}>
                <Icon name="plus" />{ t!(words, "form-effect") }
            </button>
            if *adding {
                <Dialog title={t!(words, "form-effect")} testid="presets" onclose={adding.sets(false)}>
                    <div class="options">
                        for preset in presets(words, kind, &field.value) {
                            <button
                                class="option"
                                data-testid={format!("preset-{}", preset.id)}
                                onclick={both(add(preset.gifts), adding.sets(false))}
                            >
                                <Icon name={preset.icon} /><span><b>{ preset.name }</b></span>
                            </button>
                        }
                    </div>
                </Dialog>
            }
        </section>
    }
}

pub fn level(field: &Field<u8>) -> Html {
    let words = field.words();
    let name =
        |level: &u8| if *level == 0 { t!(words, "form-from-start") } else { t!(words, "level-title", level = *level) };
    field.select(t!(words, "form-from-level"), [0].into_iter().chain(2..=HIGHEST_LEVEL), name)
}
