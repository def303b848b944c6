//! How long a text is with its XML entities written out. The XML parser bounds how deep they nest,
//! but not how often a long one is used.

use std::collections::HashMap;

/// The XML parser refuses entities that nest deeper.
const MOST_DEPTH: usize = 10;

pub fn expanded_size(text: &str) -> u64 {
    let declared = Vec::from_iter(text.split("<!ENTITY").skip(1).filter_map(declaration));
    if declared.is_empty() {
        return text.len() as u64;
    }
    let mut sizes = HashMap::new();
    for _ in 0..=MOST_DEPTH {
        for (name, value) in &declared {
            let size = size(value, &sizes);
            let known = sizes.entry(*name).or_default();
            *known = size.max(*known);
        }
    }
    size(text, &sizes)
}

/// The name and the value in what follows `<!ENTITY`.
fn declaration(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_at(text.find(['"', '\''])?);
    let (quote, rest) = rest.split_at(1);
    Some((name.trim().trim_start_matches('%').trim(), rest.split(quote).next()?))
}

fn size(text: &str, sizes: &HashMap<&str, u64>) -> u64 {
    let used = text.split('&').skip(1).filter_map(|it| sizes.get(it.split_once(';')?.0));
    used.fold(text.len() as u64, |sum, size| sum.saturating_add(*size))
}
