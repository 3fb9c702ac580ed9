//! Saves a file. The backend builds the file, and asks the player where to put it.

use base64::{Engine, engine::general_purpose::STANDARD};
use gloo_timers::callback::Timeout;
use strum::VariantArray;
use taverna_api::{
    Error,
    files::{ExportKind, FileError, PaperSize, SaveFile, SaveOutcome, UnreadablePart},
    ids::HeroId,
};
use taverna_i18n::{Words, t};
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement, Url};
use yew::prelude::*;

use super::incoming;
use crate::{
    browser::dom,
    client::{self, Failures, use_failures, use_words},
    kit::{Dialog, Icon},
};

/// How long a browser has to start a download.
const DOWNLOAD_TIMEOUT_MS: u32 = 60_000;

#[derive(Clone, PartialEq)]
enum SaveProgress {
    Idle,
    Working,
    Saved(String, Vec<UnreadablePart>),
}

#[derive(Clone)]
pub struct FileSaver {
    progress: UseStateHandle<SaveProgress>,
    failures: Failures,
    words: Words,
}

#[hook]
pub fn use_file_saver() -> FileSaver {
    FileSaver { progress: use_state(|| SaveProgress::Idle), failures: use_failures(), words: use_words() }
}

impl FileSaver {
    /// Returns a callback that saves the export. The request waits for pending changes, but stays outside their queue,
    /// since the file picker may stay open for a long time.
    pub fn save_callback<E: 'static>(&self, kind: ExportKind) -> Callback<E> {
        self.callback(kind, None)
    }

    pub fn save_pack_callback<E: 'static>(&self, pack: &str) -> Callback<E> {
        self.callback(ExportKind::Homebrew, Some(pack.to_owned()))
    }

    fn callback<E: 'static>(&self, kind: ExportKind, pack: Option<String>) -> Callback<E> {
        let saver = self.clone();
        Callback::from(move |_| {
            let Self { progress, failures, words } = saver.clone();
            if *progress == SaveProgress::Working {
                return;
            }
            progress.set(SaveProgress::Working);
            let pack = pack.clone();
            client::after_changes(move || {
                client::send_query(SaveFile { what: kind, pack, language: words.language() }, move |outcome| {
                    progress.set(failures.check(outcome.and_then(handle_outcome)).unwrap_or(SaveProgress::Idle));
                });
            });
        })
    }

    pub fn render_status(&self) -> Html {
        html! {
            <div role="status">
                <p class="files-status" data-testid="saved">
                    if let SaveProgress::Saved(name, _) = &*self.progress {
                        <Icon name="check" />{ t!(self.words, "files-saved", name = name) }
                    } else if *self.progress == SaveProgress::Working {
                        { t!(self.words, "files-working") }
                    }
                </p>
                if let SaveProgress::Saved(_, unreadable) = &*self.progress {
                    { incoming::render_unreadable(&self.words, unreadable) }
                }
            </div>
        }
    }
}

fn handle_outcome(outcome: SaveOutcome) -> Result<SaveProgress, Error> {
    match outcome {
        SaveOutcome::Cancelled => Ok(SaveProgress::Idle),
        SaveOutcome::Written { name, unreadable } => Ok(SaveProgress::Saved(name, unreadable)),
        SaveOutcome::Download { name, base64, unreadable } => match download(&name, &base64) {
            Some(()) => Ok(SaveProgress::Saved(name, unreadable)),
            None => Err(FileError::NotWritten { detail: "the download did not start".to_owned() }.into()),
        },
    }
}

fn download(name: &str, base64: &str) -> Option<()> {
    let bytes = js_sys::Uint8Array::from(&STANDARD.decode(base64).ok()?[..]);
    let blob = Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&bytes)).ok()?;
    let (url, anchor) = (Url::create_object_url_with_blob(&blob).ok()?, dom::document()?.create_element("a").ok()?);
    anchor.set_attribute("href", &url).and(anchor.set_attribute("download", name)).ok()?;
    anchor.dyn_ref::<HtmlElement>()?.click();
    Timeout::new(DOWNLOAD_TIMEOUT_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: HeroId,
    pub name: AttrValue,
    pub onclose: Callback<()>,
}

#[component]
pub fn ExportDialog(Props { hero, name, onclose }: &Props) -> Html {
    let (words, saver, hero) = (use_words(), use_file_saver(), *hero);
    html! {
        <Dialog title={name} label={t!(words, "files-export")} testid="export-dialog" {onclose}>
            <section class="stack files-way">
                <h3 class="rule">{ t!(words, "files-export-hero-title") }</h3>
                <p class="hint">{ t!(words, "files-export-hero-hint") }</p>
                <button class="btn" data-testid="export-hero" onclick={saver.save_callback(ExportKind::Hero(hero))}>
                    <Icon name="i-locked-chest" />{ t!(words, "files-export-hero") }
                </button>
            </section>
            <section class="stack files-way">
                <h3 class="rule">{ t!(words, "files-print-title") }</h3>
                <p class="hint">{ t!(words, "files-print-hint") }</p>
                <div class="pair">
                    for &paper in PaperSize::VARIANTS {
                        <button
                            class="btn"
                            data-testid={format!("print-{paper}")}
                            onclick={saver.save_callback(ExportKind::Pdf { hero, paper, units: words.units() })}
                        >
                            <Icon name="i-scroll-unfurled" />{ t!(words, "files-print", paper = words.name_of(paper)) }
                        </button>
                    }
                </div>
            </section>
            { saver.render_status() }
        </Dialog>
    }
}
