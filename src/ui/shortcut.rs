//! A key with its modifiers.

use std::fmt;

use super::input::{Input, Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shortcut {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Shortcut {
    /// Shift is dropped from digits and signs: whether `%` or `1` needs it depends on the keyboard.
    pub const fn new(key: Key, mut modifiers: Modifiers) -> Self {
        if let Key::Char(sign) = key
            && (sign.is_ascii_punctuation() || sign.is_ascii_digit())
        {
            modifiers.shift = false;
        }
        Self { key, modifiers }
    }

    pub const fn key(key: Key) -> Self {
        Self::new(key, Modifiers::NONE)
    }

    pub const fn plain(character: char) -> Self {
        Self::key(Key::Char(character))
    }

    pub const fn shift(character: char) -> Self {
        Self::new(Key::Char(character), Modifiers::SHIFT)
    }

    pub const fn ctrl(character: char) -> Self {
        Self::new(Key::Char(character), Modifiers::CTRL)
    }

    pub const fn ctrl_shift(character: char) -> Self {
        Self::new(Key::Char(character), Modifiers::CTRL_SHIFT)
    }

    /// The key, if no modifier is held.
    pub fn bare(self) -> Option<Key> {
        (self.modifiers == Modifiers::NONE).then_some(self.key)
    }
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self::key(key)
    }
}

/// The shortcut as menus show it: `Ctrl+Shift+Z`.
impl Shortcut {
    /// The input that pressing and releasing it makes.
    pub fn keystrokes(self) -> Vec<Input> {
        let Self { key, modifiers } = self;
        let text = match key {
            Key::Char(_) if modifiers.ctrl => None,
            Key::Char(letter) if modifiers.shift => Some(letter.to_uppercase().collect()),
            Key::Char(letter) => Some(letter.to_string()),
            _ => None,
        };
        let stroke = [Input::KeyDown { key, text, repeat: false }, Input::KeyUp(key)];
        if modifiers == Modifiers::NONE {
            return stroke.into();
        }
        [Input::Modifiers(modifiers)]
            .into_iter()
            .chain(stroke)
            .chain([Input::Modifiers(Modifiers::NONE)])
            .collect()
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Modifiers { ctrl, shift, alt } = self.modifiers;
        let names = if cfg!(target_os = "macos") { ["Cmd+", "Option+"] } else { ["Ctrl+", "Alt+"] };
        for (held, name) in [(ctrl, names[0]), (alt, names[1]), (shift, "Shift+")] {
            if held {
                f.write_str(name)?;
            }
        }
        match self.key {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(character) => write!(f, "{}", character.to_uppercase()),
            Key::Function(number) => write!(f, "F{number}"),
            Key::Escape => f.write_str("Esc"),
            Key::PageUp => f.write_str("Page Up"),
            Key::PageDown => f.write_str("Page Down"),
            Key::ContextMenu => f.write_str("Menu"),
            named => write!(f, "{named:?}"),
        }
    }
}
