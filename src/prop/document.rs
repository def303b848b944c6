//! A prop: layered vector art, and the data that a game needs with it.

use std::collections::{HashMap, HashSet};

use kurbo::{Affine, Point, Rect, Shape as _, Size, Vec2};

use super::{
    Aids, Animation, Hitbox, Layer, LayerId, Material, NumberedGroups, Part, PartId, Parts, Shape,
};
use crate::document::{Document, Extra, Id, Records, limits};
use crate::geometry::union_of;
use crate::paint::{Color, Style, Tint};
use crate::types::{Carrier, Metadata};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prop {
    pub info: PropInfo,
    pub shapes: Records<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PropInfo {
    pub name: String,
    /// The game's own category; free text.
    pub kind: String,
    pub material: Material,
    pub tags: Vec<String>,
    /// The prop's type and fields.
    pub metadata: Metadata,
    /// The nominal box, from (0, 0).
    pub size: Option<Size>,
    /// What placement, physics and sizing pivot on.
    pub origin: Point,
    /// Back to front.
    pub layers: Vec<Layer>,
    pub parts: Parts,
    pub animations: Vec<Animation>,
    pub anchors: Vec<Anchor>,
    pub colliders: Vec<Hitbox>,
    pub sounds: Vec<Sound>,
    pub editor: EditorSettings,
    pub aids: Aids,
    pub extra: Extra,
}

impl Default for PropInfo {
    fn default() -> Self {
        Self {
            name: String::new(),
            kind: String::new(),
            material: Material::None,
            tags: Vec::new(),
            metadata: Metadata::default(),
            size: None,
            origin: Point::ZERO,
            layers: vec![Layer::main(Material::None.style())],
            parts: Parts::default(),
            animations: Vec::new(),
            anchors: Vec::new(),
            colliders: Vec::new(),
            sounds: Vec::new(),
            editor: EditorSettings::default(),
            aids: Aids::default(),
            extra: Extra::default(),
        }
    }
}

impl PropInfo {
    pub fn carrier(&self) -> Carrier<'_> {
        Carrier { name: &self.name, tags: &self.tags, metadata: &self.metadata }
    }

    pub fn layer(&self, id: LayerId) -> Option<&Layer> {
        Some(&self.layers[self.place_of(id)?])
    }

    /// A layer's index, counted from the back. Until layers are reordered it is the id, and needs
    /// no search.
    pub fn place_of(&self, id: LayerId) -> Option<usize> {
        let is_at = |place: &usize| self.layers.get(*place).is_some_and(|layer| layer.id == id);
        [id.0 as usize].into_iter().chain(0..self.layers.len()).find(is_at)
    }

    /// The first sound for that event.
    pub fn sound(&self, event: &str) -> Option<&Sound> {
        self.sounds.iter().find(|sound| sound.event == event)
    }

    /// The first animation of that name.
    pub fn animation(&self, name: &str) -> Option<&Animation> {
        self.animations.iter().find(|animation| animation.name == name)
    }

    /// The part of each track, which may be missing.
    pub fn animated_parts(&self) -> impl Iterator<Item = &PartId> {
        self.animations.iter().flat_map(|it| &it.tracks).map(|track| &track.part)
    }

    pub fn unused_layer_id(&self) -> LayerId {
        LayerId(self.layers.iter().map(|layer| layer.id.0 + 1).max().unwrap_or(0))
    }

    /// Whether a shape is hidden, by itself or with a part. Its layer does not count.
    pub fn hides(&self, shape: &Shape) -> bool {
        shape.hidden || self.parts.lineage(shape.part.as_ref()).any(|part| part.hidden)
    }

    /// Whether a shape is shown and unlocked, with its parts and its layer.
    pub fn is_open(&self, shape: &Shape) -> bool {
        !shape.hidden
            && !shape.locked
            && self.layer(shape.layer).is_some_and(Layer::is_open)
            && self.parts.lineage(shape.part.as_ref()).all(|part| !part.hidden && !part.locked)
    }

    /// Removes parts with their tracks. What lies in them is the caller's to move or remove.
    pub fn remove_parts(&mut self, goes: impl Fn(&PartId) -> bool) {
        self.parts.retain(|part| !goes(&part.id));
        for animation in &mut self.animations {
            animation.tracks.retain(|track| !goes(&track.part));
        }
    }

    /// Moves the pivots, anchors and collision shapes, as the art moves. The origin stays.
    pub fn transform(&mut self, transform: Affine) {
        self.transform_where(transform, |_| true);
    }

    /// Moves the pivots, anchors and collision shapes of the parts for which `moves` is true, and
    /// fits their tracks to the change.
    pub fn transform_where(&mut self, transform: Affine, moves: impl Fn(Option<&PartId>) -> bool) {
        for part in self.parts.iter_mut().filter(|part| moves(Some(&part.id))) {
            part.pivot = part.pivot.map(|pivot| transform * pivot);
        }
        for anchor in self.anchors.iter_mut().filter(|it| moves(it.part.as_ref())) {
            anchor.transform(transform);
        }
        for hitbox in self.colliders.iter_mut().filter(|it| moves(it.part.as_ref())) {
            hitbox.transform(transform);
        }
        for animation in &mut self.animations {
            animation.transform_tracks(transform, |part| moves(Some(part)));
        }
    }

    /// Whether every anchor, collision shape and aid is within the range of coordinates.
    pub fn is_within_limits(&self) -> bool {
        let mut guides = self.aids.guides.iter().chain(&self.aids.symmetry);
        limits::holds_point(self.origin)
            && self.parts.iter().filter_map(|part| part.pivot).all(limits::holds_point)
            && self.anchors.iter().all(|anchor| limits::holds_point(anchor.position))
            && self.colliders.iter().all(|it| limits::holds_rect(it.outline(1.0).bounding_box()))
            && self
                .size
                .is_none_or(|size| size.min_side() > 0.0 && limits::holds_rect(size.to_rect()))
            && self.aids.reference.iter().all(|reference| limits::holds_rect(reference.place))
            && guides.all(|guide| limits::COORDINATE.contains(&guide.at))
    }
}

impl Prop {
    /// An empty asset, as Linefire's own editor starts one.
    pub fn linefire_asset() -> Self {
        let style = Style::flat(
            Tint::spelled(Color::TRANSPARENT, "transparent"),
            Tint::spelled(Color::rgb(0x80FFFF), "#80ffff"),
            2.0,
        );
        let info = PropInfo {
            name: "untitled".to_owned(),
            size: Some(Size::new(64.0, 64.0)),
            origin: Point::new(32.0, 32.0),
            layers: vec![Layer { glow: 0.8, ..Layer::main(style) }],
            editor: EditorSettings { grid_size: 4.0, ..EditorSettings::default() },
            ..PropInfo::default()
        };
        Self { info, shapes: Records::default() }
    }

    /// Every shape with its layer, back to front, hidden layers included.
    pub fn paint_order(&self) -> Vec<(Id, &Layer, &Shape)> {
        let layers = self.info.layers.iter().enumerate();
        let ranks: HashMap<LayerId, usize> = layers.map(|(rank, layer)| (layer.id, rank)).collect();
        let mut shapes: Vec<_> = (self.shapes.in_order())
            .filter_map(|(id, shape)| Some((*ranks.get(&shape.layer)?, id, shape)))
            .collect();
        shapes.sort_by_key(|(rank, ..)| *rank);
        shapes.into_iter().map(|(rank, id, shape)| (id, &self.info.layers[rank], shape)).collect()
    }

    /// The same prop as saving and reopening gives it: layers numbered from 0, plain groups
    /// named by their places, and shapes stored back to front. `None` if a shape is on a layer that
    /// does not exist.
    pub fn in_paint_order(&self) -> Option<Self> {
        let mut info = self.info.clone();
        let mut new_ids = HashMap::new();
        for (layer, id) in info.layers.iter_mut().zip((0..).map(LayerId)) {
            new_ids.insert(std::mem::replace(&mut layer.id, id), id);
        }
        let (is_plain, mut groups) = (self.has_only_plain_groups(), NumberedGroups::default());
        let kept = self.parts_worth_keeping();
        info.parts.retain(|part| !is_plain && kept.contains(&part.id));
        for part in info.parts.iter_mut() {
            part.number = None;
        }
        let shapes: Records<Shape> = (self.paint_order().into_iter())
            .map(|(_, layer, shape)| {
                let mut part = shape.part.clone();
                if is_plain {
                    part = None;
                    for number in self.info.parts.numbers(shape.part.as_ref()) {
                        part = Some(groups.group(&mut info.parts, part, number));
                    }
                }
                let tied_text = shape.text().and(shape.tied_text.clone());
                Shape { layer: new_ids[&layer.id], part, tied_text, ..shape.clone() }
            })
            .collect();
        (shapes.len() == self.shapes.len()).then_some(Self { info, shapes })
    }

    /// The shapes that put ink on the page, back to front.
    pub fn visible_shapes(&self) -> impl DoubleEndedIterator<Item = (&Layer, &Shape)> {
        (self.paint_order().into_iter())
            .filter(|(_, layer, shape)| {
                !layer.hidden
                    && !shape.mask
                    && !self.info.hides(shape)
                    && (shape.has_fill() || shape.style.has_outline())
            })
            .map(|(_, layer, shape)| (layer, shape))
    }

    /// The bounds of all that is drawn, outlines included.
    pub fn visible_bounds(&self) -> Option<Rect> {
        let within_masks = self.within_masks();
        union_of(self.visible_shapes().filter_map(|(_, it)| within_masks(it, it.visible_bounds()?)))
    }

    /// Gives each plain group a random id. The ids that they are read with only count them, and
    /// would reach the file once any of them is named.
    #[cfg(feature = "authoring")]
    pub fn with_fresh_group_ids(mut self) -> Self {
        let numbered = self.info.parts.iter().filter(|part| part.number.is_some());
        let ids: HashMap<PartId, PartId> =
            numbered.map(|part| (part.id.clone(), crate::document::fresh_id())).collect();
        if ids.is_empty() {
            return self;
        }
        let new = |id: &PartId| ids.get(id).unwrap_or(id).clone();
        let parts = self.info.parts.iter().map(|part| Part {
            id: new(&part.id),
            parent: part.parent.as_ref().map(new),
            ..part.clone()
        });
        self.info.parts = parts.collect();
        for id in Vec::from_iter(self.shapes.iter().map(|(id, _)| id)) {
            if let Some(shape) = self.shapes.get_mut(id) {
                shape.part = shape.part.as_ref().map(new);
            }
        }
        let owners = self
            .info
            .anchors
            .iter_mut()
            .map(|it| &mut it.part)
            .chain(self.info.colliders.iter_mut().map(|it| &mut it.part));
        for owner in owners {
            *owner = owner.as_ref().map(new);
        }
        for track in self.info.animations.iter_mut().flat_map(|it| &mut it.tracks) {
            track.part = new(&track.part);
        }
        self
    }

    /// Whether `in_groups` can say all there is to say about the parts.
    pub fn has_only_plain_groups(&self) -> bool {
        let info = &self.info;
        info.parts.iter().all(Part::is_plain_group)
            && info.animated_parts().all(|id| info.parts.get(id).is_none())
            && info.anchors.iter().all(|anchor| anchor.part.is_none())
            && info.colliders.iter().all(|hitbox| hitbox.part.is_none())
            && self.shapes.iter().all(|(_, shape)| !shape.mask || shape.part.is_none())
    }

    /// The masks of each part. One that is hidden clips nothing.
    pub fn masks(&self) -> HashMap<&PartId, Vec<&Shape>> {
        let mut masks: HashMap<&PartId, Vec<&Shape>> = HashMap::new();
        for (_, shape) in self.shapes.iter().filter(|(_, shape)| shape.clips()) {
            if let Some(part) = &shape.part {
                masks.entry(part).or_default().push(shape);
            }
        }
        masks
    }

    /// Cuts a box around a shape to the bounds of the masks that clip the shape.
    pub fn within_masks(&self) -> impl Fn(&Shape, Rect) -> Option<Rect> {
        let masks = self.masks().into_iter();
        let boxes: HashMap<&PartId, Vec<Option<Rect>>> = masks
            .map(|(part, it)| (part, it.iter().map(|it| it.geometry.bounds()).collect()))
            .collect();
        move |shape, bounds| {
            let around = self.info.parts.lineage(shape.part.as_ref());
            let mut boxes = around.filter_map(|part| boxes.get(&part.id)).flatten();
            boxes.try_fold(bounds, |left, mask| {
                mask.filter(|it| it.overlaps(left)).map(|it| it.intersect(left))
            })
        }
    }

    /// The parts that have a shape somewhere in them.
    pub fn parts_with_shapes(&self) -> HashSet<&PartId> {
        self.info.parts.with_ancestors(self.shapes.iter().filter_map(|(_, it)| it.part.as_ref()))
    }

    /// All parts but the plain groups that nothing is left in.
    pub fn parts_worth_keeping(&self) -> HashSet<&PartId> {
        let info = &self.info;
        let owners = (self.shapes.iter().map(|(_, shape)| &shape.part))
            .chain(info.anchors.iter().map(|anchor| &anchor.part))
            .chain(info.colliders.iter().map(|hitbox| &hitbox.part));
        let own = info.parts.iter().filter(|part| !part.is_plain_group()).map(|part| &part.id);
        info.parts.with_ancestors(owners.flatten().chain(own).chain(info.animated_parts()))
    }
}

impl Document for Prop {
    type Info = PropInfo;
    type Record = Shape;

    fn info(&self) -> &PropInfo {
        &self.info
    }

    fn info_mut(&mut self) -> &mut PropInfo {
        &mut self.info
    }

    fn records(&self) -> &Records<Shape> {
        &self.shapes
    }

    fn records_mut(&mut self) -> &mut Records<Shape> {
        &mut self.shapes
    }
}

/// A named point for a game to attach things to; a hardpoint, in `.lfa`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Anchor {
    pub name: String,
    /// `weapon`, `thruster`, `grip`, or a game's own.
    pub role: String,
    pub position: Point,
    /// Degrees: 0 points right and -90 up.
    pub angle: f64,
    pub part: Option<PartId>,
    pub extra: Extra,
}

impl Anchor {
    pub fn direction(&self) -> Vec2 {
        Vec2::from_angle(self.angle.to_radians())
    }

    fn transform(&mut self, transform: Affine) {
        self.position = transform * self.position;
        let [a, b, c, d, ..] = transform.as_coeffs();
        if (b, c) != (0.0, 0.0) || a != d || a < 0.0 {
            let direction = transform.with_translation(Vec2::ZERO) * self.direction().to_point();
            self.angle = (direction.to_vec2().atan2().to_degrees() * 1e9).round() / 1e9;
        }
    }
}

/// A recipe for a sound, which is synthesised when it is needed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sound {
    pub event: String,
    pub base: String,
    pub seed: i64,
    /// From 0 to 1; 0 asks for the game's default.
    pub volume: f64,
    pub continuous: bool,
    pub muted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EditorSettings {
    pub snap: bool,
    /// Screen pixels.
    pub snap_radius: f64,
    pub grid: bool,
    /// 0 leaves the grid size to the theme.
    pub grid_size: f64,
    pub snap_to_grid: bool,
}

impl Default for EditorSettings {
    fn default() -> Self {
        Self { snap: true, snap_radius: 8.0, grid: true, grid_size: 0.0, snap_to_grid: false }
    }
}
