use kurbo::{Affine, Point, Rect, RoundedRect, Stroke, Vec2};

use crate::mirror::Mirror;
use crate::text::ShapedText;
use crate::{
    Bitmap, Brush, Color, Command, DisplayList, Drawing, NineSliceImage, ParticleBatch, Sampling,
    Shadow, Shape,
};

/// Records drawing, in logical pixels with y pointing down.
///
/// Anything with a coordinate that is not finite is left out, and so is anything drawn under such a
/// transform or clip.
///
/// ```
/// # use temblor_paint::{Canvas, Color, Rect};
/// # let mut canvas = Canvas::new();
/// canvas.scoped(|canvas| {
///     canvas.rotate(45.0, (20.0, 20.0));
///     canvas.fill(Rect::new(0.0, 0.0, 40.0, 40.0).to_rounded_rect(6.0), Color::hex(0x89b4fa));
/// });
/// ```
#[derive(Debug, Default)]
pub struct Canvas {
    list: DisplayList,
    /// Saves of the innermost scope that are not yet restored.
    open_saves: usize,
    mirror: Option<Mirror>,
}

impl Canvas {
    /// An empty canvas.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty canvas that records into the memory of an old list.
    #[doc(hidden)]
    pub fn reusing(mut list: DisplayList) -> Self {
        list.commands.clear();
        Self { list, open_saves: 0, mirror: None }
    }

    /// Ends the recording.
    pub fn finish(mut self) -> DisplayList {
        self.restore_all();
        self.list
    }

    /// Remembers the transform, clip, opacity and tint until [`restore`](Self::restore).
    pub fn save(&mut self) {
        self.open_saves += 1;
        self.push(Command::Save);
    }

    /// Goes back to the last [`save`](Self::save). With none, it does nothing.
    pub fn restore(&mut self) {
        if self.open_saves > 0 {
            self.open_saves -= 1;
            self.push(Command::Restore);
        }
    }

    /// Runs `draw` between a save and a restore. Nothing leaks out, however it saves and restores.
    pub fn scoped(&mut self, draw: impl FnOnce(&mut Self)) {
        self.save();
        let outer_saves = std::mem::take(&mut self.open_saves);
        draw(self);
        self.restore_all();
        self.open_saves = outer_saves;
        self.restore();
    }

    /// Records what follows left for right, in a box of this width. The tree calls this.
    #[doc(hidden)]
    pub fn mirror(&mut self, width: f64) {
        self.mirror = Some(Mirror(width));
    }

    /// Draws something that must never be turned round, such as a tick or a logo, in `place`.
    ///
    /// On the canvas of a widget that is mirrored for a right-to-left locale, `place` goes to the
    /// other side, and the drawing keeps its own left and right. Anywhere else this only calls `draw`.
    pub fn unmirrored(&mut self, place: Rect, draw: impl FnOnce(&mut Self)) {
        let Some(mirror) = self.mirror.take() else { return draw(self) };
        self.scoped(|canvas| {
            canvas.translate(mirror.shift_of(place));
            draw(canvas);
        });
        self.mirror = Some(mirror);
    }

    /// Moves what follows.
    pub fn translate(&mut self, offset: impl Into<Vec2>) {
        self.transform(Affine::translate(offset));
    }

    /// Turns what follows clockwise about `pivot`.
    pub fn rotate(&mut self, degrees: f64, pivot: impl Into<Point>) {
        self.transform(Affine::rotate_about(degrees.to_radians(), pivot.into()));
    }

    /// Enlarges what follows about `pivot`.
    pub fn scale(&mut self, factor: f64, pivot: impl Into<Point>) {
        self.transform(Affine::scale_about(factor, pivot.into()));
    }

    /// Transforms what follows.
    pub fn transform(&mut self, transform: Affine) {
        if transform.is_finite() {
            self.push(Command::Transform(transform));
        } else {
            self.clip(Rect::ZERO);
        }
    }

    /// Moves the origin to the nearest device pixel, so that what follows stays sharp.
    ///
    /// It is worked out when the list is drawn, against whatever transforms the ancestors have then.
    pub fn snap_to_pixels(&mut self) {
        self.push(Command::SnapToPixels);
    }

    /// Hides what follows outside `shape`.
    pub fn clip(&mut self, shape: impl Into<Shape>) {
        let shape = Some(shape.into()).filter(Shape::is_finite);
        self.push(Command::Clip(shape.unwrap_or(Shape::Rect(Rect::ZERO))));
    }

    /// Fades what follows as one picture, from 0 (invisible) to 1.
    pub fn opacity(&mut self, opacity: f64) {
        if opacity < 1.0 {
            self.push(Command::Opacity(opacity.max(0.0)));
        }
    }

    /// Lays `color` over what follows, only where that paints. Its alpha is the tint's strength.
    pub fn tint(&mut self, color: Color) {
        if color.a > 0 {
            self.push(Command::Tint(color));
        }
    }

    /// Multiplies the colours of what follows by `color`, so that white becomes `color` and black
    /// stays black. Its alpha is the strength.
    pub fn multiply(&mut self, color: Color) {
        let factor = Color::WHITE.mix(Color { a: 255, ..color }, f64::from(color.a) / 255.0);
        if factor != Color::WHITE {
            self.push(Command::Multiply(factor));
        }
    }

    /// Paints what `draw` does, less what `eraser` covers. Where that is half opaque, half is left.
    pub fn cut_out(&mut self, draw: impl FnOnce(&mut Self), eraser: impl FnOnce(&mut Self)) {
        self.scoped(|canvas| {
            // This changes no colour, but has what follows painted on nothing.
            canvas.push(Command::Multiply(Color::WHITE));
            canvas.scoped(draw);
            canvas.push(Command::Erase);
            eraser(canvas);
        });
    }

    /// Blurs what is already painted inside `shape`, as frosted glass does.
    ///
    /// As in CSS, `radius` is the standard deviation, and nothing outside the shape's bounds bleeds in.
    pub fn blur_behind(&mut self, shape: impl Into<Shape>, radius: f64) {
        let shape = shape.into();
        if shape.is_finite() && radius > 0.0 {
            self.push(Command::BlurBehind(shape, radius));
        }
    }

    /// Fills a shape.
    pub fn fill(&mut self, shape: impl Into<Shape>, brush: impl Into<Brush>) {
        let shape = shape.into();
        if shape.is_finite() {
            self.draw(Drawing::Fill(shape, brush.into()));
        }
    }

    /// Draws a line of `width` along a shape's outline, with round ends and corners.
    pub fn stroke(&mut self, shape: impl Into<Shape>, width: f64, brush: impl Into<Brush>) {
        self.stroke_with(shape, Stroke::new(width), brush);
    }

    /// Draws a line along a shape's outline, with the ends, corners and dashes of `stroke`.
    pub fn stroke_with(
        &mut self,
        shape: impl Into<Shape>,
        stroke: Stroke,
        brush: impl Into<Brush>,
    ) {
        let shape = shape.into();
        if shape.is_finite() && stroke.width > 0.0 {
            self.draw(Drawing::Stroke(shape, Box::new(stroke), brush.into()));
        }
    }

    /// Draws a line just inside `outline`. Its width is rounded to whole device pixels, one at least.
    pub fn border(&mut self, outline: RoundedRect, width: f64, brush: impl Into<Brush>) {
        if outline.is_finite() && width.is_finite() && width > 0.0 {
            self.draw(Drawing::Border(outline, width, brush.into()));
        }
    }

    /// Draws the shadow that `caster` throws.
    pub fn shadow(&mut self, caster: RoundedRect, shadow: Shadow) {
        if caster.is_finite() && shadow.blur.is_finite() && shadow.color.a > 0 {
            self.draw(Drawing::Shadow(caster, shadow));
        }
    }

    /// Stretches a picture over `target`.
    pub fn image(&mut self, bitmap: &Bitmap, target: Rect, sampling: Sampling) {
        self.image_part(bitmap, bitmap.size().to_rect(), target, sampling);
    }

    /// Stretches the part `source` of a picture, given in its pixels, over `target`.
    pub fn image_part(&mut self, bitmap: &Bitmap, source: Rect, target: Rect, sampling: Sampling) {
        if source.is_finite() && target.is_finite() {
            self.draw(Drawing::Image { bitmap: bitmap.clone(), source, target, sampling });
        }
    }

    /// Draws a picture in nine parts, with no seams between them under any transform.
    ///
    /// The edges of `middle`, in the picture's pixels, cut it into the parts. That one is stretched
    /// over `target_middle`, and the other eight over the rest of `target`.
    pub fn nine_slice(
        &mut self,
        bitmap: &Bitmap,
        middle: Rect,
        target: Rect,
        target_middle: Rect,
        sampling: Sampling,
    ) {
        if middle.is_finite() && target.is_finite() && target_middle.is_finite() {
            let (bitmap, target) = (bitmap.clone(), target.abs());
            let image = NineSliceImage { bitmap, middle, target, target_middle, sampling };
            self.draw(Drawing::NineSlice(Box::new(image)));
        }
    }

    /// Draws many small shapes, far more quickly than a call to [`fill`](Self::fill) for each.
    ///
    /// With [`Sampling::Nearest`] they lie on whole device pixels and have hard edges, for pixel art.
    pub fn particles(&mut self, batch: &ParticleBatch, sampling: Sampling) {
        self.draw(Drawing::Particles(batch.current.clone(), Affine::IDENTITY, sampling));
    }

    /// Draws text with its top left at `origin`. Spans with a colour of their own keep it.
    pub fn text(&mut self, text: &ShapedText, origin: impl Into<Point>, color: Color) {
        let origin = origin.into();
        self.text_backgrounds(text, origin);
        self.draw(Drawing::Text(text.without_backgrounds(), origin, color));
    }

    /// Draws only the backgrounds of a text's spans, so that something can go between them and the
    /// letters, which are [`ShapedText::without_backgrounds`].
    pub fn text_backgrounds(&mut self, text: &ShapedText, origin: Point) {
        if text.backgrounds().is_empty() {
            return;
        }
        self.unmirrored(Rect::from_origin_size(origin, (text.box_width(), 0.0)), |canvas| {
            canvas.scoped(|canvas| {
                canvas.translate(origin.to_vec2());
                canvas.snap_to_pixels();
                text.backgrounds().iter().for_each(|&(rect, color)| canvas.fill(rect, color));
            });
        });
    }

    /// Records [`Command::Nested`]. The tree calls this; widgets and wrappers have no need to.
    #[doc(hidden)]
    pub fn nested(&mut self) {
        self.push(Command::Nested);
    }

    fn draw(&mut self, drawing: Drawing) {
        let ink = drawing.ink();
        if ink.is_finite() && !ink.is_zero_area() {
            self.push(Command::Draw(drawing));
        }
    }

    fn push(&mut self, mut command: Command) {
        if let Some(mirror) = self.mirror {
            mirror.apply(&mut command);
        }
        self.list.commands.push(command);
    }

    fn restore_all(&mut self) {
        while self.open_saves > 0 {
            self.restore();
        }
    }
}
