//! The table of the kinds of piece, and [`Piece`], which holds any of them.
//!
//! To add a kind, implement [`PieceKind`] in a file of its own, declare that file here, and give it
//! a row in the table.

mod area;
mod artwork;
mod background_ground;
mod land;
mod marker;
mod path;
mod placed_prop;
mod player;
mod prefab;
mod stickman;
mod terrain;
mod unknown;
mod wall;

use std::borrow::{Borrow, BorrowMut};
use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};
pub use unknown::Unknown;

use super::kind::PieceKind;
use super::reader::{ReadError, Reader};
use super::transform::Transform;
use super::{
    Abilities, Band, LastSeen, Look, PlacedAnimation, PlacedPath, Placement, Resolved, Settings,
    Solid, Symbol, Walker, edge_slack,
};
use crate::document::{Extra, limits};
use crate::file::fault::{Fault, excerpt};
use crate::file::json::{Fields, ObjectWriter};
use crate::prop::Recolor;
use crate::property::Property;

/// Declares [`Piece`], all that lists its kinds, and `with_kind!`, which runs code on any of them.
macro_rules! kinds {
    ($($variant:ident($stored:ty) = $file:ident::$kind:ident,)*) => {
        $(pub use $file::$kind;)*

        #[derive(Clone, Debug, PartialEq)]
        pub enum Piece {
            $($variant($stored),)*
            Unknown(Unknown),
        }

        macro_rules! with_kind {
            ($piece:expr, $it:ident => $body:expr) => {
                match $piece {
                    $(Piece::$variant($it) => $body,)*
                    Piece::Unknown($it) => $body,
                }
            };
        }

        impl Piece {
            /// Reads a piece of a known type.
            pub(super) fn read(
                type_name: &str,
                fields: &mut Fields,
                reader: &mut Reader,
            ) -> Result<Self, ReadError> {
                $(if is_named::<$kind>(type_name) && (reader.is_version_2() || !$kind::SINCE_2) {
                    return Ok(Self::$variant(read_kind::<$kind>(fields, reader)?.into()));
                })*
                let cause = format!("unknown object type \"{}\"", excerpt(type_name));
                Err(ReadError::Foreign(Fault::layout(fields.json.raw, cause)))
            }

            /// Whether version 2.0 takes this type for a kind that older ones do not have.
            pub(super) fn is_new_type(type_name: &str) -> bool {
                $(($kind::SINCE_2 && is_named::<$kind>(type_name)))||*
            }

            fn is_of_new_kind(&self) -> bool {
                match self {
                    $(Self::$variant(_) => $kind::SINCE_2,)*
                    Self::Unknown(_) => false,
                }
            }

            /// The size of the box that it is kept in, if any.
            pub(super) fn boxed_bytes(&self) -> usize {
                match self {
                    $(Self::$variant(_) if size_of::<$stored>() < size_of::<$kind>() => {
                        size_of::<$kind>()
                    })*
                    _ => 0,
                }
            }

            /// The rows of all kinds, in the order of the table.
            pub(super) fn properties() -> Vec<Property<Self>> {
                let mut rows = Vec::new();
                $(for row in $kind::properties() {
                    rows.push(row.within(
                        |piece| if let Self::$variant(it) = piece { Some(it.borrow()) } else { None },
                        |piece| if let Self::$variant(it) = piece { Some(it.borrow_mut()) } else { None },
                    ));
                })*
                Property::merged(rows)
            }
        }
    };
}

// Large kinds are boxed, so that a stage of a million walls does not pay for their size.
kinds! {
    Wall(Wall) = wall::Wall,
    BackgroundGround(BackgroundGround) = background_ground::BackgroundGround,
    Terrain(Terrain) = terrain::Terrain,
    Land(Box<Land>) = land::Land,
    Artwork(Box<Artwork>) = artwork::Artwork,
    Prop(Box<PlacedProp>) = placed_prop::PlacedProp,
    Stickman(Stickman) = stickman::Stickman,
    Player(Box<Player>) = player::Player,
    Area(Box<Area>) = area::Area,
    Marker(Marker) = marker::Marker,
    Path(Box<PathPiece>) = path::PathPiece,
    Prefab(Box<Prefab>) = prefab::Prefab,
}

fn is_named<K: PieceKind>(type_name: &str) -> bool {
    K::TYPE.eq_ignore_ascii_case(type_name.trim())
}

fn read_kind<K: PieceKind>(fields: &mut Fields, reader: &mut Reader) -> Result<K, ReadError> {
    K::read(fields, reader).map_err(|error| match error {
        ReadError::Damaged(fault) if K::MAY_BE_FOREIGN && fault.is_layout => {
            ReadError::Foreign(fault)
        }
        error => error,
    })
}

impl Piece {
    pub(super) fn write(&self, out: &mut ObjectWriter, extra: &Extra) {
        with_kind!(self, it => it.write(out, extra));
    }

    pub(super) fn needs_version_2(&self) -> bool {
        let has_prop_finish = self.asset().is_none() && self.reference().is_some();
        self.is_of_new_kind()
            || has_prop_finish
            || self.recolor().is_some()
            || self.animation().is_some()
    }

    /// The piece's `type` in a `.scene` file.
    pub fn type_name(&self) -> &str {
        with_kind!(self, it => it.type_name())
    }

    /// The name in lists and labels. The name of the prop that the piece shows, if any, comes first.
    pub fn name(&self) -> &str {
        with_kind!(self, it => it.name())
    }

    pub fn symbol(&self) -> Symbol {
        with_kind!(self, it => it.symbol())
    }

    /// Always inlined, so that a caller pays only for the parts that it reads.
    #[inline(always)]
    pub fn resolve(&self) -> Resolved<'_> {
        with_kind!(self, it => it.resolve())
    }

    pub fn band(&self) -> Band {
        self.resolve().band
    }

    pub fn position(&self) -> Option<Point> {
        let Resolved { placement, look, .. } = self.resolve();
        (!matches!(look, Look::Nothing)).then_some(placement.position)
    }

    /// The prop that this piece shows, and where.
    pub fn asset(&self) -> Option<(&Arc<str>, Placement)> {
        let Resolved { placement, look, .. } = self.resolve();
        if let Look::Prop { reference, .. } = look { Some((reference, placement)) } else { None }
    }

    /// The file that this piece is drawn from, be that its prop, finish, style or prefab.
    #[inline]
    pub fn reference(&self) -> Option<&Arc<str>> {
        self.resolve().look.reference()
    }

    /// The reference to the prop or the prefab that it places.
    pub fn placed_file(&self) -> Option<&Arc<str>> {
        self.asset().map(|(reference, _)| reference).or(self.prefab().map(|it| &it.asset))
    }

    #[inline]
    pub fn prefab(&self) -> Option<&Prefab> {
        if let Self::Prefab(prefab) = self { Some(prefab) } else { None }
    }

    pub fn path(&self) -> Option<&PlacedPath> {
        with_kind!(self, it => it.path())
    }

    pub fn path_mut(&mut self) -> Option<&mut PlacedPath> {
        with_kind!(self, it => it.path_mut())
    }

    /// The colours that this piece gives its prop, if they are not the prop's own.
    pub fn recolor(&self) -> Option<&Arc<Recolor>> {
        if let Look::Prop { recolor, .. } = self.resolve().look { recolor } else { None }
    }

    /// Does nothing to a piece that shows no prop.
    pub fn set_recolor(&mut self, recolor: Option<Arc<Recolor>>) {
        let recolor = recolor.filter(|it| !it.is_empty());
        with_kind!(self, it => it.set_recolor(recolor));
    }

    pub fn animation(&self) -> Option<&Arc<PlacedAnimation>> {
        if let Look::Prop { animation, .. } = self.resolve().look { animation } else { None }
    }

    /// Does nothing to a piece that shows no prop.
    pub fn set_animation(&mut self, animation: Option<Arc<PlacedAnimation>>) {
        with_kind!(self, it => it.set_animation(animation));
    }

    /// The id of the world's endpoint that lies here, if it is a door.
    #[inline]
    pub fn endpoint(&self) -> Option<&Arc<str>> {
        with_kind!(self, it => it.endpoint())
    }

    /// Does nothing to a piece that is no area or marker.
    pub fn set_endpoint(&mut self, endpoint: Option<Arc<str>>) {
        with_kind!(self, it => it.set_endpoint(endpoint));
    }

    pub fn player(&self) -> Option<&Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    pub fn walker(&self) -> Option<Walker<'_>> {
        if let Solid::Walker(walker) = self.resolve().solid { Some(walker) } else { None }
    }

    #[inline]
    pub fn abilities(&self) -> Abilities {
        with_kind!(self, it => it.abilities())
    }

    /// Scenery takes no part in play, and only Edit Scenery picks it.
    pub fn is_scenery(&self) -> bool {
        self.abilities().is_scenery
    }

    /// Whether it is an area, a marker or a path.
    #[inline]
    pub fn is_annotation(&self) -> bool {
        self.band() == Band::Annotations
    }

    /// The area that it keeps to itself, if it takes room.
    pub fn room(&self) -> Option<Rect> {
        if self.abilities().takes_room { self.resolve().bounds(|_| None) } else { None }
    }

    /// Whether its room overlaps `area`. Sharing an edge does not count.
    pub fn occupies(&self, area: Rect) -> bool {
        self.room().is_some_and(|room| room.intersect(area).size().min_side() > edge_slack(area))
    }

    /// The factors that it may be resized by; `None` if its size is fixed. What a file holds out of
    /// range may stay as it is or come nearer.
    pub fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        let factors = with_kind!(self, it => it.resize_factors())?;
        Some(factors.start().min(1.0)..=factors.end().max(1.0))
    }

    pub fn translate(&mut self, by: Vec2) {
        if let Some(position) = self.position() {
            self.transform_if(self.abilities().is_editable, Transform::MoveTo(position + by));
        }
    }

    pub fn resize_about(&mut self, fixed: Point, factor: f64) {
        let resizes = factor != 1.0 && self.resize_factors().is_some();
        self.transform_if(resizes, Transform::Resize { fixed, factor });
    }

    pub fn stretch_to(&mut self, rect: Rect) {
        self.transform_if(self.abilities().stretches, Transform::Stretch(rect));
    }

    /// Gives it this rotation, in radians, while `pivot` stays where it is.
    pub fn turn_to(&mut self, rotation: f64, pivot: Point) {
        self.transform_if(self.abilities().turns, Transform::Turn { rotation, pivot });
    }

    /// Mirrors it and its route in the upright line through `x`. A piece that does not flip goes to the
    /// other side of the line as it is.
    pub fn flip_about(&mut self, x: f64) {
        let Abilities { flips, is_editable, .. } = self.abilities();
        let Some(position) = self.position().filter(|_| is_editable) else { return };
        let mirrored = |point: Point| Point::new(2.0 * x - point.x, point.y);
        let route = self.route_mut().map(std::mem::take).unwrap_or_default();
        let flip =
            if flips { Transform::Flip { x } } else { Transform::MoveTo(mirrored(position)) };
        self.transform_if(true, flip);
        if let Some(own) = self.route_mut() {
            own.extend(route.into_iter().map(mirrored).map(limits::clamp_point));
        }
    }

    /// Takes it from a prefab's coordinates to those of a copy at `placement`. What cannot be turned or
    /// resized, such as a stickman, only goes to its place.
    pub fn place_within(&mut self, placement: Placement) {
        self.transform_if(true, Transform::Within(placement));
    }

    #[inline]
    fn transform_if(&mut self, is_able: bool, transform: Transform) {
        if is_able {
            with_kind!(self, it => it.transform(transform));
        }
    }

    #[inline]
    pub fn settings(&self) -> Settings {
        with_kind!(self, it => it.settings())
    }

    /// Changes those of the given settings that it has.
    pub fn apply(&mut self, settings: Settings) {
        with_kind!(self, it => it.apply(settings));
    }

    /// Takes the settings, colours and style of `source`, as far as both have them.
    pub fn take_look(&mut self, source: &Self) {
        self.apply(source.settings());
        if source.asset().is_some() {
            self.set_recolor(source.recolor().cloned());
        }
        if let (Self::Land(own), Self::Land(source)) = (self, source) {
            own.style.clone_from(&source.style);
        }
    }

    /// Replaces the [reference](Self::reference) or the [style](Self::style) of a piece that has one.
    pub fn set_reference(&mut self, reference: Arc<str>) {
        with_kind!(self, it => it.set_reference(reference));
    }

    pub(super) fn last_seen(&self) -> Option<LastSeen> {
        with_kind!(self, it => it.last_seen())
    }

    /// Does nothing to a piece that does not remember its prop.
    pub fn set_last_seen(&mut self, last_seen: LastSeen) {
        with_kind!(self, it => it.set_last_seen(last_seen));
    }

    pub fn route_mut(&mut self) -> Option<&mut Vec<Point>> {
        with_kind!(self, it => it.route_mut())
    }
}
