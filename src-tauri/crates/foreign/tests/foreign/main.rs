//! The fixtures are made up. Every expected figure is worked out from the rules.
#![cfg(test)]

mod companion;
mod foundry;
mod habits;
mod homebrew;
mod limits;
mod mutations;
mod names;
mod table;
