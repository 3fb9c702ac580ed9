//! Lists each message with its variables, for `t!` to check against at compile time.

use std::{collections::BTreeMap, env, fs, path::Path};

use anyhow::{Result, bail};
use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};

fn main() -> Result<()> {
    let mut generated = String::new();
    for (name, folder) in [("PORTUGUESE", "pt-BR"), ("ENGLISH", "en")] {
        println!("cargo::rerun-if-changed={folder}");
        let mut paths: Vec<_> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        paths.sort();
        let mut messages = BTreeMap::new();
        let mut source = String::new();
        for path in paths {
            let text = fs::read_to_string(&path)?;
            collect_messages(&path, &text, &mut messages)?;
            source += &text;
        }
        let rows: Vec<_> = messages.iter().map(|(id, variables)| format!("({id:?}, &{variables:?})")).collect();
        let rows = rows.join(", ");
        generated += &format!(
            "pub const {name}: MessageCatalogue = MessageCatalogue {{ source: {source:?}, messages: &[{rows}] }};\n"
        );
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), generated)?)
}

fn collect_messages(path: &Path, text: &str, messages: &mut BTreeMap<String, Vec<String>>) -> Result<()> {
    let resource = match parser::parse_runtime(text) {
        Ok(resource) => resource,
        Err((_, errors)) => bail!("{}: {errors:?}", path.display()),
    };
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name;
        if messages.insert(id.to_owned(), variables(entry)).is_some() {
            bail!("{}: `{id}` is defined twice", path.display());
        }
    }
    Ok(())
}

/// Returns the names of a message's variables. Once the message is serialized, each variable's `$` follows a space or a
/// bracket, whereas a currency sign follows a letter.
fn variables(message: Entry<&str>) -> Vec<String> {
    let text = serializer::serialize(&Resource { body: vec![message] });
    let after_signs = ["{ $", "($"].into_iter().flat_map(|sign| text.split(sign).skip(1));
    let mut names: Vec<String> =
        after_signs.map(|rest| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect()).collect();
    names.sort();
    names.dedup();
    names
}
