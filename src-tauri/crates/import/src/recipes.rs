//! Starts the recipe of an imported entry, and compiles as much of a faulty one as is valid.

use smol_str::SmolStr;
use taverna_api::forge::{EffectForm, FactsForm, InvalidField, Recipe};
use taverna_content::{Entry, EntryKind, EntryRef, HOMEBREW_PREFIX};
use taverna_rules::{Pack, forge::compile_recipe};
use uuid::Uuid;

/// Returns a homebrew id that depends only on `seed`, so that importing a file again gives the same one.
pub fn id_from(seed: &str) -> SmolStr {
    format!("{HOMEBREW_PREFIX}{}", Uuid::new_v5(&Uuid::NAMESPACE_OID, seed.as_bytes())).into()
}

/// Returns a recipe with no name and no id, and with the icon of a similar entry.
pub fn blank(pack: &Pack, form: FactsForm) -> Recipe {
    let similar = |kind, is_similar: &dyn Fn(&Entry) -> bool| (kind, pack.of_kind(kind).find(|it| is_similar(it)));
    let (kind, icon_source) = match &form {
        FactsForm::Item(item) => {
            similar(EntryKind::Item, &|it| it.item().is_some_and(|it| it.category == item.category))
        }
        FactsForm::Spell(spell) => {
            similar(EntryKind::Spell, &|it| it.spell().is_some_and(|it| it.school == spell.school))
        }
        FactsForm::Creature(facts) => {
            similar(EntryKind::Creature, &|it| it.creature().is_some_and(|it| it.kind == facts.kind))
        }
        FactsForm::Feat => (EntryKind::Feat, None),
        FactsForm::Feature => (EntryKind::Feature, None),
        FactsForm::Language => (EntryKind::Language, None),
        FactsForm::Class(_) => (EntryKind::Class, None),
        FactsForm::Background(_) => (EntryKind::Background, None),
        FactsForm::Race(race) => (EntryKind::Race, race.parent.as_ref().and_then(|it| pack.get(it))),
        FactsForm::Subclass(class) => (EntryKind::Subclass, class.as_ref().and_then(|it| pack.get(it))),
    };
    let icon = icon_source.or(pack.of_kind(kind).next()).map(|it| it.icon.clone()).unwrap_or_default();
    let (source, name, text, tags, boons, features, casting, more) = Default::default();
    Recipe { id: EntryRef::new(kind, ""), source, name, text, icon, tags, form, boons, features, casting, more }
}

/// Compiles a recipe without the effects that have `errors`. If that fails too, it gives up every effect, and then the
/// dice of a weapon or a spell.
pub fn compile_the_rest(
    pack: &Pack,
    mut recipe: Recipe,
    errors: Vec<InvalidField>,
) -> Result<Vec<Entry>, Vec<InvalidField>> {
    let drop_invalid = |path: &str, effects: &mut Vec<EffectForm>| {
        let mut paths = (0..).map(|index| format!("{path}boons.{index}."));
        effects.retain(|_| {
            paths.next().is_some_and(|path| errors.iter().all(|it| !format!("{}.", it.field).starts_with(&path)))
        });
    };
    drop_invalid("", &mut recipe.boons);
    recipe
        .features
        .iter_mut()
        .enumerate()
        .for_each(|(index, it)| drop_invalid(&format!("features.{index}."), &mut it.boons));
    let compiled = compile_recipe(pack, &recipe).or_else(|_| {
        (recipe.boons, recipe.casting, recipe.more) = Default::default();
        recipe.features.iter_mut().for_each(|feature| feature.boons.clear());
        compile_recipe(pack, &recipe)
    });
    compiled.or_else(|_| {
        match &mut recipe.form {
            FactsForm::Item(item) => item.weapon = None,
            FactsForm::Spell(spell) => spell.deed = None,
            FactsForm::Class(class) => class.casting = None,
            _ => {}
        }
        compile_recipe(pack, &recipe)
    })
}
