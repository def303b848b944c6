//! `backlot desktop-entry`: what `cargo install` leaves out, for freedesktop.org and Windows.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{fs, io};

use super::file_types;
use super::output::{Outcome, print_path};
use crate::file::{Error, write_atomically};
use crate::platform::ICON_SVG;
use crate::system::System;

const ENTRY: &str = include_str!("../../assets/backlot.desktop");
const FILE_TYPES: &str = include_str!("../../assets/backlot.xml");

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Take the entry away again
    #[arg(long)]
    remove: bool,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    match System::CURRENT {
        System::Linux => {}
        System::Windows => return file_types::register(arguments.remove),
        System::Mac => return Err("on macOS, Backlot.app has the icon and the file types".into()),
    }
    let folders = directories::BaseDirs::new().ok_or("no home folder was found")?;
    let data = folders.data_dir();
    let exec = format!("Exec={}", quoted(&std::env::current_exe()?));
    for (name, text) in [
        ("applications/backlot.desktop", &*ENTRY.replace("Exec=backlot", &exec)),
        ("icons/hicolor/scalable/apps/backlot.svg", ICON_SVG),
        ("mime/packages/backlot.xml", FILE_TYPES),
    ] {
        let file = data.join(name);
        if arguments.remove {
            match fs::remove_file(&file) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                removed => {
                    removed.map_err(|why| Error::new(&file, format!("not removed: {why}")))?
                }
            }
        } else {
            let made = file.parent().map_or(Ok(()), fs::create_dir_all);
            made.map_err(|why| Error::new(&file, format!("its folder cannot be made: {why}")))?;
            write_atomically(&file, |file| file.write_all(text.as_bytes()))?;
        }
        print_path(&file)?;
    }
    // These tools refresh the desktop's caches; a desktop without them keeps none.
    for (tool, folder) in
        [("update-mime-database", "mime"), ("update-desktop-database", "applications")]
    {
        let mut command = Command::new(tool);
        command.arg(data.join(folder)).stdout(Stdio::null()).stderr(Stdio::null()).status().ok();
    }
    Ok(ExitCode::SUCCESS)
}

/// The path of the program, escaped twice: as an argument and then as a value of the entry.
fn quoted(program: &Path) -> String {
    let escaped = |sign: char| match sign {
        '\\' => r"\\\\".to_owned(),
        '"' | '`' | '$' => format!(r"\\{sign}"),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => sign.to_string(),
    };
    format!("\"{}\"", String::from_iter(program.to_string_lossy().chars().map(escaped)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_name_stays_one_argument() {
        assert_eq!(quoted(Path::new("/my $5 \"50%\"/b")), r#""/my \\$5 \\"50%%\\"/b""#);
    }
}
