//! From a file or pasted text to a prop.

use std::borrow::Cow;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use kurbo::Size;
use usvg::roxmltree;

use super::losses::Losses;
use super::source::Source;
use super::{convert, fonts, walk};
use crate::document::limits;
use crate::file::{Error, Loaded, Message, disk, text};
use crate::prop::{Prop, load_prop};

/// Loads an SVG file as a prop in the page's pixels, whose size box is the page. No other file is
/// ever read.
pub fn load(path: &Path) -> Result<Loaded<Prop>, Error> {
    let bytes = disk::read(path)?;
    if bytes.starts_with(&[0x1F, 0x8B]) {
        return Err(Error::new(path, "this is compressed SVG; save it as plain SVG"));
    }
    parse(&decode(&bytes, path)?, path)
}

/// A prop from an `.svg`, `.prop` or `.lfa` file.
pub fn load_art(path: &Path) -> Result<Loaded<Prop>, Error> {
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
    disk::check_size(text.len() as u64, path)?;
    // Room for the text and comments between the elements of the largest drawing allowed.
    let nodes_limit = 4 * limits::OBJECTS as u32;
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit, ..Default::default() };
    let xml = roxmltree::Document::parse_with_options(text, options)
        .map_err(|error| xml_error(&error, path))?;
    let mut losses = Losses::default();
    let source = Source::of(&xml, &mut losses).map_err(|cause| Error::new(path, cause))?;
    let tree = resolve(&xml, &source, &mut losses).map_err(|cause| Error::new(path, cause))?;
    let mut prop =
        walk::prop(&tree, &source, &mut losses).map_err(|cause| Error::new(path, cause))?;

    let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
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

fn resolve(
    xml: &roxmltree::Document,
    source: &Source,
    losses: &mut Losses,
) -> Result<usvg::Tree, String> {
    let options = usvg::Options {
        style_sheet: Some(source.style_sheet()),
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

/// Whether the extension is `.svg`, in any letter case.
pub fn is_svg(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
}
