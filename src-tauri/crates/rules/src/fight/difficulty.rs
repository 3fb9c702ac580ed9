//! How hard an encounter is, by the 2014 rules' budget of experience.

use taverna_api::live::board::{Foes, Threat, Weighing};

use crate::{Pack, bestiary};

/// For one hero of each level: easy, medium, hard and deadly.
const THRESHOLDS: [[u32; 4]; 20] = [
    [25, 50, 75, 100],
    [50, 100, 150, 200],
    [75, 150, 225, 400],
    [125, 250, 375, 500],
    [250, 500, 750, 1_100],
    [300, 600, 900, 1_400],
    [350, 750, 1_100, 1_700],
    [450, 900, 1_400, 2_100],
    [550, 1_100, 1_600, 2_400],
    [600, 1_200, 1_900, 2_800],
    [800, 1_600, 2_400, 3_600],
    [1_000, 2_000, 3_000, 4_500],
    [1_100, 2_200, 3_400, 5_100],
    [1_250, 2_500, 3_800, 5_700],
    [1_400, 2_800, 4_300, 6_400],
    [1_600, 3_200, 4_800, 7_200],
    [2_000, 3_900, 5_900, 8_800],
    [2_100, 4_200, 6_300, 9_500],
    [2_400, 4_900, 7_300, 10_900],
    [2_800, 5_700, 8_500, 12_700],
];

/// In halves. A party of under three takes the next, and one of six or more the one before.
const MULTIPLIERS: [u32; 8] = [1, 2, 3, 4, 5, 6, 8, 10];

/// The number of creatures from which each multiplier but the outer two applies.
const CROWDS: [u32; 6] = [0, 2, 3, 7, 11, 15];

/// A creature that is not in the pack is left out.
pub fn weigh(pack: &Pack, party: Vec<u8>, foes: &Foes) -> Weighing {
    let known = || foes.iter().filter_map(|(id, count)| pack.get(id).and_then(|it| Some((it, it.creature()?, *count))));
    let sum = |amounts: &mut dyn Iterator<Item = u32>| amounts.fold(0, u32::saturating_add);
    let experience = sum(&mut known().map(|(_, facts, count)| bestiary::experience(facts) * u32::from(count)));
    let crowd = sum(&mut known().map(|(.., count)| count.into()));
    let step = CROWDS.iter().filter(|from| crowd >= **from).count();
    let multiplier = MULTIPLIERS[step + usize::from((1..3).contains(&party.len())) - usize::from(party.len() >= 6)];
    let adjusted = experience.saturating_mul(multiplier) / 2;
    let rows = || party.iter().map(|level| THRESHOLDS[usize::from(*level).clamp(1, THRESHOLDS.len()) - 1]);
    let thresholds = [0, 1, 2, 3].map(|column| sum(&mut rows().map(|row| row[column])));
    let threats = [Threat::Trivial, Threat::Easy, Threat::Medium, Threat::Hard, Threat::Deadly];
    let threat = (!party.is_empty()).then(|| threats[thresholds.iter().filter(|from| adjusted >= **from).count()]);
    let foes = known().map(|(entry, _, count)| (entry.named(), count)).collect();
    Weighing { foes, experience, multiplier, adjusted, party, thresholds, threat }
}
