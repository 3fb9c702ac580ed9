//! Tests the engine against the rules. Every expected value is worked out from the rules, and a comment shows the
//! arithmetic where it is not obvious.
#![cfg(test)]

mod advancement;
mod class_turns;
mod compendium;
mod conversion;
mod creator;
mod creatures;
mod customization;
mod drafts;
mod dying;
mod endings;
mod fight;
mod figures;
mod forge;
mod forge_shapes;
mod forge_templates;
mod gear;
mod instances;
mod inventory;
mod item_groups;
mod magic;
mod masteries;
mod mutations;
mod notation;
mod objections;
mod pack;
mod play;
mod powers;
mod previews;
mod properties;
mod reported_outcomes;
mod rests;
mod revisions;
mod riders;
mod roll_suggestions;
mod rules_2024;
mod rulesets;
mod special_features;
mod spending;
mod test_draft;
mod test_hero;
mod trackers;
mod triggers;
