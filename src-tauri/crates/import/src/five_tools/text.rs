//! Turns the `entries` of 5etools, and the tags in them, into plain text. Links and pictures are dropped.

use crate::{json::JsonNode, pages};

const MAX_TAG_DEPTH: usize = 16;

pub fn of(entries: JsonNode) -> String {
    without_tags(&with_tags(entries))
}

pub fn name_of(node: JsonNode) -> String {
    pages::truncate_name(without_tags(&node.at("name").one_line()).trim())
}

pub fn with_tags(entries: JsonNode) -> String {
    let mut lines = Vec::new();
    push_lines(entries, "", &mut lines);
    lines.join("\n")
}

fn push_lines(node: JsonNode, bullet: &str, lines: &mut Vec<String>) {
    if !node.is_object() {
        let text = Some(node.text().to_owned()).filter(|it| !it.is_empty()).unwrap_or_else(|| node.one_line());
        lines.extend((!text.is_empty()).then(|| format!("{bullet}{text}")));
        return node.list().into_iter().for_each(|it| push_lines(it, bullet, lines));
    }
    let (start, title) = (lines.len(), node.first_of(&["name", "caption"]).one_line());
    let abilities = || node.at("attributes").string_set().join(" / ").to_uppercase();
    match node.at("type").text() {
        "image" | "gallery" => return,
        "list" => push_lines(node.at("items"), "• ", lines),
        "table" => {
            let rows = [node.at("colLabels")].into_iter().chain(node.at("rows").list());
            let cells = |row: JsonNode| {
                row.list().into_iter().map(|it| with_tags(it).replace('\n', " ")).collect::<Vec<_>>().join(" · ")
            };
            lines.extend(
                rows.map(|row| cells(if row.is_object() { row.at("row") } else { row })).filter(|it| !it.is_empty()),
            );
        }
        "cell" if node.at("entry").is_blank() => {
            let bounds = ["roll.exact", "roll.min", "roll.max"].map(|it| node.at(it).one_line());
            lines.push(bounds.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("–"));
        }
        "abilityDc" => lines.push(format!("DC = 8 + PB + {}", abilities())),
        "abilityAttackMod" => lines.push(format!("PB + {}", abilities())),
        "refOptionalfeature" => {
            lines.push(format!("• {}", node.at("optionalfeature").text().split('|').next().unwrap_or_default()))
        }
        _ => ["headerEntries", "entry", "entries", "items", "tables", "text"]
            .into_iter()
            .for_each(|key| push_lines(node.at(key), "", lines)),
    }
    let title = if title.is_empty() { title } else { format!("{}. ", title.trim_end_matches([':', '.'])) };
    match lines.get_mut(start) {
        Some(first) => first.insert_str(0, &format!("{bullet}{title}")),
        None => lines.extend((!title.is_empty()).then(|| format!("{bullet}{title}"))),
    }
}

/// Replaces each `{@tag text|source|shown}` with what it shows.
pub fn without_tags(text: &str) -> String {
    let (mut plain, mut starts, mut rest) = (String::new(), Vec::new(), text);
    while let Some(c) = rest.chars().next() {
        if rest.starts_with("{@") && starts.len() < MAX_TAG_DEPTH {
            starts.push(plain.len());
            rest = &rest[2..];
            continue;
        }
        match starts.pop_if(|_| c == '}') {
            Some(start) => {
                let tag = plain.split_off(start);
                plain += &shown(&tag);
            }
            None => plain.extend((!c.is_control() || c == '\n').then_some(c)),
        }
        rest = &rest[c.len_utf8()..];
    }
    plain
}

fn shown(tag: &str) -> String {
    let (kind, body) = tag.split_once(' ').unwrap_or((tag, ""));
    let parts: Vec<_> = body.split('|').collect();
    let part = |at: usize| parts.get(at).filter(|it| !it.is_empty()).unwrap_or(&parts[0]).to_string();
    match kind {
        "atk" | "atkr" => {
            let reach = [('m', "Melee"), ('r', "Ranged")].into_iter().filter(|it| body.contains(it.0)).map(|it| it.1);
            let means = if kind == "atkr" {
                "Attack Roll"
            } else if body.contains('s') {
                "Spell Attack"
            } else {
                "Weapon Attack"
            };
            format!("{} {means}:", reach.collect::<Vec<_>>().join(" or "))
        }
        "hit" | "d20" if !body.starts_with(['+', '-']) => format!("+{}", part(0)),
        "h" => "Hit: ".to_owned(),
        "m" => "Miss: ".to_owned(),
        "hom" => "Hit or Miss: ".to_owned(),
        "dc" => format!("DC {}", part(1)),
        "recharge" if matches!(parts[0], "" | "6") => "(Recharge 6)".to_owned(),
        "recharge" => format!("(Recharge {}–6)", part(0)),
        "actSave" => format!("{} Saving Throw:", body.to_uppercase()),
        "actSaveFail" => "Failure:".to_owned(),
        "actSaveSuccess" => "Success:".to_owned(),
        "actSaveSuccessOrFail" => "Failure or Success:".to_owned(),
        "actTrigger" => "Trigger:".to_owned(),
        "actResponse" => "Response:".to_owned(),
        "hitYourSpellAttack" => "your spell attack modifier".to_owned(),
        "chance" if parts.len() == 1 => format!("{body}%"),
        "damage" | "dice" | "autodice" | "chance" => part(1),
        "link" | "loader" | "5etools" | "5etoolsImg" | "filter" | "book" | "adventure" | "footnote" | "color"
        | "highlight" | "help" | "homebrew" | "area" | "style" | "font" | "tip" => {
            Some(part(0)).filter(|it| !it.contains("://")).unwrap_or_default()
        }
        "deity" | "card" => part(3),
        "quickref" | "subclass" => part(4),
        "classFeature" => part(5),
        "subclassFeature" => part(7),
        _ => part(2),
    }
}
