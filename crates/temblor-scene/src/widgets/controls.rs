//! Things to press and tick, and to watch.

use temblor::{
    Border, Button, ButtonKind, Changed, Checkbox, Clicked, ColorRole, Icon, IconButton, Link,
    ProgressBar, Spinner, Switch,
};

use crate::describe::codec::{choice, distance, theme_color};
use crate::describe::{Description, Record};
use crate::{Catalog, Mode};

pub(super) const FAMILY: &str = "Controls";
const PRESSED: &str = "It was pressed.";

pub(super) fn register(catalog: &mut Catalog) {
    buttons(catalog);
    toggles(catalog);
    indicators(catalog);
}

scene_values! {
    Border => Record::new(|| Self { width: 1.0, color: ColorRole::Border.into() })
        .member("width", "Its width.", distance(), at!(width))
        .member("color", "Its colour.", theme_color(), at!(color))
        .codec(),
    ButtonKind => choice([
        ("normal", Self::Normal),
        ("primary", Self::Primary),
        ("danger", Self::Danger),
        ("quiet", Self::Quiet),
    ]),
}

fn buttons(catalog: &mut Catalog) {
    catalog.register(
        Description::new("button", "Does something when it is pressed.", || Button::new(""))
            .family(FAMILY)
            .declared()
            .input::<Clicked>("click", PRESSED)
            .sample("text", "Button"),
    );
    catalog.register(
        Description::new("icon_button", "A square button with only an icon.", || {
            IconButton::new("", Icon::Play)
        })
        .family(FAMILY)
        .declared()
        .input::<Clicked>("click", PRESSED)
        .sample("label", "Play"),
    );
    catalog.register(
        Description::new("link", "Underlined text to press. It opens nothing by itself.", || {
            Link::new("")
        })
        .family(FAMILY)
        .declared()
        .input::<Clicked>("click", PRESSED)
        .sample("text", "Link"),
    );
}

fn toggles(catalog: &mut Catalog) {
    catalog.register(
        Description::new("checkbox", "A box to tick.", || Checkbox::new(""))
            .family(FAMILY)
            .declared()
            .input::<Changed>("change", "The user ticked or cleared it.")
            .sample("label", "Checkbox"),
    );
    catalog.register(
        Description::new("switch", "Turns something on or off.", || Switch::new(""))
            .family(FAMILY)
            .declared()
            .input::<Changed>("change", "The user turned it on or off.")
            .sample("label", "Switch"),
    );
}

fn indicators(catalog: &mut Catalog) {
    catalog.register(
        Description::new("progress_bar", "Shows how much is done, or is left.", || {
            ProgressBar::new("", 0.0)
        })
        .family(FAMILY)
        .declared()
        .sample("label", "Progress")
        .sample("value", 0.6),
    );
    catalog.register(
        Description::new("spinner", "Shows that something is under way.", || Spinner::new(""))
            .family(FAMILY)
            .declared()
            .when_added(|ui, spinner, mode| {
                if mode == Mode::Inert {
                    ui.set_subtree_paused(spinner, true);
                }
            })
            .sample("label", "Loading"),
    );
}
