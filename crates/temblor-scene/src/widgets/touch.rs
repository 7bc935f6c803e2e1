//! What is made for touch screens and gamepads.

use std::time::Duration;

use temblor::{
    Active, Behavior, Carousel, Changed, Emits, Idle, IdleTimer, InputDevice, KeyboardLanguage,
    Rumble, ScreenKeyboard, Ui, Widget, ZoomView,
};

use super::{containers, last_heard};
use crate::describe::codec::{list, text};
use crate::describe::{Codec, Description, Record};
use crate::{Catalog, Mode, Node};

const FAMILY: &str = "Touch and gamepads";

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(
        Description::new(
            "carousel",
            "Shows one child at a time, and snaps to a page after a drag.",
            || Carousel::new(""),
        )
        .family(containers::FAMILY)
        .container()
        .declared()
        .input::<Changed>("change", "The user turned to another page.")
        .sample("size", [200.0, 120.0])
        .sample_child(page("First"))
        .sample_child(page("Second")),
    );
    catalog.register(
        Description::new(
            "zoom_view",
            "Lets the user zoom into its children and pan over them.",
            || ZoomView::new(""),
        )
        .family(containers::FAMILY)
        .container()
        .declared()
        .input::<Changed>("change", "The user zoomed.")
        .sample("size", [200.0, 120.0])
        .sample_child(page("Zoom in").with("grow", 1.0)),
    );
    catalog.register(
        Description::new(
            "screen_keyboard",
            "A keyboard that comes up when a field is touched.",
            ScreenKeyboard::new,
        )
        .family(FAMILY)
        .declared()
        .given(
            "own_languages",
            "Languages to offer beside the built-in ones.",
            list(language()),
            |keyboard, all| {
                let without = std::mem::replace(keyboard, ScreenKeyboard::new());
                *keyboard = all.into_iter().fold(without, ScreenKeyboard::with_language);
            },
        )
        .fixed(),
    );
    catalog.register(device_watcher());
    let timer = || IdleTimer::after(Duration::from_secs(60));
    catalog.register(
        Description::new("idle_timer", "Tells when nobody has touched the app for a while.", timer)
            .family(FAMILY)
            .declared()
            .when_added(|ui, timer, mode| ui.set_disabled(timer, mode == Mode::Inert))
            .event::<Idle>("idle", "Nobody has touched the app for its time.")
            .event::<Active>("active", "Someone has touched the app again."),
    );
    catalog.register(
        Description::new("rumble", "Has the gamepad rumble as its parent shakes.", Rumble::new)
            .family(FAMILY)
            .declared(),
    );
}

fn page(text: &str) -> Node {
    let card = Node::new("panel").with("name", text).with("card", true);
    card.with("align", "center")
        .with("justify", "center")
        .child(Node::new("label").with("text", text))
}

fn language() -> Codec<KeyboardLanguage> {
    let rows = "A text for each row, with spaces between its keys. A key types its first character, and offers the others as accents.";
    Record::new(<(String, String, Vec<String>)>::default)
        .given("tag", "Its tag, such as \"es\".", text(), |it, tag| it.0 = tag)
        .required()
        .given("name", "Its name in that language.", text(), |it, name| it.1 = name)
        .required()
        .given("rows", rows, list(text()), |it, rows| it.2 = rows)
        .required()
        .codec()
        .map(|(tag, name, rows)| KeyboardLanguage::new(tag, name, rows.join("\n")), |_| None)
}

/// Emits the device that the user has turned to.
struct DeviceWatcher;

impl Emits<InputDevice> for DeviceWatcher {}

impl Widget for DeviceWatcher {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }
}

fn device_watcher() -> Description<DeviceWatcher> {
    let help = "It was added, or the user turned to another. `event.device` is \"mouse\", \"touch\", \"keyboard\" or \"gamepad\".";
    Description::new("input_device", "Tells which device the user works with.", || DeviceWatcher)
        .family(FAMILY)
        .when_added(|ui, watcher, _| {
            ui.follow(watcher, Ui::last_device, move |ui, device| ui.emit(watcher, device));
        })
        .event_with("change", help, |device: &InputDevice| {
            last_heard::detail("device", &format!("{device:?}").to_lowercase())
        })
}
