//! A land style as a document, and the one node that shows it.

use std::path::Path;
use std::sync::Arc;

use crate::document::{Document, Id, Packable, Records};
use crate::graph::{DressedLand, Look, Node, NodeBuilder, StyleArt};
use crate::land::{Kit, LandStyle, sample_hill};
use crate::project::Assets;

#[derive(Clone)]
pub struct StyleDocument {
    pub style: LandStyle,
    samples: Records<SampleHill>,
}

/// The only record, which no edit touches.
#[derive(Clone, PartialEq)]
pub struct SampleHill;

impl Packable for SampleHill {}

impl Packable for LandStyle {}

impl StyleDocument {
    pub fn new(style: LandStyle) -> Self {
        Self { style, samples: Records::from_iter([SampleHill]) }
    }
}

impl Document for StyleDocument {
    type Info = LandStyle;
    type Record = SampleHill;

    fn info(&self) -> &LandStyle {
        &self.style
    }

    fn info_mut(&mut self) -> &mut LandStyle {
        &mut self.style
    }

    fn records(&self) -> &Records<SampleHill> {
        &self.samples
    }

    fn records_mut(&mut self) -> &mut Records<SampleHill> {
        &mut self.samples
    }
}

pub struct SampleArt {
    /// The assets of the file that the style's references start from.
    assets: Assets,
    shown: Arc<StyleArt>,
}

impl SampleArt {
    pub fn new(home: &Path) -> Self {
        Self { assets: Assets::on_disk(home), shown: Arc::new(StyleArt::placeholder()) }
    }

    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The style as it was last drawn, with its props.
    pub fn kit(&self) -> &Kit {
        self.shown.kit()
    }
}

impl NodeBuilder for SampleArt {
    type Document = StyleDocument;

    fn node(&mut self, document: &StyleDocument, _id: Id) -> Option<Node> {
        let kit = Kit::new(document.style.clone(), &self.assets, self.assets.file());
        self.shown = Arc::new(StyleArt::new(kit));
        let land = DressedLand::new(self.shown.clone(), &sample_hill());
        Some(Node { rank: 0, order: 0.0, bounds: land.bounds()?, look: Look::Land(Arc::new(land)) })
    }

    fn outdated_by(&self, before: &LandStyle, now: &StyleDocument) -> bool {
        *before != now.style
    }
}
