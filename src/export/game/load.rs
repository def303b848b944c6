//! Loading props and stages for a game, from the disk or from bytes.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use super::metadata::{UnreadableTypes, types_for_prop, types_for_stage};
use super::{Prop, Stage};
use crate::export::converted::flattened_if_able;
use crate::export::{Converted, Layout};
use crate::file::{Error, Loaded, Warning, disk};
use crate::land::{is_style_file, load_style_from};
use crate::project::{Assets, other_spelling, with_slashes};
use crate::prop as authored_prop;
use crate::stage as authored_stage;
use crate::types::Types;

/// Loads a `.prop` or `.lfa` file. Colours that are linked to swatches come from the `palette.json`
/// of its project, and its type from the `types.json`, if there are such files.
///
/// # Errors
///
/// If the file is missing, damaged, or of a newer version.
pub fn load_prop(path: impl AsRef<Path>) -> Result<Prop, Error> {
    let loaded = authored_prop::load_prop(path.as_ref())?;
    Ok(convert_prop(loaded, &Assets::on_disk(path.as_ref())))
}

/// Loads a `.scene` file, and the props and prefabs that it places. One that is missing is only a
/// warning.
///
/// # Errors
///
/// If the file is missing, damaged, or of a newer version, or if its prefabs hold too much.
pub fn load_stage(path: impl AsRef<Path>) -> Result<Stage, Error> {
    let loaded = authored_stage::load_flat_stage(path.as_ref())?;
    Ok(convert_stage(loaded, &Assets::on_disk(path.as_ref())))
}

/// Loads a prop from the bytes of a `.prop` or `.lfa` file, without touching the disk.
///
/// The extension of `path` picks the format, and messages name the file by it. With no other file
/// to read, linked colours are as they were last saved, and it has no type: see [`load_prop_fetching`].
///
/// # Errors
///
/// If the bytes are damaged, too many, or of a newer version.
pub fn load_prop_from_bytes(path: &str, bytes: &[u8]) -> Result<Prop, Error> {
    let path = Path::new(path);
    Ok(convert_prop(authored_prop::parse_prop(bytes, path)?, &Assets::in_memory(path)))
}

/// Like [`load_prop_from_bytes`], but calls `fetch` for the project's `palette.json` and `types.json`
/// if the prop uses them. [`StageLoader`] explains the paths.
///
/// # Errors
///
/// If the bytes are damaged, too many, or of a newer version.
pub fn load_prop_fetching<E: Display>(
    path: &str,
    bytes: &[u8],
    mut fetch: impl FnMut(&str) -> Result<Vec<u8>, E>,
) -> Result<Prop, Error> {
    let path = PathBuf::from(path.replace('\\', "/"));
    disk::check_size(bytes.len() as u64, &path)?;
    let mut assets = Assets::in_memory(&path);
    assets.supply(&path, Ok(bytes.to_vec()));
    let needed = [authored_prop::palette_needed(&assets, &path), Types::needed_by(&assets, &path)];
    for file in needed.into_iter().flatten() {
        let fetched = fetch(&with_slashes(&file));
        assets.supply(&file, fetched.map_err(|cause| Error::new(&file, cause.to_string())));
    }
    Ok(convert_prop(authored_prop::load_prop_from(&assets, &path)?, &assets))
}

/// Loads a stage from the bytes of a `.scene` file, and calls `fetch` once for each file that it
/// needs. A file that cannot be fetched is only a warning.
///
/// [`StageLoader`] explains the paths, and serves a caller who must wait for each file.
///
/// ```
/// let path = "content/stages/starters/town_street.scene";
/// let bytes = std::fs::read(path)?;
/// let stage = backlot::load_stage_from_bytes(path, &bytes, |file| std::fs::read(file))?;
/// assert_eq!(stage, backlot::load_stage(path)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are damaged, too many, or of a newer version, or if its prefabs hold too much.
pub fn load_stage_from_bytes<E: Display>(
    path: &str,
    bytes: &[u8],
    mut fetch: impl FnMut(&str) -> Result<Vec<u8>, E>,
) -> Result<Stage, Error> {
    let mut loader = StageLoader::new(path, bytes)?;
    while let Some(file) = loader.next_file() {
        loader.supply(&file, fetch(&file));
    }
    let StageLoader { loaded, assets, .. } = loader;
    let flat = authored_stage::flattened(&loaded.value, &assets)?;
    let warnings = [loaded.warnings, flat.warnings].concat();
    Ok(convert_stage(Loaded { value: flat.value.into_owned(), warnings }, &assets))
}

/// Loads a stage in steps, so that the caller can fetch its files in any way and at any pace.
///
/// It uses no disk, current directory, thread or clock, and so also works in a browser.
///
/// ```
/// # async fn fetch(path: &str) -> std::io::Result<Vec<u8>> { std::fs::read(path) }
/// async fn load(path: &str) -> Result<backlot::Stage, Box<dyn std::error::Error>> {
///     let mut loader = backlot::StageLoader::new(path, &fetch(path).await?)?;
///     while let Some(file) = loader.next_file() {
///         loader.supply(&file, fetch(&file).await);
///     }
///     Ok(loader.finish())
/// }
/// # let loading = std::pin::pin!(load("content/stages/starters/town_street.scene"));
/// # let polled = loading.poll(&mut std::task::Context::from_waker(std::task::Waker::noop()));
/// # let std::task::Poll::Ready(Ok(stage)) = polled else { panic!() };
/// # assert!(stage.props.contains_key("props/wooden_crate") && stage.warnings.is_empty());
/// ```
///
/// # Paths
///
/// The files that it asks for are named in the same terms as the stage, with `/` between folders.
/// `res://` means the folder above the nearest `content/` in the stage's path, or else the folder
/// where that path starts. Other references start from the stage's folder. So for the stage
/// `game/content/stages/yard.scene`:
///
/// | Reference | File |
/// |---|---|
/// | `res://content/props/crate.prop` | `game/content/props/crate.prop` |
/// | `../props/crate.prop` | `game/content/props/crate.prop` |
/// | `/home/ann/crate.prop` | `/home/ann/crate.prop` |
///
/// If a file with accents or kana in its name cannot be had, it is asked for once more in the other
/// Unicode spelling, composed or decomposed, since macOS and other systems differ in that.
///
/// Only `.prop`, `.lfa`, `.land` and `.scene` files are asked for, and the `palette.json` of a prop that is
/// linked to swatches, which may be absent, as may the `types.json` that is asked for once anything has a type. A stage can name a prop anywhere, so refuse paths that are absolute
/// or start with `..` if the stage is not trusted.
pub struct StageLoader {
    loaded: Loaded<authored_stage::Stage>,
    assets: Assets,
    needed: BTreeSet<String>,
    /// The file that each second try, in another spelling, stands for.
    retries: HashMap<String, PathBuf>,
    /// The files that are or were needed.
    asked: HashSet<PathBuf>,
}

impl StageLoader {
    /// Reads the bytes of a `.scene` file. `path` is its place among the game's files, such as
    /// `content/stages/yard.scene`, and not a URL.
    ///
    /// # Errors
    ///
    /// If the bytes are damaged, too many, or of a newer version.
    pub fn new(path: &str, bytes: &[u8]) -> Result<Self, Error> {
        let path = PathBuf::from(path.replace('\\', "/"));
        let loaded = authored_stage::parse_stage(bytes, &path)?;
        let assets = Assets::in_memory(&path);
        let own = assets.project().normalize(&path);
        let mut asked = HashSet::from_iter(files_of_stage(&loaded.value, &own, &assets));
        let needed = asked.iter().filter(|file| **file != own).map(|it| with_slashes(it)).collect();
        asked.insert(own);
        Ok(Self { loaded, assets, needed, retries: HashMap::new(), asked })
    }

    /// The files that are not yet supplied, each once and sorted, for fetching several at a time.
    ///
    /// Ask again after supplying them: a prefab or a land style needs its props, a prop may need its palette, and a
    /// file that failed may be wanted in another spelling.
    pub fn needed_files(&self) -> Vec<String> {
        self.needed.iter().cloned().collect()
    }

    /// The first of the [needed files](Self::needed_files). It stays so until it is supplied.
    pub fn next_file(&self) -> Option<String> {
        self.needed.first().cloned()
    }

    /// Hands over the bytes of a needed file, or why they cannot be had. Any other file is ignored.
    pub fn supply<E: Display>(&mut self, file: &str, bytes: Result<Vec<u8>, E>) {
        if !self.needed.remove(file) {
            return;
        }
        let path = Path::new(file);
        match (bytes, self.retries.get(file)) {
            (Ok(bytes), first) => {
                if let Some(first) = first {
                    self.assets.supply(first, Ok(bytes.clone()));
                }
                self.assets.supply(path, Ok(bytes));
                let named = first.map_or(path, PathBuf::as_path);
                let mut more = [self.props_of_style(named), self.files_of_prefab(named)].concat();
                more.extend(authored_prop::palette_needed(&self.assets, path));
                more.extend(Types::needed_by(&self.assets, path));
                more.retain(|file| self.asked.insert(file.clone()));
                self.needed.extend(more.iter().map(|file| with_slashes(file)));
            }
            (Err(cause), first) => {
                let is_first_try = first.is_none();
                self.assets.supply(path, Err(Error::new(path, format!("cannot be read: {cause}"))));
                if is_first_try {
                    self.retry(path);
                }
            }
        }
    }

    /// None, unless `file` is a land style that can be read.
    fn props_of_style(&self, file: &Path) -> Vec<PathBuf> {
        let Ok(style) = load_style_from(&self.assets, file) else { return Vec::new() };
        let project = self.assets.project_of(file);
        let files = style.value.references().into_iter().map(|(_, it)| project.resolve(it, file));
        files.filter(|file| authored_prop::is_prop_file(file)).collect()
    }

    /// None, unless `file` is a stage that can be read.
    fn files_of_prefab(&self, file: &Path) -> Vec<PathBuf> {
        let parsed = self.assets.read(file).and_then(|it| authored_stage::parse_stage(&it, file));
        parsed.map(|it| files_of_stage(&it.value, file, &self.assets)).unwrap_or_default()
    }

    /// Asks for `file` in its other spelling, if it has one. The project's own folder is spelled as
    /// the caller gave it.
    fn retry(&mut self, file: &Path) {
        let project = self.assets.project();
        let place = with_slashes(project.place_of(file).unwrap_or(file));
        let root = if project.place_of(file).is_some() { project.root() } else { Path::new("") };
        let other = with_slashes(&root.join(other_spelling(&place)));
        if Path::new(&other) != file {
            self.needed.insert(other.clone());
            self.retries.insert(other, file.to_owned());
        }
    }

    /// The stage, with a warning for each file that is damaged or was not supplied. If its prefabs
    /// hold too much, they are all left out, with a warning.
    pub fn finish(self) -> Stage {
        let Converted { value, losses } = flattened_if_able(&self.loaded.value, &self.assets);
        let mut warnings = self.loaded.warnings;
        warnings.extend(losses.into_iter().map(|it| Warning::new(self.assets.file(), it)));
        convert_stage(Loaded { value: value.into_owned(), warnings }, &self.assets)
    }
}

impl fmt::Debug for StageLoader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("StageLoader"))
            .field("path", &self.assets.file())
            .field("needed", &self.needed)
            .finish_non_exhaustive()
    }
}

/// The props, land styles and prefabs that the stage in `file` names, and the types if it has any.
fn files_of_stage(stage: &authored_stage::Stage, file: &Path, assets: &Assets) -> Vec<PathBuf> {
    let (project, references) =
        (assets.project_of(file), HashSet::<_>::from_iter(stage.references()));
    let files = references.into_iter().map(|reference| project.resolve(reference, file));
    let is_wanted = |file: &PathBuf| {
        authored_prop::is_prop_file(file)
            || is_style_file(file)
            || authored_stage::is_stage_file(file)
    };
    let types = stage.has_types().then(|| Types::file_among(assets));
    files.filter(is_wanted).chain(types).collect()
}

fn convert_prop(loaded: Loaded<authored_prop::Prop>, assets: &Assets) -> Prop {
    let types =
        types_for_prop(&loaded.value.info, assets).unwrap_or_else(UnreadableTypes::left_out);
    let converted = super::prop(&loaded.value, types);
    Prop { warnings: warnings(&loaded.warnings, converted.losses), ..converted.value }
}

fn convert_stage(loaded: Loaded<authored_stage::Stage>, assets: &Assets) -> Stage {
    let layout = Layout::new(&loaded.value, assets);
    let types = types_for_stage(&layout, assets).unwrap_or_else(UnreadableTypes::left_out);
    let converted = super::stage(&layout, assets, types);
    Stage { warnings: warnings(&loaded.warnings, converted.losses), ..converted.value }
}

fn warnings(of_file: &[Warning], losses: Vec<String>) -> Vec<String> {
    of_file.iter().map(ToString::to_string).chain(losses).collect()
}
