//! The fingerprint of what a world publishes.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{WorldIndex, WorldRecord};
use crate::document::{Extra, Named};
use crate::file::text::hex;
use crate::rules::Condition;

impl WorldIndex {
    /// The SHA-256, in hex, of all that a game gets. The order of records, tiles, tags and keys
    /// does not count. Worlds store the hash, so the way that it is made must not change.
    pub fn content_hash(&self) -> String {
        let (info, mut scratch) = (&self.world().info, Vec::new());
        let records = self.world().records.iter();
        let mut digests: Vec<_> = records.map(|(_, it)| self.digest(it, &mut scratch)).collect();
        digests.sort_unstable();
        digests.push(digest(&(info.tile_size, info.layer_height, &info.start), &mut scratch));
        hex(&Sha256::digest(digests.as_flattened()))
    }

    /// A record without a name or a type has the digest that it had before there were any.
    fn digest(&self, record: &WorldRecord, scratch: &mut Vec<u8>) -> [u8; 32] {
        let (plain, values) = (self.plain_digest(record, scratch), self.values_of(record));
        let (name, type_name) = (record.metadata().name(), values.type_def().map(|it| &it.name));
        if name.is_empty() && type_name.is_none() {
            return plain;
        }
        digest(&(plain, name, type_name, values.resolved_fields()), scratch)
    }

    fn plain_digest(&self, record: &WorldRecord, scratch: &mut Vec<u8>) -> [u8; 32] {
        match record {
            WorldRecord::Stage(it) => {
                let level = self.find_layer(&it.layer).map(|layer| layer.level);
                let own = (&it.name, &it.layer, level, BTreeSet::from_iter(&it.tiles), &it.scene);
                digest(&("stage", &it.id, own, unordered(&it.tags, &it.extra)), scratch)
            }
            WorldRecord::Endpoint(it) => {
                let own = (&it.stage, it.kind.id(), it.tile, it.side.map(Named::id), it.required);
                digest(&("endpoint", &it.id, own, unordered(&it.tags, &it.extra)), scratch)
            }
            WorldRecord::Connection(it) if it.is_restricted() => {
                let mut requires = Value::from_iter(it.requires.iter().map(Condition::stored));
                requires.sort_all_objects();
                let own = (&it.from, &it.to, it.one_way, requires);
                digest(&("connection", &it.id, own, unordered(&it.tags, &it.extra)), scratch)
            }
            WorldRecord::Connection(it) => {
                let own = (&it.from, &it.to);
                digest(&("connection", &it.id, own, unordered(&it.tags, &it.extra)), scratch)
            }
        }
    }
}

fn unordered<'a>(tags: &'a [String], extra: &Extra) -> (BTreeSet<&'a String>, Value) {
    let mut keys = Value::from_iter(extra.iter().map(|(key, value)| (key, value.clone())));
    keys.sort_all_objects();
    (tags.iter().collect(), keys)
}

fn digest(value: &impl Serialize, scratch: &mut Vec<u8>) -> [u8; 32] {
    scratch.clear();
    // Plain data cannot fail to be written to memory.
    serde_json::to_writer(&mut *scratch, value).ok();
    Sha256::digest(scratch).into()
}
