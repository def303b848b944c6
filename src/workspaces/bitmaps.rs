//! Reading PNG and JPEG files.

use std::path::Path;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::file::read_file;
use crate::paint::Image;
use crate::render::decode_png;

pub const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

pub fn is_picture(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// A larger picture is thinned out to `longest_side`.
pub fn read_picture(file: &Path, longest_side: u32) -> Result<Image, String> {
    let bytes = read_file(file).map_err(|error| error.to_string())?;
    let image = if bytes.starts_with(b"\x89PNG") {
        decode_png(&bytes).map_err(|it| it.to_string())
    } else {
        decode_jpeg(&bytes)
    };
    image
        .map(|image| thinned(image, longest_side))
        .map_err(|cause| format!("{}: not a PNG or JPEG picture: {cause}", file.display()))
}

fn decode_jpeg(bytes: &[u8]) -> Result<Image, String> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let rgba = decoder.decode().map_err(|error| error.to_string())?;
    let info = decoder.info().ok_or("it has no size")?;
    Ok(Image::new(info.width.into(), info.height.into(), rgba))
}

fn thinned(image: Image, longest_side: u32) -> Image {
    let step = image.width().max(image.height()).div_ceil(longest_side).max(1);
    let (width, height) = (image.width().div_ceil(step), image.height().div_ceil(step));
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x * step, y * step)));
    Image::new(width, height, places.flat_map(|(x, y)| image.pixel(x, y)).collect())
}
