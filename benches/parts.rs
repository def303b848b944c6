//! A prop of 50,000 shapes in 10,000 masked parts, drawn on the CPU: a frame of hovering over its
//! tree, and one of dragging a part. `cargo bench --bench parts`.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use crate::driver::Driver;
use backlot::internals::prop::{Geometry, LayerId, Material, Part, PartId, Prop, Shape, save_prop};
use backlot::internals::ui::{Button, Input, Role};
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Circle, Point, Vec2};

/// Each part is four discs and their mask. The first is about the origin.
fn crowd() -> Prop {
    let mut prop = Prop::default();
    for index in 0..10_000 {
        let id = PartId::from(format!("part {index}"));
        let center = Point::new(f64::from(index % 100), f64::from(index / 100)).to_vec2() * 100.0;
        for step in 0..5 {
            let disc = Circle::new(center.to_point() + (f64::from(step) * 5.0, 0.0), 30.0);
            let shape = Shape::new(Geometry::Circle(disc), Material::Wood.style(), LayerId(0));
            prop.shapes.push(Shape { part: Some(id.clone()), mask: step == 4, ..shape });
        }
        prop.info.parts.push(Part { name: id.to_string(), ..Part::new(id, None) });
    }
    prop
}

fn frames(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("crowd.prop");
    save_prop(&crowd(), &file).unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.start(Some(&file));
    app.look_at(Point::ZERO, 2.0);
    let (tree, start) = (app.get(Role::Tree, "Layers").rect().center(), app.screen((10.0, 5.0)));
    for (name, around) in [("parts/hover_tree", tree), ("parts/drag_part", start)] {
        if around == start {
            app.begin_drag(start, start + Vec2::new(0.0, 40.0));
        }
        let mut frame = 0.0_f64;
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                frame += 0.2;
                app.send(Input::PointerMoved(around + Vec2::new(0.0, 80.0 + 50.0 * frame.sin())));
                app.draw()
            });
        });
    }
    app.send(Input::Released(Button::Left));
    assert_eq!(app.pane().steps().0, ["Move"]);
}

criterion_group!(benches, frames);
criterion_main!(benches);
