//! What reading any part of a `.prop` file needs to know and to count.

use kurbo::Point;

use super::schema::{V2, V3};
use crate::file::fault::{Budget, Notes, Range, Read};
use crate::file::json::{Fields, Json, Version};
use crate::paint::Style;
use crate::prop::{NumberedGroups, Parts};

pub(super) struct Reader<'n> {
    pub notes: &'n mut Notes,
    pub version: Version,
    /// The material's style, for whatever a shape leaves out.
    pub usual: Style,
    pub objects: Budget,
    pub vertices: Budget,
    /// The parts that the file lists, then the numbered groups that its shapes have named so far.
    pub parts: Parts,
    pub groups: NumberedGroups,
    pub group_count: Budget,
}

impl Reader<'_> {
    /// Reads a key that Backlot added. In a 1.x file, another program may have put it there.
    pub fn added<'a, T: Default>(
        &mut self,
        fields: &mut Fields<'a>,
        key: &'static str,
        read: impl FnOnce(&mut Fields<'a>, &'static str) -> Read<T>,
    ) -> Read<T> {
        if self.version >= V2 {
            read(fields, key)
        } else {
            fields.unless_foreign(key, self.notes, |fields| read(fields, key))
        }
    }

    /// Reads a plain value under a key that Backlot added, as [`Self::added`] does.
    pub fn added_value<'a, T>(
        &mut self,
        fields: &mut Fields<'a>,
        key: &'static str,
        read: impl FnOnce(Json<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.added(fields, key, |fields, key| fields.optional(key, read))
    }

    /// Reads a key of version 3.0. In an older file it is another program's, and is left alone.
    pub fn since_3<'a, T>(
        &self,
        fields: &mut Fields<'a>,
        key: &str,
        read: impl FnOnce(Json<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        if self.version >= V3 { fields.optional(key, read) } else { Ok(None) }
    }

    pub fn vertex(&mut self, fields: &mut Fields) -> Read<Point> {
        self.vertices.spend(1, fields.json.raw)?;
        fields.xy(Range::Coordinate)
    }
}
