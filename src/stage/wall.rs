//! Cutting walls.

use kurbo::Rect;

use super::Wall;

impl Wall {
    pub fn bounds(&self) -> Rect {
        Rect::from_center_size(self.position, self.size)
    }

    /// What is left once `area` is cut out: up to four fragments, which do not overlap. `None` if
    /// `area` takes nothing away.
    pub fn without(&self, area: Rect) -> Option<Vec<Self>> {
        let (whole, slack) = (self.bounds(), super::terrain::slack(self.bounds()));
        let is_real = |rect: &Rect| rect.size().min_side() > slack;
        let cut = Some(whole.intersect(area)).filter(is_real)?;
        let around = [
            Rect { x1: cut.x0, ..whole },
            Rect { x0: cut.x1, ..whole },
            Rect { y0: whole.y0, y1: cut.y0, ..cut },
            Rect { y0: cut.y1, y1: whole.y1, ..cut },
        ];
        let source = self.position + self.motif_origin_offset;
        let fragment = |rect: Rect| Self {
            position: rect.center(),
            size: rect.size(),
            motif_origin_offset: source - rect.center(),
            ..self.clone()
        };
        Some(around.into_iter().filter(is_real).map(fragment).collect())
    }
}
