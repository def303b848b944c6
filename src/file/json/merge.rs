//! Merges two changed copies of a JSON value, key by key.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde_json::{Map, Value};

use crate::file::fault::excerpt;
use crate::file::{Error, Loaded, Warning};

/// The keys that name the items of a list.
const IDS: [&str; 3] = ["file_id", "id", "name"];

/// Merges the base, ours and theirs, each as Backlot writes it. Each warning is a conflict, and `path`
/// names the result in them.
pub fn merge_texts(texts: [String; 3], path: &Path) -> Result<Loaded<String>, Error> {
    let values = texts.map(|text| serde_json::from_str::<Value>(&text).ok());
    if values.contains(&None) {
        return Err(Error::new(path, "not merged: its data is nested too deeply"));
    }
    let mut conflicts = Vec::new();
    let merged = merge(values.each_ref().map(Option::as_ref), "", &mut conflicts);
    let warnings = conflicts.into_iter().map(|it| Warning::new(path, it)).collect();
    Ok(Loaded { value: merged.unwrap_or_default().to_string(), warnings })
}

/// `None` is a value that is absent. Where both sides changed one value, ours is kept, or whichever
/// was not removed, and `conflicts` gets a line that starts with its `place`.
fn merge(
    [base, ours, theirs]: [Option<&Value>; 3],
    place: &str,
    conflicts: &mut Vec<String>,
) -> Option<Value> {
    if ours == theirs || theirs == base {
        return ours.cloned();
    } else if ours == base {
        return theirs.cloned();
    }
    let sides = [base, ours, theirs].map(|side| side.and_then(parts));
    if let [base, Some(own), Some(other)] = sides {
        let base = base.unwrap_or_default();
        let keys =
            [&base, &own, &other].map(|side| Vec::from_iter(side.keys().map(String::as_str)));
        let merged =
            merged_order(keys.each_ref().map(Vec::as_slice)).into_iter().filter_map(|key| {
                let place = if place.is_empty() {
                    excerpt(key)
                } else {
                    format!("{place}.{}", excerpt(key))
                };
                Some((
                    key.to_owned(),
                    merge([&base, &own, &other].map(|it| it.get(key)), &place, conflicts)?,
                ))
            });
        let is_list = ours.is_some_and(Value::is_array);
        return Some(if is_list {
            merged.map(|(_, item)| item).collect()
        } else {
            merged.collect()
        });
    }
    conflicts.push(match (ours, theirs) {
        (Some(_), Some(theirs)) => {
            format!(
                "{place}: both sides changed it; ours is kept, and theirs was {}",
                excerpt(&theirs.to_string())
            )
        }
        _ => format!("{place}: one side changed it and the other removed it; it is kept"),
    });
    ours.or(theirs).cloned()
}

/// Every id of ours and of theirs, in the order of the side that changed it. What only the other has
/// goes before the same id as it did there, or else last.
pub fn merged_order<'a>([base, ours, theirs]: [&[&'a str]; 3]) -> Vec<&'a str> {
    let shared = |ids: &[&'a str], with: &[&'a str]| {
        let with: HashSet<&str> = with.iter().copied().collect();
        Vec::from_iter(ids.iter().copied().filter(|id| with.contains(id)))
    };
    let is_reordered = |side| shared(side, base) != shared(base, side);
    let (first, second) =
        if is_reordered(theirs) && !is_reordered(ours) { (theirs, ours) } else { (ours, theirs) };
    let mut before: HashMap<&str, Vec<&str>> = first.iter().map(|id| (*id, Vec::new())).collect();
    let mut waiting = Vec::new();
    for &id in second {
        match before.get_mut(id) {
            Some(others) => others.append(&mut waiting),
            None => waiting.push(id),
        }
    }
    let order = first.iter().flat_map(|&id| before.remove(id).into_iter().flatten().chain([id]));
    order.chain(waiting).collect()
}

/// The keys of an object, or the items of a list by their ids. `None` for what changes only as a
/// whole: a point, or a list whose items have no ids.
fn parts(value: &Value) -> Option<Map<String, Value>> {
    match value {
        Value::Object(keys) if !keys.contains_key("x") => Some(keys.clone()),
        Value::Array(items) => {
            let id_of =
                |item: &Value| IDS.iter().find_map(|key| Some(item[key].as_str()?.to_owned()));
            let named = items.iter().map(|item| Some((id_of(item)?, item.clone())));
            named.collect::<Option<Map<_, _>>>().filter(|named| named.len() == items.len())
        }
        _ => None,
    }
}
