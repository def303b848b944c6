//! The presses and releases of a game. The same again gives the same game.

use crate::document::named;

named! {
    /// All that a player can do, whatever the keys.
    Button {
        Left = "left" "Walk left",
        Right = "right" "Walk right",
        Down = "down" "Drop through",
        Jump = "jump" "Jump",
        Use = "use" "Use",
    }
}

/// A button that goes down or comes up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ButtonEvent {
    /// How many steps of the game were taken before it.
    pub step: u64,
    pub button: Button,
    /// 1 for a press and 0 for a release. A stick gives what lies between.
    pub tilt: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub events: Vec<ButtonEvent>,
    /// A prop was dragged or another player chosen, which no button can repeat.
    pub is_incomplete: bool,
    /// The run did not begin where a replay does.
    pub starts_elsewhere: bool,
    direction: f64,
    is_jump_held: bool,
}

impl Recording {
    pub(super) fn walk(&mut self, step: u64, direction: f64) {
        let before = std::mem::replace(&mut self.direction, direction);
        for (button, sign) in [(Button::Left, -1.0), (Button::Right, 1.0)] {
            let [before, tilt] = [before, direction].map(|it| f64::max(it * sign, 0.0) + 0.0);
            if tilt != before {
                self.events.push(ButtonEvent { step, button, tilt });
            }
        }
    }

    pub(super) fn jump(&mut self, step: u64, is_held: bool) {
        if std::mem::replace(&mut self.is_jump_held, is_held) || is_held {
            self.events.push(ButtonEvent { step, button: Button::Jump, tilt: is_held.into() });
        }
    }

    /// Records a press and its release at once, for a button that does nothing by being held.
    pub(super) fn tap(&mut self, step: u64, button: Button) {
        self.events.extend([1.0, 0.0].map(|tilt| ButtonEvent { step, button, tilt }));
    }
}
