//! Things that float over the window.

use std::time::Duration;

use temblor::{
    Anchor, Behavior, Changed, Clicked, Context, Dialog, Dismissed, Emits, Event, Handle, Popover,
    Popup, Rejected, Side, Toast, ToastKind, Tooltip, Ui, Widget,
};

use crate::describe::codec::{choice, flag, milliseconds, text};
use crate::describe::{Codec, Description, Record, SceneValue};
use crate::scene::Passing;
use crate::{Catalog, Mode, Node};

pub(super) const FAMILY: &str = "Overlays";

scene_values! {
    Side => choice([
        ("top", Self::Top),
        ("bottom", Self::Bottom),
        ("left", Self::Left),
        ("right", Self::Right),
    ]),
}

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(
        Description::new(
            "dialog",
            "A card over the window. While it is visible, nothing behind it reacts.",
            || Dialog::new(""),
        )
        .family(FAMILY)
        .container()
        .declared()
        .shared_value("visible")
        .two_way(flag())
        .when_added(|ui, dialog, mode| {
            if mode == Mode::Inert {
                ui.set_visible(dialog, false);
            }
        })
        .input::<Dismissed>("dismiss", "The user closed it with Escape.")
        .input::<Rejected>("reject", "The user tried to get past it.")
        .sample("title", "Dialog")
        .sample("visible", false)
        .sample_child(Node::new("label").with("text", "Escape closes it.")),
    );
    catalog.register(
        Description::new("tooltip", "Explains its parent when the pointer rests there.", || {
            Tooltip::new("")
        })
        .family(FAMILY)
        .declared()
        .when_added(|ui, tooltip, mode| ui.set_disabled(tooltip, mode == Mode::Inert))
        .sample("text", "Tooltip"),
    );
    catalog.register(
        Description::new("popover", "A card that a click on its parent opens.", || {
            Popover::new("")
        })
        .family(FAMILY)
        .container()
        .declared()
        .when_added(|ui, popover, mode| {
            if mode == Mode::Inert {
                ui.set_visible(popover, false);
            }
        })
        .input::<Changed>("change", "The user opened or closed it.")
        .input::<Dismissed>("dismiss", "The user backed out of it.")
        .sample_child(Node::new("label").with("text", "Escape closes it.")),
    );
    catalog.register(popup());
    catalog.register(toast());
}

pub(super) fn news_kind() -> Codec<ToastKind> {
    choice([
        ("info", ToastKind::Info),
        ("success", ToastKind::Success),
        ("warning", ToastKind::Warning),
        ("error", ToastKind::Error),
    ])
}

fn popup() -> Description<Popup> {
    let side = |popup: &Popup| match popup.anchor() {
        Anchor::Beside(side, _) => Some(side),
        _ => None,
    };
    let set_side = |popup: &mut Popup, side: Option<Side>| {
        if let (Anchor::Beside(_, gap), Some(side)) = (popup.anchor(), side) {
            popup.set_anchor(Anchor::Beside(side, gap));
        }
    };
    Description::new("popup", "A plain card beside its parent, while it is `open`.", || {
        Popup::new("")
    })
    .family(FAMILY)
    .container()
    .declared()
    .property(
        "side",
        "The side of its parent that it prefers.",
        Option::codec(None),
        side,
        set_side,
    )
    .when_added(|ui, popup, mode| {
        if mode == Mode::Inert {
            ui.set_visible(popup, false);
        }
    })
    .event::<Changed>("change", "It closed itself.")
    .event::<Dismissed>("dismiss", "The user backed out of it.")
    .sample("padding", 12.0)
    .sample_child(Node::new("label").with("text", "Escape closes it."))
}

fn toast() -> Description<Toaster> {
    let duration = variant!(milliseconds(), Some).or(choice([("forever", None)]));
    Description::new(
        "toast",
        "A short message at the foot of the window, each time that it is shown.",
        Toaster::new,
    )
    .family(FAMILY)
    .member("text", "The message.", text(), at!(text))
    .is_value()
    .member("kind", "What kind of news it brings.", news_kind(), at!(kind))
    .member("action", "The text of its button.", text().optional(), at!(action))
    .member("duration_ms", "How long it stays.", duration, at!(duration))
    .input::<Clicked>("click", "Its button was pressed.")
    .event::<Dismissed>("dismiss", "Its time ran out, or the user closed it.")
    .action_with("show", "Shows the message.", Record::new(|| ()), |ui, toaster, ()| {
        Toaster::show(ui, toaster)
    })
    .action_with("hide", "Takes the message away.", Record::new(|| ()), |ui, toaster, ()| {
        Toaster::hide(ui, toaster)
    })
    .sample("text", "Saved")
}

/// Stands for a [`Toast`] in a scene. A toast is gone once it has been seen, and this makes the next.
struct Toaster {
    text: String,
    kind: ToastKind,
    action: Option<String>,
    duration: Option<Duration>,
    showing: Option<Handle<Toast>>,
    /// What the toast did, to be told to the scene.
    pending: Vec<fn(&mut Context)>,
}

impl Toaster {
    fn new() -> Self {
        let usual = Toast::new("");
        let (kind, duration) = (usual.kind(), usual.duration());
        Self {
            text: String::new(),
            kind,
            action: None,
            duration,
            showing: None,
            pending: Vec::new(),
        }
    }

    fn show(ui: &mut Ui, toaster: Handle<Self>) {
        // One at a time, so that a timer cannot pile them up without end.
        Self::hide(ui, toaster);
        let Self { text, kind, action, duration, .. } = &ui[toaster];
        let mut toast = Toast::new(text).with_duration(*duration);
        toast.set_kind(*kind);
        toast.set_action(action.clone());
        let parent = ui.parent(toaster).expect("a decorator has a parent");
        let Ok(toast) = ui.try_insert(parent, usize::MAX, toast) else { return };
        ui[toaster].showing = Some(toast);
        ui.node_data_mut::<Passing>(toast);
        ui.on(toast, move |ui, _: &Clicked| ui[toaster].pending.push(|cx| cx.emit(Clicked)));
        ui.on(toast, move |ui, _: &Dismissed| ui[toaster].pending.push(|cx| cx.emit(Dismissed)));
    }

    fn hide(ui: &mut Ui, toaster: Handle<Self>) {
        if let Some(toast) = ui[toaster].showing.take() {
            ui.remove(toast);
        }
    }
}

impl Emits<Clicked> for Toaster {}
impl Emits<Dismissed> for Toaster {}

impl Widget for Toaster {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.pending.drain(..).for_each(|tell| tell(cx));
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Some(toast) = self.showing.take_if(|_| matches!(event, Event::Detached)) {
            cx.ui_mut().remove(toast);
        }
    }
}
