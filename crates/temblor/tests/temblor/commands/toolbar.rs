use temblor::accesskit::{self, Role};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Display, Wake};

use super::{Log, logged, show};
use crate::stage::ms;

const NAMES: [&str; 5] = ["Open", "Save", "Print", "Export", "Share"];

fn tools(width: u32) -> (Harness<()>, Log, Handle<Toolbar>, [Handle<Action>; 5]) {
    let mut ui = Ui::new();
    let (root, log) = (ui.root(), ui.signal(Vec::new()));
    let actions = NAMES.map(|name| {
        ui.add(root, logged(log, name).shortcut(Shortcut::command(name.chars().nth(1).unwrap())))
    });
    let [open, save, print, export, share] = actions.map(ActionButton::new);
    let search = TextInput::new("Search").grow(1.0);
    let row = (open, save, Separator::new(), print, search, export, share);
    let toolbar = ui.add(root, Toolbar::new("Tools").with_children(row));
    (show(ui, (width, 240)), log, toolbar, actions)
}

fn in_row(screen: &Harness<()>) -> Vec<&'static str> {
    NAMES.into_iter().filter(|&name| screen.shows(name)).collect()
}

#[test]
fn with_room_it_shows_everything_and_the_field_takes_the_rest() {
    let (screen, _, toolbar, _) = tools(700);
    assert_eq!((in_row(&screen), screen.find("Tools").role()), (NAMES.into(), Role::Toolbar));
    assert!(!screen.shows("More actions") && !screen.ui()[toolbar].is_overflowing());
    assert!(screen.bounds("Search").width() > 300.0 && screen.bounds("Share").x1 == 692.0);
}

#[test]
fn at_every_width_it_is_one_line_at_rest_and_each_action_is_in_the_row_or_the_menu() {
    for (scale, locale) in [(1.0, "en"), (1.25, "he"), (1.5, "en")] {
        let (mut screen, _, toolbar, _) = tools(700);
        screen.edit(|ui, _| ui.set_locale(locale.parse().ok()));
        let height = screen.bounds(toolbar).height();
        for width in (190..480).rev().step_by(3).chain((190..480).step_by(7)) {
            screen.set_display(Display::logical(Size::new(width.into(), 240.0), scale));
            assert!(screen.bounds(toolbar).height() < height + 2.0, "two lines at {width}");
            assert_eq!(screen.wake(), Wake::Idle, "restless at {width}");
            assert!(screen.bounds("Search").width() >= 125.0, "squeezed at {width}");
            let row = in_row(&screen);
            assert_eq!(row, NAMES[..row.len()]);
            assert_eq!(screen.shows("More actions"), row.len() < NAMES.len());
            if row.len() < NAMES.len() {
                let more = screen.bounds("More actions");
                assert!(more.intersect(screen.bounds("Search")).is_zero_area() && more.x0 >= 0.0);
            }
        }
        assert_eq!(in_row(&screen), NAMES);
    }
}

#[test]
fn an_action_in_the_menu_works_by_pointer_keyboard_screen_reader_and_shortcut() {
    let (mut screen, log, ..) = tools(300);
    assert_eq!(in_row(&screen), ["Open", "Save"]);
    screen.click("More actions");
    assert_eq!(in_row(&screen), NAMES);
    screen.click("Share");
    screen.keys("Tab Down Enter");
    screen.act("More actions", accesskit::Action::Click, None);
    screen.act("Export", accesskit::Action::Click, None);
    screen.keys("Command+H");
    assert_eq!(screen.ui()[log], ["Share", "Print", "Export", "Share"]);
}

#[test]
fn a_second_click_closes_the_menu_and_so_does_more_room() {
    let (mut screen, ..) = tools(300);
    screen.click("More actions");
    screen.click("More actions");
    assert!(!screen.shows("Share"));
    screen.click("More actions");
    screen.resize((700, 240));
    assert_eq!(screen.find("Share").role(), Role::Button);
}

#[test]
fn the_focus_follows_a_button_into_the_menu() {
    let (mut screen, ..) = tools(700);
    screen.act("Share", accesskit::Action::Focus, None);
    screen.resize((300, 240));
    assert_eq!(screen.focused_label().as_deref(), Some("More actions"));
}

#[test]
fn buttons_come_back_when_a_name_shrinks_or_an_action_goes() {
    let (mut screen, _, _, [open, _, _, _, share]) = tools(480);
    screen.edit(|ui, _| ui[share].set_name("Share this with all the others"));
    assert!(screen.shows("More actions"));
    screen.edit(|ui, _| ui[share].set_name("Share"));
    assert!(!screen.shows("More actions"));
    screen.resize((400, 240));
    assert!(screen.shows("More actions"));
    screen.edit(|ui, _| ui.remove(open));
    assert_eq!(in_row(&screen), NAMES[1..]);
}

#[test]
fn other_widgets_go_on_in_a_second_line() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Toolbar::new("Tools").with_children(NAMES.map(Button::new)));
    let screen = show(ui, (200, 240));
    assert!(screen.bounds("Share").y0 > screen.bounds("Open").y1 && !screen.shows("More actions"));
}

#[test]
fn the_tooltip_has_the_name_and_the_shortcut() {
    let (mut screen, ..) = tools(700);
    screen.hover("Save");
    screen.advance(ms(600));
    assert!(screen.shows(format!("Save ({})", Shortcut::command('a')).as_str()));
}

#[test]
fn a_status_message_is_spoken_and_gives_way_to_the_newest_text_even_while_paused() {
    let mut ui = Ui::new();
    let count = ui.signal(1);
    let bar = StatusBar::following(move |ui| format!("{} lines", ui[count]));
    let bar = ui.add(ui.root(), bar.with_children(Label::new("UTF-8")));
    ui.set_paused(true);
    let mut screen = show(ui, (300, 100));
    screen.edit(|ui, _| ui[bar].show_message("Copied"));
    screen.edit(|ui, _| ui[count] = 2);
    screen.advance(ms(3900));
    assert!(screen.shows("Copied") && !screen.shows("2 lines"));
    screen.advance(ms(200));
    assert!(screen.shows("2 lines") && screen.announcements() == ["Copied"]);
}

#[test]
fn a_long_status_leaves_the_children_their_place() {
    let mut ui = Ui::new();
    let bar = ui.add(ui.root(), StatusBar::new("Ready").with_children(Label::new("UTF-8")));
    let mut screen = show(ui, (300, 100));
    let before = (screen.bounds(bar), screen.bounds("UTF-8"));
    screen.edit(|ui, _| ui[bar].set_text("word ".repeat(200)));
    assert_eq!((screen.bounds(bar), screen.bounds("UTF-8")), before);
    assert_eq!((screen.find(bar).role(), before.1.x1), (Role::Status, 288.0));
}
