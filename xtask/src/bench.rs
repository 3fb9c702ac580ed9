//! `cargo xtask bench`: benchmarks release builds. Each result is a ratio to a baseline (the "floor") measured in the
//! same run. `e2e/bench` and three examples do the measuring, and each writes lines of JSON with samples by name.

use std::{
    collections::BTreeMap,
    fs,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use taverna_bundle::{PREBUILT_VARIABLE, files_under};

use crate::{
    app,
    project::{Project, RunCommand, announce},
    setup, specs,
};

/// Everything is built in one call, so that the dependencies are compiled once.
const BUILD_COMMAND: &str = "cargo build --locked --release --bins --example derive --example table --example sync \
                     --package taverna --package taverna-floor --package taverna-bridge --package taverna-rules";

/// Maps the start of a measurement's name to its unit. Any other measurement is in microseconds.
const UNITS: [(&str, &str); 7] = [
    ("launch", "ms"),
    ("action", "ms"),
    ("search", "ms"),
    ("memory", "MB"),
    ("drag", "frames/s"),
    ("cpu", "% of a core"),
    ("sync", "bytes"),
];

#[derive(Default)]
struct Samples(BTreeMap<String, Vec<f64>>);

pub fn run(project: &mut Project) -> Result<()> {
    setup::for_app(project)?;
    let chromium = setup::for_browser_specs(project)?;
    let (ui, floor) = (app::build_ui(project, true)?, app::bundle(project, true).build_floor()?);
    announce("Building the app, the empty app and the bridge");
    project.command(BUILD_COMMAND).env(PREBUILT_VARIABLE, &ui).env("TAVERNA_FLOOR_DIST", floor).run()?;

    let (built, results) = (project.target.join("release"), project.target.join("bench.jsonl"));
    fs::write(&results, "")?;
    let mut playwright = specs::playwright_on_virtual_desktop(project, &built.join(app::APP))?;
    playwright.env("TAVERNA_FLOOR", built.join("taverna-floor")).env("TAVERNA_BRIDGE", built.join(app::BRIDGE));
    playwright.env("TAVERNA_UI", &ui).env("TAVERNA_CHROMIUM", chromium).env("TAVERNA_RESULTS", &results);
    announce("Measuring");
    playwright.env("TAVERNA_BENCH_DATA", project.target.join("bench-data")).arg("--project=bench").run()?;

    let mut samples = Samples::default();
    samples.add(&fs::read(&results)?)?;
    for example in ["derive", "table"].repeat(3).into_iter().chain(["sync"]) {
        let output = Command::new(built.join("examples").join(example)).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "the benchmark `{example}` failed");
        samples.add(&output.stdout)?;
    }
    samples.print();

    let ratio = |a: &str, b: &str| anyhow::Ok((samples.median(a)? / samples.median(b)? * 100.0).round() / 100.0);
    let growth = |name: &str| ratio(&format!("{name}, large"), &format!("{name}, small"));
    let figures = json!({
        "launch": ratio("launch, small", "launch, floor")?,
        "memory": ratio("memory, small", "memory, floor")?,
        "action": ratio("action, small", "action, floor")?,
        "derive": ratio("items_200", "round trip")?,
        "derive_growth": ratio("items_2000", "items_200")?,
        "drag": ratio("drag", "drag, floor")?,
        "growth": growth("launch")?.max(growth("action")?).max(growth("search")?),
        "pack_growth": ratio("launch, packed", "launch, small")?.max(ratio("action, packed", "action, small")?),
        "table": ratio("every_screen", "iroh_round_trip")?,
        "sync_growth": ratio("sync, long history", "sync, short history")?,
        "sync_bytes": samples.median("sync, long history")?,
        "wasm_bytes": files_under(&ui, "wasm")?.iter().map(|it| Ok(it.metadata()?.len())).sum::<Result<u64>>()?,
        "wasm_bytes_at_launch": fs::metadata(ui.join("app_bg.wasm"))?.len(),
        "idle_cpu_percent": samples.median("cpu, at rest")?,
    });
    println!("{figures}");
    Ok(())
}

impl Samples {
    fn add(&mut self, lines: &[u8]) -> Result<()> {
        for line in serde_json::Deserializer::from_slice(lines).into_iter::<BTreeMap<String, Vec<f64>>>() {
            for (name, samples) in line? {
                let values = self.0.entry(name).or_default();
                values.extend(samples);
                values.sort_by(f64::total_cmp);
            }
        }
        Ok(())
    }

    fn median(&self, name: &str) -> Result<f64> {
        self.0.get(name).map(|values| quartile(values, 2)).with_context(|| format!("`{name}` was not measured"))
    }

    fn print(&self) {
        for (name, values) in &self.0 {
            let unit = UNITS.iter().find(|(prefix, _)| name.starts_with(prefix)).map_or("µs", |(_, unit)| unit);
            let [low, median, high] = [1, 2, 3].map(|quarters| quartile(values, quarters));
            println!("{name}: {median:.1} {unit} (quartiles {low:.1} to {high:.1}, of {})", values.len());
        }
    }
}

fn quartile(sorted: &[f64], quarters: usize) -> f64 {
    sorted.get(sorted.len() * quarters / 4).copied().unwrap_or(f64::NAN)
}
