//! winit's keys as plain ones.

use std::collections::HashMap;

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::layouts::Press;
use crate::system::System;
use crate::ui::{Input, Key, Modifiers};

const FUNCTION_KEYS: [NamedKey; 12] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

#[derive(Default)]
pub(super) struct Keyboard {
    held: ModifiersState,
    /// What each key that is down was pressed as, since it may mean another by its release.
    down: HashMap<PhysicalKey, Option<Key>>,
    pub is_playing: bool,
}

impl Keyboard {
    pub fn set_modifiers(&mut self, held: ModifiersState) -> Input {
        self.held = held;
        Input::Modifiers(self.modifiers())
    }

    /// Whether a Mac's Control key is held, which is not the one for shortcuts.
    pub fn is_mac_control(&self) -> bool {
        System::CURRENT == System::Mac && self.held.control_key()
    }

    pub fn lose_focus(&mut self) {
        self.down.clear();
    }

    fn modifiers(&self) -> Modifiers {
        let is_mac = System::CURRENT == System::Mac;
        let ctrl = if is_mac { self.held.super_key() } else { self.held.control_key() };
        Modifiers { ctrl, shift: self.held.shift_key(), alt: self.held.alt_key() }
    }

    /// Windows makes AltGr out of Ctrl and Alt, so while it is down winit reports no Ctrl at all.
    fn has_hidden_ctrl(&self) -> bool {
        let is_down = |code| self.down.contains_key(&PhysicalKey::Code(code));
        System::CURRENT == System::Windows
            && is_down(KeyCode::AltRight)
            && (is_down(KeyCode::ControlLeft) || is_down(KeyCode::ControlRight))
    }

    pub fn inputs(&mut self, event: &KeyEvent) -> Vec<Input> {
        if !event.state.is_pressed() {
            return Vec::from_iter(
                self.down.remove(&event.physical_key).flatten().map(Input::KeyUp),
            );
        }
        let reported = self.modifiers();
        let press = Press {
            place: if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None },
            typed: character(&event.logical_key),
            bare: character(&event.key_without_modifiers()),
            held: Modifiers { ctrl: reported.ctrl || self.has_hidden_ctrl(), ..reported },
        };
        let key = match &event.logical_key {
            keyboard::Key::Named(named) => named_key(*named),
            keyboard::Key::Unidentified(_) => None,
            _ if self.is_playing => press.meaning_in_play().map(Key::Char),
            _ => press.meaning().map(Key::Char),
        };
        let before = self.down.insert(event.physical_key, key).flatten();
        let mut inputs = Vec::from_iter(before.filter(|_| before != key).map(Input::KeyUp));
        let Some(key) = key else { return inputs };

        let modifiers = press.modifiers(System::CURRENT);
        let types = |text: &&str| {
            !modifiers.ctrl && !self.is_mac_control() && !text.chars().any(char::is_control)
        };
        let text = event.text.as_deref().filter(types).map(str::to_owned);
        let down = Input::KeyDown { key, text, repeat: event.repeat };
        if modifiers == reported {
            inputs.push(down);
        } else {
            inputs.extend([Input::Modifiers(modifiers), down, Input::Modifiers(reported)]);
        }
        inputs
    }
}

fn character(key: &keyboard::Key) -> Option<char> {
    if let keyboard::Key::Character(text) = key { text.chars().next() } else { None }
}

fn named_key(named: NamedKey) -> Option<Key> {
    Some(match named {
        NamedKey::Space => Key::Char(' '),
        NamedKey::Escape => Key::Escape,
        NamedKey::Enter => Key::Enter,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::ContextMenu => Key::ContextMenu,
        other => Key::Function(FUNCTION_KEYS.iter().zip(1..).find(|(key, _)| **key == other)?.1),
    })
}
