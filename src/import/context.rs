//! What the groups around a node do to it.

use std::rc::Rc;

use kurbo::Affine;

use super::clip::Clip;
use crate::geometry::Region;

#[derive(Clone)]
pub struct Context {
    pub transform: Affine,
    pub opacity: f64,
    pub clip: Option<Rc<Clip>>,
}

impl Context {
    pub fn clipped(self, region: Region) -> Self {
        Self { clip: Some(Rc::new(Clip::new(region, self.clip.as_deref()))), ..self }
    }
}
