//! Lists the files of `content/`, so that the program can carry them inside it, and on
//! Windows gives the program its icon, manifest and stack.

use std::path::PathBuf;
use std::{env, fs, io};

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=content");
    #[cfg(feature = "editor")]
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        equip_for_windows();
    }
    let mut table = String::new();
    for entry in WalkDir::new("content").follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let name = entry.path().to_string_lossy().replace('\\', "/");
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?})");
            table += &format!("({name:?}, include_bytes!({path})),\n");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("content.rs"), format!("&[\n{table}]"))
}

#[cfg(feature = "editor")]
fn equip_for_windows() {
    // Windows would give the main thread 1 MB, where Linux and macOS give it 8.
    const STACK: usize = 16 << 20;
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
    let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={flag}{STACK}");

    let (icon, manifest) = ("assets/icon.ico", "assets/windows.manifest");
    println!("cargo::rerun-if-changed={icon}\ncargo::rerun-if-changed={manifest}");
    let mut resource = winresource::WindowsResource::new();
    resource.set("FileDescription", "Backlot").set("ProductName", "Backlot");
    if let Err(cause) = resource.set_icon(icon).set_manifest_file(manifest).compile_for("backlot") {
        println!("cargo::warning=the program will have no icon: {cause}");
    }
}
