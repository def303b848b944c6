//! What every kind of piece says about itself.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Point, Rect};

use super::reader::{ReadError, Reader};
use super::transform::{Transform, scale_factors};
use super::{Look, PlacedAnimation, PlacedPath, Resolved, Settings};
use crate::document::Extra;
use crate::file::json::{Fields, ObjectWriter};
use crate::paint::Color;
use crate::prop::Recolor;
use crate::property::Property;

pub trait PieceKind: Sized + 'static {
    /// The kind's `type` in a `.scene` file.
    const TYPE: &'static str;
    /// Whether it needs version 2.0. In an older file its type is another program's.
    const SINCE_2: bool = false;
    /// Whether other programs may lay out the same type differently. An object that is not laid
    /// out as expected is then kept as an unknown one, and is no error.
    const MAY_BE_FOREIGN: bool = true;

    /// Takes the keys that it knows. The rest are kept for it, as the object's `extra`.
    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError>;

    fn write(&self, out: &mut ObjectWriter, extra: &Extra);

    fn resolve(&self) -> Resolved<'_>;

    fn abilities(&self) -> Abilities;

    /// Gets only the transforms that its abilities allow, and [`Transform::Within`].
    fn transform(&mut self, transform: Transform);

    /// The name in lists and labels. A kind that places a file needs none, as it goes by the file's.
    fn name(&self) -> &str {
        ""
    }

    fn symbol(&self) -> Symbol;

    fn type_name(&self) -> &str {
        Self::TYPE
    }

    /// The factors that it may be resized by; `None` if its size is fixed. A placed prop or prefab is
    /// resized by its scale.
    fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        let Resolved { placement, look, .. } = self.resolve();
        matches!(look, Look::Prop { .. } | Look::Prefab { .. }).then(|| scale_factors(&placement))
    }

    /// The rows of the inspector that are typed into. Kinds share the rows that share a label.
    fn properties() -> Vec<Property<Self>> {
        Vec::new()
    }

    fn settings(&self) -> Settings {
        Settings::default()
    }

    fn apply(&mut self, _settings: Settings) {}

    /// Changes the file that the piece is drawn from, if its kind has one.
    fn set_reference(&mut self, _reference: Arc<str>) {}

    /// Changes the colours of the piece's prop, if its kind shows one.
    fn set_recolor(&mut self, _recolor: Option<Arc<Recolor>>) {}

    /// Changes the animation of the piece's prop, if its kind shows one.
    fn set_animation(&mut self, _animation: Option<Arc<PlacedAnimation>>) {}

    /// What the piece remembers of the prop that it shows, if its kind does so.
    fn last_seen(&self) -> Option<LastSeen> {
        None
    }

    fn set_last_seen(&mut self, _last_seen: LastSeen) {}

    /// The path that the piece is drawn as, if any, which the path tools can then edit.
    fn path(&self) -> Option<&PlacedPath> {
        None
    }

    fn path_mut(&mut self) -> Option<&mut PlacedPath> {
        None
    }

    /// The id of the world's endpoint that lies here, if the piece is a door.
    fn endpoint(&self) -> Option<&Arc<str>> {
        None
    }

    fn set_endpoint(&mut self, _endpoint: Option<Arc<str>>) {}

    /// The piece's route, if its kind walks.
    fn route_mut(&mut self) -> Option<&mut Vec<Point>> {
        None
    }
}

/// What the editor may do with a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    /// It can be moved, copied and exported. Otherwise it is kept exactly as it was read.
    pub is_editable: bool,
    /// It takes no part in play, and only Edit Scenery picks it.
    pub is_scenery: bool,
    /// Each of its sides can be moved alone.
    pub stretches: bool,
    pub turns: bool,
    pub flips: bool,
    /// It may not overlap another piece that takes room.
    pub takes_room: bool,
    /// Where several of a band overlap, a click means the smallest and not the frontmost.
    pub is_picked_by_size: bool,
}

impl Abilities {
    /// The abilities of a piece that can be moved and no more.
    pub const BASIC: Self = Self {
        is_editable: true,
        is_scenery: false,
        stretches: false,
        turns: false,
        flips: false,
        takes_room: false,
        is_picked_by_size: false,
    };

    /// The abilities of a placed prop or prefab, which can also be turned and mirrored.
    pub const PLACED: Self = Self { turns: true, flips: true, ..Self::BASIC };
}

/// What stands beside a piece's name in a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Swatch(Color),
    Mountain,
    Hills,
    Shovel,
    Picture,
    Package,
    Person,
    DashedBox,
    Pin,
    Curve,
    Component,
    QuestionMark,
}

/// What stands in for a prop while its file is missing.
#[derive(Clone, Debug, PartialEq)]
pub struct LastSeen {
    pub name: Arc<str>,
    /// The visible bounds about its origin.
    pub bounds: Option<Rect>,
}
