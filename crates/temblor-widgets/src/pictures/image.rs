use temblor_core::accesskit::Role;
use temblor_core::paint::{BitmapError, Canvas, Color, Rect, RoundedRect, Sampling, Size};
use temblor_core::{Context, Description, Length, Theme, View, Widget};

use super::{Fit, Icon, Picture};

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
    /// The natural size that layout last knew.
    measured: Size,
    #[cfg(feature = "svg")]
    svg_pixels: super::svg_pixels::SvgPixels,
}

impl Image {
    /// Shows `picture` at its natural size, or narrower if there is no room.
    ///
    /// The label is for screen readers. With an empty one, they pass the picture by.
    pub fn new(label: impl Into<String>, picture: impl Into<Picture>) -> Self {
        let (label, picture) = (label.into(), picture.into());
        let measured = picture.size();
        Self {
            label,
            picture,
            fit: Fit::Contain,
            sampling: Sampling::Smooth,
            radius: 0.0,
            color: None,
            measured,
            #[cfg(feature = "svg")]
            svg_pixels: Default::default(),
        }
    }

    /// Sets how the picture is sized.
    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Sets how pixels are read when the picture is resized.
    pub fn with_sampling(self, sampling: Sampling) -> Self {
        Self { sampling, ..self }
    }

    /// Rounds the corners.
    pub fn with_radius(mut self, radius: f64) -> Self {
        self.set_radius(radius);
        self
    }

    /// Sets the colour of an SVG's `currentColor`, which is otherwise that of the theme's text.
    pub fn with_color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// The picture.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Replaces the picture.
    pub fn set_picture(&mut self, picture: impl Into<Picture>) {
        self.picture = picture.into();
        #[cfg(feature = "svg")]
        self.svg_pixels.forget();
    }

    /// Why there is a placeholder, if there is.
    pub fn error(&self) -> Option<&BitmapError> {
        if let Picture::Broken(error) = &self.picture { Some(error) } else { None }
    }

    /// How the picture is sized.
    pub fn fit(&self) -> Fit {
        self.fit
    }

    /// Changes how the picture is sized.
    pub fn set_fit(&mut self, fit: Fit) {
        self.fit = fit;
    }

    /// How pixels are read when the picture is resized.
    pub fn sampling(&self) -> Sampling {
        self.sampling
    }

    /// Changes how pixels are read.
    pub fn set_sampling(&mut self, sampling: Sampling) {
        self.sampling = sampling;
    }

    /// The radius of the corners.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// Changes the radius of the corners. Below zero, or NaN, counts as zero.
    pub fn set_radius(&mut self, radius: f64) {
        self.radius = radius.max(0.0);
    }

    /// The colour of an SVG's `currentColor`, if one was set.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// Changes the colour of an SVG's `currentColor`. With `None`, it follows the theme's text.
    pub fn set_color(&mut self, color: Option<Color>) {
        self.color = color;
    }

    /// What screen readers call it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers call it.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    fn paint_placeholder(&self, view: &View, canvas: &mut Canvas) {
        let (theme, room) = (view.theme(), view.content_rect());
        let outline = room.to_rounded_rect(self.radius.max(theme.radius));
        canvas.fill(outline, theme.colors.control);
        canvas.border(outline, theme.border_width, theme.colors.border);
        let side = (room.size().min_side() / 2.0).min(2.0 * Icon::SIZE);
        let square = Rect::from_center_size(room.center(), (side, side));
        Icon::Picture.paint_scaled(view, canvas, square, theme.colors.text_muted);
    }
}

impl Widget for Image {
    #[cfg(feature = "svg")]
    fn behavior(&self) -> temblor_core::Behavior {
        use temblor_core::Behavior;
        if let Picture::Svg(_) = self.picture { Behavior::FOLLOWS_ZOOM } else { Behavior::empty() }
    }

    fn update(&mut self, cx: &mut Context) {
        // The frames of a film cost no layout.
        match std::mem::replace(&mut self.measured, self.picture.size()) == self.measured {
            true => cx.request_paint(),
            false => cx.request_layout(),
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let (natural, style) = (self.picture.size(), view.ui().style(view.id()));
        let to_room = max_width.map(|width| width / natural.width);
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
            Picture::Broken(_) => self.paint_placeholder(view, canvas),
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
                    self.paint_placeholder(view, canvas);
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
