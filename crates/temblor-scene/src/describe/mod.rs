//! Describes a type of widget to scenes.
//!
//! One [`Description`] gives the reader, the writer, the JSON Schema and an editor's forms all that
//! they need. Layout, visibility and the common actions come with it.
//!
//! ```
//! use temblor::prelude::*;
//! use temblor_scene::describe::{Description, codec};
//! use temblor_scene::{Catalog, Document};
//!
//! #[derive(Default)]
//! struct Dot {
//!     radius: f64,
//! }
//!
//! impl Widget for Dot {
//!     fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
//!         canvas.fill(Circle::new(view.rect().center(), self.radius), Color::BLACK);
//!     }
//! }
//!
//! let mut catalog = Catalog::standard();
//! catalog.register(
//!     Description::new("dot", "A black dot.", Dot::default)
//!         .property("radius", "Its radius.", codec::distance(), |dot| dot.radius, |dot, radius| {
//!             dot.radius = radius
//!         })
//!         .action("swell", "Doubles it.", |dot| dot.radius *= 2.0),
//! );
//! let text = r#"{ "format": 1, "root": { "type": "dot", "radius": 4 } }"#;
//! assert!(Document::parse(text, &catalog).is_ok());
//! ```

#[macro_use]
mod macros;

mod behavior;
pub mod codec;
mod declared;
mod description;
mod factory;
mod record;
mod variables;

pub use codec::Codec;
pub use declared::{DeclaredRange, Inner, SceneValue};
pub use description::Description;
pub use record::{Member, Record};
