//! The prop workspace, through real input.

mod animating;
mod arranging;
mod booleans;
mod colors;
mod drawing;
mod explaining;
mod fitting;
mod freehand;
mod game_data;
mod history;
mod history_size;
mod legibility;
mod lettering;
mod lists;
mod masks;
mod offsets;
mod parts;
mod paths;
mod rail;
mod repeating;
mod reshaping;
mod seeing;
mod sizing;
mod styling;
mod symmetry;
mod theme;
mod transforming;
mod tree;
mod vertices;

use std::time::Duration;

use backlot::internals::path::{Node, Path};
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, load_prop};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use kurbo::{ParamCurve, ParamCurveNearest, Point, Rect};

use crate::desk::Desk;
use crate::driver::Driver;

fn polygon(corners: &[(f64, f64)]) -> Shape {
    let path = Path::through(corners.iter().map(|it| Point::from(*it)), true);
    Shape::new(Geometry::Path(path), Material::None.style(), LayerId(0))
}

fn block(x0: f64, y0: f64, x1: f64, y1: f64) -> Shape {
    polygon(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
}

fn disc(x: f64, y: f64, radius: f64) -> Shape {
    let geometry = Geometry::Circle(kurbo::Circle::new((x, y), radius));
    Shape::new(geometry, Material::None.style(), LayerId(0))
}

/// Looking at the origin, two pixels to a unit.
fn desk_of(shapes: impl IntoIterator<Item = Shape>) -> Desk {
    let mut desk =
        Desk::with_prop(&Prop { shapes: shapes.into_iter().collect(), ..Prop::default() });
    desk.look_at((0.0, 0.0), 2.0);
    desk
}

impl Desk {
    /// Back to front.
    fn shapes(&self) -> Vec<Shape> {
        self.prop().paint_order().into_iter().map(|(.., shape)| shape.clone()).collect()
    }

    fn path(&self, shape: usize) -> Path {
        self.shapes()[shape].geometry.as_path().into_owned()
    }

    /// Holes count against it.
    fn area(&self, shape: usize) -> f64 {
        kurbo::Shape::area(&self.shapes()[shape].geometry.to_bez_path(1e-9))
    }

    fn nodes(&self, shape: usize) -> Vec<Node> {
        self.shapes()[shape].geometry.as_path().nodes().map(|(_, node)| *node).collect()
    }

    fn corners(&self, shape: usize) -> Vec<(f64, f64)> {
        self.nodes(shape).iter().map(|node| node.point.into()).collect()
    }

    fn extent(&self, shape: usize) -> Rect {
        self.shapes()[shape].geometry.bounds().unwrap()
    }

    fn key(&mut self, key: char) {
        self.press(Shortcut::plain(key));
    }

    fn holding(&mut self, modifiers: Modifiers, act: impl FnOnce(&mut Self)) {
        self.send(Input::Modifiers(modifiers));
        act(self);
        self.send(Input::Modifiers(Modifiers::NONE));
    }

    fn open_menu_on(&mut self, point: impl Into<Point>) {
        self.wait(Duration::from_secs(1));
        let at = self.screen(point);
        self.click_at(at, Button::Right);
    }

    fn choose_on(&mut self, point: impl Into<Point>, item: &str) {
        self.open_menu_on(point);
        self.click(Role::MenuItem, item);
    }

    /// Saves, and finds the same prop in the file.
    #[track_caller]
    fn assert_reopens(&mut self) {
        self.press(Shortcut::ctrl('s'));
        assert_eq!(load_prop(&self.file).unwrap().value, self.prop().in_paint_order().unwrap());
    }

    /// What the window shows in `area`.
    fn shown_in(&mut self, area: Rect) -> Vec<[u8; 4]> {
        let picture = &self.picture();
        let row = |y| (area.x0 as u32..area.x1 as u32).map(move |x| picture.pixel(x, y));
        (area.y0 as u32..area.y1 as u32).flat_map(row).collect()
    }

    fn undo_step(&mut self) {
        self.press(Shortcut::ctrl('z'));
    }

    fn escape(&mut self) {
        self.press(Key::Escape);
    }
}

#[track_caller]
fn assert_near(found: Rect, wanted: Rect) {
    let gaps =
        [found.x0 - wanted.x0, found.y0 - wanted.y0, found.x1 - wanted.x1, found.y1 - wanted.y1];
    assert!(gaps.iter().all(|gap| gap.abs() < 1e-6), "{found:?} is not {wanted:?}");
}

/// Points along every segment.
fn samples(path: &Path) -> Vec<Point> {
    let segments = path.subpaths.iter().flat_map(|subpath| subpath.segments());
    segments.flat_map(|(_, it)| [0.0, 0.2, 0.5, 0.7].map(|t| it.eval(t))).collect()
}

fn distance_to(path: &Path, point: Point) -> f64 {
    let segments = path.subpaths.iter().flat_map(|subpath| subpath.segments());
    segments.map(|(_, it)| it.nearest(point, 1e-12).distance_sq).fold(f64::MAX, f64::min).sqrt()
}
