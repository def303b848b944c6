//! A move in a project of 2,000 files, with the mending of every stage that uses what moves:
//! `cargo bench --bench moving`.

use std::fs;
use std::path::Path;

use backlot::internals::app::project;
use backlot::internals::file::documents_under;
use backlot::internals::inventory::{ProjectIndex, move_files};
use backlot::internals::project::{Move, Project, STARTERS};
use criterion::{Criterion, criterion_group, criterion_main};

const FILES: usize = 2000;
const STAGES: usize = 200;

/// The built-in content, with copies of its starters and props.
fn write_project(root: &Path) {
    project::create(root).unwrap();
    let files_in = |place| Vec::from_iter(documents_under(&root.join(place)).into_iter().flatten());
    let props = FILES - STAGES - files_in("content").len();
    for (from, to, count) in
        [(STARTERS, "content/stages", STAGES), ("content/props", "content/props", props)]
    {
        for (index, file) in files_in(from).iter().cycle().take(count).enumerate() {
            let folder = root.join(to).join(format!("set_{}", index / 100));
            fs::create_dir_all(&folder).unwrap();
            fs::copy(file, folder.join(format!("{index}_{}", file.file_name().unwrap().display())))
                .unwrap();
        }
    }
}

fn moving(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    write_project(folder.path());
    let content = folder.path().join("content");
    let mut group = criterion.benchmark_group("moving/2000");
    group.sample_size(10);
    for (name, from, to) in [
        ("one prop", "props/street_lamp.prop", "props/town/lamp.prop"),
        ("the folder of props", "props", "art"),
    ] {
        let mut next = Move::of(&content.join(from), &content.join(to));
        let mut once = || {
            let mended = move_files(&next).unwrap().value;
            next = next.reversed();
            mended.len()
        };
        println!("Moving {name} mends {} files", once());
        group.bench_function(name, |it| it.iter(&mut once));
    }
    let index = || ProjectIndex::scan(Project::at(folder.path()), None, &|| false);
    group.bench_function("finding all uses", |it| it.iter(index));
}

criterion_group!(benches, moving);
criterion_main!(benches);
