//! The props that a stage refers to, each loaded once however often it is placed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::{Drawing, Placed, Visual};
use crate::geometry::convex_hull;
use crate::project::Project;
use crate::prop::{Geometry, Prop, load_prop};

/// A prop that can be placed.
pub struct Asset {
    pub prop: Prop,
    /// About the prop's origin, as are the bounds.
    pub visual: Arc<dyn Visual>,
    /// What the user sees as its edges.
    pub visible_bounds: Rect,
    /// With room for the longest miter.
    pub ink_bounds: Rect,
}

impl Asset {
    /// `None` for a prop that draws nothing.
    pub fn new(prop: Prop) -> Option<Self> {
        if !Self::can_show(&prop) {
            return None;
        }
        let (drawing, origin) = (Drawing::new(&prop), prop.info.origin.to_vec2());
        Some(Self {
            visible_bounds: prop.visible_bounds()? - origin,
            ink_bounds: drawing.bounds()? - origin,
            visual: Arc::new(Placed {
                visual: Arc::new(drawing),
                transform: Affine::translate(-origin),
            }),
            prop,
        })
    }

    /// Whether it has a fill with an area, or a line with a length.
    pub fn can_show(prop: &Prop) -> bool {
        prop.visible_shapes().any(|(_, shape)| match &shape.geometry {
            geometry if shape.style.has_outline() => {
                geometry.bounds().is_some_and(|bounds| bounds.size().max_side() > 0.0)
            }
            Geometry::Circle(circle) => circle.radius > 0.0,
            Geometry::Path(path) => {
                path.subpaths.iter().any(|subpath| !convex_hull(subpath.flatten()).is_empty())
            }
        })
    }
}

#[derive(Clone)]
struct Source {
    path: PathBuf,
    /// Or why it cannot be shown.
    asset: Result<Arc<Asset>, String>,
    /// The visible bounds when it could last be shown.
    bounds: Option<Rect>,
}

impl Source {
    fn load(path: PathBuf) -> Self {
        let asset = load_prop(&path).map_err(|error| error.to_string()).and_then(|loaded| {
            Asset::new(loaded.value)
                .map(Arc::new)
                .ok_or_else(|| format!("{}: it draws nothing", path.display()))
        });
        Self { path, bounds: asset.as_ref().ok().map(|asset| asset.visible_bounds), asset }
    }
}

#[derive(Clone)]
pub struct Library {
    stage_file: PathBuf,
    project: Project,
    /// By reference, as the stage spells it.
    sources: HashMap<Arc<str>, Source>,
    /// Whether the markers that it makes from now on are faint.
    pub subdues_markers: bool,
}

impl Library {
    /// `stage_file` need not exist; references are resolved from where it would be.
    pub fn new(stage_file: &Path) -> Self {
        Self {
            stage_file: stage_file.to_owned(),
            project: Project::of(stage_file),
            sources: HashMap::new(),
            subdues_markers: false,
        }
    }

    pub fn stage_file(&self) -> &Path {
        &self.stage_file
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Reads the prop on first use. `None` while it is missing or damaged.
    pub fn load(&mut self, reference: &Arc<str>) -> Option<&Arc<Asset>> {
        if !self.sources.contains_key(reference) {
            let path = self.project.resolve(reference, &self.stage_file);
            self.sources.insert(reference.clone(), Source::load(path));
        }
        self.get(reference)
    }

    /// An asset that is already loaded.
    pub fn get(&self, reference: &str) -> Option<&Arc<Asset>> {
        self.sources.get(reference)?.asset.as_ref().ok()
    }

    /// The visible bounds of a prop that is loaded, or was until it went missing.
    pub fn bounds(&self, reference: &str) -> Option<Rect> {
        self.sources.get(reference)?.bounds
    }

    /// Why a reference that was asked for cannot be shown.
    pub fn trouble(&self, reference: &str) -> Option<&str> {
        self.sources.get(reference)?.asset.as_ref().err().map(String::as_str)
    }

    /// Each reference that cannot be shown, with the reason, sorted.
    pub fn missing(&self) -> Vec<(&str, &str)> {
        let mut missing: Vec<(&str, &str)> = (self.sources.iter())
            .filter_map(|(reference, source)| {
                Some((&**reference, source.asset.as_ref().err()?.as_str()))
            })
            .collect();
        missing.sort_unstable();
        missing
    }

    /// The files that references lead to, missing ones included.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.values().map(|source| source.path.as_path())
    }

    /// Reads `file` again, and returns the references that lead to it.
    pub fn reload(&mut self, file: &Path) -> Vec<Arc<str>> {
        let sources = self.sources.iter_mut().filter(|(_, source)| source.path == file);
        sources
            .map(|(reference, source)| {
                let fresh = Source::load(file.to_owned());
                *source = Source { bounds: fresh.bounds.or(source.bounds), ..fresh };
                reference.clone()
            })
            .collect()
    }
}
