//! The thumbnails of the rows in view, made in the background.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kurbo::Size;

use crate::document::{Framing, Id};
use crate::editor::{Editing, Job, Jobs};
use crate::graph::{Graph, PropArt, View};
use crate::paint::Image;
use crate::prop::{Item, Prop, Tree};
use crate::render::{Renderer, RendererChoice, snapshot};
use crate::workspaces::legibility::thicken_line_art;
use crate::workspaces::prop::canvas::PropCanvas;

/// In pixels: enough for a row on a screen of twice the usual density.
const SIZE: Size = Size::new(56.0, 56.0);

#[derive(Clone)]
struct Picture {
    shapes: Arc<[Id]>,
    image: Option<Image>,
}

/// An item with its first shape, since a part that others come between has a row for each run.
type Run = (Item, Option<Id>);

fn run_at(tree: &Tree, at: usize) -> Run {
    (tree.nodes()[at].item.clone(), tree.shapes(at).next())
}

/// Pictures, and the prop that they show.
#[derive(Clone, Default)]
struct Album {
    prop: Prop,
    pictures: HashMap<Run, Picture>,
}

pub struct TreePictures {
    jobs: Jobs,
    album: Album,
    /// The tree and the nodes that the last job was for.
    started: Option<(Arc<Tree>, Vec<usize>)>,
    making: Option<Job<Album>>,
}

impl TreePictures {
    pub fn new(jobs: Jobs) -> Self {
        Self { jobs, album: Album::default(), started: None, making: None }
    }

    pub fn get(&self, tree: &Tree, at: usize) -> Option<Image> {
        self.album.pictures.get(&run_at(tree, at))?.image.clone()
    }

    /// Takes in finished pictures, and starts on those of `nodes` if any may be missing or stale.
    pub fn follow(&mut self, canvas: &PropCanvas, tree: &Arc<Tree>, nodes: &[usize]) {
        if let Some(made) = self.making.as_ref().and_then(Job::poll) {
            (self.making, self.album) = (None, made.unwrap_or_default());
        }
        let is_done =
            |(old, done): &(Arc<Tree>, Vec<usize>)| Arc::ptr_eq(old, tree) && done == nodes;
        if self.making.is_some()
            || canvas.editor().has_draft()
            || self.started.as_ref().is_some_and(is_done)
        {
            return;
        }
        self.started = Some((tree.clone(), nodes.to_vec()));
        let (old, prop, tree, nodes) =
            (self.album.clone(), canvas.prop().clone(), tree.clone(), nodes.to_vec());
        self.making = Some(self.jobs.spawn(move |_| old.renewed(prop, &tree, &nodes)));
    }
}

impl Album {
    /// Draws only what differs from this album.
    fn renewed(mut self, prop: Prop, tree: &Tree, nodes: &[usize]) -> Self {
        let changed: HashSet<Id> = prop.shapes.differences(&self.prop.shapes).into_iter().collect();
        let has_same_parts = prop.info.parts == self.prop.info.parts;
        let (mut renderer, mut pictures) = (None, HashMap::new());
        for &at in nodes {
            let (item, shapes) = (&tree.nodes()[at].item, Arc::from_iter(tree.shapes(at).rev()));
            let kept = self.pictures.remove(&run_at(tree, at)).filter(|old| {
                (has_same_parts || matches!(item, Item::Shape(_)))
                    && old.shapes == shapes
                    && !shapes.iter().any(|id| changed.contains(id))
            });
            let picture = kept.unwrap_or_else(|| {
                let renderer = renderer
                    .get_or_insert_with(|| Renderer::new(RendererChoice::VelloCpu, None).ok());
                let image = renderer.as_mut().and_then(|it| draw(it, alone(&prop, item, &shapes)));
                Picture { shapes, image }
            });
            pictures.insert(run_at(tree, at), picture);
        }
        Self { prop, pictures }
    }
}

/// A prop of nothing but an item, which shows even if it is hidden or a mask.
fn alone(prop: &Prop, item: &Item, shapes: &[Id]) -> Prop {
    let mut alone = Prop::default();
    if let Item::Part(id) = item {
        alone.info.parts = prop.info.parts.clone();
        if let Some(part) = alone.info.parts.get_mut(id) {
            (part.parent, part.hidden, part.opacity) = (None, false, 1.0);
        }
    }
    for mut shape in shapes.iter().filter_map(|id| prop.shapes.get(*id)).cloned() {
        shape.layer = alone.info.layers[0].id;
        if matches!(item, Item::Shape(_)) {
            (shape.part, shape.hidden, shape.mask) = (None, false, false);
        }
        alone.shapes.push(shape);
    }
    alone
}

fn draw(renderer: &mut Renderer, mut prop: Prop) -> Option<Image> {
    let framing = Framing::fitting(prop.visible_bounds()?, SIZE * 0.86);
    thicken_line_art(&mut prop, 3.0 / framing.zoom);
    let view = View { framing, viewport: SIZE.to_rect(), pixel_ratio: 1.0 };
    snapshot(renderer, &Graph::new(&mut PropArt::default(), &prop), view, |_| {}).ok()
}
