//! Wording for labels and messages.

use std::collections::HashSet;

use kurbo::Point;

/// Tells apart things of one name.
pub fn at_position(position: Point) -> String {
    let Point { x, y } = position.round();
    // Adding zero takes the sign from a negative one.
    format!("at {}, {}", x + 0.0, y + 0.0)
}

/// A command's label as a button of a panel has it: "Add Anchor" becomes "Add anchor".
pub fn in_sentence_case(label: &str) -> String {
    sentence(&label.to_lowercase())
}

/// `text` with a capital first letter.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A count and its noun, such as "1 stage" or "2 stages".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `noun` and the first unused number above the count of `names`.
pub fn unused_name<'a>(noun: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.collect();
    let taken: HashSet<&str> = names.iter().copied().filter(|it| it.starts_with(noun)).collect();
    let mut numbered = (names.len() + 1..).map(|number| format!("{noun} {number}"));
    numbered.find(|name| !taken.contains(&**name)).unwrap_or_default()
}

/// `wanted`, or else the first of `wanted_2`, `wanted_3` and so on that is not taken.
pub fn first_free(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2_usize..).map(|number| format!("{wanted}_{number}"));
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
