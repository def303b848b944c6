//! What `types.json` declares: types, their fields, and the values of enums.

use std::sync::Arc;

use serde_json::Value;

use crate::document::{Extra, named};
use crate::paint::Color;
use crate::rules::Rule;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypeDef {
    pub id: Arc<str>,
    pub name: String,
    pub color: Option<Color>,
    /// The name of a Lucide icon.
    pub icon: Option<String>,
    /// A reference to the prop that the library places for this type.
    pub prop: Option<Arc<str>>,
    /// What that prop is placed as.
    pub role: Option<Role>,
    /// A scene or a script of the user's Godot project, which the export to Godot gives its things.
    pub godot: Option<String>,
    /// The ids of the types whose fields it has too.
    pub includes: Vec<Arc<str>>,
    pub fields: Vec<FieldDef>,
    pub rules: Vec<Rule>,
    pub extra: Extra,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldDef {
    pub id: Arc<str>,
    pub name: String,
    pub kind: FieldKind,
    pub is_list: bool,
    pub default: Option<Value>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub help: String,
    /// The values that an enum offers.
    pub values: Vec<EnumValue>,
    pub extra: Extra,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EnumValue {
    pub id: Arc<str>,
    pub name: String,
    pub extra: Extra,
}

named! {
    FieldKind {
        Bool = "bool" "On or off",
        Int = "int" "Whole number",
        Float = "float" "Number",
        Text = "text" "Text",
        Color = "color" "Colour",
        Point = "point" "Point",
        Enum = "enum" "Choice",
        File = "file" "File",
        Reference = "reference" "Reference",
    }
}

named! {
    /// How a placed prop takes part in play.
    Role {
        /// A dynamic body.
        Loose = "loose" "Loose",
        /// Does not collide.
        Still = "still" "Still",
        /// Fixed and solid.
        Block = "block" "Block",
        /// Can be stood on from above only.
        Support = "support" "Support",
    }
}

impl FieldKind {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Float)
    }

    /// Whether `null` is one of its values.
    pub fn may_be_nothing(self) -> bool {
        matches!(self, Self::Point | Self::Enum | Self::File | Self::Reference)
    }
}
