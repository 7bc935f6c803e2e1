//! What the tweens of one node share, which is kept on that node so that it outlasts each of them.

use super::look::{Look, Parts};
use super::timeline::Timeline;
use crate::{FlashLimiter, FlashSource, NodeId, Ui};

/// The true rest of the parts that a repeating tween left midway.
#[derive(Clone, Copy, Default)]
pub(super) struct Interrupted {
    parts: Parts,
    left_at: Look,
    rest: Look,
}

impl Interrupted {
    /// Notes where the node would have come back to, had this timeline not been cut short.
    pub(super) fn note(ui: &mut Ui, node: NodeId, timeline: &Timeline) {
        if timeline.repeats() {
            let (parts, look) = (timeline.parts, Look::of(ui, node));
            let noted = ui.node_data_mut::<Self>(node);
            *noted = Self {
                parts: noted.parts | parts,
                left_at: noted.left_at.with(parts, look),
                rest: noted.rest.with(parts, timeline.rest()),
            };
        }
    }

    /// The node's rest, for a tween that now drives these parts. A part that the app has set since
    /// the interruption rests where the app put it.
    pub(super) fn take_rest(ui: &mut Ui, node: NodeId, parts: Parts) -> Look {
        let look = Look::of(ui, node);
        let Some(&noted) = ui.node_data::<Self>(node) else { return look };
        ui.node_data_mut::<Self>(node).parts -= parts;
        look.with(noted.parts & look.parts_equal_to(noted.left_at), noted.rest)
    }
}

#[derive(Clone, Copy, Default)]
struct Limiters {
    opacity: FlashLimiter<1>,
    tint: FlashLimiter<4>,
}

/// Has the limit on flashes start from what the node shows, before a timeline drives it.
pub(super) fn prepare(ui: &mut Ui, node: NodeId, timeline: &Timeline) {
    let look = Look::of(ui, node);
    with_limiters(ui, node, timeline, |limiters, ui, source| {
        if timeline.parts.contains(Parts::OPACITY) {
            limiters.opacity.resume_from(ui, source, look.transparency());
        }
        if timeline.parts.contains(Parts::TINT) {
            limiters.tint.resume_from(ui, source, look.tint());
        }
    });
}

/// Gives the node the timeline's parts of `look`, and says whether the limit on flashes let all through.
pub(super) fn show(ui: &mut Ui, node: NodeId, timeline: &Timeline, look: Look) -> bool {
    let mut parts = timeline.parts;
    with_limiters(ui, node, timeline, |limiters, ui, source| {
        if parts.contains(Parts::OPACITY) {
            parts.set(Parts::OPACITY, limiters.opacity.allows(ui, source, look.transparency()));
        }
        if parts.contains(Parts::TINT) {
            parts.set(Parts::TINT, limiters.tint.allows(ui, source, look.tint()));
        }
    });
    look.apply(parts, ui, node);
    parts == timeline.parts
}

fn with_limiters(
    ui: &mut Ui,
    node: NodeId,
    timeline: &Timeline,
    act: impl FnOnce(&mut Limiters, &mut Ui, FlashSource),
) {
    if timeline.parts.intersects(Parts::OPACITY | Parts::TINT) {
        let mut limiters = *ui.node_data_mut::<Limiters>(node);
        act(
            &mut limiters,
            ui,
            FlashSource { node, coverage: 1.0, returns: timeline.returns_soon() },
        );
        *ui.node_data_mut(node) = limiters;
    }
}
