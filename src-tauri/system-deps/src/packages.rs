//! xtask's set-up shares this file.

pub const MANAGERS: [&str; 3] =
    ["apt-get install -y --no-install-recommends", "dnf install -y", "pacman -S --needed --noconfirm"];

/// The packages for each of [`MANAGERS`].
pub const WEBKIT: [&str; 3] = [
    "build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev",
    "gcc pkgconf-pkg-config webkit2gtk4.1-devel librsvg2-devel",
    "base-devel webkit2gtk-4.1 librsvg",
];
