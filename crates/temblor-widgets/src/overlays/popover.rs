use temblor_core::accesskit::HasPopup;
use temblor_core::paint::{Axis, Canvas, Insets, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Anchor, Behavior, Changed, Changes, Clicked, Context, CursorIcon, Description, Emits, Event,
    Handle, HandlerId, Hit, PartState, Side, Style, Theme, View, Widget, properties,
};

use super::{Dismissed, Popup};
use crate::part;
use crate::shared::ExtraDescription;

/// A card with an arrow that points at its parent. A click on the parent opens and closes it.
///
/// In all else it is a [`Popup`]: it takes the focus, and closes on Escape and on a press outside. It
/// emits [`Changed`] when the user opens or closes it, and [`Dismissed`] if they back out of it.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let filters = Popover::new("Filters").with_children((Checkbox::new("Unread"), Checkbox::new("Starred")));
/// ui.add(ui.root(), Button::new("Filter").with_children(filters));
/// ```
#[must_use]
pub struct Popover {
    popup: Popup,
    side: Side,
    manual: bool,
    /// Whether the parent has been clicked since the last update.
    is_toggled: bool,
    /// What it has added to its parent: a handler for clicks, and what screen readers are told.
    listener: Option<HandlerId>,
    extra_description: Option<Handle<ExtraDescription>>,
    changes: Changes,
}

#[properties]
impl Popover {
    /// A closed popover that opens below its parent. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        let (manual, is_toggled, listener, extra_description, changes) = Default::default();
        let (popup, side) = (Popup::new(label), Side::Bottom);
        Self { popup, side, manual, is_toggled, listener, extra_description, changes }
    }

    /// What screen readers call it.
    #[property(description, field = popup.label, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether it is open.
    #[property(nothing, field = popup.open, value, two_way)]
    pub fn is_open(&self) -> bool;

    /// The side of the parent that it prefers.
    #[property(nothing)]
    pub fn side(&self) -> Side;

    /// Whether only the app opens it, and a click on the parent does not.
    #[property(nothing)]
    pub fn is_manual(&self) -> bool;

    fn join_parent(&mut self, cx: &mut Context) {
        let (id, parent, ui) = (cx.id(), cx.parent(), cx.ui_mut());
        // A click inside the popover is within the parent too, so the source has to be known.
        self.listener = Some(ui.on_any(move |ui, source, _: &Clicked| {
            if let Some(popover) = ui.downcast::<Self>(id).filter(|_| source == parent) {
                ui[popover].is_toggled ^= true;
            }
        }));
    }

    fn leave_parent(&mut self, cx: &mut Context) {
        if let Some(it) = self.listener.take() {
            cx.ui_mut().remove_handler(it);
        }
        if let Some(it) = self.extra_description.take() {
            cx.ui_mut().remove(it);
        }
    }

    /// Has screen readers told that the parent opens something, and whether that is open.
    fn describe_parent(&mut self, cx: &mut Context) {
        let (id, parent, ui) = (cx.id(), cx.parent(), cx.ui_mut());
        if self
            .extra_description
            .and_then(|extra_description| ui.get_mut(extra_description))
            .is_none()
        {
            let extra_description = ExtraDescription::new(move |ui, description| {
                if let Some(popover) = ui.downcast::<Self>(id).filter(|&it| !ui[it].manual) {
                    description.set_has_popup(HasPopup::Dialog);
                    description.set_expanded(ui[popover].is_open());
                }
            });
            self.extra_description = ui.try_insert_part(parent, usize::MAX, extra_description).ok();
        }
    }

    /// The arrow is the outer half of a square that stands on its corner, in the card's edge.
    fn paint_arrow(view: &View, canvas: &mut Canvas) {
        let [card, arrow] =
            [part::POPOVER, part::POPOVER_ARROW].map(|it| view.appearance(it, PartState::ANY));
        let (ui, rect, reach) = (view.ui(), view.rect(), arrow.size.height);
        let parent = ui.window_bounds(view.parent());
        let parent = ui.to_window(view.id()).inverse().transform_rect_bbox(parent);
        let edge_facing_parent = |axis: Axis| {
            let ((start, end), (near, far)) = (rect.get_coords(axis), parent.get_coords(axis));
            let edge = (far <= start).then_some((start, -1.0));
            edge.or((near >= end).then_some((end, 1.0))).map(|it| (axis, it))
        };
        // A card that had to cover its parent has nothing to point at.
        let found = [Axis::Vertical, Axis::Horizontal].into_iter().find_map(edge_facing_parent);
        let Some((axis, (edge, outward))) = found else { return };
        let corner = card.radius.top_left + reach;
        let (start, end) = rect.get_coords(axis.cross());
        if reach <= 0.0 || end - start < 2.0 * corner {
            return;
        }
        let along = parent.center().get_coord(axis.cross()).max(start + corner).min(end - corner);
        let middle =
            axis.pack_point(edge - outward * card.border_width / 2.0, view.snap_length(along));
        let (mut outside, inner) =
            (rect.inflate(2.0 * reach, 2.0 * reach), edge - outward * card.border_width);
        outside.set_coords(axis, inner, edge + outward * 2.0 * reach);
        let side = reach * std::f64::consts::SQRT_2;
        canvas.scoped(|canvas| {
            canvas.clip(outside.abs());
            canvas.rotate(45.0, middle);
            arrow.paint(canvas, Rect::from_center_size(middle, (side, side)));
        });
    }
}

impl Emits<Changed> for Popover {}
impl Emits<Dismissed> for Popover {}

impl Widget for Popover {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        self.popup.behavior()
    }

    fn initial_style(&self) -> Style {
        Style { gap: Theme::light().spacing.small, ..self.popup.initial_style() }
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_toggled) && !self.manual {
            self.popup.open ^= true;
            cx.emit(Changed);
        }
        let arrow = cx.theme().appearance(part::POPOVER_ARROW, PartState::ANY).size.height;
        self.popup.set_anchor(Anchor::Facing(self.side, arrow + cx.theme().spacing.tiny / 2.0));
        self.popup.update(cx);
        self.describe_parent(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.popup.event_in::<Self>(cx, event, |popover| &mut popover.popup);
        match event {
            Event::Attached => self.join_parent(cx),
            Event::Detached => self.leave_parent(cx),
            Event::Dismiss => self.describe_parent(cx),
            _ => {}
        }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        theme.appearance(part::POPOVER, PartState::ANY).padding
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.appearance(part::POPOVER, PartState::ANY).paint(canvas, view.rect());
        Self::paint_arrow(view, canvas);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.popup.paint_over(view, canvas);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::POPOVER, PartState::ANY).outline(size.to_rect())
    }

    fn hit(&self, size: Size, point: Point) -> Hit {
        self.popup.hit(size, point)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.popup.cursor(point)
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.popup.describe(view, description);
    }
}
