//! Chooses how WebKitGTK paints. The benchmark's empty app includes this file, so that both apps have the same
//! settings.

/// With no GPU, as in a virtual machine, WebKitGTK paints through an emulated one, and freezes for seconds to compile
/// the shader of each new kind of shadow or mask. Call it first thing in `main`.
#[expect(unsafe_code, reason = "WebKit takes this setting from the environment alone")]
pub fn use_the_cpu_without_a_gpu() {
    const SETTING: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";
    if std::env::var_os(SETTING).is_none() && !std::path::Path::new("/dev/dri").exists() {
        // SAFETY: `main` has started no other thread yet, so none can be reading the environment.
        unsafe { std::env::set_var(SETTING, "1") };
    }
}
