//! From the news that one of a library's 2,000 props was saved to the frame with its new card,
//! through the real app: `cargo bench --bench library`.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use std::f64::consts::TAU;
use std::fs;
use std::time::{Duration, Instant};

use crate::driver::Driver;
use backlot::internals::app::Event;
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, save_prop};
use backlot::internals::stage::save_stage;
use backlot::internals::ui::Role;
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Point, Vec2};

const PROPS: usize = 2000;

/// Twenty rings of twenty vertices.
fn prop(name: String) -> Prop {
    let ring = |index: u32| {
        let center = Point::new(f64::from(index % 5) * 30.0, f64::from(index / 5) * 30.0);
        let points =
            (0..20).map(|step| center + Vec2::from_angle(f64::from(step) * TAU / 20.0) * 20.0);
        Shape::new(Geometry::Path(Path::through(points, true)), Material::Wood.style(), LayerId(0))
    };
    let mut prop = Prop { shapes: (0..20).map(ring).collect(), ..Prop::default() };
    prop.info.name = name;
    prop
}

fn one_saved(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let props = folder.path().join("content/props");
    fs::create_dir_all(&props).unwrap();
    let saved = props.join("saved.prop");
    save_prop(&prop("Bush".into()), &saved).unwrap();
    for index in 1..PROPS {
        fs::copy(&saved, props.join(format!("bush_{index}.prop"))).unwrap();
    }
    let stage = folder.path().join("content/yard.scene");
    save_stage(&Default::default(), &stage).unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    let start = Instant::now();
    app.start(Some(&stage));
    app.draw();
    println!("Opening, with all {PROPS} props read: {:.0?}", start.elapsed());

    let mut saves = 0;
    let mut once = || {
        saves += 1;
        let name = format!("Apple {saves}");
        save_prop(&prop(name.clone()), &saved).unwrap();
        let start = Instant::now();
        app.event(Event::FileChanged(saved.clone()));
        app.wait(Duration::from_secs(1));
        app.draw();
        let taken = start.elapsed();
        assert!(app.has(Role::ListBoxOption, &name));
        taken
    };
    criterion.benchmark_group("library/2000").sample_size(10).bench_function("one saved", |it| {
        it.iter_custom(|turns| (0..turns).map(|_| once()).sum());
    });
}

criterion_group!(benches, one_saved);
criterion_main!(benches);
