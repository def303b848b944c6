//! The commands, on worlds.

use backlot::journey::Journey;

use super::*;
use crate::cli::backlot;

fn folder_with(world: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.world"), world).unwrap();
    folder
}

#[test]
fn publish_writes_the_graph_alone_and_prints_its_hash() {
    let top = folder_with(HARBOUR);
    let run = backlot(top.path(), &["publish", "a.world", "-o", "a.json"]);
    let warning =
        "warning: a.world: stages[1]: stage \"Quay\": missing scene file ./yard-1.5.scene";
    assert_eq!((run.code, run.stderr.trim()), (0, warning));
    assert_eq!(Journey::load(top.path().join("a.json")).unwrap().content_hash(), run.stdout.trim());

    for output in ["a.world", "yard-1.5.scene"] {
        assert_eq!(backlot(top.path(), &["publish", "a.world", "-o", output]).code, 1);
    }
    assert_eq!(fs::read_dir(top.path()).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(top.path().join("a.world")).unwrap(), HARBOUR);
}

#[test]
fn errors_fail_check_and_publish_but_not_info_or_convert() {
    let top = folder_with(&changed(|it| drop(it["connections"].as_array_mut().unwrap().remove(0))));
    fs::write(top.path().join("a.json"), "as before").unwrap();
    let run = backlot(top.path(), &["publish", "a.world", "-o", "a.json"]);
    let error = "error: a.world: endpoints[1]: socket at (2, 0) of \"Inn\": required, but not";
    assert!(run.code == 1 && run.stderr.contains(error), "{}", run.stderr);
    assert_eq!(fs::read_to_string(top.path().join("a.json")).unwrap(), "as before");

    let run = backlot(top.path(), &["check", "."]);
    assert_eq!((run.code, run.stdout.as_str()), (1, "1 file checked: 2 errors, 1 warning\n"));

    fs::create_dir(top.path().join("maps")).unwrap();
    assert_eq!(backlot(top.path(), &["convert", "a.world", "maps/b.world"]).code, 0);
    let info = backlot(top.path(), &["info", "maps/b.world"]).stdout;
    let info: Value = serde_json::from_str(&info).unwrap();
    assert_eq!((&info["errors"], &info["scenes"]), (&json!(2), &json!(["../yard-1.5.scene"])));
}
