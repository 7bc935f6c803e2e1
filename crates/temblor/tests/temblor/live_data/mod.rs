mod cells;
mod clipboard;
mod columns;
mod heights;
mod live;
mod look;
mod notices;
mod tree;

use std::sync::{Arc, RwLock};

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::Step::*;
use crate::laws::{Case, laws, painted_parts};

type Numbers = RwLock<Vec<u32>>;

fn value(store: &Numbers, record: usize) -> u32 {
    store.read().unwrap()[record]
}

/// A fixed number that looks random.
fn scrambled(seed: usize) -> u32 {
    (RowKey::of(seed).0 >> 20) as u32
}

/// The columns are a record's index after `#`, its value, and that value's last digit after `d`.
fn number_columns() -> [LiveColumn<Numbers>; 3] {
    [
        Column::new("Record").sortable().live(|_, record| format!("#{record}").into()),
        Column::new("Value").live(|all, at| value(all, at).to_string().into()).sorted_by(value),
        Column::new("Digit")
            .live(|all, at| format!("d{}", value(all, at) % 10).into())
            .sorted_by(|all, at| value(all, at) % 10),
    ]
}

/// Shows one widget that fills a window of 402 by 202, which leaves a table six rows of 400 px.
fn show<N: IntoNode>(build: impl FnOnce(&mut Ui) -> N) -> (Harness<()>, Handle<N::Widget>) {
    let mut ui = Ui::new();
    let node = build(&mut ui).grow(1.0);
    let handle = ui.add(ui.root(), node);
    (Harness::new(App::new(ui, ()), (402, 202)), handle)
}

/// Counts the events of one kind from now on.
fn count_events<E: 'static>(screen: &mut Harness<()>) -> Signal<usize> {
    screen.edit(|ui, _| {
        let count = ui.signal(0);
        ui.on_any(move |ui, _, _: &E| ui[count] += 1);
        count
    })
}

fn copied(screen: &mut Harness<()>) -> String {
    screen.edit(|ui, _| ui.clipboard().text().unwrap_or_default())
}

fn wide_table() -> Table {
    let column = |title: &str| Column::new(title).width(90.0).sortable();
    let columns = [column("A").frozen(), column("B"), column("C"), column("D")];
    let rows = (0..20).map(|row| ["a", "b", "c", "d"].map(|column| format!("{column}{row}")));
    Table::new("Wide", columns, rows).arrangeable().with_row_menu()
}

pub(crate) const CASES: &[Case] = &[
    (
        |_| wide_table().size(260.0, 150.0).erased(),
        &[Click("a1"), Keys("Right Right"), Press("C"), HoverAt(120.0, 36.0), Release],
    ),
    (
        |ui| {
            let store = ui
                .signal(Arc::new(Numbers::new((0..200).map(|it| scrambled(it) % 1000).collect())));
            let [record, value, digit] = number_columns();
            let digit =
                digit.widget(|| Label::new(""), |label, _, at| label.set_text(format!("w{at}")));
            let table = Table::live("Live", store, [record, value, digit]).multi_select();
            table.following_end().loading().size(280.0, 150.0).erased()
        },
        &[Click("Value"), Keys("Down Shift+Down")],
    ),
    (|_| tree::files().size(280.0, 150.0).erased(), &[Click("src"), Keys("Right")]),
    (|_| heights::notes(300).size(280.0, 150.0).erased(), &[Keys("Tab End")]),
    (|_| VirtualList::empty("Mail").with_empty_text("No mail").size(200.0, 100.0).erased(), &[]),
    (
        |_| VirtualList::new("Mail", ["Hello"]).with_error("Offline").size(200.0, 100.0).erased(),
        &[],
    ),
];

laws!(CASES);

#[test]
fn the_cases_paint_each_part_for_live_data() {
    let painted = painted_parts(CASES);
    for part in [part::LIST_NOTICE, part::LIST_PROGRESS, part::FROZEN_EDGE, part::COLUMN_DROP] {
        assert!(painted.contains(&(part.name(), PartState::ANY)), "{}", part.name());
    }
}
