//! The form that edits a recipe, with a preview of its effect on a hero. Every change is kept as a draft.

use std::rc::Rc;

use taverna_api::{
    action::Action,
    forge::{
        FactsForm, FieldError, HomebrewAction, ListHomebrew, ManageHomebrew, Recipe, RecipePreview, SaveRecipe,
        TryRecipe,
    },
    hero::{ActOnHero, Intent},
    ids::{HeroId, ItemId},
    sheet::ActivityView,
};
use taverna_content::{EntryKind, NamedEntry};
use taverna_i18n::t;
use uuid::Uuid;
use yew::prelude::*;

use super::{
    context::RecipeContext,
    effects::EffectList,
    facts::render_facts,
    features::render_features,
    field::{FormContext, FormField, part},
    pickers::IconPicker,
    shaped,
    templates::AddTemplate,
};
use crate::{
    browser::dom,
    client::{self, use_failures, use_index, use_query, use_words},
    compendium::CompendiumLauncher,
    kit::{EmbossedIcon, Icon, KeptDraft, StateCallbacks, rarity_style, render_preview},
    powers::ActivityFigures,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub initial: Recipe,
    pub hero: Option<HeroId>,
    /// Emitted on leaving the form. After a save, it carries the saved entry and whether the entry already existed.
    pub onleave: Callback<Option<(NamedEntry, bool)>>,
    /// Emitted when a new item has been added to the hero's backpack.
    pub onitemadded: Callback<(HeroId, ItemId)>,
    /// Emitted when the draft of a saved entry has been discarded, so that the entry is loaded again.
    pub onreopen: Callback<()>,
}

#[component]
pub fn RecipeEditor(Props { initial, hero, onleave, onitemadded, onreopen }: &Props) -> Html {
    let (words, index, failures, hero) = (use_words(), use_index(), use_failures(), *hero);
    let (recipe, recipe_preview) = (use_state(|| initial.clone()), use_state(|| None::<RecipePreview>));
    // These count the rejected saves, and record whether a save is under way and whether the recipe was ever changed.
    let (rejected_saves, saving, touched) = (use_state(|| 0), use_mut_ref(|| false), use_mut_ref(|| false));
    let (set_recipe_preview, preview_failures, is_changed) =
        (recipe_preview.setter(), failures.clone(), *recipe != *initial);
    use_effect_with((*recipe).clone(), move |recipe| {
        let keep = is_changed || *touched.borrow();
        touched.replace(keep);
        client::send(TryRecipe { recipe: recipe.clone(), hero, keep }, move |result| {
            set_recipe_preview.set(preview_failures.check(result))
        });
    });
    use_effect_with(*rejected_saves, |rejected_saves| {
        if *rejected_saves > 0 {
            dom::scroll_and_focus(".field:has(.mistake), .mistake");
        }
    });
    // The homebrew list is read only once, so it shows whether there was a draft before this visit.
    let homebrew = use_query(ListHomebrew {}, 0).result;
    let Some((index, homebrew)) = index.zip(homebrew) else { return html! {} };
    let ondiscard =
        homebrew.iter().flat_map(|entries| entries.iter()).find(|it| it.entry.id == initial.id && it.has_draft).map(
            |entry| {
                let then = if entry.forged { onreopen.clone() } else { onleave.reform(|()| None) };
                let (failures, request) =
                    (failures.clone(), ManageHomebrew { entry: initial.id.clone(), how: HomebrewAction::DropDraft });
                Callback::from(move |()| {
                    let then = then.clone();
                    failures.send(request.clone(), move |()| then.emit(()));
                })
            },
        );

    let is_edit = index.entries.iter().any(|it| it.id == recipe.id);
    let recipient = hero.filter(|_| recipe.id.kind == EntryKind::Item && !is_edit);
    let onsubmit = {
        let (recipe, onleave, onitemadded, recipe_preview, rejected_saves) =
            ((*recipe).clone(), onleave.clone(), onitemadded.clone(), recipe_preview.clone(), rejected_saves.clone());
        move |_| {
            if saving.replace(true) {
                return;
            }
            let named = NamedEntry::new(recipe.id.clone(), recipe.name.clone(), recipe.icon.clone());
            let (failures, saving, onleave, onitemadded, recipe_preview, rejected_saves) = (
                failures.clone(),
                saving.clone(),
                onleave.clone(),
                onitemadded.clone(),
                recipe_preview.clone(),
                rejected_saves.clone(),
            );
            client::send(SaveRecipe { recipe: recipe.clone() }, move |result| {
                match (failures.check(result), recipient) {
                    (Some(errors), Some(hero)) if errors.is_empty() => {
                        let id = ItemId(Uuid::new_v4());
                        let action =
                            Action::AddItem { id, entry: named.id, quantity: 1, base: None, spell: None, paying: None };
                        client::send_with_retry(
                            ActOnHero { id: client::new_action_id(), hero, intent: Intent::Do(action) },
                            move |result| {
                                failures.check(result);
                                onitemadded.emit((hero, id));
                            },
                        );
                    }
                    (Some(errors), None) if errors.is_empty() => onleave.emit(Some((named, is_edit))),
                    (errors, _) => {
                        saving.replace(false);
                        recipe_preview.set(errors.map(|errors| RecipePreview {
                            mistakes: errors,
                            ..(*recipe_preview).clone().unwrap_or_default()
                        }));
                        rejected_saves.set(*rejected_saves + 1);
                    }
                }
            });
        }
    };

    // An empty field is not shown as an error until the player tries to save.
    let errors = recipe_preview
        .iter()
        .flat_map(|it| &it.mistakes)
        .filter(|it| *rejected_saves > 0 || it.why != FieldError::Missing);
    let own = RecipeContext::new(&words, &recipe, (*recipe_preview).clone().unwrap_or_default());
    let context = Rc::new(FormContext { words: words.clone(), index, errors: errors.cloned().collect(), recipe: own });
    let has_short_deed = matches!(&recipe.form, FactsForm::Spell(spell) if spell.deed.is_some());
    let root = FormField { value: (*recipe).clone(), set: recipe.set_callback(), path: String::new(), context };
    let rarity = if let FactsForm::Item(item) = &recipe.form { item.rarity } else { None };
    let preview = recipe_preview.as_ref().and_then(|it| it.preview.as_ref());
    let effects = html! { <EffectList field={part!(root, boons)} owner={root.clone()} /> };
    let render_activity = Callback::from(|activity: ActivityView| html! { <ActivityFigures {activity} /> });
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
                <div><p class="label">{ t!(words, "forge-title") }</p><h1>{ words.name_of(recipe.id.kind) }</h1></div>
                <CompendiumLauncher as_icon=true />
            </header>
            if let Some(ondiscard) = ondiscard { <KeptDraft {ondiscard} is_final=true /> }
            <main class="anvil">
                <div class="anvil-form">
                    <section class="anvil-name" style={rarity_style(rarity)}>
                        <IconPicker icon={recipe.icon.clone()} kind={recipe.id.kind} onpick={part!(root, icon).set} />
                        { part!(root, name).text_input(t!(words, "counter-name"), "") }
                    </section>
                    // An item is usually made by adding effects to a copy of another, so its effects come first. Other
                    // kinds start with their facts.
                    if recipe.id.kind == EntryKind::Item { { effects.clone() } }
                    <section>
                        <h2 class="rule">{ t!(words, "form-facts") }</h2>
                        <div class="fields">
                            { render_facts(&root) }{ part!(root, text).text_area(t!(words, "form-text")) }
                            { shaped::render_more(
                                &part!(root, more),
                                recipe.id.kind,
                                has_short_deed.then_some("does"),
                            ) }
                        </div>
                    </section>
                    if recipe.id.kind != EntryKind::Item { { effects } }
                    { render_features(&root) }
                    <AddTemplate recipe={root.clone()} />
                </div>
                <aside class="anvil-side panel" data-testid="trial">
                    <div class="showcase wide" style={rarity_style(rarity)}>
                        <EmbossedIcon name={format!("i-{}", recipe.icon)} /><h2>{ words.text(&recipe.name) }</h2>
                    </div>
                    if let FactsForm::Creature(facts) = &recipe.form {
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
                        // The preview scrolls, so the keyboard must be able to focus it.
                        <div class="anvil-changes" tabindex="0">
                            { render_preview(
                                &words,
                                Some(Ok(preview)),
                                Some(&t!(words, "forge-on-hero", name = name).into()),
                                true,
                                Some(&render_activity).filter(|_| preview.deed.is_some()),
                            ) }
                        </div>
                    } else if let Some(recipe_preview) = &*recipe_preview {
                        <p class="hint">
                            { if recipe_preview.mistakes.iter().all(|it| it.field == "name") {
                                t!(words, "forge-no-hero")
                            } else {
                                t!(words, "forge-unfinished")
                            } }
                        </p>
                    }
                    <button class="cta" data-testid="forge" onclick={onsubmit}>
                        { match recipient {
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
