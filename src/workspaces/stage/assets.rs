//! The names of pieces and of the props that they show.

use std::path::Path;

use crate::graph::Library;
use crate::stage::{Object, Piece};

pub fn is_missing(piece: &Piece, library: &Library) -> bool {
    piece.asset().is_some_and(|(reference, _)| library.get(reference).is_none())
        || piece.prefab().is_some_and(|prefab| library.prefab(&prefab.asset).is_none())
}

/// The name that the user gave it, else that of its prop or prefab, else of its type, else of its kind.
pub fn object_name<'a>(object: &'a Object, library: &'a Library) -> &'a str {
    let (name, type_id) = (object.metadata.name(), object.metadata.type_id());
    match type_id.and_then(|id| library.types().get(id)) {
        _ if !name.trim().is_empty() => name,
        Some(type_def) if object.piece.placed_file().is_none() => &type_def.name,
        _ => piece_name(&object.piece, library),
    }
}

pub fn piece_name<'a>(piece: &'a Piece, library: &'a Library) -> &'a str {
    match piece.placed_file() {
        Some(reference) => asset_name(reference, piece.name(), library),
        None => piece.name(),
    }
}

/// The prop's or the prefab's own name, else the one `remembered`, else that of its file.
pub fn asset_name<'a>(reference: &'a str, remembered: &'a str, library: &'a Library) -> &'a str {
    let of_prefab = || Some(&library.prefab(reference)?.info.name);
    let live = library.get(reference).map(|asset| &asset.prop.info.name).or_else(of_prefab);
    let live = live.map_or("", |name| name.trim());
    let named = [live, remembered].into_iter().find(|name| !name.is_empty());
    named.or_else(|| Path::new(reference).file_stem()?.to_str()).unwrap_or(reference)
}
