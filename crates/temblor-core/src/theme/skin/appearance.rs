use std::f64::consts::TAU;

use temblor_paint::text::{ShapedText, TextStyle};
use temblor_paint::{
    Canvas, Color, Insets, Point, Rect, RoundedRect, RoundedRectRadii, Shadow, Shape, Size, Vec2,
};

use super::{Fill, Look, PartPainter, PartState, SlicedImage, TextOutline, TextShadow, stepped};
use crate::display::snap;
use crate::theme::Theme;

/// The longest length that a look can give, so that layout's sums stay finite.
const LONGEST: f64 = 100_000.0;
const WIDEST_TEXT_OUTLINE: f64 = 8.0;

/// How a part looks in one state, once every [`Look`] that applies to it has been added up.
///
/// A widget gets one from [`View::appearance`](crate::View::appearance), measures with its fields, and
/// paints with its methods. The fields mean what those of a `Look` do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appearance {
    /// The state that it is for.
    pub state: PartState,
    /// Device pixels per logical pixel, which edges are snapped to.
    pub scale: f64,
    /// Whether it is painted on a pixel grid, where round corners are steps.
    pub is_pixel_art: bool,
    /// What its shape is filled with.
    pub fill: Fill<Color>,
    /// The width of its border.
    pub border_width: f64,
    /// The colour of its border.
    pub border_color: Fill<Color>,
    /// The radii of its corners.
    pub radius: RoundedRectRadii,
    /// The shadow under it.
    pub shadow: Shadow,
    /// The picture that is stretched over it.
    pub image: Option<SlicedImage>,
    /// The closure that paints it.
    pub painter: Option<PartPainter>,
    /// How far inside its place it is painted.
    pub margin: Insets,
    /// The room between its edge and what is in it.
    pub padding: Insets,
    /// Its size, as far as it has one of its own.
    pub size: Size,
    /// The colour of its text, its icon or its mark.
    pub color: Color,
    /// The style of its text.
    pub text: TextStyle,
    /// The line around each letter.
    pub text_outline: Option<TextOutline<Color>>,
    /// The shadow under its text.
    pub text_shadow: Option<TextShadow<Color>>,
}

impl Appearance {
    /// Ordinary text on nothing.
    #[inline]
    pub(super) fn plain(theme: &Theme, state: PartState) -> Self {
        Self {
            state,
            scale: 1.0,
            is_pixel_art: false,
            fill: Fill::NONE,
            border_width: 0.0,
            border_color: Fill::Solid(theme.colors.border),
            radius: RoundedRectRadii::default(),
            shadow: Shadow::default(),
            image: None,
            painter: None,
            margin: Insets::ZERO,
            padding: Insets::ZERO,
            size: Size::ZERO,
            color: theme.colors.text,
            text: theme.text.clone(),
            text_outline: None,
            text_shadow: None,
        }
    }

    /// Makes the changes of one more look, such as those that a widget's own properties ask for.
    pub fn apply(&mut self, look: &Look, theme: &Theme) {
        fn set<T>(field: &mut T, value: Option<T>) {
            if let Some(value) = value {
                *field = value;
            }
        }
        if look.blank || look.image.is_some() {
            (self.fill, self.border_width, self.shadow) = (Fill::NONE, 0.0, Shadow::default());
            (self.image, self.painter) = (look.image.clone(), None);
        }
        set(&mut self.painter, look.painter.clone().map(Some));
        set(&mut self.fill, look.fill.as_ref().map(|fill| fill.resolve(theme)));
        set(&mut self.border_width, look.border_width.map(length));
        set(&mut self.border_color, look.border_color.as_ref().map(|fill| fill.resolve(theme)));
        set(&mut self.radius, look.radius.map(|radii| radii_of(corners(radii).map(length))));
        set(&mut self.shadow, look.shadow);
        set(&mut self.margin, look.margin.filter(Insets::is_finite));
        set(&mut self.padding, look.padding.map(|padding| insets_of(sides(padding).map(length))));
        set(&mut self.size.width, look.width.map(length));
        set(&mut self.size.height, look.height.map(length));
        set(&mut self.color, look.color.map(|color| color.resolve(theme)));
        set(&mut self.text.family, look.font_family.clone().map(Some));
        set(&mut self.text.size, look.font_size.map(|size| length(size).max(0.01)));
        set(&mut self.text.weight, look.weight);
        set(&mut self.text.italic, look.italic);
        set(&mut self.text.tabular, look.tabular);
        set(&mut self.text.line_height, look.line_height);
        if let Some(TextOutline { width, color }) = look.text_outline {
            let width = length(width).min(WIDEST_TEXT_OUTLINE);
            self.text_outline = Some(TextOutline { width, color: color.resolve(theme) });
        }
        if let Some(TextShadow { offset, color }) = look.text_shadow {
            self.text_shadow = Some(TextShadow { offset, color: color.resolve(theme) });
        }
    }

    /// The appearance `fraction` of the way to `other`. What cannot be blended, such as an image or
    /// a font, is `other`'s from the start.
    #[must_use]
    pub fn mix(&self, other: &Self, fraction: f64) -> Self {
        let between = |from: f64, to: f64| from + (to - from) * fraction;
        let four =
            |from: [f64; 4], to: [f64; 4]| std::array::from_fn(|at| between(from[at], to[at]));
        Self {
            fill: self.fill.mix(&other.fill, fraction),
            border_width: between(self.border_width, other.border_width),
            border_color: self.border_color.mix(&other.border_color, fraction),
            radius: radii_of(four(corners(self.radius), corners(other.radius))),
            shadow: Shadow {
                offset: self.shadow.offset.lerp(other.shadow.offset, fraction),
                blur: between(self.shadow.blur, other.shadow.blur),
                color: self.shadow.color.mix(other.shadow.color, fraction),
            },
            margin: insets_of(four(sides(self.margin), sides(other.margin))),
            padding: insets_of(four(sides(self.padding), sides(other.padding))),
            size: self.size.to_vec2().lerp(other.size.to_vec2(), fraction).to_size(),
            color: self.color.mix(other.color, fraction),
            ..other.clone()
        }
    }

    /// The shape that it has in `place`, which is inside its margin.
    #[inline]
    pub fn outline(&self, place: Rect) -> RoundedRect {
        self.within_margin(place).to_rounded_rect(self.radius)
    }

    /// The shape that it fills for `outline`, which in pixel art has no soft corners.
    #[inline]
    pub fn shape(&self, outline: RoundedRect) -> Shape {
        match (is_square(outline), self.is_pixel_art) {
            (true, _) => outline.rect().into(),
            (_, true) => stepped::area(outline).into(),
            _ => outline.into(),
        }
    }

    /// What is left of `place` inside its padding.
    #[inline]
    pub fn inside(&self, place: Rect) -> Rect {
        shrink(place, self.padding)
    }

    /// The size of a control that holds `content`: with its padding, and of its least height.
    #[inline]
    pub fn around(&self, content: Size) -> Size {
        let height = (content.height + self.padding.y_value()).max(self.size.height);
        Size::new(content.width + self.padding.x_value(), height)
    }

    /// A rectangle of its own size around `center`. The corner and the size are snapped apart, so
    /// that a round mark stays round.
    pub fn centered(&self, center: Point) -> Rect {
        let size = snap(self.size.to_rect(), self.scale).size();
        // The nudge has corners that lie half way between pixels all round the same way.
        let corner = (center - size.to_vec2() / 2.0).to_vec2() * self.scale + Vec2::splat(1e-3);
        Rect::from_origin_size((corner.round() / self.scale).to_point(), size)
    }

    /// Whether [`paint`](Self::paint) covers anything.
    pub fn is_filled(&self) -> bool {
        self.fill.is_visible() || self.is_custom()
    }

    /// Whether an image or a closure stands in for what the widget would draw.
    pub fn is_custom(&self) -> bool {
        self.image.is_some() || self.painter.is_some()
    }

    /// Paints its shadow, fill, image and border in `place`.
    #[inline]
    pub fn paint(&self, canvas: &mut Canvas, place: Rect) {
        self.paint_shape(canvas, self.outline(place));
    }

    /// As [`paint`](Self::paint), in a shape that the widget chooses.
    #[inline]
    pub fn paint_shape(&self, canvas: &mut Canvas, outline: RoundedRect) {
        self.paint_background(canvas, outline);
        self.paint_border(canvas, outline);
    }

    /// Paints all but the border, for a widget that draws that over its children.
    #[inline]
    pub fn paint_background(&self, canvas: &mut Canvas, outline: RoundedRect) {
        let rect = outline.rect();
        if rect.is_zero_area() {
            return;
        }
        if let Some(painter) = &self.painter {
            return canvas.scoped(|canvas| painter.0(canvas, rect, self));
        }
        if self.shadow.color.a > 0 {
            canvas.shadow(outline, self.shadow);
        }
        if self.fill.is_visible() {
            canvas.fill(self.shape(outline), self.fill.brush(rect));
        }
        if let Some(image) = &self.image {
            image.paint(canvas, rect, self.scale);
        }
    }

    /// Paints only the border.
    #[inline]
    pub fn paint_border(&self, canvas: &mut Canvas, outline: RoundedRect) {
        if self.border_width > 0.0 && self.painter.is_none() && self.border_color.is_visible() {
            let brush = self.border_color.brush(outline.rect());
            match self.is_pixel_art && !is_square(outline) {
                true => canvas.fill(stepped::border(outline, self.border_width), brush),
                false => canvas.border(outline, self.border_width, brush),
            }
        }
    }

    /// Paints a mark such as a tick or an arrow in `place`. `usual` draws the widget's own in the
    /// colour that it is given, unless an image or a closure stands in for that.
    pub fn paint_mark(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        usual: impl FnOnce(&mut Canvas, Color),
    ) {
        self.paint(canvas, place);
        if !self.is_custom() && self.color.a > 0 {
            usual(canvas, self.color);
        }
    }

    /// Draws text with its top left at `origin`, over its shadow and its outline.
    #[inline]
    pub fn paint_text(&self, canvas: &mut Canvas, text: &ShapedText, origin: impl Into<Point>) {
        let origin = origin.into();
        canvas.text_backgrounds(text, origin);
        let letters = text.without_backgrounds();
        self.paint_lettering(canvas, |canvas, shift, color| {
            canvas.text(&letters, origin + shift, color)
        });
    }

    /// As [`paint_text`](Self::paint_text), for text that is drawn in pieces. `draw` draws them all,
    /// moved by an offset and in a colour, and is called for the shadow and the outline too.
    #[inline]
    pub fn paint_lettering(&self, canvas: &mut Canvas, draw: impl Fn(&mut Canvas, Vec2, Color)) {
        if let Some(TextShadow { mut offset, color }) = self.text_shadow {
            // The canvas will mirror the offset, but the light comes from where it did.
            if self.text.right_to_left {
                offset.x = -offset.x;
            }
            self.paint_silhouette(canvas, &draw, offset, color);
        }
        if let Some(TextOutline { color, .. }) = self.text_outline {
            self.paint_silhouette(canvas, &draw, Vec2::ZERO, color);
        }
        draw(canvas, Vec2::ZERO, self.color);
    }

    /// Draws the shape of the text and its outline in one colour.
    ///
    /// The outline is copies of the text on rings around it, so it suits any font, and reuses the
    /// glyphs that are cached already.
    fn paint_silhouette(
        &self,
        canvas: &mut Canvas,
        draw: &dyn Fn(&mut Canvas, Vec2, Color),
        offset: Vec2,
        color: Color,
    ) {
        let width = self.text_outline.map_or(0.0, |outline| outline.width);
        let rings = (width / 1.5).ceil() as u32;
        canvas.scoped(|canvas| {
            canvas.opacity(f64::from(color.a) / 255.0);
            // A tint covers the colours of spans and of emoji too.
            let color = Color { a: u8::MAX, ..color };
            canvas.tint(color);
            draw(canvas, offset, color);
            for radius in (1..=rings).map(|ring| width * f64::from(ring) / f64::from(rings)) {
                let copies = 8 * (radius / 2.0).ceil() as u32;
                for turn in (0..copies).map(|copy| f64::from(copy) / f64::from(copies)) {
                    draw(canvas, offset + Vec2::from_angle(TAU * turn) * radius, color);
                }
            }
        });
    }

    #[inline]
    fn within_margin(&self, place: Rect) -> Rect {
        if self.margin == Insets::ZERO {
            place
        } else {
            snap(shrink(place, self.margin), self.scale)
        }
    }
}

#[inline]
fn is_square(outline: RoundedRect) -> bool {
    outline.radii() == RoundedRectRadii::default()
}

/// `rect` without `insets`. Where they would cross, it has no area.
#[inline]
fn shrink(rect: Rect, insets: Insets) -> Rect {
    let (x0, y0) = (rect.x0 + insets.x0, rect.y0 + insets.y0);
    Rect::new(x0, y0, (rect.x1 - insets.x1).max(x0), (rect.y1 - insets.y1).max(y0))
}

/// NaN fails the comparison, and so counts as zero.
#[inline]
fn length(value: f64) -> f64 {
    if value > 0.0 { value.min(LONGEST) } else { 0.0 }
}

fn sides(Insets { x0, y0, x1, y1 }: Insets) -> [f64; 4] {
    [x0, y0, x1, y1]
}

fn insets_of([x0, y0, x1, y1]: [f64; 4]) -> Insets {
    Insets { x0, y0, x1, y1 }
}

fn corners(radii: RoundedRectRadii) -> [f64; 4] {
    [radii.top_left, radii.top_right, radii.bottom_right, radii.bottom_left]
}

fn radii_of([top_left, top_right, bottom_right, bottom_left]: [f64; 4]) -> RoundedRectRadii {
    RoundedRectRadii { top_left, top_right, bottom_right, bottom_left }
}
