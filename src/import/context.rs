//! What the groups around a node do to it.

use std::rc::Rc;

use kurbo::Affine;

use crate::geometry::{Region, Stencil};

#[derive(Clone)]
pub struct Context {
    pub transform: Affine,
    pub opacity: f64,
    pub clip: Option<Rc<Stencil>>,
}

impl Context {
    pub fn clipped(self, region: Region) -> Self {
        Self { clip: Some(Rc::new(Stencil::new(region, self.clip.as_deref()))), ..self }
    }
}
