//! Scene files: Temblor interfaces, with their shakes and the events that start them, as data.
//!
//! ```text
//! file <-> Document <-> widget tree
//! ```
//!
//! A [`Document`] is a scene as plain data. A [`Catalog`] describes each type of widget once, and
//! reading, writing, building and the JSON Schema all follow from it. A [`Builder`] turns a document
//! into widgets, and the [`Scene`] that it gives finds them by `id`.
//!
//! ```
//! use temblor::prelude::*;
//! use temblor_scene::{Builder, Catalog, Document};
//!
//! let catalog = Catalog::standard();
//! let text = r#"{ "format": 1, "root": { "type": "label", "id": "status", "text": "Ready" } }"#;
//! let document = Document::parse(text, &catalog)?;
//!
//! let mut ui = Ui::new();
//! let scene = Builder::new(&catalog).build(&mut ui, &document)?;
//! let status: Handle<Label> = scene.handle(&ui, "status")?;
//! assert_eq!(ui[status].text(), "Ready");
//! # Ok::<(), temblor_scene::SceneError>(())
//! ```
//!
//! [`Scene::load`] does all that for a file in one call.

#[macro_use]
pub mod describe;

mod assets;
mod catalog;
mod check;
mod data;
mod document;
mod error;
pub mod limits;
mod read;
mod scene;
mod schema;
mod suggest;
mod template;
mod widgets;
mod write;

pub use assets::Assets;
pub use catalog::theme::open_theme;
pub use catalog::{
    ActionType, Catalog, EventType, Field, FileKind, Group, Kind, Property, Role, WidgetType,
};
pub use check::{Extent, FontChecker};
pub use document::{
    Action, Comments, Component, Condition, Document, Each, Node, Properties, SLOT, SequenceStep,
    Test, USE, Value,
};
pub use error::{Location, Problem, SceneError};
pub use scene::{
    Builder, CircleCut, Dispatcher, Failed, Mode, Occurrence, Scene, Signal, VariableType,
};
pub use template::{FILTERS, PLURAL_FORMS};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/scenes.md")]
mod manual {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/variables.md")]
mod variables_manual {}

/// The version of the format that is written, and the newest that is read.
pub const FORMAT: u32 = 1;
