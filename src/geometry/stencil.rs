//! An area that cuts others, and tells cheaply when it leaves them whole.

use kurbo::Rect;

use super::Region;

/// The area that a clip lets through.
pub struct Stencil {
    region: Region,
    bounds: Rect,
    is_rectangle: bool,
}

/// What a clip leaves of an area.
pub enum Cut {
    Whole,
    Part(Region),
    Nothing,
}

impl Stencil {
    /// What both `region` and `outer` let through.
    pub fn new(region: Region, outer: Option<&Self>) -> Self {
        let region = match outer {
            Some(outer) => region.intersection(&outer.region),
            None => region,
        };
        let bounds = region.bounds().unwrap_or_default();
        Self { is_rectangle: region.area() >= bounds.area() * (1.0 - 1e-9), region, bounds }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// What the clip leaves of `area`, which is computed only if its `bounds` do not settle the
    /// matter.
    pub fn cut(&self, bounds: Rect, area: impl FnOnce() -> Region) -> Cut {
        if self.region.is_empty() || !self.bounds.overlaps(bounds) {
            return Cut::Nothing;
        }
        if self.is_rectangle && self.bounds.contains_rect(bounds) {
            return Cut::Whole;
        }
        let area = area();
        match area.intersection(&self.region) {
            left if left.is_empty() => Cut::Nothing,
            // Edges that only graze the clip are not worth the curves.
            left if left.area() >= area.area() * (1.0 - 1e-5) => Cut::Whole,
            left => Cut::Part(left),
        }
    }
}
