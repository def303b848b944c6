//! A project's `prop_theme.json`. Each key that is missing or bad keeps its built-in value.

use std::ops::RangeInclusive;
use std::path::Path;

use kurbo::Size;

use super::{Layer, Material, Prop, PropInfo};
use crate::document::Named;
use crate::file::fault::{Notes, Range, Read};
use crate::file::json::Json;
use crate::file::{Loaded, disk, json};
use crate::paint::{Color, Style};

const BUILT_IN: &[u8] = include_bytes!("../../assets/prop_theme.json");
const PHYSICS: [&str; 4] = ["physics", "mass", "friction", "bounce"];

/// How new props look, and the sizes that new shapes start at. It has no say in physics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PropTheme {
    pub outline_width: f64,
    thinnest_outline: f64,
    thickest_outline: f64,
    /// Fill and outline, by material.
    tints: [[Color; 2]; Material::ALL.len()],
    pub box_size: Size,
    pub ball_radius: f64,
    pub plank_size: Size,
    pub triangle_size: Size,
    pub line_length: f64,
    pub circle_radius: f64,
    /// How many corners a new polygon has.
    pub circle_segments: usize,
    pub grid_size: f64,
    pub background: Color,
    pub grid_color: Color,
}

impl PropTheme {
    pub const FILE_NAME: &str = "prop_theme.json";

    pub fn built_in() -> Self {
        Self::default().overlaid(BUILT_IN, Path::new(Self::FILE_NAME)).value
    }

    /// Loads a project's theme. A project without the file, or with a damaged one, has the built-in
    /// theme.
    pub fn of_project(folder: &Path) -> Loaded<Self> {
        let (file, value) = (folder.join(Self::FILE_NAME), Self::built_in());
        match disk::read(&file) {
            Ok(bytes) => Self::parse(&bytes, &file),
            Err(_) if !file.exists() => Loaded { value, warnings: Vec::new() },
            Err(error) => Loaded { value, warnings: vec![error.message().clone()] },
        }
    }

    /// Whatever is damaged is as in the built-in theme, with a warning. `file` only names it in those.
    pub fn parse(bytes: &[u8], file: &Path) -> Loaded<Self> {
        Self::built_in().overlaid(bytes, file)
    }

    /// What a new shape of `material` starts with.
    pub fn style(&self, material: Material) -> Style {
        let [fill, outline] = self.tints[material as usize];
        Style::flat(fill, outline, self.outline_width)
    }

    /// The range of the inspector's slider.
    pub fn outline_widths(&self) -> RangeInclusive<f64> {
        self.thinnest_outline..=self.thickest_outline
    }

    pub fn new_prop(&self) -> Prop {
        let layers = vec![Layer::main(self.style(Material::None))];
        Prop { info: PropInfo { layers, ..PropInfo::default() }, ..Prop::default() }
    }

    fn overlaid(self, bytes: &[u8], path: &Path) -> Loaded<Self> {
        let read = json::read_document(bytes, path, |mut root, notes| {
            if root.peek("version").is_some() {
                json::version(&mut root, &[(1, 0)])?;
            }
            let mut theme = self.clone();
            for (key, value) in root.into_entries() {
                theme.take(&[&key], value, notes);
            }
            theme.thickest_outline = theme.thickest_outline.max(theme.thinnest_outline);
            theme.outline_width =
                theme.outline_width.clamp(theme.thinnest_outline, theme.thickest_outline);
            Ok(theme)
        });
        read.unwrap_or_else(|error| Loaded { value: self, warnings: vec![error.message().clone()] })
    }

    fn take(&mut self, keys: &[&str], value: Json, notes: &mut Notes) {
        if keys.last().is_some_and(|key| PHYSICS.contains(key)) {
            notes.warn(value.raw, "physics cannot be themed; this is ignored");
        } else if let Err(fault) = self.set(keys, value, notes) {
            notes.add(fault.and("using the built-in value"));
        }
    }

    fn set(&mut self, keys: &[&str], value: Json, notes: &mut Notes) -> Read<()> {
        if let Some(length) = self.length_mut(keys) {
            let may_be_zero = matches!(keys, ["outline_widths", "min" | "default"]);
            *length = value.number(if may_be_zero { Range::Length } else { Range::Positive })?;
        } else if let Some(color) = self.color_mut(keys) {
            *color = value.color()?;
        } else if keys == ["primitive_defaults", "circle", "segments"] {
            let count = usize::try_from(value.integer()?).ok().filter(|it| (3..=256).contains(it));
            self.circle_segments = count.ok_or_else(|| value.expected("from 3 to 256"))?;
        } else if matches!(
            keys,
            ["outline_widths" | "canvas" | "material_tints" | "primitive_defaults"]
                | ["material_tints" | "primitive_defaults", _]
        ) {
            for (key, value) in value.fields()?.into_entries() {
                self.take(&[keys, &[&key]].concat(), value, notes);
            }
        }
        Ok(())
    }

    fn length_mut(&mut self, keys: &[&str]) -> Option<&mut f64> {
        Some(match keys {
            ["outline_widths", "default"] => &mut self.outline_width,
            ["outline_widths", "min"] => &mut self.thinnest_outline,
            ["outline_widths", "max"] => &mut self.thickest_outline,
            ["canvas", "grid_size"] => &mut self.grid_size,
            ["primitive_defaults", "box", "size_x"] => &mut self.box_size.width,
            ["primitive_defaults", "box", "size_y"] => &mut self.box_size.height,
            ["primitive_defaults", "ball", "radius"] => &mut self.ball_radius,
            ["primitive_defaults", "plank", "length"] => &mut self.plank_size.width,
            ["primitive_defaults", "plank", "thickness"] => &mut self.plank_size.height,
            ["primitive_defaults", "triangle", "base"] => &mut self.triangle_size.width,
            ["primitive_defaults", "triangle", "height"] => &mut self.triangle_size.height,
            ["primitive_defaults", "line", "length"] => &mut self.line_length,
            ["primitive_defaults", "circle", "radius"] => &mut self.circle_radius,
            _ => return None,
        })
    }

    fn color_mut(&mut self, keys: &[&str]) -> Option<&mut Color> {
        Some(match keys {
            ["canvas", "background_color"] => &mut self.background,
            ["canvas", "grid_color"] => &mut self.grid_color,
            ["material_tints", id, "fill"] => &mut self.tints[Material::from_id(id)? as usize][0],
            ["material_tints", id, "outline"] => {
                &mut self.tints[Material::from_id(id)? as usize][1]
            }
            _ => return None,
        })
    }
}
