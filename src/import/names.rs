//! The name that people gave a group, wherever and however their program wrote it.

use usvg::roxmltree::{Document, Node};

use crate::export::svg::INKSCAPE;

const AFFINITY: &str = "http://www.serif.com/";
const VECTORNATOR: &str = "http://vectornator.io";

pub fn is_illustrators(xml: &Document) -> bool {
    let nodes = xml.root().children().chain(xml.root_element().children());
    nodes.filter(Node::is_comment).any(|it| it.text().is_some_and(|it| it.contains("Illustrator")))
}

/// The name of a shape. Its id counts only if no program seems to have counted it out.
pub fn of_shape(node: Node, is_illustrators: bool) -> Option<String> {
    of_group(node, is_illustrators)
        .filter(|name| id(node) != Some(name) || !name.ends_with(|it: char| it.is_ascii_digit()))
}

/// Whether a name is only Inkscape's count of its groups, such as `g12`.
pub fn is_serial(name: &str) -> bool {
    name.strip_prefix('g')
        .is_some_and(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit() || it == b'-'))
}

pub fn of_group(node: Node, is_illustrators: bool) -> Option<String> {
    let labels = [(INKSCAPE, "label"), (AFFINITY, "id"), (VECTORNATOR, "layerName")];
    let label = labels.into_iter().find_map(|it| node.attribute(it));
    if let Some(label) = label.or(node.attribute("data-name")) {
        return Some(label.to_owned());
    }
    let id = id(node)?;
    Some(if is_illustrators { unescape(without_serial(id), ' ') } else { unescape(id, '_') })
}

/// An element's id. Looking it up by name alone would also find Affinity's `serif:id`.
pub fn id<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let id = node.attributes().find(|it| it.name() == "id" && it.namespace().is_none());
    id.map(|it| it.value()).filter(|it| !it.is_empty())
}

/// Illustrator tells two groups of one name apart as `Tree` and `Tree_1_`.
fn without_serial(id: &str) -> &str {
    match id.strip_suffix('_').and_then(|it| it.rsplit_once('_')) {
        Some((name, serial))
            if !name.is_empty()
                && !serial.is_empty()
                && serial.bytes().all(|it| it.is_ascii_digit())
                && name.rsplit_once("_x").is_none_or(|it| escaped(it.1).is_none()) =>
        {
            name
        }
        _ => id,
    }
}

/// Illustrator and CorelDRAW write what an id cannot hold as `_x31_`. Any other `_` stands for
/// `underscore`.
fn unescape(id: &str, underscore: char) -> String {
    let (mut name, mut rest) = (String::new(), id);
    while let Some((before, after)) = rest.split_once('_') {
        let code = after.strip_prefix('x').and_then(|it| it.split_once('_'));
        let letter = code.and_then(|(digits, after)| Some((escaped(digits)?, after)));
        let (letter, after) = letter.unwrap_or((underscore, after));
        name.push_str(before);
        name.push(letter);
        rest = after;
    }
    name + rest
}

fn escaped(digits: &str) -> Option<char> {
    let is_code = matches!(digits.len(), 2 | 4)
        && digits.bytes().all(|it| matches!(it, b'0'..=b'9' | b'A'..=b'F'));
    let code = u32::from_str_radix(digits, 16).ok().filter(|_| is_code)?;
    char::from_u32(code).filter(|it| !it.is_control())
}
