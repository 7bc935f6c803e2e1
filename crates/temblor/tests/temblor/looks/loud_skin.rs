//! Nothing of the theme shows through a skin that covers every part.
//!
//! The theme here has only reds, and the skin has no red at all. So any red on the screen, however it
//! has been blended, was painted in a theme's colour behind the skin's back.

use std::sync::{Arc, Mutex};

use super::*;

type Build = fn(&mut Ui) -> AnyNode;

/// What the user does to a widget. The screen is checked after each step.
#[derive(Clone, Copy, Debug)]
enum Step {
    Hover(&'static str),
    Press(&'static str),
    Click(&'static str),
    PressAt(f64, f64),
    HoverAt(f64, f64),
    Release,
    Keys(&'static str),
    Wait,
}
use Step::*;

fn pages(names: &[&str]) -> Vec<NewNode<Panel>> {
    names.iter().map(|&name| Panel::column().grow(1.0).named(name)).collect()
}

fn menu() -> Vec<MenuItem<u8>> {
    vec![
        MenuItem::new("Open", 0).with_icon(Icon::Folder).with_shortcut(Key::F(3)),
        MenuItem::new("Wrap", 1).with_checked(true),
        MenuItem::separator(),
        MenuItem::new("Print", 2).disabled(),
        MenuItem::submenu("More", [MenuItem::new("Quit", 3)]),
    ]
}

fn table() -> Table {
    let columns = [Column::new("Moon").sortable().editable(), Column::new("Size")];
    Table::new("Moons", columns, [["Io", "3"], ["Titan", "5"]])
}

fn tree() -> TreeView {
    let mut tree = TreeView::new("Files");
    let folder = tree.add(None, "src");
    tree.add(folder, "main.rs");
    tree.set_icon(folder, Icon::Folder);
    tree
}

fn drag_and_drop() -> NewNode<Panel> {
    Panel::column().gap(8.0).with_children((
        Label::new("Coin").with_children(DragSource::new("A coin", 1)),
        Label::new("Purse").height(60.0).with_children(DropTarget::<i32>::new()),
    ))
}

#[rustfmt::skip] // One row for each widget.
const CASES: &[(Build, &[Step])] = &[
    (|_| Label::new("Text").heading(1).erased(), &[]),
    (|_| Link::new("It").erased(), &[Press("It")]),
    (|_| Button::new("It").with_icon(Icon::Save).erased(), &[Hover("It"), Press("It")]),
    (|_| Button::new("It").primary().erased(), &[Hover("It"), Press("It")]),
    (|_| Button::new("It").danger().erased(), &[Hover("It"), Press("It")]),
    (|_| IconButton::new("It", Icon::Play).erased(), &[Hover("It"), Press("It")]),
    (|_| Checkbox::new("It").mixed().erased(), &[Hover("It"), Press("It"), Release, Click("It")]),
    (|_| Switch::new("It").erased(), &[Hover("It"), Press("It"), Release]),
    (|_| RadioGroup::new("It", ["One", "Two"]).erased(), &[Hover("Two"), Press("Two"), Release]),
    (|_| Slider::new("It", 0.0..=1.0).with_value(0.5).erased(), &[Hover("It"), Press("It")]),
    (|_| ProgressBar::new("It", 0.5).erased(), &[]),
    (|_| Spinner::new("It").erased(), &[]),
    (|_| Dropdown::new("It", ["One"]).with_placeholder("None").erased(), &[Hover("It"), Click("It"), Click("One"), Click("It")]),
    (|_| TextInput::new("It").validator(|_| Err("No".into())).erased(), &[Hover("It"), Click("It"), Keys("a Command+A"), Keys("Enter")]),
    (|_| TextInput::password("It").with_text("secret").read_only().erased(), &[Click("It")]),
    (|_| NumberInput::new("It", 0.0..=9.0).width(140.0).erased(), &[HoverAt(145.0, 36.0), PressAt(145.0, 36.0)]),
    (|_| Image::new("It", Bitmap::decode(b"?")).size(60.0, 60.0).erased(), &[]),
    (|_| Panel::column().card().with_children((Separator::new(), Panel::row().height(9.0))).erased(), &[]),
    (|_| ScrollView::new("It").size(100.0, 80.0).with_children(Panel::row().height(300.0)).erased(), &[HoverAt(115.0, 30.0), PressAt(115.0, 30.0)]),
    (|_| Tabs::new("It").height(90.0).with_children((pages(&["One", "Two"]), Panel::row().named("Off").disabled())).erased(), &[Hover("Two"), Press("Two")]),
    (|_| Splitter::row("It").height(90.0).with_children(pages(&["One", "Two"])).erased(), &[HoverAt(160.0, 50.0), PressAt(160.0, 50.0)]),
    (|_| Collapsible::new("It").with_children(Label::new("In")).erased(), &[Hover("It"), Press("It"), Release]),
    (|_| VirtualList::new("It", ["One", "Two"]).height(90.0).erased(), &[Hover("One"), Click("Two"), Keys("Command+Up")]),
    (|_| tree().height(90.0).erased(), &[Hover("src"), Click("src"), Keys("Right")]),
    (|_| table().height(120.0).erased(), &[Hover("Io"), Click("Io"), Keys("Up"), Press("Moon"), Release, Click("Moon"), HoverAt(160.0, 36.0)]),
    (|_| table().select_cells().numbered_from(1).height(120.0).erased(), &[Click("Io"), Keys("F2")]),
    (|_| MenuBar::new("It", [MenuItem::submenu("File", menu())]).erased(), &[Hover("File"), Click("File"), Hover("Wrap"), Click("More")]),
    (|_| Button::new("It").with_children(Tooltip::new("Tip")).erased(), &[Hover("It"), Wait]),
    (|_| Button::new("It").with_children(Popup::new("Pop").open().with_children(Label::new("In"))).erased(), &[]),
    (|_| Dialog::new("It").with_children(Button::new("Close")).erased(), &[]),
    (|_| Toast::new("It").with_kind(ToastKind::Error).with_action("Undo").with_duration(None).erased(), &[]),
    (|_| drag_and_drop().erased(), &[Press("Coin"), HoverAt(200.0, 32.0), Hover("Purse")]),
];

fn red_theme() -> Theme {
    let mut theme =
        ColorRole::ALL.iter().fold(Theme::light(), |it, &role| it.with_color(role, RED));
    [theme.card_shadow.color, theme.overlay_shadow.color] = [RED; 2];
    theme
}

fn skin_with(look: impl Fn(Part) -> Look) -> Skin {
    part::all().fold(Skin::new(), |skin, part| skin.with(part, look(part)))
}

/// Shows a case at rest, focused, disabled and after each step, and has `check` look at it each time.
fn go_through((build, steps): (Build, &[Step]), skin: &Skin, check: impl Fn(&Harness<()>, &str)) {
    let start = || {
        let mut ui = Ui::new();
        ui.set_theme(red_theme().with_skin(skin.clone()));
        ui.restyle(ui.root(), |style| style.padding = 20.0.into());
        let node = build(&mut ui);
        ui.add_children(ui.root(), node);
        let node = ui.children(ui.root())[0];
        (Harness::new(App::new(ui, ()), (320, 240)), node)
    };
    let look = |screen: &mut Harness<()>, node, when: &str| {
        // The first frame is part of the way through a change of looks, and the second is past it.
        for wait in [50, 250] {
            screen.advance(ms(wait));
            check(screen, &format!("{} {when}", screen.ui().type_name(node)));
        }
    };
    let (mut screen, node) = start();
    look(&mut screen, node, "at rest");
    screen.keys("Tab");
    look(&mut screen, node, "focused");
    screen.edit(|ui, _| ui.set_disabled(node, true));
    look(&mut screen, node, "disabled");

    let (mut screen, node) = start();
    for &step in steps {
        match step {
            Hover(target) => _ = screen.hover(target),
            Press(target) => _ = screen.press(target),
            Click(target) => _ = screen.click(target),
            HoverAt(x, y) => _ = screen.hover((x, y)),
            PressAt(x, y) => _ = screen.press((x, y)),
            Release => _ = screen.release(),
            Keys(keys) => _ = screen.keys(keys),
            Wait => screen.advance(ms(1000)),
        }
        look(&mut screen, node, &format!("after {step:?}"));
    }
}

#[test]
fn no_pixel_of_the_theme_is_left_under_a_skin_that_covers_every_part() {
    let shadow = Shadow::new((0.0, 1.0), 2.0, Color::BLACK);
    let loud = Look::new()
        .fill(Fill::vertical(GREEN, BLUE))
        .border_color(BLUE)
        .color(Color::hex(0x00ffff));
    let skin = skin_with(|_| loud.clone().shadow(shadow));
    for &case in CASES {
        go_through(case, &skin, |screen, what| {
            let picture = screen.screenshot();
            let red = picture.pixels().iter().position(|&pixel| Color::from_pixel(pixel).r > 0);
            assert_eq!(red.map(|at| (at % 320, at / 320)), None, "{what}");
        });
    }
}

/// Its plane and its slider show the colours that there are to pick, so those are left out.
#[test]
fn a_colour_picker_leaves_no_pixel_of_the_theme_either() {
    let skin = skin_with(|_| Look::blank().fill(BLUE).color(GREEN));
    let picker: Build = |_| ColorPicker::new("It", Color::BLACK).erased();
    go_through((picker, &[]), &skin, |screen, what| {
        let spectra = ["Hue", "Saturation and brightness"].map(|it| screen.bounds(it));
        for (x, y) in (0..240).flat_map(|y| (0..320).map(move |x| (x, y))) {
            let is_spectrum = spectra.iter().any(|it| it.contains(Point::new(x.into(), y.into())));
            assert!(is_spectrum || screen.pixel(x, y).r == 0, "{what} at ({x}, {y})");
        }
    });
}

/// This keeps the cases honest: a part that none of them reached would pass the first test unseen.
#[test]
fn the_cases_paint_every_part_and_reach_the_states_that_it_has() {
    let seen = Arc::new(Mutex::new(HashSet::new()));
    let skin = skin_with(|part| {
        let seen = Arc::clone(&seen);
        Look::new().painter(move |_, _, look| {
            let flags = look.state.iter().chain([PartState::ANY]);
            seen.lock().unwrap().extend(flags.map(|flag| (part.name(), flag)));
        })
    });
    let picker: Build = |_| ColorPicker::new("It", Color::BLACK).erased();
    for &case in CASES.iter().chain([&(picker, &[][..])]) {
        go_through(case, &skin, |_, _| {});
    }
    let worked = PartState::INTERACTION | PartState::DISABLED;
    let expected = [
        (part::BUTTON, worked | PartState::PRIMARY | PartState::DANGER | PartState::QUIET),
        (part::LINK, worked),
        (part::CHECKBOX_BOX, worked | PartState::CHECKED | PartState::MIXED),
        (part::SWITCH_KNOB, worked | PartState::CHECKED),
        (part::RADIO_CIRCLE, worked | PartState::CHECKED),
        (part::SLIDER_THUMB, worked),
        (part::DROPDOWN, worked | PartState::OPEN),
        (part::FIELD, (worked - PartState::PRESSED) | PartState::INVALID | PartState::READ_ONLY),
        (part::STEPPER, worked - PartState::FOCUSED),
        (part::SCROLL_THUMB, PartState::HOVERED | PartState::PRESSED),
        (part::TAB, worked | PartState::SELECTED),
        (part::DIVIDER, worked),
        (part::COLLAPSIBLE_TITLE, worked | PartState::OPEN),
        (
            part::ROW,
            PartState::HOVERED | PartState::SELECTED | PartState::OPEN | PartState::DISABLED,
        ),
        (part::TABLE_ROW, PartState::HOVERED | PartState::SELECTED | PartState::DISABLED),
        (part::COLUMN_TITLE, worked | PartState::SELECTED | PartState::DESCENDING),
        (
            part::MENU_ITEM,
            PartState::SELECTED | PartState::CHECKED | PartState::OPEN | PartState::DISABLED,
        ),
    ];
    let flags =
        expected.into_iter().flat_map(|(part, all)| all.iter().map(move |it| (part.name(), it)));
    let wanted = part::all().map(|part| (part.name(), PartState::ANY)).chain(flags);
    let seen = seen.lock().unwrap();
    assert_eq!(Vec::from_iter(wanted.filter(|it| !seen.contains(it))), []);
}

#[test]
fn lengths_that_make_no_sense_break_no_widget() {
    for length in [f64::NAN, -5.0, 0.0, f64::INFINITY] {
        let look = Look::new().size(length, length).padding(length).margin(length).radius(length);
        let look = look
            .border_width(length)
            .text_outline(length.min(1.0), BLUE)
            .line_height(length.min(2.0));
        let skin = skin_with(|_| look.clone().fill(Fill::gradient(length, [GREEN, BLUE])));
        for &(build, _) in CASES {
            go_through((build, &[]), &skin, |screen, what| {
                let is_finite = |&node: &NodeId| screen.ui().bounds(node).is_finite();
                assert!(screen.ui().children(screen.ui().root()).iter().all(is_finite), "{what}");
            });
        }
    }
}
