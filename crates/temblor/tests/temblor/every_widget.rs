//! The laws, for the basic widgets.

use temblor::prelude::*;

use crate::laws::{Case, laws};

/// A container with two children, so that it has something to show.
fn filled(container: impl IntoNode) -> AnyNode {
    let page = |name| {
        Panel::column().background(ColorRole::Selection).named(name).with_children(Label::new(name))
    };
    container.size(200.0, 110.0).with_children(["One", "Two"].map(page)).erased()
}

fn checkers() -> Bitmap {
    Bitmap::from_fn(9, 9, |x, y| if (x + y) % 2 == 0 { Color::BLACK } else { Color::WHITE })
}

#[rustfmt::skip] // One row for each widget.
const WIDGETS: &[Case] = &[
    (|_| Label::new("Text").erased(), &[]),
    (|_| TextInput::new("Name").erased(), &[]),
    (|_| TextInput::password("Password").with_text("secret").erased(), &[]),
    (|_| TextInput::multi_line("Notes").with_text("one\ntwo").erased(), &[]),
    (|_| Button::new("Go").erased(), &[]),
    (|_| IconButton::new("Play", Icon::Play).erased(), &[]),
    (|_| Link::new("Help").erased(), &[]),
    (|_| Checkbox::new("Tick").checked().erased(), &[]),
    (|_| Switch::new("Music").on().erased(), &[]),
    (|_| RadioGroup::new("Level", ["Easy", "Hard"]).erased(), &[]),
    (|_| Slider::new("Volume", 0.0..=1.0).erased(), &[]),
    (|_| NumberInput::new("Count", 0.0..=9.0).erased(), &[]),
    (|_| Dropdown::new("Size", ["Small", "Large"]).erased(), &[]),
    (|_| ProgressBar::new("Done", 0.5).erased(), &[]),
    (|_| Spinner::new("Busy").erased(), &[]),
    (|_| ColorPicker::new("Tint", Color::hex(0xff7e5f)).erased(), &[]),
    (|_| Separator::new().erased(), &[]),
    (|_| filled(Panel::row().card()), &[]),
    (|_| filled(ScrollView::new("Scroll")), &[]),
    (|_| filled(Tabs::new("Tabs")), &[]),
    (|_| filled(Splitter::row("Split")), &[]),
    (|_| filled(Collapsible::new("More").open()), &[]),
    (|_| filled(ScreenStack::new()), &[]),
    (|_| filled(NineSlice::new(checkers(), 3.0)), &[]),
    (|_| VirtualList::new("Fruit", ["Fig", "Pear"]).height(90.0).erased(), &[]),
    (|_| Table::new("Moons", [Column::new("Name")], [["Io"]]).height(90.0).erased(), &[]),
    (|_| {
        let mut tree = TreeView::new("Files");
        tree.add(None, "src");
        tree.height(90.0).erased()
    }, &[]),
    (|_| Image::new("Checkers", checkers()).size(45.0, 45.0).erased(), &[]),
    (|_| {
        let dot = Painter::new("Dot", |_, canvas| canvas.fill(Circle::new((9.0, 9.0), 8.0), Color::BLACK));
        dot.size(20.0, 20.0).erased()
    }, &[]),
    (|_| MenuBar::new("Menus", [MenuItem::submenu("File", [MenuItem::new("Quit", ())])]).erased(), &[]),
    (|_| Dialog::new("About").erased(), &[]),
    (|_| Toast::new("Saved").with_duration(None).erased(), &[]),
];

laws!(WIDGETS, a_shaker_moves_it_and_leaves_it_exactly_at_rest, it_recovers_from_having_no_size);
