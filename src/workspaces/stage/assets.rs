//! The names of pieces and of the props that they show.

use std::path::Path;

use crate::graph::Library;
use crate::stage::Piece;

pub fn is_missing(piece: &Piece, library: &Library) -> bool {
    piece.asset().is_some_and(|(reference, _)| library.get(reference).is_none())
}

pub fn piece_name<'a>(piece: &'a Piece, library: &'a Library) -> &'a str {
    match piece.asset() {
        Some((reference, _)) => asset_name(reference, piece.name(), library),
        None => piece.name(),
    }
}

/// The prop's own name, else the one `remembered`, else that of its file.
pub fn asset_name<'a>(reference: &'a str, remembered: &'a str, library: &'a Library) -> &'a str {
    let live = library.get(reference).map_or("", |asset| asset.prop.info.name.trim());
    let named = [live, remembered].into_iter().find(|name| !name.is_empty());
    named.or_else(|| Path::new(reference).file_stem()?.to_str()).unwrap_or(reference)
}
