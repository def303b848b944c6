//! The objects of a stage as nodes: their order, their names, and what they say about themselves.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use kurbo::{Affine, Point, Vec2};

use super::characters::Character;
use super::copies::Copies;
use super::metadata::{add_metadata, add_properties, add_rules};
use super::objects::{add_colliders, add_trimmings, class_of, draw_blocks, fill};
use super::scene::{Kind, NodeId, Scene};
use super::scripts::Script;
use super::setting::{Setting, stem};
use super::value::{File, Property, file, float, int, point, text, vector};
use crate::export::item::{Item, Look};
use crate::export::names::first_name;
use crate::file::stem_of;
use crate::stage::{Band, Object, Placement, Role, Solid};
use crate::types::{Binding, Description};

/// The group of the character that is played first.
const PLAYER: &str = "backlot_player";
/// The side of the squares whose ground is one body. Single precision would not serve a larger one.
const DISTRICT: f64 = 262_144.0;

/// A node that objects go under.
#[derive(Clone, Copy)]
struct Parent {
    node: NodeId,
    position: Point,
    rotation: f64,
    /// The place of the copy of a prefab that it is.
    copy: Option<usize>,
    /// Whether a `z_index` orders the bands. The tree cannot where a copy reaches into several.
    has_depths: bool,
}

impl Parent {
    fn pose(&self, Placement { position, rotation, .. }: Placement) -> [Property; 2] {
        let position = Affine::rotate(-self.rotation) * (position - self.position).to_point();
        [("position", point(position)), ("rotation", float(rotation - self.rotation))]
    }
}

pub struct Contents<'a, 's> {
    pub scene: Scene,
    pub setting: &'s mut Setting<'a>,
    /// The node of each copy, with its place among [`Copies::all`]. Each comes before those in it.
    pub copy_nodes: Vec<(NodeId, usize)>,
    copies: &'s Copies,
    /// The ids that a field or a rule refers to.
    targets: HashSet<&'a str>,
    /// The place of each object in the file. It is empty for a stage without copies.
    order: HashMap<&'a str, usize>,
    /// The items that are left of copies themselves, by id.
    remnants: HashMap<&'a str, &'a Item<'a>>,
    played: Option<&'a Arc<str>>,
    /// Each object that has a node.
    nodes: Vec<(&'a Item<'a>, NodeId)>,
}

impl<'a, 's> Contents<'a, 's> {
    pub fn new(scene: Scene, setting: &'s mut Setting<'a>, copies: &'s Copies) -> Self {
        let (layout, types) = (setting.layout, setting.types);
        let stage = layout.stage;
        let metadata =
            stage.objects.iter().map(|(_, it)| &it.metadata).chain([&stage.info.metadata]);
        let targets = metadata.flat_map(|it| it.references(types)).collect();
        let in_order = stage.objects.in_order().take_while(|_| !copies.all.is_empty());
        let order = in_order.map(|(_, it)| &*it.file_id).zip(0..).collect();
        let of_copies = HashSet::<&str>::from_iter(copies.all.iter().map(|it| &*it.object.file_id));
        let remnants = layout.items.iter().map(|it| (&*it.object.file_id, it));
        let remnants = remnants.filter(|(id, _)| of_copies.contains(id)).collect();
        let played = stage.played().map(|it| &it.file_id);
        let (copy_nodes, nodes) = Default::default();
        Self { scene, setting, copy_nodes, copies, targets, order, remnants, played, nodes }
    }

    /// These contents with nobody played, as for a prefab by itself.
    pub fn without_player(self) -> Self {
        Self { played: None, ..self }
    }

    /// Adds the items of a layer. Unless it `keeps_copies`, what those hold lies among the rest.
    pub fn add_layer(&mut self, node: NodeId, items: &'a [Item<'a>], keeps_copies: bool) {
        let has_depths = keeps_copies && !self.copies.all.is_empty();
        let parent = Parent { node, position: Point::ZERO, rotation: 0.0, copy: None, has_depths };
        if has_depths {
            self.add_with_copies(parent, items.iter().collect());
        } else {
            self.add_flat(parent, items.iter().collect());
        }
    }

    /// Adds what the only copy on the stage holds, right under `node`.
    pub fn add_only_copy(&mut self, node: NodeId) {
        let parent =
            Parent { node, position: Point::ZERO, rotation: 0.0, copy: Some(0), has_depths: true };
        let is_held = |it: &&Item| self.copies.member(&it.object.file_id).is_some();
        self.add_with_copies(parent, self.setting.layout.items.iter().filter(is_held).collect());
    }

    /// Within a band the tree decides what is in front, so a copy comes after all that is behind it in
    /// one of its bands. All else waits, so that runs of ground stay whole.
    fn add_with_copies(&mut self, parent: Parent, mut items: Vec<&'a Item<'a>>) {
        items.retain(|it| {
            !self.remnants.contains_key(&*it.object.file_id)
                || self.copies.around(&it.object.file_id, parent.copy).is_some()
        });
        items.sort_by_key(|it| self.order.get(&*it.object.file_id).copied());
        let (copies, mut waiting) = (self.copies, Vec::<&Item>::new());
        let copy_of = |item: &Item| copies.around(&item.object.file_id, parent.copy);
        let mut held: HashMap<usize, Vec<&Item>> = HashMap::new();
        for (copy, item) in items.iter().filter_map(|it| Some((copy_of(it)?, it))) {
            held.entry(copy).or_default().push(item);
        }
        for item in items {
            let Some(copy) = copy_of(item) else {
                waiting.push(item);
                continue;
            };
            let Some(held) = held.remove(&copy) else { continue };
            let bands = HashSet::<u32>::from_iter(held.iter().map(|it| it.rank));
            self.add_flat(parent, waiting.extract_if(.., |it| bands.contains(&it.rank)).collect());
            self.add_copy(parent, copy, held);
        }
        self.add_flat(parent, waiting);
    }

    fn add_copy(&mut self, parent: Parent, place: usize, held: Vec<&'a Item<'a>>) {
        let copy = &self.copies.all[place];
        let (placement, original) =
            (copy.object.piece.resolve().placement, self.original(&copy.object));
        let stem = stem_of(&copy.template.file);
        let name = first_name([original.metadata.name(), &copy.template.info.name, &stem]);
        let remnant = self.remnants.get(&*copy.object.file_id).copied();
        let bound = remnant.and_then(|it| self.bound_scene(it));
        let kind = bound.unwrap_or(Kind::Class("Node2D"));
        let node = self.scene.add_any(parent.node, name, kind, parent.pose(placement));
        self.scene[node]
            .extend([("metadata/kind", text("prefab")), ("metadata/id", text(&original.file_id))]);
        self.nodes.extend(remnant.map(|it| (it, node)));
        self.copy_nodes.push((node, place));
        let Placement { position, rotation, .. } = placement;
        self.add_with_copies(
            Parent { node, position, rotation, copy: Some(place), ..parent },
            held,
        );
    }

    fn add_flat(&mut self, parent: Parent, mut items: Vec<&'a Item<'a>>) {
        items.sort_by_key(|it| it.rank);
        let is_plain_block = |item: &Item| {
            matches!(item.object.piece.resolve().solid, Solid::Ground(_))
                && item.object.metadata.is_empty()
                && !self.targets.contains(&*item.object.file_id)
        };
        let go_together = |a: &&Item, b: &&Item| {
            std::ptr::eq(a.object, b.object) || (is_plain_block(a) && is_plain_block(b))
        };
        let runs =
            Vec::from_iter(items.chunk_by(go_together).map(|run| (run, is_plain_block(run[0]))));
        for (run, is_ground) in runs {
            let nodes = if is_ground {
                by_district(run).map(|blocks| self.add_ground(parent, &blocks)).collect()
            } else {
                vec![self.add_object(parent, run)]
            };
            for node in nodes.into_iter().filter(|_| parent.has_depths) {
                let depth = run[0].object.piece.band() as i64 - Band::Actors as i64;
                self.scene[node].set("z_index", int(depth));
            }
        }
    }

    fn add_ground(&mut self, parent: Parent, blocks: &[&Item]) -> NodeId {
        let first = blocks[0];
        let node =
            self.scene.add(parent.node, "Ground", class_of(first), parent.pose(first.placement));
        draw_blocks(&mut self.scene, node, blocks, self.setting);
        add_colliders(&mut self.scene, node, blocks, self.setting);
        self.scene[node].set("metadata/kind", text(first.kind()));
        node
    }

    /// `items` are one object, and what a style adds to it.
    fn add_object(&mut self, parent: Parent, items: &[&'a Item<'a>]) -> NodeId {
        let place = items.iter().position(|it| !it.is_trimming()).unwrap_or_default();
        let item = items[place];
        let (name, bound, pose) =
            (self.name_of(item), self.bound_scene(item), parent.pose(item.placement));
        let character = Character::of(item, self.setting);
        let is_played = self.played == Some(&item.object.file_id);
        let (scene, setting) = (&mut self.scene, &mut *self.setting);
        let node;
        if let Some(character) = &character {
            let pose = parent.pose(Placement::at(character.feet()));
            node = scene.add_any(
                parent.node,
                &name,
                bound.clone().unwrap_or(Kind::Class("CharacterBody2D")),
                pose,
            );
            if bound.is_none() {
                character.dress(scene, node, item, setting);
                scene[node]
                    .extend((is_played && setting.is_playable).then(|| Script::Player.attached()));
            }
            character.add_route(scene, node, item);
        } else if let (Look::Prop(_), Some(bound)) = (item.look, &bound) {
            node = scene.add_any(parent.node, &name, bound.clone(), pose);
            let scale = item.placement.signed_scale();
            scene[node].extend((scale != (1.0, 1.0).into()).then(|| ("scale", vector(scale))));
        } else if let Look::Prop(index) = item.look {
            let role = if let Solid::Prop { role, .. } = item.solid() { role } else { Role::Still };
            let (prop, instance) = setting.prop(index, role);
            node = scene.add_any(parent.node, &name, instance, pose);
            prop.fit(scene, node, item.placement);
            if let Some(animation) = item.object.piece.animation() {
                prop.play(scene, node, animation);
            }
        } else {
            node = scene.add_any(
                parent.node,
                &name,
                bound.unwrap_or(Kind::Class(class_of(item))),
                pose,
            );
            add_trimmings(scene, node, "Behind", item, &items[..place], setting);
            fill(scene, node, item, setting);
            add_trimmings(scene, node, "Over", item, &items[place + 1..], setting);
            add_colliders(scene, node, &[item], setting);
        }
        // A prop has its own kind.
        if character.is_some() || !matches!(item.look, Look::Prop(_)) {
            scene[node].set("metadata/kind", text(item.kind()));
        }
        if is_played {
            scene[node].join(PLAYER);
        }
        let id = text(&self.original(item.object).file_id);
        self.scene[node].set("metadata/id", id);
        self.nodes.push((item, node));
        node
    }

    /// The object as its own file has it. A copy of a prefab cannot give a node another name.
    fn original<'o>(&self, object: &'o Object) -> &'o Object
    where
        's: 'o,
    {
        self.copies.member(&object.file_id).map_or(object, |it| &it.original)
    }

    fn name_of(&self, item: &Item) -> String {
        let (original, setting) = (self.original(item.object), &self.setting);
        let type_def = original.metadata.type_id().and_then(|id| setting.types.get(id));
        let [of_prop, of_file] = match item.look {
            Look::Prop(index) => {
                [&setting.layout.props[index].prop.info.name, stem(&setting.prop_names[index])]
            }
            _ => [""; 2],
        };
        let of_type = type_def.map_or("", |it| &it.name);
        first_name([
            original.metadata.name(),
            of_type,
            of_prop,
            of_file,
            original.piece.name(),
            item.kind(),
        ])
        .to_owned()
    }

    fn bound_scene(&mut self, item: &Item<'a>) -> Option<Kind> {
        let thing = self.setting.layout.describe(item, self.setting.types);
        let Binding::Scene(path) = self.setting.binding(&thing)? else { return None };
        Some(Kind::Instance(File::scene(path)))
    }

    /// It comes last, since a reference may lead to a node that is added after its own. `root` is the
    /// node of the stage itself, if it has one.
    pub fn describe(&mut self, root: Option<NodeId>) {
        let (layout, types) = (self.setting.layout, self.setting.types);
        let by_id = HashMap::from_iter(
            self.nodes.iter().map(|(item, node)| (&*item.object.file_id, *node)),
        );
        for (item, node) in std::mem::take(&mut self.nodes) {
            let name = item.carrier().name;
            self.scene[node].extend((!name.is_empty()).then(|| ("metadata/name", text(name))));
            self.describe_one(node, &layout.describe(item, types), &by_id);
        }
        if let Some(root) = root {
            self.describe_one(root, &types.describe(layout.stage.info.carrier(), None), &by_id);
        }
    }

    fn describe_one(&mut self, id: NodeId, thing: &Description, by_id: &HashMap<&str, NodeId>) {
        let targets = thing.own.metadata.references(thing.types);
        let paths = targets.filter_map(|it| Some((it, self.scene.path(id, *by_id.get(it)?))));
        let paths = HashMap::<_, _>::from_iter(paths);
        let path_to = |id: &str| paths.get(id).cloned();
        let (binding, node) = (self.setting.binding(thing), &mut self.scene[id]);
        let (losses, type_name) =
            (&mut self.setting.needs.losses, thing.type_def().map_or("", |it| &it.name));
        add_metadata(node, thing, &path_to);
        if add_rules(node, thing, &path_to) {
            losses.insert(
                "Godot does not run rules; each node has its own as the metadata \"rules\""
                    .to_owned(),
            );
        }
        match binding {
            Some(Binding::Script(path)) => node.set("script", file("Script", path)),
            Some(Binding::Scene(path)) if !matches!(node.kind, Kind::Instance(_)) => {
                losses.insert(format!(
                    "the stage goes without {path:?}, as only a script can be its root's"
                ));
                return;
            }
            Some(Binding::Scene(_)) => {}
            None => return,
        }
        for name in add_properties(node, thing, &path_to) {
            losses.insert(format!("the field {name:?} of {type_name:?} is only metadata, as no property can have that name"));
        }
    }
}

fn by_district<'i>(blocks: &[&'i Item<'i>]) -> impl Iterator<Item = Vec<&'i Item<'i>>> + use<'i> {
    let mut districts = BTreeMap::<_, Vec<_>>::new();
    for &block in blocks {
        let Vec2 { x, y } = (block.placement.position.to_vec2() / DISTRICT).round();
        districts.entry([x as i64, y as i64]).or_default().push(block);
    }
    districts.into_values()
}
