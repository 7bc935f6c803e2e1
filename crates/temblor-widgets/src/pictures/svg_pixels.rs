use temblor_core::View;
use temblor_core::paint::{Affine, Bitmap, BitmapError, Rect, Size, Svg};

/// The last rendering of an SVG, and the part of it that that shows.
#[derive(Clone, Debug, Default)]
pub(super) struct SvgPixels(Option<(Rect, Bitmap)>);

impl SvgPixels {
    pub(super) fn forget(&mut self) {
        self.0 = None;
    }

    /// The pixels for `seen`, of a picture that is stretched over `whole`.
    pub(super) fn render(
        &mut self,
        view: &View,
        svg: &Svg,
        whole: Rect,
        seen: Rect,
    ) -> Result<Bitmap, BitmapError> {
        let (across, down) = (svg.size().width / whole.width(), svg.size().height / whole.height());
        let to_svg =
            Affine::translate(-whole.origin().to_vec2()).then_scale_non_uniform(across, down);
        let part = to_svg.transform_rect_bbox(seen);

        // Zooms go up in doublings, so that one which is animated renders only a few times.
        let zoom = view.ui().to_window(view.id()).spectral_norm();
        let wanted = (seen.size() * view.scale() * (zoom.log2() - 1e-6).ceil().exp2()).round();
        let most = (Svg::MAX_PIXELS as f64 / wanted.area()).sqrt();
        let size = (wanted * most.min(1.0)).floor().max(Size::ZERO);

        let fits = |(shown, bitmap): &(Rect, Bitmap)| (*shown, bitmap.size()) == (part, size);
        let bitmap = match self.0.take().filter(fits) {
            Some((_, bitmap)) => bitmap,
            None => svg.render(part, size.width as u32, size.height as u32)?,
        };
        Ok(self.0.insert((part, bitmap)).1.clone())
    }
}
