//! A land style with the props that it names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::{Rect, Vec2};

use super::spans::{Course, LONGEST_MITRE, Span};
use super::strip::Strip;
use super::{Edge, Fill, LandStyle, Scatter, Site, load_style_from};
use crate::file::Error;
use crate::geometry::bounds_of;
use crate::motifs::MISSING_FINISH;
use crate::project::Assets;
use crate::prop::{Prop, load_prop_from};

pub struct Kit {
    pub style: LandStyle,
    /// Each of the style's props that could be read and draws something, once.
    pub props: Vec<(PathBuf, Prop)>,
    /// Each reference that leads to no such prop, with its file and the reason.
    pub missing: Vec<(Arc<str>, PathBuf, String)>,
    /// An index into the props.
    pub finish: Option<usize>,
    /// The scatters behind the land, the edges, and the scatters in front. Those whose art is missing
    /// are left out.
    pub(super) trims: Vec<Trim>,
}

/// An edge or a scatter that is ready to be laid.
pub(super) struct Trim {
    pub course: Course,
    /// How far its ink can be from the outline.
    pub reach: f64,
    pub art: TrimArt,
}

pub(super) enum TrimArt {
    Edge { rule: Edge, strip: Box<Strip>, cap: Option<usize> },
    Scatter { rule: Scatter, prop: usize, bounds: Rect },
}

impl Kit {
    pub fn load(assets: &Assets, file: &Path) -> Result<Self, Error> {
        Ok(Self::new(load_style_from(assets, file)?.value, assets, file))
    }

    /// `file` is where the style's references start from.
    pub fn new(style: LandStyle, assets: &Assets, file: &Path) -> Self {
        let mut kit = Self::bare(style.clone());
        let project = assets.project_of(file);
        let load = |kit: &mut Self, it: &Arc<str>| kit.prop(assets, it, project.resolve(it, file));
        kit.finish = style.fill.finish.and_then(|finish| load(&mut kit, &finish));
        for rule in style.edges {
            let art = load(&mut kit, &rule.art);
            let cap = rule.cap.as_ref().and_then(|cap| load(&mut kit, cap));
            kit.trims.extend(art.and_then(|art| kit.edge(rule, art, cap)));
        }
        for rule in style.scatters {
            let prop = load(&mut kit, &rule.prop);
            kit.trims.extend(prop.map(|prop| kit.scatter(rule, prop)));
        }
        kit.trims.sort_by_key(Trim::tier);
        kit
    }

    /// The plain grey kit that stands in for a missing style.
    pub fn placeholder() -> Self {
        let fill = Fill { color: MISSING_FINISH, ..Fill::default() };
        Self::bare(LandStyle { fill, ..LandStyle::default() })
    }

    fn bare(style: LandStyle) -> Self {
        let (props, missing, trims) = Default::default();
        Self { style, props, missing, finish: None, trims }
    }

    /// The files of its props, missing ones included.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let found = self.props.iter().map(|(file, _)| file.as_path());
        found.chain(self.missing.iter().map(|(_, file, _)| file.as_path()))
    }

    /// How far the dressing can be from the outline.
    pub fn reach(&self) -> f64 {
        self.trims.iter().map(|trim| trim.reach).fold(0.0, f64::max)
    }

    fn prop(&mut self, assets: &Assets, reference: &Arc<str>, file: PathBuf) -> Option<usize> {
        if self.files().all(|known| known != file) {
            match load_prop_from(assets, &file).map(|loaded| loaded.value) {
                Ok(prop) if prop.visible_bounds().is_some() => {
                    self.props.push((file.clone(), prop))
                }
                Ok(_) => {
                    let why = format!("{}: it draws nothing", file.display());
                    self.missing.push((reference.clone(), file.clone(), why));
                }
                Err(why) => self.missing.push((reference.clone(), file.clone(), why.to_string())),
            }
        }
        self.props.iter().position(|(known, _)| *known == file)
    }

    /// The bounds of one of the kit's props, about its origin.
    fn bounds_of(&self, prop: usize) -> Rect {
        let (_, prop) = &self.props[prop];
        let pens = prop.visible_shapes().map(|(_, shape)| &shape.style.pen);
        let mitre = pens.map(|pen| pen.reach() - pen.width / 2.0).fold(0.0, f64::max);
        prop.visible_bounds().unwrap_or_default().inflate(mitre, mitre) - prop.info.origin.to_vec2()
    }

    fn edge(&self, rule: Edge, art: usize, cap: Option<usize>) -> Option<Trim> {
        let site = match rule.site {
            Site::Ledges if rule.is_inside => return None,
            _ if rule.is_inside => Site::Land,
            site => site,
        };
        let strip = Box::new(Strip::new(&self.props[art].1, rule.scale, rule.sink)?);
        let (pitch, depth) = (strip.bounds.width(), strip.depth());
        // Without caps, a tile is squashed into a short run, and not cut.
        let shortest = if cap.is_some() { pitch / 12.0 } else { pitch / 3.0 };
        let course = Course {
            site,
            slopes: rule.slopes,
            pitch,
            bend: depth,
            is_upright: !rule.leans,
            shortest,
        };
        let of_cap =
            cap.map_or(0.0, |cap| radius(self.bounds_of(cap)) * rule.scale + rule.sink.abs());
        let reach = (depth * LONGEST_MITRE).max(of_cap);
        Some(Trim { course, reach, art: TrimArt::Edge { rule, strip, cap } })
    }

    fn scatter(&self, rule: Scatter, prop: usize) -> Trim {
        let bounds = self.bounds_of(prop);
        let width = (bounds.width() * rule.max_scale).max(*Scatter::SPACINGS.start());
        let course = Course {
            site: rule.site,
            slopes: rule.slopes,
            pitch: width,
            bend: width / 2.0,
            is_upright: false,
            shortest: width / 4.0,
        };
        let reach = radius(bounds) * rule.max_scale + rule.sink.abs();
        Trim { course, reach, art: TrimArt::Scatter { rule, prop, bounds } }
    }
}

/// Where a trim comes in the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    BehindFill,
    /// Over the fill, and cut off where that ends.
    Inside,
    Over,
}

impl Trim {
    pub fn tier(&self) -> Tier {
        match &self.art {
            TrimArt::Scatter { rule, .. } if !rule.is_in_front => Tier::BehindFill,
            TrimArt::Edge { rule, .. } if rule.is_inside => Tier::Inside,
            _ => Tier::Over,
        }
    }

    /// Around all that it draws on a span.
    pub fn ink_on(&self, span: &Span) -> Option<Rect> {
        let TrimArt::Edge { strip, cap, .. } = &self.art else {
            return Some(span.bounds.inflate(self.reach, self.reach));
        };
        let depths = [strip.bounds.y0, strip.bounds.y1];
        let band =
            span.knots.iter().flat_map(|it| depths.map(|depth| it.point - it.normal * depth));
        let ends = span.ends().into_iter().zip([span.starts_run, span.ends_run]);
        let caps = ends.filter(|(_, ends_run)| *ends_run && cap.is_some());
        let reach = Vec2::new(self.reach, self.reach);
        bounds_of(band.chain(caps.flat_map(|(end, _)| [end.point - reach, end.point + reach])))
    }
}

/// From the origin to the furthest corner.
fn radius(Rect { x0, y0, x1, y1 }: Rect) -> f64 {
    x0.abs().max(x1.abs()).hypot(y0.abs().max(y1.abs()))
}
