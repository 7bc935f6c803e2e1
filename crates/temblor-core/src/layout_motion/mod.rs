//! Animates changes of layout: the children of a container, and an element that goes from screen to screen.

mod animation;
mod glide;
mod travel;

pub use animation::{LayoutAnimation, LayoutAnimationBuilder};
pub use travel::{Travel, TravelBuilder};

use crate::{Context, IntoNode, Motion, NewNode};

/// The builders that animate a widget's layout. Every widget has them.
pub trait AnimateLayout: IntoNode {
    /// Has its children glide to their new places and sizes, and fade as they enter and leave.
    ///
    /// This adds a [`LayoutAnimation`] as a part. Add one as a child to choose its settings.
    fn animate_layout(self) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.add_part(it, LayoutAnimation::new()))
    }

    /// Has it fly in from the last widget with this tag, whenever it appears. This adds a [`Travel`] as a part.
    fn travel_as(self, tag: impl Into<String>) -> NewNode<Self::Widget> {
        let travel = Travel::new(tag);
        self.when_added(|ui, it| _ = ui.add_part(it, travel))
    }
}

impl<N: IntoNode> AnimateLayout for N {}

/// Whether a move may set off. One that started on a paused clock would leave the picture at odds with
/// the layout for good, whereas a hit-stop ends by itself.
fn may_set_off(cx: &Context) -> bool {
    let ui = cx.ui();
    ui.motion() == Motion::Full && ui.is_shown(cx.id()) && !ui.is_time_stopped(cx.id())
}
