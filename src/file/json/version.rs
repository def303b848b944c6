//! The `version` key that every JSON format starts with.

use super::Fields;
use crate::file::fault::{Fault, Range, Read};

/// Major and minor.
pub type Version = (u32, u32);

/// Takes the version, as text or as a number, and refuses any that is not in `known`, which is in
/// rising order.
pub fn version(root: &mut Fields, known: &[Version]) -> Read<Version> {
    version_under("version", root, known)
}

pub fn version_under(key: &str, root: &mut Fields, known: &[Version]) -> Read<Version> {
    root.required(key, |value| {
        let as_number = |_| value.number(Range::Finite).map(|number| number.to_string());
        let found = value.string().or_else(as_number).ok().and_then(|text| parse(&text));
        let found = found.ok_or_else(|| value.expected("a version such as \"1.0\""))?;
        if known.contains(&found) {
            return Ok(found);
        }
        let spell = |(major, minor): &Version| format!("{major}.{minor}");
        let is_newer = known.iter().any(|it| it.0 <= found.0 && *it < found);
        let relation =
            if is_newer { "is newer than this Backlot" } else { "is unknown to Backlot" };
        let known = known.iter().map(spell).collect::<Vec<_>>().join(", ");
        let cause = format!("version {} {relation}, which reads {known}", spell(&found));
        Err(Fault::invalid(value.raw, cause))
    })
}

fn parse(text: &str) -> Option<Version> {
    let text = text.trim();
    let (major, minor) = text.split_once('.').unwrap_or((text, "0"));
    Some((major.parse().ok()?, minor.parse().ok()?))
}
