//! From a file or pasted text to a prop.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use flate2::read::GzDecoder;
use kurbo::Size;
use usvg::roxmltree;

use super::losses::Losses;
use super::{convert, entities, expansion, fonts, plain, walk};
use crate::document::limits;
use crate::file::{Error, Format, Loaded, Message, disk, stem_of, text};
use crate::prop::{Prop, load_prop};

const SVG_EXTENSIONS: [&str; 2] = ["svg", "svgz"];
/// How compressed SVG begins, whatever its extension.
const GZIP: [u8; 2] = [0x1F, 0x8B];

/// Loads an SVG file as a prop in the page's pixels, whose size box is the page. No other file is
/// ever read.
pub fn load(path: &Path) -> Result<Loaded<Prop>, Error> {
    let bytes = disk::read(path)?;
    let bytes = if bytes.starts_with(&GZIP) { inflate(&bytes, path)? } else { bytes };
    parse(&decode(&bytes, path)?, path)
}

/// Inflates twice: first only to count, so that a file over the limit takes no memory.
fn inflate(packed: &[u8], path: &Path) -> Result<Vec<u8>, Error> {
    let damaged = |error| Error::new(path, format!("its compressed data is damaged: {error}"));
    let stream = || GzDecoder::new(packed).take(limits::FILE_BYTES + 1);
    let size = io::copy(&mut stream(), &mut io::sink()).map_err(damaged)?;
    disk::check_size(size, path)?;
    let mut bytes = Vec::with_capacity(size as usize);
    stream().read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// A prop from an `.svg`, `.svgz`, `.prop` or `.lfa` file.
pub fn load_art(path: &Path) -> Result<Loaded<Prop>, Error> {
    format_of(path, &[Format::Prop, Format::Lfa])?;
    if is_svg(path) { load(path) } else { load_prop(path) }
}

/// Older drawing programs wrote Latin-1, and said so in the first line.
fn decode<'a>(bytes: &'a [u8], path: &Path) -> Result<Cow<'a, str>, Error> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).to_lowercase();
    let is_latin = ["iso-8859-1", "windows-1252"].iter().any(|name| start.contains(name));
    match text::decode(bytes, path) {
        Err(_) if is_latin => Ok(bytes.iter().copied().map(char::from).collect()),
        decoded => decoded,
    }
}

/// Reads SVG text, as [`load`] reads a file. `path` only names the prop, and the source in
/// messages.
pub fn parse(text: &str, path: &Path) -> Result<Loaded<Prop>, Error> {
    disk::check_size(entities::expanded_size(text), path)?;
    let refused = |cause| Error::new(path, cause);
    let mut losses = Losses::default();
    let (plain, source) = plain::rewrite(&parse_xml(text, path)?, &mut losses).map_err(refused)?;
    let xml = parse_xml(&plain, path)?;
    expansion::check(&xml).map_err(refused)?;
    let tree = resolve(&xml, &mut losses).map_err(refused)?;
    let mut prop = walk::prop(&tree, &source, &mut losses).map_err(refused)?;

    let stem = || stem_of(path).into_owned();
    prop.info.name = source.title.unwrap_or_else(stem);
    match source.own_frame {
        Some(frame) => prop.info.origin = frame.origin,
        None => {
            let [width, height] = [tree.size().width(), tree.size().height()].map(convert::number);
            let page = Size::new(width, height);
            prop.info.size = Some(page).filter(|page| limits::holds_rect(page.to_rect()));
        }
    }
    if prop.shapes.is_empty() {
        losses.add("nothing in it can be drawn");
    }
    Ok(Loaded { value: prop, warnings: losses.into_warnings(path) })
}

fn parse_xml<'a>(text: &'a str, path: &Path) -> Result<roxmltree::Document<'a>, Error> {
    // Room for the text and comments between the elements of the largest drawing allowed.
    let nodes_limit = 4 * limits::OBJECTS as u32;
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| xml_error(&error, path))
}

fn resolve(xml: &roxmltree::Document, losses: &mut Losses) -> Result<usvg::Tree, String> {
    let options = usvg::Options {
        // `use` nests deeper than the text does.
        max_depth: 2 * limits::NESTING as u32,
        ..Default::default()
    };
    let pictures = AtomicUsize::new(0);
    let refuse = || {
        pictures.fetch_add(1, Ordering::Relaxed);
        None
    };
    let fonts = fonts::Fonts::new();
    let resolvers = usvg::Resolvers {
        image_href: usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| refuse()),
            resolve_string: Box::new(|_, _, _| refuse()),
        },
        font: &fonts,
    };
    let tree =
        usvg::Tree::from_xmltree(xml, &options, &resolvers).map_err(|error| match error {
            usvg::Error::InvalidSize => {
                "its width, height or viewBox gives the page no size".to_owned()
            }
            usvg::Error::ElementsLimitReached
            | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => {
                "over the limit on elements or their nesting, with each <use> expanded".to_owned()
            }
            other => other.to_string(),
        })?;
    for _ in 0..pictures.load(Ordering::Relaxed) {
        losses.add("bitmaps and linked pictures are left out");
    }
    fonts.report(losses);
    Ok(tree)
}

fn xml_error(error: &roxmltree::Error, path: &Path) -> Error {
    let (at, said) = (error.pos(), error.to_string());
    let cause = format!("not valid SVG: {}", said.replace(&format!(" at {at}"), ""));
    let position = said.contains(&at.to_string()).then_some((at.row as usize, at.col as usize));
    Message { position, ..Message::new(path, cause) }.into()
}

/// Whether the extension is one of SVG's, in any letter case.
pub fn is_svg(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SVG_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// The extensions of `formats` and of SVG.
pub fn extensions(formats: &[Format]) -> Vec<&'static str> {
    formats.iter().map(|it| it.extension()).chain(SVG_EXTENSIONS).collect()
}

/// The format that a file is read as, by a caller that takes SVG and the `accepted` formats.
pub fn format_of(path: &Path, accepted: &[Format]) -> Result<Format, Error> {
    if is_svg(path) { Ok(Format::Prop) } else { Format::of_offering(path, &extensions(accepted)) }
}
