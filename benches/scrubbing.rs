//! A prop of 200 parts and 10,000 keys in the Animate mode, drawn on the CPU: a frame of scrubbing,
//! one of posing a part, and one of dragging keys. `cargo bench --bench scrubbing`.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use crate::driver::Driver;
use backlot::internals::paint::{Color, Style};
use backlot::internals::prop::{
    Animation, Channel, Ease, Geometry, LayerId, Part, PartId, Prop, Shape, save_prop,
};
use backlot::internals::ui::{Button, Input, Key, Role, Shortcut};
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Circle, Point, Vec2};

/// Twenty arms of ten joints about the origin. Each joint has an outline, a highlight and 50 keys.
fn anemone() -> Prop {
    let (mut prop, mut sway) = (Prop::default(), Animation::new("sway", 4.0));
    let body = Style::flat(Color::rgb(0xE8833A), Color::rgb(0x26201E), 4.0);
    let highlight = Style::flat(Color::rgba(0xFFFFFF60), Color::TRANSPARENT, 0.0);
    for number in 0..200 {
        let (way, step) = (Vec2::from_angle(f64::from(number / 10) * 0.314), number % 10);
        let (id, pivot) =
            (|it: u32| PartId::from(format!("joint {it}")), way * f64::from(step * 50));
        let part = Part::new(id(number), (step > 0).then(|| id(number - 1)));
        prop.info.parts.push(Part {
            name: part.id.to_string(),
            pivot: Some(pivot.to_point()),
            ..part
        });
        for (style, radius) in [(&body, 30.0), (&highlight, 12.0)] {
            let disc = Geometry::Circle(Circle::new((pivot + way * 25.0).to_point(), radius));
            prop.shapes.push(Shape {
                part: Some(id(number)),
                ..Shape::new(disc, style.clone(), LayerId(0))
            });
        }
        for (channel, rest) in [(Channel::Rotation, 0.0), (Channel::ScaleY, 1.0)] {
            for key in (0..25).map(f64::from) {
                let value = rest + 0.1 * (key + f64::from(number)).sin();
                let track = sway.track_mut(&id(number), channel);
                track.set_key(key / 6.0, value).ease = Ease::Curve([0.42, 0.0, 0.58, 1.0]);
            }
        }
    }
    prop.info.animations.push(sway);
    prop
}

fn frames(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("anemone.prop");
    save_prop(&anemone(), &file).unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.start(Some(&file));
    app.press(Shortcut::shift('a'));
    app.press(Shortcut::shift('f'));
    let (ruler, summary) =
        (app.get(Role::Slider, "Playhead").rect(), app.get(Role::Row, "All keys").rect());
    let drags = [
        ("scrubbing/playhead", ruler.center()),
        ("scrubbing/pose_part", app.screen((10.0, 0.0))),
        ("scrubbing/move_keys", Point::new(ruler.x0 + 20.0, summary.center().y)),
    ];
    for (name, from) in drags {
        app.begin_drag(from, from + (100.0, 0.0));
        let mut frame = 0.0_f64;
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                frame += 0.7;
                app.send(Input::PointerMoved(from + (150.0 + 100.0 * frame.sin(), 0.0)));
                app.draw()
            });
        });
        app.send(Input::Released(Button::Left));
        app.press(Key::Escape);
    }
    assert_eq!(app.pane().steps().0, ["Move", "Move Keys"]);
}

criterion_group!(benches, frames);
criterion_main!(benches);
