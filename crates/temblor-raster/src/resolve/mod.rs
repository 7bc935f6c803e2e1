//! From a display list to items: transforms, clips and snapping are applied here, once for each
//! change rather than for each repaint.

mod drawing;
mod spares;

use spares::Spares;
use temblor_paint::{Affine, Command, DeviceRect, Rect, Shape, Vec2};

use crate::blur::Blur;
use crate::figure::Figure;
use crate::item::{Context, Effect, Item, Link, Mark};
use crate::scene::Node;
use crate::shader::Reductions;
use crate::space::{self, to_pixel};

/// Wrappers that paint twice multiply as they nest. Copies beyond this many are left out.
const MOST_COPIES: u16 = 1024;

/// Each effect keeps a copy of the pixels under it. One list's are ignored beyond this depth, and
/// a clip then cuts by its bounding box.
const DEEPEST_EFFECT: u8 = 32;

/// Each resampling needs more pixels than it yields, a turn many more. When wrappers nest so deeply
/// that this allowance is used up, those further in draw directly.
const RESAMPLING_ALLOWANCE: u8 = 16;
const COST_OF_A_TURN: u8 = 5;

/// The scales that a wrapper applies by resampling. Beyond them text would blur or break up.
const SLIGHT_SCALES: std::ops::RangeInclusive<f64> = 0.8..=1.25;

/// A node in motion is drawn at the window's scale times a power of two, and resampled by at most
/// this. So a zoom draws it afresh only once for each doubling.
const MOST_ENLARGED_IN_MOTION: f64 = 1.2;

/// Blurs inside this many others are left out. Each needs a wide margin of the one below.
const DEEPEST_BLUR: u8 = 3;

/// What a `Save` remembers.
#[derive(Clone, Copy)]
pub(crate) struct State {
    transform: Affine,
    clip: DeviceRect,
    depth: u8,
}

pub(crate) struct Resolver<'a> {
    items: &'a mut Vec<Item>,
    context: Context,
    state: State,
    /// The window's scale factor.
    scale: f64,
    saves: &'a mut Vec<State>,
    reductions: &'a mut Reductions,
    spares: &'a mut Spares,
}

/// What resolving keeps from one list to the next.
#[derive(Default)]
pub(crate) struct Workshop {
    saves: Vec<State>,
    reductions: Reductions,
    pub(crate) spares: Spares,
}

impl<'a> Resolver<'a> {
    /// A resolver that appends to `items`. Its links lead to no group yet.
    pub(crate) fn new(
        items: &'a mut Vec<Item>,
        context: Context,
        scale: f64,
        workshop: &'a mut Workshop,
    ) -> Self {
        let state = State { transform: context.basis, clip: DeviceRect::EVERYTHING, depth: 0 };
        let Workshop { saves, reductions, spares } = workshop;
        Self { items, context, state, scale, saves, reductions, spares }
    }

    /// Resolves a node's opacity and wrappers, with links to its content.
    pub(crate) fn wrappers(mut self, node: &Node) {
        if node.placement.opacity < 1.0 {
            self.fade(node.placement.opacity);
        }
        let commands =
            node.wrappers.as_ref().map_or(&[Command::Nested][..], |list| list.commands());
        // Snapping counts from the resting place, which an ancestor's zoom may have put off the grid.
        let rest = self.context.basis.translation();
        self.list(commands, rest, |resolver, context| Some(resolver.wrapped(node, context)));
    }

    /// Resolves a node's content, with links to its children.
    pub(crate) fn content(mut self, node: &Node) {
        let commands = node.content.commands();
        let is_item = |command: &&Command| match command {
            Command::Nested => !node.children.is_empty(),
            other => matches!(other, Command::Draw(_)),
        };
        self.items.reserve_exact(commands.iter().filter(is_item).count());
        self.list(commands, Vec2::ZERO, |resolver, context| {
            let transform = resolver.state.transform.pre_translate(-node.placement.scroll);
            (!node.children.is_empty() && transform.is_finite())
                .then(|| Link::direct(transform, context, resolver.state.clip))
        });
    }

    fn list(
        &mut self,
        commands: &[Command],
        grid: Vec2,
        link: impl Fn(&Self, Context) -> Option<Link>,
    ) {
        let asked = commands.iter().filter(|command| matches!(command, Command::Nested)).count();
        let granted = asked.min((MOST_COPIES / self.context.copies).into()).max(1);
        let context = Context { copies: self.context.copies * granted as u16, ..self.context };
        let mut to_come = asked;
        for command in commands {
            match command {
                Command::Save => self.saves.push(self.state),
                Command::Restore => self.state = self.saves.pop().unwrap_or(self.state),
                Command::Nested => {
                    // The last copies are the ones on top, so those are kept.
                    to_come -= 1;
                    if to_come < granted
                        && !self.state.clip.is_empty()
                        && let Some(link) = link(self, context)
                    {
                        self.push(Mark::Link(link));
                    }
                }
                _ if self.state.clip.is_empty() => {}
                Command::Transform(transform) => self.transform(*transform),
                Command::SnapToPixels => {
                    let Vec2 { x, y } = self.state.transform.translation() - grid;
                    let snapped = grid + Vec2::new(to_pixel(x), to_pixel(y));
                    self.state.transform = self.state.transform.with_translation(snapped);
                }
                Command::Clip(shape) => self.clip(shape),
                Command::Opacity(opacity) => self.fade(*opacity),
                Command::Tint(color) => self.effect(Effect::Tint(color.to_pixel())),
                Command::Multiply(color) => self.effect(Effect::Multiply(color.to_pixel())),
                // An eraser that is too deep to be an effect must not show as paint.
                Command::Erase if self.state.depth == DEEPEST_EFFECT => {
                    self.state.clip = DeviceRect::EMPTY;
                }
                Command::Erase => self.effect(Effect::Erase),
                Command::BlurBehind(shape, radius) => self.pane(shape, *radius),
                Command::Draw(drawing) => self.draw(drawing),
            }
        }
    }

    /// The link from a wrapper to the content. Whether it resamples follows from the scene alone,
    /// never from what is cached.
    fn wrapped(&self, node: &Node, context: Context) -> Link {
        let direct = Link::direct(self.state.transform, context, self.state.clip);
        // A pane has to be drawn straight onto what it blurs.
        let resampled = if node.holds_pane { None } else { self.resampled(node, context, direct) };
        let mut link = resampled.unwrap_or(direct);
        if node.placement.blur > 0.0 && context.blurs < DEEPEST_BLUR {
            let blur = Blur::new(node.placement.blur * space::stretch(link.context.basis).1);
            link.context.blur = blur;
            link.context.blurs += u8::from(!blur.is_sharp());
        }
        link
    }

    fn resampled(&self, node: &Node, context: Context, direct: Link) -> Option<Link> {
        let (basis, scales) = if node.moves_as_a_picture() {
            let zoom = space::stretch(self.state.transform).1 / self.scale;
            let steps = (zoom / MOST_ENLARGED_IN_MOTION).log2().ceil().clamp(-6.0, 3.0);
            (Affine::scale(self.scale * steps.exp2()), 1.0 / 32.0..=*SLIGHT_SCALES.end())
        } else {
            (context.basis, SLIGHT_SCALES)
        };
        if direct.context.basis == basis {
            return None;
        }
        let (offset, warp) = space::split(self.state.transform * basis.inverse());
        let cost = if space::is_translation(warp) { 1 } else { COST_OF_A_TURN };
        let (least, most) = space::stretch(warp);
        let near = Rect::new(0.0, 0.0, 1.0, 1.0).contains(warp.translation().to_point());
        let resampling = context.resampling + cost;
        let context = Context { basis, resampling, ..direct.context };
        (scales.contains(&least)
            && scales.contains(&most)
            && near
            && resampling <= RESAMPLING_ALLOWANCE)
            .then_some(Link { context, warp: Some(warp), offset, ..direct })
    }

    fn pane(&mut self, shape: &Shape, radius: f64) {
        let blur = Blur::new(radius * space::stretch(self.state.transform).1);
        // What is drawn apart has nothing behind it.
        if !blur.is_sharp() && self.context.blurs == 0 && self.context.resampling == 0 {
            let figure = Figure::filled(shape, self.state.transform);
            self.ink(figure.extent, Mark::Pane(figure, blur));
        }
    }

    fn transform(&mut self, transform: Affine) {
        self.state.transform *= transform;
        if !is_drawable(self.state.transform) {
            self.state.clip = DeviceRect::EMPTY;
        }
    }

    fn clip(&mut self, shape: &Shape) {
        let figure = Figure::filled(shape, self.state.transform);
        self.state.clip = self.state.clip.intersect(figure.extent);
        if !figure.is_whole_pixels() {
            self.effect(Effect::Clip(figure));
        }
    }

    fn effect(&mut self, effect: Effect) {
        if self.state.depth < DEEPEST_EFFECT {
            self.push(Mark::Effect(effect));
            self.state.depth += 1;
        }
    }

    /// Adds an item whose bounds come from what it holds.
    fn push(&mut self, mark: Mark) {
        self.items.push(Item { bounds: DeviceRect::EMPTY, depth: self.state.depth, mark });
    }
}

/// Whether anything under it can cover part of a pixel.
pub(crate) fn is_drawable(transform: Affine) -> bool {
    transform.is_finite() && transform.determinant().is_normal()
}
