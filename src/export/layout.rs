//! A stage as exporters see it: in draw order, with its props loaded.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

use kurbo::{Affine, Point, Rect, Size};

use super::blocks::Blocks;
use super::names::recolor_suffix;
use crate::file::Loaded;
use crate::geometry::union_of;
use crate::motifs::{
    self, Builtin, MISSING_FINISH, Motif, TERRAIN_SIZE, TerrainKind, Tile, WallFinish,
};
use crate::paint::Color;
use crate::project::Assets;
use crate::prop::{Prop, Recolor, load_prop_from};
use crate::stage::{
    self, Band, Landform, Layer, Mark, Object, Placement, Resolved, Solid, Stage, Surface,
};

/// Each colour of a patterned wall needs a tile of its own, of some 40 kB.
const MOST_WALL_PATTERNS: usize = 200;

pub struct Layout<'a> {
    pub stage: &'a Stage,
    /// Back to front.
    pub items: Vec<Item<'a>>,
    /// Each file once for each set of colours that it is placed in.
    pub props: Vec<(PathBuf, Prop)>,
    /// What follows the export name of each of those: nothing for a prop in its own colours.
    pub suffixes: Vec<String>,
    /// The tile of every motif that a panel names. They have no marks until [`Self::with_patterns`].
    pub tiles: HashMap<Motif, Tile>,
    /// The patterns of the props that serve as finishes, by their indices.
    finishes: HashMap<usize, Pattern>,
    /// What no export can carry.
    pub losses: Vec<String>,
}

pub struct Item<'a> {
    pub object: &'a Object,
    pub layer: &'a Layer,
    /// Orders items by layer, and within one by band.
    pub rank: u32,
    pub placement: Placement,
    pub look: Look<'a>,
}

#[derive(Clone, Copy)]
pub enum Look<'a> {
    Panel(Panel),
    Builtin(Builtin),
    /// An index into [`Layout::props`].
    Prop(usize),
    Land(Landform<'a>),
    /// Missing artwork, or an unknown object.
    Nothing,
}

/// What repeats over an area, from the origin.
#[derive(Clone, Copy)]
pub enum Pattern {
    Motif(Motif),
    Prop(PropTile),
    /// A finish that is missing or unknown.
    Missing,
}

#[derive(Clone, Copy)]
pub struct PropTile {
    /// An index into [`Layout::props`].
    pub prop: usize,
    /// The part that repeats, in the prop's own coordinates.
    pub area: Rect,
    pub mean: Color,
}

/// A rectangle, a ramp or a step that is filled with a pattern.
#[derive(Clone, Copy)]
pub struct Panel {
    pub pattern: Pattern,
    /// The ramp or step that fills the rectangle, and whether that is mirrored.
    pub slope: Option<(TerrainKind, bool)>,
    /// What lies along its top.
    pub edge: Option<Motif>,
    /// In the pattern's space.
    pub rect: Rect,
    /// From that space to the stage: the identity, unless the panel is turned.
    pub space: Affine,
}

/// A reference to a prop, and the colours that it is placed in.
type Shown<'a> = (&'a str, Option<&'a Recolor>);

fn shown_by(object: &Object) -> Option<Shown<'_>> {
    Some((object.piece.reference()?, object.piece.recolor().map(|it| &**it)))
}

impl<'a> Layout<'a> {
    pub fn new(stage: &'a Stage, assets: &Assets) -> Self {
        let (items, props, suffixes, tiles, finishes, losses) = Default::default();
        let mut layout = Self { stage, items, props, suffixes, tiles, finishes, losses };
        let mut objects: Vec<&Object> = stage.objects.in_order().map(|(_, it)| it).collect();
        objects.sort_by_key(|object| stage.rank_of(object));
        let props = layout.load_props(&objects, assets);
        layout.items = objects.iter().map(|object| layout.item(object, &props)).collect();
        layout.bury_covered_edges();
        for panel in layout.items.iter().filter_map(Item::panel) {
            for motif in panel.motifs() {
                layout.tiles.entry(motif).or_insert_with(|| motif.plain_tile());
            }
        }
        layout.note_unknown_data();
        layout
    }

    /// Each layer with the items on it, back to front.
    pub fn layers(&self) -> impl Iterator<Item = (&'a Layer, &[Item<'a>])> {
        let mut rest = &self.items[..];
        self.stage.info.layers.iter().map(move |layer| {
            let on_it;
            (on_it, rest) = rest.split_at(rest.partition_point(|item| item.layer.id == layer.id));
            (layer, on_it)
        })
    }

    pub fn with_patterns(mut self) -> Self {
        let (mut seen, mut walls) = (HashSet::new(), 0);
        let panels = self.items.iter().filter_map(Item::panel);
        let motifs = panels.flat_map(Panel::motifs);
        for motif in motifs.filter(|motif| seen.insert(*motif)) {
            let is_wall = matches!(motif, Motif::Wall(finish, _) if finish != WallFinish::Paint);
            walls += usize::from(is_wall);
            if !is_wall || walls <= MOST_WALL_PATTERNS {
                self.tiles.insert(motif, motif.tile());
            }
        }
        if walls > MOST_WALL_PATTERNS {
            self.losses.push(format!(
                "brick and wood walls come in {walls} colours; those after the first {MOST_WALL_PATTERNS} are left plain"
            ));
        }
        self
    }

    fn load_props(
        &mut self,
        objects: &[&'a Object],
        assets: &Assets,
    ) -> HashMap<Shown<'a>, Look<'a>> {
        let (mut looks, mut by_path, mut files) = (HashMap::new(), HashMap::new(), HashMap::new());
        for object in objects {
            let Some(shown @ (reference, recolor)) = shown_by(object) else { continue };
            looks.entry(shown).or_insert_with(|| {
                let path = assets.resolve(reference);
                let prop = files.entry(path.clone()).or_insert_with(|| {
                    let lost = |why| match object.piece.asset() {
                        Some(_) => format!("missing artwork {reference} is left out ({why})"),
                        None => format!("missing finish {reference} is plain grey ({why})"),
                    };
                    load_prop_from(assets, &path).map_err(|why| self.losses.push(lost(why))).ok()
                });
                let Some(Loaded { value: prop, .. }) = prop else { return Look::Nothing };
                *by_path.entry((path.clone(), recolor)).or_insert_with(|| {
                    self.props.push((
                        path,
                        recolor.map_or_else(|| prop.clone(), |it| it.applied_to(prop)),
                    ));
                    self.suffixes.push(recolor.map(recolor_suffix).unwrap_or_default());
                    Look::Prop(self.props.len() - 1)
                })
            });
        }
        looks
    }

    fn item(&mut self, object: &'a Object, props: &HashMap<Shown<'a>, Look<'a>>) -> Item<'a> {
        let Resolved { placement, look, .. } = object.piece.resolve();
        let prop = shown_by(object).and_then(|it| props.get(&it)).copied().unwrap_or(Look::Nothing);
        let mut panel = |surface, size, slope| {
            let (pattern, edge) = match (surface, &prop) {
                (Surface::Wall(finish, tint), _) => {
                    (Pattern::Motif(Motif::Wall(finish, tint)), None)
                }
                (Surface::Ground(finish), _) => {
                    (Pattern::Motif(Motif::Ground(finish)), Some(Motif::Edge(finish)))
                }
                (Surface::Custom(_), Look::Prop(index)) => (self.pattern_of(*index), None),
                (Surface::Custom(_), _) => (Pattern::Missing, None),
            };
            Look::Panel(Panel::new(pattern, edge, slope, size, &placement))
        };
        let look = match look {
            stage::Look::Panel { surface, size } => panel(surface, size, None),
            stage::Look::Slope { surface, kind } => panel(surface, TERRAIN_SIZE, Some(kind)),
            stage::Look::Builtin(builtin) => Look::Builtin(builtin),
            stage::Look::Prop { .. } => prop,
            stage::Look::Land { form, .. } => Look::Land(form),
            stage::Look::Placeholder | stage::Look::Nothing => Look::Nothing,
        };
        let (layer, rank) = (self.stage.layer_of(object), self.stage.rank_of(object));
        Item { object, layer, rank, placement, look }
    }

    /// One of [`Self::props`] as a finish.
    fn pattern_of(&mut self, index: usize) -> Pattern {
        let (_, prop) = &self.props[index];
        *self.finishes.entry(index).or_insert_with(|| {
            let tile = |area| PropTile { prop: index, area, mean: motifs::mean_color(prop, area) };
            motifs::tile_box(prop).map(tile).map_or(Pattern::Missing, Pattern::Prop)
        })
    }

    /// The one colour that stands in for a pattern.
    pub fn plain_color(&self, pattern: Pattern) -> Color {
        match pattern {
            Pattern::Motif(motif) => self.tiles[&motif].base,
            Pattern::Prop(tile) => tile.mean,
            Pattern::Missing => MISSING_FINISH,
        }
    }

    /// Ground shows no top where another block of its band lies on the middle of it.
    fn bury_covered_edges(&mut self) {
        let mut blocks = Blocks::default();
        for item in &self.items {
            if let Some(rect) = item.upright_block() {
                blocks.add(item.rank, rect);
            }
        }
        for item in &mut self.items {
            let (rank, block) = (item.rank, item.upright_block());
            if let (Look::Panel(panel @ Panel { slope: None, .. }), Some(rect)) =
                (&mut item.look, block)
            {
                let above = rect.y0 - 1e-9 - 1e-13 * rect.y0.abs();
                panel.edge.take_if(|_| blocks.cover(rank, Point::new(rect.center().x, above)));
            }
        }
    }

    fn note_unknown_data(&mut self) {
        let mut types = BTreeSet::new();
        let mut keys: BTreeSet<&str> = self.stage.info.extra.all_keys().into_iter().collect();
        keys.extend(self.stage.info.layers.iter().flat_map(|layer| layer.extra.all_keys()));
        for Item { object, .. } in &self.items {
            if object.piece.abilities().is_editable {
                keys.extend(object.extra.all_keys());
            } else {
                types.insert(object.piece.type_name());
            }
        }
        // Backlot's own: the exact size of artwork bounds, editing marks, and a starter's date.
        let metadata = self.stage.info.extra.get("metadata").and_then(|it| it.as_object());
        let is_only_dated = metadata.is_some_and(|it| it.keys().eq(["created_at"]));
        let own = ["x", "y", Mark::Hidden.key(), Mark::Locked.key()];
        keys.retain(|key| !(own.contains(key) || (*key == "metadata" && is_only_dated)));
        for (what, names) in
            [("the data of unknown objects", types), ("other programs' keys", keys)]
        {
            if !names.is_empty() {
                self.losses
                    .push(format!("left out: {what} ({})", Vec::from_iter(names).join(", ")));
            }
        }
    }

    /// Around all that is drawn, given the bounds of each prop about its origin.
    pub fn bounds(&self, of_props: &[Option<Rect>]) -> Option<Rect> {
        union_of(self.items.iter().filter_map(|item| {
            let local = match item.look {
                Look::Panel(panel) => return Some(panel.space.transform_rect_bbox(panel.rect)),
                Look::Builtin(builtin) => builtin.ink_bounds(),
                Look::Prop(index) => of_props[index]?,
                Look::Land(form) => return form.plain_shape().visible_bounds(),
                Look::Nothing => return None,
            };
            Some(item.placement.transform().transform_rect_bbox(local))
        }))
    }
}

impl<'a> Item<'a> {
    pub fn panel(&self) -> Option<Panel> {
        if let Look::Panel(panel) = self.look { Some(panel) } else { None }
    }

    pub fn solid(&self) -> Solid<'a> {
        if self.layer.takes_part_in_play() {
            self.object.piece.resolve().solid
        } else {
            Solid::None
        }
    }

    /// The rectangle of ground or of a slope that is upright, and so can bury other ground.
    fn upright_block(&self) -> Option<Rect> {
        match self.look {
            _ if !self.placement.is_upright() => None,
            Look::Panel(panel) if self.object.piece.band() != Band::Walls => Some(panel.rect),
            Look::Builtin(slope @ Builtin::Slope(_)) => {
                Some(self.placement.bounds_of(slope.ink_bounds().size()))
            }
            _ => None,
        }
    }
}

impl Panel {
    fn new(
        pattern: Pattern,
        edge: Option<Motif>,
        slope: Option<TerrainKind>,
        size: Size,
        placement: &Placement,
    ) -> Self {
        let (rect, space, flipped) = if placement.is_upright() {
            (placement.bounds_of(size), Affine::IDENTITY, placement.signed_scale().x < 0.0)
        } else {
            (Rect::from_center_size(Point::ZERO, size), placement.transform(), false)
        };
        Self { pattern, slope: slope.map(|kind| (kind, flipped)), edge, rect, space }
    }

    fn motifs(self) -> impl Iterator<Item = Motif> {
        let own = if let Pattern::Motif(motif) = self.pattern { Some(motif) } else { None };
        self.edge.into_iter().chain(own)
    }

    /// Clockwise, in the pattern's space.
    pub fn outline(self) -> Vec<Point> {
        let Rect { x0, y0, x1, y1 } = self.rect;
        match self.slope {
            Some((kind, flipped)) => motifs::block_outline(kind, self.rect, flipped),
            None => [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).to_vec(),
        }
    }
}
