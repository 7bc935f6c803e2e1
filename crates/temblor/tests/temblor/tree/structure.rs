use temblor::{MAX_DEPTH, TreeError};

use super::*;

#[test]
fn children_can_be_inserted_reordered_moved_and_removed() {
    let mut ui = Ui::new();
    let [left, right] = [(); 2].map(|()| ui.add(ui.root(), Panel::column()));
    let a = ui.add(left, Label::new("a"));
    let c = ui.add(left, Label::new("c"));
    let b = ui.insert(left, 1, Label::new("b"));
    ui.add(right, Label::new("d"));
    let mut screen = show(ui);
    assert_eq!(screen.labels(), ["a", "b", "c", "d"]);

    screen.edit(|ui, _| ui.move_to(c, left, 0)).unwrap();
    assert_eq!(screen.labels(), ["c", "a", "b", "d"]);
    screen.edit(|ui, _| ui.move_to(a, right, usize::MAX)).unwrap();
    assert_eq!(screen.labels(), ["c", "b", "d", "a"]);
    assert_eq!(screen.bounds("a").y0, screen.bounds("d").y1);
    screen.edit(|ui, _| ui.remove(left));
    assert_eq!(screen.labels(), ["d", "a"]);
    assert!(screen.ui().get(b).is_none());
    assert_eq!(screen.screenshot(), screen.full_repaint());
}

#[test]
#[should_panic(expected = "stale handle")]
fn indexing_by_a_stale_handle_says_so_even_when_its_slot_is_reused() {
    let mut ui = Ui::new();
    let old = ui.add(ui.root(), Label::new("old"));
    ui.remove(old);
    ui.add(ui.root(), Label::new("new"));
    ui[old].set_text("changed");
}

#[test]
fn moving_a_node_into_its_own_descendant_is_refused_and_changes_nothing() {
    let mut ui = Ui::new();
    let outer = ui.add(ui.root(), block(RED, 50.0, 50.0));
    let inner = ui.add(outer, block(BLUE, 20.0, 20.0));
    let mut screen = show(ui);
    let before = screen.screenshot();
    assert_eq!(screen.edit(|ui, _| ui.move_to(outer, inner, 0)), Err(TreeError::Cycle));
    assert_eq!(screen.edit(|ui, _| ui.move_to(outer, outer, 0)), Err(TreeError::Cycle));
    assert_eq!(screen.edit(|ui, _| ui.move_to(ui.root(), inner, 0)), Err(TreeError::Window));
    assert_eq!(screen.ui().parent(inner), Some(outer.id()));
    assert_eq!(screen.screenshot(), before);
}

/// Panels inside each other, with room left for one more level.
fn nest(ui: &mut Ui, panel: impl Fn() -> Panel) -> NodeId {
    (1..MAX_DEPTH).fold(ui.root().id(), |parent, _| ui.add(parent, panel().clipped()).id())
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let mut ui = Ui::new();
    let deep = nest(&mut ui, Panel::column);
    let deepest = ui.add(deep, Panel::column());
    assert_eq!(ui.try_insert(deepest, 0, Panel::column()), Err(TreeError::TooDeep));

    let pair = ui.add(ui.root(), Panel::column());
    ui.add(pair, Panel::column());
    assert_eq!(ui.move_to(pair, deep, 0), Err(TreeError::TooDeep));
}

#[test]
fn the_deepest_tree_works_on_a_one_mebibyte_stack() {
    let kinds: [fn() -> Panel; 4] =
        [Panel::column, Panel::row, Panel::stack, || Panel::grid([Track::Auto])];
    for kind in kinds {
        let run = move || {
            let mut ui = Ui::new();
            let deep = nest(&mut ui, kind);
            ui.add(deep, Button::new("Deep"));
            for node in ui.lineage(deep).collect::<Vec<_>>() {
                ui.set_opacity(node, 0.999);
            }
            let mut screen = show_with_clicks(ui);
            screen.click("Deep");
            screen.edit(|ui, _| ui.remove_children(ui.root()));
            screen.state().clone()
        };
        let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap();
        assert_eq!(thread.join().unwrap(), ["Deep"]);
    }
}

#[test]
fn a_hidden_node_takes_no_room_and_shows_what_changed_meanwhile() {
    let mut ui = Ui::new();
    let first = ui.add(ui.root(), Panel::column());
    let inner = ui.add(first, block(RED, 40.0, 40.0));
    let second = ui.add(ui.root(), block(BLUE, 10.0, 10.0));
    let mut screen = show(ui);
    screen.edit(|ui, _| ui.set_visible(first, false));
    assert_eq!(screen.bounds(second).y0, 0.0);

    screen.edit(|ui, _| {
        ui[inner].set_background(Color::BLACK);
        ui.restyle(inner, |style| style.height = 60.0.into());
    });
    screen.edit(|ui, _| ui.set_visible(first, true));
    assert_eq!(screen.bounds(second).y0, 60.0);
    assert_eq!(screen.pixel(20, 55), Color::BLACK);
}

#[test]
fn opacity_fades_a_subtree_as_one_picture_and_a_clip_cuts_its_children() {
    let mut ui = Ui::new();
    let root = ui.root();
    ui[root].set_background(Color::WHITE);
    let outer = ui.add(root, block(RED, 40.0, 40.0).clipped());
    ui.add(outer, block(BLUE, 100.0, 20.0));
    ui.set_opacity(outer, 0.5);
    let screen = show(ui);
    let Color { r, g, b, .. } = screen.pixel(10, 10);
    assert!(r.abs_diff(128) <= 1 && g == r && b == 255, "red shows through: {r} {g} {b}");
    assert_eq!(screen.pixel(60, 10), Color::WHITE);
}

#[test]
fn a_window_and_a_panel_of_no_size_draw_nothing_and_recover() {
    let mut ui = Ui::new();
    let card = ui.add(ui.root(), Panel::column().card().size(80.0, 80.0).margin(20.0).clipped());
    ui.add(card, Label::new("Some text"));
    let mut screen = show(ui);
    let before = screen.screenshot();
    screen.resize((0, 0));
    assert!(screen.damage().is_empty());
    screen.resize((200, 200));
    assert_eq!(screen.screenshot(), before);

    screen.edit(|ui, _| ui.restyle(card, |style| style.height = 0.0.into()));
    assert_eq!(screen.screenshot(), show(Ui::new()).screenshot());
    screen.edit(|ui, _| ui.restyle(card, |style| style.height = 80.0.into()));
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn a_widget_may_remove_its_own_parent() {
    struct Fuse;
    impl Widget for Fuse {
        fn paint(&mut self, _: &mut View, _: &mut Canvas) {}
        fn event(&mut self, cx: &mut Context, event: &Event) {
            if let Event::PointerDown(_) = event {
                let parent = cx.parent();
                cx.ui_mut().remove(parent);
                cx.request_layout();
            }
        }
    }
    let mut ui = Ui::new();
    let parent = ui.add(ui.root(), Panel::column());
    let fuse = ui.add(parent, Fuse.size(50.0, 50.0));
    let mut screen = show(ui);
    screen.click(fuse);
    assert!(!screen.ui().contains(parent));
}

#[test]
fn a_part_can_be_inserted_among_the_parts_and_is_no_child() {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column());
    let child = ui.add(panel, Label::new("Child"));
    let last = ui.add_part(panel, Label::new("Last"));
    let first = ui.insert_part(panel, 0, Label::new("First"));
    assert_eq!(ui.parts(panel), [first.id(), last.id()]);
    assert_eq!(ui.children(panel), [child.id()]);
}

#[test]
fn requests_for_an_update_give_one_and_a_node_that_has_gone_is_ignored() {
    struct Updates(u32);
    impl Widget for Updates {
        fn update(&mut self, _: &mut Context) {
            self.0 += 1;
        }
    }
    let mut ui = Ui::new();
    let gone = ui.add(ui.root(), Updates(0));
    ui.remove(gone);
    let counter = ui.add(ui.root(), Updates(0));
    let mut screen = show(ui);
    let before = screen.ui()[counter].0;
    screen.edit(|ui, _| ui.request_update(gone));
    assert_eq!(screen.ui()[counter].0, before);
    screen.edit(|ui, _| (ui.request_update(counter), ui.request_update(counter.id())));
    assert_eq!(screen.ui()[counter].0, before + 1);
}
