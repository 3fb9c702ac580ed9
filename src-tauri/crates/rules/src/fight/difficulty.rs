//! Rates the difficulty of an encounter, by the experience thresholds of 2014 or the budgets of 2024.

use taverna_api::live::board::{EncounterDifficulty, Foes, ThreatLevel};

use crate::{Pack, bestiary};

/// The easy, medium, hard and deadly thresholds for one hero of each level.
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

/// The low, moderate and high budgets for one hero of each level.
const BUDGETS: [[u32; 3]; 20] = [
    [50, 75, 100],
    [100, 150, 200],
    [150, 225, 400],
    [250, 375, 500],
    [500, 750, 1_100],
    [600, 1_000, 1_400],
    [750, 1_300, 1_700],
    [1_000, 1_700, 2_100],
    [1_300, 2_000, 2_600],
    [1_600, 2_300, 3_100],
    [1_900, 2_900, 4_100],
    [2_200, 3_700, 4_700],
    [2_600, 4_200, 5_400],
    [2_900, 4_900, 6_200],
    [3_300, 5_400, 7_800],
    [3_800, 6_100, 9_800],
    [4_500, 7_200, 11_700],
    [5_000, 8_700, 14_200],
    [5_500, 10_700, 17_200],
    [6_400, 13_200, 22_000],
];

/// The encounter multipliers, in halves. A party of fewer than three uses the next higher one, and a party of six or
/// more uses the next lower one.
const MULTIPLIERS: [u32; 8] = [1, 2, 3, 4, 5, 6, 8, 10];

/// The number of creatures at which each multiplier starts to apply, leaving out the first and the last multiplier.
const CREATURE_COUNTS: [u32; 6] = [0, 2, 3, 7, 11, 15];

/// Rates the encounter for a party with these levels. A creature that is not in the pack is left out.
pub fn encounter_difficulty(pack: &Pack, party: Vec<u8>, foes: &Foes) -> EncounterDifficulty {
    let known = || foes.iter().filter_map(|(id, count)| pack.get(id).and_then(|it| Some((it, it.creature()?, *count))));
    let sum = |amounts: &mut dyn Iterator<Item = u32>| amounts.fold(0, u32::saturating_add);
    let experience = sum(&mut known().map(|(_, facts, count)| bestiary::experience(facts) * u32::from(count)));
    let rows = || party.iter().map(|level| usize::from(*level).clamp(1, THRESHOLDS.len()) - 1);
    let by_budget = pack.procedures().encounter_budgets;
    let (multiplier, thresholds, threat);
    if by_budget {
        (multiplier, thresholds) =
            (2, [0, 1, 2].map(|column| sum(&mut rows().map(|row| BUDGETS[row][column]))).to_vec());
        let threats = [ThreatLevel::Low, ThreatLevel::Moderate, ThreatLevel::High, ThreatLevel::Beyond];
        threat = threats[thresholds.iter().filter(|budget| experience > **budget).count()];
    } else {
        let creature_count = sum(&mut known().map(|(.., count)| count.into()));
        let bracket = CREATURE_COUNTS.iter().filter(|from| creature_count >= **from).count();
        multiplier = MULTIPLIERS[bracket + usize::from((1..3).contains(&party.len())) - usize::from(party.len() >= 6)];
        thresholds = [0, 1, 2, 3].map(|column| sum(&mut rows().map(|row| THRESHOLDS[row][column]))).to_vec();
        let threats =
            [ThreatLevel::Trivial, ThreatLevel::Easy, ThreatLevel::Medium, ThreatLevel::Hard, ThreatLevel::Deadly];
        threat = threats[thresholds.iter().filter(|from| experience.saturating_mul(multiplier) / 2 >= **from).count()];
    }
    let (adjusted, threat) = (experience.saturating_mul(multiplier) / 2, (!party.is_empty()).then_some(threat));
    let foes = known().map(|(entry, _, count)| (entry.named(), count)).collect();
    EncounterDifficulty { foes, experience, multiplier, adjusted, party, thresholds, by_budget, threat }
}
