//! A module uses only those before it in one fixed order, and its files use each other in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ORDER: &[&str] = &[
    "system",
    "geometry",
    "document",
    "path",
    "paint",
    "property",
    "file",
    "project",
    "rules",
    "types",
    "prop",
    "motifs",
    "sound",
    "land",
    "stage",
    "world",
    "export",
    "import",
    "inventory",
    "text",
    "graph",
    "render",
    "exporters",
    "sim",
    "jobs",
    "ui",
    "player",
    "editor",
    "workspaces",
    "app",
    "platform",
    "cli",
];
const PLATFORM_CRATES: [&str; 13] = [
    "winit",
    "rfd",
    "accesskit_winit",
    "arboard",
    "notify",
    "cpal",
    "libloading",
    "evdevil",
    "gilrs",
    "objc2",
    "objc2_foundation",
    "smithay_clipboard",
    "windows_sys",
];

/// A path from the root of the crate, such as `["ui", "widgets", "Button"]`.
type ItemPath = Vec<String>;

struct Source {
    /// Without comments, and without what is only for tests.
    code: String,
    /// What it names with `use`, as written.
    imports: Vec<ItemPath>,
    /// The paths in the rest of its code.
    mentions: Vec<ItemPath>,
    /// What it passes on with `pub use`.
    exports: Vec<ItemPath>,
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Every path in a `use` tree.
fn leaves(tree: &str) -> Vec<ItemPath> {
    let (mut found, mut prefixes) = (Vec::new(), vec![String::new()]);
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (name, mark) = piece.split_at(piece.len() - 1);
        let name = name.split_whitespace().next().unwrap_or_default();
        let path = format!("{}{name}", prefixes.last().unwrap());
        match mark {
            "{" => prefixes.push(path),
            _ if !name.is_empty() => found.push(segments(path.trim_end_matches("::self"))),
            _ => {}
        }
        if mark == "}" {
            prefixes.pop();
        }
    }
    found
}

fn segments(path: &str) -> ItemPath {
    path.split("::").map(str::to_owned).collect()
}

fn parse(text: &str) -> Source {
    let text = text.split("]\nmod tests").next().unwrap();
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let [mut imports, mut mentions, mut exports] = [const { Vec::new() }; 3];
    for statement in code.split(';') {
        let declaration = statement.match_indices("use ").find_map(|(at, _)| {
            let before = statement[..at].rsplit('\n').next().unwrap().trim();
            (before.is_empty() || before.starts_with("pub")).then(|| (before, &statement[at + 4..]))
        });
        match declaration {
            Some(("", tree)) => imports.extend(leaves(tree)),
            Some((_, tree)) => exports.extend(leaves(tree)),
            None => {
                let words = statement.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it));
                mentions.extend(words.filter(|word| word.contains("::")).map(segments));
            }
        }
    }
    Source { code, imports, mentions, exports }
}

/// By module path.
fn sources() -> BTreeMap<ItemPath, Source> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for file in files_under(&src) {
        let inside = file.strip_prefix(&src).unwrap().with_extension("");
        if inside.components().count() > 1 && !inside.starts_with("internals") {
            let names = inside.iter().map(|name| name.to_str().unwrap().to_owned());
            let module = names.filter(|name| name != "mod").collect();
            sources.insert(module, parse(&fs::read_to_string(&file).unwrap()));
        }
    }
    sources
}

/// The file that defines what `from` calls `path`, if it is one of ours.
fn definer(
    sources: &BTreeMap<ItemPath, Source>,
    from: &ItemPath,
    path: &[String],
) -> Option<ItemPath> {
    let mut module = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [module.as_slice(), std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if sources.contains_key(&child) => module = child,
            _ if index == 0 => return None,
            _ => {
                let source = sources.get(&module)?;
                let mut imports = source.exports.iter().chain(&source.imports);
                let is_import = |it: &&ItemPath| it.len() > 1 && it.last() == Some(name);
                let passed_on = imports.find(is_import).filter(|it| *it != path);
                return passed_on.and_then(|it| definer(sources, &module, it)).or(Some(module));
            }
        }
    }
    Some(module)
}

/// For each folder, which of its files and folders use which.
fn uses_within_folders() -> BTreeMap<ItemPath, BTreeMap<String, BTreeSet<String>>> {
    let sources = sources();
    let mut folders: BTreeMap<_, BTreeMap<_, BTreeSet<_>>> = BTreeMap::new();
    for (user, source) in &sources {
        let named = source.imports.iter().chain(&source.mentions);
        for used in named.filter_map(|path| definer(&sources, user, path)) {
            let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            let [from, to] = [user, &used].map(|it| it.get(shared).map_or("mod", String::as_str));
            if from != to && !used.is_empty() {
                let uses = folders.entry(user[..shared].to_vec()).or_default();
                uses.entry(from.to_owned()).or_default().insert(to.to_owned());
            }
        }
    }
    folders
}

/// The shortest way from `start` back to it.
fn circle<'a>(
    uses: &'a BTreeMap<String, BTreeSet<String>>,
    start: &'a str,
) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        for next in uses.get(*way.last().unwrap()).into_iter().flatten() {
            let longer = [way.as_slice(), &[next.as_str()]].concat();
            if next == start {
                return Some(longer);
            } else if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn modules_use_only_earlier_ones_and_only_platform_touches_the_desktop() {
    for (path, Source { code, .. }) in sources() {
        let module = &path[0];
        let rank = ORDER
            .iter()
            .position(|name| name == module)
            .unwrap_or_else(|| panic!("{module} has no place in the order"));
        let later = ORDER[rank + 1..].iter();
        let later = later.flat_map(|name| [format!("crate::{name}:"), format!("crate::{name};")]);
        let desktop =
            PLATFORM_CRATES.iter().filter(|_| module != "platform").map(|name| format!("{name}::"));
        // A list after `crate::` would hide its modules from this search.
        for forbidden in later.chain(desktop).chain(["crate::{".to_owned()]) {
            assert!(!code.contains(&forbidden), "{} uses {forbidden}", path.join("/"));
        }
    }
}

#[test]
fn the_files_of_a_module_use_each_other_in_no_circle() {
    let folders = uses_within_folders();
    assert!(folders[&segments("editor")]["history"].contains("transaction"));
    let mut circles = Vec::new();
    for (folder, uses) in &folders {
        let found = uses.keys().filter_map(|file| circle(uses, file));
        circles.extend(found.map(|way| format!("{}: {}", folder.join("/"), way.join(" → "))));
    }
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}
