//! A list of effects, each a sentence that opens to its fields, with a dialog of presets to add to it.

use std::collections::BTreeSet;

use serde_json::Value;
use taverna_api::forge::{EFFECTS, EffectForm, EffectFormKind, FactsForm, RawEffectForm, Recipe};
use taverna_content::{Circumstance, Effect, EntryKind, Rarity};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    effect_fields,
    field::{FormField, part},
    presets::{new_key, presets},
    shaped,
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
    let open = use_state_eq(BTreeSet::<usize>::new);
    let lines = field.value.iter().enumerate().map(|(index, effect)| (index, field.item(index, effect.clone())));
    // A line opens when it turns out to be wrong, and stays open once it has been put right.
    let wrong: BTreeSet<_> = lines.clone().filter(|(_, it)| it.needs_attention()).map(|(index, _)| index).collect();
    let open_more = open.edits(|open, more: BTreeSet<usize>| open.extend(more));
    use_effect_with((wrong, field.context.errors.len()), {
        let open_more = open_more.clone();
        move |(wrong, _)| open_more.emit(wrong.clone())
    });
    let render_line = |(index, effect): (usize, FormField<EffectForm>)| {
        let (title, fields) = effect_fields::title_and_fields(
            &effect.part("", effect.value.gift.clone(), |effect, it| effect.gift = it),
            kind,
        );
        let compiled = effect.compiled().and_then(|json| Effect::from_json(json).ok());
        let is_open = open.contains(&index) || effect.is_invalid();
        let later_move_up = open.iter().filter(|it| **it != index).map(|it| it - usize::from(*it > index)).collect();
        let remove = emit_both(field.edit_callback(move |list| drop(list.remove(index))), open.sets(later_move_up));
        let has_levels = effect.value.level > 0
            || (field.path == "boons" && matches!(kind, EntryKind::Race | EntryKind::Class | EntryKind::Subclass));
        let duplicate = duplicate_of(&effect.value).map(|copy| {
            emit_both(
                field.edit_callback(move |list| list.push(copy.clone())),
                open.sets(BTreeSet::from([field.value.len()])),
            )
        });
        html! {
            <section key={index} class="boon plate" data-testid="boon">
                <header>
                    <button
                        class="boon-line"
                        aria-expanded={is_open.to_string()}
                        data-testid={format!("line-{}", effect.path)}
                        onclick={open.sets(&*open ^ &BTreeSet::from([index]))}
                    >
                        <Icon name="down" />
                        <span>
                            { compiled.map_or(title, |it| effect.with_wording(|wording| wording.effect(&it))) }
                        </span>
                    </button>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "form-remove")}
                        data-testid="remove"
                        onclick={remove}
                    >
                        <Icon name="close" />
                    </button>
                </header>
                if is_open {
                    <div class="fields">{ fields }{ common_fields(&effect, has_levels) }</div>
                    { effect.error_message() }
                    if let Some(onclick) = duplicate {
                        <button class="link" data-testid="duplicate" {onclick}>{ t!(words, "form-duplicate") }</button>
                    }
                }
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
    let option = |id: &str, icon: Option<&'static str>, name: String, effects: Vec<EffectFormKind>| {
        let added: BTreeSet<_> = (field.value.len()..).take(effects.len()).collect();
        let show = emit_both(open_more.reform(move |()| added.clone()), adding.sets(false));
        html! {
            <button class="option" data-testid={id.to_owned()} onclick={emit_both(add(effects), show)}>
                if let Some(icon) = icon { <Icon name={icon} /> }
                <span><b>{ name }</b></span>
            </button>
        }
    };
    let from_scratch = EFFECTS.keys().iter().map(|key| {
        let effect = || EffectFormKind::Kept(RawEffectForm { json: shaped::blank_effect(key) });
        option(&format!("blank-{}", key.name), None, words.key_label(key.label), vec![effect()])
    });
    html! {
        <section class="boons">
            if field.path == "boons" {
                <h2 class="rule">
                    { if kind == EntryKind::Spell { t!(words, "form-lasting") } else { t!(words, "effects-title") } }
                </h2>
            }
            <>{ for lines.map(render_line) }</>
            { field.error_message() }
            <button class="btn" data-testid={format!("add-{}", field.path)} onclick={adding.sets(true)}>
                <Icon name="plus" />{ t!(words, "form-effect") }
            </button>
            if *adding {
                <Dialog title={t!(words, "form-effect")} testid="presets" onclose={adding.sets(false)}>
                    <div class="options">
                        for preset in presets(words, kind, &field.value) {
                            { option(&format!("preset-{}", preset.id), Some(preset.icon), preset.name, preset.effects) }
                        }
                    </div>
                    <h3 class="rule">{ t!(words, "form-from-scratch") }</h3>
                    <div class="options">{ for from_scratch }</div>
                </Dialog>
            }
        </section>
    }
}

/// Renders the fields that effects of any kind have. A short form can be exchanged for the one that has every option.
fn common_fields(effect: &FormField<EffectForm>, has_levels: bool) -> Html {
    let (words, EffectForm { level, when, gift }) = (effect.words(), &effect.value);
    let is_short = !matches!(gift, EffectFormKind::Kept(_));
    let in_full = effect.compiled().filter(|_| is_short).map(|json| EffectForm {
        level: *level,
        when: None,
        gift: EffectFormKind::Kept(RawEffectForm { json: json.to_owned() }),
    });
    html! {
        <>
            if when.is_some() || matches!(gift, EffectFormKind::Number(_) | EffectFormKind::Edge(_)) {
                { part!(effect, when).select(
                    t!(words, "form-when"),
                    [None].into_iter().chain(CIRCUMSTANCES.map(Some)),
                    |it| it.map_or_else(|| t!(words, "form-always"), |it| words.name_of(it)),
                ) }
            }
            if has_levels || !is_short { { level_select(&part!(effect, level)) } }
            if let Some(in_full) = in_full {
                <button
                    class="link whole"
                    data-testid="more-options"
                    onclick={effect.set.reform(move |_| in_full.clone())}
                >
                    { t!(words, "form-more-options") }
                </button>
            }
        </>
    }
}

/// Returns a copy of a power or a trigger in the full form, with an id of its own.
fn duplicate_of(effect: &EffectForm) -> Option<EffectForm> {
    let EffectFormKind::Kept(RawEffectForm { json }) = &effect.gift else { return None };
    let mut copy =
        serde_json::from_str(json).ok().filter(|it: &Value| it["effect"] == "action" || it["effect"] == "trigger")?;
    copy["id"] = new_key().as_str().into();
    Some(EffectForm { gift: EffectFormKind::Kept(RawEffectForm { json: copy.to_string() }), ..effect.clone() })
}

pub fn level_select(field: &FormField<u8>) -> Html {
    let words = field.words();
    let name =
        |level: &u8| if *level == 0 { t!(words, "form-from-start") } else { t!(words, "level-title", level = *level) };
    field.select(t!(words, "form-from-level"), [0].into_iter().chain(2..=HIGHEST_LEVEL), name)
}
