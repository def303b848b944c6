//! A key with its modifiers.

use std::fmt;

use super::input::{Input, Key, Modifiers};
use crate::system::System;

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

impl Shortcut {
    /// Whether the system takes it for itself.
    pub fn is_reserved(self, system: System) -> bool {
        system == System::Mac && self == Self::ctrl('h')
    }

    /// The shortcut as the menus of `system` write it: `Ctrl+Shift+Z`, or `⇧⌘Z`.
    fn written(self, system: System) -> String {
        let Modifiers { ctrl, shift, alt } = self.modifiers;
        let (held, key) = if system == System::Mac {
            ([(alt, "⌥"), (shift, "⇧"), (ctrl, "⌘")], mac_symbol(self.key))
        } else {
            ([(ctrl, "Ctrl+"), (alt, "Alt+"), (shift, "Shift+")], None)
        };
        let held = String::from_iter(held.iter().filter(|it| it.0).map(|it| it.1));
        held + &key.map_or_else(|| name_of(self.key), String::from)
    }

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
        f.write_str(&self.written(System::CURRENT))
    }
}

fn name_of(key: Key) -> String {
    match key {
        Key::Char(' ') => "Space".into(),
        Key::Char(character) => character.to_uppercase().collect(),
        Key::Function(number) => format!("F{number}"),
        Key::Escape => "Esc".into(),
        Key::PageUp => "Page Up".into(),
        Key::PageDown => "Page Down".into(),
        Key::ContextMenu => "Menu".into(),
        named => format!("{named:?}"),
    }
}

fn mac_symbol(key: Key) -> Option<char> {
    Some(match key {
        Key::Escape => '⎋',
        Key::Enter => '↩',
        Key::Tab => '⇥',
        Key::Backspace => '⌫',
        Key::Delete => '⌦',
        Key::Left => '←',
        Key::Right => '→',
        Key::Up => '↑',
        Key::Down => '↓',
        Key::Home => '↖',
        Key::End => '↘',
        Key::PageUp => '⇞',
        Key::PageDown => '⇟',
        Key::Char(_) | Key::Function(_) | Key::ContextMenu => return None,
    })
}

/// A sentence that speaks of Ctrl or Alt, with the names that the system's keyboards have.
pub fn with_key_names(sentence: &str, system: System) -> String {
    if system != System::Mac {
        return sentence.to_owned();
    }
    let is_gap = |sign: char| !sign.is_alphanumeric();
    let renamed = |word: &str| match word.trim_end_matches(is_gap) {
        "Ctrl" => word.replace("Ctrl", "Command"),
        "Alt" => word.replace("Alt", "Option"),
        _ => word.to_owned(),
    };
    sentence.split_inclusive(is_gap).map(renamed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_are_written_as_each_system_does() {
        let shortcuts = [
            Shortcut::ctrl_shift('z'),
            Shortcut::new(Key::Left, Modifiers::ALT),
            Key::Function(5).into(),
        ];
        assert_eq!(
            shortcuts.map(|it| it.written(System::Windows)),
            ["Ctrl+Shift+Z", "Alt+Left", "F5"]
        );
        assert_eq!(shortcuts.map(|it| it.written(System::Mac)), ["⇧⌘Z", "⌥←", "F5"]);
    }

    #[test]
    fn sentences_name_the_keys_of_a_mac() {
        let sentence = "Alt carves the Altar. With Ctrl, or Ctrl";
        assert_eq!(with_key_names(sentence, System::Linux), sentence);
        let on_mac = "Option carves the Altar. With Command, or Command";
        assert_eq!(with_key_names(sentence, System::Mac), on_mac);
    }
}
