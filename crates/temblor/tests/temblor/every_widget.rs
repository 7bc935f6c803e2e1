//! What has to hold for each kind of widget.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;

type Add = fn(&mut Ui, NodeId) -> NodeId;

/// Adds a container with two children, so that it has something to show.
fn filled(ui: &mut Ui, parent: NodeId, container: impl IntoNode) -> NodeId {
    let container = ui.add(parent, container.size(200.0, 110.0));
    for name in ["One", "Two"] {
        let page = ui.add(container, Panel::column().background(ColorRole::Selection).named(name));
        ui.add(page, Label::new(name));
    }
    container.id()
}

fn checkers() -> Bitmap {
    Bitmap::from_fn(9, 9, |x, y| if (x + y) % 2 == 0 { Color::BLACK } else { Color::WHITE })
}

#[rustfmt::skip] // One row for each widget.
const WIDGETS: &[Add] = &[
    |ui, at| ui.add(at, Label::new("Text")).id(),
    |ui, at| ui.add(at, TextInput::new("Name")).id(),
    |ui, at| ui.add(at, TextInput::password("Password").with_text("secret")).id(),
    |ui, at| ui.add(at, TextInput::multi_line("Notes").with_text("one\ntwo")).id(),
    |ui, at| ui.add(at, Button::new("Go")).id(),
    |ui, at| ui.add(at, IconButton::new("Play", Icon::Play)).id(),
    |ui, at| ui.add(at, Link::new("Help")).id(),
    |ui, at| ui.add(at, Checkbox::new("Tick").checked()).id(),
    |ui, at| ui.add(at, Switch::new("Music").on()).id(),
    |ui, at| ui.add(at, RadioGroup::new("Level", ["Easy", "Hard"])).id(),
    |ui, at| ui.add(at, Slider::new("Volume", 0.0..=1.0)).id(),
    |ui, at| ui.add(at, NumberInput::new("Count", 0.0..=9.0)).id(),
    |ui, at| ui.add(at, Dropdown::new("Size", ["Small", "Large"])).id(),
    |ui, at| ui.add(at, ProgressBar::new("Done", 0.5)).id(),
    |ui, at| ui.add(at, Spinner::new("Busy")).id(),
    |ui, at| ui.add(at, ColorPicker::new("Tint", Color::hex(0xff7e5f))).id(),
    |ui, at| ui.add(at, Separator::new()).id(),
    |ui, at| filled(ui, at, Panel::row().card()),
    |ui, at| filled(ui, at, ScrollView::new("Scroll")),
    |ui, at| filled(ui, at, Tabs::new("Tabs")),
    |ui, at| filled(ui, at, Splitter::row("Split")),
    |ui, at| filled(ui, at, Collapsible::new("More").open()),
    |ui, at| filled(ui, at, ScreenStack::new()),
    |ui, at| filled(ui, at, NineSlice::new(checkers(), 3.0)),
    |ui, at| ui.add(at, VirtualList::new("Fruit", ["Fig", "Pear"]).height(90.0)).id(),
    |ui, at| ui.add(at, Table::new("Moons", [Column::new("Name")], [["Io"]]).height(90.0)).id(),
    |ui, at| {
        let tree = ui.add(at, TreeView::new("Files").height(90.0));
        ui[tree].add(None, "src");
        tree.id()
    },
    |ui, at| ui.add(at, Image::new("Checkers", checkers()).size(45.0, 45.0)).id(),
    |ui, at| {
        let dot = Painter::new("Dot", |_, canvas| canvas.fill(Circle::new((9.0, 9.0), 8.0), Color::BLACK));
        ui.add(at, dot.size(20.0, 20.0)).id()
    },
    |ui, at| ui.add(at, MenuBar::new("Menus", [MenuItem::submenu("File", [MenuItem::new("Quit", ())])])).id(),
    |ui, at| ui.add(at, Dialog::new("About")).id(),
    |ui, at| ui.add(at, Toast::new("Saved").with_duration(None)).id(),
];

fn show(add: Add) -> (Harness<()>, NodeId) {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().padding(30.0));
    let widget = add(&mut ui, page.id());
    let mut screen = Harness::new(App::new(ui, ()), (440, 320));
    // Past any entrance of its own.
    screen.advance(Duration::from_secs(1));
    screen.advance(Duration::from_secs(1));
    (screen, widget)
}

#[test]
fn a_shaker_moves_any_widget_by_its_offset_and_leaves_it_exactly_at_rest() {
    let shaker = || {
        let orbit = UIShaker::new().amplitude(9.0, 7.0).times(1.0).enabled(true);
        orbit.amplitude_modifier(AmplitudeModifier::Constant)
    };
    for &add in WIDGETS {
        let ((mut still, widget), (mut shaken, _)) = (show(add), show(add));
        let (name, place) = (still.ui().type_name(widget), still.bounds(widget));
        shaken.edit(|ui, _| ui.add(widget, shaker()));

        // The orbit's first three quarters.
        for (wait, right, down) in [(0, 9, 0), (100, 0, 7), (100, -9, 0)] {
            for screen in [&mut still, &mut shaken] {
                screen.advance(Duration::from_millis(wait));
            }
            assert_eq!(shaken.bounds(widget), place, "{name} was laid out anew");
            assert_ne!(shaken.screenshot(), still.screenshot(), "{name} did not move");
            for y in place.y0 as u32..place.y1 as u32 {
                for x in place.x0 as u32..place.x1 as u32 {
                    let moved = shaken.pixel(x.strict_add_signed(right), y.strict_add_signed(down));
                    let Color { r, g, b, .. } = still.pixel(x, y);
                    let error =
                        r.abs_diff(moved.r).max(g.abs_diff(moved.g)).max(b.abs_diff(moved.b));
                    assert!(error <= 2, "{name} is off by {error} at ({x}, {y})");
                }
            }
        }
        for screen in [&mut still, &mut shaken] {
            screen.advance(Duration::from_millis(200));
        }
        assert_eq!(shaken.ui().paint_wrapper_count(widget), 0, "{name} is still wrapped");
        assert_eq!(shaken.screenshot(), still.screenshot(), "{name} is not at rest");
    }
}

#[test]
fn any_widget_recovers_from_having_no_size() {
    for &add in WIDGETS {
        let ((mut untouched, widget), (mut squeezed, _)) = (show(add), show(add));
        let style = untouched.ui().style(widget).clone();
        squeezed.edit(|ui, _| {
            ui.restyle(widget, |style| (style.width, style.height) = (0.0.into(), 0.0.into()))
        });
        squeezed.resize((0, 0));
        squeezed.edit(|ui, _| ui.restyle(widget, |squeezed| *squeezed = style));
        squeezed.resize((440, 320));
        for screen in [&mut untouched, &mut squeezed] {
            screen.advance(Duration::from_secs(1));
        }
        assert_eq!(
            squeezed.screenshot(),
            untouched.screenshot(),
            "{}",
            untouched.ui().type_name(widget)
        );
    }
}
