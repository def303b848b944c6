//! A square town of wall panels with some artwork and a run of ground, for tests and benchmarks.

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::document::Framing;
use backlot::internals::motifs::{GroundFinish, Sky, TerrainKind, WallFinish};
use backlot::internals::paint::{Color, Style};
use backlot::internals::path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape, save_prop};
use backlot::internals::stage::{
    Artwork, Depth, Object, Piece, Placement, Stage, Terrain, Wall, save_stage,
};
use kurbo::{Point, Size, Vec2};

pub const CELL: Size = Size::new(640.0, 480.0);
const ORNAMENT: &str = "content/props/ornament.prop";

pub fn stage_of(pieces: impl IntoIterator<Item = Piece>) -> Stage {
    let object = |(piece, number): (Piece, u32)| Object::new(format!("object_{number}"), piece);
    Stage { objects: pieces.into_iter().zip(1..).map(object).collect(), ..Stage::default() }
}

pub fn wall(
    position: impl Into<Point>,
    size: impl Into<Size>,
    finish: WallFinish,
    tint: u32,
) -> Piece {
    let (position, size, tint) = (position.into(), size.into(), Color::rgb(tint).into());
    Piece::Wall(Wall {
        position,
        size,
        finish: finish.into(),
        tint,
        motif_origin_offset: Vec2::ZERO,
    })
}

pub fn artwork(reference: &str, position: impl Into<Point>) -> Piece {
    Piece::Artwork(Box::new(Artwork {
        recolor: None,
        animation: None,
        asset: reference.into(),
        display_name: "Ornament".into(),
        depth: Depth::Near,
        placement: Placement::at(position.into()),
        last_known_bounds: None,
    }))
}

pub fn ground(position: impl Into<Point>, finish: GroundFinish) -> Piece {
    Piece::Terrain(Terrain {
        kind: TerrainKind::Ground,
        placement: Placement::at(position.into()),
        finish: finish.into(),
    })
}

/// Its camera is on the middle of a panel in the middle, at (0, 0).
pub fn town(panels: u32) -> Stage {
    let side = f64::from(panels).sqrt().ceil() as u32;
    let along = |index: u32, pitch: f64| (f64::from(index) - f64::from(side / 2)) * pitch;
    let scatter = |index: u32, choices: u32| (index.wrapping_mul(2_654_435_761) >> 12) % choices;
    let place =
        |index: u32| Point::new(along(index % side, CELL.width), along(index / side, CELL.height));
    let walls = (0..panels).map(|index| {
        let size = CELL - Size::new(scatter(index, 5).into(), scatter(index, 3).into()) * 16.0;
        let finish = [WallFinish::Brick, WallFinish::Brick, WallFinish::Wood, WallFinish::Paint]
            [scatter(index, 4) as usize];
        wall(
            place(index),
            size,
            finish,
            [0xB0553C, 0xD8A25E, 0x4F8F6A, 0x7C8FB0][scatter(index, 28) as usize / 7],
        )
    });
    let ornaments = (3..panels)
        .step_by(10)
        .map(|index| artwork(&format!("res://{ORNAMENT}"), place(index) + Vec2::new(190.0, 110.0)));
    let street = (0..side * 5 / 2).map(|block| {
        ground(
            (along(0, CELL.width) + f64::from(block) * 256.0, along(side, CELL.height)),
            GroundFinish::Sidewalk,
        )
    });
    let mut stage = stage_of(walls.chain(ornaments).chain(street));
    (stage.info.sky, stage.camera) = (Sky::CloudyDay, Framing { center: Point::ZERO, zoom: 0.125 });
    stage
}

fn ornament() -> Prop {
    let star = |radius: f64, fill: u32| {
        let corner = |index: u32| {
            Vec2::from_angle(f64::from(index) * std::f64::consts::TAU / 14.0)
                * radius
                * [1.0, 0.7][index as usize % 2]
        };
        let path = path::Path::through((0..14).map(|index| corner(index).to_point()), true);
        Shape::new(
            Geometry::Path(path),
            Style::flat(Color::rgb(fill), Color::rgb(0x26201E), 4.0),
            LayerId(0),
        )
    };
    Prop {
        shapes: [star(120.0, 0xE0B040), star(80.0, 0xC04860), star(40.0, 0x50A0D0)]
            .into_iter()
            .collect(),
        ..Prop::default()
    }
}

/// Makes `folder` a project that holds `stage` and the town's ornament. Returns the stage's file.
pub fn write_project(folder: &Path, stage: &Stage) -> PathBuf {
    let file = folder.join("content/stages/town.scene");
    ["content/props", "content/stages"]
        .into_iter()
        .for_each(|inside| fs::create_dir_all(folder.join(inside)).unwrap());
    save_prop(&ornament(), &folder.join(ORNAMENT)).unwrap();
    save_stage(stage, &file).unwrap();
    file
}
