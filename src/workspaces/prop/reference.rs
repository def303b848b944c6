//! The picture to trace over, which is read in the background.

use std::path::{Path, PathBuf};

use kurbo::{Point, Rect, Size};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::PropWorkspace;
use crate::editor::{FileQuestion, Job, Request, Wanted};
use crate::paint::{Color, Image, Painter};
use crate::prop::Reference;
use crate::render::decode_png;
use crate::ui::Tone;

pub const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];
/// Larger pictures are thinned out to this, which every renderer can hold.
const LONGEST_SIDE: u32 = 2048;

type Reading = Job<Result<Image, String>>;

#[derive(Default)]
pub struct Picture {
    file: Option<PathBuf>,
    image: Option<Image>,
    reading: Option<Reading>,
    /// Becomes the prop's reference image once it is known to be a picture.
    chosen: Option<(PathBuf, Reading)>,
}

impl Picture {
    pub fn forget(&mut self, file: &Path) {
        self.file.take_if(|shown| shown == file);
    }
}

fn read(file: &Path) -> Result<Image, String> {
    let bytes = crate::file::read_file(file).map_err(|error| error.to_string())?;
    let image = if bytes.starts_with(b"\x89PNG") {
        decode_png(&bytes).map_err(|it| it.to_string())
    } else {
        decode_jpeg(&bytes)
    };
    image
        .map(thinned)
        .map_err(|cause| format!("{}: not a PNG or JPEG picture: {cause}", file.display()))
}

fn decode_jpeg(bytes: &[u8]) -> Result<Image, String> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let rgba = decoder.decode().map_err(|error| error.to_string())?;
    let info = decoder.info().ok_or("it has no size")?;
    Ok(Image::new(info.width.into(), info.height.into(), rgba))
}

fn thinned(image: Image) -> Image {
    let step = image.width().max(image.height()).div_ceil(LONGEST_SIDE).max(1);
    let (width, height) = (image.width().div_ceil(step), image.height().div_ceil(step));
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x * step, y * step)));
    Image::new(width, height, places.flat_map(|(x, y)| image.pixel(x, y)).collect())
}

impl PropWorkspace {
    pub(super) fn ask_for_reference(&mut self) {
        self.editor.requests.push(Request::ChooseFile(FileQuestion {
            title: "Reference Image",
            wanted: Wanted::ExistingFile,
            folder: self.project.root().to_owned(),
            extensions: EXTENSIONS.to_vec(),
        }));
    }

    fn start_reading(&self, file: &Path) -> Reading {
        let file = file.to_owned();
        self.services.jobs.spawn(move |_| read(&file))
    }

    pub(super) fn trace(&mut self, file: &Path) {
        self.reference.chosen = Some((file.to_owned(), self.start_reading(file)));
    }

    fn told(&mut self, read: Result<Result<Image, String>, String>) -> Option<Image> {
        read.flatten().map_err(|cause| self.editor.tell(Tone::Warning, cause)).ok()
    }

    /// Keeps the picture in step with the document, through undo and changes on disk.
    pub(super) fn follow_reference(&mut self) {
        if !self.editor.has_draft()
            && self.sizing.is_none()
            && let Some(read) = self.reference.chosen.as_ref().and_then(|(_, job)| job.poll())
            && let Some((file, _)) = self.reference.chosen.take()
            && let Some(image) = self.told(read)
        {
            self.place_reference(&file, &image);
            (self.reference.file, self.reference.image) = (Some(file), Some(image));
        }
        let reference = self.info().aids.reference.as_ref();
        let wanted = reference.map(|it| self.project.resolve(&it.file, &self.home));
        if wanted != self.reference.file {
            self.reference.reading = wanted.as_deref().map(|file| self.start_reading(file));
            (self.reference.file, self.reference.image) = (wanted, None);
        }
        if let Some(read) = self.reference.reading.as_ref().and_then(Job::poll) {
            (self.reference.reading, self.reference.image) = (None, self.told(read));
        }
    }

    /// In the middle of the view, and filling most of it.
    fn place_reference(&mut self, file: &Path, image: &Image) {
        let (view, size) =
            (self.editor.camera.visible(), Size::new(image.width().into(), image.height().into()));
        let fit = 0.8 * (view.width() / size.width).min(view.height() / size.height);
        let place = Rect::from_center_size(view.center(), size * fit);
        let reference =
            Reference { file: self.project.reference_to(file, &self.home), place, opacity: 0.5 };
        self.change_info("Set Reference Image", |info| info.aids.reference = Some(reference));
    }

    pub(super) fn paint_reference(&self, painter: &mut Painter) {
        if let (Some(reference), Some(image)) = (&self.info().aids.reference, &self.reference.image)
        {
            let mut painter = painter.transformed(self.editor.camera.view().transform());
            painter.image(image, reference.place);
            painter.rect(reference.place, self.background().faded(1.0 - reference.opacity));
        }
    }

    pub(super) fn reference_color(&self, point: Point) -> Option<Color> {
        let (place, image) =
            (self.info().aids.reference.as_ref()?.place, self.reference.image.as_ref()?);
        let index = |share: f64, count: u32| {
            Some((share * f64::from(count)) as u32).filter(|it| share >= 0.0 && *it < count)
        };
        let x = index((point.x - place.x0) / place.width(), image.width())?;
        let [r, g, b, a] =
            image.pixel(x, index((point.y - place.y0) / place.height(), image.height())?);
        (a > 0).then(|| Color { r, g, b, a: 255 }.shaded(255.0 / f64::from(a)))
    }
}
