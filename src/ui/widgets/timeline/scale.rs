//! Which frames a timeline shows, and where each is in the window.

/// Room for the first mark with its stretch handle, and for the last with the scroll thumb too.
const MARGINS: [f64; 2] = [20.0, 28.0];
/// Zooming in stops at this many frames.
const FEWEST_FRAMES: f64 = 4.0;
const LEAST_LABEL_GAP: f64 = 40.0;

/// The frames that are in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub first: f64,
    pub frames: f64,
}

impl Span {
    pub fn whole(extent: f64) -> Self {
        Self { first: 0.0, frames: extent }
    }

    /// Held within `extent` frames. `None` if it shows them all.
    pub fn within(self, extent: f64) -> Option<Self> {
        let first = self.first.min(extent - self.frames).max(0.0);
        (self.frames < extent).then_some(Self { first, ..self })
    }

    pub fn zoomed(self, factor: f64, about: f64) -> Self {
        let frames = (self.frames / factor).max(FEWEST_FRAMES);
        Self { first: about - (about - self.first) * frames / self.frames, frames }
    }

    pub fn panned(self, frames: f64) -> Self {
        Self { first: self.first + frames, ..self }
    }

    /// Panned as little as shows `frame`.
    pub fn showing(self, frame: f64) -> Self {
        Self { first: self.first.min(frame).max(frame - self.frames), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub span: Span,
    /// Where the names end and the lanes begin.
    pub left: f64,
    pub right: f64,
}

impl Scale {
    pub fn pixels_per_frame(self) -> f64 {
        (self.right - self.left - MARGINS[0] - MARGINS[1]).max(1.0) / self.span.frames
    }

    /// On a whole pixel.
    pub fn x(self, frame: f64) -> f64 {
        (self.left + MARGINS[0] + (frame - self.span.first) * self.pixels_per_frame()).round()
    }

    pub fn frame(self, x: f64) -> f64 {
        self.span.first + (x - self.left - MARGINS[0]) / self.pixels_per_frame()
    }

    /// The frames in view that get a number: every 1, 2, 5, 10, 20… as there is room.
    pub fn numbered(self) -> impl Iterator<Item = f64> {
        let least = (LEAST_LABEL_GAP / self.pixels_per_frame()).max(1.0);
        let decade = 10_f64.powf(least.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|step| step * decade);
        self.every(steps.into_iter().find(|step| *step >= least).unwrap_or(10.0 * decade))
    }

    /// The multiples of `step` that are in view.
    pub fn every(self, step: f64) -> impl Iterator<Item = f64> {
        let [first, last] = [self.left, self.right].map(|x| self.frame(x).max(0.0) / step);
        (first.ceil() as u64..=last as u64).map(move |count| count as f64 * step)
    }
}
