//! Layout and painting do only the work that a change calls for, and give what a fresh start would.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const TEXTS: [&str; 5] =
    ["", "a", "two words", "Considerably", "a line that is long enough to wrap in most places"];

/// For each node, numbers that choose its parent, its widget, its style and its text.
type Plan = Vec<[u8; 4]>;

fn restyle(style: &mut temblor::Style, choice: u8) {
    match choice % 16 {
        0 => style.grow = 1.0,
        1 => style.width = Length::Px(90.0),
        2 => style.height = Length::Px(33.3),
        3 => style.padding = 3.5.into(),
        4 => style.wrap = true,
        5 => style.align = Align::Center,
        6 => style.width = Length::Percent(50.0),
        7 => style.margin = 2.0.into(),
        8 => style.max_width = Length::Px(120.0),
        _ => {}
    }
}

/// Builds the plan. Its two long flows are long enough to be lists and to be culled.
fn build(plan: &Plan) -> (Harness<()>, Vec<NodeId>) {
    let mut ui = Ui::new();
    let (mut containers, mut nodes) = (vec![ui.root().id()], Vec::new());
    for &[parent, kind, style, text] in plan {
        let parent =
            containers[containers.len() - 1 - usize::from(parent) % containers.len().min(4)];
        let filler =
            |count: usize| Vec::from_iter((0..count).map(|it| Label::new(TEXTS[1 + it % 3])));
        let node = match kind % 16 {
            0 | 1 => Panel::row().erased(),
            2 | 3 => Panel::column().erased(),
            4 => Panel::stack().erased(),
            5 => ScrollView::new("").erased(),
            6 => Panel::grid([Track::Auto, Track::Share(1.0)]).erased(),
            7 if text < 100 => Panel::column().gap(1.5).with_children(filler(260)).erased(),
            8 if text < 50 => Panel::grid([Track::Auto; 2]).with_children(filler(520)).erased(),
            _ => Label::new(TEXTS[usize::from(text) % TEXTS.len()]).erased(),
        };
        ui.add_children(parent, node);
        let id = *ui.children(parent).last().unwrap();
        ui.restyle(id, |it| restyle(it, style));
        containers.extend(ui.downcast::<Label>(id).is_none().then_some(id));
        nodes.push(id);
    }
    (Harness::new(App::new(ui, ()), (300, 200)), nodes)
}

fn edit(ui: &mut Ui, nodes: &[NodeId], [target, kind, value]: [u8; 3]) {
    let node = nodes[usize::from(target) % nodes.len()];
    let Some(&inner) = ui.subtree(node).iter().take(1 + usize::from(kind)).next_back() else {
        return;
    };
    match (kind % 8, ui.downcast::<Label>(inner)) {
        (0, _) => ui.restyle(node, |style| restyle(style, value)),
        (1, _) => ui.set_visible(node, !ui.is_visible(node)),
        (2, _) if inner != node => ui.remove(inner),
        (3, _) => ui.set_transform(inner, Transform::IDENTITY.moved(0.0, -20.0 * f64::from(value))),
        (_, Some(label)) => ui[label].set_text(TEXTS[usize::from(value) % TEXTS.len()]),
        (_, None) => _ = ui.insert(inner, value.into(), Label::new("new")),
    }
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn after_any_edits_the_layout_and_the_picture_are_those_of_a_fresh_start(
        plan in prop::collection::vec(any::<[u8; 4]>(), 1..14),
        edits in prop::collection::vec(any::<[u8; 3]>(), 1..8),
    ) {
        let ((mut screen, nodes), (mut fresh, _)) = (build(&plan), build(&plan));
        for numbers in edits {
            screen.edit(|ui, _| edit(ui, &nodes, numbers));
            fresh.edit(|ui, _| {
                edit(ui, &nodes, numbers);
                // This has everything laid out and painted again.
                ui.fonts_mut();
            });
            for node in screen.ui().subtree(screen.ui().root()).into_iter().filter(|&it| screen.ui().is_shown(it)) {
                prop_assert_eq!(screen.ui().bounds(node), fresh.ui().bounds(node));
            }
            prop_assert!(screen.screenshot().pixels() == fresh.full_repaint().pixels());
        }
    }
}

fn long_list() -> (Harness<()>, Handle<ScrollView>, Vec<NodeId>) {
    let mut ui = Ui::new();
    let rows =
        Vec::from_iter((0..3000).map(|number| {
            Panel::row().height(20.0).with_children(Label::new(format!("{number}")))
        }));
    let view = ui.add(ui.root(), ScrollView::new("Rows").with_children(rows));
    let rows = ui.children(view).to_vec();
    (show(ui), view, rows)
}

#[test]
fn rows_that_are_far_from_the_view_are_not_painted_until_they_come_near() {
    let (mut screen, view, rows) = long_list();
    assert!(screen.app().stats().paints < 100);
    let panel = screen.ui().downcast::<Panel>(rows[2000]).unwrap();
    screen.edit(|ui, _| {
        ui[panel].set_background(RED);
        ui.set_theme(Theme::dark());
    });
    assert!(screen.app().stats().paints < 200 && screen.shows("2999"));
    screen.edit(|ui, _| ui[view].set_offset((0.0, 40_000.0)));
    assert_eq!(
        (screen.pixel(100, 10), screen.ui().hit_test(view, Point::new(100.0, 10.0))),
        (RED, Some(rows[2000]))
    );
}

#[test]
fn a_far_row_is_painted_if_it_may_reach_into_the_view() {
    type Way = fn(&mut Ui, NodeId);
    let ways: [Way; 4] = [
        |ui, row| {
            ui.add(row, block(RED, 200.0, 20.0).at(0.0, -40_000.0));
        },
        |ui, row| {
            let inner = ui.add(row, block(RED, 200.0, 20.0).at(0.0, 0.0));
            ui.set_transform(inner, Transform::IDENTITY.moved(0.0, -40_000.0));
        },
        |ui, row| {
            struct Far;
            impl Widget for Far {
                fn paint(&mut self, _: &mut View, canvas: &mut Canvas) {
                    canvas.fill(Rect::new(-200.0, -40_000.0, 200.0, -39_980.0), RED);
                }
            }
            ui.add(row, Far);
        },
        |ui, row| {
            struct Lift;
            impl Widget for Lift {
                fn behavior(&self) -> Behavior {
                    Behavior::DECORATOR
                }

                fn update(&mut self, cx: &mut Context) {
                    cx.wrap_parent_paint(|canvas, paint_self| {
                        canvas.translate((0.0, -40_000.0));
                        paint_self(canvas);
                    });
                }
            }
            ui.add(row, block(RED, 200.0, 20.0).at(0.0, 0.0).with_children(Lift));
        },
    ];
    for way in ways {
        let (mut screen, _, rows) = long_list();
        screen.edit(|ui, _| way(ui, rows[2000]));
        assert_eq!(screen.pixel(100, 10), RED);
    }
}

#[test]
fn a_change_of_colours_runs_no_measuring() {
    struct Counted(std::rc::Rc<std::cell::Cell<u32>>);

    impl Widget for Counted {
        fn behavior(&self) -> Behavior {
            Behavior::SELF_CONTAINED
        }

        fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
            self.0.set(self.0.get() + 1);
            Size::ZERO
        }
    }

    let (mut ui, measures) = (Ui::new(), std::rc::Rc::default());
    ui.add(ui.root(), Counted(std::rc::Rc::clone(&measures)));
    let mut screen = show(ui);
    measures.set(0);
    screen.edit(|ui, _| ui.set_theme(Theme::dark()));
    assert_eq!(measures.get(), 0);
    screen.edit(|ui, _| ui.set_theme(Theme::high_contrast()));
    assert!(measures.get() > 0);
}

#[test]
fn a_deep_tree_is_measured_as_a_shallow_one_is() {
    let kinds: [fn() -> Panel; 4] =
        [Panel::column, Panel::row, Panel::stack, || Panel::grid([Track::Auto])];
    for kind in kinds {
        let mut ui = Ui::new();
        let outer = ui.add(ui.root(), Panel::row().align(Align::Start)).id();
        let innermost = (0..70).fold(outer, |parent, _| ui.add(parent, kind().padding(1.0)).id());
        let content = ui.add(innermost, block(RED, 20.0, 30.0));
        let mut screen = show(ui);
        let outermost = screen.ui().children(outer)[0];
        assert_eq!(screen.bounds(outermost).size(), Size::new(160.0, 170.0));
        screen.edit(|ui, _| ui.restyle(content, |style| style.height = 40.0.into()));
        assert_eq!(screen.bounds(outermost).size(), Size::new(160.0, 180.0));
        assert_eq!(screen.bounds(content), Rect::new(70.0, 70.0, 90.0, 110.0));
    }
}
