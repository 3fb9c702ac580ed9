//! `cargo xtask bench` sets `TAVERNA_FLOOR_DIST` to the folder with the page and its wasm. Without that variable, the
//! app only has to compile.

fn main() {
    println!("cargo::rerun-if-env-changed=TAVERNA_FLOOR_DIST");
    if let Ok(folder) = std::env::var("TAVERNA_FLOOR_DIST") {
        println!("cargo::rerun-if-changed={folder}");
        println!("cargo::rustc-env=TAURI_CONFIG={}", serde_json::json!({ "build": { "frontendDist": folder } }));
    }
    tauri_build::build();
}
