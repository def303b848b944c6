//! Turns shapes in any space into display list items, in `f64`.

use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Vec2};

use super::{Canvas, Color, DisplayList, FillRule, Image, Item, Paint, Pictures};
use crate::geometry::{Clipper, Detail, Pen, Polygons, flatten_fill, flatten_stroke, union_of};

/// How far, in device pixels, a flattened curve may stray.
const TOLERANCE: f64 = 0.05;
/// The longest side of a small shape, in device pixels.
const SMALL: f64 = 192.0;

/// Whether shapes are cut to the clip.
#[derive(Clone, Copy, PartialEq)]
enum Cutting {
    All,
    /// All shapes but those that [`Painter::for_shape`] finds small.
    Large,
    /// The shape that is being drawn is left whole.
    None,
}

/// A path in device pixels, flattened once to be drawn many times: text and icons.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamp(Arc<Polygons>);

impl Stamp {
    pub fn new(path: &BezPath) -> Self {
        let window = path.control_box();
        let mut rings = Clipper::new(Affine::IDENTITY, window);
        flatten_fill(path, Detail { window, tolerance: TOLERANCE }, &mut rings);
        Self(Arc::new(rings.finish()))
    }

    /// The stamp turned a quarter to the left about its origin.
    pub fn turned_left(&self) -> Self {
        let turn = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);
        let mut rings = Clipper::new(turn, turn.transform_rect_bbox(self.0.bounds()));
        rings.add(&self.0);
        Self(Arc::new(rings.finish()))
    }
}

/// Takes local coordinates, and adds to a display list only what shows inside its clip.
pub struct Painter<'a> {
    list: &'a mut DisplayList,
    transform: Affine,
    clip: Rect,
    /// A further clip that is not upright: a rectangle, and the transform from its space.
    turned_clip: Option<(Rect, Affine)>,
    cutting: Cutting,
    pictures: Option<&'a dyn Pictures>,
}

impl<'a> Painter<'a> {
    /// `transform` leads from local space to device pixels, which `clip` is in.
    pub fn new(list: &'a mut DisplayList, transform: Affine, clip: Rect) -> Self {
        Self { list, transform, clip, turned_clip: None, cutting: Cutting::All, pictures: None }
    }

    /// Lets art that repeats be drawn from cached pictures.
    pub fn with_pictures(self, pictures: &'a dyn Pictures) -> Self {
        Self { pictures: Some(pictures), ..self }
    }

    pub fn pictures(&self) -> Option<&'a dyn Pictures> {
        self.pictures
    }

    /// Leaves small shapes uncut, for a list that is drawn only within the clip in any case. A
    /// small shape then has the same edges wherever the clip is, and is quicker to draw.
    pub fn with_small_shapes_whole(self) -> Self {
        Self { cutting: Cutting::Large, ..self }
    }

    /// A painter for one shape, all of whose ink is within `bounds`.
    pub fn for_shape(&mut self, bounds: Rect) -> Painter<'_> {
        let whole = self.to_device(bounds).inflate(1.0, 1.0);
        let is_small = self.cutting == Cutting::Large && whole.size().max_side() <= SMALL;
        let same = self.with_transform(self.transform);
        if is_small { Painter { clip: whole, cutting: Cutting::None, ..same } } else { same }
    }

    /// A painter for a space whose coordinates `transform` takes to this one's.
    pub fn transformed(&mut self, transform: Affine) -> Painter<'_> {
        self.with_transform(self.transform * transform)
    }

    /// A painter for a space whose origin is at `origin`, and whose unit is `pixels` device pixels.
    pub fn pinned(&mut self, origin: Point, pixels: f64) -> Painter<'_> {
        let transform = Affine::scale(pixels).then_translate((self.transform * origin).to_vec2());
        self.with_transform(transform)
    }

    pub(crate) fn with_transform(&mut self, transform: Affine) -> Painter<'_> {
        Painter { list: self.list, transform, ..*self }
    }

    pub fn clipped(&mut self, rect: Rect) -> Painter<'_> {
        let turned_clip =
            if self.keeps_axes() { self.turned_clip } else { Some((rect, self.transform)) };
        Painter { turned_clip, ..self.clipped_to_device(self.to_device(rect)) }
    }

    pub(crate) fn clipped_to_device(&mut self, rect: Rect) -> Painter<'_> {
        Painter {
            clip: self.clip.intersect(rect),
            cutting: Cutting::All,
            ..self.with_transform(self.transform)
        }
    }

    /// From local space to device pixels.
    pub fn transform(&self) -> Affine {
        self.transform
    }

    pub fn is_clipped_away(&self) -> bool {
        self.clip.is_zero_area()
    }

    /// Whether local space is neither turned, mirrored nor squashed on the screen.
    pub fn is_upright(&self) -> bool {
        let [across, _, _, down, ..] = self.transform.as_coeffs();
        self.keeps_axes() && self.turned_clip.is_none() && across > 0.0 && across == down
    }

    /// Device pixels per local unit, along the axis that is stretched most.
    pub fn scale(&self) -> f64 {
        let [a, b, c, d, ..] = self.transform.as_coeffs();
        (a * a + b * b).max(c * c + d * d).sqrt()
    }

    /// The local rectangle that holds all that can show.
    pub fn window(&self) -> Rect {
        self.transform.inverse().transform_rect_bbox(self.clip)
    }

    /// The largest local distance that is too small to see.
    pub fn tolerance(&self) -> f64 {
        TOLERANCE / self.scale()
    }

    pub(crate) fn to_device(&self, rect: Rect) -> Rect {
        if self.keeps_axes() {
            let far_corner = Point::new(rect.x1, rect.y1);
            Rect::from_points(self.transform * rect.origin(), self.transform * far_corner)
        } else {
            self.transform.transform_rect_bbox(rect)
        }
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.rects(rect, 0.0, 1, color);
    }

    /// Fills all that can show.
    pub fn cover(&mut self, color: Color) {
        let pixel = self.scale().recip();
        self.rect(self.window().inflate(pixel, pixel), color);
    }

    pub fn fill(&mut self, path: &BezPath, paint: &Paint) {
        self.fill_by(path, FillRule::NonZero, paint);
    }

    pub fn fill_shape(&mut self, shape: &impl Shape, color: Color) {
        let path = shape.path_elements(self.tolerance() / 4.0);
        self.fill_by(path, FillRule::NonZero, &color.into());
    }

    pub fn fill_by(
        &mut self,
        path: impl IntoIterator<Item = PathEl>,
        rule: FillRule,
        paint: &Paint,
    ) {
        self.area(rule, paint, |detail, rings| flatten_fill(path, detail, rings));
    }

    /// Strokes a shape with round caps and joins.
    pub fn stroke_shape(&mut self, shape: &impl Shape, width: f64, color: Color) {
        let path = shape.path_elements(self.tolerance() / 4.0);
        self.stroke_with(path, &Pen::round(width), &color.into());
    }

    pub fn stroke_with(
        &mut self,
        path: impl IntoIterator<Item = PathEl>,
        pen: &Pen,
        paint: &Paint,
    ) {
        if pen.width > 0.0 {
            self.area(FillRule::NonZero, paint, |detail, rings| {
                flatten_stroke(path, pen, detail, rings)
            });
        }
    }

    /// Draws a stamp with its origin on the device pixel corner nearest to `at`.
    pub fn stamp(&mut self, stamp: &Stamp, at: Point, color: Color) {
        let at = self.transform * at;
        let offset = Vec2::new(nearest_pixel(at.x), nearest_pixel(at.y));
        let bounds = stamp.0.bounds() + offset;
        let (rule, paint) = (FillRule::NonZero, color.into());
        if !color.is_visible() || bounds.intersect(self.clip).is_zero_area() {
            return;
        }
        if self.clip.contains_rect(bounds) {
            return self.list.items.push(Item::Fill {
                polygons: stamp.0.clone(),
                offset,
                rule,
                paint,
                is_small: false,
            });
        }
        self.with_transform(Affine::translate(offset))
            .area(rule, &paint, |_, rings| rings.add(&stamp.0));
    }

    /// Draws an image stretched over `place`, and always upright.
    pub fn image(&mut self, image: &Image, place: Rect) {
        let place = self.to_device(place);
        let shown = place.intersect(self.clip);
        if shown.area() > 0.0 && !image.rgba().is_empty() {
            self.list.items.push(Item::Image { image: image.clone(), place, shown });
        }
    }

    /// Draws a cached picture with a clear border. `transform` leads from its texels to local space.
    pub fn impostor(&mut self, image: &Image, transform: Affine) {
        let transform = self.transform * transform;
        let texels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let shown = transform.transform_rect_bbox(texels.inset(-2.0)).intersect(self.clip);
        if shown.area() > 0.0 && transform.determinant().is_normal() {
            let (image, shown) = (image.clone(), shown.expand());
            self.list.items.push(Item::Impostor { image, transform, shown });
        }
    }

    /// Fades what `paint` draws as a whole, and clips it to the area of `mask`.
    pub fn group(
        &mut self,
        opacity: f64,
        mask: Option<(&BezPath, FillRule)>,
        paint: impl FnOnce(&mut Painter),
    ) {
        if opacity >= 1.0 && mask.is_none() {
            return paint(self);
        }
        let first = self.list.items.len();
        paint(self);
        let items = self.list.items.split_off(first);
        let Some(mut bounds) = union_of(items.iter().map(Item::bounds)) else { return };
        let mask = mask.map(|(path, rule)| {
            let polygons = self.flattened(|detail, rings| flatten_fill(path, detail, rings));
            bounds = bounds.intersect(polygons.bounds());
            (Arc::new(polygons), rule)
        });
        if opacity > 0.0 && !bounds.is_zero_area() {
            self.list.items.push(Item::Group { items, opacity: opacity as f32, mask, bounds });
        }
    }

    /// Multiplies the colours of what `paint` draws, except its pictures.
    pub fn tinted(&mut self, tint: Color, paint: impl FnOnce(&mut Painter)) {
        let first = self.list.items.len();
        paint(self);
        if tint != Color::WHITE {
            for item in &mut self.list.items[first..] {
                item.multiply(tint);
            }
        }
    }

    /// Adds the items of `list`, neither moved nor clipped.
    pub(crate) fn append(&mut self, list: &DisplayList) {
        self.list.items.extend_from_slice(&list.items);
    }

    fn keeps_axes(&self) -> bool {
        let [_, b, c, ..] = self.transform.as_coeffs();
        b == 0.0 && c == 0.0
    }

    fn flattened(&self, flatten: impl FnOnce(Detail, &mut Clipper)) -> Polygons {
        if self.is_clipped_away() || !self.transform.determinant().is_normal() {
            return Polygons::default();
        }
        let mut rings = if self.cutting == Cutting::None {
            Clipper::within(self.transform, self.clip)
        } else {
            Clipper::new(self.transform, self.clip).on_grid()
        };
        let detail = Detail { window: self.window(), tolerance: self.tolerance() };
        if let Some((rect, to_device)) = self.turned_clip {
            let mut turned = Clipper::new(to_device.inverse() * self.transform, rect);
            flatten(detail, &mut turned);
            rings = Clipper::new(to_device, self.clip);
            rings.add(&turned.finish());
        } else {
            flatten(detail, &mut rings);
        }
        rings.finish()
    }

    fn area(&mut self, rule: FillRule, paint: &Paint, flatten: impl FnOnce(Detail, &mut Clipper)) {
        if !paint.is_visible() {
            return;
        }
        let polygons = self.flattened(flatten);
        if !polygons.is_empty() {
            let mut paint = paint.clone();
            paint.transform(self.transform);
            self.list.items.push(Item::Fill {
                polygons: Arc::new(polygons),
                offset: Vec2::ZERO,
                rule,
                paint,
                is_small: self.cutting == Cutting::None,
            });
        }
    }

    fn device_rect(&mut self, rect: Rect, color: Color) {
        let first = rect.intersect(self.clip);
        if first.area() > 0.0 && rect.is_finite() {
            self.list.items.push(Item::Rects { first, pitch: 0.0, count: 1, color });
        }
    }

    /// Copies that the clip cuts become items of their own; the rest stay one row.
    fn device_row(&mut self, first: Rect, pitch: f64, count: u32, color: Color) {
        let clip = self.clip;
        let first = Rect { y0: first.y0.max(clip.y0), y1: first.y1.min(clip.y1), ..first };
        if first.y0 >= first.y1 || first.x0 >= first.x1 {
            return;
        }
        let copy = |index: u32| first + Vec2::new(pitch * f64::from(index), 0.0);
        let mut start = ((clip.x0 - first.x1) / pitch).ceil() as u32;
        let mut end = count.min((((clip.x1 - first.x0) / pitch).floor() + 1.0) as u32);
        while start < end && copy(start).x0 < clip.x0 {
            self.device_rect(copy(start), color);
            start += 1;
        }
        while start < end && copy(end - 1).x1 > clip.x1 {
            end -= 1;
            self.device_rect(copy(end), color);
        }
        if start < end {
            self.list.items.push(Item::Rects {
                first: copy(start),
                pitch,
                count: end - start,
                color,
            });
        }
    }
}

/// Rounds a device coordinate. The bias moves the tie off the half pixel, where tidy coordinates
/// land, so that rounding noise cannot tip it one way before a pan and the other way after.
pub fn nearest_pixel(coordinate: f64) -> f64 {
    (coordinate + 0.5007).floor()
}

impl Canvas for Painter<'_> {
    fn rects(&mut self, first: Rect, pitch: f64, count: u32, color: Color) {
        if count == 0 || !color.is_visible() {
            return;
        }
        let device_pitch = pitch * self.transform.as_coeffs()[0];
        if self.keeps_axes() && count == 1 {
            self.device_rect(self.to_device(first), color);
        } else if self.keeps_axes() && device_pitch > 0.0 {
            self.device_row(self.to_device(first), device_pitch, count, color);
        } else {
            let copies = (0..count).map(|index| first + Vec2::new(pitch * f64::from(index), 0.0));
            self.fill_by(
                copies.flat_map(|copy| copy.path_elements(0.0)),
                FillRule::NonZero,
                &color.into(),
            );
        }
    }

    fn fill(&mut self, path: &BezPath, paint: &Paint) {
        Painter::fill(self, path, paint);
    }

    fn stroke(&mut self, path: &BezPath, width: f64, color: Color) {
        self.stroke_shape(path, width, color);
    }
}
