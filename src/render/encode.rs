//! Display list items in the terms that the three Vello renderers share.

use std::ops::Range;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _, Vec2};
use vello::peniko::{self, Brush, Extend, Fill, ImageBrush, ImageQuality, ImageSampler};

use super::PixelRect;
use crate::geometry::{Polygons, on_pixel_grid};
use crate::paint::{Color, FillRule, Gradient, GradientShape, Image, Item, Paint};

/// Two entries of the coarsest table of a gradient's colours, which is vello's.
const RAMP_MARGIN: f64 = 2.0 / 512.0;
/// One entry of the finest table. Stops that are closer become one hard stop, since an entry between
/// them would be extrapolated to a colour that neither has.
const RAMP_STEP: f64 = 1.0 / 4096.0;

/// A scene of one of the renderers.
pub(super) trait Target {
    type Image;

    /// `brush_space` leads from the brush to the target.
    fn fill(&mut self, area: Area, brush: Brush<ImageBrush<Self::Image>>, brush_space: Affine);

    /// Until [`Self::end_group`], fills are faded and clipped as a whole.
    fn begin_group(&mut self, opacity: f32, clip: &BezPath, rule: Fill);

    fn end_group(&mut self);
}

pub(super) enum Area<'a> {
    Rect(Rect),
    Path(&'a BezPath, Fill),
}

/// The items that have ink in `rect`.
pub(super) fn items_in(items: &[Item], rect: PixelRect) -> impl Iterator<Item = &Item> {
    let rect = rect.to_rect();
    items.iter().filter(move |item| {
        let bounds = item.bounds();
        bounds.x0 < rect.x1 && rect.x0 < bounds.x1 && bounds.y0 < rect.y1 && rect.y0 < bounds.y1
    })
}

/// Draws items with the corner of `rect` at the target's origin.
pub(super) fn encode<T: Target>(
    target: &mut T,
    items: &[&Item],
    rect: PixelRect,
    uploaded: &mut impl FnMut(&Image) -> Option<T::Image>,
) {
    let shift = -rect.to_rect().origin().to_vec2();
    let placed = |point: Point| on_pixel_grid(point + shift);
    let trace = |path: &mut BezPath, polygons: &Polygons, offset: Vec2| {
        let placed =
            |point: Point| if polygons.is_on_grid() { point + shift } else { placed(point) };
        path.truncate(0);
        for ring in polygons.rings() {
            path.move_to(placed(ring[0] + offset));
            path.extend(ring[1..].iter().map(|point| PathEl::LineTo(placed(*point + offset))));
            path.close_path();
        }
    };
    let mut path = BezPath::new();
    for item in items {
        match item {
            Item::Rects { first, pitch, count, color } => {
                for index in 0..*count {
                    let copy = (*first + Vec2::new(pitch * f64::from(index), 0.0))
                        .intersect(rect.to_rect());
                    let copy = Rect::from_points(
                        placed(copy.origin()),
                        placed(Point::new(copy.x1, copy.y1)),
                    );
                    target.fill(Area::Rect(copy), solid(*color).into(), Affine::IDENTITY);
                }
            }
            Item::Fill { polygons, offset, rule, paint, .. } => {
                trace(&mut path, polygons, *offset);
                let (brush, space) = match paint {
                    Paint::Solid(tint) => (solid(tint.color()).into(), Affine::IDENTITY),
                    Paint::Gradient(gradient) => gradient_brush(gradient, shift),
                };
                target.fill(Area::Path(&path, fill_of(*rule)), brush, space);
            }
            Item::Image { image, place, shown } => {
                let (x_scale, y_scale) = (
                    place.width() / f64::from(image.width()),
                    place.height() / f64::from(image.height()),
                );
                let space = Affine::scale_non_uniform(x_scale, y_scale)
                    .then_translate(place.origin().to_vec2() + shift);
                // Within the image this equals padding, which vello_gpu ends a texel early.
                let sampler = ImageSampler::new()
                    .with_quality(ImageQuality::Medium)
                    .with_extend(Extend::Reflect);
                if let Some(image) = uploaded(image) {
                    target.fill(
                        Area::Rect(*shown + shift),
                        Brush::Image(ImageBrush { image, sampler }),
                        space,
                    );
                }
            }
            Item::Impostor { image, transform, shown } => {
                let sampler = ImageSampler::new().with_quality(ImageQuality::Medium);
                if let Some(image) = uploaded(image) {
                    target.fill(
                        Area::Rect(*shown + shift),
                        Brush::Image(ImageBrush { image, sampler }),
                        transform.then_translate(shift),
                    );
                }
            }
            Item::Group { items, opacity, mask, bounds } => {
                if let Some((polygons, rule)) = mask {
                    trace(&mut path, polygons, Vec2::ZERO);
                    target.begin_group(*opacity, &path, fill_of(*rule));
                } else {
                    let around = (bounds.expand() + shift).to_path(0.0);
                    target.begin_group(*opacity, &around, Fill::NonZero);
                }
                encode(target, &items_in(items, rect).collect::<Vec<_>>(), rect, uploaded);
                target.end_group();
            }
        }
    }
}

fn fill_of(rule: FillRule) -> Fill {
    if rule == FillRule::EvenOdd { Fill::EvenOdd } else { Fill::NonZero }
}

fn solid(Color { r, g, b, a }: Color) -> peniko::Color {
    peniko::Color::from_rgba8(r, g, b, a)
}

fn gradient_brush<I>(gradient: &Gradient, shift: Vec2) -> (Brush<I>, Affine) {
    let space = gradient.transform.then_translate(shift);
    if gradient.stops.len() < 2 || !space.determinant().is_normal() {
        return (Brush::Solid(solid(gradient.color_at(1.0))), Affine::IDENTITY);
    }
    let (stops, range) = ramp(gradient);
    let space =
        space * Affine::scale(range.end - range.start).then_translate((range.start, 0.0).into());
    let (shape, space) = match gradient.shape {
        GradientShape::Radial => (peniko::Gradient::new_radial(Point::ZERO, 1.0), space),
        GradientShape::Linear => {
            // The renderers differ on a skewed linear gradient, so they get its ends on screen.
            let [along_x, _, along_y, ..] = space.inverse().as_coeffs();
            let (start, slope) = (space * Point::ZERO, Vec2::new(along_x, along_y));
            (peniko::Gradient::new_linear(start, start + slope / slope.hypot2()), Affine::IDENTITY)
        }
    };
    // Documents, SVG and Godot all mix colours with straight alpha.
    let shape =
        shape.with_interpolation_alpha_space(peniko::InterpolationAlphaSpace::Unpremultiplied);
    (Brush::Gradient(shape.with_stops(&stops[..])), space)
}

/// The stops of a gradient, from 0 to 1 over the returned range of its offsets.
///
/// The renderers look colours up in a table, and carry its first and last entries on beyond the
/// ends. A hard stop at an end would have no entry, so there the range is made longer.
pub(super) fn ramp(gradient: &Gradient) -> (Vec<(f32, peniko::Color)>, Range<f64>) {
    let (Some(first), Some(last)) = (gradient.stops.first(), gradient.stops.last()) else {
        return (Vec::new(), 0.0..1.0);
    };
    let margin = |end: f64| {
        let near = gradient.stops.iter().filter(|it| (it.offset - end).abs() < RAMP_MARGIN);
        if near.count() > 1 { RAMP_MARGIN } else { 0.0 }
    };
    let before = if gradient.shape == GradientShape::Linear { margin(0.0) } else { 0.0 };
    let range = -before..1.0 + margin(1.0);
    let mut stops = Vec::with_capacity(gradient.stops.len() + 2);
    // vello takes the first stop to be at 0, wherever it is.
    if first.offset > range.start {
        stops.push((0.0, solid(first.color)));
    }
    let mut previous = f64::MIN;
    for stop in &gradient.stops {
        let offset = (stop.offset - range.start) / (range.end - range.start);
        if offset - previous >= RAMP_STEP {
            previous = offset;
        }
        stops.push((previous as f32, solid(stop.color)));
    }
    if previous < 1.0 {
        stops.push((1.0, solid(last.color)));
    }
    (stops, range)
}

/// vello_cpu and vello_gpu have the same methods, but no trait in common.
macro_rules! sparse_strips_target {
    ($scene:ty) => {
        impl Target for $scene {
            type Image = vello_common::paint::ImageSource;

            fn fill(
                &mut self,
                area: Area,
                brush: vello_common::paint::PaintType,
                brush_space: Affine,
            ) {
                self.set_paint(brush);
                self.set_paint_transform(brush_space);
                match area {
                    Area::Rect(rect) => self.fill_rect(&rect),
                    Area::Path(path, rule) => {
                        self.set_fill_rule(rule);
                        self.fill_path(path);
                    }
                }
            }

            fn begin_group(&mut self, opacity: f32, clip: &BezPath, rule: Fill) {
                self.set_fill_rule(rule);
                self.push_layer(Some(clip), None, Some(opacity), None, None);
            }

            fn end_group(&mut self) {
                self.pop_layer();
            }
        }
    };
}

sparse_strips_target!(vello_cpu::RenderContext);
sparse_strips_target!(vello_gpu::Scene);

impl Target for vello::Scene {
    type Image = peniko::ImageData;

    fn fill(&mut self, area: Area, brush: Brush, brush_space: Affine) {
        let space = (brush_space != Affine::IDENTITY).then_some(brush_space);
        match area {
            Area::Rect(rect) => self.fill(Fill::NonZero, Affine::IDENTITY, &brush, space, &rect),
            Area::Path(path, rule) => self.fill(rule, Affine::IDENTITY, &brush, space, path),
        }
    }

    fn begin_group(&mut self, opacity: f32, clip: &BezPath, rule: Fill) {
        self.push_layer(rule, peniko::Mix::Normal, opacity, Affine::IDENTITY, clip);
    }

    fn end_group(&mut self) {
        self.pop_layer();
    }
}
