//! 10,000 copies of a prefab of 50 pieces, beside the same pieces placed flat:
//! `cargo bench --bench prefabs`. Each `prefabs` figure should be within 1.5 times its `flat` one.

#[path = "../tests/all/town.rs"]
pub mod town;

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::app::project;
use backlot::internals::document::Framing;
use backlot::internals::editor::Editor;
use backlot::internals::graph::Library;
use backlot::internals::motifs::{GroundFinish, WallFinish};
use backlot::internals::render::{Frame, Renderer, RendererChoice};
use backlot::internals::stage::{
    Piece, Placement, Prefab, load_flat_stage, load_stage, save_stage,
};
use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use kurbo::{Point, Rect};

const WINDOW: Rect = Rect::new(0.0, 0.0, 1920.0, 1080.0);
const HOUSE: &str = "content/prefabs/house.scene";

/// Ten blocks of ground, ten walls, and thirty pieces of the built-in artwork.
fn house(project: &Path) -> impl Iterator<Item = Piece> {
    let files = fs::read_dir(project.join("content/props")).unwrap().flatten();
    let mut names = Vec::from_iter(files.filter_map(|it| it.file_name().into_string().ok()));
    names.retain(|name| name.ends_with(".prop"));
    names.sort();
    let x = |index: u32| f64::from(index % 10) * 256.0;
    let ground = (0..10).map(move |at| town::ground((x(at), 64.0), GroundFinish::Grass));
    let walls = (0..10)
        .map(move |at| town::wall((x(at), -600.0), (256.0, 1200.0), WallFinish::Brick, 0xB0553C));
    let art = (0..30).map(move |at| {
        let reference = format!("res://content/props/{}", names[at as usize % names.len()]);
        town::artwork(&reference, (x(at), f64::from(at / 10) * -400.0))
    });
    ground.chain(walls).chain(art)
}

/// The stage of copies, and the same stage with all of them unpacked.
fn write_towns(project: &Path) -> [(&'static str, PathBuf); 2] {
    project::create(project).unwrap();
    fs::create_dir_all(project.join("content/prefabs")).unwrap();
    save_stage(&town::stage_of(house(project)), &project.join(HOUSE)).unwrap();
    let copies = (0..10_000).map(|at| {
        let place =
            Point::new(f64::from(at % 100 - 50) * 3072.0, f64::from(at / 100 - 50) * 2048.0);
        Piece::Prefab(Box::new(Prefab::new(format!("res://{HOUSE}").into(), Placement::at(place))))
    });
    let [packed, flat] =
        ["prefabs", "flat"].map(|name| (name, project.join(format!("content/{name}.scene"))));
    save_stage(&town::stage_of(copies), &packed.1).unwrap();
    save_stage(&load_flat_stage(&packed.1).unwrap().value, &flat.1).unwrap();
    [packed, flat]
}

fn open(file: &Path, zoom: f64) -> Editor<Library> {
    let framing = Framing { center: Point::ZERO, zoom };
    let mut editor = Editor::new(load_stage(file).unwrap().value, Library::new(file), framing);
    editor.camera.set_viewport(WINDOW, 1.0);
    editor
}

/// Draws until the picture is exact.
fn draw(editor: &mut Editor<Library>, renderer: &mut Renderer) {
    renderer.invalidate();
    loop {
        let frame = Frame { width: 1920, height: 1080, ..Frame::default() };
        renderer.draw(&Frame { world: Some(editor.graph_view()), ..frame }).unwrap();
        if !renderer.is_refining() {
            break;
        }
    }
}

fn prefabs(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut group = criterion.benchmark_group("10,000 houses");
    group.sample_size(10);
    for (name, file) in write_towns(folder.path()) {
        let mut renderer = Renderer::new(RendererChoice::VelloCpu, None).unwrap();
        group.bench_function(BenchmarkId::new("open and draw", name), |bencher| {
            bencher.iter_with_large_drop(|| {
                let mut editor = open(&file, 0.25);
                draw(&mut editor, &mut renderer);
                editor
            });
        });
        for (view, zoom) in [("draw a street", 0.25), ("draw all", 0.005)] {
            let mut editor = open(&file, zoom);
            group.bench_function(BenchmarkId::new(view, name), |bencher| {
                bencher.iter(|| draw(&mut editor, &mut renderer));
            });
        }
    }
}

criterion_group!(benches, prefabs);
criterion_main!(benches);
