//! Sets up, builds, runs and tests Taverna. Each command installs the tools that are missing, and says so.

mod app;
mod ask;
mod assets;
mod bench;
mod cases;
mod checks;
mod content;
mod icons;
mod import;
mod project;
mod release;
mod samples;
mod schema;
mod setup;
mod specs;
mod srd;
mod tidy;
mod windows;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::project::Project;

const DEFAULT_PORT: u16 = 7420;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and open the app, or serve it if there is no display
    Run {
        /// Build with every optimisation, which takes longer
        #[arg(long)]
        release: bool,
    },
    /// Run every check: formatting, lints, Rust tests, browser specs and native specs
    Test,
    /// Run the tests of the store, the files and the backend as Windows programs, under Wine
    TestWindows { filter: Option<String> },
    /// Run the browser specs whose file name contains FILTER
    E2e { filter: Option<String> },
    /// Run the native specs whose file name contains FILTER
    Native {
        filter: Option<String>,
        /// Test this program, such as an installed copy, instead of a debug build
        #[arg(long)]
        app: Option<PathBuf>,
    },
    /// Build this desktop's installer, and print its path
    Package {
        /// Build these formats instead, separated by commas: deb, rpm, appimage, nsis, app or dmg
        #[arg(long)]
        bundles: Option<String>,
    },
    /// Fail if the .deb that was last packaged is over its budget
    CheckSize,
    /// Build the APK and the AAB
    Android {
        /// Install it on the device that is connected, and open it
        #[arg(long)]
        run: bool,
    },
    /// Build the IPA, on macOS
    Ios {
        /// Install it on the device that is connected, and open it
        #[arg(long, conflicts_with = "simulator")]
        run: bool,
        /// Build for the simulator, which needs no signing
        #[arg(long)]
        simulator: bool,
    },
    /// Type-check the shell for Android, iOS, Windows and macOS
    CheckTargets {
        /// Check only if the shell or the lock file has changed since the last check
        #[arg(long)]
        if_changed: bool,
    },
    /// Print the release feed for a folder of installers and their signatures
    Feed {
        folder: PathBuf,
        /// The URL of the folder in which the installers will be
        #[arg(long)]
        downloads: String,
        /// The URL of the release page, which phones open
        #[arg(long)]
        page: String,
        #[arg(long, default_value = "")]
        notes: String,
    },
    /// Redraw every size of the app's icon from icons/icon.svg
    Icons,
    /// Serve the real UI on the real backend, on 127.0.0.1
    Serve {
        #[arg(long, default_value_t = DEFAULT_PORT)]
        port: u16,
    },
    /// Save a screenshot of every screen, at 390x844 and 1366x768, in shots/
    Shots,
    /// Print the figures of each hero in a file of rule cases, and compare them with the expected ones
    Cases { file: PathBuf },
    /// Print the tests that "O que eu rolo?" suggests for each line of a file
    Ask { file: PathBuf },
    /// Read a file as the app does, and print each hero's figures or a pack's counts
    Import {
        file: PathBuf,
        /// The language of notes and errors: pt-BR or en
        #[arg(long, default_value = "pt-BR")]
        language: String,
    },
    /// Import each hero that FOLDER/expected.json lists, and compare it with the figures there
    Samples { folder: PathBuf },
    /// Kill the backend at random moments of play, and count the acknowledged actions that are lost
    Soak {
        #[arg(long, default_value_t = 200)]
        kills: u32,
    },
    /// Validate the content pack, and count its entries
    Content {
        /// The edition of the rules: 2014 or 2024
        #[arg(long, default_value = "2014")]
        ruleset: taverna_content::Ruleset,
        /// List the entries that have rules in their text, but no automation
        #[arg(long)]
        text_only: bool,
        /// Compare the pack with the SRD's data in this folder
        #[arg(long, value_name = "FOLDER")]
        srd: Option<PathBuf>,
    },
    /// Benchmark release builds against a baseline
    Bench {
        /// Measure only these keys of docs/speed.md
        keys: Vec<bench::Key>,
    },
    /// Rewrite the files that are generated and checked in: the schema, the fonts and the icon sprites
    Generate,
    /// Format the Rust, TypeScript and CSS
    Fmt,
}

fn main() -> std::process::ExitCode {
    match run(Task::parse()) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            std::process::ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let project = &mut Project::find()?;
    match task {
        Task::Run { release } => app::run(project, release),
        Task::Test => checks::run_all(project),
        Task::TestWindows { filter } => windows::test(project, filter.as_deref()),
        Task::E2e { filter } => specs::run_browser(project, filter.as_deref()),
        Task::Native { filter, app } => specs::run_native(project, filter.as_deref(), app.as_deref()),
        Task::Package { bundles } => release::package::run(project, bundles.as_deref()),
        Task::CheckSize => release::package::check_size(project),
        Task::Android { run } => release::android::run(project, run),
        Task::Ios { run, simulator } => release::ios::run(project, run, simulator),
        Task::CheckTargets { if_changed } => release::targets::run(project, if_changed),
        Task::Feed { folder, downloads, page, notes } => {
            release::feed::build_feed(&folder, &downloads, &page, &notes).map(|feed| println!("{feed:#}"))
        }
        Task::Icons => icons::run(project),
        Task::Serve { port } => app::serve(project, port),
        Task::Shots => specs::take_screenshots(project),
        Task::Cases { file } => cases::run(&file),
        Task::Content { ruleset, text_only, srd } => content::run(ruleset, text_only, srd.as_deref()),
        Task::Ask { file } => ask::run(&file),
        Task::Import { file, language } => {
            import::run(&file, taverna_content::language::Language::for_device(&language))
        }
        Task::Samples { folder } => samples::run(&folder),
        Task::Soak { kills } => checks::soak(project, kills),
        Task::Bench { keys } => bench::run(project, &keys),
        Task::Generate => checks::generate(project),
        Task::Fmt => checks::format(project),
    }
}
