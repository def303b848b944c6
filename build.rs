//! Lists the files of `content/`, so that the program can carry them inside it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn files_under(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files_under(&path, files)? } else { files.push(path) }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=content");
    let mut files = Vec::new();
    files_under(Path::new("content"), &mut files)?;
    files.sort();
    let entries = files.iter().map(|file| {
        let name = file.to_string_lossy().replace('\\', "/");
        format!(
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))),\n"
        )
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("content.rs"), format!("&[\n{}]", entries.collect::<String>()))
}
