//! Reads text as people write it: numbers with separators, words with or without accents, and the names of entries in
//! any gender and number. Both the UI and the backend use this crate, so it builds for wasm.

mod entry_names;
mod names;
mod user_input;

pub use entry_names::find_entry_names;
pub use names::{aliased_entries, aliases, is_keyword, lookup_key, loose_key, named_lists, nearest, normalized_words};
pub use user_input::{is_word_char, normalize_text, parse_whole_number};
