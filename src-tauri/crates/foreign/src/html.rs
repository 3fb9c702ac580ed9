//! HTML, with Foundry's enrichers in it, as readable text.

use html5gum::{DefaultEmitter, Token, Tokenizer};

const UNSEEN: [&str; 8] = ["script", "style", "template", "iframe", "noscript", "title", "svg", "object"];
const PARAGRAPHS: [&str; 14] =
    ["p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "blockquote", "section", "hr", "pre"];
const LINES: [&str; 6] = ["div", "li", "tr", "dt", "dd", "caption"];
/// In bytes, of an enricher's target or of its label.
const LONGEST_ENRICHER: usize = 400;

pub fn to_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    // Without a tag it was typed as plain text, and its line breaks are meant.
    let is_markup = html.contains("</") || html.contains("<br") || html.contains("<p>");
    let (mut text, mut unseen) = (String::new(), None);
    // The next number of each open list that has numbers.
    let mut lists = Vec::<Option<u32>>::new();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opens, is_whole) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true, tag.self_closing),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false, false),
            Token::String(run) if unseen.is_none() => {
                write(&mut text, &String::from_utf8_lossy(run), is_markup);
                continue;
            }
            _ => continue,
        };
        if let Some(closing) = unseen {
            unseen = unseen.filter(|_| opens || name != closing);
            continue;
        }
        unseen = UNSEEN.into_iter().find(|it| opens && !is_whole && *it == name);
        match (&name[..], opens) {
            ("ul" | "ol", true) => lists.push((name == "ol").then_some(1)),
            ("ul" | "ol", false) => drop(lists.pop()),
            ("br", _) => text.push('\n'),
            ("td" | "th", true) if !text.is_empty() && !text.ends_with('\n') => write(&mut text, " | ", true),
            _ => {}
        }
        if PARAGRAPHS.contains(&&name[..]) && lists.is_empty() {
            end_line(&mut text, "\n\n");
        } else if LINES.contains(&&name[..]) || (name == "p" && !opens) {
            end_line(&mut text, "\n");
        }
        if opens && name == "li" {
            let number = lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
            text += &number.map_or("• ".to_owned(), |number| format!("{number}. "));
        }
    }
    without_enrichers(&text).lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn write(text: &mut String, run: &str, is_markup: bool) {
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
    while let Some(at) = rest.find(['@', '&', '[']) {
        text += &rest[..at];
        rest = &rest[at..];
        let (label, after) = enricher(rest).unwrap_or_else(|| (rest[..1].to_owned(), &rest[1..]));
        text += &label;
        rest = after;
    }
    text + rest
}

/// The label of `@UUID[…]{label}`, `&Reference[…]` or `[[/r 1d6]]`, and what follows it.
fn enricher(text: &str) -> Option<(String, &str)> {
    let (plain, rest) = if let Some(rest) = text.strip_prefix("[[") {
        let (roll, rest) = until(rest, "]]")?;
        let roll = roll.split('#').next().unwrap_or_default();
        let words = roll.split_whitespace().filter(|word| !word.starts_with('/'));
        let words: Vec<_> = words.filter_map(|word| word.rsplit('=').next()).collect();
        // A lookup is of a figure that only the other app can compute.
        let plain = if words.first() == Some(&"lookup") { "…".to_owned() } else { words.join(" ") };
        (plain, rest.strip_prefix(']').filter(|_| roll.contains('[')).unwrap_or(rest))
    } else {
        let (kind, rest) = until(text.strip_prefix(['@', '&'])?, "[")?;
        if kind.is_empty() || !kind.bytes().all(|it| it.is_ascii_alphabetic()) {
            return None;
        }
        let (target, rest) = until(rest, "]")?;
        // An address means nothing outside its world.
        let name = if target.contains('.') { "" } else { target.rsplit('=').next().unwrap_or_default() };
        (name.to_owned(), rest)
    };
    let labelled = rest.strip_prefix('{').and_then(|rest| until(rest, "}"));
    Some(labelled.map_or((plain, rest), |(label, rest)| (label.to_owned(), rest)))
}

fn until<'a>(text: &'a str, end: &str) -> Option<(&'a str, &'a str)> {
    let at = text[..text.floor_char_boundary(LONGEST_ENRICHER)].find(end)?;
    Some((&text[..at], &text[at + end.len()..]))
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
