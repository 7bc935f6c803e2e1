//! What Temblor draws with: geometry, colour, a recording [`Canvas`] and shaped text.
//!
//! Nothing here makes pixels. A [`Canvas`] records a [`DisplayList`], which `temblor-raster` keeps,
//! compares with the one before and rasterises.

mod bitmap;
mod brush;
mod canvas;
mod color;
mod device_rect;
mod display_list;
mod mirror;
mod particles;
mod shadow;
mod shape;
pub mod text;

#[cfg(feature = "svg")]
pub use bitmap::Svg;
pub use bitmap::{Bitmap, BitmapError, Filmstrip, Sampling};
pub use brush::{Brush, Gradient, GradientKind};
pub use canvas::Canvas;
pub use color::{Color, ParseColorError};
pub use device_rect::DeviceRect;
pub use display_list::{Command, DisplayList, Drawing, NineSliceImage, stroke_reach};
pub use kurbo;
pub use kurbo::{
    Affine, Arc, Axis, BezPath, Cap, Circle, Ellipse, Insets, Join, Line, Point, Rect, RoundedRect,
    RoundedRectRadii, Size, Stroke, Vec2,
};
pub use particles::{Particle, ParticleBatch, ParticleList, ParticleShape};
pub use shadow::Shadow;
pub use shape::Shape;
