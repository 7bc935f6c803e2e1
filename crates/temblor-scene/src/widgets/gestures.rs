//! Clicks, swipes and the like on widgets that take no input of their own, such as a card.
//!
//! A widget gets its [`Listener`] only when one of these events has actions. The listener takes only
//! the gestures that have, so the others go on to the widgets around it.

use std::any::TypeId;
use std::rc::Rc;

use temblor::accesskit::{Action, Role};
use temblor::paint::Point;
use temblor::{
    Behavior, Context, Emits, Event, Gesture, Handle, Image, Key, NineSlice, NodeId, Panel, Side,
    Sprite, Ui, View, Widget,
};

use crate::catalog::{self, Listen};
use crate::describe::Description;
use crate::{EventType, Properties};

/// What the user did to a widget, which emits this.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Noticed {
    Click,
    DoubleClick,
    LongPress,
    Swipe(Side),
    /// The pointer came, or went.
    Pointer(bool),
    /// The focus came, or went.
    Focus(bool),
}

impl Emits<Noticed> for Panel {}
impl Emits<Noticed> for Image {}
impl Emits<Noticed> for NineSlice {}
impl Emits<Noticed> for Sprite {}

const EVENTS: [(&str, Noticed, &str); 11] = [
    (
        "click",
        Noticed::Click,
        "It was pressed. With this event it is a button, for the keyboard and screen readers too.",
    ),
    (
        "double_click",
        Noticed::DoubleClick,
        "It was clicked or tapped twice. The first is a `click` too.",
    ),
    ("long_press", Noticed::LongPress, "A finger rested on it."),
    ("swipe_left", Noticed::Swipe(Side::Left), "A quick stroke went to the left."),
    ("swipe_right", Noticed::Swipe(Side::Right), "A quick stroke went to the right."),
    ("swipe_up", Noticed::Swipe(Side::Top), "A quick stroke went up."),
    ("swipe_down", Noticed::Swipe(Side::Bottom), "A quick stroke went down."),
    ("pointer_enter", Noticed::Pointer(true), "The pointer came onto it."),
    ("pointer_leave", Noticed::Pointer(false), "The pointer left it."),
    ("focus_enter", Noticed::Focus(true), "The focus came to it, or to a widget in it."),
    ("focus_leave", Noticed::Focus(false), "The focus left it and all that is in it."),
];

/// Adds all the events.
pub(super) fn with_gestures<W: Emits<Noticed>>(description: Description<W>) -> Description<W> {
    EVENTS.into_iter().fold(description, add)
}

/// Adds only `click`.
pub(super) fn clickable<W: Emits<Noticed>>(description: Description<W>) -> Description<W> {
    add(description, EVENTS[0])
}

fn add<W: Emits<Noticed>>(
    description: Description<W>,
    (name, wanted, help): (&'static str, Noticed, &'static str),
) -> Description<W> {
    let listen: Listen =
        Rc::new(move |ui: &mut Ui, node: Option<NodeId>, heard: catalog::Listener| {
            let tell = move |ui: &mut Ui, source, noticed: &Noticed| {
                if *noticed == wanted {
                    heard(ui, source, Properties::new());
                }
            };
            let Some(node) = node else {
                ui.on_any(tell);
                return;
            };
            if let Some(source) = ui.downcast::<W>(node) {
                ui.on(source, move |ui, noticed| tell(ui, node, noticed));
                Listener::watch(ui, node, wanted);
            }
        });
    // Actions can move the focus, and can move a widget under the pointer.
    let by_user = !matches!(wanted, Noticed::Pointer(_) | Noticed::Focus(_));
    let event = EventType::new(name, help, Some((TypeId::of::<Noticed>(), listen)));
    description.add_event(EventType { by_user, ..event })
}

/// A part that sees its parent's input.
#[derive(Default)]
struct Listener {
    wanted: Vec<Noticed>,
    /// Where in the window the last press began that no widget inside had taken.
    press: Option<Point>,
}

/// What emits a node's events.
#[derive(Default)]
struct Watchers {
    listener: Option<Handle<Listener>>,
    /// Whether a handler follows the focus. That needs no listener, which would stop the pointer.
    has_focus_handler: bool,
}

impl Listener {
    fn watch(ui: &mut Ui, node: NodeId, wanted: Noticed) {
        if let Noticed::Focus(_) = wanted {
            return watch_focus(ui, node);
        }
        match ui.node_data_mut::<Watchers>(node).listener {
            Some(listener) => ui[listener].wanted.push(wanted),
            None => {
                let listener = ui.add_part(node, Self { wanted: vec![wanted], press: None });
                ui.node_data_mut::<Watchers>(node).listener = Some(listener);
            }
        }
    }

    fn is_button(&self) -> bool {
        self.wanted.contains(&Noticed::Click)
    }

    fn interpret(&mut self, cx: &Context, event: &Event) -> Option<Noticed> {
        let in_window = |point| cx.ui().to_window(cx.parent()) * point;
        match *event {
            Event::PointerDown(pointer) => {
                self.press = pointer.is_primary().then(|| in_window(pointer.origin));
                None
            }
            // A tap on a field or a slider comes here too, but its press has not.
            Event::Gesture(gesture, pointer) => match gesture {
                _ if self.press?.distance(in_window(pointer.origin)) > 0.01 => None,
                Gesture::Tap => Some(Noticed::Click),
                Gesture::DoubleTap => Some(Noticed::DoubleClick),
                Gesture::LongPress => Some(Noticed::LongPress),
                _ => None,
            }
            .inspect(|noticed| _ = self.press.take_if(|_| self.wanted.contains(noticed))),
            Event::PointerEntered => Some(Noticed::Pointer(true)),
            Event::PointerLeft => Some(Noticed::Pointer(false)),
            Event::KeyDown(press) if matches!(press.key, Key::Enter | Key::Space) => {
                let is_plain = press.modifiers.is_empty() && !press.repeat;
                (is_plain && cx.ui().has_focus(cx.parent())).then_some(Noticed::Click)
            }
            Event::Access(request) if request.action == Action::Click => Some(Noticed::Click),
            _ => None,
        }
    }
}

fn watch_focus(ui: &mut Ui, node: NodeId) {
    if !std::mem::replace(&mut ui.node_data_mut::<Watchers>(node).has_focus_handler, true) {
        ui.on_focus(node, move |ui, is_within| ui.emit(node, Noticed::Focus(is_within)));
    }
}

impl Widget for Listener {
    fn behavior(&self) -> Behavior {
        let focus = if self.is_button() { Behavior::FOCUSABLE } else { Behavior::empty() };
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT | focus
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let noticed = match *event {
            // A swipe may start on a button.
            Event::Gesture(Gesture::Swipe(side), _) => Some(Noticed::Swipe(side)),
            _ => self.interpret(cx, event),
        };
        if let Some(noticed) = noticed.filter(|noticed| self.wanted.contains(noticed)) {
            let parent = cx.parent();
            cx.ui_mut().emit(parent, noticed);
            if !matches!(noticed, Noticed::Pointer(_)) {
                cx.consume();
            }
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut temblor::Description) {
        if self.is_button() {
            description.set_role(Role::Button);
            description.add_action(Action::Click);
        }
    }
}
