//! Converts HTML to readable text. The HTML may contain Foundry's enrichers, which are inline links and rolls such as
//! `@UUID[…]{label}` and `[[/r 1d6]]`.

use html5gum::{DefaultEmitter, Token, Tokenizer};

const HIDDEN_TAGS: [&str; 8] = ["script", "style", "template", "iframe", "noscript", "title", "svg", "object"];
const PARAGRAPH_TAGS: [&str; 14] =
    ["p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "blockquote", "section", "hr", "pre"];
const LINE_TAGS: [&str; 6] = ["div", "li", "tr", "dt", "dd", "caption"];
/// The longest target or label that an enricher may have, in bytes.
const MAX_ENRICHER_LEN: usize = 400;

pub fn to_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    // Text with no tags was typed as plain text, so its line breaks are kept.
    let is_markup = html.contains("</") || html.contains("<br") || html.contains("<p>");
    let (mut text, mut hidden_tag) = (String::new(), None);
    // This has one element for each open list: the next item's number, or `None` if the list has bullets.
    let mut lists = Vec::<Option<u32>>::new();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, is_start_tag, is_self_closing) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true, tag.self_closing),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false, false),
            Token::String(run) if hidden_tag.is_none() => {
                push_text(&mut text, &String::from_utf8_lossy(run), is_markup);
                continue;
            }
            _ => continue,
        };
        if let Some(closing) = hidden_tag {
            hidden_tag = hidden_tag.filter(|_| is_start_tag || name != closing);
            continue;
        }
        hidden_tag = HIDDEN_TAGS.into_iter().find(|it| is_start_tag && !is_self_closing && *it == name);
        match (&name[..], is_start_tag) {
            ("ul" | "ol", true) => lists.push((name == "ol").then_some(1)),
            ("ul" | "ol", false) => drop(lists.pop()),
            ("br", _) => text.push('\n'),
            ("td" | "th", true) if !text.is_empty() && !text.ends_with('\n') => push_text(&mut text, " | ", true),
            _ => {}
        }
        if PARAGRAPH_TAGS.contains(&&name[..]) && lists.is_empty() {
            end_line(&mut text, "\n\n");
        } else if LINE_TAGS.contains(&&name[..]) || (name == "p" && !is_start_tag) {
            end_line(&mut text, "\n");
        }
        if is_start_tag && name == "li" {
            let number = lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
            text += &number.map_or("• ".to_owned(), |number| format!("{number}. "));
        }
    }
    without_enrichers(&text).lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn push_text(text: &mut String, run: &str, is_markup: bool) {
    for c in run.chars() {
        if c == '\n' && !is_markup {
            text.push(c);
        } else if c.is_whitespace() {
            text.extend((!text.ends_with([' ', '\n'])).then_some(' '));
        } else if !c.is_control() {
            text.push(c);
        }
    }
}

fn end_line(text: &mut String, breaks: &str) {
    text.truncate(text.trim_end_matches(' ').len());
    while !text.ends_with(breaks) {
        text.push('\n');
    }
}

fn without_enrichers(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(index) = rest.find(['@', '&', '[']) {
        text += &rest[..index];
        rest = &rest[index..];
        let (label, after) = parse_enricher(rest).unwrap_or_else(|| (rest[..1].to_owned(), &rest[1..]));
        text += &label;
        rest = after;
    }
    text + rest
}

/// Parses a leading `@UUID[…]{label}`, `&Reference[…]` or `[[/r 1d6]]`. Returns its label and the text after it.
fn parse_enricher(text: &str) -> Option<(String, &str)> {
    let (default_label, rest) = if let Some(rest) = text.strip_prefix("[[") {
        let (roll, rest) = split_at_delimiter(rest, "]]")?;
        let roll = roll.split('#').next().unwrap_or_default();
        let words = roll.split_whitespace().filter(|word| !word.starts_with('/'));
        let words: Vec<_> = words.filter_map(|word| word.rsplit('=').next()).collect();
        // A lookup shows a figure that only Foundry can compute.
        let default_label = if words.first() == Some(&"lookup") { "…".to_owned() } else { words.join(" ") };
        (default_label, rest.strip_prefix(']').filter(|_| roll.contains('[')).unwrap_or(rest))
    } else {
        let (kind, rest) = split_at_delimiter(text.strip_prefix(['@', '&'])?, "[")?;
        if kind.is_empty() || !kind.bytes().all(|it| it.is_ascii_alphabetic()) {
            return None;
        }
        let (target, rest) = split_at_delimiter(rest, "]")?;
        // A target with dots is a document's id, which means nothing outside its Foundry world.
        let name = if target.contains('.') { "" } else { target.rsplit('=').next().unwrap_or_default() };
        (name.to_owned(), rest)
    };
    let labelled = rest.strip_prefix('{').and_then(|rest| split_at_delimiter(rest, "}"));
    Some(labelled.map_or((default_label, rest), |(label, rest)| (label.to_owned(), rest)))
}

fn split_at_delimiter<'a>(text: &'a str, delimiter: &str) -> Option<(&'a str, &'a str)> {
    let index = text[..text.floor_char_boundary(MAX_ENRICHER_LEN)].find(delimiter)?;
    Some((&text[..index], &text[index + delimiter.len()..]))
}

#[cfg(test)]
mod tests {
    use super::to_text;

    #[test]
    fn markup_becomes_readable_text() {
        for (html, text) in [
            ("<h1>Um</h1>\n<p>dois  <b>três</b><br>quatro</p>", "Um\n\ndois três\nquatro"),
            ("<p>a</p><ul><li><p>b</p></li><li>c</li></ul><ol><li>d<li>e</ol>", "a\n\n• b\n• c\n\n1. d\n2. e"),
            ("P&atilde;o &amp; mel&nbsp;&#8212; 1 < 2", "Pão & mel — 1 < 2"),
            ("a<script>if (1<2) x('<p>')</script><style>p{}</style><!-- c -->b", "ab"),
            ("<table><tr><th>d6</th><th>Sorte</th></tr><tr><td>1</td><td>má</td></tr></table>", "d6 | Sorte\n1 | má"),
            ("@UUID[Actor.x]{Ana} rola [[/r 1d6 # dano]] ou [[/r 2d4]]{dois dados}", "Ana rola 1d6 ou dois dados"),
            ("fica &amp;Reference[prone] [sic], ana@vila", "fica prone [sic], ana@vila"),
            ("uma linha\noutra", "uma linha\noutra"),
        ] {
            assert_eq!(to_text(html), text);
        }
    }
}
