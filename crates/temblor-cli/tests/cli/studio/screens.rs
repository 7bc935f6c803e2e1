//! Screens side by side, and the actions that go between them.

use temblor::prelude::*;

use super::Desk;

const KIOSK: &str = r##"{ "format": 1, "size": [360, 300], "theme": { "base": "light", "colors": { "accent": "#b45309" } },
  "root": { "type": "panel", "id": "page", "children": [
    { "type": "label", "id": "header", "text": "Corner café", "heading": 3, "margin": 12 },
    { "type": "screen_stack", "id": "screens", "grow": 1, "children": [
      { "type": "panel", "id": "welcome", "name": "Welcome", "align": "center", "justify": "center", "children": [
        { "type": "button", "id": "start", "text": "Start an order", "kind": "primary",
          "on": { "click": [{ "do": "go_to", "target": "menu" }] } } ] },
      { "type": "panel", "id": "menu", "name": "Menu", "visible": false, "padding": 24, "gap": 12, "children": [
        { "type": "checkbox", "id": "tea", "label": "Tea" },
        { "type": "checkbox", "id": "cake", "label": "Cake" },
        { "type": "button", "id": "pay", "text": "Pay", "kind": "primary" },
        { "type": "button", "id": "back", "text": "Back", "on": { "click": [{ "do": "hide", "target": "menu" }] } } ] },
      { "type": "panel", "id": "thanks", "name": "Thanks", "visible": false, "align": "center", "justify": "center", "gap": 12, "children": [
        { "type": "label", "text": "Thank you", "heading": 2 },
        { "type": "button", "id": "again", "text": "Order again", "on": { "click": [{ "do": "go_to", "target": "welcome" }] } } ] },
      { "type": "panel", "name": "Help", "visible": false } ] } ] } }"##;

fn targets<'a>(desk: &'a Desk, id: &str) -> Vec<&'a str> {
    desk.node(id).actions().map(|it| it.target.as_deref().unwrap()).collect()
}

/// Clicks a button of a scene that is being played, and waits for the next screen.
fn go(desk: &mut Desk, button: &str) {
    desk.click(button);
    desk.play_for(600);
}

#[test]
fn each_screen_stands_apart_at_its_real_size_and_can_be_edited() {
    let mut desk = Desk::on(KIOSK);
    let (welcome, menu, canvas) = (desk.rect("welcome"), desk.rect("menu"), desk.bounds("Canvas"));
    assert!(
        welcome.x1 < menu.x0
            && canvas.contains_rect(menu)
            && canvas.contains_rect(desk.rect("thanks"))
    );
    let size = |desk: &Desk, id| desk.ui().bounds(desk.widget(id)).size();
    assert_eq!(size(&desk, "menu"), size(&desk, "welcome"));
    assert_eq!(desk.ui().theme_of(desk.widget("pay")), desk.ui().theme_of(desk.widget("start")));

    desk.pick(&["cake"]);
    desk.keys("Up");
    desk.carry("Add switch", desk.corner("menu"));
    let (from, to) = (desk.rect("tea").center(), desk.corner("thanks"));
    desk.drag(from, to);
    assert_eq!(desk.children("menu"), ["cake", "pay", "back", "switch"]);
    assert!(desk.rect("thanks").contains(desk.rect("tea").center()));

    desk.pick(&["header"]);
    desk.keys("Delete");
    assert_eq!(size(&desk, "menu"), Size::new(360.0, 300.0));
    let title = desk.rect("menu").origin() + Vec2::new(20.0, -10.0);
    desk.click(title);
    assert_eq!(desk.picked(), ["menu"]);
    desk.fill("Gap", "30");
    assert!(
        desk.rect("welcome").x1 < desk.rect("cake").x0 && desk.ui().is_shown(desk.widget("cake"))
    );
    desk.reach("Canvas");
    desk.keys("Ctrl+2");
    assert!(
        desk.rect("menu").center().distance(canvas.center()) < 2.0
            && desk.rect("menu").width() > 500.0
    );
}

#[test]
fn the_walk_through_links_a_button_to_a_screen_and_plays_forwards_and_back() {
    let mut desk = Desk::on(KIOSK);
    desk.pick(&["pay"]);
    let handle = Point::new(desk.rect("pay").x1 + 18.0, desk.rect("pay").center().y);
    let (welcome, thanks) = (desk.rect("welcome").center(), desk.rect("thanks"));
    let beside = Rect { x0: thanks.x1 + 1.0, x1: thanks.x1 + 6.0, ..thanks };
    let before = desk.pixels(beside);
    desk.drag(handle, welcome);
    desk.in_one_step(|desk| _ = desk.drag(handle, thanks.center()));
    assert_eq!(targets(&desk, "pay"), ["thanks"]);
    assert_ne!(desk.pixels(beside), before, "an arrow points at the screen");
    desk.pick(&["pay"]);
    super::walk_through::picture(&desk, "screens", desk.bounds("Canvas").inset((-3.0, -90.0)));

    desk.keys("F5");
    for (button, next) in [
        ("Start an order", "Back"),
        ("Back", "Start an order"),
        ("Start an order", "Pay"),
        ("Pay", "Order again"),
        ("Order again", "Start an order"),
        ("Start an order", "Pay"),
    ] {
        go(&mut desk, button);
        assert!(desk.shows(next) && !desk.shows(button), "{button}");
    }
}

#[test]
fn a_screen_with_no_id_gets_one_and_any_screen_can_be_the_first() {
    let mut desk = Desk::on(KIOSK);
    desk.pick(&["pay"]);
    desk.choose_in_menu("Screens", "Make it go to Help");
    assert_eq!(targets(&desk, "pay"), desk.children("screens")[3..]);
    desk.choose_in_menu("Screens", "Start on this screen");
    desk.keys("F5");
    assert!(desk.shows("Pay") && !desk.shows("Start an order"));
}

#[test]
fn adding_a_screen_to_a_plain_scene_makes_its_root_the_first() {
    let mut desk = Desk::form();
    let card = desk.ui().bounds(desk.widget("card"));
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+Shift+N"));
    desk.keys("Ctrl+Shift+N");
    assert_eq!(desk.picked(), ["screen_3"]);
    desk.push("Add button");
    desk.choose_in_menu("Screens", "Make it go to page");
    desk.pick(&["go"]);
    desk.choose_in_menu("Screens", "Make it go to Screen 3");
    assert_eq!(
        (targets(&desk, "go"), desk.ui().bounds(desk.widget("card"))),
        (vec!["no", "screen_3"], card)
    );

    desk.keys("F5");
    go(&mut desk, "Sign in");
    assert!(!desk.shows("Sign in"));
    let button = desk.rect("screen_3").center();
    desk.click(button);
    desk.play_for(600);
    assert!(desk.shows("Sign in"));
}

#[test]
fn screens_that_a_binding_hides_are_on_show_too() {
    let scene = KIOSK.replace(r#""format": 1,"#, r#""format": 1, "variables": { "step": 0 },"#);
    let mut desk = Desk::on(
        &scene.replace(r#""visible": false"#, r#""bind": { "visible": "{{ step > 0 }}" }"#),
    );
    assert!(desk.shows("Pay") && desk.shows("Order again"));
    desk.pick(&["tea"]);
    desk.pick(&["start"]);
    assert!(desk.picked() == ["start"] && desk.shows("Pay"));
}
