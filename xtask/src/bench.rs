//! `cargo xtask bench`: release builds, each figure a ratio to a floor measured in the same run.

use std::{fs, process::Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::json;

use crate::{
    project::{Project, Run, announce},
    specs,
};

/// Microseconds, one a repeat.
#[derive(Deserialize)]
struct Samples(Vec<f64>);

#[derive(Deserialize)]
struct Engine {
    items_200: Samples,
    items_2000: Samples,
    load_pack: Samples,
}

pub fn run(project: &mut Project) -> Result<()> {
    let mut playwright = specs::in_the_window(project, true)?;
    let mut example = project.command("cargo run --locked --release --package taverna-rules --example derive");
    announce("Deriving");
    let output = example.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the engine's benchmark failed");
    let engine: Engine = serde_json::from_slice(&output.stdout)?;

    announce("An empty command's round trip");
    let results = project.target.join("round-trip.json");
    playwright.arg("--project=bench").env("TAVERNA_RESULTS", &results).run()?;
    let round_trip: Samples = serde_json::from_slice(&fs::read(results)?)?;

    let floor = round_trip.report("round trip");
    let (small, large) =
        (engine.items_200.report("derive, 200 items"), engine.items_2000.report("derive, 2,000 items"));
    engine.load_pack.report("load the pack");
    let ratio = |a: f64, b: f64| (a / b * 1000.0).round() / 1000.0;
    println!("{}", json!({ "derive": ratio(small, floor), "derive_growth": ratio(large, small) }));
    Ok(())
}

impl Samples {
    /// Prints the median and the quartiles, and returns the median.
    fn report(mut self, name: &str) -> f64 {
        self.0.sort_by(f64::total_cmp);
        let [low, median, high] =
            [1, 2, 3].map(|quarters| self.0.get(self.0.len() * quarters / 4).copied().unwrap_or(f64::NAN));
        println!("{name}: {median:.0} µs ({low:.0} to {high:.0})");
        median
    }
}
