//! One frame of a Lottie animation, as a tree of drawing for our canvas.

use temblor_core::paint::{Affine, Brush, Canvas, Color, Rect, Shape, Size, Stroke};

/// The most times that the rectangles around the shapes of a frame may cover it.
const MOST_OVERDRAW: f64 = 2000.0;

pub(crate) struct VectorFrame(Vec<Node>);

pub(super) enum Node {
    Draw {
        shape: Shape,
        transform: Affine,
        stroke: Option<Box<Stroke>>,
        brush: Brush,
    },
    Clipped(Shape, Vec<Node>),
    Faded(f64, Vec<Node>),
    /// The first nodes, less what the second cover.
    CutOut(Vec<Node>, Vec<Node>),
}

impl VectorFrame {
    /// A frame of this size, unless it would take too long to paint.
    pub(super) fn new(nodes: Vec<Node>, size: Size) -> Result<Self, String> {
        match overdraw(&nodes, size) > MOST_OVERDRAW {
            true => {
                Err(format!("a frame is over the limit of painting its area {MOST_OVERDRAW} times"))
            }
            false => Ok(Self(nodes)),
        }
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas) {
        paint(&self.0, canvas);
    }

    /// Each fill is taken to cover the rectangle around it, in its first colour.
    pub(crate) fn mean_color(&self, size: Size) -> [f64; 4] {
        let mut mean = [0.0; 4];
        mix_into(&mut mean, &self.0, (size.to_rect(), size));
        mean
    }
}

impl Node {
    /// Something opaque, to rub out with.
    pub(super) fn solid(shape: impl Into<Shape>) -> Self {
        Self::Draw {
            shape: shape.into(),
            transform: Affine::IDENTITY,
            stroke: None,
            brush: Color::BLACK.into(),
        }
    }

    /// What `matte` covers of `content`. That is `content` less everything else.
    pub(super) fn within(content: Vec<Self>, matte: Vec<Self>) -> Self {
        let area = bounds(&content).intersect(bounds(&matte)).inflate(1.0, 1.0);
        // The eraser reaches beyond the clip, so that no soft edge is left where they end.
        let everything_else = Self::CutOut(vec![Self::solid(area.inflate(64.0, 64.0))], matte);
        Self::Clipped(area.into(), vec![Self::CutOut(content, vec![everything_else])])
    }

    fn bounds(&self) -> Rect {
        match self {
            Self::Draw { shape, transform, stroke, .. } => {
                let reach =
                    stroke.as_ref().map_or(0.0, |it| it.width / 2.0 * it.miter_limit.max(1.5));
                transform.transform_rect_bbox(shape.bounds().inflate(reach, reach))
            }
            Self::Clipped(shape, inside) => shape.bounds().intersect(bounds(inside)),
            Self::Faded(_, inside) | Self::CutOut(inside, _) => bounds(inside),
        }
    }
}

pub(super) fn bounds(nodes: &[Node]) -> Rect {
    let inked =
        nodes.iter().map(Node::bounds).filter(|rect| rect.is_finite() && !rect.is_zero_area());
    inked.reduce(|all, one| all.union(one)).unwrap_or_default()
}

fn paint(nodes: &[Node], canvas: &mut Canvas) {
    for node in nodes {
        canvas.scoped(|canvas| match node {
            Node::Draw { shape, transform, stroke, brush } => {
                canvas.transform(*transform);
                match stroke {
                    Some(stroke) => {
                        canvas.stroke_with(shape.clone(), (**stroke).clone(), brush.clone())
                    }
                    None => canvas.fill(shape.clone(), brush.clone()),
                }
            }
            Node::Clipped(shape, inside) => {
                canvas.clip(shape.clone());
                paint(inside, canvas);
            }
            Node::Faded(opacity, inside) => {
                canvas.opacity(*opacity);
                paint(inside, canvas);
            }
            Node::CutOut(inside, eraser) => {
                canvas.cut_out(|canvas| paint(inside, canvas), |canvas| paint(eraser, canvas));
            }
        });
    }
}

fn overdraw(nodes: &[Node], size: Size) -> f64 {
    let one = |node: &Node| match node {
        Node::Draw { .. } => {
            (node.bounds().intersect(size.to_rect()).area() / size.area()).min(1.0)
        }
        Node::Clipped(_, inside) | Node::Faded(_, inside) => overdraw(inside, size),
        Node::CutOut(inside, eraser) => overdraw(inside, size) + overdraw(eraser, size),
    };
    nodes.iter().map(one).sum()
}

fn mix_into(mean: &mut [f64; 4], nodes: &[Node], (seen, size): (Rect, Size)) {
    for node in nodes {
        match node {
            Node::Draw { stroke: Some(_), .. } => {}
            Node::Draw { brush, .. } => {
                let color = match brush {
                    Brush::Solid(color) => *color,
                    Brush::Gradient(it) => {
                        it.stops().first().map_or(Color::TRANSPARENT, |stop| stop.1)
                    }
                };
                let share = (node.bounds().intersect(seen).area() / size.area()).min(1.0);
                for (mean, channel) in mean.iter_mut().zip([255, color.r, color.g, color.b]) {
                    *mean +=
                        (f64::from(channel) / 255.0 - *mean) * share * f64::from(color.a) / 255.0;
                }
            }
            Node::Clipped(shape, inside) => {
                mix_into(mean, inside, (seen.intersect(shape.bounds()), size))
            }
            Node::Faded(_, inside) | Node::CutOut(inside, _) => {
                mix_into(mean, inside, (seen, size))
            }
        }
    }
}
