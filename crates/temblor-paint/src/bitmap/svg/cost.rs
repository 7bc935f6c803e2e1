//! Estimates the work and memory of a rendering, by walking the tree as resvg would draw it.
//!
//! Work is counted in steps of about a nanosecond. The weights only need the right order of size.

use kurbo::{Affine, Point, Rect, Size};
use resvg::tiny_skia::{self, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{ClipPath, Group, Image, ImageKind, Mask, Node, Opacity, Paint, Path, Tree};

use super::{Svg, error};
use crate::BitmapError;
use crate::bitmap::decode::check_size;

const MAX_STEPS: f64 = 4e9;
/// The most pixels of layers that are held at one time, at 4 bytes each.
const MAX_HELD_PIXELS: f64 = (64 << 20) as f64;
const MAX_NESTED_FILTERS: u32 = 16;

// Steps for each thing of a kind.
const NODE: f64 = 1000.0;
const VERTEX: f64 = 100.0;
const DASH: f64 = 500.0;
// Steps for each pixel of a kind.
const EDGE: f64 = 30.0;
const OPAQUE: f64 = 0.5;
const TRANSLUCENT: f64 = 6.0;
const GRADIENT: f64 = 10.0;
const LAYER: f64 = 8.0;
const RESAMPLED: f64 = 50.0;
const DECODED: f64 = 15.0;
const FILTERED: f64 = 20.0;

type Checked = Result<(), BitmapError>;

pub(super) fn check(tree: &Tree, transform: Transform, size: Size) -> Checked {
    let canvas = size.to_rect();
    // resvg lets a filter reach twice the canvas's size beyond each edge.
    let filter_reach = canvas.inflate(2.0 * size.width, 2.0 * size.height);
    let target =
        Target { transform: affine(transform), canvas, filter_reach, held: 0.0, filters: 0 };
    Estimate { steps: 0.0 }.children(tree.root(), target)
}

/// Where something is drawn.
#[derive(Clone, Copy)]
struct Target {
    transform: Affine,
    /// The pixels of the innermost layer.
    canvas: Rect,
    filter_reach: Rect,
    /// The pixels of all the layers around it.
    held: f64,
    /// How many filters it is inside.
    filters: u32,
}

impl Target {
    fn transformed(self, transform: Transform) -> Self {
        Self { transform: self.transform * affine(transform), ..self }
    }

    fn bounds(self, rect: tiny_skia::Rect) -> Rect {
        let [x0, y0, x1, y1] =
            [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
        self.transform.transform_rect_bbox(Rect::new(x0, y0, x1, y1)).expand()
    }

    fn visible_area(self, rect: tiny_skia::Rect) -> f64 {
        self.bounds(rect).intersect(self.canvas).area()
    }

    fn holding(mut self, pixels: f64) -> Result<Self, BitmapError> {
        self.held += pixels;
        if self.held > MAX_HELD_PIXELS {
            let limit = (MAX_HELD_PIXELS as u64 * 4) >> 20;
            return Err(error(format!("its layers are over the limit of {limit} MiB")));
        }
        Ok(self)
    }
}

struct Estimate {
    steps: f64,
}

impl Estimate {
    fn spend(&mut self, steps: f64) -> Checked {
        // `max` turns the NaN of a degenerate shape, which is not drawn, into 0.
        self.steps += steps.max(0.0);
        if self.steps > MAX_STEPS {
            let limit = MAX_STEPS / 1e9;
            return Err(error(format!("drawing it is over the limit of {limit} billion steps")));
        }
        Ok(())
    }

    /// Counts one more layer of the target's size.
    fn layer(&mut self, target: Target) -> Result<Target, BitmapError> {
        self.spend(NODE + LAYER * target.canvas.area())?;
        target.holding(target.canvas.area())
    }

    fn children(&mut self, group: &Group, target: Target) -> Checked {
        group.children().iter().try_for_each(|node| {
            self.spend(NODE)?;
            match node {
                Node::Group(group) => self.group(group, target),
                Node::Text(text) => self.group(text.flattened(), target),
                Node::Path(path) => self.path(path, target),
                Node::Image(image) => self.image(image, target),
            }
        })
    }

    fn group(&mut self, group: &Group, outer: Target) -> Checked {
        let mut target = outer.transformed(group.transform());
        if !group.should_isolate() {
            return self.children(group, target);
        }
        let Some(bounds) = group.layer_bounding_box() else { return Ok(()) };
        let is_filtered = !group.filters().is_empty();
        let reach = if is_filtered { target.filter_reach } else { target.canvas };
        target.canvas = target.bounds(bounds.to_rect()).inflate(2.0, 2.0).intersect(reach);
        if target.canvas.is_zero_area() {
            return Ok(());
        }
        target.filters += u32::from(is_filtered);
        if target.filters > MAX_NESTED_FILTERS {
            return Err(error(format!(
                "it is over the limit of {MAX_NESTED_FILTERS} nested filters"
            )));
        }
        let target = self.layer(target)?;
        self.children(group, target)?;
        for filter in group.filters() {
            // Each primitive's result may be kept for a later one.
            let target =
                target.holding(target.canvas.area() * filter.nodes().len().min(8) as f64)?;
            for node in filter.nodes() {
                let passes = node.inputs.len().max(1) as f64 + passes(&node.primitive);
                self.spend(NODE + FILTERED * passes * target.canvas.area())?;
                if let Primitive::Image(root) = &node.primitive {
                    self.children(root, target)?;
                }
            }
        }
        group.clip_path().map_or(Ok(()), |clip| self.clip(clip, target))?;
        group.mask().map_or(Ok(()), |mask| self.mask(mask, target))
    }

    fn clip(&mut self, clip: &ClipPath, target: Target) -> Checked {
        let target = self.layer(target)?;
        self.clip_content(clip.root(), target.transformed(clip.transform()))?;
        clip.clip_path().map_or(Ok(()), |clip| self.clip(clip, target))
    }

    /// Within a clip, a clipped group takes a layer of the full size, however small it is.
    fn clip_content(&mut self, group: &Group, target: Target) -> Checked {
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => {
                let mut target = target.transformed(group.transform());
                if let Some(clip) = group.clip_path() {
                    target = self.layer(target)?;
                    self.clip(clip, target)?;
                }
                self.spend(NODE)?;
                self.clip_content(group, target)
            }
            Node::Text(text) => self.clip_content(text.flattened(), target),
            Node::Path(path) => self.path(path, target),
            Node::Image(_) => Ok(()),
        })
    }

    fn mask(&mut self, mask: &Mask, target: Target) -> Checked {
        let target = self.layer(target)?;
        self.children(mask.root(), target)?;
        mask.mask().map_or(Ok(()), |mask| self.mask(mask, target))
    }

    fn path(&mut self, path: &Path, target: Target) -> Checked {
        let points = path.data().points();
        let point = |it: &tiny_skia::Point| Point::new(it.x.into(), it.y.into());
        let length: f64 = points.windows(2).map(|it| point(&it[0]).distance(point(&it[1]))).sum();
        let scale = target.transform.spectral_norm();
        let area = path.stroke_bounding_box().map_or(0.0, |rect| target.visible_area(rect));
        // No edge is drawn for longer than it takes to cross the canvas.
        let crossings = points.len() as f64 * target.canvas.size().max_side();
        let edge = if area > 0.0 { (length * scale).min(crossings) } else { 0.0 };
        let outline = VERTEX * points.len() as f64 + EDGE * edge;
        if let Some(fill) = path.fill() {
            self.spend(outline)?;
            // No outline encloses more than a circle of its length does.
            self.paint(
                (fill.paint(), fill.opacity()),
                area.min((length * scale).powi(2) / 6.0),
                target,
            )?;
        }
        if let Some(stroke) = path.stroke() {
            let width = f64::from(stroke.width().get()) * scale;
            // tiny-skia gives up on a path of over a million dashes.
            let dashes = stroke.dasharray().map_or(0.0, |lengths| {
                let period: f32 = lengths.iter().sum();
                (length / f64::from(period) * lengths.len() as f64 / 2.0).min(1e6)
            });
            let ends = (dashes + points.len() as f64) * width.min(target.canvas.size().max_side());
            self.spend(2.0 * outline + DASH * dashes + EDGE * ends)?;
            self.paint(
                (stroke.paint(), stroke.opacity()),
                area.min((edge + width) * width),
                target,
            )?;
        }
        Ok(())
    }

    fn paint(&mut self, (paint, opacity): (&Paint, Opacity), area: f64, target: Target) -> Checked {
        let pattern = match paint {
            Paint::Color(_) if opacity == Opacity::ONE => return self.spend(OPAQUE * area),
            Paint::Color(_) => return self.spend(TRANSLUCENT * area),
            Paint::LinearGradient(it) => return self.gradient(it.stops().len(), area),
            Paint::RadialGradient(it) => return self.gradient(it.stops().len(), area),
            Paint::Pattern(pattern) => pattern,
        };
        // The whole tile is drawn for each shape, however little of it shows.
        let [a, b, c, d, ..] = target.transformed(pattern.transform()).transform.as_coeffs();
        let transform = Affine::scale_non_uniform(a.hypot(c), b.hypot(d));
        let tile = Size::new(pattern.rect().width().into(), pattern.rect().height().into());
        let canvas = transform.transform_rect_bbox(tile.to_rect());
        check_size(canvas.width() as u32, canvas.height() as u32, Svg::MAX_PIXELS)?;
        let tile = self.layer(Target { transform, canvas, ..target })?;
        self.children(pattern.root(), tile)?;
        self.spend(RESAMPLED * area)
    }

    fn gradient(&mut self, stops: usize, area: f64) -> Checked {
        self.spend((GRADIENT + stops as f64 / 4.0) * area + VERTEX * stops as f64)
    }

    fn image(&mut self, image: &Image, target: Target) -> Checked {
        if let ImageKind::SVG(tree) = image.kind() {
            let target = self.layer(target)?;
            return self.children(tree.root(), target);
        }
        // A bitmap is decoded again each time that it is drawn.
        let pixels = f64::from(image.size().width()) * f64::from(image.size().height());
        target.holding(pixels)?;
        let area = image.size().to_rect(0.0, 0.0).map_or(0.0, |rect| target.visible_area(rect));
        self.spend(DECODED * pixels + RESAMPLED * area)
    }
}

/// How many plain passes over the pixels a filter primitive is worth, beyond reading its inputs.
fn passes(primitive: &Primitive<Group>) -> f64 {
    match primitive {
        Primitive::GaussianBlur(_) | Primitive::DropShadow(_) | Primitive::Morphology(_) => 1.0,
        Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 4.0,
        Primitive::Turbulence(noise) => 2.0 * f64::from(noise.num_octaves.min(24)),
        Primitive::ConvolveMatrix(matrix) => matrix.kernel.len() as f64 / 4.0,
        _ => 0.0,
    }
}

fn affine(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Affine {
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}
