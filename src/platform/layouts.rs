//! Which shortcut a key means, on any keyboard layout.
//!
//! A key counts as the letter or sign that it types. One that types none of ASCII's counts as the
//! key in its place on a US keyboard.

use winit::keyboard::KeyCode;

use crate::system::System;
use crate::ui::Modifiers;

/// A press of a key that is for typing.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub place: Option<KeyCode>,
    /// What the key types with all that is held but Ctrl. A dead key types nothing.
    pub typed: Option<char>,
    /// What the key types with nothing held.
    pub bare: Option<char>,
    pub held: Modifiers,
}

impl Press {
    /// The character that shortcuts know it by, in lower case.
    pub fn meaning(self) -> Option<char> {
        let in_place = self.place.and_then(|place| us_character(place, self.held.shift));
        let meant = match (self.typed.filter(char::is_ascii), self.place) {
            // Greek and Hebrew have fewer letters than keys for them.
            (Some(';' | ':' | '/'), Some(KeyCode::KeyQ)) | (Some('\''), Some(KeyCode::KeyW)) => {
                in_place
            }
            // Ctrl+] must not take three keys where a bracket needs AltGr.
            (Some(sign), Some(KeyCode::BracketLeft | KeyCode::BracketRight))
                if self.held.ctrl && !sign.is_alphabetic() && !"[]{}".contains(sign) =>
            {
                in_place
            }
            (Some(typed), _) => Some(typed),
            // Option turns a letter into something else.
            (None, _) => self.bare.filter(char::is_ascii_alphabetic).or(in_place),
        };
        meant.or(self.typed)?.to_lowercase().next()
    }

    /// A game's keys make a cross under the left hand, whatever is written on them.
    pub fn meaning_in_play(self) -> Option<char> {
        let in_place = self.place.and_then(|place| us_character(place, false));
        let steers = |key: &char| "wasde".contains(*key) && !self.held.ctrl && !self.held.alt;
        in_place.filter(steers).or_else(|| self.meaning())
    }

    /// What is held, less what only served to reach a sign: Option on a Mac, and on Windows Ctrl
    /// with Alt, which stand for AltGr.
    pub fn modifiers(self, system: System) -> Modifiers {
        let reaches_sign = self.held.alt
            && self.typed != self.bare
            && self.typed.is_some_and(|typed| !typed.is_alphabetic());
        match system {
            System::Mac if reaches_sign && !self.held.ctrl => Modifiers { alt: false, ..self.held },
            System::Windows if reaches_sign && self.held.ctrl => {
                Modifiers { ctrl: false, alt: false, ..self.held }
            }
            _ => self.held,
        }
    }
}

fn us_character(place: KeyCode, shift: bool) -> Option<char> {
    let name = format!("{place:?}");
    if let Some(letter) = name.strip_prefix("Key") {
        return letter.to_lowercase().parse().ok();
    }
    let (plain, shifted) = match (place, name.strip_prefix("Digit")) {
        (_, Some(digit)) => (digit.parse().ok()?, ")!@#$%^&*(".chars().nth(digit.parse().ok()?)?),
        (KeyCode::Minus, _) => ('-', '_'),
        (KeyCode::Equal, _) => ('=', '+'),
        (KeyCode::BracketLeft, _) => ('[', '{'),
        (KeyCode::BracketRight, _) => (']', '}'),
        (KeyCode::Comma, _) => (',', '<'),
        (KeyCode::Period, _) => ('.', '>'),
        (KeyCode::Slash, _) => ('/', '?'),
        _ => return None,
    };
    Some(if shift { shifted } else { plain })
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode::*;

    use super::*;

    const NONE: Modifiers = Modifiers::NONE;
    const CTRL: Modifiers = Modifiers::CTRL;
    const SHIFT: Modifiers = Modifiers::SHIFT;
    const ALT: Modifiers = Modifiers::ALT;

    fn press(place: KeyCode, bare: char, held: Modifiers, typed: char) -> Press {
        Press { place: Some(place), typed: Some(typed), bare: Some(bare), held }
    }

    #[test]
    fn a_key_means_what_it_types_or_else_what_is_in_its_place() {
        for (layout, press, meant) in [
            ("US", press(KeyZ, 'z', SHIFT, 'Z'), 'z'),
            ("US", press(Digit3, '3', SHIFT, '#'), '#'),
            ("Russian", press(KeyS, 'ы', CTRL, 'ы'), 's'),
            ("Russian", press(BracketRight, 'ъ', CTRL, 'ъ'), ']'),
            ("Russian", press(Comma, 'б', NONE, 'б'), ','),
            ("Russian", press(Period, 'ю', SHIFT, 'Ю'), '>'),
            ("Russian", press(Digit3, '3', SHIFT, '№'), '#'),
            ("Russian", press(Slash, '.', NONE, '.'), '.'),
            ("Russian", press(Semicolon, 'ж', SHIFT, 'Ж'), 'ж'),
            ("Greek", press(KeyQ, ';', CTRL, ';'), 'q'),
            ("Greek", press(KeyW, 'ς', NONE, 'ς'), 'w'),
            ("Hebrew", press(KeyQ, '/', NONE, '/'), 'q'),
            ("Hebrew", press(KeyW, '\'', CTRL, '\''), 'w'),
            ("Hebrew", press(BracketLeft, ']', CTRL, ']'), ']'),
            ("German", press(KeyY, 'z', CTRL, 'z'), 'z'),
            ("German", press(BracketLeft, 'ü', CTRL, 'ü'), '['),
            ("German", press(BracketRight, '+', CTRL, '+'), ']'),
            ("German", press(BracketRight, '+', NONE, '+'), '+'),
            ("German", press(Digit9, '9', CTRL, ']'), ']'),
            ("French", press(KeyQ, 'a', CTRL, 'a'), 'a'),
            ("French", press(KeyM, ',', NONE, ','), ','),
            ("French", press(BracketRight, '$', CTRL, '$'), ']'),
            ("French", Press { typed: None, ..press(BracketLeft, '^', CTRL, '^') }, '['),
            ("French Mac", press(KeyA, 'q', ALT, '‡'), 'q'),
            ("Dvorak", press(KeyW, ',', CTRL, ','), ','),
        ] {
            assert_eq!(press.meaning(), Some(meant), "{layout}: {press:?}");
        }
    }

    #[test]
    fn in_play_the_keys_that_steer_go_by_their_place() {
        let french = [(KeyW, 'z'), (KeyA, 'q'), (KeyS, 's'), (KeyD, 'd'), (Semicolon, 'm')];
        let meant = french.map(|(place, key)| press(place, key, NONE, key).meaning_in_play());
        assert_eq!(meant, ['w', 'a', 's', 'd', 'm'].map(Some));
        assert_eq!(press(KeyW, 'z', CTRL, 'z').meaning_in_play(), Some('z'));
    }

    #[test]
    fn a_modifier_that_only_reaches_a_sign_is_no_part_of_the_shortcut() {
        let ctrl_alt = Modifiers { alt: true, ..CTRL };
        assert_eq!(press(Digit5, '5', ALT, '[').modifiers(System::Mac), NONE);
        assert_eq!(press(KeyQ, 'q', ALT, 'œ').modifiers(System::Mac), ALT);
        assert_eq!(press(KeyQ, 'q', ctrl_alt, '@').modifiers(System::Windows), NONE);
        assert_eq!(press(Digit1, '1', ctrl_alt, '1').modifiers(System::Windows), ctrl_alt);
        assert_eq!(press(Digit3, '3', ALT, '#').modifiers(System::Linux), ALT);
    }
}
