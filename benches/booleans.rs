//! The union of 100, 400 and 4,000 overlapping blobs of ten curves each, from the key to the
//! frame that shows it: `cargo bench --bench booleans`. The target is 0.5 s for 400.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use backlot::internals::path::{NodeKind, Path};
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, save_prop};
use backlot::internals::ui::Shortcut;
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Point, Vec2};

/// Each overlaps its four neighbours, and leaves holes between them.
fn blobs(count: u32) -> Prop {
    let columns = count.isqrt();
    let blob = |index: u32| {
        let center =
            Point::new(f64::from(index % columns) * 54.0, f64::from(index / columns) * 54.0);
        let points = (0..10).map(|step| {
            let radius = 35.0 + 3.0 * f64::from(index * 10 + step).sin();
            center + Vec2::from_angle(f64::from(step) * TAU / 10.0) * radius
        });
        let mut path = Path::through(points, true);
        for node in 0..10 {
            path.subpaths[0].set_kind(node, NodeKind::Smooth);
        }
        Shape::new(Geometry::Path(path), Material::Wood.style(), LayerId(0))
    };
    Prop { shapes: (0..count).map(blob).collect(), ..Prop::default() }
}

fn union(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("union");
    group.sample_size(10);
    for count in [100, 400, 4000] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("blobs.prop");
        save_prop(&blobs(count), &file).unwrap();
        let mut app = Harness::new(&folder.path().join("user"));
        app.start(Some(&file));
        let mut once = || {
            app.press(Shortcut::ctrl('a'));
            app.draw();
            let start = Instant::now();
            app.press(Shortcut::shift('u'));
            app.draw();
            let time = start.elapsed();
            assert_eq!(app.pane().steps(), (vec!["Union"], 1));
            app.press(Shortcut::ctrl('z'));
            time
        };
        group.bench_function(count.to_string(), |bencher| {
            bencher.iter_custom(|runs| (0..runs).map(|_| once()).sum::<Duration>());
        });
    }
}

criterion_group!(benches, union);
criterion_main!(benches);
