//! Sync markers: a few ids sampled from a long list, from which another device can tell how much of it this one has.

/// Returns the positions to sample in a list of this length, counted from 1. They start at the last item, and each gap
/// is twice the one before, so the other device sends at most about twice what is missing.
pub(crate) fn positions(length: usize) -> impl Iterator<Item = usize> {
    let distances = std::iter::successors(Some(1_usize), |it| it.checked_mul(2));
    distances.take_while(move |distance| *distance <= length).map(move |distance| length + 1 - distance)
}
