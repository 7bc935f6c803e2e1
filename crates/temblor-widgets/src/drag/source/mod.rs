mod input;
mod preview;

use std::any::Any;

use preview::DefaultPreview;
use temblor_core::paint::Point;
use temblor_core::{Anchor, Context, IntoNode, Modality, NodeId, Overlay, Ui, builders};

use super::active::{ActiveDrag, Device};
use crate::phrase;
use crate::{Caption, Panel, Tooltip};

/// Lets the user drag a `T` from its parent to a [`DropTarget<T>`](super::DropTarget). Emits [`DragStarted`] and [`DragEnded`].
///
/// A finger drags after a short hold. From the keyboard, Ctrl+M picks up, Tab goes from target to
/// target, the arrows move over one and on to the next, and Enter drops. A gamepad picks up with Grab,
/// and drops with Accept. Escape cancels any drag.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let swatch = ui.add(ui.root(), Label::new("Teal"));
/// ui.add(swatch, DragSource::new("Teal", Color::hex(0x008080)));
/// ```
#[must_use]
pub struct DragSource<T> {
    pick: Box<Pick<T>>,
    preview: Option<Box<Preview<T>>>,
    key_origin: Option<Box<KeyOrigin>>,
    /// Whether the payload stands for the whole parent.
    takes_parent: bool,
    /// Whether the payload is a record, which a finger must pick as it lands, before the rows can move.
    picks_records: bool,
    state: State<T>,
    pub(super) asked_to_drop_on: Option<NodeId>,
}

type Pick<T> = dyn Fn(&Ui, Point) -> Option<Picked<T>>;
/// Brings a payload up to date, and says whether its record is still there.
pub(super) type Follow<T> = dyn Fn(&Ui, &mut T) -> bool;
type Preview<T> = dyn Fn(&mut Ui, NodeId, &T);
type KeyOrigin = dyn Fn(&Ui) -> Option<Point>;

pub(super) struct Picked<T> {
    pub label: String,
    pub payload: T,
    pub follow: Option<Box<Follow<T>>>,
}

enum State<T> {
    Idle,
    /// A finger has come down on the parent, and on this record if there are records.
    Touched(Option<Picked<T>>),
    Dragging(Box<ActiveDrag<T>>),
    /// The drag was cancelled or refused, and the button is still down.
    Ended,
}

/// The user began to drag from a [`DragSource`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DragStarted;

/// A drag from a [`DragSource`] is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragEnded {
    /// A target took the payload.
    Dropped,
    /// It was let go where nothing takes it.
    Missed,
    /// The user pressed Escape, the drag was interrupted, or the row that was dragged has gone.
    Cancelled,
}

#[builders]
impl<T: Any> DragSource<T> {
    /// Offers a copy of `payload`. The preview shows `label`, and screen readers say it.
    pub fn new(label: impl Into<String>, payload: T) -> Self
    where
        T: Clone,
    {
        let label = label.into();
        let source = Self::picking(move |_, _| Some((label.clone(), payload.clone())));
        Self { takes_parent: true, ..source }
    }

    /// Asks `pick` for a label and a payload as each drag starts, with the point of the parent that
    /// it starts from. With `None` there is no drag.
    pub fn picking(pick: impl Fn(&Ui, Point) -> Option<(String, T)> + 'static) -> Self {
        let source = Self::picking_records(move |ui, point| {
            pick(ui, point).map(|(label, payload)| Picked { label, payload, follow: None })
        });
        Self { picks_records: false, ..source }
    }

    pub(super) fn picking_records(
        pick: impl Fn(&Ui, Point) -> Option<Picked<T>> + 'static,
    ) -> Self {
        let (preview, key_origin, takes_parent, asked_to_drop_on) = Default::default();
        let (pick, state, picks_records) = (Box::new(pick), State::Idle, true);
        Self { pick, preview, key_origin, takes_parent, picks_records, state, asked_to_drop_on }
    }

    /// Has `build` add the widgets that follow the pointer to a node, in place of the label.
    pub fn with_preview(self, build: impl Fn(&mut Ui, NodeId, &T) + 'static) -> Self {
        Self { preview: Some(Box::new(build)), ..self }
    }

    /// Says which point of the parent a drag by keyboard starts from, in place of its middle.
    pub fn with_key_origin(self, origin: impl Fn(&Ui) -> Option<Point> + 'static) -> Self {
        Self { key_origin: Some(Box::new(origin)), ..self }
    }

    /// Whether a drag from it is under way.
    pub fn is_dragging(&self) -> bool {
        matches!(self.state, State::Dragging(_))
    }

    /// Picks up from a point of the parent, and says whether there was anything there.
    fn start(&mut self, cx: &mut Context, origin: Point, device: Device) -> bool {
        let picked = match std::mem::replace(&mut self.state, State::Idle) {
            State::Touched(picked) if self.picks_records && device == Device::Finger => picked,
            _ => (self.pick)(cx.ui(), origin),
        };
        let Some(Picked { label, mut payload, follow }) = picked else { return false };
        if follow.as_ref().is_some_and(|follow| !follow(cx.ui(), &mut payload)) {
            return false;
        }
        let (id, parent, theme) = (cx.id(), cx.parent(), cx.theme());
        let dimming = self.takes_parent.then(|| {
            let opacity = theme.disabled_opacity;
            cx.wrap_parent_paint(move |canvas, paint_self| {
                canvas.opacity(opacity);
                paint_self(canvas);
            })
        });
        let ui = cx.ui_mut();
        Tooltip::dismiss(ui, parent);
        let at = ui.to_window(parent) * origin;
        let overlay = Overlay { anchor: Anchor::At(at), modality: Modality::Passive };
        let preview = ui.add_part(ui.window_of(id), Panel::column().overlay(overlay)).id();
        if let Some(build) = &self.preview {
            build(ui, preview, &payload);
        } else {
            ui.add(preview, DefaultPreview(Caption::new(&*label)));
        }
        let mut drag = ActiveDrag::new(cx, payload, device, at, preview);
        (drag.dimming, drag.follow) = (dimming, follow);
        if device == Device::Keys {
            drag.choose_own(cx.ui(), parent);
            let news = cx.translate(phrase::PICKED_UP, &[("item", &label)]);
            cx.ui_mut().announce(id, news);
        }
        drag.update_aim(cx);
        self.state = State::Dragging(Box::new(drag));
        cx.request_paint();
        cx.emit(DragStarted);
        true
    }

    fn end(&mut self, cx: &mut Context, intent: DragEnded) {
        let State::Dragging(mut drag) = std::mem::replace(&mut self.state, State::Idle) else {
            return;
        };
        cx.set_alarm(None);
        let drops = drag.follow_payload(cx.ui()) && intent == DragEnded::Dropped;
        if drops {
            drag.update_aim(cx);
        }
        drag.aim.take_if(|_| !drops);
        let (id, device) = (cx.id(), drag.device);
        let (ended, news) = match (drag.finish(cx), drops) {
            (true, _) => (DragEnded::Dropped, phrase::DROPPED),
            (_, true) => (DragEnded::Missed, phrase::NOT_DROPPED),
            _ => (DragEnded::Cancelled, phrase::DRAG_CANCELLED),
        };
        if device == Device::Keys {
            let news = cx.translate(news, &[]);
            cx.ui_mut().announce(id, news);
        }
        cx.request_paint();
        cx.emit(ended);
    }
}
