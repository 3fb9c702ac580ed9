// Without this, a release build on Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod painting;

fn main() {
    #[cfg(target_os = "linux")]
    painting::use_the_cpu_without_a_gpu();
    taverna_lib::run();
}
