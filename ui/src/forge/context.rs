//! What the fields of a recipe's form know about the rest of that recipe.

use smol_str::SmolStr;
use taverna_api::forge::{Recipe, RecipePreview, THIS_CLASS};
use taverna_content::{Effect, EffectKind, EntryKind, NamedEntry, language::Localized};
use taverna_i18n::{EffectWording, Words, t};

use super::field::FormField;

#[derive(Default)]
pub struct RecipeContext {
    /// The recipe's own features and switches, and its class.
    pub entries: Vec<NamedEntry>,
    /// The recipe's own resources, each with its name if it has one.
    pub resources: Vec<(SmolStr, Option<Localized>)>,
    /// The latest preview, which may be of the recipe just before its last change.
    preview: RecipePreview,
}

impl RecipeContext {
    pub fn new(words: &Words, recipe: &Recipe, preview: RecipePreview) -> Self {
        let named = |id, name: &Localized| {
            let name = if name.is_empty() { Localized::same(&t!(words, "forge-nameless")) } else { name.clone() };
            NamedEntry::new(id, name, recipe.icon.clone())
        };
        let mut entries: Vec<_> = recipe.features.iter().map(|it| named(it.reference(&recipe.id), &it.name)).collect();
        if matches!(recipe.id.kind, EntryKind::Class | EntryKind::Subclass) {
            entries.extend(THIS_CLASS.parse().map(|id| named(id, &Localized::same(&t!(words, "form-this-class")))));
        }
        entries.extend((recipe.id.kind == EntryKind::Class).then(|| named(recipe.id.clone(), &recipe.name)));
        let resource = |(_, json): &(String, String)| match Effect::from_json(json).ok()?.kind {
            EffectKind::Resource { id, name, .. } => Some((id, name)),
            _ => None,
        };
        Self { entries, resources: preview.compiled.iter().filter_map(resource).collect(), preview }
    }
}

impl<T: Clone + 'static> FormField<T> {
    /// Returns what this field compiles to, in the pack's format, unless something in it is wrong.
    pub fn compiled(&self) -> Option<&str> {
        self.context.recipe.preview.compiled.iter().find(|(path, _)| *path == self.path).map(|(_, json)| &**json)
    }

    /// Returns whether this field, or any inside it, is wrong or not filled in yet.
    pub fn needs_attention(&self) -> bool {
        let mut rests = self.context.recipe.preview.mistakes.iter().filter_map(|it| it.field.strip_prefix(&self.path));
        rests.any(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    pub fn resource_name(&self, id: &str) -> Option<String> {
        let own = self.context.recipe.resources.iter().map(|(id, name)| (id, name.as_ref()));
        let mut all = own.chain(self.context.index.resources.iter().map(|(id, name)| (id, Some(name))));
        all.find(|(other, _)| *other == id)?.1.map(|name| self.words().text(name))
    }

    pub fn with_wording<U>(&self, describe: impl FnOnce(&EffectWording) -> U) -> U {
        let (entry_name, resource_name) = (|id: &_| self.name_of(id), |id: &str| self.resource_name(id));
        describe(&EffectWording { words: self.words(), entry_name: &entry_name, resource_name: &resource_name })
    }
}
