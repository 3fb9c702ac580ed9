//! The fixtures are made up. Every expected figure is worked out from the rules.
#![cfg(test)]

mod beyond;
mod companion;
mod five_tools;
mod fixture;
mod foundry;
mod foundry_figures;
mod homebrew;
mod limits;
mod lists;
mod mutations;
mod names;
mod paper;
mod pdf;
mod real_world_quirks;
mod stat_blocks;
