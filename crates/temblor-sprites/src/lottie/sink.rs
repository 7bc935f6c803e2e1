//! Collects what velato draws into the nodes of a frame.

use peniko::color::Srgb;
use peniko::{BlendMode, Compose, GradientKind};
use temblor_core::paint::{Affine, BezPath, Brush, Color, Gradient, Shape, Stroke, kurbo};
use velato::RenderSink;
use velato::model::ImageAsset;

use super::frame::Node;
use super::mask;

/// How closely curves are followed, in the animation's own pixels.
const TOLERANCE: f64 = 0.05;

/// The most groups that can be open at once. Painting the nodes recurses as deeply.
const DEEPEST: usize = 256;

#[derive(Default)]
pub(super) struct Sink {
    /// What has been drawn in the innermost open group.
    nodes: Vec<Node>,
    /// The open groups, each with what was drawn before it in the group around it.
    open: Vec<(Group, Vec<Node>)>,
    /// For each layer that has begun, the modes of the masks that are still to come, the last first.
    modes: Vec<Vec<char>>,
    /// The masks of one layer, while they come in.
    masks: Vec<(char, BezPath)>,
    is_too_deep: bool,
}

enum Group {
    Plain,
    Clipped(Shape),
    Faded(f64),
    Masked(Vec<(char, BezPath)>),
    Within(Vec<Node>),
    Outside(Vec<Node>),
}

impl Sink {
    pub(super) fn finish(self) -> Result<Vec<Node>, String> {
        match self.is_too_deep {
            true => Err(format!("its masks, mattes and repeaters are nested over {DEEPEST} deep")),
            false => Ok(self.nodes),
        }
    }

    fn open(&mut self, group: Group) {
        self.open.push((group, std::mem::take(&mut self.nodes)));
        self.is_too_deep |= self.open.len() > DEEPEST;
    }
}

impl RenderSink for Sink {
    fn begin_layer_group(&mut self, name: &str, _: usize) {
        self.modes.push(mask::split_name(name).0.chars().rev().collect());
    }

    fn end_layer_group(&mut self) {
        self.modes.pop();
    }

    /// Velato draws a matte in a group, and then opens another that is composited into that.
    fn push_layer(
        &mut self,
        blend: impl Into<BlendMode>,
        alpha: f32,
        _: Affine,
        _: &impl kurbo::Shape,
    ) {
        let group = match blend.into().compose {
            Compose::SrcIn => Group::Within(std::mem::take(&mut self.nodes)),
            Compose::SrcOut => Group::Outside(std::mem::take(&mut self.nodes)),
            _ => Group::Faded(alpha.into()),
        };
        self.open(group);
    }

    fn push_clip_layer(&mut self, transform: Affine, shape: &impl kurbo::Shape) {
        let to_come = self.modes.last_mut().and_then(|modes| Some((modes.pop()?, modes.len())));
        self.masks.extend(to_come.map(|(mode, _)| (mode, transform * path_of(shape))));
        let group = match to_come {
            // The masks work together, so the group of the last stands for all.
            Some((_, 0)) => Group::Masked(std::mem::take(&mut self.masks)),
            Some(_) => Group::Plain,
            None => Group::Clipped(transform.transform_rect_bbox(shape.bounding_box()).into()),
        };
        self.open(group);
    }

    fn pop_layer(&mut self) {
        let Some((group, before)) = self.open.pop() else { return };
        let inside = std::mem::replace(&mut self.nodes, before);
        let node = match group {
            _ if self.is_too_deep || inside.is_empty() => return,
            Group::Plain => return self.nodes.extend(inside),
            Group::Clipped(shape) => Node::Clipped(shape, inside),
            Group::Faded(opacity) => Node::Faded(opacity, inside),
            Group::Masked(masks) => mask::masked(inside, masks),
            Group::Within(matte) => Node::within(inside, matte),
            Group::Outside(matte) => Node::CutOut(inside, matte),
        };
        self.nodes.push(node);
    }

    fn draw(
        &mut self,
        stroke: Option<&Stroke>,
        transform: Affine,
        brush: &peniko::Brush,
        shape: &impl kurbo::Shape,
    ) {
        let (shape, stroke) = (path_of(shape).into(), stroke.cloned().map(Box::new));
        self.nodes.extend(convert(brush).map(|brush| Node::Draw {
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
