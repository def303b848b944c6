//! A frame of animated props through the whole app: `cargo bench --bench animation`.
//!
//! 500 dancers of 12 parts, each at another offset and speed, fill the view in front of the town, on
//! vello-cpu at 1920 × 1080. A frame is the posing, the interface and the drawing; it should take 16 ms.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;
#[path = "../tests/all/town.rs"]
pub mod town;

use std::sync::Arc;
use std::time::Duration;

use backlot::internals::document::Framing;
use backlot::internals::paint::{Color, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{
    Animation, Channel, Ease, Geometry, LayerId, Part, PartId, Prop, Shape, save_prop,
};
use backlot::internals::stage::{Object, PlacedAnimation, Stage};
use criterion::{Criterion, criterion_group, criterion_main};
use harness::Harness;
use kurbo::{Circle, Point, Rect, Shape as _};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const COLUMNS: u32 = 32;
const FILE: &str = "content/props/dancer.prop";

/// Back to front: each part with its parent, and its box. It turns about the middle of its top.
const PARTS: [(&str, Option<&str>, Rect); 12] = [
    ("far arm", Some("chest"), Rect::new(-75.0, -340.0, -35.0, -250.0)),
    ("far hand", Some("far arm"), Rect::new(-73.0, -265.0, -37.0, -170.0)),
    ("far leg", Some("hips"), Rect::new(-50.0, -200.0, -2.0, -95.0)),
    ("far foot", Some("far leg"), Rect::new(-48.0, -110.0, -4.0, 0.0)),
    ("near leg", Some("hips"), Rect::new(2.0, -200.0, 50.0, -95.0)),
    ("near foot", Some("near leg"), Rect::new(4.0, -110.0, 48.0, 0.0)),
    ("hips", None, Rect::new(-55.0, -240.0, 55.0, -175.0)),
    ("chest", Some("hips"), Rect::new(-58.0, -355.0, 58.0, -220.0)),
    ("head", Some("chest"), Rect::new(-50.0, -450.0, 50.0, -345.0)),
    ("hat", Some("head"), Rect::new(-62.0, -480.0, 62.0, -430.0)),
    ("near arm", Some("chest"), Rect::new(35.0, -340.0, 75.0, -250.0)),
    ("near hand", Some("near arm"), Rect::new(37.0, -265.0, 73.0, -170.0)),
];

/// Each part is an outlined shape with a highlight and a stud, and swings with easing.
fn dancer() -> Prop {
    let (mut prop, mut dance) = (Prop::default(), Animation::new("dance", 1.2));
    for ((name, parent, rect), number) in PARTS.into_iter().zip(0u32..) {
        let (id, pivot) = (PartId::from(name), Point::new(rect.center().x, rect.y0 + 16.0));
        prop.info
            .parts
            .push(Part { pivot: Some(pivot), ..Part::new(id.clone(), parent.map(PartId::from)) });
        let rounded = |rect: Rect| {
            Geometry::Path(Path::from_elements(rect.to_rounded_rect(16.0).to_path(0.1)))
        };
        let fill = Color::rgb(0x3060A0 + number * 0x110C05);
        for (geometry, style) in [
            (rounded(rect), Style::flat(fill, Color::BLACK, 6.0)),
            (rounded(rect.inset(-9.0)), Style::flat(Color::WHITE.faded(0.25), Color::BLACK, 0.0)),
            (
                Geometry::Circle(Circle::new(pivot, 7.0)),
                Style::flat(Color::WHITE, Color::BLACK, 3.0),
            ),
        ] {
            prop.shapes
                .push(Shape { part: Some(id.clone()), ..Shape::new(geometry, style, LayerId(0)) });
        }
        let swing = if number % 2 == 0 { 0.3 } else { -0.45 };
        for (channel, reach) in [(Channel::Rotation, swing), (Channel::Y, 4.0)] {
            for (at, value) in [(0.0, -reach), (0.6, reach), (1.2, -reach)] {
                dance.track_mut(&id, channel).set_key(at, value).ease =
                    Ease::Curve([0.42, 0.0, 0.58, 1.0]);
            }
        }
    }
    prop.info.animations.push(dance);
    prop
}

fn crowd() -> Stage {
    let mut stage = town::town(10_000);
    for index in 0..500 {
        let (column, row) = (f64::from(index % COLUMNS), f64::from(index / COLUMNS));
        let mut piece =
            town::artwork(&format!("res://{FILE}"), ((column - 15.5) * 300.0, (row - 7.0) * 460.0));
        let (speed, offset) = (0.8 + f64::from(index % 7) / 15.0, f64::from(index) * 0.137);
        piece.set_animation(Some(Arc::new(PlacedAnimation {
            name: "dance".into(),
            speed,
            offset,
        })));
        stage.objects.push(Object::new(format!("dancer_{index}"), piece));
    }
    stage.camera = Framing { center: Point::ZERO, zoom: 0.125 };
    stage
}

fn animation(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = town::write_project(folder.path(), &crowd());
    save_prop(&dancer(), &folder.path().join(FILE)).unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.resize(1920, 1080, 1.0);
    app.play(&file);
    app.rest();

    criterion.bench_function("animation/a frame of 500 props of 12 parts", |bencher| {
        bencher.iter(|| {
            app.skip(FRAME);
            assert!(app.draw().world_pixels() > 0, "the props must move, and be in view");
            assert!(!app.renderer.is_refining(), "a frame must be whole");
        })
    });
}

criterion_group!(benches, animation);
criterion_main!(benches);
