//! Makes the nodes of a stage, and keeps the props that it shows, each loaded once.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::annotation::{annotation, usual_color};
use super::builtin::{TurnedPanel, TurnedSlope};
use super::marker::Marker;
use super::panel::{Panel, SurfaceArt};
use super::prefabs::PrefabArt;
use super::recolored::Recolored;
use super::sky::{Backdrop, OwnSkyArt};
use super::styles::Styles;
use super::{
    Asset, DressedLand, Figure, FinishArt, LayerLook, Look, Node, NodeBuilder, Placed, Visual,
    visual_of,
};
use crate::document::Id;
use crate::geometry::union_of;
use crate::motifs::{Builtin, Pose, TerrainKind, names_a_file};
use crate::paint::Color;
use crate::project::{Assets, Project, normalize};
use crate::prop::{Recolor, load_prop_from};
use crate::stage::{
    self, Band, Object, Piece, Placement, Prefab, PrefabProblem, Prefabs, Resolved, Stage,
    StageInfo, Surface, Template,
};
use crate::types::{Description, Types};

/// What a reference leads to.
#[derive(Clone)]
struct Entry {
    path: PathBuf,
    /// The prop, or why it cannot be shown.
    asset: Result<Arc<Asset>, String>,
    /// The visible bounds when it could last be shown.
    bounds: Option<Rect>,
    recolored: Recolored,
}

impl Entry {
    fn load(assets: &Assets, path: PathBuf) -> Self {
        let asset =
            load_prop_from(assets, &path).map_err(|error| error.to_string()).and_then(|loaded| {
                Asset::new(loaded.value)
                    .map(Arc::new)
                    .ok_or_else(|| format!("{}: it draws nothing", path.display()))
            });
        let bounds = asset.as_ref().ok().map(|asset| asset.visible_bounds);
        Self { path, bounds, asset, recolored: Recolored::default() }
    }
}

#[derive(Clone)]
pub struct Library {
    assets: Assets,
    /// The entry of each reference, as the stage spells it.
    entries: HashMap<Arc<str>, Entry>,
    /// The art of each finish, by id. One that is missing or unknown has the placeholder.
    finishes: HashMap<Arc<str>, Arc<FinishArt>>,
    styles: Styles,
    prefabs: PrefabArt,
    types: Arc<Types>,
    has_faint_markers: bool,
    shows_annotations: bool,
}

impl Library {
    /// `stage_file` need not exist; references are resolved from where it would be.
    pub fn new(stage_file: &Path) -> Self {
        let assets = Assets::on_disk(stage_file);
        Self {
            types: Arc::new(Types::of(&assets).unwrap_or_default()),
            assets,
            prefabs: PrefabArt::new(Prefabs::placed_in(normalize(stage_file))),
            entries: HashMap::new(),
            finishes: HashMap::new(),
            styles: Styles::default(),
            has_faint_markers: false,
            shows_annotations: false,
        }
    }

    /// Resolves references from another file, and forgets the props that were loaded.
    pub fn move_to(&mut self, stage_file: &Path) {
        self.assets = Assets::on_disk(stage_file);
        self.entries.clear();
        self.finishes.clear();
        self.styles = Styles::default();
        self.note_own_file(stage_file);
    }

    /// Tells which file no prefab may place, if that is not where references start from. Returns the
    /// references of the prefabs, which are read again.
    pub fn note_own_file(&mut self, file: &Path) -> Vec<Arc<str>> {
        self.prefabs.replace(Prefabs::placed_in(normalize(file)))
    }

    pub fn own_file(&self) -> &Path {
        self.prefabs.store.host()
    }

    pub fn stage_file(&self) -> &Path {
        self.assets.file()
    }

    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    pub fn project(&self) -> &Project {
        self.assets.project()
    }

    /// The project's types. There are none while their file is damaged.
    pub fn types(&self) -> &Arc<Types> {
        &self.types
    }

    pub fn set_types(&mut self, types: Arc<Types>) {
        self.types = types;
    }

    /// An object's type and values, with those of the prop or prefab that it places, once that is loaded.
    pub fn describe<'a>(&'a self, object: &'a Object) -> Description<'a> {
        let prop = object.piece.asset().and_then(|(reference, _)| self.get(reference));
        let of_prefab = || Some(self.prefab(&object.piece.prefab()?.asset)?.info.carrier());
        self.types
            .describe(object.carrier(), prop.map(|it| it.prop.info.carrier()).or_else(of_prefab))
    }

    /// Reads the prop on first use. `None` while it is missing or damaged.
    pub fn load(&mut self, reference: &Arc<str>) -> Option<&Arc<Asset>> {
        if !self.entries.contains_key(reference) {
            let path = self.assets.resolve(reference);
            self.entries.insert(reference.clone(), Entry::load(&self.assets, path));
        }
        self.get(reference)
    }

    /// The stage's sky, with its props loaded.
    pub fn backdrop(&mut self, info: &StageInfo) -> Backdrop {
        let Some(sky) = info.own_sky.clone() else { return info.sky.into() };
        let assets = sky.props.iter().map(|prop| self.load(&prop.asset).cloned()).collect();
        Backdrop::Own(Arc::new(OwnSkyArt { sky, assets }), 0.0)
    }

    /// An asset that is already loaded.
    pub fn get(&self, reference: &str) -> Option<&Arc<Asset>> {
        self.entries.get(reference)?.asset.as_ref().ok()
    }

    /// The props that are loaded, in no order.
    pub fn loaded(&self) -> impl Iterator<Item = &Arc<Asset>> {
        self.entries.values().filter_map(|entry| entry.asset.as_ref().ok())
    }

    /// Like [`Self::load`], in a placement's colours.
    fn load_as(
        &mut self,
        reference: &Arc<str>,
        recolor: Option<&Arc<Recolor>>,
    ) -> Option<&Arc<Asset>> {
        let Some(recolor) = recolor else { return self.load(reference) };
        let original = self.load(reference)?.clone();
        self.entries.get_mut(reference)?.recolored.make(&original, recolor).into()
    }

    fn surface(&mut self, surface: Surface) -> SurfaceArt {
        match surface {
            Surface::Wall(finish, tint) => SurfaceArt::Wall(finish, tint),
            Surface::Ground(finish) => SurfaceArt::Ground(finish),
            Surface::Custom(id) => SurfaceArt::Prop(self.finish(id)),
        }
    }

    fn finish(&mut self, id: &Arc<str>) -> Arc<FinishArt> {
        if let Some(art) = self.finishes.get(id) {
            return art.clone();
        }
        let asset = if names_a_file(id) { self.load(id) } else { None };
        let art = asset.and_then(|asset| FinishArt::new(&asset.prop));
        let art = art.map_or_else(FinishArt::placeholder, Arc::new);
        self.finishes.insert(id.clone(), art.clone());
        art
    }

    /// The references of the finishes, land styles and props of styles that cannot be shown, sorted.
    pub fn missing_looks(&self) -> Vec<&str> {
        let missing = self.missing().into_iter().map(|(reference, _)| reference);
        let is_look =
            |it: &&str| self.finishes.contains_key(*it) || !self.entries.contains_key(*it);
        missing.filter(is_look).filter(|it| self.prefabs.trouble(it).is_none()).collect()
    }

    /// The asset that a piece shows, in its colours once it has had a node.
    pub fn shown_by(&self, piece: &Piece) -> Option<&Arc<Asset>> {
        let entry = self.entries.get(piece.asset()?.0)?;
        piece.recolor().and_then(|it| entry.recolored.get(it)).or(entry.asset.as_ref().ok())
    }

    /// The files of the loaded props that have colours from a palette.
    pub fn files_with_swatches(&self) -> impl Iterator<Item = &Path> {
        let has_some = |it: &&Entry| it.asset.as_ref().is_ok_and(|it| it.prop.has_swatches());
        self.entries
            .values()
            .filter(has_some)
            .map(|entry| entry.path.as_path())
            .chain(self.styles.files_with_swatches())
    }

    /// The visible bounds of a prop or a prefab that is loaded, or was until it went missing.
    pub fn bounds(&self, reference: &str) -> Option<Rect> {
        let of_prefab = || *self.prefabs.bounds.get(reference)?;
        self.entries.get(reference).and_then(|entry| entry.bounds).or_else(of_prefab)
    }

    /// Why a reference that was asked for cannot be shown.
    pub fn trouble(&self, reference: &str) -> Option<&str> {
        let of_prop = || self.entries.get(reference)?.asset.as_ref().err().map(String::as_str);
        self.styles.trouble(reference).or_else(of_prop).or(self.prefabs.trouble(reference))
    }

    /// Each reference that cannot be shown, with the reason, sorted.
    pub fn missing(&self) -> Vec<(&str, &str)> {
        let mut missing: Vec<(&str, &str)> = (self.entries.iter())
            .filter_map(|(reference, entry)| {
                Some((&**reference, entry.asset.as_ref().err()?.as_str()))
            })
            .chain(self.styles.missing())
            .chain(self.prefabs.missing())
            .collect();
        missing.sort_unstable();
        missing.dedup();
        missing
    }

    /// The files that references lead to, missing ones included.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.entries
            .values()
            .map(|entry| entry.path.as_path())
            .chain(self.styles.files())
            .chain(self.prefabs.store.files())
    }

    /// Reads `file` again, and returns the references that lead to it.
    pub fn reload(&mut self, file: &Path) -> Vec<Arc<str>> {
        // A file that was missing may arrive with its accents spelled in the other way.
        let entries = self.entries.iter_mut().filter(|(reference, entry)| {
            entry.path == file || (entry.asset.is_err() && self.assets.resolve(reference) == file)
        });
        let mut changed: Vec<Arc<str>> = entries
            .map(|(reference, entry)| {
                let fresh = Entry::load(&self.assets, file.to_owned());
                *entry = Entry { bounds: fresh.bounds.or(entry.bounds), ..fresh };
                self.finishes.remove(reference);
                reference.clone()
            })
            .chain(self.styles.reload(&self.assets, file))
            .collect();
        changed.extend(self.prefabs.reload(file, &changed));
        changed
    }

    /// The node of a piece, whether or not it is on a stage.
    #[inline]
    pub fn node_of(&mut self, piece: &Piece) -> Option<Node> {
        self.node_in(piece, None)
    }

    /// The colour of the object's own type.
    #[inline]
    fn color_of(&self, object: &Object) -> Option<Color> {
        self.types.get(object.metadata.type_id()?)?.color
    }

    /// An area, a marker or a path is drawn in `color`, if there is one.
    #[inline]
    fn node_in(&mut self, piece: &Piece, color: Option<Color>) -> Option<Node> {
        let resolved @ Resolved { band, placement, look, .. } = piece.resolve();
        let (bounds, look) = match look {
            stage::Look::Panel { surface, size } if placement.is_upright() => {
                (placement.bounds_of(size), Look::Panel(Panel::Flat(self.surface(surface))))
            }
            stage::Look::Panel { surface, size } => {
                let (surface, rect) =
                    (self.surface(surface), Rect::from_center_size(Point::ZERO, size));
                placed(Arc::new(TurnedPanel { surface, rect }), rect, placement.transform())
            }
            stage::Look::Slope { surface, kind } => {
                slope(kind, Some(self.surface(surface)), placement)
            }
            stage::Look::Builtin(Builtin::Slope(kind)) => slope(kind, None, placement),
            stage::Look::Builtin(stickman @ Builtin::Stickman) => {
                placed(Arc::new(Pose::Idle), stickman.ink_bounds(), placement.transform())
            }
            stage::Look::Prop { reference, recolor, animation, .. } => {
                match self.load_as(reference, recolor) {
                    Some(asset) => {
                        placed(visual_of(asset, animation), asset.ink_bounds, placement.transform())
                    }
                    None => self
                        .marker(resolved.prop_bounds(|it| self.bounds(it)), placement.transform()),
                }
            }
            stage::Look::Land { form, style: Some(style) } => {
                let land = DressedLand::new(self.styles.load(&self.assets, style), &form.path());
                match land.bounds().or(form.bounds()) {
                    Some(bounds) => (bounds, Look::Land(Arc::new(land))),
                    None => self.marker(None, placement.transform()),
                }
            }
            stage::Look::Land { form, style: None } => {
                match Figure::new(&form.plain_shape(), 0.0) {
                    Some(figure) => (figure.bounds(), Look::Figure(Arc::new(figure))),
                    None => self.marker(None, placement.transform()),
                }
            }
            stage::Look::Area(_) | stage::Look::Marker | stage::Look::Path(_) => self
                .shows_annotations
                .then(|| annotation(resolved, color.unwrap_or(usual_color(look))))?,
            stage::Look::Prefab { reference } => match self.load_prefab(reference) {
                Some(template) => self.contents(&template, placement),
                None => self.marker(self.bounds(reference), placement.transform()),
            },
            stage::Look::Placeholder => self.marker(None, placement.transform()),
            stage::Look::Nothing => return None,
        };
        Some(Node { rank: band as u32, order: 0.0, bounds, look })
    }

    /// Whether areas, markers and paths get nodes from now on. At first they do not, as in a game.
    pub fn show_annotations(&mut self, are_shown: bool) {
        self.shows_annotations = are_shown;
    }

    /// Applies to the markers that are made from now on.
    pub fn set_faint_markers(&mut self, are_faint: bool) {
        self.has_faint_markers = are_faint;
    }

    /// The opacity of markers, and of anything that goes with them.
    pub fn marker_opacity(&self) -> f64 {
        if self.has_faint_markers { 0.4 } else { 1.0 }
    }

    fn marker(&self, footprint: Option<Rect>, transform: Affine) -> (Rect, Look) {
        let marker = Marker { footprint, opacity: self.marker_opacity() };
        placed(Arc::new(marker), footprint.unwrap_or_default(), transform)
    }
}

/// Prefabs.
impl Library {
    /// Reads the prefab on first use, with all that it shows. `None` if it cannot be placed.
    pub fn load_prefab(&mut self, reference: &Arc<str>) -> Option<Arc<Template>> {
        let (template, is_new) = self.prefabs.load(&self.assets, reference)?;
        if is_new {
            let bounds = self.measure(&template);
            self.prefabs.bounds.insert(reference.clone(), bounds);
        }
        Some(template)
    }

    /// A prefab that is already loaded.
    pub fn prefab(&self, reference: &str) -> Option<&Arc<Template>> {
        self.prefabs.store.get(reference)?.ok()
    }

    /// How many objects the copies that have nodes hold.
    pub fn objects_in_prefabs(&self) -> usize {
        self.prefabs.objects()
    }

    /// The copies that are placeholders, since the stage has no room for what they hold.
    pub fn copies_over_limit(&self) -> &HashSet<Id> {
        &self.prefabs.over_limit
    }

    /// The stage as it is played.
    pub fn flattened<'a>(&self, stage: &'a Stage) -> Result<Cow<'a, Stage>, PrefabProblem> {
        self.prefabs.store.clone().flatten(stage, &self.assets, &self.types)
    }

    /// Around what a game would draw of it, or if that is nothing, around the rest.
    fn measure(&mut self, template: &Template) -> Option<Rect> {
        let mut bounds = [None; 2];
        template.each_piece(Placement::at(Point::ZERO), &mut |_, piece| {
            if let Some((reference, _)) = piece.asset() {
                self.load(reference);
            }
            let so_far = &mut bounds[usize::from(piece.is_annotation())];
            *so_far = union_of(
                so_far.iter().copied().chain(piece.resolve().bounds(|it| self.bounds(it))),
            );
        });
        bounds[0].or(bounds[1])
    }

    /// An empty prefab shows a marker, so that it can be found.
    fn contents(&mut self, template: &Template, placement: Placement) -> (Rect, Look) {
        if template.objects.is_empty() {
            return self.marker(None, placement.transform());
        }
        let mut nodes = Vec::with_capacity(template.objects.len());
        template.each_piece(placement, &mut |object, piece| {
            nodes.extend(self.node_in(piece, self.color_of(object)));
        });
        let origin = Rect::from_points(placement.position, placement.position);
        (
            union_of(nodes.iter().map(|node| node.bounds)).unwrap_or(origin),
            Look::Contents(nodes.into()),
        )
    }
}

impl NodeBuilder for Library {
    type Document = Stage;

    fn node(&mut self, stage: &Stage, id: Id) -> Option<Node> {
        self.prefabs.release(id);
        let entry = stage.objects.entry(id)?;
        let (object, rank, order) = (&entry.value, stage.rank_of(&entry.value), entry.order);
        if let Some(Prefab { asset, placement, .. }) = object.piece.prefab()
            && let Some(template) = self.load_prefab(asset)
            && !self.prefabs.admit(id, template.weight.within(&object.file_id), stage.objects.len())
        {
            let (bounds, look) = self.marker(self.bounds(asset), placement.transform());
            return Some(Node { rank, order, bounds, look });
        }
        let mut node = Node { rank, order, ..self.node_in(&object.piece, self.color_of(object))? };
        if let Look::Contents(nodes) = &mut node.look {
            for inner in nodes {
                (inner.rank, inner.order) = (rank - rank % Band::RANKS + inner.rank, order);
            }
        }
        Some(node)
    }

    fn outdated_by(&self, before: &StageInfo, now: &Stage) -> bool {
        !before.layers.iter().map(|it| &it.id).eq(now.info.layers.iter().map(|it| &it.id))
    }

    fn layers(&self, stage: &Stage) -> Vec<LayerLook> {
        stage.info.layers.iter().map(LayerLook::from).collect()
    }
}

fn slope(kind: TerrainKind, surface: Option<SurfaceArt>, placement: Placement) -> (Rect, Look) {
    let block = Builtin::Slope(kind).ink_bounds();
    if !placement.is_upright() {
        return placed(Arc::new(TurnedSlope(kind, surface)), block, placement.transform());
    }
    let flipped = placement.signed_scale().x < 0.0;
    (placement.bounds_of(block.size()), Look::Panel(Panel::Slope { kind, flipped, surface }))
}

fn placed(visual: Arc<dyn Visual>, bounds: Rect, transform: Affine) -> (Rect, Look) {
    (transform.transform_rect_bbox(bounds), Look::Visual(Arc::new(Placed { visual, transform })))
}
