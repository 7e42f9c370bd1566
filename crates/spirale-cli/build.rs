//! Links the unwinder statically on Linux. Loading `libgcc_s` is a tenth of a short run.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    let is_native = target.ends_with("linux-gnu") && env::var("HOST") == Ok(target);
    let has_archive = || {
        let found = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
        found.is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_file())
    };
    if is_native && has_archive() {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}
