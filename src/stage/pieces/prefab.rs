//! A copy of a prefab: another stage, placed live.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::document::Extra;
use crate::file::fault::{Fault, Range, Read};
use crate::file::json::{Fields, Layout, ObjectWriter};
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{Abilities, Band, Look, Placement, Resolved, Solid, Symbol, properties};
use crate::types::Metadata;

const OVERRIDES: &str = "overrides";

#[derive(Clone, Debug)]
pub struct Prefab {
    /// The path of a `.scene` file, as the stage gives it.
    pub asset: Arc<str>,
    pub placement: Placement,
    /// The overrides, by the id of an object within the prefab, such as `lamp`, or `post/lamp` in a
    /// nested one. An empty override counts as none.
    pub overrides: BTreeMap<Arc<str>, Override>,
}

/// What one object of a prefab has in one copy. Its references, files and points are as the stage that
/// holds the copy would give them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Override {
    pub metadata: Metadata,
    pub extra: Extra,
}

impl Prefab {
    pub fn new(asset: Arc<str>, placement: Placement) -> Self {
        Self { asset, placement, overrides: BTreeMap::new() }
    }

    pub fn override_mut(&mut self, inner: &str) -> &mut Metadata {
        &mut self.overrides.entry(inner.into()).or_default().metadata
    }

    /// The overrides that are not empty.
    pub fn used_overrides(&self) -> impl Iterator<Item = (&Arc<str>, &Override)> {
        self.overrides.iter().filter(|(_, it)| **it != Override::default())
    }
}

impl PartialEq for Prefab {
    fn eq(&self, other: &Self) -> bool {
        (&self.asset, self.placement) == (&other.asset, other.placement)
            && self.used_overrides().eq(other.used_overrides())
    }
}

impl PieceKind for Prefab {
    const TYPE: &'static str = "prefab";
    const SINCE_2: bool = true;
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        Ok(Self {
            asset: reader.asset(fields)?,
            placement: Placement::read(fields, Range::Positive)?,
            overrides: read_overrides(fields, reader)?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.text("asset_id", &self.asset);
        self.placement.write(out);
        if self.used_overrides().next().is_some() {
            out.key(OVERRIDES).object(Layout::Inline, Extra::NONE, |table| {
                for (inner, Override { metadata, extra }) in self.used_overrides() {
                    table.key(inner).object(Layout::Inline, extra, |out| metadata.write(out));
                }
            });
        }
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::Prefabs,
            placement: self.placement,
            look: Look::Prefab { reference: &self.asset },
            solid: Solid::None,
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities::PLACED
    }

    fn transform(&mut self, transform: Transform) {
        transform.apply_to(&mut self.placement);
    }

    fn symbol(&self) -> Symbol {
        Symbol::Component
    }

    fn properties() -> Vec<Property<Self>> {
        properties::of_placement(|it: &mut Self| &mut it.placement.scale)
    }

    fn set_reference(&mut self, reference: Arc<str>) {
        self.asset = reference;
    }
}

fn read_overrides(fields: &mut Fields, reader: &mut Reader) -> Read<BTreeMap<Arc<str>, Override>> {
    let mut overrides = BTreeMap::new();
    let Some(table) = fields.take(OVERRIDES)? else { return Ok(overrides) };
    for (inner, json) in table.fields()?.into_entries() {
        let mut keys = json.fields()?;
        let metadata = Metadata::read(&mut keys, reader.notes())?.and_rules(&mut keys)?;
        let read = Override { metadata, extra: keys.finish()? };
        if overrides.insert(reader.share(&inner), read).is_some() {
            return Err(Fault::repeated_key(json.raw, &inner));
        }
    }
    Ok(overrides)
}
