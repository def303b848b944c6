//! Colours and sizes.

use crate::document::named;
use crate::paint::Color;

named! {
    Appearance {
        Dark = "dark" "Dark",
        Light = "light" "Light",
    }
}

named! {
    Density {
        Comfortable = "comfortable" "Comfortable",
        Compact = "compact" "Compact",
    }
}

pub const CONTROL_RADIUS: f64 = 6.0;
pub const POPUP_RADIUS: f64 = 10.0;
/// The size of icons that sit beside text.
pub const SMALL_ICON: f64 = 16.0;

impl Density {
    /// The side of the square that a control answers in.
    pub fn hit(self) -> f64 {
        self.pick(44.0, 28.0)
    }

    /// How tall a control is drawn.
    pub fn face(self) -> f64 {
        self.pick(32.0, 24.0)
    }

    /// From the edge of the hit area to the edge of what is drawn.
    pub fn margin(self) -> f64 {
        (self.hit() - self.face()) / 2.0
    }

    /// The padding inside a panel, and at each side of a button's text.
    pub fn padding(self) -> f64 {
        self.pick(12.0, 8.0)
    }

    pub fn icon(self) -> f64 {
        self.pick(20.0, 16.0)
    }

    pub(super) fn pick<T>(self, comfortable: T, compact: T) -> T {
        match self {
            Self::Comfortable => comfortable,
            Self::Compact => compact,
        }
    }
}

/// What a piece of text or an icon means, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Secondary,
    Accent,
    Success,
    Warning,
    Error,
}

macro_rules! theme {
    ($($(#[$doc:meta])* $token:ident,)*) => {
        /// The tokens of a file in `assets/themes`.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Theme {
            $($(#[$doc])* pub $token: Color,)*
        }

        impl Theme {
            fn parse(json: &str) -> Option<Self> {
                let tokens: serde_json::Value = serde_json::from_str(json).ok()?;
                Some(Self { $($token: Color::parse(tokens[stringify!($token)].as_str()?)?,)* })
            }
        }
    };
}

theme! {
    window,
    panel,
    popup,
    tooltip,
    on_tooltip,
    /// The canvas, where a document has no colour of its own.
    canvas,
    control,
    hover,
    pressed,
    /// The chosen segment of a choice group.
    raised,
    /// The empty part of a switch, slider or progress bar.
    track,
    hairline,
    text,
    secondary,
    accent,
    on_accent,
    /// A wash behind what is selected.
    selection,
    success,
    warning,
    error,
    shadow,
    /// Dims the window behind a dialog.
    scrim,
}

impl Theme {
    pub fn of(appearance: Appearance) -> Self {
        let json = match appearance {
            Appearance::Dark => include_str!("../../assets/themes/dark.json"),
            Appearance::Light => include_str!("../../assets/themes/light.json"),
        };
        Self::parse(json).expect("the built-in themes have every token")
    }

    pub fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Plain => self.text,
            Tone::Secondary => self.secondary,
            Tone::Accent => self.accent,
            Tone::Success => self.success,
            Tone::Warning => self.warning,
            Tone::Error => self.error,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Named;

    #[test]
    fn text_is_readable_on_every_surface() {
        for t in Appearance::ALL.iter().map(|&appearance| Theme::of(appearance)) {
            let inks = [t.text, t.secondary, t.accent, t.success, t.warning, t.error];
            let surfaces = [t.window, t.panel, t.popup, t.control];
            let pairs = inks.into_iter().flat_map(|ink| surfaces.map(|surface| (ink, surface)));
            let states = [(t.text, t.pressed), (t.text, t.raised), (t.secondary, t.hover)];
            let filled =
                [(t.on_accent, t.accent), (t.on_accent, t.error), (t.on_tooltip, t.tooltip)];
            for (ink, surface) in pairs.chain(states).chain(filled) {
                assert!(ink.contrast(surface) >= 4.5, "{ink} on {surface}");
            }
        }
    }
}
