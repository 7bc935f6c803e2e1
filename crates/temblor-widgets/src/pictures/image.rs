use std::rc::Rc;

use temblor_core::accesskit::Role;
use temblor_core::paint::{BitmapError, Canvas, Color, Rect, RoundedRect, Sampling, Size};
use temblor_core::{
    Behavior, Changes, Description, Invalidates, Length, PartState, Theme, View, Widget, properties,
};

use super::{Fit, Icon, Picture};
use crate::part;

/// Shows a picture. One that could not be read is shown as a placeholder.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let photo = Image::new("The harbour", Bitmap::decode(b"not a picture")).with_fit(Fit::Cover);
/// let photo = ui.add(ui.root(), photo.size(320.0, 200.0));
/// assert!(ui[photo].error().is_some());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Image {
    label: String,
    picture: Picture,
    fit: Fit,
    sampling: Sampling,
    radius: f64,
    color: Option<Color>,
    #[cfg(feature = "svg")]
    svg_pixels: super::svg_pixels::SvgPixels,
    changes: Changes,
}

#[properties]
impl Image {
    /// Shows `picture` at its natural size, or narrower if there is no room.
    ///
    /// The label is for screen readers. With an empty one, they pass the picture by.
    pub fn new(label: impl Into<String>, picture: impl Into<Picture>) -> Self {
        let (label, picture) = (label.into(), picture.into());
        Self {
            label,
            picture,
            fit: Fit::Contain,
            sampling: Sampling::Smooth,
            radius: 0.0,
            color: None,
            changes: Changes::default(),
            #[cfg(feature = "svg")]
            svg_pixels: Default::default(),
        }
    }

    /// The picture.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Replaces the picture.
    pub fn set_picture(&mut self, picture: impl Into<Picture>) {
        let before = std::mem::replace(&mut self.picture, picture.into());
        // The frames of a film cost no layout.
        let keeps_size = before.size() == self.picture.size();
        self.changes.note(if keeps_size { Invalidates::Paint } else { Invalidates::Layout });
        #[cfg(feature = "svg")]
        self.svg_pixels.forget();
    }

    /// Why there is a placeholder, if there is.
    pub fn error(&self) -> Option<&BitmapError> {
        if let Picture::Broken(error) = &self.picture { Some(error) } else { None }
    }

    /// What screen readers call it. Without one they pass it by.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// How the picture is sized to it.
    #[property(paint)]
    pub fn fit(&self) -> Fit;

    /// How pixels are read when it is resized.
    #[property(paint)]
    pub fn sampling(&self) -> Sampling;

    /// The radius of its corners.
    #[property(paint, range = 0..=100_000)]
    pub fn radius(&self) -> f64;

    /// Changes the radius of the corners. Below zero, or NaN, counts as zero.
    pub fn set_radius(&mut self, radius: f64) {
        self.radius = radius.max(0.0);
    }

    /// The colour of an SVG's `currentColor`, if not that of the theme's text.
    #[property(paint)]
    pub fn color(&self) -> Option<Color>;
}

// Sprites are sized as images are, and have the same placeholder.
impl Image {
    /// Paints what stands in for a picture that could not be read.
    #[doc(hidden)]
    pub fn paint_placeholder(view: &View, canvas: &mut Canvas, radius: f64) {
        let state = view.part_state() & PartState::DISABLED;
        let (mut look, room) = (view.appearance(part::BROKEN_IMAGE, state), view.content_rect());
        if radius > look.radius.top_left {
            Rc::make_mut(&mut look).radius = radius.into();
        }
        look.paint(canvas, room);
        let side = (room.size().min_side() / 2.0).min(2.0 * view.theme().icon_size);
        let square = Rect::from_center_size(room.center(), (side, side));
        Icon::Picture.paint_scaled(view, canvas, square, look.color);
    }

    /// The size of a widget that shows a picture of this natural size.
    #[doc(hidden)]
    pub fn measure_picture(view: &View, natural: Size, max_width: Option<f64>) -> Size {
        let (style, to_room) = (view.ui().style(view.id()), max_width.map(|it| it / natural.width));
        // A side that is set gives the other its length.
        let factor = match (style.width, style.height) {
            (Length::Auto, Length::Px(height)) => {
                (height - style.padding.y_value()) / natural.height
            }
            (Length::Auto, _) => to_room.unwrap_or(1.0).min(1.0),
            _ => to_room.unwrap_or(1.0),
        };
        if factor.is_finite() { natural * factor } else { natural }
    }
}

impl Widget for Image {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        match self.picture {
            #[cfg(feature = "svg")]
            Picture::Svg(_) => Behavior::FOLLOWS_ZOOM,
            _ => Behavior::SELF_CONTAINED,
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        Self::measure_picture(view, self.picture.size(), max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (room, natural) = (view.content_rect(), self.picture.size());
        if room.is_zero_area() || natural.is_zero_area() {
            return;
        }
        let whole = view.snap(self.fit.place(natural, room));
        let seen = whole.intersect(room);
        let clip = |canvas: &mut Canvas| {
            if self.radius > 0.0 {
                canvas.clip(seen.to_rounded_rect(self.radius));
            } else if seen != whole {
                canvas.clip(seen);
            }
        };
        match &self.picture {
            Picture::Broken(_) => Self::paint_placeholder(view, canvas, self.radius),
            Picture::Bitmap(bitmap) => {
                clip(canvas);
                canvas.image(bitmap, whole, self.sampling);
            }
            #[cfg(feature = "svg")]
            Picture::Svg(svg) => match self.svg_pixels.render(view, svg, self.color, whole, seen) {
                Ok(bitmap) => {
                    clip(canvas);
                    canvas.image(&bitmap, seen, Sampling::Smooth);
                }
                broken => {
                    self.set_picture(broken);
                    Self::paint_placeholder(view, canvas, self.radius);
                }
            },
        }
    }

    fn outline(&self, _: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(self.radius)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        if !self.label.is_empty() {
            description.set_role(Role::Image);
            description.set_label(self.label());
        }
        if let Some(error) = self.error() {
            description.set_description(error.to_string());
        }
    }
}
