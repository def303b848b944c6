//! The rules that built-in art keeps, seen through a canvas that records.

use backlot::internals::document::{Framing, Named};
use backlot::internals::motifs::{
    self, GroundFinish, Pose, STICKMAN_BOUNDS, STICKMAN_HEIGHT, Sky, TERRAIN_SIZE, TerrainKind,
    WallFinish,
};
use backlot::internals::paint::{Canvas, Color, Paint};
use kurbo::{BezPath, Point, Rect, Shape, Size, Vec2};

const TINT: Color = Color::rgb(0xB5654A);
const SCREEN: Size = Size::new(1300.0, 950.0);

#[derive(Clone, Debug, PartialEq)]
struct Mark {
    bounds: Rect,
    color: Color,
    is_rect: bool,
}

#[derive(Default)]
struct Recording {
    calls: usize,
    marks: Vec<Mark>,
}

impl Canvas for Recording {
    fn rects(&mut self, first: Rect, pitch: f64, count: u32, color: Color) {
        self.calls += 1;
        let copies = (0..count).map(|index| first + Vec2::new(pitch * f64::from(index), 0.0));
        self.marks.extend(copies.map(|bounds| Mark { bounds, color, is_rect: true }));
    }

    fn fill(&mut self, path: &BezPath, paint: &Paint) {
        self.stroke(path, 0.0, paint.flat_color());
    }

    fn stroke(&mut self, path: &BezPath, width: f64, color: Color) {
        self.calls += 1;
        let bounds = path.bounding_box().inflate(width / 2.0, width / 2.0);
        self.marks.push(Mark { bounds, color, is_rect: false });
    }
}

impl Recording {
    fn of(draw: impl FnOnce(&mut dyn Canvas)) -> Self {
        let mut recording = Self::default();
        draw(&mut recording);
        recording
    }

    /// What shows in `window`, in order.
    fn within(&self, window: Rect) -> Vec<Mark> {
        let clipped = |mark: &Mark| Mark { bounds: mark.bounds.intersect(window), ..*mark };
        self.marks.iter().map(clipped).filter(|mark| !mark.bounds.is_zero_area()).collect()
    }

    fn ink(&self) -> Rect {
        self.marks.iter().map(|mark| mark.bounds).reduce(|a, b| a.union(b)).unwrap()
    }
}

#[derive(Clone, Copy, Debug)]
enum Surface {
    Wall(WallFinish),
    Ground(GroundFinish),
}

impl Surface {
    fn all() -> impl Iterator<Item = Self> {
        let walls = WallFinish::ALL.iter().copied().map(Self::Wall);
        walls.chain(GroundFinish::ALL.iter().copied().map(Self::Ground))
    }

    fn record(self, top: f64, area: Rect, zoom: f64) -> Recording {
        Recording::of(|canvas| match self {
            Self::Wall(finish) => motifs::wall(canvas, finish, TINT, area, zoom),
            Self::Ground(finish) => motifs::ground(canvas, finish, Some(top), area, zoom),
        })
    }
}

/// The whole range, and closely where details come and go.
fn zooms() -> impl Iterator<Item = f64> {
    (0..120).map(|step| 0.01 * 1.05_f64.powi(step)).chain([1e-4, 10.0, 1e3, 1e6])
}

#[test]
fn the_area_only_culls() {
    for (surface, zoom) in Surface::all().flat_map(|s| zooms().step_by(3).map(move |z| (s, z))) {
        for corner in [Point::new(-333.0, -77.0), Point::new(-1e9, 1e9 - 5.0)] {
            let panel = Rect::from_origin_size(corner, Size::new(400.0, 300.0) / zoom);
            let whole = surface.record(corner.y, panel, zoom);
            for offset in [(0.0, 0.0), (131.3, 9.7), (57.0, 31.0), (301.9, 212.2)] {
                let origin = corner + Vec2::from(offset) / zoom;
                let damage = Rect::from_origin_size(origin, Size::new(61.0, 43.0) / zoom);
                let part = surface.record(corner.y, damage, zoom).within(damage);
                let expected = whole.within(damage);
                assert_eq!(part.len(), expected.len(), "{surface:?} at {zoom}");
                for (a, b) in part.iter().zip(&expected) {
                    let error = (a.bounds.origin() - b.bounds.origin()).hypot()
                        + (a.bounds.size() - b.bounds.size()).to_vec2().hypot();
                    assert!(a.color == b.color && error * zoom < 1e-3, "{surface:?} at {zoom}");
                }
            }
        }
    }
}

#[test]
fn a_panel_that_fills_a_4k_screen_is_covered_within_the_call_bound() {
    for (surface, zoom) in Surface::all().flat_map(|s| zooms().map(move |z| (s, z))) {
        let area = Rect::from_origin_size((7.0, 13.0), Size::new(3840.0, 2160.0) / zoom);
        let recording = surface.record(area.y0, area, zoom);
        assert!(recording.calls < 12_000, "{surface:?} at {zoom}: {}", recording.calls);
        assert!(recording.marks[0].bounds.contains_rect(area) && recording.marks[0].color.a == 255);
    }
}

#[test]
fn a_distant_panel_is_one_rect() {
    for surface in Surface::all() {
        let recording = surface.record(0.0, Rect::new(0.0, 0.0, 5e4, 5e4), 0.01);
        assert!(recording.calls == 1 && recording.marks[0].is_rect, "{surface:?}");
    }
}

#[test]
fn small_bricks_cost_two_calls_a_course_and_keep_their_true_pitch() {
    let area = Rect::new(30.0, 24.0, 600.0, 24.0 + 480.0);
    for zoom in [4.0 / 48.0 + 1e-9, 0.125] {
        let recording = Surface::Wall(WallFinish::Brick).record(0.0, area, zoom);
        assert!(recording.calls <= 1 + 2 * 12, "{}", recording.calls);
        let beds = recording.within(area).into_iter().skip(1).map(|mark| mark.bounds);
        let beds: Vec<f64> =
            beds.filter(|bed| bed.width() > 500.0).map(|bed| bed.center().y.round()).collect();
        assert_eq!(beds, (1..=10).map(|row| f64::from(row) * 48.0).collect::<Vec<_>>());
    }
}

#[test]
fn bricks_keep_their_mean_colour_as_they_fade() {
    let area = Rect::new(0.0, 0.0, 1024.0, 960.0);
    let mean_green = |zoom: f64| {
        let marks = Surface::Wall(WallFinish::Brick).record(0.0, area, zoom).within(area);
        let base = f64::from(marks[0].color.g);
        let added = marks.iter().map(|Mark { bounds, color, .. }| {
            (f64::from(color.g) - base) * f64::from(color.a) / 255.0 * bounds.area() / area.area()
        });
        base + added.sum::<f64>()
    };
    for zoom in zooms().filter(|zoom| *zoom < 0.2) {
        assert!((mean_green(zoom) - mean_green(0.001)).abs() < 1.5, "at {zoom}");
    }
}

#[test]
fn a_translucent_tint_makes_nothing_opaque() {
    for &finish in WallFinish::ALL {
        let area = Rect::new(0.0, 0.0, 900.0, 900.0);
        let record = |tint| Recording::of(|canvas| motifs::wall(canvas, finish, tint, area, 2.0));
        let marks = record(TINT.faded(0.25)).marks;
        assert_eq!(marks[0].color, TINT.faded(0.25));
        assert!(marks.iter().all(|mark| mark.color.a <= 64));
        assert_eq!(record(TINT.faded(0.0)).calls, 0);
    }
}

#[test]
fn ground_stays_below_its_surface_and_slopes_inside_their_block() {
    for (&finish, zoom) in GroundFinish::ALL.iter().flat_map(|f| zooms().map(move |z| (f, z))) {
        let area = Rect::from_origin_size((0.0, -37.0), Size::new(900.0, 100.0) / zoom);
        let ink = Surface::Ground(finish).record(area.y0, area, zoom).ink();
        assert_eq!(ink.y0, area.y0, "{finish:?} at {zoom}");
    }
    for kind in [TerrainKind::Ramp, TerrainKind::Step] {
        let ink = Recording::of(|canvas| motifs::slope(canvas, kind, 1.0)).ink();
        assert_eq!(ink, Rect::from_center_size(Point::ZERO, TERRAIN_SIZE));
    }
}

/// The gradient's bands, then the details.
fn sky_marks(sky: Sky, camera: Framing) -> (Vec<Mark>, Vec<Mark>) {
    let marks = Recording::of(|canvas| motifs::sky(canvas, sky, SCREEN, camera)).marks;
    marks.into_iter().partition(|mark| mark.is_rect)
}

fn framing(x: f64, y: f64, zoom: f64) -> Framing {
    Framing { center: Point::new(x, y), zoom }
}

#[test]
fn the_gradient_tiles_the_screen_whatever_the_camera() {
    for &sky in Sky::ALL {
        let (bands, _) = sky_marks(sky, Framing::default());
        assert_eq!(bands, sky_marks(sky, framing(9e3, 4e3, 7.0)).0);
        let mut top = 0.0;
        for band in &bands {
            assert_eq!(band.bounds, Rect::new(0.0, top, SCREEN.width, band.bounds.y1.round()));
            top = band.bounds.y1;
        }
        assert_eq!(top, SCREEN.height);
        assert!(bands.windows(2).all(|pair| pair[0].color != pair[1].color));
    }
}

#[test]
fn sky_details_answer_the_camera_within_bounds() {
    assert!(sky_marks(Sky::Neutral, framing(9e3, 0.0, 3.0)).1.is_empty());
    for &sky in &Sky::ALL[1..] {
        let details = |camera| sky_marks(sky, camera).1;
        let rest = details(Framing::default());
        let covered: f64 = rest.iter().map(|mark| mark.bounds.area()).sum();
        assert!(rest.len() <= 150 && covered < SCREEN.area() / 3.0, "{sky:?}: {covered}");
        assert!(rest.iter().all(|mark| mark.bounds.center().y < SCREEN.height * 0.6));

        let shift = |camera| details(camera)[0].bounds.center() - rest[0].bounds.center();
        let gentle = shift(framing(400.0, -400.0, 0.5));
        assert!(gentle.x < -2.0 && gentle.x > -20.0 && gentle.y.abs() < 1e-9, "{gentle:?}");
        let furthest = shift(framing(-1e9, -1e9, 0.5));
        assert!(furthest.x <= SCREEN.width * 0.0501 && furthest.y <= SCREEN.height * 0.0301);
        assert_eq!(details(framing(1e5, 0.0, 0.5)), details(framing(1e5 + 900.0, 0.0, 0.5)));

        let growth =
            |zoom| details(framing(0.0, -400.0, zoom))[0].bounds.width() / rest[0].bounds.width();
        assert!((1.05..1.15).contains(&growth(1e6)) && (0.85..0.95).contains(&growth(1e-4)));
        for broken in [framing(f64::NAN, 0.0, 1.0), framing(5.0, 0.0, 0.0)] {
            assert_eq!(details(broken), rest);
        }
    }
}

#[test]
fn the_stickman_stands_on_the_origin_inside_his_bounds() {
    let ink = |pose| Recording::of(|canvas| motifs::stickman(canvas, pose)).ink();
    assert!((ink(Pose::Idle).y0 + STICKMAN_HEIGHT).abs() < 1e-6);
    let phases = (-50..50).map(|step| f64::from(step) / 50.0).chain([f64::NAN]);
    for pose in phases.map(|phase| Pose::Walking { phase }).chain([Pose::Idle, Pose::Jumping]) {
        let ink = ink(pose);
        assert!(STICKMAN_BOUNDS.contains_rect(ink) && ink.y1.abs() < 1e-6, "{pose:?}: {ink:?}");
    }
}

#[test]
fn the_guide_keeps_its_line_width_on_screen() {
    for zoom in [0.1, 40.0] {
        let ink = Recording::of(|canvas| motifs::stickman_guide(canvas, zoom)).ink();
        assert!(((ink.height() - STICKMAN_HEIGHT) * zoom - 5.0).abs() < 1e-6);
    }
}
