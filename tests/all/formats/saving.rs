//! A save replaces a file wholly or not at all.

use std::io;

use backlot::internals::file::write_atomically;
#[cfg(unix)]
use backlot::internals::prop::load_prop;
use backlot::internals::prop::{LayerId, Sound, save_prop};
use backlot::internals::stage::{Piece, save_stage};

use super::*;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.prop");
    fs::write(&path, "old").unwrap();
    let failure = write_atomically(&path, |file| {
        file.write_all(&[b'n'; 100_000])?;
        assert_eq!(fs::read_to_string(&path)?, "old", "untouched while the new one is written");
        Err(io::Error::other("the disk is full"))
    });
    assert_says(&failure.unwrap_err().to_string(), &["a.prop: cannot be saved: the disk is full"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(names_in(folder.path()), ["a.prop"]);

    let failure = write_atomically(&folder.path().join("gone/a.prop"), |_| Ok(()));
    assert_says(&failure.unwrap_err().to_string(), &["gone does not exist"]);
}

#[test]
fn a_document_that_would_not_open_again_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str, edit: fn(&mut Prop)| {
        let mut stool = prop(STOOL, "a.prop");
        edit(&mut stool);
        save_prop(&stool, &folder.path().join(name)).unwrap_err().to_string()
    };
    let not_a_number = |it: &mut Prop| it.info.layers[0].glow = f64::NAN;
    assert_says(&refusal("a.prop", not_a_number), &["a.prop: layers[0].glow: must be a finite"]);
    assert_says(&refusal("a.lfa", not_a_number), &["glow", "nothing was saved"]);
    assert_says(&refusal("a.lfa", |it| it.info.sounds.push(Sound::default())), &["an event"]);
    assert_says(&refusal("a.prop", |it| it.info.layers[0].id = LayerId(3)), &["layer"]);
    assert_says(&refusal("a.scene", |_| {}), &["a .prop or .lfa file"]);

    let mut yard = stage(YARD);
    let (_, wall) = yard.objects.iter().find(|it| matches!(it.1.piece, Piece::Wall(_))).unwrap();
    yard.objects.push(wall.clone());
    let refusal = save_stage(&yard, &folder.path().join("a.scene")).unwrap_err();
    assert_says(&refusal.to_string(), &["objects[8].file_id: duplicate"]);
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [plain, real, link] = ["plain", "real", "link"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    symlink("real", &link).unwrap();

    write_atomically(&link, |file| file.write_all(b"first")).unwrap();
    assert_eq!(mode(&real), mode(&plain), "a new file is like any other");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write_atomically(&link, |file| file.write_all(b"second")).unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read_to_string(&real).unwrap().as_str(), mode(&real)), ("second", 0o640));
}

#[cfg(unix)]
#[test]
fn a_folder_or_pipe_is_an_error_and_no_hang() {
    let folder = tempfile::tempdir().unwrap();
    let [inner, pipe] = ["folder.prop", "pipe.prop"].map(|name| folder.path().join(name));
    fs::create_dir(&inner).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for (path, what) in [(inner, "it is a folder"), (pipe, "it is a pipe")] {
        assert_says(&load_prop(&path).unwrap_err().to_string(), &[what]);
        let refusal = save_prop(&prop(GATE, "a.prop"), &path).unwrap_err();
        assert_says(&refusal.to_string(), &[what]);
    }
}
