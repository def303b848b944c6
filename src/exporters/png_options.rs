//! What a PNG can be asked for besides its scale.

use kurbo::Size;
use serde::{Deserialize, Serialize};

use crate::document::limits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PngOptions {
    /// In pixels, with the padding. With a width or a height, the scale is worked out from them.
    pub width: Option<u32>,
    pub height: Option<u32>,
    /// Clear pixels on every side.
    pub padding: u32,
    /// Also write a picture of each part of a prop.
    pub parts: bool,
}

impl PngOptions {
    pub(super) fn has_size(&self) -> bool {
        self.width.is_some() || self.height.is_some()
    }

    /// The scale at which art of size `ink` fills the picture, and the picture's size without its
    /// padding. A side that was not given follows from the art's proportions.
    pub(super) fn fit(&self, ink: Size) -> Result<(f64, Size), String> {
        let padding = f64::from(self.padding);
        let room = [self.width, self.height].map(|side| Some(f64::from(side?) - 2.0 * padding));
        if room.into_iter().flatten().any(|side| side < 1.0) {
            return Err(format!(
                "a padding of {padding} px on each side leaves no room for the art"
            ));
        }
        let scales = room
            .into_iter()
            .zip([ink.width, ink.height])
            .filter_map(|(room, ink)| Some(room? / ink));
        let scale = scales.filter(|it| it.is_finite()).reduce(f64::min).unwrap_or(1.0);
        // Rounding must not add a row of pixels to a side that comes out whole.
        let side =
            |room: Option<f64>, ink: f64| room.unwrap_or((ink * scale - 1e-6).ceil().max(1.0));
        let size = Size::new(side(room[0], ink.width), side(room[1], ink.height));
        Self::check_size(size + Size::new(2.0 * padding, 2.0 * padding))?;
        if scale > *limits::ZOOM.end() {
            return Err(format!(
                "the art is too small to fill {} x {} px",
                size.width, size.height
            ));
        }
        Ok((scale, size))
    }

    pub(super) fn check_size(Size { width, height }: Size) -> Result<(), String> {
        let most = limits::PICTURE_SIDE;
        if width.max(height) <= most.into() {
            return Ok(());
        }
        Err(format!("the picture would be {width} x {height}, over the limit of {most} px a side"))
    }
}
