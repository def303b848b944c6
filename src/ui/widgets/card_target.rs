//! Rows and cards that a dragged card can be dropped on.

use crate::ui::Ui;
use crate::ui::id::Id;

pub struct DroppedCard {
    pub payload: String,
    /// The key of the row or card that took it.
    pub onto: String,
}

impl Ui {
    /// The card that was just let go over a row or a card that takes cards. Ask after describing
    /// those.
    pub fn take_dropped_card(&mut self) -> Option<DroppedCard> {
        let carry = self.pointer.carry_mut()?;
        Some(DroppedCard { onto: carry.onto.take()?, payload: carry.payload.clone() })
    }

    /// Whether a card other than the widget's own is held over it. Notes the drop if it is let go.
    pub(super) fn is_card_target(&mut self, id: Id, key: Option<&str>) -> bool {
        let Some(key) = key.filter(|_| self.pointer.carry().is_some()) else { return false };
        let area = self.placed(id).visible();
        let is_over = self.pointer.position().is_some_and(|at| area.contains(at));
        let Some(carry) = self.pointer.carry_mut().filter(|carry| is_over && carry.payload != key)
        else {
            return false;
        };
        if carry.dropped {
            carry.onto = Some(key.to_owned());
        }
        true
    }
}
