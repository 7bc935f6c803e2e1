//! Trees that take their rows from a signal.

use std::cell::Cell;
use std::rc::Rc;

use temblor::prelude::*;
use temblor::testing::{Harness, Monkey};

struct Entry(u32, Vec<Entry>);

fn leaves(ids: std::ops::Range<u32>) -> Vec<Entry> {
    ids.map(|id| Entry(id, Vec::new())).collect()
}

fn folders() -> Vec<Entry> {
    vec![Entry(1, leaves(10..12)), Entry(2, vec![Entry(20, leaves(200..202))])]
}

struct Files {
    screen: Harness<()>,
    tree: Handle<SignalTree<u32>>,
    entries: Signal<Vec<Entry>>,
    chosen: Signal<Option<u32>>,
    reads: Rc<Cell<usize>>,
}

impl Files {
    fn new(entries: Vec<Entry>) -> Self {
        let mut ui = Ui::new();
        let (entries, chosen, reads) = (ui.signal(entries), ui.signal(None), Rc::new(Cell::new(0)));
        let counter = Rc::clone(&reads);
        let key = move |it: &Entry| {
            counter.set(counter.get() + 1);
            it.0
        };
        let row = |it: &Entry| match it.0 {
            7 => TreeRow::new("7").always_branching(),
            id => id.to_string().into(),
        };
        let tree = TreeView::from_signal("Files", entries, key, row, |it| &it.1);
        let tree = ui.add(ui.root(), tree.two_way(chosen).size(200.0, 280.0));
        Self { screen: Harness::new(App::new(ui, ()), (200, 280)), tree, entries, chosen, reads }
    }

    fn rows(&self) -> Vec<u32> {
        self.screen.labels().iter().filter_map(|label| label.parse().ok()).collect()
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Entry>)) {
        self.screen.edit(|ui, _| change(&mut ui[self.entries]));
    }

    fn choose(&mut self, id: u32) {
        self.screen.edit(|ui, _| ui[self.chosen] = Some(id));
    }

    fn chosen(&self) -> Option<u32> {
        self.screen.ui()[self.chosen]
    }
}

#[test]
fn the_arrows_open_enter_leave_and_shut_records() {
    let mut files = Files::new(folders());
    files.screen.keys("Tab Down Right Right Down");
    assert_eq!((files.rows(), files.chosen()), (vec![1, 10, 11, 2], Some(11)));
    files.screen.keys("Left Left");
    assert_eq!((files.rows(), files.chosen()), (vec![1, 2], Some(1)));
    assert_eq!(files.screen.ui()[files.tree].current_key(), Some(&1));
}

#[test]
fn what_is_open_and_selected_follows_its_key() {
    let mut files = Files::new(folders());
    files.choose(201);
    assert_eq!(files.rows(), [1, 2, 20, 200, 201]);
    files.change(|entries| entries.reverse());
    assert_eq!((files.rows(), files.chosen()), (vec![2, 20, 200, 201, 1], Some(201)));
    files.change(|entries| {
        let moved = entries[0].1.remove(0);
        entries.push(moved);
    });
    assert_eq!((files.rows(), files.chosen()), (vec![2, 1, 20, 200, 201], Some(201)));
    files.change(|entries| entries[2].1.truncate(1));
    files.screen.edit(|ui, _| ui[files.tree].set_expanded(&1, true));
    assert_eq!((files.rows(), files.chosen()), (vec![2, 1, 10, 11, 20, 200], None));
}

#[test]
fn children_can_be_loaded_when_their_parent_is_opened() {
    let mut files = Files::new(leaves(7..9));
    let (tree, entries) = (files.tree, files.entries);
    files.screen.edit(|ui, _| {
        ui.on(tree, move |ui, &RecordToggled(id): &RecordToggled<u32>| {
            ui[entries][0].1 = leaves(10 * id..10 * id + 2);
        })
    });
    files.screen.keys("Tab Down Right");
    assert_eq!(files.rows(), [7, 70, 71, 8]);
}

#[test]
fn one_change_among_a_million_open_records_reads_only_a_few_thousand_keys() {
    let mut files =
        Files::new(vec![Entry(1, leaves(10..500_000)), Entry(2, leaves(500_000..1_000_000))]);
    files.choose(10);
    files.choose(750_000);
    let changes: [fn(&mut Vec<Entry>); 3] = [
        |entries| entries[0].1.insert(0, Entry(3, Vec::new())),
        |entries| entries.insert(0, Entry(4, Vec::new())),
        |entries| _ = entries[2].1.remove(249_999),
    ];
    for change in changes {
        files.reads.set(0);
        files.change(change);
        assert!(files.reads.get() < 10_000, "{} keys were read", files.reads.get());
        assert!(files.chosen() == Some(750_000) && files.rows().contains(&750_000));
    }
}

#[test]
fn views_of_one_signal_survive_the_monkey() {
    type Record = (u32, String, bool);
    struct Shared(Signal<Vec<Record>>, Signal<Vec<Entry>>);
    let record = |id: u32| (id, format!("Note {id}"), false);
    let app = move || {
        let mut ui = Ui::new();
        let (records, entries) = (ui.signal((0..40).map(record).collect()), ui.signal(folders()));
        let (key, chosen) = (|it: &Record| it.0, ui.signal(None::<u32>));
        let note = Column::new("Note").showing(|it: &Record| it.1.clone()).edited_by(|it, text| {
            it.1 = text.into();
            Ok(())
        });
        let columns = [Column::new("Id").sortable().showing(|it: &Record| it.0.to_string()), note];
        let row = |ui: &mut Ui, record: Signal<Record>| {
            let is_done = record.field(|it| &it.2, |it| &mut it.2);
            Checkbox::new(format!("Done {}", ui[record].0)).two_way(is_done)
        };
        let name = |it: &Entry| format!("Entry {}", it.0);
        let page = Panel::row().grow(1.0).with_children((
            Table::from_signal("Notes", records, key, columns).two_way(chosen).grow(1.0),
            VirtualList::widgets_from_signal("Checks", records, key, row).grow(1.0),
            TreeView::from_signal("Files", entries, |it| it.0, name, |it| &it.1).grow(1.0),
        ));
        ui.add(ui.root(), page);
        App::new(ui, Shared(records, entries))
    };
    let change = move |ui: &mut Ui, shared: &mut Shared, roll: usize| {
        let Shared(records, entries) = *shared;
        let (id, index) = (1000 + (roll / 4) as u32, roll / 4 % ui[records].len());
        match roll % 4 {
            0 => ui[records].insert(index, record(id)),
            1 if index > 0 => _ = ui[records].remove(index),
            2 => ui[entries][0].1.insert(0, Entry(id, Vec::new())),
            _ => {
                ui[records].reverse();
                ui[entries].reverse();
            }
        }
    };
    Monkey::from_env((720, 200), app).changing_data(change).run_from_env(400);
}
