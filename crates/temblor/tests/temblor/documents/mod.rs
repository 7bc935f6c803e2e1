//! Labels with links, pictures and a selection, and the Markdown view.

mod manual;
mod markdown;
mod rich_label;

use temblor::CursorIcon;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::Step::*;
use crate::laws::{Case, laws};
use crate::stage::ms;

const EVERY_BLOCK: &str = "## Title\n\n- [x] `done` [link](a)\n1. ![alt](b)\n> - quote\n***\n|a|b|\n|-|-|\n|c|d|\n```\nlet x = 1;\n```";

pub(crate) const CASES: &[Case] = &[
    (
        |_| {
            let label = Label::new("Read ").append_link("this", "a").append_icon(Icon::Info, "now");
            label.selectable().with_highlights([0..1, 2..4]).into()
        },
        &[Hover("this"), Click("this"), Keys("Command+A")],
    ),
    (
        |_| Markdown::new(EVERY_BLOCK).height(200.0).into(),
        &[Hover("link"), Click("link"), Keys("Command+A"), Keys("End")],
    ),
];

laws!(CASES);

/// Shows a widget in an app that notes the address of each link that is followed.
fn show<N: IntoNode>(widget: N) -> (Harness<Vec<String>>, Handle<N::Widget>) {
    let mut ui = Ui::new();
    let widget = ui.add(ui.root(), widget);
    ui.add(ui.root(), Button::new("After"));
    let mut app = App::new(ui, Vec::new());
    app.on_any(|_, followed, _, link: &LinkClicked| followed.push(link.url.clone()));
    (Harness::new(app, (320, 240)), widget)
}

fn copied(screen: &mut Harness<Vec<String>>) -> String {
    screen.keys("Command+C");
    screen.edit(|ui, _| ui.clipboard().text()).unwrap_or_default()
}

fn cursor(screen: &Harness<Vec<String>>) -> CursorIcon {
    screen.app().cursor(screen.ui().root()).unwrap_or_default()
}

/// The points just inside the left and the right end of something.
fn ends_of(screen: &Harness<Vec<String>>, name: &str) -> [Point; 2] {
    let bounds = screen.bounds(name);
    [bounds.x0 + 1.0, bounds.x1 - 1.0].map(|x| Point::new(x, bounds.center().y))
}

/// How many pixels of an area have exactly this colour.
fn count(screen: &Harness<Vec<String>>, area: Rect, color: Color) -> usize {
    let (rows, columns) = (area.y0 as u32..area.y1 as u32, area.x0 as u32..area.x1 as u32);
    rows.map(|y| columns.clone().filter(|&x| screen.pixel(x, y) == color).count()).sum()
}
