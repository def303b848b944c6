//! The sky behind a stage.

use std::cell::RefCell;

use kurbo::Affine;

use super::View;
use crate::motifs::{self, Sky};
use crate::paint::{DisplayList, Painter};

/// The sky behind a view. The painter is in device pixels, so that its bands fall on whole ones.
pub fn paint_sky(painter: &mut Painter, sky: Sky, view: &View) {
    let corner = Affine::translate(view.viewport.origin().to_vec2());
    motifs::sky(
        &mut painter.clipped(view.viewport).transformed(corner),
        sky,
        view.viewport.size(),
        view.framing,
    );
}

/// Keeps the last sky that it drew, since that changes only with the framing.
#[derive(Default)]
pub struct KeptSky(RefCell<Option<((Sky, View), DisplayList)>>);

impl KeptSky {
    /// Paints the sky. The painter is in device pixels, and its clip holds the whole view.
    pub fn paint(&self, painter: &mut Painter, sky: Sky, view: &View) {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(drawn, _)| *drawn != (sky, *view));
        let (_, list) = kept.get_or_insert_with(|| {
            let mut list = DisplayList::default();
            paint_sky(&mut Painter::new(&mut list, Affine::IDENTITY, view.viewport), sky, view);
            ((sky, *view), list)
        });
        painter.append(list);
    }
}
