//! `cargo xtask bench`: benchmarks release builds. Each result is a ratio to a baseline (the "floor") measured in the
//! same run. `e2e/bench` and four examples do the measuring, and each writes lines of JSON with samples by name.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::{Map, Value};
use taverna_bundle::{PREBUILT_VARIABLE, files_under};

use crate::{
    app,
    project::{Project, RunCommand, announce},
    setup, specs,
};

/// Everything is built in one call, so that the dependencies are compiled once. One example is always among it, since
/// cargo would otherwise choose other features for them.
const BUILD_COMMAND: &str = "cargo build --locked --release --bins --example derive \
                     --package taverna --package taverna-floor --package taverna-bridge --package taverna-rules --package taverna-map";

const FRAME_MICROSECONDS: f64 = 1e6 / 60.0;

/// Maps the start of a measurement's name to its unit. Any other measurement is in microseconds.
const UNITS: [(&str, &str); 9] = [
    ("launch", "ms"),
    ("action", "ms"),
    ("search", "ms"),
    ("memory", "MB"),
    ("drag", "frames/s"),
    ("map", "frames/s"),
    ("cpu", "% of a core"),
    ("sync", "bytes"),
    ("visit", "bytes"),
];

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Key {
    Launch,
    Memory,
    Action,
    Derive,
    DeriveGrowth,
    Drag,
    Map,
    Sight,
    SightGrowth,
    Growth,
    PackGrowth,
    Table,
    TableWithBrowsers,
    TableWithMap,
    FirstVisitBytes,
    SyncGrowth,
    SyncBytes,
    WasmBytes,
    WasmBytesAtLaunch,
    IdleCpuPercent,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Measurement {
    /// One side of the spec that opens real windows, by its name there.
    Window(&'static str),
    /// The spec with this tag.
    Spec(&'static str),
    /// The example with this name, and how many times it runs.
    Example(&'static str, usize),
}

#[derive(Default)]
struct Samples(BTreeMap<String, Vec<f64>>);

/// Measures the keys, or all of them if there is none.
pub fn run(project: &mut Project, keys: &[Key]) -> Result<()> {
    let keys = if keys.is_empty() { Key::value_variants() } else { keys };
    setup::for_app(project)?;
    let (ui, mut samples) = (app::build_ui(project, true)?, Samples::default());
    let measurements: BTreeSet<_> = keys.iter().flat_map(|key| key.measurements()).copied().collect();
    if !measurements.is_empty() {
        let floor = app::bundle(project, true).build_floor()?;
        announce("Building the app, the empty app and the bridge");
        let mut cargo = project.command(BUILD_COMMAND);
        for measurement in &measurements {
            if let Measurement::Example(name, _) = measurement {
                cargo.args(["--example", name]);
            }
        }
        cargo.env(PREBUILT_VARIABLE, &ui).env("TAVERNA_FLOOR_DIST", floor).run()?;
        announce("Measuring");
    }
    let (mut tags, mut sides) = (BTreeSet::new(), Vec::new());
    for measurement in measurements {
        match measurement {
            Measurement::Window(side) => {
                tags.insert("@window");
                sides.push(side);
            }
            Measurement::Spec(tag) => drop(tags.insert(tag)),
            Measurement::Example(name, runs) => {
                (0..runs).try_for_each(|_| samples.add(&run_example(project, name)?))?
            }
        }
    }
    if !tags.is_empty() {
        samples.add(&run_specs(project, &ui, &Vec::from_iter(tags), &sides)?)?;
    }
    samples.print();

    let mut figures = Map::new();
    for key in keys {
        let name = key.to_possible_value().context("every key has a name")?;
        figures.insert(name.get_name().to_owned(), key.figure(&samples, &ui)?);
    }
    println!("{}", Value::Object(figures));
    Ok(())
}

fn run_example(project: &Project, name: &str) -> Result<Vec<u8>> {
    let output = Command::new(project.target.join("release/examples").join(name)).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the benchmark `{name}` failed");
    Ok(output.stdout)
}

fn run_specs(project: &mut Project, ui: &Path, tags: &[&str], sides: &[&str]) -> Result<Vec<u8>> {
    let chromium = setup::for_browser_specs(project)?;
    let (built, results) = (project.target.join("release"), project.target.join("bench.jsonl"));
    fs::write(&results, "")?;
    let mut playwright = specs::playwright_on_virtual_desktop(project, &built.join(app::APP))?;
    playwright.env("TAVERNA_FLOOR", built.join("taverna-floor")).env("TAVERNA_BRIDGE", built.join(app::BRIDGE));
    playwright.env("TAVERNA_UI", ui).env("TAVERNA_CHROMIUM", chromium).env("TAVERNA_RESULTS", &results);
    playwright.env("TAVERNA_BENCH_DATA", project.target.join("bench-data")).env("TAVERNA_BENCH_SIDES", sides.join(" "));
    playwright.args(["--project=bench", "--grep", &tags.join("|")]).run()?;
    Ok(fs::read(results)?)
}

impl Key {
    fn measurements(self) -> &'static [Measurement] {
        use Measurement::{Example, Spec, Window};
        match self {
            Self::Launch | Self::Memory | Self::Action => &[Window("floor"), Window("small")],
            Self::Derive => &[Window("floor"), Example("derive", 3)],
            Self::DeriveGrowth => &[Example("derive", 3)],
            Self::Drag => &[Spec("@drag")],
            Self::Map => &[Spec("@map")],
            Self::Sight | Self::SightGrowth => &[Example("sight", 3)],
            Self::Growth => &[Window("small"), Window("large")],
            Self::PackGrowth => &[Window("small"), Window("packed")],
            Self::Table | Self::TableWithBrowsers | Self::TableWithMap => &[Example("table", 3)],
            Self::FirstVisitBytes => &[Spec("@visit")],
            Self::SyncGrowth | Self::SyncBytes => &[Example("sync", 1)],
            Self::WasmBytes | Self::WasmBytesAtLaunch => &[],
            Self::IdleCpuPercent => &[Spec("@idle")],
        }
    }

    fn figure(self, samples: &Samples, ui: &Path) -> Result<Value> {
        let ratio = |a: &str, b: &str| anyhow::Ok((samples.median(a)? / samples.median(b)? * 100.0).round() / 100.0);
        let growth = |name: &str, set: &str| ratio(&format!("{name}, {set}"), &format!("{name}, small"));
        Ok(match self {
            Self::Launch => ratio("launch, small", "launch, floor")?.into(),
            Self::Memory => ratio("memory, small", "memory, floor")?.into(),
            Self::Action => ratio("action, small", "action, floor")?.into(),
            Self::Derive => ratio("items_200", "round trip")?.into(),
            Self::DeriveGrowth => ratio("items_2000", "items_200")?.into(),
            Self::Drag => ratio("drag", "drag, floor")?.into(),
            Self::Map => ratio("map, pan", "map, floor")?.min(ratio("map, token", "map, floor")?).into(),
            Self::Sight => ((samples.median("sight_2000")? / FRAME_MICROSECONDS * 1000.0).round() / 1000.0).into(),
            Self::SightGrowth => ratio("sight_20000", "sight_2000")?.into(),
            Self::Growth => {
                growth("launch", "large")?.max(growth("action", "large")?).max(growth("search", "large")?).into()
            }
            Self::PackGrowth => growth("launch", "packed")?.max(growth("action", "packed")?).into(),
            Self::Table => ratio("every_screen", "iroh_round_trip")?.into(),
            Self::TableWithBrowsers => ratio("every_screen, with browsers", "iroh_round_trip")?.into(),
            Self::TableWithMap => ratio("every_screen, with a map", "every_screen")?.into(),
            Self::FirstVisitBytes => samples.median("visit, first")?.into(),
            Self::SyncGrowth => ratio("sync, long history", "sync, short history")?.into(),
            Self::SyncBytes => samples.median("sync, long history")?.into(),
            Self::WasmBytes => {
                files_under(ui, "wasm")?.iter().map(|it| Ok(it.metadata()?.len())).sum::<Result<u64>>()?.into()
            }
            Self::WasmBytesAtLaunch => fs::metadata(ui.join("app_bg.wasm"))?.len().into(),
            Self::IdleCpuPercent => samples.median("cpu, at rest")?.into(),
        })
    }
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
