//! Small pictures of a project's files, made in the background and kept on disk.
//!
//! Each file has a folder in the cache, named for its path. In it are that path and one picture,
//! named for the file's time and length and its project's swatches, so a picture of an older version is never found.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use kurbo::Size;
use walkdir::WalkDir;

use super::bitmaps::{is_picture, read_picture};
use super::land_picture::style_card;
use super::legibility::{plate_for, thicken_line_art};
use crate::document::Framing;
use crate::editor::{Job, Services};
use crate::file::{Format, write_atomically};
use crate::graph::{Graph, Library, PropArt, View, paint_sky};
use crate::paint::Image;
use crate::project::Project;
use crate::prop::{Palette, Swatch, load_prop};
use crate::render::{Renderer, RendererChoice, decode_png, encode_png, snapshot};
use crate::stage::load_stage;
use crate::stage::{PREFABS_FOLDER, STAGE_PIXELS};

const PROP_SIZE: Size = Size::new(200.0, 200.0);
const STAGE_SIZE: Size = Size::new(320.0, 200.0);
/// A stage's picture shows what a canvas this wide would.
const CANVAS_WIDTH: f64 = 1400.0;
/// The file, beside each picture, that holds the path of the pictured document.
const SOURCE_FILE: &str = "source";
/// Goes up when pictures are drawn in a new way, so that older ones are not found.
const LOOK: u32 = 2;
/// The least width of line art, in pixels of a picture that cards show at a third of its size.
const THINNEST_LINE: f64 = 4.0;
const BATCH_SIZE: usize = 6;

type Batch = Vec<(PathBuf, Option<Image>)>;

pub struct Thumbnails {
    services: Services,
    /// `None` while a picture is being made, and for a file that has none.
    pictures: HashMap<PathBuf, Option<Image>>,
    wanted: Vec<PathBuf>,
    job: Option<Job<Batch>>,
}

impl Thumbnails {
    pub fn new(services: &Services) -> Self {
        Self { services: services.clone(), pictures: HashMap::new(), wanted: Vec::new(), job: None }
    }

    /// The picture of `file`, if it is ready. Otherwise it is queued.
    pub fn get(&mut self, file: &Path) -> Option<Image> {
        if !self.pictures.contains_key(file) {
            self.pictures.insert(file.to_owned(), None);
            self.wanted.push(file.to_owned());
        }
        self.pictures.get(file)?.clone()
    }

    /// Queues a file that has changed. Its old picture shows until the new one is made.
    pub fn forget(&mut self, file: &Path) {
        if file.ends_with(Palette::FILE_NAME) {
            self.wanted = self.pictures.keys().cloned().collect();
        }
        if self.pictures.contains_key(file) && !self.wanted.iter().any(|wanted| wanted == file) {
            self.wanted.push(file.to_owned());
        }
    }

    /// Takes in the finished pictures, and starts on those asked for last, since they are in view.
    pub fn poll(&mut self) {
        if let Some(made) = self.job.as_ref().and_then(Job::poll) {
            self.pictures.extend(made.into_iter().flatten());
            self.job = None;
        }
        if self.job.is_none() && !self.wanted.is_empty() {
            let files = self.wanted.split_off(self.wanted.len().saturating_sub(BATCH_SIZE));
            let cache = self.services.cache_folder.clone();
            self.job = Some(self.services.jobs.spawn(move |progress| {
                let files = files.into_iter().take_while(|_| !progress.is_cancelled());
                files.map(|file| (file.clone(), cached(&cache, &file))).collect()
            }));
        }
    }
}

/// The picture of `file`, from the cache or else made and put there. `None` if it cannot be read.
pub fn cached(cache: &Path, file: &Path) -> Option<Image> {
    let metadata = file.metadata().ok()?;
    let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    let name = BuildHasherDefault::<DefaultHasher>::default().hash_one(file);
    let folder = cache.join("thumbnails").join(format!("{name:016x}"));
    let (time, length, colors) = (modified.as_nanos(), metadata.len(), swatch_colors(file));
    let picture = folder.join(format!("{time}-{length}-{colors:x}-{LOOK}.png"));
    if let Some(image) = fs::read(&picture).ok().and_then(|bytes| decode_png(&bytes).ok()) {
        return Some(image);
    }
    let image = draw(file)?;
    // A cache that cannot be written only costs time.
    fs::remove_dir_all(&folder).ok();
    if fs::create_dir_all(&folder)
        .and_then(|()| fs::write(folder.join(SOURCE_FILE), &*file.to_string_lossy()))
        .is_ok()
    {
        write_atomically(&picture, |png| png.write_all(&encode_png(&image))).ok();
    }
    Some(image)
}

/// A hash of the swatches of the project of `file`, which its picture may show.
fn swatch_colors(file: &Path) -> u64 {
    let palette = Palette::of_project(Project::of(file).root()).unwrap_or_default();
    let tints = Vec::from_iter(palette.swatches.iter().map(Swatch::tint));
    BuildHasherDefault::<DefaultHasher>::default().hash_one(tints)
}

/// Removes the pictures of files that are gone.
pub fn sweep(cache: &Path) {
    for entry in
        WalkDir::new(cache.join("thumbnails")).min_depth(1).max_depth(1).into_iter().flatten()
    {
        let folder = entry.path();
        if fs::read_to_string(folder.join(SOURCE_FILE)).is_ok_and(|file| !Path::new(&file).exists())
        {
            fs::remove_dir_all(folder).ok();
        }
    }
}

fn draw(file: &Path) -> Option<Image> {
    if is_picture(file) {
        return read_picture(file, STAGE_SIZE.width as u32).ok();
    } else if Format::of(file).ok()? == Format::Land {
        return style_card(file).map(|(_, picture)| picture);
    }
    let mut plate = None;
    let is_stage = Format::of(file).ok()? == Format::Scene;
    let (graph, size, framing, sky) = if is_stage
        && file.starts_with(Project::of(file).root().join(PREFABS_FOLDER))
    {
        let mut library = Library::new(file);
        library.show_annotations(true);
        let graph = Graph::new(&mut library, &load_stage(file).ok()?.value);
        let framing = Framing::fitting(graph.bounds().unwrap_or_default(), PROP_SIZE * 0.85);
        (graph, PROP_SIZE, framing, None)
    } else if is_stage {
        let stage = load_stage(file).ok()?.value;
        let (seen, has_game_view) = (stage.game_framing(), stage.info.game_view.is_some());
        let width = if has_game_view { STAGE_PIXELS.width } else { CANVAS_WIDTH };
        let framing = Framing { zoom: seen.zoom * STAGE_SIZE.width / width, ..seen };
        let mut library = Library::new(file);
        (Graph::new(&mut library, &stage), STAGE_SIZE, framing, Some(library.backdrop(&stage.info)))
    } else {
        let mut prop = load_prop(file).ok()?.value;
        plate = plate_for(&prop);
        let room = PROP_SIZE * if plate.is_some() { 0.8 } else { 0.9 };
        let framing = Framing::fitting(prop.visible_bounds().unwrap_or_default(), room);
        thicken_line_art(&mut prop, THINNEST_LINE / framing.zoom);
        (Graph::new(&mut PropArt::default(), &prop), PROP_SIZE, framing, None)
    };
    let view = View { framing, viewport: size.to_rect(), pixel_ratio: 1.0 };
    let mut renderer = Renderer::new(RendererChoice::VelloCpu, None).ok()?;
    snapshot(&mut renderer, &graph, view, |painter| {
        if let Some(sky) = &sky {
            paint_sky(painter, sky, &view);
        } else if let Some(plate) = plate {
            painter.fill_shape(&size.to_rounded_rect(12.0), plate);
        }
    })
    .ok()
}
