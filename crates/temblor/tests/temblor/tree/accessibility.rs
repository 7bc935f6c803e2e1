use std::cell::Cell;
use std::rc::Rc;

use temblor::Display;
use temblor::accesskit::{Action, Role};

use super::*;

#[test]
fn a_screen_reader_can_find_focus_and_press_a_button() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("×").named("Close"));
    let mut screen = show_with_clicks(ui);
    assert_eq!(screen.find("Close").role(), Role::Button);
    screen.act("Close", Action::Focus, None);
    assert_eq!(screen.focused_label().unwrap(), "Close");
    screen.act("Close", Action::Click, None);

    screen.edit(|ui, _| ui.set_disabled(button, true));
    assert!(screen.find("Close").is_disabled());
    screen.act("Close", Action::Click, None);
    assert_eq!(screen.state(), &["×"]);
}

#[test]
fn bounds_follow_scale_scrolling_and_transforms() {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column().at(10.0, 20.0));
    ui.add(panel, Button::new("Go").size(40.0, 30.0));
    let mut screen = Harness::scaled(App::new(ui, ()), (200, 200), 2.0);
    screen.edit(|ui, _| ui.set_scroll(panel, Vec2::new(0.0, 5.0)));
    screen.edit(|ui, _| ui.set_transform(panel, Transform::IDENTITY.moved(7.0, 0.0)));
    let found = screen.find("Go").bounding_box().unwrap();
    assert_eq!([found.x0, found.y0, found.x1, found.y1], [34.0, 30.0, 114.0, 90.0]);
}

#[test]
fn the_same_words_are_announced_each_time() {
    let mut screen = show(Ui::new());
    for _ in 0..2 {
        screen.edit(|ui, _| ui.announce(ui.root(), "Wrong password"));
    }
    screen.resize((100, 100));
    assert_eq!(screen.announcements(), ["Wrong password"; 2]);
}

#[test]
fn widgets_are_described_only_while_someone_listens_and_only_when_they_change() {
    struct Counted(Rc<Cell<u32>>);
    impl Widget for Counted {
        fn paint(&mut self, _: &mut View, _: &mut Canvas) {}
        fn describe(&mut self, _: &mut View, _: &mut Description) {
            self.0.set(self.0.get() + 1);
        }
    }
    let described = Rc::new(Cell::new(0));
    let mut ui = Ui::new();
    let root = ui.root();
    ui.add(root, Counted(Rc::clone(&described)).height(10.0));
    let label = ui.add(root, Label::new("One").size(80.0, 20.0));
    let mut app = App::new(ui, ());
    app.set_display(root, Display::new(100, 100));
    app.prepare_frame(root, ms(0));
    assert!(app.accessibility_update(root).is_none());
    assert_eq!(described.get(), 0);

    assert_eq!(app.start_accessibility(root).nodes.len(), 3);
    app.edit(ms(1), |ui, _| ui[label].set_text("Two"));
    app.prepare_frame(root, ms(1));
    assert_eq!(app.accessibility_update(root).unwrap().nodes.len(), 1);
    assert!(app.accessibility_update(root).is_none());
    assert_eq!(described.get(), 1);
}

#[test]
fn unchanged_parts_follow_their_widget_when_it_is_disabled_and_enabled() {
    let mut ui = Ui::new();
    let notes = ui.add(ui.root(), TextInput::multi_line("Notes").with_text("line\n".repeat(200)));
    let mut screen = show(ui);
    for disabled in [true, false] {
        screen.edit(|ui, _| ui.set_disabled(notes, disabled));
        let last_run = screen.find("Notes").children().next_back().unwrap();
        assert_eq!(last_run.data().is_disabled(), disabled);
    }
}

#[test]
fn tabs_report_their_places_when_a_layout_scrolls_them() {
    let mut ui = Ui::new();
    let tabs = ui.add(ui.root(), Tabs::new("Pages").size(200.0, 100.0));
    for name in ["First", "Second", "Third", "Fourth"] {
        ui.add(tabs, Panel::column().named(name));
    }
    let mut screen = show(ui);
    screen.scroll((100.0, 20.0), (0.0, 50.0));
    assert_eq!(screen.bounds("First").x0, -50.0);
    screen.edit(|ui, _| ui.restyle(tabs, |style| style.width = Length::Px(190.0)));
    assert_eq!(screen.bounds("First").x0, 0.0);
}

#[test]
fn a_change_that_does_not_show_is_told_all_the_same() {
    struct Tally(f64);
    impl Widget for Tally {
        fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

        fn event(&mut self, _: &mut Context, event: &Event) {
            self.0 += f64::from(matches!(event, Event::Access(_)));
        }

        fn describe(&mut self, _: &mut View, description: &mut Description) {
            description.set_numeric_value(self.0);
        }
    }
    let mut ui = Ui::new();
    ui.add(ui.root(), Tally(0.0).named("Tally"));
    let mut screen = show(ui);
    screen.act("Tally", Action::Increment, None);
    assert_eq!(screen.find("Tally").numeric_value(), Some(1.0));
}

#[test]
fn children_that_a_widget_has_no_right_to_list_are_left_out() {
    struct Careless(Vec<NodeId>);
    impl Widget for Careless {
        fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

        fn describe(&mut self, _: &mut View, description: &mut Description) {
            for &node in &self.0 {
                description.push_child(Description::id_of(node));
            }
        }
    }
    let mut ui = Ui::new();
    let stranger = ui.add(ui.root(), Button::new("Stranger")).id();
    let list = ui.add(ui.root(), Careless(Vec::new()).named("List"));
    let [_, second, hidden] =
        ["First", "Second", "Hidden"].map(|name| ui.add(list, Button::new(name)).id());
    ui.set_visible(hidden, false);
    ui[list].0 = vec![second, hidden, stranger, second];
    let screen = show(ui);
    let names: Vec<_> = screen.find("List").children().filter_map(|child| child.label()).collect();
    assert_eq!(names, ["Second", "First"]);
}

#[test]
fn scrolling_a_long_list_moves_its_rows_without_describing_them() {
    let mut ui = Ui::new();
    let list = ui.add(ui.root(), ScrollView::new("List").height(200.0));
    let row = |number| Label::new(format!("Row {number}")).height(20.0);
    ui.add_children(list, Vec::from_iter((0..100).map(row)));
    let mut screen = show(ui);
    let top_of_row = |screen: &Harness<()>| screen.find("Row 50").bounding_box().unwrap().y0;
    screen.edit(|ui, _| ui[list].set_offset((0.0, 900.0)));
    screen.edit(|ui, _| ui.add_children(list, Vec::from_iter((100..1000).map(row))));
    assert_eq!(top_of_row(&screen), 100.0);
    screen.edit(|ui, _| ui[list].set_offset((0.0, 950.0)));
    assert_eq!(top_of_row(&screen), 50.0);
    screen.edit(|ui, _| {
        ui.children(list).to_vec().into_iter().skip(100).for_each(|it| ui.remove(it))
    });
    assert_eq!(top_of_row(&screen), 50.0);

    screen.edit(|ui, _| ui.add_children(list, Vec::from_iter((100..1000).map(row))));
    let (root, app) = (screen.ui().root(), screen.app_mut());
    app.edit(ms(0), |ui, _| ui[list].set_offset((0.0, 0.0)));
    app.prepare_frame(root, ms(0));
    assert_eq!(app.accessibility_update(root).unwrap().nodes.len(), 2);
}
