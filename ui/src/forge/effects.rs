//! A list of effects, with a dialog of presets to add to it.

use taverna_api::forge::{EffectForm, EffectFormKind, FactsForm, Recipe};
use taverna_content::{Circumstance, EntryKind, Rarity};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    effect_fields,
    field::{FormField, part},
    presets::presets,
};
use crate::kit::{Dialog, Icon, StateCallbacks, emit_both};

const HIGHEST_LEVEL: u8 = 20;
/// The circumstances that a player is likely to want. Any other that a copied entry has is shown too.
const CIRCUMSTANCES: [Circumstance; 11] = {
    use Circumstance::{
        Armor, Melee, NoArmor, NoHeavyArmor, NoShield, OneWeaponOneHand, Ranged, Shield, Strength, TwoHands, Unarmed,
    };
    [Armor, NoArmor, NoHeavyArmor, Shield, NoShield, Melee, Ranged, Strength, OneWeaponOneHand, TwoHands, Unarmed]
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: FormField<Vec<EffectForm>>,
    pub owner: FormField<Recipe>,
}

#[component]
pub fn EffectList(Props { field, owner }: &Props) -> Html {
    let (words, kind, adding) = (field.words(), owner.value.id.kind, use_state(|| false));
    let render_effect = |(index, effect): (usize, &EffectForm)| {
        let effect_field = field.item(index, effect.clone());
        let (title, fields) = effect_fields::title_and_fields(
            &effect_field.part("", effect.gift.clone(), |effect, effect_kind| effect.gift = effect_kind),
            kind,
        );
        let is_conditional =
            effect.when.is_some() || matches!(effect.gift, EffectFormKind::Number(_) | EffectFormKind::Edge(_));
        let has_levels = effect.level > 0
            || (field.path == "boons" && matches!(kind, EntryKind::Race | EntryKind::Class | EntryKind::Subclass));
        let circumstances = [None].into_iter().chain(CIRCUMSTANCES.map(Some));
        html! {
            <section class="boon plate" data-testid="boon">
                <header>
                    <h3>{ title }</h3>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "form-remove")}
                        data-testid="remove"
                        onclick={field.edit_callback(move |list| drop(list.remove(index)))}
                    >
                        <Icon name="close" />
                    </button>
                </header>
                <div class="fields">
                    { fields }
                    if is_conditional {
                        { part!(effect_field, when).select(
                            t!(words, "form-when"),
                            circumstances,
                            |it| it.map_or_else(|| t!(words, "form-always"), |it| words.name_of(it)),
                        ) }
                    }
                    if has_levels { { level_select(&part!(effect_field, level)) } }
                </div>
                { effect_field.error_message() }
            </section>
        }
    };
    let add = |effect_kinds: Vec<EffectFormKind>| {
        let effects: Vec<_> = effect_kinds
            .into_iter()
            .map(|effect_kind| EffectForm { level: 0, when: None, gift: effect_kind })
            .collect();
        match &owner.value.form {
            // An item with an effect is magical, until the player says otherwise.
            FactsForm::Item(_) if field.path == "boons" => owner.edit_callback(move |recipe| {
                if let FactsForm::Item(item) = &mut recipe.form
                    && recipe.boons.is_empty()
                {
                    item.rarity.get_or_insert(Rarity::Uncommon);
                }
                recipe.boons.extend(effects.clone());
            }),
            _ => field.edit_callback(move |list| list.extend(effects.clone())),
        }
    };
    html! {
        <section class="stack">
            <h2 class="rule">
                { if kind == EntryKind::Spell { t!(words, "form-lasting") } else { t!(words, "effects-title") } }
            </h2>
            <>{ for field.value.iter().enumerate().map(render_effect) }</>
            { field.error_message() }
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
                                onclick={emit_both(add(preset.effects), adding.sets(false))}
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

pub fn level_select(field: &FormField<u8>) -> Html {
    let words = field.words();
    let name =
        |level: &u8| if *level == 0 { t!(words, "form-from-start") } else { t!(words, "level-title", level = *level) };
    field.select(t!(words, "form-from-level"), [0].into_iter().chain(2..=HIGHEST_LEVEL), name)
}
