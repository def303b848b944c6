//! The picture to trace over, which is read in the background.

use std::path::{Path, PathBuf};

use kurbo::{Point, Rect, Size};

use super::project_files::ProjectFiles;
use crate::editor::{Editor, FileQuestion, Job, Jobs, Wanted};
use crate::graph::PropArt;
use crate::paint::{Color, Image, Painter};
use crate::prop::Reference;
use crate::ui::Tone;
use crate::workspaces::bitmaps::{EXTENSIONS, read_picture};

/// Larger pictures are thinned out to this, which every renderer can hold.
const LONGEST_SIDE: u32 = 2048;

type Reading = Job<Result<Image, String>>;

pub struct ReferenceImage {
    jobs: Jobs,
    file: Option<PathBuf>,
    image: Option<Image>,
    reading: Option<Reading>,
    /// The file that becomes the prop's reference image once it is known to be a picture.
    chosen: Option<(PathBuf, Reading)>,
}

pub fn question(folder: &Path) -> FileQuestion {
    FileQuestion {
        title: "Reference Image",
        wanted: Wanted::ExistingFile,
        folder: folder.to_owned(),
        extensions: EXTENSIONS.to_vec(),
    }
}

impl ReferenceImage {
    pub fn new(jobs: Jobs) -> Self {
        Self { jobs, file: None, image: None, reading: None, chosen: None }
    }

    pub fn choose(&mut self, file: &Path) {
        self.chosen = Some((file.to_owned(), self.start_reading(file)));
    }

    pub fn file_changed(&mut self, file: &Path) {
        self.file.take_if(|shown| shown == file);
    }

    /// Once the chosen picture is read: a place for it in the middle of the view, filling most of it.
    pub fn take_chosen(
        &mut self,
        editor: &mut Editor<PropArt>,
        project: &ProjectFiles,
    ) -> Option<Reference> {
        let read = self.chosen.as_ref()?.1.poll()?;
        let (file, image) = (self.chosen.take()?.0, or_tell(read, editor)?);
        let (view, size) =
            (editor.camera.visible(), Size::new(image.width().into(), image.height().into()));
        let fit = 0.8 * (view.width() / size.width).min(view.height() / size.height);
        let place = Rect::from_center_size(view.center(), size * fit);
        let reference = Reference { file: project.reference_to(&file), place, opacity: 0.5 };
        (self.file, self.image) = (Some(file), Some(image));
        Some(reference)
    }

    /// Keeps the picture in step with the document, through undo and changes on disk.
    pub fn follow(&mut self, editor: &mut Editor<PropArt>, project: &ProjectFiles) {
        let reference = editor.document().info.aids.reference.as_ref();
        let wanted = reference.map(|it| project.resolve(&it.file));
        if wanted != self.file {
            self.reading = wanted.as_deref().map(|file| self.start_reading(file));
            (self.file, self.image) = (wanted, None);
        }
        if let Some(read) = self.reading.as_ref().and_then(Job::poll) {
            (self.reading, self.image) = (None, or_tell(read, editor));
        }
    }

    /// `painter` is in the document's coordinates.
    pub fn paint(&self, painter: &mut Painter, reference: &Reference, background: Color) {
        if let Some(image) = &self.image {
            painter.image(image, reference.place);
            painter.rect(reference.place, background.faded(1.0 - reference.opacity));
        }
    }

    pub fn color_at(&self, reference: &Reference, point: Point) -> Option<Color> {
        let (place, image) = (reference.place, self.image.as_ref()?);
        let index = |share: f64, count: u32| {
            Some((share * f64::from(count)) as u32).filter(|it| share >= 0.0 && *it < count)
        };
        let x = index((point.x - place.x0) / place.width(), image.width())?;
        let [r, g, b, a] =
            image.pixel(x, index((point.y - place.y0) / place.height(), image.height())?);
        (a > 0).then(|| Color { r, g, b, a: 255 }.shaded(255.0 / f64::from(a)))
    }

    fn start_reading(&self, file: &Path) -> Reading {
        let file = file.to_owned();
        self.jobs.spawn(move |_| read_picture(&file, LONGEST_SIDE))
    }
}

fn or_tell(
    read: Result<Result<Image, String>, String>,
    editor: &mut Editor<PropArt>,
) -> Option<Image> {
    read.flatten().map_err(|cause| editor.tell(Tone::Warning, cause)).ok()
}
