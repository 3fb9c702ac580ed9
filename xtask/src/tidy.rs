//! Keeps the crates and the UI's folders in layers. Each may use only those in earlier rows, so there can be no cycle.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::{TokenStream, TokenTree};
use serde_json::Value;
use taverna_bundle::files_under;

use crate::project::Project;

/// The packages, without their `taverna-` prefix. The UI comes before `rules`, since no rule belongs in it, and `core`
/// before `p2p`, since it must not know about other devices.
const CRATE_LAYERS: &[&[&str]] = &[
    &["content", "suggest"],
    &["api", "text"],
    &["i18n", "map"],
    &["ui", "bundle"],
    &["rules", "journal", "http", "tiles"],
    &["store", "import", "games", "print"],
    &["archive"],
    &["core"],
    &["p2p"],
    &["live"],
    &["backend"],
    &["server"],
    &["taverna", "bridge", "floor", "xtask"],
];

/// The modules of `ui/src`.
const UI_LAYERS: &[&[&str]] = &[
    &["browser", "route"],
    &["client"],
    &["kit"],
    &["play"],
    &["account", "arena", "bestiary", "journal", "map", "quick", "trivia"],
    &["files", "powers"],
    &["inventory", "magic", "rolls"],
    &["combat", "compendium"],
    &["creator", "forge", "live", "rest"],
    &["dice", "paper", "settings"],
    &["home", "roster", "sheet"],
    &["screens"],
    &["app"],
    &["main"],
];

/// Pairs of a user and what it uses.
type Uses = BTreeSet<(String, String)>;

pub fn check(project: &Project) -> Result<()> {
    let mut errors = violations(CRATE_LAYERS, &crate_uses(project)?);
    errors.extend(violations(UI_LAYERS, &ui_uses(&project.root.join("ui/src"))?));
    ensure!(errors.is_empty(), "the layers in xtask/src/tidy.rs are broken:\n{}", errors.join("\n"));
    Ok(())
}

fn violations(layers: &[&[&str]], uses: &Uses) -> Vec<String> {
    let layer = |name: &str| layers.iter().position(|row| row.contains(&name));
    let describe = |(user, used): &(String, String)| match (layer(user), layer(used)) {
        (None, _) => Some(format!("`{user}` is in no layer")),
        (_, None) => Some(format!("`{used}` is in no layer")),
        (own, other) => (other >= own).then(|| format!("`{user}` uses `{used}`, which is not below it")),
    };
    uses.iter().filter(|(user, used)| user != used).filter_map(describe).collect()
}

/// A test may use any crate, so development dependencies are left out.
fn crate_uses(project: &Project) -> Result<Uses> {
    let output = project.command("cargo metadata --locked --no-deps --format-version 1").output()?;
    let metadata: Value = serde_json::from_slice(&output.stdout).context("cargo metadata failed")?;
    let name = |it: &Value| it["name"].as_str().unwrap_or_default().trim_start_matches("taverna-").to_owned();
    let mut uses = Uses::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let dependencies = package["dependencies"].as_array().into_iter().flatten();
        let own = dependencies.filter(|it| it["path"].is_string() && it["kind"] != "dev");
        uses.extend(own.map(|dependency| (name(package), name(dependency))));
    }
    Ok(uses)
}

fn ui_uses(source: &Path) -> Result<Uses> {
    let mut uses = Uses::new();
    for path in files_under(source, "rs")? {
        let relative = path.strip_prefix(source)?.with_extension("");
        let modules: Vec<_> = relative.iter().map(|it| it.to_string_lossy()).filter(|it| it != "mod").collect();
        let tokens = fs::read_to_string(&path)?.parse().map_err(|error| anyhow!("{}: {error}", path.display()))?;
        uses.extend(root_modules(tokens, modules.len()).into_iter().map(|used| (modules[0].to_string(), used)));
    }
    Ok(uses)
}

/// Returns the top-level modules that the tokens name, through `crate::` or through `depth` times `super::`. Tokens are
/// read, and not a syntax tree, so that the paths inside `html!` count too.
fn root_modules(tokens: TokenStream, depth: usize) -> Vec<String> {
    let (mut found, mut supers, mut is_at_root) = (Vec::new(), 0, false);
    for token in tokens {
        match &token {
            TokenTree::Punct(it) if it.as_char() == ':' => continue,
            TokenTree::Ident(name) if is_at_root => found.push(name.to_string()),
            TokenTree::Group(list) if is_at_root => found.extend(first_names(list.stream())),
            TokenTree::Group(group) => found.extend(root_modules(group.stream(), depth)),
            _ => {}
        }
        let word = if let TokenTree::Ident(name) = &token { name.to_string() } else { String::new() };
        supers = if word == "super" { supers + 1 } else { 0 };
        is_at_root = word == "crate" || supers == depth;
    }
    found
}

/// Returns the first name of each path in a list such as `kit::Icon, route::{Route, Tab}`.
fn first_names(list: TokenStream) -> Vec<String> {
    let tokens: Vec<_> = list.into_iter().collect();
    let paths = tokens.split(|token| matches!(token, TokenTree::Punct(it) if it.as_char() == ','));
    paths.filter_map(|path| path.first().map(TokenTree::to_string)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_is_found_in_imports_in_macros_and_through_super() {
        let source = r#"
            use super::Sibling;
            use super::super::forge::Form;
            use crate::{kit::{Icon, dom}, route::Route};
            // crate::comment
            pub(crate) fn f() { html! { <crate::live::Strip label="crate::text" /> } }
        "#;
        assert_eq!(root_modules(source.parse().unwrap(), 2), ["forge", "kit", "route", "live"]);
    }

    #[test]
    fn only_a_use_of_an_earlier_layer_is_allowed() {
        let uses = [("a", "a"), ("a", "b"), ("b", "a"), ("b", "c"), ("new", "a")];
        assert_eq!(
            violations(&[&["a"], &["b", "c"]], &uses.map(|(user, used)| (user.into(), used.into())).into()),
            ["`a` uses `b`, which is not below it", "`b` uses `c`, which is not below it", "`new` is in no layer"]
        );
    }
}
