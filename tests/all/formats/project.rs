//! Finding a file's project, and the files that it refers to.

use backlot::internals::project::Project;
use backlot::internals::stage::rebase_references;

use super::*;

/// A folder with the projects `game` and `other` in it, and a folder `loose`.
fn folders() -> tempfile::TempDir {
    let top = tempfile::tempdir().unwrap();
    for folder in ["game/content/stages", "game/art", "other/content", "loose"] {
        fs::create_dir_all(top.path().join(folder)).unwrap();
    }
    top
}

#[test]
fn references_resolve_to_one_spelling_of_each_file() {
    let top = folders();
    let file = top.path().join("game/content/stages/../stages/a.scene");
    let project = Project::of(&file);
    assert_eq!(project.root(), top.path().join("game"));
    let tree = top.path().join("game").join("content").join("props").join("tree.prop");
    let spellings = [
        "res://content/props/tree.prop",
        "res://props/tree.prop",
        r"res:\\content\props\tree.prop",
        "res://content/./x/../props//tree.prop",
        "../props/tree.prop",
        tree.to_str().unwrap(),
    ];
    for reference in spellings {
        assert_eq!(project.resolve(reference, &file).as_os_str(), tree.as_os_str(), "{reference}");
    }
    assert_eq!(project.reference_to(&tree, &file), spellings[0]);
    assert_eq!(Project::of(&top.path().join("loose/a.scene")).root(), top.path().join("loose"));
}

#[test]
fn a_reference_leads_back_to_its_target_from_anywhere() {
    let top = folders();
    for file in ["game/content/stages/a.scene", "game/a.scene", "loose/a.scene"] {
        for target in ["game/content/props/木 1.prop", "game/props/a.prop", "loose/a.lfa", "a.prop"]
        {
            let (file, target) = (top.path().join(file), top.path().join(target));
            let project = Project::of(&file);
            assert_eq!(project.resolve(&project.reference_to(&target, &file), &file), target);
        }
    }
}

#[test]
fn save_as_changes_only_the_references_that_would_break() {
    let top = folders();
    let from = top.path().join("game/content/stages/a.scene");
    let after_moving_to = |to: &str| {
        let mut yard = stage(YARD);
        rebase_references(&mut yard, &from, &top.path().join(to));
        let assets =
            yard.objects.iter().filter_map(|(_, it)| Some(it.piece.asset()?.0.to_string()));
        Vec::from_iter(assets)
    };
    let lantern = "res://art/lantern-1.1.prop";
    assert_eq!(after_moving_to("loose/b.scene")[1], lantern, "missing already");

    fs::write(top.path().join("game/art/lantern-1.1.prop"), LANTERN).unwrap();
    assert_eq!(after_moving_to("game/content/stages/b.scene"), ["stool-1.0.prop", lantern]);
    assert_eq!(after_moving_to("game/b.scene"), ["res://content/stages/stool-1.0.prop", lantern]);
    assert_eq!(after_moving_to("loose/b.scene")[1], "../game/art/lantern-1.1.prop");
    let absolute = after_moving_to("other/content/b.scene").remove(1);
    assert_eq!(Path::new(&absolute), top.path().join("game/art/lantern-1.1.prop"));
}
