//! A map's JSON as `.tmx`, and a tileset's as `.tsx`.

use serde_json::Value;

use super::map::items;
use crate::export::svg::{Element, Xml};

/// `root` is `map` or `tileset`.
pub fn to_xml(root: &str, value: &Value) -> String {
    let mut xml = Xml::default();
    write(&mut xml, root, value);
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", xml.into_string())
}

/// The scalars of `value` become attributes, and the rest children.
fn write(xml: &mut Xml, tag: &str, value: &Value) {
    let (mut element, mut inside) = (Element::new(tag), Xml::default());
    for (key, own) in value.as_object().into_iter().flatten() {
        match (key.as_str(), own) {
            ("type", _) if matches!(tag, "map" | "objectgroup") => {}
            ("imagewidth" | "imageheight", _) => {}
            ("image", Value::String(file)) => {
                let image = Element::new(key).with("source", file);
                inside.line(
                    image.with("width", &value["imagewidth"]).with("height", &value["imageheight"]),
                );
            }
            ("point" | "ellipse", _) => inside.line(Element::new(key)),
            ("polygon" | "polyline", _) => {
                let points = items(own).iter().map(|it| format!("{},{}", it["x"], it["y"]));
                inside.line(Element::new(key).with("points", Vec::from_iter(points).join(" ")));
            }
            ("properties", Value::Array(all)) if all.is_empty() => {}
            ("properties", _) => inside.block(Element::new(key), |xml| each(xml, "property", own)),
            ("layers", _) => each(&mut inside, "objectgroup", own),
            (_, Value::Array(_)) => each(&mut inside, key.trim_end_matches('s'), own),
            (_, Value::Object(_)) => write(&mut inside, key, own),
            (_, Value::String(text)) => element.set(key, text),
            (_, Value::Bool(on)) if tag != "property" => element.set(key, u8::from(*on)),
            _ => element.set(key, own),
        }
    }
    if inside.is_empty() {
        xml.line(element);
    } else {
        xml.block(element, |xml| xml.append(&inside));
    }
}

fn each(xml: &mut Xml, tag: &str, list: &Value) {
    for item in items(list) {
        write(xml, tag, item);
    }
}
