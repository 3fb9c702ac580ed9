//! Reads a PDF as a viewer does. The fonts' Unicode maps give the text, and their widths give its extent.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId};

/// The margins are half an inch, less an allowance for rounding and for the footer's descenders.
const MARGIN: f32 = 35.5;
const FOOT_MARGIN: f32 = 30.0;

pub struct PrintedPdf {
    pub document: Document,
    pub pages: Vec<PdfPage>,
}

pub struct PdfPage {
    pub size: (f32, f32),
    pub runs: Vec<PdfTextRun>,
}

/// A run of text. Its position is measured from the page's top left corner.
#[derive(Debug)]
pub struct PdfTextRun {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    pub is_heading: bool,
}

impl PrintedPdf {
    pub fn read(file: &[u8]) -> Self {
        let document = Document::load_mem(file).unwrap();
        let pages = document.page_iter().map(|id| read_page(&document, id)).collect();
        Self { document, pages }
    }

    /// Returns the text in reading order, without the footers or the headings that a new column repeats.
    pub fn text(&self) -> String {
        let body =
            self.pages.iter().flat_map(PdfPage::body).filter(|run| !(run.is_heading && run.text.contains("(continu")));
        body.map(|run| run.text.trim()).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Asserts that each text is printed. Whitespace is ignored, because a line may break anywhere.
    #[track_caller]
    pub fn assert_has(&self, expected: impl IntoIterator<Item = impl AsRef<str>>) {
        let without_whitespace = |text: &str| text.split_whitespace().collect::<String>();
        let text = without_whitespace(&self.text());
        for phrase in expected {
            assert!(text.contains(&without_whitespace(phrase.as_ref())), "`{}` is not printed", phrase.as_ref());
        }
    }

    #[track_caller]
    pub fn assert_valid_layout(&self) {
        for (number, page) in (1..).zip(&self.pages) {
            assert!(page.body().count() > 0, "page {number} is blank");
            for (index, run) in page.runs.iter().enumerate() {
                let is_within = run.left >= MARGIN && run.right <= page.size.0 - MARGIN && run.top() >= MARGIN;
                assert!(is_within && run.bottom() <= page.size.1 - FOOT_MARGIN, "page {number}: {run:?} is outside");
                let other = page.runs[..index].iter().find(|other| other.overlaps(run));
                assert!(other.is_none(), "page {number}: {run:?} is over {other:?}");
            }
            for heading in page.body().filter(|run| run.is_heading) {
                let is_under =
                    |run: &PdfTextRun| run.baseline > heading.baseline + 5.0 && (run.left - heading.left).abs() < 30.0;
                let is_notes_heading = ["Notes", "Anotações"].contains(&&*heading.text);
                assert!(
                    is_notes_heading || heading.size > 9.5 && number == 1 || page.body().any(is_under),
                    "page {number}: {heading:?} is stranded"
                );
            }
        }
    }

    pub fn lookup<'a>(&'a self, dictionary: &'a Dictionary, key: &str) -> &'a Object {
        lookup_in(&self.document, dictionary, key)
    }
}

impl PdfPage {
    fn body(&self) -> impl Iterator<Item = &PdfTextRun> {
        self.runs.iter().filter(|run| run.baseline < self.size.1 - 45.0)
    }

    pub fn has(&self, text: &str) -> bool {
        self.runs.iter().any(|run| run.text == text)
    }
}

impl PdfTextRun {
    fn top(&self) -> f32 {
        self.baseline - 0.75 * self.size
    }

    fn bottom(&self) -> f32 {
        self.baseline + 0.2 * self.size
    }

    fn overlaps(&self, other: &Self) -> bool {
        let horizontal_overlap = self.right.min(other.right) - self.left.max(other.left);
        horizontal_overlap > 0.1 && self.top() < other.bottom() && other.top() < self.bottom()
    }
}

fn lookup_in<'a>(document: &'a Document, dictionary: &'a Dictionary, key: &str) -> &'a Object {
    dictionary.get_deref(key.as_bytes(), document).unwrap()
}

pub fn descendant_font<'a>(document: &'a Document, font: &'a Dictionary) -> &'a Dictionary {
    let first = &lookup_in(document, font, "DescendantFonts").as_array().unwrap()[0];
    document.dereference(first).unwrap().1.as_dict().unwrap()
}

/// Returns the font's widths by character id, in thousandths of an em.
fn widths(document: &Document, font: &Dictionary) -> BTreeMap<i64, f32> {
    let ranges = lookup_in(document, descendant_font(document, font), "W").as_array().unwrap().chunks(3);
    let expand_range = |range: &[Object]| {
        let width = range[2].as_float().unwrap();
        (range[0].as_i64().unwrap()..=range[1].as_i64().unwrap()).map(move |id| (id, width))
    };
    ranges.flat_map(expand_range).collect()
}

fn read_page(document: &Document, id: ObjectId) -> PdfPage {
    let media = lookup_in(document, document.get_dictionary(id).unwrap(), "MediaBox").as_array().unwrap();
    let read_font = |(name, font): (Vec<u8>, _)| {
        let is_heading = lookup_in(document, font, "BaseFont").as_name().unwrap().ends_with(b"Cinzel-Bold");
        (name, (font.get_font_encoding(document).unwrap(), widths(document, font), is_heading))
    };
    let fonts: BTreeMap<_, _> = document.get_page_fonts(id).unwrap().into_iter().map(read_font).collect();
    let (mut runs, mut font, mut size, mut position) = (Vec::new(), None, 0.0, (0.0, 0.0));
    for operation in document.get_and_decode_page_content(id).unwrap().operations {
        let operands = &operation.operands;
        match &*operation.operator {
            "Tf" => (font, size) = (fonts.get(operands[0].as_name().unwrap()), operands[1].as_float().unwrap()),
            "Tm" => position = (operands[4].as_float().unwrap(), operands[5].as_float().unwrap()),
            "Tj" | "TJ" => {
                let ((encoding, widths, is_heading), mut text, mut width) = (font.unwrap(), String::new(), 0.0);
                for part in operands[0].as_array().unwrap_or(operands) {
                    let Ok(bytes) = part.as_str() else {
                        width -= part.as_float().unwrap();
                        continue;
                    };
                    text += &Document::decode_text(encoding, bytes).unwrap();
                    for id in bytes.chunks(2).map(|it| i64::from(it[0]) * 256 + i64::from(it[1])) {
                        assert_ne!(id, 0, "a glyph of `{text}` is missing");
                        width += widths[&id];
                    }
                }
                let right = position.0 + width * size / 1000.0;
                runs.push(PdfTextRun {
                    text,
                    left: position.0,
                    right,
                    baseline: position.1,
                    size,
                    is_heading: *is_heading,
                });
            }
            _ => {}
        }
    }
    PdfPage { size: (media[2].as_float().unwrap(), media[3].as_float().unwrap()), runs }
}
