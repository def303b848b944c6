//! How fast files are read and saved: `cargo bench --bench loading`.

#[path = "../tests/all/town.rs"]
pub mod town;

use std::fs;
use std::path::Path;

use backlot::internals::path;
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, parse_prop, save_prop};
use backlot::internals::stage::{load_stage, save_stage};
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use kurbo::Vec2;

fn spiral(vertices: u32) -> Prop {
    let points = (0..vertices).map(f64::from).map(|i| (Vec2::from_angle(i / 50.0) * i).to_point());
    let geometry = Geometry::Path(path::Path::through(points, false));
    let shape = Shape::new(geometry, Material::Wood.style(), LayerId(0));
    Prop { shapes: [shape].into_iter().collect(), ..Prop::default() }
}

fn stages(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("town.scene");
    let mut group = criterion.benchmark_group("scene");
    group.sample_size(10);
    for count in [10_000, 100_000] {
        let stage = town::town(count);
        save_stage(&stage, &path).unwrap();
        group.throughput(Throughput::Elements(count.into()));
        group.bench_function(BenchmarkId::new("load", count), |bencher| {
            bencher.iter_with_large_drop(|| load_stage(&path).unwrap());
        });
        group.bench_function(BenchmarkId::new("save", count), |bencher| {
            bencher.iter(|| save_stage(&stage, &path).unwrap());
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
        save_prop(&spiral(VERTICES), &path).unwrap();
        let bytes = fs::read(path).unwrap();
        group.bench_function(BenchmarkId::new("parse", name), |bencher| {
            bencher.iter_with_large_drop(|| parse_prop(&bytes, Path::new(name)).unwrap());
        });
    }
}

criterion_group!(benches, stages, props);
criterion_main!(benches);
