//! The Animate mode, through real input.

mod posing;
mod redrawing;
mod timeline;
mod watching;

use std::time::Duration;

use backlot::internals::prop::{Animation, Channel, Ease, Part, PartId, Prop, Rig, Shape};
use backlot::internals::ui::{Button, Role, Shortcut};
use kurbo::Point;

use super::{block, disc};
use crate::desk::Desk;
use crate::driver::Driver;

/// An arm along the x axis, with joints at 0, 60 and 120; and above it, two faces to swap between.
fn arm() -> Prop {
    let mut prop = Prop::default();
    let mut add = |id: &str, parent: Option<&str>, pivot: (f64, f64), shape: Option<Shape>| {
        let part = Part::new(id.into(), parent.map(PartId::from));
        let (name, hidden) = (id.to_owned(), id == "frown");
        prop.info.parts.push(Part { name, hidden, pivot: Some(pivot.into()), ..part });
        if let Some(shape) = shape {
            prop.shapes.push(Shape { part: Some(id.into()), ..shape });
        }
    };
    add("upper", None, (0.0, 0.0), Some(block(0.0, -10.0, 60.0, 10.0)));
    add("fore", Some("upper"), (60.0, 0.0), Some(block(60.0, -10.0, 120.0, 10.0)));
    add("hand", Some("fore"), (120.0, 0.0), Some(disc(130.0, 0.0, 12.0)));
    add("face", None, (-60.0, 0.0), None);
    add("smile", Some("face"), (-60.0, 0.0), Some(disc(-60.0, 0.0, 20.0)));
    add("frown", Some("face"), (-60.0, 0.0), Some(block(-90.0, -30.0, -30.0, 30.0)));
    prop
}

/// Each is a frame, of 30 a second, and a value.
type Keys<'a> = &'a [(f64, f64)];

/// With one second of `wave`.
fn arm_with(tracks: &[(&str, Channel, Keys)]) -> Prop {
    let (mut prop, mut wave) = (arm(), Animation::new("wave", 1.0));
    for (part, channel, keys) in tracks {
        for (frame, value) in *keys {
            wave.track_mut(&PartId::from(*part), *channel).set_key(frame / 30.0, *value);
        }
    }
    prop.info.animations.push(wave);
    prop
}

fn animating(prop: &Prop) -> Desk {
    let mut desk = Desk::with_prop(prop);
    desk.press(Shortcut::shift('a'));
    desk.look_at((30.0, 0.0), 2.0);
    desk
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

impl Desk {
    fn animation(&self) -> &Animation {
        &self.prop().info.animations[0]
    }

    /// The frame and the value of each, with rotations in degrees.
    fn keys(&self, part: &str, channel: Channel) -> Vec<(f64, f64)> {
        let factor = if channel == Channel::Rotation { 1_f64.to_degrees() } else { 1.0 };
        let keys = self.animation().track(part, channel).into_iter().flat_map(|it| it.keys.iter());
        keys.map(|key| (rounded(key.at * 30.0), rounded(key.value * factor))).collect()
    }

    fn eases(&self, part: &str, channel: Channel) -> Vec<Ease> {
        self.animation().track(part, channel).unwrap().keys.iter().map(|key| key.ease).collect()
    }

    /// Where a point of a part's rest pose is on a frame.
    fn posed(&self, part: &str, point: (f64, f64), frame: f64) -> (f64, f64) {
        let pose = Rig::of(self.prop()).pose(self.animation(), frame / 30.0);
        let Point { x, y } = pose.of(Some(&part.into())).transform * Point::from(point);
        (rounded(x), rounded(y))
    }

    fn playhead(&mut self) -> f64 {
        self.get(Role::Slider, "Playhead").node.numeric_value().unwrap()
    }

    /// Where a frame is on the ruler, while that shows 30.
    fn on_ruler(&mut self, frame: f64) -> Point {
        let ruler = self.get(Role::Slider, "Playhead").rect();
        Point::new(ruler.x0 + 20.0 + (ruler.width() - 48.0) * frame / 30.0, ruler.center().y)
    }

    fn on_row(&mut self, row: &str, frame: f64) -> Point {
        self.wait(Duration::from_secs(1));
        let role = if row == "All keys" { Role::Row } else { Role::TreeItem };
        Point::new(self.on_ruler(frame).x, self.hover(role, row).y)
    }

    fn scrub_to(&mut self, frame: f64) {
        let at = self.on_ruler(frame);
        self.click_at(at, Button::Left);
    }

    fn click_lane(&mut self, row: &str, frame: f64) {
        let at = self.on_row(row, frame);
        self.click_at(at, Button::Left);
    }

    fn select_part(&mut self, part: &str) {
        self.click_lane(part, -3.0);
    }
}
