//! The size and position of the window, from one run to the next.

use kurbo::Size;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use crate::app::WindowPlace;

const SMALLEST: Size = Size::new(800.0, 600.0);
/// The most that a first window takes of a large screen.
const ROOMY: Size = Size::new(1720.0, 1040.0);
/// A point this far from the corner, in device pixels, is on the title bar.
const GRIP: i32 = 32;

/// A window where the `last` one was, as far as the screens still allow.
pub fn placed(event_loop: &ActiveEventLoop, last: Option<WindowPlace>) -> WindowAttributes {
    let position = last.and_then(|last| last.position);
    let home = event_loop.available_monitors().find(|it| position.is_some_and(|at| holds(it, at)));
    let screen = home.clone().or_else(|| event_loop.primary_monitor()).map(|monitor| {
        let size = monitor.size().to_logical(monitor.scale_factor());
        Size::new(size.width, size.height)
    });
    let size = match last {
        Some(last) => screen.map_or(last.size, |screen| last.size.min(screen)),
        None => screen.map_or(Size::new(1440.0, 900.0), |screen| screen * 0.9).min(ROOMY),
    };
    let logical = |size: Size| LogicalSize::new(size.width, size.height);
    let attributes = Window::default_attributes()
        .with_inner_size(logical(size.max(SMALLEST).round()))
        .with_min_inner_size(logical(SMALLEST))
        .with_maximized(last.is_some_and(|last| last.is_maximized));
    match position.filter(|_| home.is_some()) {
        Some((x, y)) => attributes.with_position(PhysicalPosition::new(x, y)),
        None => attributes,
    }
}

/// Whether a window with its corner at `x` and `y` can be taken hold of on `monitor`.
fn holds(monitor: &MonitorHandle, (x, y): (i32, i32)) -> bool {
    let (corner, size) = (monitor.position(), monitor.size());
    let is_within = |at: i32, start: i32, length: u32| {
        (0..i64::from(length)).contains(&(i64::from(at) + i64::from(GRIP) - i64::from(start)))
    };
    is_within(x, corner.x, size.width) && is_within(y, corner.y, size.height)
}

/// `None` while the window is minimised, when some systems report a place off the screen.
pub fn place_of(window: &Window) -> Option<WindowPlace> {
    let size = window.inner_size().to_logical(window.scale_factor());
    (window.is_minimized() != Some(true)).then(|| WindowPlace {
        position: window.outer_position().ok().map(Into::into),
        size: Size::new(size.width, size.height),
        is_maximized: window.is_maximized(),
    })
}
