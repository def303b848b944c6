//! The panels, bars, menus and dialogs of a stage.

mod animation;
pub mod bars;
mod colors;
pub mod context_menu;
mod doors;
mod game_view;
mod groups;
pub mod inspector;
mod land;
pub mod layers;
pub mod library;
pub mod missing_dialog;
mod objects;
mod player;
pub mod prefab;
pub mod problems;
pub mod repair;
pub mod route;
mod selection;
pub mod side;
mod sky;
mod type_cards;
