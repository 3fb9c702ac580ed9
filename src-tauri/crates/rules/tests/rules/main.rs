//! The engine against the 2014 rules. Every expected value is worked out from the rules, in a comment where the sum is
//! not plain.
#![cfg(test)]

mod advancement;
mod asking;
mod bench;
mod builds;
mod compendium;
mod creator;
mod creatures;
mod drafts;
mod dying;
mod fight;
mod figures;
mod forge;
mod gear;
mod inventory;
mod magic;
mod mutations;
mod notation;
mod pack;
mod play;
mod powers;
mod previews;
mod properties;
mod rests;
mod revisions;
mod riders;
mod signatures;
mod table;
mod tallies;
mod telling;
mod trays;
