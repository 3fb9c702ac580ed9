//! `cargo xtask bench`: release builds, each figure a ratio to a floor measured in the same run.

use std::{fs, process::Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::json;

use crate::{
    project::{Project, Run, announce},
    specs,
};

/// The two sides take turns, so that a machine whose speed drifts slows both.
const ROUNDS: u32 = 5;

/// Microseconds, one a repeat.
#[derive(Default, Deserialize)]
struct Samples(Vec<f64>);

#[derive(Default, Deserialize)]
struct Engine {
    items_200: Samples,
    items_2000: Samples,
    load_pack: Samples,
}

pub fn run(project: &mut Project) -> Result<()> {
    let mut playwright = specs::in_the_window(project, true)?;
    let mut example = project.command("cargo run --quiet --locked --release --package taverna-rules --example derive");
    let results = project.target.join("round-trip.json");
    playwright.arg("--project=bench").env("TAVERNA_RESULTS", &results);

    let (mut engine, mut round_trip) = (Engine::default(), Samples::default());
    for round in 1..=ROUNDS {
        announce(&format!("Round {round} of {ROUNDS}"));
        let output = example.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "the engine's benchmark failed");
        let measured: Engine = serde_json::from_slice(&output.stdout)?;
        engine.items_200.0.extend(measured.items_200.0);
        engine.items_2000.0.extend(measured.items_2000.0);
        engine.load_pack.0.extend(measured.load_pack.0);
        playwright.run()?;
        round_trip.0.extend(serde_json::from_slice::<Samples>(&fs::read(&results)?)?.0);
    }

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
