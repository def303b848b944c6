//! Turns the copies of a prefab into instances of its scene.
//!
//! Each copy is first written out in full. If it then has the same nodes as the prefab's scene, it
//! becomes an instance that keeps only the values which differ. So it is right in any case.

use super::scene::{Kind, NodeId, ROOT, Scene};
use super::value::{File, text};

/// Makes `copy` an instance of the scene at `place`, whose nodes `prefab` has in full, if that can
/// stand for it. Returns whether it can.
pub fn instance_copy(scene: &mut Scene, copy: NodeId, prefab: &Scene, place: &str) -> bool {
    let fits = scene[copy].kind == Kind::Class("Node2D") && children_fit(scene, copy, prefab, ROOT);
    if fits {
        scene[copy].kind = Kind::Instance(File::scene(place));
        keep_differences(scene, copy, prefab, ROOT);
    }
    fits
}

fn namesake(scene: &Scene, parent: NodeId, name: &str) -> Option<NodeId> {
    scene[parent].children.iter().copied().find(|it| scene[*it].name == name)
}

/// An instance can change and add values, but take nothing away.
fn children_fit(scene: &Scene, node: NodeId, prefab: &Scene, base: NodeId) -> bool {
    let own = |scene: &Scene, node: NodeId| {
        let children = scene[node].children.iter().copied();
        Vec::from_iter(children.filter(|it| scene[*it].kind != Kind::Inherited))
    };
    let fits = |node: NodeId, base: NodeId| {
        let (wanted, given) = (&scene[node], &prefab[base]);
        (&wanted.name, &wanted.kind) == (&given.name, &given.kind)
            && given.groups.iter().all(|it| wanted.groups.contains(it))
            && given.properties.iter().all(|(key, _)| wanted.get(key).is_some())
            && given.get("script").is_none_or(|it| wanted.get("script") == Some(it))
            && children_fit(scene, node, prefab, base)
    };
    let (wanted, given) = (own(scene, node), own(prefab, base));
    let mut changed =
        prefab[base].children.iter().filter(|it| prefab[**it].kind == Kind::Inherited);
    wanted.len() == given.len()
        && wanted.into_iter().zip(given).all(|(node, base)| fits(node, base))
        && changed.all(|base| {
            namesake(scene, node, &prefab[*base].name).is_some_and(|it| fits(it, *base))
        })
}

/// Returns whether anything below `node` differs.
fn keep_differences(scene: &mut Scene, node: NodeId, prefab: &Scene, base: NodeId) -> bool {
    let mut differs = false;
    for child in scene[node].children.clone() {
        let Some(base) = namesake(prefab, base, &scene[child].name) else {
            differs = true;
            continue;
        };
        let (wanted, given) = (&mut scene[child], &prefab[base]);
        wanted.groups.retain(|it| !given.groups.contains(it));
        wanted.properties.retain(|(key, value)| given.get(key) != Some(value));
        wanted.node_properties.retain(|key| wanted.properties.iter().any(|it| it.0 == *key));
        differs |= !(wanted.groups.is_empty() && wanted.properties.is_empty());
        differs |= keep_differences(scene, child, prefab, base);
        scene[child].kind = Kind::Inherited;
    }
    let is_nested_copy = prefab[base].get("metadata/kind") == Some(&text("prefab"));
    scene[node].is_editable =
        differs && (is_nested_copy || matches!(scene[node].kind, Kind::Instance(_)));
    differs
}
