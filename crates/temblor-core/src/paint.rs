//! What widgets draw with: geometry, colour, pictures, a recording [`Canvas`] and text.

#[cfg(feature = "svg")]
pub use temblor_paint::Svg;
pub use temblor_paint::{
    Affine, Arc, Axis, BezPath, Bitmap, BitmapError, Brush, Canvas, Cap, Circle, Color, DeviceRect,
    Ellipse, Filmstrip, Gradient, Insets, Join, Line, ParseColorError, Particle, ParticleBatch,
    ParticleShape, Point, Rect, RoundedRect, RoundedRectRadii, Sampling, Shadow, Shape, Size,
    Stroke, Vec2, kurbo,
};

pub mod text {
    //! Fonts, styles, and text that is laid out to be measured, drawn and edited.

    pub use temblor_paint::text::{
        Affinity, Cell, FontError, FontWeight, Fonts, Paragraph, ShapedText, Span, TextAlign,
        TextLayout, TextLine, TextMap, TextPosition, TextStyle, Wrap,
    };
}
