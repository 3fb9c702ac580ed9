//! The engine against the 2014 rules. Every expected value is worked out from the rules, in a comment where the sum is
//! not plain.
#![cfg(test)]

mod creator;
mod figures;
mod pack;
mod play;
mod previews;
mod properties;
mod table;
