//! The pictures of the manual.

use temblor::prelude::*;
use temblor::testing::Harness;

fn picture(name: &str, mut screen: Harness<()>) {
    screen.advance(crate::stage::ms(300));
    screen
        .assert_snapshot(format!("{}/../../docs/pictures/{name}.png", env!("CARGO_MANIFEST_DIR")));
}

fn viewer() -> Ui {
    Ui::build(|ui| {
        let (root, follows) = (ui.root(), ui.signal(true));
        let action = |name: &str, icon, key| {
            Action::new(name).with_icon(icon).shortcut(Shortcut::command(key))
        };
        let [open, save, copy, follow, clear, options] = [
            action("Open a file", Icon::Folder, 'o'),
            action("Save the selection", Icon::Save, 's'),
            action("Copy the selection", Icon::Copy, 'c').disabled(),
            Action::toggle("Follow the end", follows).with_icon(Icon::ArrowDown),
            action("Clear the filters", Icon::Trash, 'k'),
            Action::new("Settings").with_icon(Icon::Settings).into_node(),
        ]
        .map(|action| ui.add(root, action));
        ui.add(root, CommandPalette::action());
        let menus =
            [MenuItem::actions("File", &[&[open, save]]), MenuItem::actions("View", &[&[follow]])];
        Panel::column().grow(1.0).with_children((
            MenuBar::new("Main menu", menus),
            Toolbar::new("Tools").with_children((
                [open, save, copy].map(ActionButton::new),
                Separator::new(),
                ActionButton::new(follow).labelled(),
                TextInput::new("Search").grow(1.0),
                [clear, options].map(ActionButton::new),
            )),
            Panel::column().grow(1.0),
            StatusBar::new("12,408 lines").with_children(Label::new("UTF-8")),
        ))
    })
}

fn drafts() -> Ui {
    let page =
        |name| Panel::column().padding(12.0).with_children(Label::new("Dear Ada,")).named(name);
    let pages = ["Letter", "Invoice", "Notes"].map(page);
    Ui::build(|_| Tabs::new("Drafts").closable().reorderable().with_children(pages))
}

fn filter() -> Ui {
    let filters =
        Popover::new("Filters").with_children((Checkbox::new("Unread"), Checkbox::new("Starred")));
    let button = Button::new("Filter").with_children(filters);
    Ui::build(|_| Panel::column().padding(16.0).align(Align::Center).with_children(button))
}

fn question() -> Ui {
    let mut ui = Ui::new();
    let text = "They are removed from the disk, and this cannot be undone.";
    let question = MessageDialog::confirm("Delete 3 files?", text, "Delete").danger();
    question.with_kind(ToastKind::Warning).show(&mut ui);
    ui
}

#[test]
fn the_manuals_pictures_are_up_to_date() {
    let after = |ui, size, act: fn(&mut Harness<()>)| {
        let mut screen = super::show(ui, size);
        act(&mut screen);
        screen
    };
    picture("commands", super::show(viewer(), (560, 160)));
    picture("toolbar-overflow", after(viewer(), (320, 220), |it| _ = it.click("More actions")));
    let search = |screen: &mut Harness<()>| {
        screen.keys("Command+Shift+P");
        screen.type_text("set");
    };
    picture("palette", after(viewer(), (600, 260), search));
    picture("popover", after(filter(), (220, 150), |it| _ = it.click("Filter")));
    picture("message-dialog", super::show(question(), (540, 240)));
    let drag = |screen: &mut Harness<()>| {
        screen.press((20.0, 20.0));
        screen.hover((90.0, 20.0));
    };
    picture("closable-tabs", after(drafts(), (320, 90), drag));
}
