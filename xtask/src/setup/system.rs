//! Installs Linux system packages. macOS and Windows need none, since they come with a webview.

use std::{env, io::IsTerminal, path::PathBuf};

use anyhow::{Context, Result, bail};

use crate::project::{Project, RunCommand, announce};

const PACKAGE_MANAGERS: [&str; 3] =
    ["apt-get install -y --no-install-recommends", "dnf install -y", "pacman -S --needed --noconfirm"];

pub struct SystemDependency {
    is_installed: fn(&Project) -> bool,
    /// The package names for each of [`PACKAGE_MANAGERS`], in the same order.
    packages: [&'static str; 3],
}

pub const WEBKIT: SystemDependency = SystemDependency {
    is_installed: |project| project.command("pkg-config --exists webkit2gtk-4.1").status().is_ok_and(|it| it.success()),
    packages: [
        "build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev",
        "gcc pkgconf-pkg-config webkit2gtk4.1-devel librsvg2-devel",
        "base-devel webkit2gtk-4.1 librsvg",
    ],
};

pub const WEBDRIVER: SystemDependency = SystemDependency {
    is_installed: |project| project.which("WebKitWebDriver").is_some(),
    packages: ["webkit2gtk-driver", "/usr/bin/WebKitWebDriver", "webkitgtk-6.0"],
};

pub const HEADLESS_DESKTOP: SystemDependency = SystemDependency {
    is_installed: |project| {
        ["xvfb-run", "xauth", "dbus-run-session", "xdotool"].iter().all(|it| project.which(it).is_some())
    },
    packages: [
        "xvfb xauth dbus-x11 xdotool",
        "xorg-x11-server-Xvfb xorg-x11-xauth dbus-daemon xdotool",
        "xorg-server-xvfb xorg-xauth dbus xdotool",
    ],
};

/// The discovery test needs these tools to make a network of its own.
pub const NAMESPACES: SystemDependency = SystemDependency {
    is_installed: |project| ["ip", "unshare"].iter().all(|it| project.which(it).is_some()),
    packages: ["iproute2 util-linux", "iproute util-linux", "iproute2 util-linux"],
};

pub const WINE: SystemDependency = SystemDependency {
    is_installed: |project| ["wine", "x86_64-w64-mingw32-gcc"].iter().all(|it| project.which(it).is_some()),
    packages: ["wine wine64 gcc-mingw-w64-x86-64", "wine mingw64-gcc", "wine mingw-w64-gcc"],
};

pub const CHROMIUM: SystemDependency =
    SystemDependency { is_installed: |project| find_chromium(project).is_some(), packages: ["chromium"; 3] };

/// Chromium without its windows and toolbars, in which the specs take a quarter less time. Only Debian packages it.
pub const HEADLESS_SHELL: SystemDependency = SystemDependency {
    is_installed: |project| {
        let is_packaged =
            || project.command("apt-cache show").arg(HEADLESS_SHELL_NAME).output().is_ok_and(|it| it.status.success());
        env::var_os("TAVERNA_CHROMIUM").is_some() || project.which(HEADLESS_SHELL_NAME).is_some() || !is_packaged()
    },
    packages: [HEADLESS_SHELL_NAME; 3],
};

const HEADLESS_SHELL_NAME: &str = "chromium-headless-shell";

pub const NODE: SystemDependency =
    SystemDependency { is_installed: |project| project.which("npm").is_some(), packages: ["nodejs npm"; 3] };

pub fn find_chromium(project: &Project) -> Option<PathBuf> {
    let default_names = [
        HEADLESS_SHELL_NAME,
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    env::var_os("TAVERNA_CHROMIUM")
        .into_iter()
        .chain(default_names.map(Into::into))
        .find_map(|name| project.which(name))
}

pub fn install(project: &Project, dependencies: &[SystemDependency]) -> Result<()> {
    let missing: Vec<_> = dependencies
        .iter()
        .filter(|dependency| cfg!(target_os = "linux") && !(dependency.is_installed)(project))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages =
        |manager: usize| missing.iter().map(|dependency| dependency.packages[manager]).collect::<Vec<_>>().join(" ");
    let is_available = |line: &&str| line.split(' ').next().is_some_and(|program| project.which(program).is_some());
    let Some(manager) = PACKAGE_MANAGERS.iter().position(is_available) else {
        bail!("install your system's equivalent of:\n\n    sudo {} {}\n", PACKAGE_MANAGERS[0], packages(0));
    };
    announce(&format!("Installing system packages: {}", packages(manager)));

    let install = format!("{} {}", PACKAGE_MANAGERS[manager], packages(manager));
    let manual_instructions =
        format!("could not install them. Run this, then try again:\n\n    sudo {install}\n\nThe cause");
    let is_root = project.command("id -u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0");
    let sudo = match (is_root, std::io::stdin().is_terminal()) {
        (true, _) => "",
        (false, true) => "sudo",
        (false, false) => "sudo --non-interactive",
    };
    let as_root = |line: &str| project.command(&format!("{sudo} env DEBIAN_FRONTEND=noninteractive {line}")).run();
    // One unreachable source fails the update, and the install may work all the same.
    if install.starts_with("apt-get") && as_root("apt-get update").is_err() {
        announce("The package lists could not be updated");
    }
    as_root(&install).context(manual_instructions)
}
