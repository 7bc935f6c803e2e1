//! Actions and what shows them, the undo stack, and settings that last.

mod actions;
mod looks;
mod palette;
mod persistence;
mod toolbar;
mod undo;

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::Step::*;
use crate::laws::{Case, laws};

/// The names of the actions that have run, in order.
type Log = Signal<Vec<&'static str>>;

/// An action that notes its name when it runs.
fn logged(log: Log, name: &'static str) -> NewNode<Action> {
    Action::running(name, move |ui| ui[log].push(name))
}

fn show(ui: Ui, size: (u32, u32)) -> Harness<()> {
    Harness::new(App::new(ui, ()), size)
}

fn toolbar(ui: &mut Ui, width: f64) -> AnyNode {
    let is_on = ui.signal(true);
    // For the palette to search for.
    ui.clipboard().set_text("x");
    let actions = [
        Action::toggle("Follow", is_on).with_icon(Icon::ArrowDown),
        Action::new("Open").shortcut(Shortcut::command('o')),
        Action::new("Export").with_icon(Icon::Save).into_node(),
        CommandPalette::action(),
    ];
    let handles = actions.each_ref().map(|_| ui.reserve());
    let actions = actions.into_iter().zip(handles).map(|(action, handle)| action.known_as(handle));
    let tools = (handles.map(ActionButton::new), TextInput::new("Search").grow(1.0));
    Toolbar::new("Tools").width(width).with_children((Vec::from_iter(actions), tools)).erased()
}

fn tabs(_: &mut Ui) -> AnyNode {
    let pages = ["One", "Two", "Three"].map(|name| Label::new(format!("Page {name}")).named(name));
    let tabs = Tabs::new("Files").closable().reorderable().with_children(pages);
    Panel::column().background(Color::BLACK).with_children(tabs).erased()
}

fn asking(_: &mut Ui) -> AnyNode {
    let question = MessageDialog::confirm("Sure?", "It is final.", "Go");
    let ask =
        move |ui: &mut Ui, _: &Clicked| question.clone().with_kind(ToastKind::Warning).show(ui);
    Button::new("Ask").when(ask).erased()
}

pub(crate) const CASES: &[Case] = &[
    (
        |ui| toolbar(ui, 280.0),
        &[
            Hover("Follow"),
            Press("Follow"),
            Release,
            Keys("Command+Shift+P"),
            Keys("Command+V"),
            Keys("Command+V"),
        ],
    ),
    (|ui| toolbar(ui, 220.0), &[Click("More actions"), Keys("Down"), Keys("Escape")]),
    (|_| StatusBar::new("Ready").with_children(Link::new("Help")).erased(), &[]),
    (tabs, &[Hover("Close Two"), Press("Close Two"), Release, Press("One"), HoverAt(150.0, 40.0)]),
    (
        |_| {
            Button::new("Filter")
                .with_children(Popover::new("Filters").with_children(Checkbox::new("Unread")))
                .erased()
        },
        &[Click("Filter"), Keys("Escape")],
    ),
    (asking, &[Click("Ask"), Keys("Enter")]),
];

laws!(CASES);
