//! The messages of each language, as the build script found them.

pub struct MessageCatalogue {
    pub source: &'static str,
    /// Each message's id with its variables. The list is sorted by id.
    pub messages: &'static [(&'static str, &'static [&'static str])],
}

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

impl MessageCatalogue {
    /// Whether there is a message `id` with exactly these variables.
    pub const fn has(&self, id: &str, variables: &[&str]) -> bool {
        let (mut low, mut high) = (0, self.messages.len());
        while low < high {
            let middle = (low + high) / 2;
            let (found, needed) = self.messages[middle];
            match compare(found, id) {
                0 => return needed.len() == variables.len() && all_present(needed, variables),
                ..0 => low = middle + 1,
                _ => high = middle,
            }
        }
        false
    }
}

const fn all_present(mut needed: &[&str], given: &[&str]) -> bool {
    while let [first, rest @ ..] = needed {
        let mut index = 0;
        while index < given.len() && compare(given[index], first) != 0 {
            index += 1;
        }
        if index == given.len() {
            return false;
        }
        needed = rest;
    }
    true
}

/// Compares two strings, because `str`'s own comparison is not yet `const`.
const fn compare(a: &str, b: &str) -> isize {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return *x as isize - *y as isize;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.len() as isize - b.len() as isize
}

#[cfg(test)]
mod tests {
    use super::{ENGLISH, PORTUGUESE};

    #[test]
    fn both_languages_hold_the_same_keys_with_the_same_variables() {
        for (one, other) in [(PORTUGUESE, ENGLISH), (ENGLISH, PORTUGUESE)] {
            let missing: Vec<_> = one.messages.iter().filter(|message| !other.messages.contains(message)).collect();
            assert!(missing.is_empty(), "in one language only: {missing:?}");
        }
    }

    #[test]
    fn the_check_wants_the_exact_id_and_variables() {
        assert!(PORTUGUESE.has("error-data-too-new", &["supported", "found"]));
        assert!(!PORTUGUESE.has("error-data-too-new", &["found"]));
        assert!(!PORTUGUESE.has("error-data-too-new", &["found", "suported"]));
        assert!(!PORTUGUESE.has("error-data-too", &["supported", "found"]));
    }
}
