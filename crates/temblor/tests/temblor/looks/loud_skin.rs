//! Nothing of the theme shows through a skin that covers every part.

use super::*;
use crate::laws::Step::*;
use crate::laws::{Build, Case, go_through, laws, painted_parts, skin_with};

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
const CASES: &[Case] = &[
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

laws!(CASES, a_skin_covers_it_whole, lengths_that_make_no_sense_do_not_break_it);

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
    let seen = painted_parts(&all_cases());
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
    assert_eq!(Vec::from_iter(wanted.filter(|it| !seen.contains(it))), []);
}

/// The cases of every family.
pub(crate) fn all_cases() -> Vec<Case> {
    let picker: Build = |_| ColorPicker::new("It", Color::BLACK).erased();
    let families = [
        CASES,
        &[(picker, &[])],
        crate::charts::CASES,
        crate::commands::CASES,
        crate::documents::CASES,
        crate::forms::CASES,
        crate::live_data::CASES,
        crate::sequences::CASES,
        crate::sprites::CASES,
        crate::touch::CASES,
    ];
    families.concat()
}
