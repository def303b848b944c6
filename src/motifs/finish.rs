//! Finishes that are made of a prop, which repeats as a tile from the world's origin.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::sketch;
use crate::document::Named;
use crate::geometry::{distance_within, winding};
use crate::paint::{Color, FillRule, Paint};
use crate::prop::{Prop, Shape};

/// Where a project keeps its finishes, within `content/`.
pub const FINISH_FOLDER: &str = "finishes";
/// The plain colour of a finish that is missing or unknown.
pub const MISSING_FINISH: Color = Color::rgb(0x8A909C);

/// What covers a wall or the ground. `B` lists the built-in choices.
#[derive(Clone, Debug, PartialEq)]
pub enum Finish<B> {
    Builtin(B),
    /// A reference to a prop, or an id that Backlot does not know.
    Custom(Arc<str>),
}

impl<B: Named> Finish<B> {
    /// The spelling in files.
    pub fn id(&self) -> &str {
        match self {
            Self::Builtin(builtin) => builtin.id(),
            Self::Custom(id) => id,
        }
    }

    pub fn builtin(&self) -> Option<B> {
        if let Self::Builtin(builtin) = self { Some(*builtin) } else { None }
    }
}

impl<B: Default> Default for Finish<B> {
    fn default() -> Self {
        Self::Builtin(B::default())
    }
}

impl<B> From<B> for Finish<B> {
    fn from(builtin: B) -> Self {
        Self::Builtin(builtin)
    }
}

/// Whether the id of a custom finish is a reference, which an extension tells.
pub fn names_a_file(id: &str) -> bool {
    id.contains('.')
}

/// The part of a prop that repeats: its size box, else all that it draws.
pub fn tile_box(prop: &Prop) -> Option<Rect> {
    let area = prop.info.size.map(Size::to_rect).or_else(|| prop.visible_bounds())?;
    (area.size().min_side() > 1e-6).then_some(area)
}

/// The colour that `area` of a prop has from afar.
pub fn mean_color(prop: &Prop, area: Rect) -> Color {
    const SAMPLES: u32 = 2048;
    // Steps of the plastic number spread evenly, and fall in with no pattern as a grid would.
    let place = |index: u32| {
        let [x, y] =
            [0.754_877_666_2, 0.569_840_291].map(|step| (0.5 + step * f64::from(index)) % 1.0);
        area.origin() + (x * area.width(), y * area.height())
    };
    let mut samples = Vec::from_iter((0..SAMPLES).map(|index| (place(index), [0.0; 4])));
    for (_, shape) in prop.baked().visible_shapes() {
        paint_samples(shape, area.size().min_side() / 1000.0, &mut samples);
    }
    let [r, g, b, a] = [0, 1, 2, 3].map(|at| samples.iter().map(|it| it.1[at]).sum::<f64>());
    let [r, g, b] = [r, g, b].map(|channel| (channel / a).round() as u8);
    Color { r, g, b, a: (255.0 * a / f64::from(SAMPLES)).round() as u8 }
}

/// Each sample is a point, and its colour so far, premultiplied.
fn paint_samples(shape: &Shape, tolerance: f64, samples: &mut [(Point, [f64; 4])]) {
    let Some(bounds) = shape.visible_bounds() else { return };
    let (path, style) = (shape.geometry.to_bez_path(tolerance), &shape.style);
    for (point, sum) in samples.iter_mut().filter(|(point, _)| bounds.contains(*point)) {
        let mut cover = |paint: &Paint| {
            let Color { r, g, b, a } = paint.color_at(*point);
            for (sum, channel) in sum.iter_mut().zip([r, g, b, 1]) {
                *sum += (f64::from(channel) - *sum) * f64::from(a) / 255.0;
            }
        };
        let turns = if shape.has_fill() { winding(&path, *point, tolerance) } else { 0 };
        if turns % 2 != 0 || (turns != 0 && style.fill_rule == FillRule::NonZero) {
            cover(&style.fill);
        }
        let reach = style.pen.width / 2.0;
        if style.has_outline() && distance_within(&path, *point, reach, tolerance).is_some() {
            cover(&style.outline);
        }
    }
}

/// What the editor shows for a finish that is missing or unknown: a grey chequer.
pub fn placeholder_finish() -> Prop {
    let shapes = sketch(|canvas| {
        canvas.rect(Rect::new(0.0, 0.0, 256.0, 256.0), MISSING_FINISH.shaded(0.88));
        for corner in [(0.0, 0.0), (128.0, 128.0)] {
            canvas
                .rect(Rect::from_origin_size(corner, (128.0, 128.0)), MISSING_FINISH.shaded(1.12));
        }
    });
    Prop { shapes: shapes.into_iter().collect(), ..Prop::default() }
}
