//! The parts as an animator thinks of them: in a tree, and without their shading.

use std::collections::{HashMap, HashSet};

use crate::prop::{Item, Part, PartId, Parts, Prop, Tree};

/// Each part with its depth: front to back, and before its children.
pub fn outline_of(prop: &Prop) -> Vec<(PartId, u8)> {
    let (parts, tree) = (&prop.info.parts, Tree::of(prop));
    let (mut seen, mut children) = (HashSet::new(), HashMap::<_, Vec<&Part>>::new());
    for node in tree.nodes() {
        if let Item::Part(id) = &node.item
            && let Some(part) = parts.get(id).filter(|_| seen.insert(id))
        {
            children.entry(part.parent.as_ref()).or_default().push(part);
        }
    }
    let animated: HashSet<&PartId> = prop.info.animated_parts().collect();
    let mut inside = |part, depth: u8| {
        children.remove(&part).unwrap_or_default().into_iter().rev().map(move |it| (it, depth))
    };
    let (mut waiting, mut outline) = (Vec::from_iter(inside(None, 0)), Vec::new());
    while let Some((part, depth)) = waiting.pop() {
        let is_listed = !part.is_shading() || animated.contains(&part.id);
        outline.extend(is_listed.then(|| (part.id.clone(), depth)));
        waiting.extend(inside(Some(&part.id), depth.saturating_add(is_listed.into())));
    }
    outline
}

pub fn children_of<'a>(parts: &'a Parts, parent: &'a PartId) -> impl Iterator<Item = &'a Part> {
    parts.iter().filter(move |part| part.parent.as_ref() == Some(parent) && !part.is_shading())
}

/// The parts of which one is to show at a time: the selected ones if there are several, or else
/// the nearest children of one part of which no more than one shows at rest.
pub fn alternatives<'a>(parts: &'a Parts, selected: &[PartId]) -> Vec<&'a Part> {
    if selected.len() > 1 {
        // Hiding a part would hide one that it carries too.
        let is_carried = |id| parts.lineage(Some(id)).skip(1).any(|it| selected.contains(&it.id));
        if selected.iter().any(is_carried) {
            return Vec::new();
        }
        return selected.iter().filter_map(|id| parts.get(id)).collect();
    }
    let mut sets =
        parts.lineage(selected.first()).map(|part| Vec::from_iter(children_of(parts, &part.id)));
    let is_set = |set: &Vec<&Part>| set.len() > 1 && set.iter().filter(|it| !it.hidden).count() < 2;
    sets.find(is_set).unwrap_or_default()
}
