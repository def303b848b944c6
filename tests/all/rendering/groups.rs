//! Shapes that are faded and clipped together.

use backlot::internals::paint::{Color, FillRule, Painter};
use backlot::internals::render::{Frame, RendererChoice};
use kurbo::{Affine, Rect, Shape};

use super::start;

pub fn a_group_fades_and_clips_as_a_whole(choice: RendererChoice) {
    let mut frame = Frame { width: 64, height: 64, ..Frame::default() };
    let window = Rect::new(0.0, 0.0, 64.0, 64.0);
    let mask = Rect::new(8.0, 8.0, 56.0, 40.0).to_path(0.0);
    let mut painter = Painter::new(&mut frame.overlay, Affine::IDENTITY, window);
    painter.rect(window, Color::BLACK);
    painter.group(0.5, Some((&mask, FillRule::NonZero)), |painter| {
        painter.rect(Rect::new(0.0, 0.0, 40.0, 64.0), Color::rgb(0xFF0000));
        painter.rect(Rect::new(24.0, 0.0, 64.0, 64.0), Color::rgb(0x0000FF));
    });
    let mut renderer = start(choice);
    renderer.draw(&frame).unwrap();
    let image = renderer.read().unwrap();
    for (x, y, wanted) in
        [(12, 20, [128, 0, 0]), (30, 20, [0, 0, 128]), (30, 44, [0; 3]), (4, 20, [0; 3])]
    {
        let found = image.pixel(x, y);
        assert!((0..3).all(|at| found[at].abs_diff(wanted[at]) <= 1), "{x}, {y}: {found:?}");
    }
}
