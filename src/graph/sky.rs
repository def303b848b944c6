//! The sky behind a stage.

use std::cell::RefCell;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::marker::Marker;
use super::{Asset, View, Visual};
use crate::motifs::{self, Sky};
use crate::paint::{DisplayList, Painter};
use crate::stage::OwnSky;

/// A sky that is ready to be drawn.
#[derive(Clone, PartialEq)]
pub enum Backdrop {
    Builtin(Sky),
    /// A stage's own sky, and the seconds since play began.
    Own(Arc<OwnSkyArt>, f64),
}

pub struct OwnSkyArt {
    pub sky: OwnSky,
    /// The asset of each of the sky's props. `None` where the file is missing.
    pub assets: Vec<Option<Arc<Asset>>>,
}

impl PartialEq for OwnSkyArt {
    fn eq(&self, other: &Self) -> bool {
        let place = |asset: &Option<Arc<Asset>>| asset.as_ref().map(Arc::as_ptr);
        self.sky == other.sky && self.assets.iter().map(place).eq(other.assets.iter().map(place))
    }
}

impl From<Sky> for Backdrop {
    fn from(sky: Sky) -> Self {
        Self::Builtin(sky)
    }
}

impl Backdrop {
    pub fn built_in(&self) -> Option<Sky> {
        if let Self::Builtin(sky) = self { Some(*sky) } else { None }
    }

    pub fn after(&self, seconds: f64) -> Self {
        match self {
            Self::Own(art, _) if self.drifts() => Self::Own(art.clone(), seconds),
            _ => self.clone(),
        }
    }

    pub fn drifts(&self) -> bool {
        matches!(self, Self::Own(art, _) if art.sky.props.iter().any(|prop| prop.drift != 0.0))
    }
}

/// The sky behind a view. The painter is in device pixels, so that its bands fall on whole ones.
pub fn paint_sky(painter: &mut Painter, sky: &Backdrop, view: &View) {
    let (corner, size) =
        (Affine::translate(view.viewport.origin().to_vec2()), view.viewport.size());
    let mut painter = painter.clipped(view.viewport);
    let mut painter = painter.transformed(corner);
    let (art, seconds) = match sky {
        Backdrop::Builtin(sky) => return motifs::sky(&mut painter, *sky, size, view.framing),
        Backdrop::Own(art, seconds) => (art, *seconds),
    };
    motifs::sky_gradient(&mut painter, &art.sky.colors, size);
    let missing = Marker { footprint: None, opacity: 1.0 };
    for (prop, asset) in art.sky.props.iter().zip(&art.assets) {
        let (visual, bounds): (&dyn Visual, _) =
            asset.as_ref().map_or((&missing, Rect::ZERO), |it| (&*it.visual, it.ink_bounds));
        for place in prop.copies(bounds, size, view.framing.center, seconds) {
            visual.paint(&mut painter.transformed(place), view.pixel_ratio);
        }
    }
}

/// Keeps the last sky that it drew, since that changes only with the framing.
#[derive(Default)]
pub struct KeptSky(RefCell<Option<(Backdrop, View, DisplayList)>>);

impl KeptSky {
    /// Paints the sky. The painter is in device pixels, and its clip holds the whole view.
    pub fn paint(&self, painter: &mut Painter, sky: &Backdrop, view: &View) {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(drawn, from, _)| drawn != sky || from != view);
        let (.., list) = kept.get_or_insert_with(|| {
            let mut list = DisplayList::default();
            paint_sky(&mut Painter::new(&mut list, Affine::IDENTITY, view.viewport), sky, view);
            (sky.clone(), *view, list)
        });
        painter.append(list);
    }
}
