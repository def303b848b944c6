//! Reads a stage, on several cores if it is large. Each piece reads its own keys.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::thread;

use super::{layers, sky, views};
use crate::document::{Id, Records};
use crate::file::fault::{Budget, Fault, Notes, Read, excerpt};
use crate::file::json::{Json, Version};
use crate::file::{Error, Loaded, json};
use crate::stage::kind::PieceKind;
use crate::stage::pieces::{Piece, Unknown};
use crate::stage::reader::{FileFacts, ReadError, Reader};
use crate::stage::{Layers, Object, Stage, StageInfo};
use crate::types::Metadata;

const VERSIONS: [Version; 7] = [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 0)];
/// The objects that one core reads at a go.
const SHARE: usize = 8192;

/// What becomes of an object whose `file_id` an earlier one has, as after a merge.
#[derive(Clone, Copy, PartialEq)]
pub enum RepeatedId {
    Renamed,
    Refused,
}

/// What the rest of the file says about how to read its objects.
#[derive(Clone, Copy)]
struct Head<'a> {
    file: &'a FileFacts,
    layers: &'a Layers,
}

/// `progress` is told how much is read, from 0 to 1, and answers whether to go on.
pub fn read(
    bytes: &[u8],
    path: &Path,
    repeated: RepeatedId,
    cores: NonZero<usize>,
    progress: &dyn Fn(f64) -> bool,
) -> Result<Loaded<Stage>, Error> {
    json::read_document(bytes, path, |mut root, notes| {
        let version = json::version(&mut root, &VERSIONS)?;
        let name = root.or_default("scene_name", Json::string)?;
        let (sky, unknown_sky) = sky::read_id(&mut root, notes)?;
        let camera = root.part("camera", |it| views::read_framing(it, notes))?.unwrap_or_default();
        let mut info = StageInfo { name, sky, unknown_sky, ..StageInfo::default() };
        if version >= (2, 0) {
            if root.peek("scene_name").is_none() {
                info.name = Metadata::read_name(&mut root, notes)?;
            }
            info.metadata = Metadata::read_type(&mut root, notes)?.and_tags(&mut root, notes)?;
            info.metadata = info.metadata.and_rules(&mut root)?;
            info.own_sky = sky::read_own(&mut root)?;
            info.layers = layers::read(&mut root)?;
            info.game_view = views::read_game_view(&mut root, notes)?;
        }
        let head = Head { file: &FileFacts::new(version), layers: &info.layers };
        let objects =
            root.required("objects", |list| objects(list, head, notes, repeated, cores, progress))?;
        Ok(Stage { info: StageInfo { extra: root.finish()?, ..info }, objects, camera })
    })
}

fn objects(
    list: Json,
    head: Head,
    notes: &mut Notes,
    repeated: RepeatedId,
    cores: NonZero<usize>,
    progress: &dyn Fn(f64) -> bool,
) -> Read<Records<Object>> {
    // Counted first, so that too many are refused before any of them is read.
    let mut budget = Budget::objects();
    let items = list.list(|item| budget.spend(1, item.raw).map(|()| item))?;
    let mut ids: HashSet<Arc<str>> = HashSet::with_capacity(items.len());
    let (mut objects, mut unnamed) = (Records::default(), Vec::new());

    for batch in items.chunks(cores.get() * SHARE) {
        if !progress(objects.len() as f64 / items.len() as f64) {
            return Err(Fault::invalid(batch[0].raw, "reading was stopped here"));
        }
        for (object, item) in read_in_shares(batch, head, notes)?.into_iter().flatten().zip(batch) {
            if object.file_id.is_empty() {
                notes.warn(item.raw, "\"file_id\" is missing; the object was given one");
                unnamed.push(objects.next_id());
            } else if !ids.insert(object.file_id.clone()) {
                let id = item.fields()?.required("file_id", Ok)?.raw;
                let cause = format!("duplicate file_id: another object is also {}", excerpt(id));
                let fault = Fault::invalid(id, cause);
                if repeated == RepeatedId::Refused {
                    return Err(fault);
                }
                notes.add(fault.and("this one was given a new id"));
                unnamed.push(objects.next_id());
            }
            objects.push(object);
        }
    }
    give_ids(&mut objects, &unnamed, ids);
    Ok(objects)
}

/// Numbers the `unnamed` objects: `object_1` if one has no id, and `gate_2` for a second `gate`.
/// The ids are not random, so that a file loads and exports the same every time.
fn give_ids(objects: &mut Records<Object>, unnamed: &[Id], mut taken: HashSet<Arc<str>>) {
    let mut last_numbers: HashMap<Arc<str>, usize> = HashMap::new();
    for &id in unnamed {
        let Some(Object { file_id, .. }) = objects.get_mut(id) else { continue };
        let (stem, start) =
            if file_id.is_empty() { ("object".into(), 0) } else { (file_id.clone(), 1) };
        let number = last_numbers.entry(stem.clone()).or_insert(start);
        loop {
            *number += 1;
            *file_id = format!("{stem}_{number}").into();
            if taken.insert(file_id.clone()) {
                break;
            }
        }
    }
}

/// The objects of each share, in order. A single share is read without any use of threads.
fn read_in_shares(items: &[Json], head: Head, notes: &mut Notes) -> Read<Vec<Vec<Object>>> {
    let (first, others) = items.split_at(items.len().min(SHARE));
    let mut shares = Vec::new();
    if others.is_empty() {
        shares.push(read_share(first, head));
    } else {
        thread::scope(|scope| {
            let start =
                |share| thread::Builder::new().spawn_scoped(scope, move || read_share(share, head));
            let started: Vec<_> = others.chunks(SHARE).map(|share| (share, start(share))).collect();
            shares.push(read_share(first, head));
            for (share, thread) in started {
                let read = thread.ok().and_then(|thread| thread.join().ok());
                shares.push(read.unwrap_or_else(|| read_share(share, head)));
            }
        });
    }
    let mut objects = Vec::new();
    for (share, found) in shares {
        notes.append(found);
        objects.push(share?);
    }
    Ok(objects)
}

fn read_share(share: &[Json], head: Head) -> (Read<Vec<Object>>, Notes) {
    let mut reader = Reader::new(head.file);
    let objects = share.iter().map(|item| object(*item, head, &mut reader)).collect();
    (objects, reader.into_notes())
}

fn object(json: Json, head: Head, reader: &mut Reader) -> Read<Object> {
    let mut fields = json.fields()?;
    let file_id = fields.or_default("file_id", Json::text)?.into();
    let has_layers = reader.is_version_2();
    let named_layer = if has_layers { fields.take(layers::OF_OBJECT)? } else { None };
    let layer = named_layer.map(|name| layers::named(name, head.layers, reader.notes()));
    let layer = layer.transpose()?.unwrap_or_default();
    let type_name = fields.required("type", Json::text)?;
    let piece = match Piece::read(&type_name, &mut fields, reader) {
        Ok(piece) => piece,
        Err(ReadError::Damaged(fault)) => return Err(fault),
        Err(ReadError::Foreign(why)) => {
            reader.notes().add(why.and("the object is kept as it is, and shown as a marker"));
            fields = json.fields()?;
            fields.take("file_id")?;
            if has_layers {
                fields.take(layers::OF_OBJECT)?;
            }
            Piece::Unknown(Unknown::read(&mut fields, reader).map_err(ReadError::into_fault)?)
        }
    };
    let metadata = if reader.is_version_2() && piece.abilities().is_editable {
        Metadata::read(&mut fields, reader.notes())?.and_rules(&mut fields)?
    } else {
        Metadata::default()
    };
    Ok(Object { file_id, piece, layer, metadata, extra: fields.finish()? })
}
