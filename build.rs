//! Lists the files of `content/`, so that the program can carry them inside it.

use std::path::PathBuf;
use std::{env, fs, io};

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=content");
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
