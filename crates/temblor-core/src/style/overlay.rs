use temblor_paint::{Affine, Point, Rect, Size, Vec2};

/// How a node floats above its window: a menu, a tooltip, a dialog.
///
/// It stays its parent's child, so it shares the parent's theme, clock and fate, and its events bubble
/// to the parent. It escapes the parent's clips and paint wrappers. The last one shown is on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlay {
    /// Where it goes.
    pub anchor: Anchor,
    /// What it does to input.
    pub modality: Modality,
}

/// Where an [`Overlay`] goes. It is kept inside the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// On one side of the parent, this far from it; on the opposite side if it fits better there.
    Beside(Side, f64),
    /// As `Beside`, with the middles in line, as a tooltip is.
    Facing(Side, f64),
    /// Against one side of this part of the parent, as a submenu is against its row.
    Against(Side, Rect),
    /// With a corner at this point of the parent.
    At(Point),
    /// At these fractions of the room that the window leaves it: (0.5, 0.5) is the middle.
    InWindow(Vec2),
    /// Over the whole window.
    Window,
}

/// A side of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Above it, with the left edges in line.
    Top,
    /// Below it, with the left edges in line.
    Bottom,
    /// To its left, with the top edges in line.
    Left,
    /// To its right, with the top edges in line.
    Right,
}

/// What an [`Overlay`] does to input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modality {
    /// The pointer goes through it, as through a tooltip.
    Passive,
    /// It takes the pointer like any widget, as a toast does.
    Floating,
    /// Escape or a press outside it and its parent [dismisses](crate::Event::Dismiss) it, as with a menu.
    Popup,
    /// Nothing behind it reacts, and the focus stays inside it. Escape asks to dismiss it.
    Modal,
}

impl Anchor {
    /// The anchor with its point or its rectangle in other coordinates.
    pub(crate) fn transformed(self, transform: Affine) -> Self {
        match self {
            Self::Against(side, part) => Self::Against(side, transform.transform_rect_bbox(part)),
            Self::At(point) => Self::At(transform * point),
            _ => self,
        }
    }

    /// From the overlay's coordinates to the window's, for a parent of `parent` size that
    /// `parent_to_window` places.
    pub(crate) fn place(
        self,
        size: Size,
        parent: Size,
        parent_to_window: Affine,
        window: Size,
    ) -> Affine {
        let origins = match self {
            Self::Window => return Affine::IDENTITY,
            Self::InWindow(share) => {
                let spare = window - size;
                return Affine::translate((spare.width * share.x, spare.height * share.y));
            }
            Self::At(point) => {
                let (across, up) = (Vec2::new(size.width, 0.0), Vec2::new(0.0, size.height));
                vec![point, point - across, point - up, point - across - up]
            }
            Self::Beside(side, gap) => side.origins(size, parent.to_rect(), gap, 0.0),
            Self::Facing(side, gap) => side.origins(size, parent.to_rect(), gap, 0.5),
            Self::Against(side, part) => side.origins(size, part, 0.0, 0.0),
        };
        let candidates = origins.into_iter().map(|origin| {
            let placed = parent_to_window.pre_translate(origin.to_vec2());
            (placed, push_inside(placed.transform_rect_bbox(size.to_rect()), window))
        });
        // Rounded, so that the preferred side wins a tie whatever the floating-point error.
        let best = candidates.min_by_key(|(_, push)| push.hypot().round() as u64);
        best.map_or(parent_to_window, |(placed, push)| placed.then_translate(push))
    }
}

impl Side {
    /// Where something of `size` starts on this side of `rect`, and then on the opposite side.
    /// Along the side, the two are in line at `fraction` of their lengths.
    fn origins(self, size: Size, rect: Rect, gap: f64, fraction: f64) -> Vec<Point> {
        let Point { x, y } = rect.origin() + (rect.size() - size).to_vec2() * fraction;
        let above = Point::new(x, rect.y0 - gap - size.height);
        let below = Point::new(x, rect.y1 + gap);
        let left = Point::new(rect.x0 - gap - size.width, y);
        let right = Point::new(rect.x1 + gap, y);
        match self {
            Self::Top => vec![above, below],
            Self::Bottom => vec![below, above],
            Self::Left => vec![left, right],
            Self::Right => vec![right, left],
        }
    }
}

/// The shortest move that brings `rect` into the window. If it is too large, its top left shows.
fn push_inside(rect: Rect, window: Size) -> Vec2 {
    let push = |start: f64, end: f64, room: f64| (room - end).min(0.0).max(-start);
    Vec2::new(push(rect.x0, rect.x1, window.width), push(rect.y0, rect.y1, window.height))
}
