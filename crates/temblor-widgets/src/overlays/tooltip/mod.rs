mod bubble;

use std::time::Duration;

use bubble::Bubble;

use temblor_core::paint::text::TextLayout;
use temblor_core::{
    Anchor, Behavior, Context, Description, Event, Gesture, Handle, IntoNode, Modality, NodeId,
    Overlay, Pad, PointerKind, Side, Ui, View, Widget, properties,
};

use super::is_out_of_reach;
use crate::shared::keep_real_time;

/// Explains its parent when the pointer or a finger rests on that, or the keyboard arrives there.
///
/// It is a decorator. Screen readers get its text as the parent's description.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let undo = ui.add(ui.root(), IconButton::new("Undo", Icon::Undo));
/// ui.add(undo, Tooltip::new("Take back the last change"));
/// ```
#[derive(Debug)]
#[must_use]
pub struct Tooltip {
    text: String,
    side: Side,
    delay: Duration,
    bubble: Option<Handle<Bubble>>,
    /// Whether a long press brought it up.
    touched: bool,
    /// Whether it is to hide, for input that another decorator has kept from it.
    is_dismissed: bool,
}

/// The app shows one tooltip at a time.
#[derive(Default)]
struct Showing {
    tooltip: Option<NodeId>,
    /// Until this real time, the user is browsing tooltips and the next needs no wait.
    instant_until: Duration,
}

#[properties]
impl Tooltip {
    const GRACE_PERIOD: Duration = Duration::from_millis(300);

    /// A tooltip that shows below its parent, after half a second.
    pub fn new(text: impl Into<String>) -> Self {
        let delay = Duration::from_millis(500);
        Self {
            text: text.into(),
            side: Side::Bottom,
            delay,
            bubble: None,
            touched: false,
            is_dismissed: false,
        }
    }

    /// The text.
    ///
    /// With none, the tooltip does not show.
    #[property(nothing, value, no_builder)]
    pub fn text(&self) -> &str;

    /// The side of the parent that it prefers.
    #[property(nothing)]
    pub fn side(&self) -> Side;

    /// How long the pointer or the focus must rest first.
    #[property(nothing, key = "delay_ms")]
    pub fn delay(&self) -> Duration;

    /// Whether it is on the screen.
    pub fn is_open(&self) -> bool {
        self.bubble.is_some()
    }

    /// Hides the tooltips of a node.
    pub(crate) fn dismiss(ui: &mut Ui, node: NodeId) {
        let tooltips = ui.children(node).iter().filter_map(|&child| ui.downcast::<Self>(child));
        Vec::from_iter(tooltips).into_iter().for_each(|tooltip| ui[tooltip].is_dismissed = true);
    }

    fn show_after(&mut self, cx: &mut Context, delay: Duration) {
        keep_real_time(cx);
        let due = cx.now().saturating_add(delay);
        cx.set_alarm(due);
    }

    fn show(&mut self, cx: &mut Context) {
        let (id, parent, gap, ui) = (cx.id(), cx.parent(), cx.theme().spacing.small, cx.ui_mut());
        let other = ui.data_mut::<Showing>().tooltip.and_then(|it| ui.downcast::<Self>(it));
        if let Some(other) = other.filter(|&other| ui[other].is_open()) {
            // Of two that are nested, the inner one says more.
            if ui.is_within(other, parent) {
                return;
            }
            Self::close(ui, other.id());
        }
        if self.is_open() || self.text.is_empty() {
            return;
        }
        // A finger would hide what is below it.
        let side = if self.touched { Side::Top } else { self.side };
        let overlay = Overlay { anchor: Anchor::Facing(side, gap), modality: Modality::Passive };
        let bubble = Bubble { text: TextLayout::new(&self.text) }.overlay(overlay);
        self.bubble = ui.try_insert_part(parent, usize::MAX, bubble).ok();
        ui.data_mut::<Showing>().tooltip = Some(id);
        if let Some(bubble) = self.bubble {
            ui.on_dismiss(bubble, move |ui| Self::close(ui, id));
        }
        if self.touched {
            // The finger came to read, and must not press on its way up. The gesture is not consumed,
            // so that it can still open a context menu.
            cx.capture_pointer();
        }
    }

    /// Closes a tooltip from outside its own methods.
    fn close(ui: &mut Ui, tooltip: NodeId) {
        if let Some(bubble) = ui.downcast::<Self>(tooltip).and_then(|it| ui[it].bubble.take()) {
            ui.remove(bubble);
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        cx.set_alarm(None);
        self.touched = false;
        if let Some(bubble) = self.bubble.take() {
            cx.ui_mut().remove(bubble);
        }
    }
}

impl Widget for Tooltip {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_dismissed) {
            self.hide(cx);
        }
        match self.bubble.map(|bubble| cx.ui_mut().get_mut(bubble)) {
            Some(Some(bubble)) if !self.text.is_empty() => bubble.text.set_text(&self.text),
            Some(_) => self.hide(cx),
            None => {}
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let now = cx.ui().real_time();
        match event {
            Event::PointerEntered => {
                let is_instant =
                    cx.ui().data::<Showing>().is_some_and(|last| now < last.instant_until);
                self.show_after(cx, if is_instant { Duration::ZERO } else { self.delay });
            }
            Event::PointerLeft => {
                if self.is_open() && !self.touched {
                    cx.ui_mut().data_mut::<Showing>().instant_until = now + Self::GRACE_PERIOD;
                }
                self.hide(cx);
            }
            Event::FocusGained if cx.ui().is_focus_visible(cx.id()) => {
                self.show_after(cx, self.delay)
            }
            Event::Gesture(Gesture::LongPress, _) => {
                self.touched = true;
                self.show(cx);
            }
            // A finger has no hover, so it does not wait for the delay that its arrival started.
            Event::PointerMoved(pointer) if pointer.kind == PointerKind::Touch => {
                cx.set_alarm(None)
            }
            Event::Alarm => self.show(cx),
            Event::PointerDown(_)
            | Event::Wheel(_)
            | Event::KeyDown(_)
            | Event::Pad(Pad::Pressed(_))
            | Event::FocusLost
            | Event::Detached => self.hide(cx),
            Event::StateChanged if is_out_of_reach(cx) => self.hide(cx),

            _ => {}
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        // An error that the parent is showing matters more.
        if description.description().is_none() && !self.text.is_empty() {
            description.set_description(self.text());
        }
    }
}
