//! Several nodes at once, guides, text in place, previews, and widgets that follow edits.

use temblor::Input;
use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor_scene::{Catalog, Document, Node};

use super::{Desk, FORM};

const BOXES: &str = r#"{ "format": 1, "size": [500, 400], "root": { "type": "panel", "id": "page", "children": [
    { "type": "panel", "id": "a", "card": true, "at": [20, 30], "size": [60, 40] },
    { "type": "panel", "id": "b", "card": true, "at": [110, 44], "size": [40, 60] },
    { "type": "panel", "id": "c", "card": true, "at": [330, 52], "size": [80, 32] },
    { "type": "panel", "id": "list", "card": true, "at": [40, 230], "size": [200, 150], "padding": 10, "children": [
        { "type": "button", "id": "one", "text": "One" },
        { "type": "button", "id": "two", "text": "Two" },
        { "type": "button", "id": "three", "text": "Three" } ] } ] } }"#;

const SHOP: &str = r#"{ "format": 1, "size": [400, 300],
  "variables": { "n": 0 },
  "translations": { "fr": { "Hello": "Bonjour" } },
  "components": { "tile": { "parameters": { "name": "?" }, "root": { "type": "panel", "card": true, "padding": 16,
    "children": [{ "type": "label", "id": "caption", "bind": { "text": "{{ name }}" } }] } } },
  "root": { "type": "panel", "id": "page", "padding": 20, "gap": 10, "children": [
    { "type": "label", "id": "count", "font_size": 24, "bind": { "text": "{{ n }} cups" } },
    { "type": "label", "id": "hello", "bind": { "text": "{{ 'Hello'|t }}" } },
    { "type": "use", "id": "tea", "component": "tile", "with": { "name": "Tea" } },
    { "type": "button", "id": "split", "text": "Split",
      "on": { "click": [{ "do": "assign", "variable": "n", "to": "{{ 1 // n }}" }] } } ] } }"#;

impl Desk {
    fn hold(&mut self, keys: Modifiers) {
        self.input(Input::Modifiers(keys));
    }

    /// Clicks each node on the canvas, with Shift after the first.
    pub(super) fn pick(&mut self, ids: &[&str]) {
        for id in ids {
            // The pause keeps it from being the second click of a double one.
            self.play_for(600);
            let middle = self.rect(id).center();
            self.click(middle);
            self.hold(Modifiers::SHIFT);
        }
        self.hold(Modifiers::empty());
    }

    pub(super) fn picked(&self) -> Vec<&str> {
        let editor = self.state().editor();
        let nodes = editor.selected().iter().map(|path| editor.root().descendant(path).unwrap());
        nodes.map(|node| node.id.as_deref().unwrap_or(&node.type_name)).collect()
    }

    pub(super) fn choose_in_menu(&mut self, menu: &str, item: &str) {
        self.act(menu, Action::Click, None);
        self.act(item, Action::Click, None);
    }

    fn open(&mut self, point: Point) {
        self.play_for(600);
        self.click(point);
        self.click(point);
    }

    fn push_by(&mut self, id: &str, by: (f64, f64)) {
        let middle = self.rect(id).center();
        self.drag(middle, middle + Vec2::from(by));
    }

    fn places<const N: usize>(&self, ids: [&str; N]) -> [String; N] {
        ids.map(|id| self.property(id, "at"))
    }
}

#[test]
fn an_edit_keeps_the_widgets_that_it_does_not_touch() {
    let mut desk = Desk::form();
    let untouched = desk.widget("side");
    desk.select("title");
    for keys in
        ["Ctrl+D", "Down", "Ctrl+L", "Shift+Right", "Delete", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"]
    {
        desk.keys(keys);
        assert_eq!(desk.widget("side"), untouched, "{keys}");
        let anew = Desk::on(&desk.text());
        for id in desk.children("card").into_iter().filter(|&id| id != "no") {
            assert_eq!(desk.rect(id), anew.rect(id), "{id} after {keys}");
        }
    }
}

#[test]
fn a_dialog_and_a_shut_section_show_only_while_the_selection_is_in_them() {
    let mut desk = Desk::on(
        r#"{ "format": 1, "size": [400, 300], "root": { "type": "panel", "id": "page", "children": [
        { "type": "collapsible", "title": "More", "children": [{ "type": "label", "id": "folded", "text": "In" }] },
        { "type": "dialog", "title": "Sure?", "children": [{ "type": "label", "id": "asked", "text": "Really" }] } ] } }"#,
    );
    for id in ["asked", "folded", "asked"] {
        desk.select(id);
        assert!(
            desk.ui().is_shown(desk.widget(id))
                && desk.rect("page").contains(desk.rect(id).center())
        );
        desk.select("page");
        assert!(!desk.ui().is_shown(desk.widget(id)), "{id}");
    }
}

#[test]
fn in_a_long_column_rows_free_widgets_and_badges_are_all_picked() {
    let row = |n: usize| {
        Node::new("label").id(format!("r{n}")).with("text", "Row").with("visible", n % 7 != 3)
    };
    let mut root = Node { children: (0..400).map(row).collect(), ..Node::new("panel").id("page") };
    let free = |id, y| Node::new("panel").id(id).with("at", [100.0, y]).with("size", [100.0, 30.0]);
    root.children.insert(0, free("behind", 0.0));
    root.children.insert(300, free("above", 100.0));
    root.children.push(Node::new("shaker").id("no"));
    let document = Document::new(root).with("size", [300.0, 300.0]);
    let mut desk = Desk::on(&document.to_json(&Catalog::standard()));
    for id in ["r0", "r12", "r15", "above"] {
        desk.pick(&[id]);
        assert_eq!(desk.picked(), [id]);
    }
    let page = desk.rect("page");
    desk.click((page.x1 - 22.0, page.y0));
    assert_eq!(desk.picked(), ["no"]);
}

#[test]
fn shift_and_a_marquee_select_several() {
    let mut desk = Desk::on(BOXES);
    desk.pick(&["a", "c", "b", "c"]);
    assert_eq!(desk.picked(), ["a", "b"]);
    desk.pick(&["b"]);
    assert_eq!(desk.picked(), ["b"]);

    let (page, before) = (desk.rect("page").origin(), desk.text());
    let at = |x, y| page + Vec2::new(x, y);
    desk.drag(at(5.0, 5.0), at(120.0, 120.0));
    assert_eq!(desk.picked(), ["a", "b"]);
    desk.drag(at(-20.0, 200.0), at(100.0, 250.0));
    assert_eq!(desk.picked(), ["one"], "it reaches into what it does not enclose");
    desk.drag(at(10.0, 200.0), at(260.0, 390.0));
    desk.hold(Modifiers::SHIFT);
    desk.drag(at(300.0, 20.0), at(450.0, 100.0));
    assert_eq!((desk.picked(), desk.text()), (vec!["list", "c"], before));
}

#[test]
fn several_are_dragged_and_nudged_together() {
    let mut desk = Desk::on(BOXES);
    desk.pick(&["a", "b"]);
    desk.hold(Modifiers::ALT);
    desk.in_one_step(|desk| {
        desk.push_by("a", (13.0, 21.0));
        desk.hold(Modifiers::empty());
    });
    desk.keys("Shift+Right Up");
    assert_eq!(desk.places(["a", "b", "c"]), ["[43, 50]", "[133, 64]", "[330, 52]"]);

    let (a, b, into) = (desk.rect("a"), desk.rect("b"), desk.corner("list"));
    desk.hold(Modifiers::ALT);
    desk.drag(a.center(), into + Vec2::new(30.0, -10.0));
    assert_eq!(desk.children("list")[3..], ["a", "b"]);
    assert_eq!(desk.rect("b").origin() - desk.rect("a").origin(), b.origin() - a.origin());
    assert_eq!(desk.picked(), ["a", "b"]);
}

#[test]
fn several_in_a_flow_are_reordered_and_carried_together() {
    let mut desk = Desk::on(BOXES);
    desk.pick(&["one", "two"]);
    desk.in_one_step(|desk| _ = desk.keys("Down"));
    assert_eq!(desk.children("list"), ["three", "one", "two"]);
    desk.pick(&["two", "three"]);
    let (from, to) = (desk.rect("two").center(), desk.rect("b").center());
    desk.drag(from, to);
    assert_eq!([desk.children("b"), desk.picked()], [["three", "two"]; 2]);
}

#[test]
fn free_widgets_are_aligned_six_ways_and_distributed() {
    let mut desk = Desk::on(BOXES);
    desk.pick(&["a", "b", "c"]);
    for (button, places) in [
        ("Align left", ["[20, 30]", "[20, 44]", "[20, 52]"]),
        ("Align centres", ["[185, 30]", "[195, 44]", "[175, 52]"]),
        ("Align right", ["[350, 30]", "[370, 44]", "[330, 52]"]),
        ("Align top", ["[20, 30]", "[110, 30]", "[330, 30]"]),
        ("Align middles", ["[20, 47]", "[110, 37]", "[330, 51]"]),
        ("Align bottom", ["[20, 64]", "[110, 44]", "[330, 72]"]),
        ("Distribute across", ["[20, 30]", "[185, 44]", "[330, 52]"]),
    ] {
        desk.click(button);
        assert_eq!(desk.places(["a", "b", "c"]), places, "{button}");
        desk.keys("Ctrl+Z");
    }
    desk.pick(&["a"]);
    desk.click("Align bottom");
    assert_eq!(desk.property("a", "at"), "[20, 360]", "one alone goes to its parent's edge");
}

#[test]
fn in_a_flow_aligning_sets_keys_or_says_why_it_cannot() {
    let mut desk = Desk::on(BOXES);
    desk.pick(&["one", "two"]);
    desk.click("Align right");
    assert_eq!(desk.rect("two").x1, desk.rect("list").x1 - 10.0);
    assert_eq!(desk.property("one", "align_self"), "\"end\"");
    let before = desk.text();
    desk.click("Align bottom");
    assert!(desk.says("Along a flow") && desk.text() == before);
    desk.pick(&["three", "one", "two"]);
    desk.click("Distribute down");
    assert_eq!(desk.property("list", "justify"), "\"space_between\"");
}

#[test]
fn a_drag_snaps_to_edges_middles_and_equal_gaps_unless_alt_is_held() {
    let mut desk = Desk::on(BOXES);
    for (by, keys, place) in [
        ((-100.0, -20.0), Modifiers::empty(), "[230, 30]"),
        ((-100.0, -20.0), Modifiers::ALT, "[230, 32]"),
        ((-117.0, 80.0), Modifiers::empty(), "[210, 132]"),
        ((-147.0, -20.0), Modifiers::empty(), "[180, 30]"),
    ] {
        desk.hold(keys);
        desk.push_by("c", by);
        assert_eq!(desk.property("c", "at"), place);
        desk.hold(Modifiers::empty());
        desk.keys("Ctrl+Z");
    }
    let (middle, page) = (desk.rect("c").center(), desk.rect("page"));
    desk.press(middle);
    desk.hover(middle + Vec2::new(-147.0, -20.0));
    assert_eq!(
        desk.pixel(page.x0 as u32 + 95, page.y0 as u32 + 30),
        desk.ui().theme().colors.danger
    );
    desk.keys("Escape");
    desk.release();

    desk.pick(&["a"]);
    let foot = Point::new(desk.rect("a").center().x, desk.rect("a").y1);
    desk.drag(foot, foot + Vec2::new(0.0, 31.0));
    assert_eq!(desk.rect("a").y1, desk.rect("b").y1);
}

#[test]
fn a_mirrored_preview_picks_drags_snaps_and_aligns_as_it_looks() {
    let mut desk = Desk::on(BOXES);
    let (before, page) = (desk.text(), desk.rect("page"));
    desk.choose("Preview locale", "ar, mirrored");
    assert_eq!((desk.rect("page"), desk.rect("a").x1, desk.text()), (page, page.x1 - 20.0, before));
    desk.push_by("c", (147.0, -20.0));
    assert_eq!(desk.property("c", "at"), "[180, 30]");
    desk.pick(&["a", "c"]);
    let left = desk.rect("c").x0;
    desk.click("Align left");
    assert_eq!([desk.rect("a").x0, desk.rect("c").x0], [left; 2]);
    desk.pick(&["one"]);
    desk.click("Align left");
    assert_eq!(desk.rect("one").x0, desk.rect("list").x0 + 10.0);

    desk.keys("Ctrl+-");
    let (page, canvas) = (desk.rect("page"), desk.bounds("Canvas"));
    assert!(page.width() == 400.0 && page.center().distance(canvas.center()) < 1.5, "{page:?}");
}

#[test]
fn text_is_edited_where_it_stands() {
    let mut desk = Desk::form();
    desk.keys("Ctrl+=");
    let title = desk.rect("title");
    desk.in_one_step(|desk| {
        desk.open(title.center());
        let field = desk.bounds("Text on the canvas");
        assert!(
            field.contains_rect(title) && title.inset(8.0).contains_rect(field),
            "{field:?} {title:?}"
        );
        desk.type_text("Who");
        desk.keys("Shift+Enter");
        desk.type_text("is it?");
        desk.keys("Enter");
    });
    assert_eq!(desk.property("title", "text"), r#""Who\nis it?""#);
    assert_eq!(desk.focused_label().as_deref(), Some("Canvas"));

    desk.select("go");
    desk.keys("Enter");
    desk.type_text("Never");
    desk.keys("Escape");
    assert!(desk.shows("Sign in") && !desk.shows("Text on the canvas"));
    desk.select("secret");
    desk.keys("F2");
    desk.type_text("PIN");
    desk.pick(&["side"]);
    assert!(desk.property("secret", "label") == "\"PIN\"" && !desk.shows("Text on the canvas"));
    desk.keys("F2 Enter");
    assert!(!desk.shows("Text on the canvas"), "a panel has no text");
}

#[test]
fn a_bound_text_edits_its_template_and_a_bad_one_stays_open() {
    let mut desk = Desk::on(SHOP);
    desk.select("count");
    desk.keys("F2");
    let ui = desk.ui();
    let field = ui.downcast::<TextInput>(ui.focused(ui.root()).unwrap()).unwrap();
    assert_eq!(ui[field].text(), "{{ n }} cups");
    desk.type_text("Cups: {{ n + m }}");
    desk.keys("Enter");
    assert!(desk.shows("Template on the canvas") && desk.says("`m`"));
    desk.keys("Left Left Left Backspace");
    desk.type_text("2");
    desk.keys("Enter");
    assert!(desk.shows("Cups: 2") && desk.node("count").bind["text"] == "Cups: {{ n + 2 }}");
}

#[test]
fn a_double_click_on_a_use_shows_its_component_alone() {
    let mut desk = Desk::on(SHOP);
    assert!(!desk.shows("Add slot"));
    let words = desk.bounds("Tea").center();
    desk.open(words);
    assert!(desk.shows("Component “tile”") && !desk.shows("Split") && !desk.shows("Add tile"));
    desk.pick(&["caption"]);
    desk.push("Add slot");
    assert_eq!(desk.document().components["tile"].root.children[1].type_name, "slot");
    desk.reach("Canvas");
    desk.keys("Escape Ctrl+Shift+Right");
    assert!(desk.document().components["tile"].root.properties.contains_key("size"));
    desk.click("Back to the scene");

    let gap = Point::new(words.x, desk.rect("split").y0 + 2.0);
    desk.carry("Add tile", gap);
    assert_eq!(desk.node("page").children[3].component(), Some("tile"));
    desk.carry("Add badge", desk.rect("tea").center());
    assert_eq!(desk.children("tea"), ["badge"]);
}

#[test]
fn the_search_finds_families_and_help_and_enter_adds_the_best() {
    let mut desk = Desk::on(SHOP);
    for (words, tile) in
        [("components", "Add tile"), ("input text", "Add text input"), ("dividers", "Add splitter")]
    {
        desk.type_in("Search widgets", words);
        assert!(desk.shows(tile) && !desk.shows("Add button"), "{words}");
    }
    desk.fill("Search widgets", "xyzzy");
    assert!(desk.shows("No widget matches") && !desk.state().project().is_modified());
    desk.fill("Search widgets", "butt");
    assert_eq!(desk.picked(), ["button"]);
}

#[test]
fn previews_change_the_canvas_and_never_the_file() {
    let mut desk = Desk::on(SHOP);
    let size = |desk: &Desk| desk.ui().bounds(desk.widget("page")).size();
    desk.choose("Preview size", "Phone");
    assert_eq!(size(&desk), Size::new(390.0, 844.0));
    desk.click("Turn the preview");
    assert_eq!(desk.options("Preview locale")[..3], ["Own locale", "fr", "ar, mirrored"]);
    desk.choose("Preview locale", "fr");
    desk.choose("Preview theme", "Dark");
    for _ in ["editing", "playing"] {
        assert!(size(&desk) == Size::new(844.0, 390.0) && desk.shows("Bonjour"));
        assert_eq!(desk.ui().theme_of(desk.widget("page")).colors, Theme::dark().colors);
        desk.keys("F5");
    }
    assert!(!desk.state().project().is_modified() && !desk.state().editor().can_undo());
}

#[test]
fn a_small_window_has_the_previews_in_its_menus() {
    let mut desk = Desk::on(FORM);
    desk.resize((720, 440));
    assert!(!desk.shows("Preview size") && !desk.shows("Align left"));
    desk.choose_in_menu("View", "Turn the preview");
    assert_eq!(desk.ui().bounds(desk.widget("page")).size(), Size::new(300.0, 400.0));
}

#[test]
fn playing_tells_of_an_action_that_fails() {
    let mut desk = Desk::on(SHOP);
    desk.keys("F5");
    let labels = desk.labels();
    desk.click("Split");
    assert!(
        desk.labels().iter().any(|it| !labels.contains(it) && it.contains("1 // n")),
        "{:?}",
        desk.labels()
    );
}
