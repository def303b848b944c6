//! A prop cut into one piece for each part, as a game that animates cut-outs needs it.

use std::collections::{BTreeSet, HashMap};

use kurbo::Point;

use crate::document::Id;
use crate::export::selection;
use crate::prop::{Part, PartId, Prop};

pub(super) struct Piece {
    /// `None` for the shapes that are in no part.
    pub id: Option<PartId>,
    pub name: String,
    /// The nearest part around it that has a piece.
    pub parent: Option<PartId>,
    pub pivot: Point,
    /// The piece's own shapes, with the masks that clip them.
    pub prop: Prop,
}

/// The part whose piece has what is in `part`: the nearest with a name of its own, or else the
/// outermost.
fn owner<'a>(prop: &'a Prop, part: Option<&PartId>) -> Option<&'a Part> {
    let lineage = || prop.info.parts.lineage(part);
    lineage().find(|part| !part.name.is_empty() && !part.is_shading()).or_else(|| lineage().last())
}

/// The pieces that draw anything, back to front by their hindmost shapes.
pub(super) fn pieces_of(prop: &Prop) -> impl Iterator<Item = Piece> {
    let mut places: HashMap<Option<&PartId>, usize> = HashMap::new();
    let (mut pieces, mut masks) = (Vec::new(), HashMap::<&PartId, Vec<Id>>::new());
    for (id, layer, shape) in prop.paint_order() {
        if let Some(part) = shape.part.as_ref().filter(|_| shape.mask) {
            masks.entry(part).or_default().push(id);
        } else if !layer.hidden && !prop.info.hides(shape) {
            let owner = owner(prop, shape.part.as_ref());
            let place = *places.entry(owner.map(|it| &it.id)).or_insert_with(|| {
                pieces.push((owner, Vec::new()));
                pieces.len() - 1
            });
            pieces[place].1.push((id, shape.part.as_ref()));
        }
    }
    pieces.into_iter().map(move |(part, shapes)| {
        let around = shapes.iter().flat_map(|(_, part)| prop.info.parts.lineage(*part));
        let masks = around.filter_map(|part| masks.get(&part.id)).flatten().copied();
        let mut outer = prop.info.parts.lineage(part.and_then(|it| it.parent.as_ref()));
        let name = part.map_or("rest", |it| if it.name.is_empty() { "group" } else { &it.name });
        let ids = BTreeSet::from_iter(shapes.iter().map(|(id, _)| *id).chain(masks));
        Piece {
            id: part.map(|it| it.id.clone()),
            name: name.to_owned(),
            parent: outer.find(|it| places.contains_key(&Some(&it.id))).map(|it| it.id.clone()),
            pivot: part.and_then(|it| prop.pivot_of(&it.id)).unwrap_or(prop.info.origin),
            prop: selection(prop, ids),
        }
    })
}
