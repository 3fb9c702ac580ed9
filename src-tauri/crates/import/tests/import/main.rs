//! The fixtures are made up. Every expected figure is worked out from the rules.
#![cfg(test)]

mod companion;
mod fixture;
mod foundry;
mod homebrew;
mod limits;
mod mutations;
mod names;
mod real_world_quirks;
