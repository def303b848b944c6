//! A land style: a fill, art along the edges, and props scattered on them.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use kurbo::Affine;

use crate::document::{Extra, named};
use crate::paint::{Color, Gradient, GradientShape, Paint, Stop};
use crate::project::rebaser;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LandStyle {
    pub name: String,
    pub fill: Fill,
    /// Back to front.
    pub edges: Vec<Edge>,
    pub scatters: Vec<Scatter>,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    pub color: Color,
    pub fade: Option<Fade>,
    /// A prop that repeats over the colour.
    pub finish: Option<Arc<str>>,
}

/// A gradient from the fill's colour to another. Its heights are the stage's, so that it runs on from
/// one piece of land to the next, and no edit of an outline moves it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fade {
    pub color: Color,
    pub from_y: f64,
    pub to_y: f64,
}

/// Art that repeats and bends along the outline.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// The edge's prop. Its size box is one repeat wide, and its origin is level with the outline.
    /// Up is outside.
    pub art: Arc<str>,
    /// What ends the art on the right. It is mirrored on the left.
    pub cap: Option<Arc<str>>,
    pub site: Site,
    pub slopes: Slopes,
    pub scale: f64,
    /// How far it is moved into the land.
    pub sink: f64,
    /// Whether it stands square to the outline. Otherwise it is sheared, and hangs or stands plumb.
    pub leans: bool,
    /// Whether it is cut off where the land ends.
    pub is_inside: bool,
    pub extra: Extra,
}

/// Copies of a prop, each with its origin on the outline.
#[derive(Clone, Debug, PartialEq)]
pub struct Scatter {
    pub prop: Arc<str>,
    pub site: Site,
    pub slopes: Slopes,
    /// The mean distance between two.
    pub spacing: f64,
    pub min_scale: f64,
    pub max_scale: f64,
    pub sink: f64,
    /// Whether they stand square to the outline, and not upright.
    pub leans: bool,
    /// Whether they are drawn in front of the land, and not behind it.
    pub is_in_front: bool,
    pub seed: u32,
    pub extra: Extra,
}

named! {
    /// Which outlines get an edge or a scatter.
    Site {
        Both = "both" "Both",
        Land = "land" "Land",
        Ledges = "ledges" "Ledges",
    }
}

/// Degrees: 0 is a floor, 90 a wall on either side, and 180 a ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slopes {
    pub min: f64,
    pub max: f64,
}

impl Slopes {
    pub const RANGE: RangeInclusive<f64> = 0.0..=180.0;
    pub const TOP: Self = Self { min: 0.0, max: 50.0 };

    pub(super) fn contains(self, slope: f64) -> bool {
        (self.min - 1e-6..=self.max + 1e-6).contains(&slope)
    }
}

impl Default for Fill {
    fn default() -> Self {
        Self { color: Color::rgb(0x8F6246), fade: None, finish: None }
    }
}

impl Fill {
    /// What lies behind the finish, in the stage's coordinates.
    pub fn paint(&self) -> Paint {
        let Some(Fade { color, from_y, to_y }) = self.fade else { return self.color.into() };
        let depth = if to_y == from_y { 1.0 } else { to_y - from_y };
        Paint::Gradient(Arc::new(Gradient {
            shape: GradientShape::Linear,
            transform: Affine::new([0.0, depth, depth, 0.0, 0.0, from_y]),
            stops: vec![Stop::new(0.0, self.color), Stop::new(1.0, color)],
        }))
    }
}

impl Edge {
    pub fn of(art: Arc<str>) -> Self {
        Self {
            art,
            cap: None,
            site: Site::Both,
            slopes: Slopes::TOP,
            scale: 1.0,
            sink: 0.0,
            leans: true,
            is_inside: false,
            extra: Extra::default(),
        }
    }
}

impl Scatter {
    pub const SPACINGS: RangeInclusive<f64> = 16.0..=1e6;

    pub fn of(prop: Arc<str>) -> Self {
        Self {
            prop,
            site: Site::Both,
            slopes: Slopes::TOP,
            spacing: 1000.0,
            min_scale: 1.0,
            max_scale: 1.0,
            sink: 0.0,
            leans: false,
            is_in_front: false,
            seed: 0,
            extra: Extra::default(),
        }
    }
}

impl LandStyle {
    /// The most edges that a style has, and the most scatters.
    pub const MOST_TRIMS: usize = 32;
    pub const SINKS: RangeInclusive<f64> = -1e4..=1e4;

    /// Each reference to a prop, with its place in the file.
    pub fn references(&self) -> Vec<(String, &Arc<str>)> {
        let mut all =
            Vec::from_iter(self.fill.finish.iter().map(|it| ("fill.finish".to_owned(), it)));
        for (index, edge) in self.edges.iter().enumerate() {
            all.push((format!("edges[{index}].art"), &edge.art));
            all.extend(edge.cap.iter().map(|cap| (format!("edges[{index}].cap"), cap)));
        }
        let scatters = self.scatters.iter().enumerate();
        all.extend(scatters.map(|(index, it)| (format!("scatter[{index}].prop"), &it.prop)));
        all
    }

    /// Replaces each reference for which `change` gives another.
    pub fn relink(&mut self, mut change: impl FnMut(&str) -> Option<Arc<str>>) {
        let edges = self.edges.iter_mut().flat_map(|it| it.cap.iter_mut().chain([&mut it.art]));
        let scatters = self.scatters.iter_mut().map(|it| &mut it.prop);
        for reference in self.fill.finish.iter_mut().chain(edges).chain(scatters) {
            if let Some(new) = change(reference) {
                *reference = new;
            }
        }
    }

    /// Rewrites the references of a style that moves between files, where they would otherwise break.
    pub fn rebase(&mut self, from_file: &Path, to_file: &Path) {
        self.relink(rebaser(from_file, to_file));
    }
}
