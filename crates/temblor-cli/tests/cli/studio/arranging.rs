use temblor::Input;
use temblor::prelude::*;
use temblor_scene::{Catalog, Document};

use super::Desk;

#[test]
fn every_type_in_the_catalog_is_dragged_from_the_palette_into_a_panel() {
    let (mut desk, catalog) = (Desk::form(), Catalog::standard());
    let (first, side) = (desk.text(), desk.rect("side").center());
    for widget in catalog.types() {
        desk.carry(&format!("Add {}", widget.name.replace('_', " ")), side);
        assert_eq!(desk.node("side").children.len(), 1, "{}", widget.name);
        assert_eq!(desk.node("side").children[0].type_name, widget.name);
        Document::parse(desk.text(), &catalog).unwrap();
        desk.keys("Ctrl+Z");
        assert_eq!(desk.text(), first);
    }
}

#[test]
fn a_line_shows_the_gap_that_a_widget_will_land_in() {
    let mut desk = Desk::form();
    let field = desk.rect("secret");
    let (x, gap) = (field.center().x, field.y0 - 5.0);
    desk.reach("Add label");
    desk.press("Add label");
    desk.hover((x, field.y0 + 4.0));
    assert_eq!(desk.pixel(x as u32, gap as u32), desk.ui().theme().colors.accent);
    desk.release();
    assert_eq!(desk.children("card"), ["title", "label", "secret", "go", "no"]);
    assert_eq!(desk.selected(), Some("label"));
}

#[test]
fn a_shaker_goes_into_whatever_it_is_dropped_on_and_a_drop_beside_the_scene_does_nothing() {
    let mut desk = Desk::form();
    desk.carry("Add shaker", desk.rect("go").center());
    assert_eq!(desk.children("go"), ["shaker"]);
    let before = desk.text();
    desk.carry("Add shaker", desk.bounds("Canvas").origin() + Vec2::new(40.0, 40.0));
    assert_eq!(desk.text(), before);
}

#[test]
fn the_outline_takes_drops_but_not_where_they_do_not_belong() {
    let mut desk = Desk::form();
    desk.in_one_step(|desk| desk.carry("Add shaker", desk.bounds("Panel #side").center()));
    desk.in_one_step(|desk| _ = desk.drag("Button #go", "Panel #side"));
    assert_eq!(desk.children("side"), ["shaker", "go"]);

    let before = desk.text();
    desk.drag("Panel #card", "Label #title");
    desk.drag("Text input #secret", "Label #title");
    assert_eq!(desk.text(), before);
}

#[test]
fn a_tile_that_is_pressed_adds_its_widget_at_the_selection() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.reach("Add checkbox");
    desk.keys("Enter");
    assert_eq!(desk.children("card"), ["title", "checkbox", "secret", "go", "no"]);
    desk.push("Add shaker");
    assert_eq!(desk.node("card").children[1].children[0].type_name, "shaker");
}

#[test]
fn searching_narrows_the_palette() {
    let mut desk = Desk::blank();
    desk.type_in("Search widgets", "SHAK");
    assert!(desk.shows("Add shaker") && !desk.shows("Add button"));
}

#[test]
fn the_pointer_and_the_keys_select() {
    let mut desk = Desk::form();
    let (button, card) = (desk.widget("go"), desk.rect("card"));
    desk.click(button);
    assert_eq!(desk.selected(), Some("go"));
    assert_eq!(desk.find("Button #go").is_selected(), Some(true));
    desk.keys("PageUp");
    assert_eq!(desk.selected(), Some("secret"));
    desk.keys("Escape");
    assert_eq!(desk.selected(), Some("card"));
    desk.keys("Escape Escape");
    assert_eq!(desk.selected(), None);
    desk.click((card.x1 - 22.0, card.y0));
    assert_eq!(desk.selected(), Some("no"), "by its badge");
}

#[test]
fn a_drag_moves_a_free_widget_and_escape_takes_it_back() {
    let mut desk = Desk::form();
    let hold = desk.corner("card");
    desk.in_one_step(|desk| _ = desk.drag(hold, hold + Vec2::new(15.0, -20.0)));
    assert_eq!(desk.property("card", "at"), "[55, 20]");

    let hold = desk.corner("card");
    desk.press(hold);
    desk.hover(hold + Vec2::new(9.0, 9.0));
    assert_eq!(desk.property("card", "at"), "[64, 29]");
    desk.keys("Escape");
    desk.release();
    assert_eq!(desk.property("card", "at"), "[55, 20]");
}

#[test]
fn a_drag_follows_the_pointer_at_any_zoom() {
    let mut desk = Desk::form();
    desk.keys("Ctrl+=");
    let hold = desk.corner("card");
    desk.drag(hold, hold + Vec2::new(25.0, 0.0));
    assert_eq!(desk.property("card", "at"), "[60, 40]");
}

#[test]
fn a_free_widget_keeps_its_place_on_the_screen_as_it_changes_parent() {
    let mut desk = Desk::form();
    let (side, by) = (desk.rect("side"), Vec2::new(-120.0, 10.0));
    desk.in_one_step(|desk| _ = desk.drag(side.center(), side.center() + by));
    assert_eq!(desk.children("card").last(), Some(&"side"));
    assert_eq!(desk.rect("side"), side + by);
}

#[test]
fn a_drag_reorders_the_flow_or_with_ctrl_leaves_it() {
    let mut desk = Desk::form();
    let (button, title) = (desk.rect("go").center(), desk.rect("title"));
    desk.in_one_step(|desk| _ = desk.drag(button, (title.center().x, title.y0 + 2.0)));
    assert_eq!(desk.children("card"), ["go", "title", "secret", "no"]);

    let button = desk.rect("go").center();
    desk.input(Input::Modifiers(Modifiers::COMMAND));
    desk.drag(button, button + Vec2::new(5.0, 100.0));
    assert_eq!(desk.property("go", "at"), "[25, 120]");
}

#[test]
fn grips_resize_a_widget_and_the_scene() {
    let mut desk = Desk::form();
    desk.select("card");
    let corner = desk.rect("card").origin();
    desk.in_one_step(|desk| _ = desk.drag(corner, corner - Vec2::new(10.0, 20.0)));
    assert_eq!(
        [desk.property("card", "at"), desk.property("card", "size")],
        ["[30, 20]", "[230, 220]"]
    );

    desk.select("go");
    let foot = Point::new(desk.rect("go").center().x, desk.rect("go").y1);
    let height = desk.rect("go").height();
    desk.drag(foot, foot + Vec2::new(30.0, 10.0));
    assert_eq!(desk.property("go", "size"), format!("[\"auto\", {}]", height + 10.0));

    desk.select("page");
    let corner = Point::new(desk.rect("page").x1, desk.rect("page").y1);
    desk.drag(corner, corner + Vec2::new(40.0, 20.0));
    assert_eq!(desk.document().settings["size"].to_string(), "[440, 320]");
}

#[test]
fn a_pinned_widget_keeps_its_pins_as_it_is_moved() {
    let mut desk = Desk::on(
        &super::FORM.replace(r#""at": [290, 40]"#, r#""pins": { "right": 20, "top": 40 }"#),
    );
    let side = desk.rect("side");
    desk.drag(side.center(), side.center() + Vec2::new(8.0, 16.0));
    assert_eq!(desk.property("side", "pins"), r#"{ "right": 12, "top": 56 }"#);
}

#[test]
fn keys_move_resize_reorder_and_reparent() {
    let mut desk = Desk::form();
    desk.select("card");
    desk.keys("Right Shift+Down Ctrl+Shift+Left Ctrl+Down");
    assert_eq!(
        [desk.property("card", "at"), desk.property("card", "size")],
        ["[41, 50]", "[210, 201]"]
    );

    desk.select("title");
    desk.keys("Down Alt+Down");
    assert_eq!(desk.children("card"), ["secret", "go", "title", "no"]);
    desk.in_one_step(|desk| _ = desk.keys("Alt+Left"));
    assert_eq!(desk.children("page"), ["card", "title", "side"]);
    desk.keys("Alt+Right");
    assert_eq!(desk.children("card"), ["secret", "go", "no", "title"]);

    let place = desk.rect("title").origin();
    desk.keys("Ctrl+L");
    assert!(desk.node("title").properties.contains_key("at"));
    assert_eq!(desk.rect("title").origin(), place);
}

#[test]
fn a_copy_has_its_own_ids_and_its_actions_act_on_itself() {
    let mut desk = Desk::form();
    desk.select("card");
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+D"));
    assert_eq!(desk.children("card_2"), ["title_2", "secret_2", "go_2", "no_2"]);
    let action = &desk.node("go_2").on["click"][0];
    assert_eq!(action.target.as_deref(), Some("no_2"));
    assert_eq!(action.condition.as_ref().unwrap().target(), Some("secret_2"));
    assert_eq!(desk.node("go").on["click"][0].target.as_deref(), Some("no"));
}

#[test]
fn the_context_menu_acts_on_what_is_under_the_pointer_and_the_root_stays() {
    let mut desk = Desk::form();
    let title = desk.rect("title").center();
    desk.right_click(title);
    desk.click("Delete");
    assert_eq!(desk.children("card"), ["secret", "go", "no"]);
    desk.select("page");
    let before = desk.text();
    desk.keys("Delete Ctrl+D");
    assert_eq!(desk.text(), before);
}

#[test]
fn what_the_scene_hides_is_shown_while_it_is_selected() {
    let mut desk = Desk::on(
        r#"{ "format": 1, "root": { "type": "tabs", "children": [
            { "type": "panel", "id": "first", "name": "One" },
            { "type": "panel", "name": "Two", "children": [
                { "type": "label", "id": "shy", "text": "Boo", "visible": false } ] } ] } }"#,
    );
    let is_shown = |desk: &Desk| desk.ui().is_shown(desk.widget("shy"));
    desk.select("shy");
    assert!(is_shown(&desk));
    desk.select("first");
    assert!(!is_shown(&desk) && !desk.state().project().is_modified());
}

#[test]
fn the_palette_is_one_stop_for_tab_and_the_arrows_move_inside_it() {
    let mut desk = Desk::blank();
    let focus_after = |desk: &mut Desk, keys| {
        desk.keys(keys);
        desk.play_for(400);
        desk.focused_label().unwrap()
    };
    desk.reach("Search widgets");
    let first = focus_after(&mut desk, "Tab");
    assert!(first.starts_with("Add "), "{first}");
    assert_eq!(focus_after(&mut desk, "Left Up"), first);
    let [right, below] = ["Right", "Left Down"].map(|keys| focus_after(&mut desk, keys));
    let offset = |label: &str| desk.bounds(label).origin() - desk.bounds(&*first).origin();
    assert!(offset(&right).x > 0.0 && offset(&right).y == 0.0);
    assert!(offset(&below).x == 0.0 && offset(&below).y > 0.0);

    assert!(!focus_after(&mut desk, "Tab").starts_with("Add "));
    assert_eq!(focus_after(&mut desk, "Shift+Tab"), below);
    let last = focus_after(&mut desk, "End");
    assert!(desk.bounds("Palette").contains(desk.bounds(&*last).center()) && last != below);
    assert_eq!(focus_after(&mut desk, "Home"), first);
    assert_eq!(focus_after(&mut desk, "Shift+Tab"), "Search widgets");

    desk.type_text("shaker");
    assert_eq!(focus_after(&mut desk, "Tab Down"), "Add shaker");
}

#[test]
fn a_press_that_wavers_moves_nothing_and_the_middle_button_pans() {
    let mut desk = Desk::form();
    let (before, hold, page) = (desk.text(), desk.corner("card"), desk.rect("page"));
    desk.drag(hold, hold + Vec2::new(4.0, 3.0));
    assert_eq!(desk.selected(), Some("card"));

    let by = Vec2::new(30.0, -20.0);
    desk.hover(hold);
    desk.input(Input::PointerDown(temblor::PointerButton::Middle));
    desk.hover(hold + by);
    desk.input(Input::PointerUp(temblor::PointerButton::Middle));
    assert_eq!((desk.rect("page"), desk.text()), (page + by, before));
}

#[test]
fn in_a_mirrored_scene_a_widget_goes_the_way_that_it_is_pushed() {
    let mut desk =
        Desk::on(&super::FORM.replace(r#""format": 1,"#, r#""format": 1, "locale": "he","#));
    let (before, hold) = (desk.rect("card"), desk.corner("card"));
    desk.drag(hold, hold + Vec2::new(15.0, 0.0));
    desk.keys("Shift+Right");
    assert_eq!(desk.rect("card"), before + Vec2::new(25.0, 0.0));

    let before = desk.rect("card");
    let handle = Point::new(before.x0, before.center().y);
    desk.drag(handle, handle - Vec2::new(20.0, 0.0));
    assert_eq!(desk.rect("card"), Rect { x0: before.x0 - 20.0, ..before });
}
