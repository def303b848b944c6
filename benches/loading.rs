//! How fast files are read and saved: `cargo bench --bench loading`.

use std::fs;
use std::path::Path;

use backlot::formats;
use backlot::model::{
    self, Artwork, Color, Depth, Extra, Geometry, LayerId, Material, Object, Piece, Placement,
    Prop, Shape, Stage, Wall, WallFinish,
};
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use kurbo::{Point, Size, Vec2};

/// Walls on a grid, with artwork in place of every tenth.
fn town(count: u32) -> Stage {
    let objects = (0..count).map(|i| {
        let position = Point::new(f64::from(i % 1000) * 640.0, f64::from(i / 1000) * -480.0);
        let piece = if i % 10 == 0 { artwork(position) } else { wall(position) };
        Object { file_id: format!("object_{i}").into(), piece, extra: Extra::default() }
    });
    Stage { objects: objects.collect(), ..Stage::default() }
}

fn wall(position: Point) -> Piece {
    let (size, tint) = (Size::new(624.0, 464.0), Color::rgb(0xB06040).into());
    Piece::Wall(Wall {
        position,
        size,
        tint,
        finish: WallFinish::Brick,
        motif_origin_offset: Vec2::ZERO,
    })
}

fn artwork(position: Point) -> Piece {
    Piece::Artwork(Box::new(Artwork {
        asset: "res://content/props/window.prop".into(),
        display_name: "Window".into(),
        depth: Depth::Near,
        placement: Placement::at(position),
        last_known_bounds: None,
    }))
}

fn spiral(vertices: u32) -> Prop {
    let points = (0..vertices).map(f64::from).map(|i| (Vec2::from_angle(i / 50.0) * i).to_point());
    let geometry = Geometry::Path(model::Path::through(points, false));
    let shape = Shape::new(geometry, Material::Wood.style(), LayerId(0));
    Prop { shapes: [shape].into_iter().collect(), ..Prop::default() }
}

fn stages(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("town.scene");
    let mut group = criterion.benchmark_group("scene");
    group.sample_size(10);
    for count in [10_000, 100_000] {
        let stage = town(count);
        formats::save_stage(&stage, &path).unwrap();
        group.throughput(Throughput::Elements(count.into()));
        group.bench_function(BenchmarkId::new("load", count), |bencher| {
            bencher.iter_with_large_drop(|| formats::load_stage(&path).unwrap());
        });
        group.bench_function(BenchmarkId::new("save", count), |bencher| {
            bencher.iter(|| formats::save_stage(&stage, &path).unwrap());
        });
    }
}

fn props(criterion: &mut Criterion) {
    const VERTICES: u32 = 100_000;
    let folder = tempfile::tempdir().unwrap();
    let mut group = criterion.benchmark_group("prop");
    group.sample_size(10).throughput(Throughput::Elements(VERTICES.into()));
    for name in ["spiral.prop", "spiral.lfa"] {
        let path = folder.path().join(name);
        formats::save_prop(&spiral(VERTICES), &path).unwrap();
        let bytes = fs::read(path).unwrap();
        group.bench_function(BenchmarkId::new("parse", name), |bencher| {
            bencher.iter_with_large_drop(|| formats::parse_prop(&bytes, Path::new(name)).unwrap());
        });
    }
}

criterion_group!(benches, stages, props);
criterion_main!(benches);
