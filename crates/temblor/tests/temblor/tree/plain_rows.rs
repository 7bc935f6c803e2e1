//! A row of childless widgets is laid out by a short cut, which has to give what flexbox gives.

use std::cell::Cell;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use temblor::Style;

use super::*;

const ALIGNS: [Align; 4] = [Align::Stretch, Align::Start, Align::Center, Align::End];

/// Each bit of `choice` that is set changes one thing.
fn vary(style: &mut Style, choice: u16) {
    let changes: [&dyn Fn(&mut Style); 8] = [
        &|it| it.grow = [0.5, 1.0, 1.0, 2.5][usize::from(choice >> 8) % 4],
        &|it| it.width = Length::Px([5.0, 61.5][usize::from(choice >> 10) % 2]),
        &|it| it.height = Length::Px([6.0, 33.3][usize::from(choice >> 11) % 2]),
        &|it| it.padding = Insets::new(3.5, 1.0, 4.0, 6.0),
        &|it| it.margin = Insets::new(2.0, 5.0, -1.0, 0.5),
        &|it| it.gap = 7.0,
        &|it| it.align = ALIGNS[usize::from(choice >> 12) % 4],
        &|it| it.align_self = Some(ALIGNS[usize::from(choice >> 14)]),
    ];
    for (bit, change) in changes.iter().enumerate() {
        if choice >> bit & 1 == 1 {
            change(style);
        }
    }
}

/// The bounds of a row and its children. A limit that is never reached leaves the row to flexbox.
fn lay_out(row: u16, cells: &[(usize, u16)], width: u32, limit: Length) -> Vec<Rect> {
    let mut ui = Ui::new();
    let panel = Panel::row().styled(|style| vary(style, row & !0b1000_0010)).max_width(limit);
    let row = ui.add(ui.root(), panel);
    for &(kind, choice) in cells {
        let cell = match kind {
            0 => Label::new("a").erased(),
            1 => Label::new("words that may have to wrap").erased(),
            2 => Button::new("Reset").erased(),
            3 => ProgressBar::new("Level", 0.5).erased(),
            _ => Panel::column().erased(),
        };
        ui.add_children(row, cell);
        ui.restyle(*ui.children(row).last().unwrap(), |style| vary(style, choice));
    }
    let screen = Harness::new(App::new(ui, ()), (width, 200));
    screen.ui().subtree(row).into_iter().map(|node| screen.ui().bounds(node)).collect()
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_children_of_a_plain_row_are_where_flexbox_puts_them(
        row in any::<u16>(),
        cells in prop::collection::vec((0..5_usize, any::<u16>()), 1..5),
        width in 100..700_u32,
    ) {
        let by_flexbox = lay_out(row, &cells, width, Length::Px(1e6));
        prop_assert_eq!(lay_out(row, &cells, width, Length::Auto), by_flexbox);
    }
}

#[test]
fn the_cells_of_a_list_of_plain_rows_are_measured_a_few_times_each() {
    struct Counted(Rc<Cell<usize>>);
    impl Widget for Counted {
        fn paint(&mut self, _: &mut View, _: &mut Canvas) {}
        fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
            self.0.set(self.0.get() + 1);
            Size::new(30.0, 20.0)
        }
    }
    let (measured, mut ui) = (Rc::new(Cell::new(0)), Ui::new());
    let list = ui.add(ui.root(), ScrollView::new("List").grow(1.0));
    let cell = || Counted(Rc::clone(&measured));
    for _ in 0..100 {
        ui.add(list, Panel::row().with_children((cell().width(40.0), cell().grow(1.0), cell())));
    }
    show(ui);
    assert!(measured.get() <= 3 * 300, "300 cells were measured {} times", measured.get());
}
