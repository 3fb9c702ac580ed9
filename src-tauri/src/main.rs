// Without this, a release build on Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    paint_on_the_cpu_without_a_gpu();
    taverna_lib::run();
}

/// With no GPU, as in a virtual machine, WebKitGTK paints through an emulated one, and freezes for seconds to compile
/// the shader of each new kind of shadow or mask.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit takes this setting from the environment alone")]
fn paint_on_the_cpu_without_a_gpu() {
    const SETTING: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";
    if std::env::var_os(SETTING).is_none() && !std::path::Path::new("/dev/dri").exists() {
        // SAFETY: this is the first thing that `main` does, so there is no other thread to read the environment.
        unsafe { std::env::set_var(SETTING, "1") };
    }
}
