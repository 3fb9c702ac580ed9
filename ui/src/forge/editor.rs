//! The form, and what it would do to a hero. Every change is kept as a draft.

use std::rc::Rc;

use taverna_api::{
    action::Action,
    content::{EntryKind, Named},
    forge::{ForgeRecipe, Form, ListHomebrew, Recipe, ShelveHomebrew, Shelving, Slip, Trial, TryRecipe},
    hero::{Act, Intent},
    ids::{HeroId, ItemId},
    sheet::DeedView,
};
use taverna_locales::t;
use uuid::Uuid;
use yew::prelude::*;

use super::{
    boons::Boons,
    facts::facts,
    features::features,
    field::{Context, Field, part},
    pickers::IconPicker,
};
use crate::{
    compendium::LookUp,
    kit::{Icon, KeptDraft, Relief, Sets, dom, rarity_tone, told},
    link::{self, use_failures, use_index, use_query, use_words},
    powers::Deed,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Recipe,
    pub hero: Option<HeroId>,
    /// With what was forged, and whether that was an edit.
    pub onleave: Callback<Option<(Named, bool)>>,
    /// A new item has gone to this hero's backpack.
    pub ongiven: Callback<(HeroId, ItemId)>,
    /// The kept draft of a forged entry has been discarded.
    pub onreopen: Callback<()>,
}

#[component]
pub fn Editor(Props { first, hero, onleave, ongiven, onreopen }: &Props) -> Html {
    let (words, index, failures, hero) = (use_words(), use_index(), use_failures(), *hero);
    let (recipe, trial) = (use_state(|| first.clone()), use_state(|| None::<Trial>));
    // How many times forging has been refused, and whether it is under way.
    let (refused, forging, touched) = (use_state(|| 0), use_mut_ref(|| false), use_mut_ref(|| false));
    let (set_trial, trying, is_new) = (trial.setter(), failures.clone(), *recipe != *first);
    use_effect_with((*recipe).clone(), move |recipe| {
        let keep = is_new || *touched.borrow();
        touched.replace(keep);
        link::send(TryRecipe { recipe: recipe.clone(), hero, keep }, move |result| set_trial.set(trying.check(result)));
    });
    use_effect_with(*refused, |refused| {
        if *refused > 0 {
            dom::point_at(".field:has(.mistake), .mistake");
        }
    });
    // The shelf is read once, so it tells whether there was a draft before this visit.
    let shelf = use_query(ListHomebrew {}, 0).answer;
    let Some((index, shelf)) = index.zip(shelf) else { return html! {} };
    let ondiscard =
        shelf.iter().flat_map(|all| all.iter()).find(|it| it.entry.id == first.id && it.has_draft).map(|kept| {
            let then = if kept.forged { onreopen.clone() } else { onleave.reform(|()| None) };
            let (failures, request) =
                (failures.clone(), ShelveHomebrew { entry: first.id.clone(), how: Shelving::DropDraft });
            Callback::from(move |()| {
                let then = then.clone();
                failures.send(request.clone(), move |()| then.emit(()));
            })
        });

    let is_edit = index.entries.iter().any(|it| it.id == recipe.id);
    let given = hero.filter(|_| recipe.id.kind == EntryKind::Item && !is_edit);
    let onsubmit = {
        let (recipe, onleave, ongiven, trial, refused) =
            ((*recipe).clone(), onleave.clone(), ongiven.clone(), trial.clone(), refused.clone());
        move |_| {
            if forging.replace(true) {
                return;
            }
            let named = Named { id: recipe.id.clone(), name: recipe.name.clone(), icon: recipe.icon.clone() };
            let (failures, forging, onleave, ongiven, trial, refused) =
                (failures.clone(), forging.clone(), onleave.clone(), ongiven.clone(), trial.clone(), refused.clone());
            link::send(ForgeRecipe { recipe: recipe.clone() }, move |result| match (failures.check(result), given) {
                (Some(none), Some(hero)) if none.is_empty() => {
                    let id = ItemId(Uuid::new_v4());
                    let action =
                        Action::AddItem { id, entry: named.id, quantity: 1, base: None, spell: None, paying: None };
                    link::send_surely(
                        Act { id: link::new_action_id(), hero, intent: Intent::Do(action) },
                        move |result| {
                            failures.check(result);
                            ongiven.emit((hero, id));
                        },
                    );
                }
                (Some(none), None) if none.is_empty() => onleave.emit(Some((named, is_edit))),
                (mistakes, _) => {
                    forging.replace(false);
                    trial.set(
                        mistakes.map(|mistakes| Trial {
                            mistakes,
                            preview: trial.as_ref().and_then(|it| it.preview.clone()),
                        }),
                    );
                    refused.set(*refused + 1);
                }
            });
        }
    };

    // What is merely not filled in yet is no mistake until the player tries to forge.
    let mistakes = trial.iter().flat_map(|it| &it.mistakes).filter(|it| *refused > 0 || it.why != Slip::Missing);
    let context = Rc::new(Context { words: words.clone(), index, mistakes: mistakes.cloned().collect() });
    let whole = Field { value: (*recipe).clone(), set: recipe.setting(), path: String::new(), context };
    let rarity = if let Form::Item(item) = &recipe.form { item.rarity } else { None };
    let preview = trial.as_ref().and_then(|it| it.preview.as_ref());
    let effects = html! { <Boons field={part!(whole, boons)} owner={whole.clone()} /> };
    let deed = Callback::from(|of: DeedView| html! { <Deed {of} /> });
    html! {
        <>
            <header class="topbar">
                <button
                    class="icon-btn"
                    aria-label={t!(words, "back")}
                    data-up=""
                    data-testid="back"
                    onclick={onleave.reform(|_| None)}
                >
                    <Icon name="back" />
                </button>
                <div><p class="label">{ t!(words, "forge-title") }</p><h1>{ words.of(recipe.id.kind) }</h1></div>
                <LookUp as_icon=true />
            </header>
            if let Some(ondiscard) = ondiscard { <KeptDraft {ondiscard} is_final=true /> }
            <main class="anvil">
                <div class="anvil-form">
                    <section class="anvil-name" style={rarity_tone(rarity)}>
                        <IconPicker icon={recipe.icon.clone()} kind={recipe.id.kind} onpick={part!(whole, icon).set} />
                        { part!(whole, name).line(t!(words, "counter-name"), "") }
                    </section>
                    // An item is mostly made by adding effects to another, and the rest from their facts up.
                    if recipe.id.kind == EntryKind::Item { { effects.clone() } }
                    <section>
                        <h2 class="rule">{ t!(words, "form-facts") }</h2>
                        <div class="fields">{ facts(&whole) }{ part!(whole, text).prose(t!(words, "form-text")) }</div>
                    </section>
                    if recipe.id.kind != EntryKind::Item { { effects } }
                    { features(&whole) }
                </div>
                <aside class="anvil-side panel" data-testid="trial">
                    <div class="showcase wide" style={rarity_tone(rarity)}>
                        <Relief name={format!("i-{}", recipe.icon)} /><h2>{ words.text(&recipe.name) }</h2>
                    </div>
                    if let Form::Creature(facts) = &recipe.form {
                        <p class="hint">
                            { t!(
                                words,
                                "creature-figures",
                                challenge = facts.challenge.to_string(),
                                ac = facts.ac.max(0),
                                points = facts.hit_points.max(0),
                            ) }
                        </p>
                    } else if let Some((name, preview)) = preview {
                        // It scrolls, so the keyboard must reach it.
                        <div class="anvil-changes" tabindex="0">
                            { told(
                                &words,
                                Some(Ok(preview)),
                                Some(&t!(words, "forge-on-hero", name = name).into()),
                                true,
                                Some(&deed).filter(|_| preview.deed.is_some()),
                            ) }
                        </div>
                    } else if let Some(trial) = &*trial {
                        <p class="hint">
                            { if trial.mistakes.iter().all(|it| it.field == "name") {
                                t!(words, "forge-no-hero")
                            } else {
                                t!(words, "forge-unfinished")
                            } }
                        </p>
                    }
                    <button class="cta" data-testid="forge" onclick={onsubmit}>
                        { match given {
                            Some(_) => t!(words, "forge-and-take"),
                            None if is_edit => t!(words, "counter-save"),
                            None => t!(words, "forge-it"),
                        } }
                    </button>
                </aside>
            </main>
        </>
    }
}
