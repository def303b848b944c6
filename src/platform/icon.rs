//! The program's icon.

use std::path::Path;

use kurbo::{Affine, Rect};

use crate::graph::{Drawing, Visual};
use crate::import;
use crate::paint::{DisplayList, Painter};
use crate::render::{picture, straight_rgba};

pub const ICON_SVG: &str = include_str!("../../assets/icon.svg");
/// The width and height of the SVG's page.
const SIDE: u32 = 128;

fn pixels() -> Option<Vec<u8>> {
    let prop = import::parse(ICON_SVG, Path::new("icon.svg")).ok()?.value;
    let (mut list, page) = (DisplayList::default(), Rect::new(0.0, 0.0, SIDE.into(), SIDE.into()));
    Drawing::new(&prop).paint(&mut Painter::new(&mut list, Affine::IDENTITY, page), 1.0);
    Some(straight_rgba(&picture(&list, SIDE, SIDE)))
}

pub(super) fn for_window() -> Option<winit::window::Icon> {
    winit::window::Icon::from_rgba(pixels()?, SIDE, SIDE).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fills_its_square_but_for_the_corners() {
        let pixels = pixels().unwrap();
        let alpha = |x: u32, y: u32| pixels[(y * SIDE + x) as usize * 4 + 3];
        assert_eq!([alpha(2, 2), alpha(64, 8), alpha(120, 100), alpha(125, 125)], [0, 255, 255, 0]);
    }
}
