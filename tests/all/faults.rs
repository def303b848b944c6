//! The real program, killed or short of room while it saves.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use backlot::internals::stage::save_stage;

use crate::cli::backlot;
use crate::town::town;

const PROGRAM: &str = env!("CARGO_BIN_EXE_backlot");
const CONVERT: [&str; 3] = ["convert", "new.scene", "out.scene"];

/// `out.scene` is to be replaced by `new.scene`. Returns the bytes of both.
fn stages(folder: &Path) -> [Vec<u8>; 2] {
    [("out.scene", 10), ("new.scene", 300)].map(|(name, panels)| {
        save_stage(&town(panels), &folder.join(name)).unwrap();
        fs::read(folder.join(name)).unwrap()
    })
}

fn half_written(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "tmp")).collect()
}

#[test]
fn killed_while_saving_the_file_is_wholly_old_or_wholly_new() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, [old, new]) = (folder.path(), stages(folder.path()));
    let (out, mut outcomes) = (folder.join("out.scene"), [0, 0]);
    for round in 0..100 {
        fs::write(&out, &old).unwrap();
        for file in half_written(folder) {
            fs::remove_file(file).unwrap();
        }
        let mut saving = Command::new(PROGRAM).current_dir(folder).args(CONVERT).spawn().unwrap();
        let is_untouched =
            || half_written(folder).is_empty() && out.metadata().unwrap().len() == old.len() as u64;
        while is_untouched() && saving.try_wait().unwrap().is_none() {}
        std::thread::sleep(Duration::from_micros(round % 20 * 50));
        saving.kill().unwrap();
        saving.wait().unwrap();
        let found = fs::read(&out).unwrap();
        assert!(found == old || found == new, "torn at {} bytes", found.len());
        outcomes[usize::from(found == new)] += 1;
    }
    println!("old and new: {outcomes:?}");
}

#[test]
fn what_a_killed_save_left_behind_goes_with_a_later_one() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, long_ago) = (folder.path(), SystemTime::now() - Duration::from_secs(7200));
    stages(folder);
    for name in [".backlot-left.tmp", "notes.tmp"] {
        fs::File::create(folder.join(name)).unwrap().set_modified(long_ago).unwrap();
    }
    fs::write(folder.join(".backlot-in-use.tmp"), "").unwrap();
    assert_eq!(backlot(folder, &CONVERT).code, 0);
    let mut left = half_written(folder);
    left.sort();
    assert_eq!(left, [".backlot-in-use.tmp", "notes.tmp"].map(|name| folder.join(name)));
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[test]
fn without_room_the_old_file_stays_and_the_cause_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, [old, _]) = (folder.path(), stages(folder.path()));
    let cramped = ["-c", r#"trap "" XFSZ; ulimit -f 16; exec "$@""#, "sh", PROGRAM];
    let mut shell = Command::new("sh");
    let run = shell.current_dir(folder).args(cramped).args(CONVERT).stdin(Stdio::null()).output();
    let run = run.unwrap();
    let said = String::from_utf8(run.stderr).unwrap();
    assert!(said.starts_with("error: out.scene: cannot be saved: File too large"), "{said}");
    assert_eq!(run.status.code(), Some(1));
    assert!(fs::read(folder.join("out.scene")).unwrap() == old && half_written(folder).is_empty());
}
