//! The pieces in which the world is repainted, and where a back end gets them.

use kurbo::Affine;

use super::PixelRect;
use super::glow::Emission;
use crate::paint::{DisplayList, Image, Painter};

/// New pixels for `rect`. The list and the glow have their origin at its corner.
pub(super) struct Patch {
    pub rect: PixelRect,
    pub list: DisplayList,
    pub glow: Option<Emission>,
}

impl Patch {
    /// `rect` with nothing in it but a picture, if there is one, under a transform to the layer.
    pub fn of_picture(rect: PixelRect, picture: Option<&(Image, Affine)>) -> Self {
        let mut list = DisplayList::default();
        if let Some((image, to_layer)) = picture {
            let to_patch = to_layer.then_translate(-rect.corner());
            Painter::new(&mut list, to_patch, rect.at_origin().to_rect())
                .impostor(image, Affine::IDENTITY);
        }
        Self { rect, list, glow: None }
    }
}

/// Hands out patches that do not overlap. Making one takes time, so any number of threads may ask.
pub(super) trait Patches: Sync {
    fn next(&self) -> Option<Patch>;

    /// About how many patches are left.
    fn left(&self) -> usize;
}

impl Patches for std::sync::Mutex<Vec<Patch>> {
    fn next(&self) -> Option<Patch> {
        self.lock().ok()?.pop()
    }

    fn left(&self) -> usize {
        self.lock().map_or(0, |patches| patches.len())
    }
}
