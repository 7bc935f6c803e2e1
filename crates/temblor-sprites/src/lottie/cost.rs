//! Counts the work of one frame of a Lottie animation, by walking it as velato will.
//!
//! A composition can hold itself, a layer can be its own matte, and repeaters multiply as they nest.
//! Their counts can be animated too, so no check of the file alone would do.

use velato::Composition;
use velato::model::{Content, Geometry, Layer, Shape};

use super::mask::split_name;
use super::prepare::MOST_POINTS;

/// The most layers, links to parents and points of paths in a frame, counting each time that one is drawn.
const MOST_WORK: f64 = 500_000.0;
const DEEPEST: usize = 32;

pub(super) fn check(composition: &Composition, frame: f64) -> Result<(), String> {
    Count { composition, work: 0.0 }.layers(&composition.layers, frame, 0)
}

struct Count<'a> {
    composition: &'a Composition,
    work: f64,
}

/// What a list of shapes leaves for the styles and repeaters that come after it.
#[derive(Default)]
struct Batch {
    points: f64,
    drawn: f64,
}

impl Count<'_> {
    fn add(&mut self, work: f64) -> Result<(), String> {
        self.work += work;
        // A NaN fails the comparison too.
        let fits = self.work <= MOST_WORK;
        fits.then_some(()).ok_or_else(|| format!("a frame is over the limit of {MOST_WORK} points"))
    }

    fn layers(&mut self, layers: &[Layer], frame: f64, depth: usize) -> Result<(), String> {
        self.add(layers.len() as f64)?;
        let mut drawn = layers.iter().filter(|layer| !layer.is_mask);
        drawn.try_for_each(|layer| self.layer(layers, layer, frame, depth))
    }

    fn layer(
        &mut self,
        all: &[Layer],
        layer: &Layer,
        frame: f64,
        depth: usize,
    ) -> Result<(), String> {
        if !layer.frames.contains(&frame) {
            return Ok(());
        }
        if depth > DEEPEST {
            let (_, name) = split_name(&layer.name);
            return Err(format!(
                "the layer `{name}` holds itself, or is nested over {DEEPEST} deep"
            ));
        }
        let ancestors = std::iter::successors(Some(layer), |layer| all.get(layer.parent?));
        self.add(ancestors.take(all.len() + 1).count() as f64)?;
        if let Some(matte) = layer.mask_layer.and_then(|(_, index)| all.get(index)) {
            self.layer(all, matte, frame, depth + 1)?;
        }
        self.add(layer.masks.iter().map(|mask| points(&mask.geometry, frame)).sum())?;
        match &layer.content {
            Content::Instance { name, .. } => {
                let layers = self.composition.assets.get(name).map_or(&[][..], Vec::as_slice);
                self.layers(
                    layers,
                    frame / layer.stretch - layer.start_frame / layer.stretch,
                    depth + 1,
                )
            }
            Content::Shape(shapes) => self.shapes(shapes, frame).map(drop),
            Content::None | Content::Image { .. } => Ok(()),
        }
    }

    fn shapes(&mut self, shapes: &[Shape], frame: f64) -> Result<Batch, String> {
        let mut batch = Batch::default();
        for shape in shapes {
            let more = match shape {
                Shape::Group(shapes, _) => {
                    // The group has counted its own work.
                    let inner = self.shapes(shapes, frame)?;
                    batch = Batch {
                        points: batch.points + inner.points,
                        drawn: batch.drawn + inner.drawn,
                    };
                    Batch::default()
                }
                Shape::Geometry(geometry) => Batch { points: points(geometry, frame), drawn: 0.0 },
                Shape::Draw(_) | Shape::Trim(_) => Batch { points: 0.0, drawn: batch.points + 1.0 },
                Shape::Repeater(repeater) => {
                    let copies = repeater.evaluate(frame).as_ref().copies.saturating_sub(1) as f64;
                    Batch { points: batch.points * copies, drawn: batch.drawn * copies }
                }
            };
            self.add(1.0 + more.points + more.drawn)?;
            batch = Batch { points: batch.points + more.points, drawn: batch.drawn + more.drawn };
        }
        Ok(batch)
    }
}

fn points(geometry: &Geometry, frame: f64) -> f64 {
    1.0 + match geometry {
        Geometry::Fixed(path) => path.len() as f64,
        Geometry::Spline(spline) => {
            spline.values.iter().map(|value| value.start.len() / 3).max().unwrap_or(0) as f64
        }
        Geometry::Star(star) => match star.points.evaluate(frame) {
            count if count <= MOST_POINTS => 2.0 * count.max(0.0),
            _ => f64::INFINITY,
        },
        // The curves of a larger corner are cut into more pieces, by about this root of its size.
        Geometry::Rect(rect) => {
            8.0 + rect.corner_radius.evaluate(frame).abs().powf(1.0 / 6.0) * 2.0
        }
        Geometry::Ellipse(ellipse) => {
            4.0 + ellipse.size.evaluate(frame).to_vec2().length().powf(1.0 / 6.0) * 2.0
        }
    }
}
