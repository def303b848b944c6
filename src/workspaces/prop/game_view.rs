//! Seeing the prop as a game would show it: at the zoom of a stage, and against its sky.

use kurbo::Point;

use crate::document::Framing;
use crate::editor::Camera;
use crate::graph::Backdrop;
use crate::graph::KeptSky;
use crate::motifs::Sky;
use crate::paint::Painter;

/// What a stage shows behind its props, and how many pixels to a unit.
#[derive(Clone, PartialEq)]
pub struct StageView {
    pub sky: Backdrop,
    pub zoom: f64,
}

pub struct GameView {
    stage: StageView,
    /// A sky that was chosen in place of the stage's.
    chosen_sky: Option<Sky>,
    /// While the canvas shows the game's view: the framing to go back to.
    left_at: Option<Framing>,
    kept_sky: KeptSky,
}

impl Default for GameView {
    fn default() -> Self {
        let stage = StageView { sky: Sky::ClearDay.into(), zoom: Framing::default().zoom };
        Self { stage, chosen_sky: None, left_at: None, kept_sky: KeptSky::default() }
    }
}

impl GameView {
    pub fn stage(&self) -> StageView {
        StageView {
            sky: self.chosen_sky.map_or_else(|| self.stage.sky.clone(), Backdrop::from),
            ..self.stage
        }
    }

    pub fn set_stage(&mut self, stage: StageView) {
        self.chosen_sky.take_if(|_| stage.sky != self.stage.sky);
        self.stage = stage;
    }

    pub fn choose_sky(&mut self, sky: Sky) {
        self.chosen_sky = Some(sky);
    }

    pub fn is_on(&self) -> bool {
        self.left_at.is_some()
    }

    /// Looks at `center` at the game's size, or goes back to the view that was left for it.
    pub fn toggle(&mut self, camera: &mut Camera, center: Point) {
        match self.left_at.take() {
            Some(framing) => camera.set_framing(framing),
            None => {
                self.left_at = Some(camera.framing());
                camera.set_framing(Framing { center, zoom: self.stage.zoom });
            }
        }
    }

    pub fn paint_sky(&self, painter: &mut Painter, camera: &Camera) {
        self.kept_sky.paint(painter, &self.stage().sky, &camera.view());
    }
}
