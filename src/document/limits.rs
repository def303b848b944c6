//! The ranges that documents and views stay within.

use std::ops::RangeInclusive;

pub const COORDINATE: RangeInclusive<f64> = -1e9..=1e9;
/// Pixels per unit.
pub const ZOOM: RangeInclusive<f64> = 1e-4..=1e6;
pub const ARTWORK_SCALE: RangeInclusive<f64> = 0.01..=100.0;
/// The shortest side of a wall that is drawn or resized. Files may hold smaller ones.
pub const MIN_WALL_SIDE: f64 = 16.0;

pub const FILE_BYTES: u64 = 512 << 20;
pub const OBJECTS: usize = 2_000_000;
pub const VERTICES: usize = 5_000_000;
/// The most values that one file may hold under keys that Backlot does not know.
pub const UNKNOWN_VALUES: usize = 10_000_000;
pub const NESTING: usize = 128;
pub const PICTURE_SIDE: u32 = 16_384;

pub fn holds_point(point: kurbo::Point) -> bool {
    COORDINATE.contains(&point.x) && COORDINATE.contains(&point.y)
}

pub fn clamp(value: f64) -> f64 {
    value.clamp(*COORDINATE.start(), *COORDINATE.end())
}

pub fn clamp_point(point: kurbo::Point) -> kurbo::Point {
    kurbo::Point::new(clamp(point.x), clamp(point.y))
}

/// Keeps a size or a scale positive and within range.
pub fn clamp_length(length: f64) -> f64 {
    length.clamp(f64::MIN_POSITIVE, *COORDINATE.end())
}

pub fn holds_rect(rect: kurbo::Rect) -> bool {
    holds_point(rect.origin()) && holds_point(kurbo::Point::new(rect.x1, rect.y1))
}
