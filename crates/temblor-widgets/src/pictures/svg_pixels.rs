use temblor_core::View;
use temblor_core::paint::{Affine, Bitmap, BitmapError, Color, Rect, Size, Svg};

/// A rendering that is over the limits is tried at half the size, while it has more pixels than this.
const SMALLEST_REDUCED: f64 = 512.0 * 512.0;

/// The last rendering of an SVG, with what it was made from.
#[derive(Clone, Debug, Default)]
pub(super) struct SvgPixels {
    /// The picture in a colour, and the generation of the fonts that it was given.
    styled: Option<(Svg, u64)>,
    /// The part of it that is shown, the size that was wanted, and the pixels.
    rendering: Option<(Rect, Size, Bitmap)>,
}

impl SvgPixels {
    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }

    /// The pixels for `seen`, of a picture that is stretched over `whole`.
    pub(super) fn render(
        &mut self,
        view: &mut View,
        svg: &Svg,
        color: Option<Color>,
        whole: Rect,
        seen: Rect,
    ) -> Result<Bitmap, BitmapError> {
        let color = color.or(svg.color()).unwrap_or(view.theme().colors.text);
        let generation = view.fonts().generation();
        let styled = match self.styled.take() {
            Some((styled, known)) if (styled.color(), known) == (Some(color), generation) => styled,
            _ => {
                self.rendering = None;
                svg.styled(color, view.fonts())?
            }
        };
        let svg = &self.styled.insert((styled, generation)).0;
        let (across, down) = (svg.size().width / whole.width(), svg.size().height / whole.height());
        let to_svg =
            Affine::translate(-whole.origin().to_vec2()).then_scale_non_uniform(across, down);
        let part = to_svg.transform_rect_bbox(seen);

        // Zooms go up in doublings, so that one which is animated renders only a few times.
        let zoom = view.ui().to_window(view.id()).spectral_norm();
        let wanted = (seen.size() * view.scale() * (zoom.log2() - 1e-6).ceil().exp2()).round();
        let most = (Svg::MAX_PIXELS as f64 / wanted.area()).sqrt();
        let size = (wanted * most.min(1.0)).floor().max(Size::ZERO);

        let bitmap = match self.rendering.take() {
            Some((shown, wanted, bitmap)) if (shown, wanted) == (part, size) => bitmap,
            _ => render_within_limits(svg, part, size)?,
        };
        Ok(self.rendering.insert((part, size, bitmap)).2.clone())
    }
}

/// A heavy drawing in a large window is better shown a little soft than not at all.
fn render_within_limits(svg: &Svg, part: Rect, size: Size) -> Result<Bitmap, BitmapError> {
    match svg.render(part, size.width as u32, size.height as u32) {
        Err(_) if size.area() > SMALLEST_REDUCED => {
            render_within_limits(svg, part, (size / 2.0).ceil())
        }
        result => result,
    }
}
