//! Any widget can hold a shaker, and knows nothing of it.

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::stage::{RED, holding, ms};

/// A container that is written with no thought of decorators.
struct Frame;

impl Widget for Frame {
    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        canvas.fill(view.rect(), RED);
    }
}

/// Adding a shaker changes no layout or pixel. Enabling it moves the picture and does no other work.
#[track_caller]
fn check(build: impl FnOnce(&mut Ui, NodeId) -> NodeId) {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().padding(24.0).gap(10.0));
    let parent = build(&mut ui, page.id());
    let name = ui.type_name(parent);
    let mut screen = Harness::new(App::new(ui, ()), (200, 140));
    screen.play_until_still();
    let (rest, labels, before) = (screen.screenshot(), screen.labels(), screen.app().stats());

    let shaker = screen.edit(|ui, _| ui.insert(parent, 0, holding(7.0, 3.0)));
    assert_eq!(screen.screenshot(), rest, "{name}");
    screen.edit(|ui, _| ui[shaker].set_enabled(true));
    screen.play(ms(100));
    let moved =
        Bitmap::from_fn(200, 140, |x, y| rest.color_at(x.saturating_sub(7), y.saturating_sub(3)));
    let (moved, shown) = (moved.to_rgba(), screen.screenshot().to_rgba());
    assert_ne!(screen.screenshot(), rest, "{name}");
    assert!(moved.iter().zip(shown).all(|(a, b)| a.abs_diff(b) <= 2), "{name}");
    assert_eq!(screen.labels(), labels, "{name}");

    screen.play_until_still();
    assert_eq!(screen.screenshot(), rest, "{name}");
    let after = screen.app().stats();
    assert_eq!((after.layouts, after.paints), (before.layouts, before.paints), "{name}");
}

#[track_caller]
fn check_widget(widget: impl IntoNode) {
    check(|ui, page| ui.add(page, widget).id());
}

#[test]
fn it_shakes_every_kind_of_widget() {
    check_widget(Panel::row().card().height(40.0));
    check_widget(Label::new("Label"));
    check_widget(Button::new("Button"));
    check_widget(Button::new("Disabled").disabled());
    check_widget(TextInput::password("Password"));
    check_widget(Checkbox::new("Checkbox"));
    check_widget(Switch::new("Switch"));
    check_widget(Link::new("Link"));
    check_widget(Slider::new("Slider", 0.0..=1.0));
    check_widget(NumberInput::new("Number", 0.0..=9.0));
    check_widget(ProgressBar::new("Progress", 0.4));
    check_widget(RadioGroup::new("Radio", ["One", "Two"]));
    check_widget(Dropdown::new("Dropdown", ["One", "Two"]));
    check_widget(Separator::new());
    check_widget(Image::new("Image", Bitmap::from_fn(16, 16, |_, _| RED)).size(16.0, 16.0));
}

#[test]
fn it_shakes_containers_that_manage_their_children() {
    check(|ui, page| {
        let scroller = ui.add(page, ScrollView::new("Scroller").height(60.0));
        ui.add(scroller, Panel::row().background(RED).height(300.0));
        scroller.id()
    });
    check(|ui, page| {
        let tabs = ui.add(page, Tabs::new("Tabs"));
        ui.add(tabs, Label::new("First").named("One"));
        ui.add(tabs, Label::new("Second").named("Two"));
        tabs.id()
    });
}

#[test]
fn it_shakes_a_users_own_container_with_its_children() {
    check(|ui, page| {
        let frame = ui.add(page, Frame.flow(Flow::Row).padding(4.0).gap(12.0));
        ui.add(frame, Label::new("One"));
        ui.add(frame, Button::new("Two"));
        frame.id()
    });
}

#[test]
fn it_shakes_the_root() {
    check(|ui, page| {
        ui.add(page, Button::new("Inside"));
        ui.root().id()
    });
}
