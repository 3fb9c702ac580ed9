//! The arithmetic of the five coins.

use strum::VariantArray;
use taverna_api::Refusal;
use taverna_content::units::{Coin, Coins, Copper, Weight};

/// The value of each coin in copper, starting from the smallest.
const VALUES: [u64; 5] = [worth(Coin::Cp), worth(Coin::Sp), worth(Coin::Ep), worth(Coin::Gp), worth(Coin::Pp)];
/// Fifty coins weigh a pound.
const COIN_WEIGHT: u64 = Weight::PER_POUND as u64 / 50;
/// The most coins of one kind that a purse can hold.
const MAX_PER_KIND: u64 = 999_999_999;

pub(crate) fn weight(coins: Coins) -> Weight {
    Weight(u32::try_from(counts(coins).iter().sum::<u64>() * COIN_WEIGHT).unwrap_or(u32::MAX))
}

/// Returns the smallest number of coins that weighs at least `weight`.
pub(crate) fn count_for_weight(weight: Weight) -> u32 {
    weight.0.div_ceil(COIN_WEIGHT as u32)
}

pub(crate) fn value(coins: Coins) -> u64 {
    counts(coins).iter().zip(VALUES).map(|(count, value)| count * value).sum()
}

pub(crate) fn add(a: Coins, b: Coins) -> Result<Coins, Refusal> {
    let (a, b) = (counts(a), counts(b));
    from_counts(std::array::from_fn(|kind| a[kind] + b[kind]))
}

/// Removes exactly these coins, without making change.
pub(crate) fn take(from: Coins, taken: Coins) -> Result<Coins, Refusal> {
    let mut left = counts(from);
    for (count, taken) in left.iter_mut().zip(counts(taken)) {
        *count = count.checked_sub(taken).ok_or(Refusal::NotEnoughCoins)?;
    }
    from_counts(left)
}

/// Adds coins that are already on their way, which a full purse must not lose.
pub(crate) fn add_without_limit(mut purse: Coins, added: Coins) -> Coins {
    Coin::VARIANTS.iter().for_each(|&it| *purse.count_mut(it) = purse.count(it).saturating_add(added.count(it)));
    purse
}

/// Removes coins that are already gone. Another version of the purse may hold their value in other coins, or less.
pub(crate) fn take_what_there_is(purse: Coins, taken: Coins) -> Coins {
    let price = Copper(value(taken).try_into().unwrap_or(u32::MAX));
    take(purse, taken).or_else(|_| pay(purse, price)).unwrap_or_default()
}

/// Pays with the smallest coins first. Any that a larger coin made unnecessary are returned, along with the change.
pub(crate) fn pay(purse: Coins, Copper(price): Copper) -> Result<Coins, Refusal> {
    let (price, mut left, mut paid) = (u64::from(price), counts(purse), [0; 5]);
    let mut given = 0;
    for kind in 0..VALUES.len() {
        paid[kind] = left[kind].min(price.saturating_sub(given).div_ceil(VALUES[kind]));
        given += paid[kind] * VALUES[kind];
    }
    let mut overpaid = given.checked_sub(price).ok_or(Refusal::NotEnoughCoins)?;
    for kind in (0..VALUES.len()).rev() {
        let returned = paid[kind].min(overpaid / VALUES[kind]);
        overpaid -= returned * VALUES[kind];
        left[kind] -= paid[kind] - returned;
    }
    add(from_counts(left)?, from_copper(overpaid)?)
}

/// Exchanges the coins for the fewest gold, silver and copper pieces. Platinum is left as it is.
pub(crate) fn consolidate(purse: Coins) -> Result<Coins, Refusal> {
    Ok(Coins { pp: purse.pp, ..from_copper(value(Coins { pp: 0, ..purse }))? })
}

pub(crate) fn from_copper(copper: u64) -> Result<Coins, Refusal> {
    from_counts([copper % 10, copper / 10 % 10, 0, copper / 100, 0])
}

const fn worth(coin: Coin) -> u64 {
    coin.worth().0 as u64
}

fn counts(Coins { cp, sp, ep, gp, pp }: Coins) -> [u64; 5] {
    [cp, sp, ep, gp, pp].map(u64::from)
}

fn from_counts(counts: [u64; 5]) -> Result<Coins, Refusal> {
    if counts.iter().any(|count| *count > MAX_PER_KIND) {
        return Err(Refusal::TooManyCoins);
    }
    let [cp, sp, ep, gp, pp] = counts.map(|count| count as u32);
    Ok(Coins { cp, sp, ep, gp, pp })
}
