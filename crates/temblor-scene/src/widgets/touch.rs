//! What is made for touch screens and gamepads.

use std::time::Duration;

use temblor::{Active, Carousel, Changed, Idle, IdleTimer, Rumble, ScreenKeyboard, ZoomView};

use super::{containers, effects};
use crate::describe::Description;
use crate::{Catalog, Mode};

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
        .sample("size", [200.0, 120.0]),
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
        .sample("size", [200.0, 120.0]),
    );
    catalog.register(
        Description::new(
            "screen_keyboard",
            "A keyboard that comes up when a field is touched.",
            ScreenKeyboard::new,
        )
        .family(effects::FAMILY)
        .declared(),
    );
    let timer = || IdleTimer::after(Duration::from_secs(60));
    catalog.register(
        Description::new("idle_timer", "Tells when nobody has touched the app for a while.", timer)
            .family(effects::FAMILY)
            .declared()
            .when_added(|ui, timer, mode| ui.set_disabled(timer, mode == Mode::Inert))
            .event::<Idle>("idle", "Nobody has touched the app for its time.")
            .event::<Active>("active", "Someone has touched the app again."),
    );
    catalog.register(
        Description::new("rumble", "Has the gamepad rumble as its parent shakes.", Rumble::new)
            .family(effects::FAMILY)
            .declared(),
    );
}
