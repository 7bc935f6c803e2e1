//! The CPU renderer of the Temblor UI toolkit.
//!
//! A [`Scene`] holds each node's display lists, and a [`Renderer`] turns it into pixels. The cost of
//! a frame follows what has changed, and a picture at rest never depends on what happens to be cached.
//!
//! | Step | Module | Work |
//! | --- | --- | --- |
//! | Resolve | `resolve` | A changed list becomes items in device space |
//! | Compare | `tree` | Items that differ from before become damage |
//! | Plan | `paint` | The items that meet the damage are listed, and hidden ones dropped |
//! | Cover | `figure`, `text` | Shapes and glyphs become cached strips and masks |
//! | Composite | `blit`, `layer` | Vector loops blend masks, images and the layers of what moves, in bands on several threads |

mod blit;
mod blur;
mod cache;
mod figure;
mod grid;
mod item;
mod layer;
mod paint;
mod panes;
mod particles;
mod pixel_memory;
mod region;
mod renderer;
mod resolve;
mod scanout;
mod scene;
mod shader;
mod space;
mod text;
mod tree;

pub use renderer::{CacheBudget, Renderer, Surface};
pub use scanout::{PixelFormat, Scanout, ScreenLayout, ScreenRotation};
pub use scene::{NodeId, Placement, Scene};
