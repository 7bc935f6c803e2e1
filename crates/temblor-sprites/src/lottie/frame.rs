//! Velato's drawing of one frame, as steps for our canvas.
//!
//! Velato draws a matte as a layer, and then composites a second layer into it. Our canvas has no
//! such compositing, so the matte's shapes are taken back out, and clip the second layer instead.

use peniko::color::Srgb;
use peniko::{BlendMode, Compose, GradientKind};
use temblor_core::paint::kurbo::{self, Shape as _};
use temblor_core::paint::{
    Affine, BezPath, Brush, Canvas, Color, Gradient, Rect, Shape, Size, Stroke,
};
use velato::RenderSink;
use velato::model::ImageAsset;

/// How closely curves are followed, in the animation's own pixels.
const TOLERANCE: f64 = 0.05;

pub(crate) struct VectorFrame(Vec<Step>);

enum Step {
    Save,
    Restore,
    Clip(Shape),
    Opacity(f64),
    Draw { shape: Shape, transform: Affine, stroke: Option<Box<Stroke>>, brush: Brush },
}

impl VectorFrame {
    pub(crate) fn paint(&self, canvas: &mut Canvas) {
        for step in &self.0 {
            match step {
                Step::Save => canvas.save(),
                Step::Restore => canvas.restore(),
                Step::Clip(shape) => canvas.clip(shape.clone()),
                Step::Opacity(opacity) => canvas.opacity(*opacity),
                Step::Draw { shape, transform, stroke, brush } => canvas.scoped(|canvas| {
                    canvas.transform(*transform);
                    match stroke {
                        Some(stroke) => {
                            canvas.stroke_with(shape.clone(), (**stroke).clone(), brush.clone())
                        }
                        None => canvas.fill(shape.clone(), brush.clone()),
                    }
                }),
            }
        }
    }

    /// Each fill is taken to cover the rectangle around it, in its first colour.
    pub(crate) fn mean_color(&self, size: Size) -> [f64; 4] {
        let mut mean = [0.0; 4];
        for step in &self.0 {
            let Step::Draw { shape, transform, stroke: None, brush } = step else { continue };
            let color = match brush {
                Brush::Solid(color) => *color,
                Brush::Gradient(it) => it.stops().first().map_or(Color::TRANSPARENT, |stop| stop.1),
            };
            let seen = transform.transform_rect_bbox(shape.bounds()).intersect(size.to_rect());
            let share = (seen.area() / size.area()).min(1.0) * f64::from(color.a) / 255.0;
            for (mean, channel) in mean.iter_mut().zip([255, color.r, color.g, color.b]) {
                *mean += (f64::from(channel) / 255.0 - *mean) * share;
            }
        }
        mean
    }
}

#[derive(Default)]
pub(super) struct Sink {
    steps: Vec<Step>,
    /// Where the steps inside each open layer start.
    open: Vec<usize>,
}

impl Sink {
    pub(super) fn finish(self) -> VectorFrame {
        VectorFrame(self.steps)
    }

    fn open_layer(&mut self, effects: impl IntoIterator<Item = Step>) {
        self.steps.push(Step::Save);
        self.steps.extend(effects);
        self.open.push(self.steps.len());
    }

    /// Takes back what was drawn in the innermost layer, as outlines that all wind the same way.
    fn take_outlines(&mut self) -> Vec<BezPath> {
        let drawn = self.steps.drain(self.open.last().copied().unwrap_or(0)..);
        let outline = |step| {
            let Step::Draw { shape: Shape::Path(path), transform, stroke, .. } = step else {
                return None;
            };
            let path = match stroke {
                Some(stroke) => kurbo::stroke(path.iter(), &stroke, &Default::default(), TOLERANCE),
                None => (*path).clone(),
            };
            let path = transform * path;
            Some(if path.area() < 0.0 { path.reverse_subpaths() } else { path })
        };
        drawn.filter_map(outline).collect()
    }
}

impl RenderSink for Sink {
    fn push_layer(
        &mut self,
        blend: impl Into<BlendMode>,
        alpha: f32,
        _: Affine,
        _: &impl kurbo::Shape,
    ) {
        let effects = match blend.into().compose {
            Compose::SrcIn => {
                let union: BezPath = self.take_outlines().into_iter().flatten().collect();
                vec![Step::Clip(union.into())]
            }
            Compose::SrcOut => {
                let everything = Rect::new(-65_536.0, -65_536.0, 65_536.0, 65_536.0).to_path(0.0);
                let without = |hole: BezPath| {
                    Step::Clip(
                        everything
                            .iter()
                            .chain(hole.reverse_subpaths())
                            .collect::<BezPath>()
                            .into(),
                    )
                };
                self.take_outlines().into_iter().map(without).collect()
            }
            _ => vec![Step::Opacity(alpha.into())],
        };
        self.open_layer(effects);
    }

    fn push_clip_layer(&mut self, transform: Affine, shape: &impl kurbo::Shape) {
        self.open_layer([Step::Clip(match shape.as_rect() {
            Some(rect) if transform == Affine::IDENTITY => rect.into(),
            _ => (transform * path_of(shape)).into(),
        })]);
    }

    fn pop_layer(&mut self) {
        self.open.pop();
        self.steps.push(Step::Restore);
    }

    fn draw(
        &mut self,
        stroke: Option<&Stroke>,
        transform: Affine,
        brush: &peniko::Brush,
        shape: &impl kurbo::Shape,
    ) {
        let (shape, stroke) = (path_of(shape).into(), stroke.cloned().map(Box::new));
        self.steps.extend(convert(brush).map(|brush| Step::Draw {
            shape,
            transform,
            stroke,
            brush,
        }));
    }

    /// Picture layers are taken out as the file is read.
    fn draw_image(&mut self, _: &ImageAsset, _: Affine, _: f64) {}
}

fn path_of(shape: &impl kurbo::Shape) -> BezPath {
    shape.path_elements(TOLERANCE).collect()
}

fn convert(brush: &peniko::Brush) -> Option<Brush> {
    let color = |color: peniko::Color| {
        let [r, g, b, a] = color.to_rgba8().to_u8_array();
        Color::rgba(r, g, b, a)
    };
    let gradient = match brush {
        peniko::Brush::Solid(solid) => return Some(color(*solid).into()),
        peniko::Brush::Gradient(gradient) => gradient,
        peniko::Brush::Image(_) => return None,
    };
    let plain = match gradient.kind {
        GradientKind::Linear(line) => Gradient::linear(line.start, line.end),
        GradientKind::Radial(circles) => {
            Gradient::radial(circles.end_center, circles.end_radius.into())
        }
        GradientKind::Sweep(_) => return None,
    };
    let add = |gradient: Gradient, stop: &peniko::ColorStop| {
        gradient.stop(stop.offset.into(), color(stop.color.to_alpha_color::<Srgb>()))
    };
    Some(gradient.stops.iter().fold(plain, add).into())
}
