//! Reads a backstage note's Markdown into plain paragraphs. HTML stays as the text that was typed, and a link or a
//! picture becomes its text and its address.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use taverna_api::{
    ids::NoteId,
    journal::{Page, Section},
    live::backstage::{BlockKind, TextBlock, TextSpan},
};

use crate::TitleIndex;

/// Lists that are nested more deeply are shown at this depth.
const MAX_DEPTH: usize = 4;

#[derive(Default)]
struct Reader {
    blocks: Vec<TextBlock>,
    /// Whether the last block takes further text.
    is_open: bool,
    /// The next number of each open list, which is `None` for bullets.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    kinds: Vec<BlockKind>,
    addresses: Vec<String>,
    bold: u32,
    italic: u32,
}

pub fn read_markdown(text: &str, titles: &TitleIndex) -> Vec<TextBlock> {
    let mut reader = Reader::default();
    Parser::new(text).for_each(|event| reader.read(event));
    for block in reader.blocks.iter_mut().filter(|it| it.kind != BlockKind::Code) {
        block.spans =
            std::mem::take(&mut block.spans).into_iter().flat_map(|it| split_at_mentions(it, titles)).collect();
    }
    reader.blocks
}

impl Reader {
    fn read(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.write(&text, false),
            Event::Code(text) => self.write(&text, true),
            // People end a line where they want it to end.
            Event::SoftBreak | Event::HardBreak => self.write("\n", false),
            Event::Start(Tag::Strong) => self.bold += 1,
            Event::End(TagEnd::Strong) => self.bold -= 1,
            Event::Start(Tag::Emphasis) => self.italic += 1,
            Event::End(TagEnd::Emphasis) => self.italic -= 1,
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                self.addresses.push(dest_url.into_string())
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let address = self.addresses.pop().unwrap_or_default();
                if !self.blocks.last().and_then(|it| it.spans.last()).is_some_and(|it| it.text.ends_with(&address)) {
                    self.write(&format!(" ({address})"), false);
                }
            }
            boundary => {
                self.is_open = false;
                self.cross(boundary);
            }
        }
    }

    fn cross(&mut self, boundary: Event) {
        match boundary {
            Event::Rule => {
                self.blocks.push(TextBlock { kind: BlockKind::Divider, marker: None, depth: 0, spans: Vec::new() })
            }
            Event::Start(Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. }) => {
                self.kinds.push(BlockKind::Heading)
            }
            Event::Start(Tag::Heading { .. }) => self.kinds.push(BlockKind::Subheading),
            Event::Start(Tag::BlockQuote(_)) => self.kinds.push(BlockKind::Quote),
            Event::Start(Tag::CodeBlock(_)) => self.kinds.push(BlockKind::Code),
            Event::End(TagEnd::Heading(_) | TagEnd::BlockQuote(_) | TagEnd::CodeBlock) => drop(self.kinds.pop()),
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                let number = self.lists.last_mut().and_then(Option::as_mut).map(|it| std::mem::replace(it, *it + 1));
                self.marker = Some(number.map_or_else(|| "•".to_owned(), |it| format!("{it}.")));
            }
            Event::End(TagEnd::Item) => self.marker = None,
            _ => {}
        }
    }

    fn write(&mut self, text: &str, code: bool) {
        if !std::mem::replace(&mut self.is_open, true) {
            let (kind, depth) =
                (self.kinds.last().copied().unwrap_or(BlockKind::Paragraph), self.lists.len().min(MAX_DEPTH));
            self.blocks.push(TextBlock { kind, marker: self.marker.take(), depth: depth as u8, spans: Vec::new() });
        }
        let (Some(block), style) = (self.blocks.last_mut(), (self.bold > 0, self.italic > 0, code)) else { return };
        match block.spans.last_mut().filter(|it| (it.bold, it.italic, it.code) == style) {
            Some(span) => span.text.push_str(text),
            None => block.spans.push(TextSpan {
                text: text.to_owned(),
                bold: style.0,
                italic: style.1,
                code,
                mentions: None,
            }),
        }
    }
}

fn split_at_mentions(span: TextSpan, titles: &TitleIndex) -> Vec<TextSpan> {
    let style = TextSpan { text: String::new(), ..span };
    let page = Page { sections: [(Section::Notes, span.text)].into(), ..Page::default() };
    let (text, mut spans, mut start) = (page.section(Section::Notes), Vec::new(), 0);
    for mention in titles.mentions(&page).filter(|it| it.page.is_some() && !style.code) {
        let Some(before) = text.get(start..mention.range.start) else { continue };
        spans.push(TextSpan { text: before.to_owned(), ..style.clone() });
        spans.push(TextSpan { text: mention.name, mentions: mention.page.map(|it| NoteId(it.0)), ..style.clone() });
        start = mention.range.end;
    }
    spans.push(TextSpan { text: text[start..].to_owned(), ..style });
    spans.retain(|it| !it.text.is_empty());
    spans
}
