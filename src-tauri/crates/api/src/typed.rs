//! Reading numbers as people type them.

/// With or without a sign, and with its thousands set apart in either language's way.
pub fn whole_number(typed: &str) -> Option<i32> {
    let typed = typed.trim().replace('−', "-");
    let mut groups = typed.split(['.', ',', ' ', '\u{a0}']);
    let first = groups.next()?;
    let rest: Vec<_> = groups.collect();
    let is_grouped = rest.iter().all(|group| group.len() == 3) && !first.trim_start_matches(['+', '-', '0']).is_empty();
    (rest.is_empty() || is_grouped).then(|| (first.to_owned() + &rest.concat()).parse().ok())?
}
