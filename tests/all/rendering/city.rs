//! A city of curvy props that overlap, with outlines, gradients, translucency and some glow.

use std::f64::consts::TAU;
use std::sync::Arc;

use backlot::internals::document::Framing;
use backlot::internals::paint::{Color, Gradient, GradientShape, Image, Paint, Stop, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape, save_prop};
use backlot::internals::render::{PixelRect, RendererChoice};
use backlot::internals::stage::{Piece, Placement};
use backlot::internals::ui::Shortcut;
use kurbo::{Affine, BezPath, Point, Vec2};

use crate::desk::Desk;
use crate::town::{CELL, artwork, stage_of, write_project};

#[derive(Clone, Copy)]
pub struct City {
    pub props: u32,
    /// How often each prop is placed.
    pub uses: u32,
    pub shapes: u32,
}

/// From 0 to 1, and unrelated for any two seeds.
fn chance(seed: u32) -> f64 {
    let mixed = (seed ^ seed >> 7).wrapping_mul(0x9E37_79B1);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 8) / f64::from(1 << 24)
}

fn blob(seed: u32) -> Shape {
    let roll = |die: u32| chance(seed * 32 + die);
    let center = Point::new(roll(0) * 500.0 - 250.0, roll(1) * 400.0 - 200.0);
    let radius = 50.0 + roll(2) * 110.0;
    let corner = |index: u32| {
        let way = Vec2::from_angle(f64::from(index) * TAU / 6.0);
        center + way * radius * (0.8 + 0.5 * roll(10 + index % 6))
    };
    let mut path = BezPath::new();
    path.move_to(corner(0).midpoint(corner(1)));
    for index in 1..=6 {
        path.quad_to(corner(index), corner(index).midpoint(corner(index + 1)));
    }
    path.close_path();
    let color = Color::rgb(0x40_40_40 + ((roll(3) * 16e6) as u32 & 0x7F_7F_7F));
    let mut style = Style::flat(color, Color::rgb(0x26201E), [0.0, 6.0][seed as usize % 2]);
    if roll(4) < 0.25 {
        style.fill = Paint::Gradient(Arc::new(Gradient {
            shape: [GradientShape::Linear, GradientShape::Radial][seed as usize / 2 % 2],
            transform: Affine::scale(radius).then_translate(center.to_vec2()),
            stops: vec![Stop::new(0.0, color), Stop::new(1.0, color.faded(0.5))],
        }));
    } else if roll(4) < 0.45 {
        style.fill = color.faded(0.6).into();
    }
    Shape::new(Geometry::Path(Path::from_elements(path)), style, LayerId(0))
}

impl City {
    pub const SMALL: Self = Self { props: 6, uses: 40, shapes: 20 };

    pub fn prop(self, index: u32) -> Prop {
        let shapes = (0..self.shapes).map(|shape| blob(index * 1000 + shape)).collect();
        let mut prop = Prop { shapes, ..Prop::default() };
        prop.info.layers[0].glow = if index == 1 { 0.7 } else { 0.0 };
        prop
    }

    /// In Edit Scenery, at 12.5 % on its middle.
    pub fn on(self, choice: RendererChoice) -> Desk {
        let count = self.props * self.uses;
        let side = f64::from(count).sqrt().ceil() as u32;
        let mut stage = stage_of((0..count).map(|index| {
            let along = |cell: u32| f64::from(cell) - f64::from(side / 2) + chance(index) / 3.0;
            let at =
                Point::new(along(index % side) * CELL.width, along(index / side) * CELL.height);
            let mut piece =
                artwork(&format!("res://content/props/{}.prop", index % self.props), at);
            if let Piece::Artwork(art) = &mut piece {
                let rotation = if index % 4 == 0 { chance(index + 7) - 0.5 } else { 0.0 };
                let scale = Vec2::splat(0.8 + 0.6 * chance(index + 13));
                art.placement = Placement { rotation, scale, ..art.placement };
            }
            piece
        }));
        stage.camera = Framing { center: Point::ZERO, zoom: 0.125 };
        let mut desk = Desk::on(choice, |folder| {
            let file = write_project(folder, &stage);
            for index in 0..self.props {
                let path = folder.join(format!("content/props/{index}.prop"));
                save_prop(&self.prop(index), &path).unwrap();
            }
            file
        });
        desk.press(Shortcut::plain('s'));
        desk.resize(1100, 700, 1.0);
        desk
    }
}

/// The part of a picture of the window that shows the document.
pub fn cropped(desk: &Desk, image: &Image) -> Image {
    let canvas = PixelRect::around(desk.camera().view().viewport);
    let pixels = (canvas.y0..canvas.y1)
        .flat_map(|y| (canvas.x0..canvas.x1).flat_map(move |x| image.pixel(x as u32, y as u32)));
    Image::new(canvas.width(), canvas.height(), pixels.collect())
}

pub fn canvas_of(desk: &mut Desk) -> Image {
    let picture = desk.picture();
    cropped(desk, &picture)
}
