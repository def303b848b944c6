//! The fonts that turn text into outlines: the system's, and Inter where those fail.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use usvg::fontdb::{Database, Family, Query};
use usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontdbResolver};

use super::losses::Losses;

const INTER: &str = "Inter Variable";

/// The installed fonts. Listing them is slow, so that waits for the first text.
static INSTALLED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    if !has(&fonts, Family::SansSerif) {
        fonts.set_sans_serif_family(INTER);
    }
    // usvg's last resort, without which it drops the text.
    if !has(&fonts, Family::Serif) {
        fonts.set_serif_family(INTER);
    }
    Arc::new(fonts)
});

fn has(fonts: &Database, family: Family) -> bool {
    fonts.query(&Query { families: &[family], ..Query::default() }).is_some()
}

/// Notes each font that it is asked for and lacks.
pub struct Fonts {
    resolver: FontdbResolver,
    missing: Mutex<BTreeSet<String>>,
}

impl Fonts {
    pub fn new() -> Self {
        Self { resolver: FontdbResolver::new(|| INSTALLED.clone()), missing: Mutex::default() }
    }

    pub fn report(&self, losses: &mut Losses) {
        for name in self.missing.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            losses.add(format!("the font {name} is not installed, so its text is set in another"));
        }
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        if let Some(FontFamily::Named(name)) = font.families().first()
            && !has(&INSTALLED, Family::Name(name))
        {
            self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(name.clone());
        }
        self.resolver.select_font(font)
    }

    fn select_fallback(&self, character: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        self.resolver.select_fallback(character, font, used)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.resolver.load(key)
    }
}
