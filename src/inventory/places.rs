//! The areas and markers of a stage, at which the endpoints of a world can lie.

use std::sync::Arc;

use crate::stage::{Look, Object, Stage};

pub struct Place {
    pub file_id: Arc<str>,
    /// The place's own name, or else its kind and where it is.
    pub name: String,
    pub endpoint: Option<Arc<str>>,
}

impl Place {
    /// `None` if the object is no area or marker.
    pub fn of(object: &Object) -> Option<Self> {
        let resolved = object.piece.resolve();
        let at = match resolved.look {
            Look::Area(shape) => shape.bounds()?.center(),
            Look::Marker => resolved.placement.position,
            _ => return None,
        };
        let name = match object.metadata.name().trim() {
            "" => format!("{} at {}, {}", object.piece.name(), at.x as i64, at.y as i64),
            name => name.to_owned(),
        };
        let endpoint = object.piece.endpoint().cloned();
        Some(Self { file_id: object.file_id.clone(), name, endpoint })
    }

    /// The places of a stage that a player can reach, back to front.
    pub fn all_in(stage: &Stage) -> Arc<[Self]> {
        let mut places = Vec::from_iter(stage.objects.iter().filter_map(|(id, object)| {
            Some((id, Self::of(object).filter(|_| stage.layer_of(object).takes_part_in_play())?))
        }));
        places.sort_by(|a, b| stage.objects.compare(a.0, b.0));
        places.into_iter().map(|(_, place)| place).collect()
    }
}
