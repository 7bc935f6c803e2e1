//! Things to press and tick, and to watch.

use temblor::{
    Border, Button, ButtonKind, Changed, Checkbox, Clicked, ColorRole, Icon, IconButton, Link,
    ProgressBar, Spinner, Switch,
};

use super::SPOKEN_LABEL;
use crate::describe::codec::{choice, distance, flag, fraction, icon, text, theme_color};
use crate::describe::{Description, Record};
use crate::{Catalog, Mode};

pub(super) const FAMILY: &str = "Controls";
const PRESSED: &str = "It was pressed.";
const BESIDE: &str = "The text beside it.";
const STANDS_OUT: &str = "How much it stands out.";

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
    let kind = <ButtonKind as crate::describe::SceneValue>::codec(None);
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
        .text("label", SPOKEN_LABEL, IconButton::label, IconButton::set_label)
        .property("icon", "The icon.", icon(), |button| button.icon().clone(), IconButton::set_icon)
        .property("kind", STANDS_OUT, kind, IconButton::kind, IconButton::set_kind)
        .input::<Clicked>("click", PRESSED)
        .sample("label", "Play"),
    );
    catalog.register(
        Description::new("link", "Underlined text to press. It opens nothing by itself.", || {
            Link::new("")
        })
        .family(FAMILY)
        .text("text", "The text.", Link::text, Link::set_text)
        .is_value()
        .property(
            "url",
            "Its address, for screen readers and Rust code.",
            text().optional(),
            |link| link.url().map(str::to_owned),
            Link::set_url,
        )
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
            .text("label", BESIDE, Switch::label, Switch::set_label)
            .property("checked", "Whether it is on.", flag(), Switch::is_on, Switch::set_on)
            .is_value()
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
        .text("label", SPOKEN_LABEL, ProgressBar::label, ProgressBar::set_label)
        .property(
            "value",
            "How full it is.",
            fraction(),
            ProgressBar::value,
            ProgressBar::set_value,
        )
        .is_value()
        .property(
            "color",
            "The colour of the full part.",
            theme_color(),
            ProgressBar::fill_color,
            ProgressBar::set_color,
        )
        .sample("label", "Progress")
        .sample("value", 0.6),
    );
    catalog.register(
        Description::new("spinner", "Shows that something is under way.", || Spinner::new(""))
            .family(FAMILY)
            .text("label", SPOKEN_LABEL, Spinner::label, Spinner::set_label)
            .property(
                "color",
                "The colour of the part that turns.",
                theme_color(),
                Spinner::fill_color,
                Spinner::set_color,
            )
            .when_added(|ui, spinner, mode| {
                if mode == Mode::Inert {
                    ui.set_subtree_paused(spinner, true);
                }
            })
            .sample("label", "Loading"),
    );
}
