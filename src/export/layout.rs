//! A stage as exporters see it: in draw order, with its props loaded.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::{Point, Rect};

use super::blocks::Blocks;
use super::dressing::{MOST_POINTS, Trimming, trimmings};
use super::item::{Item, Look};
use super::names::recolor_suffix;
use super::panel::{Panel, Pattern, PropTile};
use crate::file::{Error, Loaded};
use crate::geometry::union_of;
use crate::land::Kit;
use crate::motifs::{self, MISSING_FINISH, Motif, TERRAIN_SIZE, Tile, WallFinish};
use crate::paint::{Color, Paint};
use crate::project::Assets;
use crate::prop::{Prop, Recolor, Shape, load_prop_from};
use crate::stage::{self, Layer, Mark, Object, Resolved, SkyProp, Stage, Surface};
use crate::types::{Description, Types};

/// Each colour of a patterned wall needs a tile of its own, of some 40 kB.
const MOST_WALL_PATTERNS: usize = 200;

pub struct Layout<'a> {
    pub stage: &'a Stage,
    /// Back to front.
    pub items: Vec<Item<'a>>,
    /// Each file once for each set of colours that it is placed in.
    pub props: Vec<LoadedProp>,
    /// The tile of every motif that a panel names. They have no marks until [`Self::with_patterns`].
    pub tiles: HashMap<Motif, Tile>,
    /// The patterns of the props that serve as finishes, by their indices.
    finishes: HashMap<usize, Pattern>,
    /// One for each land style.
    fills: Vec<LandFill>,
    /// The edge art of land, on the stage.
    pub edge_art: Vec<Vec<Shape>>,
    /// The props of the sky that could be loaded, each with its index into [`Self::props`].
    pub sky_props: Vec<(&'a SkyProp, usize)>,
    /// What no export can carry.
    pub losses: Vec<String>,
}

pub struct LoadedProp {
    pub file: PathBuf,
    /// The prop in the colours that it is placed in.
    pub prop: Prop,
    /// What follows the export name of the file: nothing for a prop in its own colours.
    pub suffix: String,
}

struct LandFill {
    paint: Paint,
    finish: Option<Pattern>,
}

/// A reference to a prop, and the colours that it is placed in.
type Shown<'a> = (&'a str, Option<&'a Recolor>);

fn shown_by(object: &Object) -> Option<Shown<'_>> {
    let look = object.piece.resolve().look;
    let reference = look
        .reference()
        .filter(|_| !matches!(look, stage::Look::Land { .. } | stage::Look::Prefab { .. }))?;
    Some((reference, object.piece.recolor().map(|it| &**it)))
}

impl<'a> Layout<'a> {
    /// `stage` must be [flattened](stage::flattened).
    pub fn new(stage: &'a Stage, assets: &Assets) -> Self {
        let (items, props, tiles, finishes, fills, edge_art, sky_props, losses) =
            Default::default();
        let mut layout =
            Self { stage, items, props, tiles, finishes, fills, edge_art, sky_props, losses };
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
        layout.load_sky(assets);
        layout.note_unknown_data();
        layout.dress_land(assets);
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

    /// An item's type and values, with those of the prop that it shows.
    pub fn describe<'b>(&'b self, item: &Item<'a>, types: &'b Types) -> Description<'b> {
        let prop = match item.look {
            Look::Prop(index) if !item.is_trimming() => Some(&self.props[index].prop),
            _ => None,
        };
        types.describe(item.carrier(), prop.map(|prop| prop.info.carrier()))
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

    fn load_sky(&mut self, assets: &Assets) {
        for prop in self.stage.info.sky_props() {
            let file = assets.resolve(&prop.asset);
            match self.find_or_add(&file, || Ok::<_, Error>(load_prop_from(assets, &file)?.value)) {
                Ok(index) => self.sky_props.push((prop, index)),
                Err(why) => {
                    self.losses.push(format!("missing artwork {} is left out ({why})", prop.asset))
                }
            }
        }
    }

    /// The index of the prop in `file`, in its own colours. `load` is called if it has none yet.
    fn find_or_add<E>(
        &mut self,
        file: &Path,
        load: impl FnOnce() -> Result<Prop, E>,
    ) -> Result<usize, E> {
        if let Some(index) =
            self.props.iter().position(|it| it.file == file && it.suffix.is_empty())
        {
            return Ok(index);
        }
        self.props.push(LoadedProp { file: file.to_owned(), prop: load()?, suffix: String::new() });
        Ok(self.props.len() - 1)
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
                    self.props.push(LoadedProp {
                        file: path,
                        prop: recolor.map_or_else(|| prop.clone(), |it| it.applied_to(prop)),
                        suffix: recolor.map(recolor_suffix).unwrap_or_default(),
                    });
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
            stage::Look::Land { form, .. } => Look::Land(form, None),
            stage::Look::Area(_) | stage::Look::Marker | stage::Look::Path(_) => Look::Nothing,
            stage::Look::Prefab { .. } | stage::Look::Placeholder | stage::Look::Nothing => {
                Look::Nothing
            }
        };
        Item::new(self.stage, object, placement, look)
    }

    /// Gives land the fill of its style, and puts what else that adds around it among the items.
    fn dress_land(&mut self, assets: &Assets) {
        let style_of = |item: &Item<'a>| match item.look {
            Look::Land(form, _) => Some((form, item.object.piece.reference()?)),
            _ => None,
        };
        if !self.items.iter().any(|item| style_of(item).is_some()) {
            return;
        }
        let (mut styles, mut budget) = (HashMap::new(), MOST_POINTS);
        for mut item in std::mem::take(&mut self.items) {
            let Some((form, reference)) = style_of(&item) else {
                self.items.push(item);
                continue;
            };
            let (kit, fill, props) =
                &*styles.entry(reference).or_insert_with(|| self.load_style(reference, assets));
            let added = trimmings(kit, form, &mut budget).unwrap_or_else(|| {
                let id = &item.object.file_id;
                self.losses.push(format!(
                    "land {id} has only its fill, as the stage has too much edge art"
                ));
                Default::default()
            });
            let mut number = 0;
            let [behind, over] = added.map(|trimmings| {
                Vec::from_iter(trimmings.into_iter().map(|trimming| {
                    let (placement, look) = match trimming {
                        Trimming::Prop(prop, placement) => (placement, Look::Prop(props[prop])),
                        Trimming::Shapes(shapes) => {
                            self.edge_art.push(shapes);
                            (item.placement, Look::EdgeArt(self.edge_art.len() - 1))
                        }
                    };
                    number += 1;
                    item.trimming(number, placement, look)
                }))
            });
            item.look = Look::Land(form, Some(*fill));
            self.items.extend(behind.into_iter().chain([item]).chain(over));
        }
    }

    /// Returns the style, the index of its fill, and those of its props among [`Self::props`].
    fn load_style(&mut self, reference: &str, assets: &Assets) -> (Arc<Kit>, usize, Vec<usize>) {
        let kit = Kit::load(assets, &assets.resolve(reference)).unwrap_or_else(|why| {
            self.losses.push(format!("missing style {reference} is plain grey ({why})"));
            Kit::placeholder()
        });
        for (its, _, why) in &kit.missing {
            self.losses.push(format!("missing artwork {its} is left out of {reference} ({why})"));
        }
        let props = Vec::from_iter(kit.props.iter().map(|(file, prop)| {
            let Ok(index) = self.find_or_add(file, || Ok::<_, Infallible>(prop.clone()));
            index
        }));
        let finish = kit.finish.map(|prop| self.pattern_of(props[prop]));
        self.fills.push(LandFill { paint: kit.style.fill.paint(), finish });
        (Arc::new(kit), self.fills.len() - 1, props)
    }

    /// The plain `shape` of land in the colour of its style, and the finish that repeats over that.
    pub fn filled(&self, mut shape: Shape, fill: Option<usize>) -> (Shape, Option<PropTile>) {
        let Some(LandFill { paint, finish }) = fill.map(|index| &self.fills[index]) else {
            return (shape, None);
        };
        shape.style.fill = paint.clone();
        (shape, finish.and_then(Pattern::tile))
    }

    /// One of [`Self::props`] as a finish.
    fn pattern_of(&mut self, index: usize) -> Pattern {
        let prop = &self.props[index].prop;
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
        // Backlot's own: the exact size of artwork bounds, editing marks, groups, and a starter's date.
        let metadata = self.stage.info.extra.get("metadata").and_then(|it| it.as_object());
        let is_only_dated = metadata.is_some_and(|it| it.keys().eq(["created_at"]));
        let own = ["x", "y", Mark::Hidden.key(), Mark::Locked.key(), stage::Group::KEY];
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
        union_of(self.items.iter().filter_map(|item| self.bounds_of(item, of_props)))
    }

    pub fn bounds_of(&self, item: &Item, of_props: &[Option<Rect>]) -> Option<Rect> {
        let local = match item.look {
            Look::Panel(panel) => return Some(panel.space.transform_rect_bbox(panel.rect)),
            Look::Builtin(builtin) => builtin.ink_bounds(),
            Look::Prop(index) => of_props[index]?,
            Look::Land(form, _) => return form.plain_shape().visible_bounds(),
            Look::EdgeArt(index) => {
                return union_of(self.edge_art[index].iter().filter_map(Shape::visible_bounds));
            }
            Look::Nothing => return None,
        };
        Some(item.placement.transform().transform_rect_bbox(local))
    }
}
