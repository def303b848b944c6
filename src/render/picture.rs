//! Pictures that are not for a window: exports, thumbnails and tests.

use kurbo::Vec2;

use super::backend::Result;
use super::{Frame, GraphView, PixelRect, Renderer};
use crate::graph::{Graph, View};
use crate::paint::{DisplayList, Image, Painter};

/// The side of a tile: within the texture size of every adapter, with room for the margin of glow.
const TILE: usize = 1984;

/// One display list on transparency, drawn on the CPU.
pub fn picture(list: &DisplayList, width: u32, height: u32) -> Image {
    super::cpu::rasterize(list, width, height)
}

/// All of a view whose viewport starts at (0, 0), at any size. `backdrop` paints what lies behind
/// the graph, in the pixels of the view: nothing, or all of the view in opaque colours.
pub fn snapshot(
    renderer: &mut Renderer,
    graph: &Graph,
    view: View,
    backdrop: impl Fn(&mut Painter),
) -> Result<Image> {
    let whole = PixelRect::around(view.viewport);
    let row_bytes = whole.width() as usize * 4;
    let mut rgba = vec![0; row_bytes * whole.height() as usize];
    let mut is_opaque = false;
    for tile in whole.pieces(TILE, TILE) {
        let shift = -Vec2::new(tile.x0.into(), tile.y0.into());
        let (width, height) = (tile.width(), tile.height());
        let mut frame = Frame { width, height, is_for_export: true, ..Frame::default() };
        backdrop(&mut Painter::new(
            &mut frame.sky,
            kurbo::Affine::translate(shift),
            tile.to_rect() + shift,
        ));
        is_opaque |= !frame.sky.items().is_empty();
        frame.world = Some(GraphView {
            graph,
            view: View { viewport: view.viewport + shift, ..view },
            damage: Vec::new(),
        });
        renderer.invalidate();
        renderer.draw(&frame)?;
        let image = renderer.read()?;
        paste(&image, &mut rgba, row_bytes, tile.x0 as usize, tile.y0 as usize);
    }
    // An image has no light without alpha, so glow gets the least alpha that holds its colour.
    // Blending in 8 bits can leave an opaque backdrop at 254.
    for [r, g, b, a] in rgba.as_chunks_mut().0 {
        *a = if is_opaque { u8::MAX } else { (*a).max(*r).max(*g).max(*b) };
    }
    Ok(Image::new(whole.width(), whole.height(), rgba))
}

/// Copies an image into a larger one's bytes, with its top left corner at `x` and `y`.
pub fn paste(image: &Image, rgba: &mut [u8], row_bytes: usize, x: usize, y: usize) {
    let rows = rgba.chunks_mut(row_bytes).skip(y);
    for (row, drawn) in rows.zip(image.rgba().chunks(image.width() as usize * 4)) {
        row[x * 4..][..drawn.len()].copy_from_slice(drawn);
    }
}

/// An image's pixels, not multiplied by their alpha.
pub fn straight_rgba(image: &Image) -> Vec<u8> {
    image.rgba().as_chunks().0.iter().flat_map(|pixel| unpremultiplied(*pixel)).collect()
}

/// An image without pixels is written as one transparent pixel.
pub fn encode_png(image: &Image) -> Vec<u8> {
    if image.rgba().is_empty() {
        return encode_png(&Image::new(1, 1, Vec::new()));
    }
    let straight = straight_rgba(image);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    (encoder.write_header().and_then(|mut writer| writer.write_image_data(&straight)))
        .expect("memory takes any bytes, and an image holds as many pixels as its size says");
    bytes
}

/// Refuses a picture of more than 64 million pixels.
pub fn decode_png(bytes: &[u8]) -> std::result::Result<Image, png::DecodingError> {
    const MOST_BYTES: usize = 256 << 20;
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let size = reader.output_buffer_size().filter(|size| *size <= MOST_BYTES);
    let mut samples = vec![0; size.ok_or(png::DecodingError::LimitsExceeded)?];
    let info = reader.next_frame(&mut samples)?;
    let rgba = samples.chunks_exact(info.color_type.samples()).flat_map(|pixel| match *pixel {
        [r, g, b, a] => premultiplied([r, g, b], a),
        [grey, a] => premultiplied([grey; 3], a),
        _ => [0; 4],
    });
    Ok(Image::new(info.width, info.height, rgba.collect()))
}

fn premultiplied(color: [u8; 3], alpha: u8) -> [u8; 4] {
    let [r, g, b] =
        color.map(|channel| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8);
    [r, g, b, alpha]
}

fn unpremultiplied([r, g, b, alpha]: [u8; 4]) -> [u8; 4] {
    if alpha == 0 || alpha == 255 {
        return [r, g, b, alpha];
    }
    let [r, g, b] = [r, g, b].map(|channel| {
        ((u32::from(channel) * 255 + u32::from(alpha) / 2) / u32::from(alpha)).min(255) as u8
    });
    [r, g, b, alpha]
}
