use temblor_core::paint::Vec2;
use temblor_core::{Context, NodeId, Side, Transform, Transition};

/// How a [`ScreenStack`](super::ScreenStack) goes on to a screen. Going back plays it in reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenTransition {
    /// At once.
    Cut,
    /// The old screen fades out as the new one fades in.
    Fade,
    /// The new screen comes in from this side, and pushes the old one out.
    Slide(Side),
    /// The new screen grows into place as the old one fades.
    Zoom,
}

/// A transition under way.
pub(super) struct ActiveTransition {
    pub look: ScreenTransition,
    pub leaving: NodeId,
    pub entering: NodeId,
    /// How far the screen that is leaving was scrolled. It stays there while the stack takes the offset
    /// of the screen that is entering.
    pub left_at: Vec2,
    /// 1 when going on, and -1 when going back.
    pub direction: f64,
    /// Whether the screen that is leaving was popped, and so is removed at the end.
    pub discards: bool,
    pub progress: Transition,
}

impl ActiveTransition {
    pub(super) fn pose(&self, cx: &mut Context) {
        let gone = self.progress.value();
        let shift = cx.ui().scroll(cx.id()) - self.left_at;
        self.pose_screen(cx, self.leaving, -gone * self.direction, shift);
        self.pose_screen(cx, self.entering, (1.0 - gone) * self.direction, Vec2::ZERO);
    }

    /// Leaves both screens as if nothing had happened to them.
    pub(super) fn rest(&self, cx: &mut Context) {
        self.pose_screen(cx, self.leaving, 0.0, Vec2::ZERO);
        self.pose_screen(cx, self.entering, 0.0, Vec2::ZERO);
    }

    /// `away` is 0 in place, 1 where a screen waits to come on, and -1 once it is covered.
    fn pose_screen(&self, cx: &mut Context, screen: NodeId, away: f64, shift: Vec2) {
        let (still, shown) = (Transform::IDENTITY, 1.0 - away.abs());
        let (mut transform, opacity) = match self.look {
            ScreenTransition::Cut => (still, 1.0),
            ScreenTransition::Fade => (still, shown),
            ScreenTransition::Zoom => (still.scaled(1.0 - 0.08 * away), shown),
            ScreenTransition::Slide(side) => {
                let reach = match side {
                    Side::Left => Vec2::new(-cx.size().width, 0.0),
                    Side::Right => Vec2::new(cx.size().width, 0.0),
                    Side::Top => Vec2::new(0.0, -cx.size().height),
                    Side::Bottom => Vec2::new(0.0, cx.size().height),
                };
                // By whole pixels, which keeps text sharp and lets the renderer copy it.
                let offset = (reach * away * cx.scale()).round() / cx.scale();
                (still.moved(offset.x, offset.y), 1.0)
            }
        };
        transform.offset += shift;
        if cx.ui().contains(screen) {
            cx.ui_mut().set_transform(screen, transform);
            cx.ui_mut().set_opacity(screen, opacity);
            if self.look == ScreenTransition::Zoom && away != 0.0 {
                cx.ui_mut().note_motion(screen);
            }
        }
    }
}
