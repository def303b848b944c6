//! Ground finishes, ramps and steps.

use kurbo::{BezPath, Point, Rect, Size, Vec2};

use super::bond::Bond;
use super::figures::{disc, oval, polygon, tuft};
use super::patch::{Dice, Patch};
use super::{GroundFinish, TerrainKind};
use crate::paint::{Canvas, Color};

const PLAIN: Color = Color::rgb(0x5E9A5B);
const PLAIN_EDGE: Color = Color::rgb(0x86BD6E);
const PLAIN_EDGE_DEPTH: f64 = 16.0;
const GRASS: Color = Color::rgb(0x74A95C);
const GRASS_LIGHT: Color = Color::rgb(0x9CC96B);
const GRASS_DARK: Color = Color::rgb(0x5B9352);
const DIRT: Color = Color::rgb(0x8F6246);
const DIRT_LIGHT: Color = Color::rgb(0xB5855C);
const DIRT_DARK: Color = Color::rgb(0x78503C);
const ASPHALT: Color = Color::rgb(0x55546A);
const CREAM: Color = Color::rgb(0xFBF0D9);
const SHADOW: Color = Color::rgba(0x3A1F2B38);

/// Covers `area`, in world units, and may overshoot it, though never above `surface`: the y of the
/// exposed top, or `None` if another block lies there. The work grows with the size in pixels.
pub fn ground(
    canvas: &mut dyn Canvas,
    finish: GroundFinish,
    surface: Option<f64>,
    area: Rect,
    zoom: f64,
) {
    let Some(mut patch) = Patch::new(canvas, area, surface, zoom) else { return };
    body(&mut patch, finish);
    let strength = edge_strength(zoom);
    if let Some(top) = surface.filter(|_| strength > 0.0) {
        Edge { patch, top, strength }.draw(finish);
    }
}

/// The exposed top alone, along the top of `area`.
pub fn ground_edge(canvas: &mut dyn Canvas, finish: GroundFinish, area: Rect, zoom: f64) {
    if let Some(patch) = Patch::new(canvas, area, Some(area.y0), zoom) {
        Edge { patch, top: area.y0, strength: edge_strength(zoom) }.draw(finish);
    }
}

/// A ramp or a step about its centre, in the look of plain ground.
pub fn slope(canvas: &mut dyn Canvas, kind: TerrainKind, zoom: f64) {
    let outline = kind.outline().to_vec();
    canvas.fill(&polygon(outline.iter().copied()), &PLAIN.into());
    let color = PLAIN_EDGE.faded(edge_strength(zoom));
    if !color.is_visible() {
        return;
    }
    let floor = outline.iter().map(|corner| corner.y).fold(0.0, f64::max);
    let depth = Vec2::new(0.0, PLAIN_EDGE_DEPTH);
    // The outline runs clockwise, so the sides that face up are those that run to the right.
    for (&from, &to) in outline.iter().zip(&outline[1..]).filter(|(from, to)| from.x < to.x) {
        let (mut lower_from, lower_to) = (from + depth, to + depth);
        if lower_from.y > floor {
            let cut = (lower_from.y - floor) / (lower_from.y - lower_to.y);
            lower_from = lower_from.lerp(lower_to, cut);
        }
        canvas.fill(&polygon([from, to, lower_to, lower_from]), &color.into());
    }
}

/// Top edges fade away before they get much thinner than a pixel.
fn edge_strength(zoom: f64) -> f64 {
    ((zoom - 0.02) / 0.03).clamp(0.0, 1.0)
}

fn body(patch: &mut Patch, finish: GroundFinish) {
    match finish {
        GroundFinish::Legacy => patch.cover(PLAIN),
        GroundFinish::Grass => {
            patch.cover(GRASS);
            scatter(patch, Size::new(256.0, 128.0), 22.0, grass_or_daisy);
            scatter(patch, Size::new(64.0, 64.0), 5.0, |patch, center, radius, strength, _| {
                let blades = tuft(center + (0.0, radius), radius * 1.4);
                patch.mark(&blades, GRASS_LIGHT.faded(0.5 * strength));
            });
        }
        GroundFinish::Dirt => {
            patch.cover(DIRT);
            scatter(patch, Size::new(192.0, 128.0), 22.0, pebble);
            scatter(patch, Size::new(64.0, 48.0), 4.0, grit(DIRT_LIGHT, DIRT_DARK));
        }
        GroundFinish::Asphalt => {
            patch.cover(ASPHALT);
            let (light, dark) = (ASPHALT.shaded(1.2), ASPHALT.shaded(0.86));
            scatter(patch, Size::new(192.0, 128.0), 9.0, grit(light, dark));
            scatter(patch, Size::new(48.0, 48.0), 3.0, grit(light, dark));
        }
        GroundFinish::Sidewalk => Bond::slabs(Color::rgb(0xCDBFAE)).draw(patch),
        GroundFinish::Brick => Bond::brick(Color::rgb(0xA9604C)).draw(patch),
        GroundFinish::Wood => Bond::planks(Color::rgb(0xB98552)).draw(patch),
    }
}

/// Draws a mark in most cells, once they are large on screen. A mark gets its centre, its radius
/// (`radius` at most) and its opacity.
fn scatter(
    patch: &mut Patch,
    cell: Size,
    radius: f64,
    mark: impl Fn(&mut Patch, Point, f64, f64, Dice),
) {
    let strength = patch.fade(cell.area().sqrt(), 32.0, 46.0);
    if strength == 0.0 {
        return;
    }
    patch.each_cell(cell, |patch, cell, mut dice| {
        if dice.chance(0.6) {
            let center = dice.point_in(cell, Size::new(radius, radius));
            let radius = radius * dice.between(0.55, 1.0);
            mark(patch, center, radius, strength, dice);
        }
    });
}

fn grass_or_daisy(patch: &mut Patch, center: Point, radius: f64, alpha: f64, mut dice: Dice) {
    if dice.chance(0.12) {
        let petals = (0..5).map(|petal| Vec2::from_angle(f64::from(petal) * 1.2566) * radius * 0.4);
        let petals: BezPath = petals.flat_map(|to| disc(center + to, radius * 0.27)).collect();
        patch.mark(&petals, CREAM.faded(alpha));
        patch.mark(&disc(center, radius * 0.24), Color::rgb(0xF2B84B).faded(alpha));
    } else {
        let color = if dice.chance(0.7) { GRASS_DARK } else { GRASS_LIGHT };
        patch.mark(&tuft(center + (0.0, radius), radius * 1.4), color.faded(alpha));
    }
}

fn pebble(patch: &mut Patch, center: Point, radius: f64, alpha: f64, mut dice: Dice) {
    let radii = Size::new(radius, radius * dice.between(0.55, 0.75));
    patch.mark(&oval(center, radii), DIRT_DARK.faded(alpha));
    if dice.chance(0.6) {
        let lit = oval(center - Vec2::new(0.06, 0.16) * radius, radii * 0.88);
        patch.mark(&lit, DIRT_LIGHT.faded(alpha));
    }
}

fn grit(light: Color, dark: Color) -> impl Fn(&mut Patch, Point, f64, f64, Dice) {
    move |patch, center, radius, alpha, mut dice| {
        let color = if dice.chance(0.5) { light } else { dark };
        patch.mark(&oval(center, Size::new(radius, radius * 0.6)), color.faded(alpha));
    }
}

/// The exposed top of the ground. It is shallower than a block, so a block below need not know.
struct Edge<'a> {
    patch: Patch<'a>,
    top: f64,
    strength: f64,
}

impl Edge<'_> {
    fn draw(&mut self, finish: GroundFinish) {
        match finish {
            GroundFinish::Legacy => self.band(0.0, PLAIN_EDGE_DEPTH, PLAIN_EDGE),
            GroundFinish::Grass => {
                self.fringe(36.0, 64.0, 22.0, GRASS_DARK);
                self.fringe(24.0, 64.0, 22.0, GRASS_LIGHT);
            }
            GroundFinish::Dirt => self.fringe(20.0, 128.0, 14.0, DIRT_LIGHT),
            GroundFinish::Sidewalk => self.coping(36.0, 512.0, Color::rgb(0xE9DECB)),
            GroundFinish::Brick => self.coping(28.0, 64.0, Color::rgb(0xC98063)),
            GroundFinish::Wood => self.coping(24.0, 1024.0, Color::rgb(0xD9A96C)),
            GroundFinish::Asphalt => {
                self.band(0.0, 20.0, ASPHALT.shaded(0.78));
                self.band(52.0, 64.0, CREAM.faded(0.75));
            }
        }
    }

    fn band(&mut self, from: f64, to: f64, color: Color) {
        self.patch.band(self.top + from, self.top + to, color.faded(self.strength));
    }

    /// A course of stones or boards, each `length` long, that casts a shadow.
    fn coping(&mut self, depth: f64, length: f64, color: Color) {
        self.band(0.0, depth, color);
        self.band(depth, depth + 10.0, SHADOW);
        let joint = Rect::new(-2.0, self.top, 2.0, self.top + depth);
        self.patch.repeat(joint, length, SHADOW.faded(self.patch.fade(4.0, 0.6, 1.2)));
    }

    /// A band with scallops, each `pitch` wide, that hang up to `drop` below it.
    fn fringe(&mut self, depth: f64, pitch: f64, drop: f64, color: Color) {
        self.band(0.0, depth, color);
        let drop = drop * self.patch.fade(drop, 3.0, 5.0);
        let (line, area) = (self.top + depth, self.patch.area);
        if drop == 0.0 || area.y0 > line + drop || area.y1 < self.top {
            return;
        }
        for column in self.patch.columns(pitch, 0.0) {
            let (left, right) = (column as f64 * pitch, (column + 1) as f64 * pitch);
            let mut dice = Dice::of_cell(column, 0, Size::new(pitch, pitch));
            let sag = line + drop * dice.between(0.6, 1.3);
            let mut scallop = BezPath::with_capacity(5);
            // It starts inside the band, since a shared edge would leave a hairline.
            scallop.move_to((left, line - depth / 2.0));
            scallop.line_to((left, line));
            scallop.curve_to((left + pitch * 0.2, sag), (right - pitch * 0.2, sag), (right, line));
            scallop.line_to((right, line - depth / 2.0));
            scallop.close_path();
            self.patch.mark(&scallop, color);
        }
    }
}
