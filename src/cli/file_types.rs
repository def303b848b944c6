//! What `backlot desktop-entry` puts in the registry of Windows, for the current user.

use std::path::Path;
use std::process::{Command, ExitCode};

use super::output::{Outcome, print};
use crate::file::Format;

const CLASSES: &str = r"HKCU\Software\Classes";
const CLASS: &str = "Backlot.Document";

/// A key below `CLASSES`, the name of a value or else the key's own, and its text.
type Value = (String, Option<&'static str>, String);

/// Backlot is offered for its files, and takes no extension away from another program.
fn values(program: &Path) -> Vec<Value> {
    let program = program.display();
    let own = [
        (CLASS.to_owned(), None, "Backlot document".to_owned()),
        (format!(r"{CLASS}\DefaultIcon"), None, format!(r#""{program}",0"#)),
        (format!(r"{CLASS}\shell\open\command"), None, format!(r#""{program}" "%1""#)),
    ];
    let offer = |format: Format| {
        (format!(r".{}\OpenWithProgids", format.extension()), Some(CLASS), String::new())
    };
    own.into_iter().chain(Format::ALL.map(offer)).collect()
}

pub(super) fn register(removes: bool) -> Outcome {
    for (key, name, text) in values(&std::env::current_exe()?) {
        let (key, mut reg) = (format!(r"{CLASSES}\{key}"), Command::new("reg"));
        reg.args([if removes { "delete" } else { "add" }, &key, "/f"]);
        reg.args(name.iter().flat_map(|name| ["/v", name]));
        if !removes {
            reg.args(name.is_none().then_some("/ve")).args(["/d", &text]);
        }
        let output = reg.output().map_err(|cause| format!("reg.exe cannot be run: {cause}"))?;
        if output.status.success() {
            print(key)?;
        } else if !removes {
            let cause = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{key} cannot be written: {}", cause.trim()).into());
        }
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_told_of_every_kind_of_file() {
        let values = values(Path::new(r"C:\My Tools\backlot.exe"));
        assert_eq!(values[2].2, r#""C:\My Tools\backlot.exe" "%1""#);
        for extension in Format::ALL.map(Format::extension) {
            assert!(values.iter().any(|(key, ..)| key.starts_with(&format!(".{extension}"))));
            assert!(include_str!("../../assets/backlot.xml").contains(&format!("*.{extension}")));
            assert!(include_str!("../../assets/Info.plist").contains(&format!(">{extension}<")));
        }
    }
}
