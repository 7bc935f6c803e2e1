use std::sync::Arc;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Bitmap, BitmapError, Canvas, Rect, RoundedRect, Sampling, Size};
use temblor_core::{Context, Description, Theme, View, Widget};

use crate::Icon;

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
    /// The natural size that layout last knew.
    measured: Size,
}

/// What an [`Image`] shows. A [`Bitmap`] converts into it, and so does the result of reading one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Picture {
    /// Pixels. At its natural size, each is a logical pixel.
    Bitmap(Bitmap),
    /// A picture that could not be read, and why.
    Broken(Arc<BitmapError>),
}

/// How a picture is sized to an [`Image`]. It is centred, and cut off at the edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// As large as it can be with all of it showing.
    #[default]
    Contain,
    /// As small as it can be with no room left over.
    Cover,
    /// Stretched to both sides, out of proportion if need be.
    Stretch,
    /// At its natural size.
    Natural,
    /// As `Contain`, but never enlarged.
    Shrink,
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
            measured,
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

    /// The picture.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Replaces the picture.
    pub fn set_picture(&mut self, picture: impl Into<Picture>) {
        self.picture = picture.into();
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

impl Picture {
    /// Its natural size, in logical pixels.
    pub fn size(&self) -> Size {
        match self {
            Self::Bitmap(bitmap) => bitmap.size(),
            Self::Broken(_) => Size::new(64.0, 64.0),
        }
    }
}

impl From<Bitmap> for Picture {
    fn from(bitmap: Bitmap) -> Self {
        Self::Bitmap(bitmap)
    }
}

impl<P: Into<Picture>> From<Result<P, BitmapError>> for Picture {
    fn from(result: Result<P, BitmapError>) -> Self {
        result.map_or_else(|error| Self::Broken(Arc::new(error)), Into::into)
    }
}

impl Fit {
    /// Where the whole of a picture goes. It may reach outside `room`.
    fn place(self, natural: Size, room: Rect) -> Rect {
        let (across, down) = (room.width() / natural.width, room.height() / natural.height);
        let factor = match self {
            Self::Stretch => return room,
            Self::Contain => across.min(down),
            Self::Cover => across.max(down),
            Self::Natural => 1.0,
            Self::Shrink => across.min(down).min(1.0),
        };
        Rect::from_center_size(room.center(), natural * factor)
    }
}

impl Widget for Image {
    fn update(&mut self, cx: &mut Context) {
        // The frames of a film cost no layout.
        match std::mem::replace(&mut self.measured, self.picture.size()) == self.measured {
            true => cx.request_paint(),
            false => cx.request_layout(),
        }
    }

    fn measure(&mut self, _: &mut View, max_width: Option<f64>) -> Size {
        let natural = self.picture.size();
        natural * max_width.map_or(1.0, |width| (width / natural.width).min(1.0))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (room, natural) = (view.content_rect(), self.picture.size());
        if room.is_zero_area() || natural.is_zero_area() {
            return;
        }
        let whole = view.snap(self.fit.place(natural, room));
        let seen = whole.intersect(room);
        match &self.picture {
            Picture::Broken(_) => self.paint_placeholder(view, canvas),
            Picture::Bitmap(bitmap) => {
                if self.radius > 0.0 {
                    canvas.clip(seen.to_rounded_rect(self.radius));
                } else if seen != whole {
                    canvas.clip(seen);
                }
                canvas.image(bitmap, whole, self.sampling);
            }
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
