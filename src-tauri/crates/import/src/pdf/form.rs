//! Loads the fields of a PDF form, within limits on its size, its objects and what its streams decompress to.

use std::{cell::Cell, collections::HashMap};

use lopdf::{DecompressError, Dictionary, Document, LoadOptions, Object, ObjectId, decode_text_string};
use taverna_api::files::{FileError, MAX_PDF_MEGABYTES};
use taverna_text::normalize_text;

use crate::measures::first_number;

/// Each of these limits is several times what the largest known sheet needs.
const MAX_OBJECTS: usize = 100_000;
const MAX_STREAM_BYTES: usize = 4 << 20;
const MAX_DECOMPRESSED_BYTES: usize = 16 << 20;
const MAX_PAGES: usize = 60;
const MAX_FIELDS: usize = 10_000;
const MAX_TEXT_BYTES: usize = 2 << 20;
const MAX_FIELD_DEPTH: usize = 8;

thread_local! {
    /// The objects and the decompressed bytes of the file that is being loaded. The loader's filter is a plain
    /// function, so it cannot capture them.
    static LOADED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

pub struct Form {
    /// The fields, in the order of the pages and of their annotations.
    pub fields: Vec<Field>,
    /// The text that is printed on the first page.
    pub printed: String,
    positions: HashMap<String, usize>,
}

pub struct Field {
    pub name: String,
    /// The name without case, accents or spaces.
    pub key: String,
    /// The text, trimmed. It is empty for a box that is not ticked.
    pub value: String,
    pub is_text: bool,
    pub page: usize,
    pub left: f32,
    pub bottom: f32,
    pub width: f32,
    is_read: Cell<bool>,
}

impl Form {
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > (MAX_PDF_MEGABYTES as usize) << 20 {
            return Err(FileError::PdfTooLarge);
        }
        // The parser is not Taverna's, and a fault in it must not stop the app.
        let form = std::panic::catch_unwind(|| read_fields(&load(bytes)?)).unwrap_or(Err(FileError::BadPdf))?;
        if form.fields.is_empty() { Err(FileError::NoForm) } else { Ok(form) }
    }

    /// Gives new keys to the fields, so that one layout can be read as another.
    pub fn rename(&mut self, new_key: impl Fn(&str) -> Option<String>) {
        for field in &mut self.fields {
            field.key = new_key(&field.key).unwrap_or_else(|| field.key.clone());
        }
        self.index();
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.get(*self.positions.get(&key_of(name))?)
    }

    pub fn text(&self, name: &str) -> &str {
        self.field(name).map_or("", Field::read)
    }

    /// Returns the first of these fields that is filled in, on one line.
    pub fn line(&self, names: &[&str]) -> String {
        let filled = names.iter().map(|name| self.text(name)).find(|it| !it.is_empty()).unwrap_or_default();
        filled.split_whitespace().take(200).collect::<Vec<_>>().join(" ")
    }

    pub fn number(&self, names: &[&str]) -> Option<i32> {
        first_number(&self.line(names))
    }

    /// Yields the filled fields whose names are `prefix` and any number, each with that number.
    pub fn numbered(&self, prefix: &str) -> impl Iterator<Item = (&str, &Field)> {
        let prefix = key_of(prefix);
        let numbered = self.fields.iter().filter_map(move |it| Some((it.key.strip_prefix(&prefix)?, it)));
        numbered.filter(|(number, it)| number.bytes().all(|it| it.is_ascii_digit()) && !it.value.is_empty())
    }

    pub fn joined(&self, prefix: &str) -> String {
        self.numbered(prefix).map(|(_, it)| it.read()).collect::<Vec<_>>().join("\n")
    }

    pub fn unread(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|it| it.is_text && !it.value.is_empty() && !it.is_read.get())
    }

    /// Names repeat across pages, and the first field that is filled in counts.
    fn index(&mut self) {
        let (filled, blank): (Vec<_>, Vec<_>) =
            self.fields.iter().enumerate().rev().partition(|it| !it.1.value.is_empty());
        self.positions = blank.into_iter().chain(filled).map(|(at, it)| (it.key.clone(), at)).collect();
    }
}

impl Field {
    pub fn read(&self) -> &str {
        self.is_read.set(true);
        &self.value
    }
}

fn key_of(name: &str) -> String {
    normalize_text(name).chars().filter(|it| it.is_alphanumeric()).take(100).collect()
}

fn load(bytes: &[u8]) -> Result<Document, FileError> {
    LOADED.set((0, 0));
    let options =
        LoadOptions { filter: Some(admit), max_decompressed_size: Some(MAX_STREAM_BYTES), ..LoadOptions::default() };
    match Document::load_mem_with_options(bytes, options) {
        _ if is_over_the_limits() => Err(FileError::PdfTooLarge),
        Err(error) if is_too_large(&error) => Err(FileError::PdfTooLarge),
        Ok(document) if !document.is_encrypted() && document.page_iter().next().is_some() => Ok(document),
        _ => Err(FileError::BadPdf),
    }
}

fn is_over_the_limits() -> bool {
    let (objects, bytes) = LOADED.get();
    objects > MAX_OBJECTS || bytes > MAX_DECOMPRESSED_BYTES
}

fn is_too_large(error: &lopdf::Error) -> bool {
    matches!(error, lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }))
}

/// Counts an object against the limits. Pictures are dropped, and so is everything once a limit is passed.
fn admit(id: ObjectId, object: &mut Object) -> Option<(ObjectId, Object)> {
    let (objects, mut bytes) = LOADED.get();
    let mut is_picture = false;
    if let Object::Stream(stream) = object {
        is_picture = stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|it| it == b"Image");
        if stream.dict.has_type(b"ObjStm") && !is_over_the_limits() {
            let is_refused = stream.decompress_with_limit(MAX_STREAM_BYTES).is_err_and(|it| is_too_large(&it));
            bytes += if is_refused { MAX_DECOMPRESSED_BYTES + 1 } else { stream.content.len() };
        }
    }
    LOADED.set((objects + 1, bytes));
    (!is_picture && !is_over_the_limits()).then(|| (id, object.clone()))
}

fn read_fields(document: &Document) -> Result<Form, FileError> {
    let (mut fields, mut text_bytes) = (Vec::new(), 0);
    for (page, id) in document.page_iter().enumerate() {
        let annotations = document.get_page_annotations(id).unwrap_or_default();
        if page >= MAX_PAGES || fields.len() + annotations.len() > MAX_FIELDS {
            return Err(FileError::PdfTooLarge);
        }
        for field in annotations.into_iter().filter_map(|widget| read_field(document, widget, page)) {
            text_bytes += field.name.len() + field.value.len();
            if text_bytes > MAX_TEXT_BYTES {
                return Err(FileError::PdfTooLarge);
            }
            fields.push(field);
        }
    }
    let chunks =
        if fields.is_empty() { Vec::new() } else { document.extract_text_chunks_with_limit(&[1], MAX_STREAM_BYTES) };
    let mut form = Form { fields, printed: chunks.into_iter().flatten().collect(), positions: HashMap::new() };
    form.index();
    Ok(form)
}

/// A widget may leave its name, its type and its value to its parents.
fn read_field(document: &Document, widget: &Dictionary, page: usize) -> Option<Field> {
    widget.get(b"Subtype").and_then(Object::as_name).ok().filter(|it| *it == b"Widget")?;
    let family =
        std::iter::successors(Some(widget), |it| it.get_deref(b"Parent", document).and_then(Object::as_dict).ok());
    let family: Vec<_> = family.take(MAX_FIELD_DEPTH).collect();
    let inherited = |key: &[u8]| family.iter().find_map(|it| it.get_deref(key, document).ok());
    let text = |object: &Object| decode_text_string(document.dereference(object).ok()?.1).ok();
    let name: Vec<_> = family.iter().rev().filter_map(|it| text(it.get(b"T").ok()?)).collect();
    let value = match inherited(b"V") {
        Some(Object::Name(state)) if !state.is_empty() && state != b"Off" => "x".to_owned(),
        value => value.and_then(text).unwrap_or_default(),
    };
    // A drop-down stores a code, and lists each code beside the text that it shows.
    let options = inherited(b"Opt").and_then(|it| it.as_array().ok()).into_iter().flatten().take(1000);
    let mut pairs = options.filter_map(|it| document.dereference(it).ok()?.1.as_array().ok());
    let shown = pairs.find(|it| it.first().and_then(text).as_ref() == Some(&value)).and_then(|it| text(it.get(1)?));
    let value = shown.filter(|_| !value.is_empty()).unwrap_or(value).replace("\r\n", "\n").replace('\r', "\n");
    let corners = widget.get_deref(b"Rect", document).and_then(Object::as_array).ok();
    let [x1, y1, x2, y2] = [0, 1, 2, 3].map(|at| corners.and_then(|it| it.get(at)?.as_float().ok()).unwrap_or(0.0));
    let name = name.join(".");
    Some(Field {
        key: key_of(&name),
        name,
        value: value
            .replace(|it: char| it.is_control() && !it.is_whitespace() || it == '\u{feff}', "")
            .trim()
            .to_owned(),
        is_text: !inherited(b"FT").is_some_and(|it| it.as_name().is_ok_and(|it| it == b"Btn")),
        page,
        left: x1.min(x2),
        bottom: y1.min(y2),
        width: (x1 - x2).abs(),
        is_read: Cell::new(false),
    })
}
