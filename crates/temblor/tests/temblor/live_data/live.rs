use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};

use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::{Harness, Monkey};
use temblor::{Input, Modifiers};

use super::{Numbers, count_events, number_columns, scrambled, show, value};

struct Live {
    screen: Harness<()>,
    table: Handle<LiveTable<Numbers>>,
    store: Signal<Arc<Numbers>>,
}

const BY_VALUE: Sort = Sort { column: 1, order: SortOrder::Ascending };

impl Live {
    fn new(values: impl IntoIterator<Item = u32>) -> Self {
        let mut store = None;
        let (screen, table) = show(|ui| {
            let store = *store.insert(ui.signal(Arc::new(Numbers::new(Vec::from_iter(values)))));
            Table::live("Numbers", store, number_columns()).multi_select()
        });
        Self { screen, table, store: store.unwrap() }
    }

    fn scrambled(count: usize) -> Self {
        Self::new((0..count).map(|record| scrambled(record) % 100_000))
    }

    fn table(&self) -> &LiveTable<Numbers> {
        &self.screen.ui()[self.table]
    }

    /// Changes the table, and waits for its work.
    fn change(&mut self, change: impl FnOnce(&mut LiveTable<Numbers>)) {
        self.screen.edit(|ui, _| change(&mut ui[self.table]));
        self.screen.finish_tasks();
    }

    fn push(&mut self, values: impl IntoIterator<Item = u32>) {
        self.screen.edit(|ui, _| append(ui, self.store, values));
    }

    fn values(&self) -> Vec<u32> {
        self.screen.ui()[self.store].read().unwrap().clone()
    }

    fn records(&self) -> Vec<usize> {
        (0..).map_while(|row| self.table().record_at(row)).collect()
    }

    fn tie<T: Clone + PartialEq + 'static>(&mut self, value: T) -> Signal<T>
    where
        LiveTable<Numbers>: TwoWay<T>,
    {
        self.screen.edit(|ui, _| {
            let signal = ui.signal(value);
            ui.two_way(self.table, signal);
            signal
        })
    }
}

fn append(ui: &mut Ui, store: Signal<Arc<Numbers>>, values: impl IntoIterator<Item = u32>) {
    let held = store.get(ui);
    held.write().unwrap().extend(values);
    ui[store] = held;
}

#[test]
fn any_mix_of_growth_filters_and_sorts_gives_the_rows_that_a_plain_sort_does() {
    for seed in 0..4 {
        let mut live = Live::scrambled([0, 100, 3_000, 5_000][seed]);
        let (mut divisor, mut order) = (1, 0);
        for step in 0..24 {
            let roll = scrambled(1000 * seed + step) as usize;
            let table = live.table;
            match roll % 4 {
                0 => {
                    divisor = (roll / 4 % 4 + 1) as u32;
                    live.screen.edit(|ui, _| match divisor {
                        1 => ui[table].clear_filter(),
                        _ => ui[table]
                            .set_filter(move |all, at| value(all, at).is_multiple_of(divisor)),
                    });
                }
                1 => {
                    order = roll / 4 % 3;
                    let by_digit = Sort { column: 2, order: SortOrder::Descending };
                    let sorts = [vec![], vec![BY_VALUE], vec![by_digit, BY_VALUE]];
                    live.screen.edit(|ui, _| ui[table].set_sorts(sorts[order].clone()));
                }
                _ => live.push((0..roll / 4 % 1500).map(|it| scrambled(roll + it) % 100_000)),
            }
            // Every other change lands while a worker may still be busy with the last.
            if step % 2 == 1 {
                live.screen.finish_tasks();
                let values = live.values();
                let mut wanted: Vec<_> =
                    (0..values.len()).filter(|&it| values[it].is_multiple_of(divisor)).collect();
                match order {
                    1 => wanted.sort_by_key(|&it| values[it]),
                    2 => wanted.sort_by_key(|&it| (Reverse(values[it] % 10), values[it])),
                    _ => {}
                }
                assert!(live.records() == wanted, "seed {seed}, step {step}");
                let summary = live.table().summary();
                assert_eq!(
                    (summary.shown, summary.total, summary.progress),
                    (wanted.len(), values.len(), None)
                );
            }
        }
    }
}

#[test]
fn a_store_too_long_to_sort_in_one_piece_is_sorted_whole() {
    let mut live = Live::scrambled(150_000);
    live.change(|table| table.set_sort(Sort { column: 1, order: SortOrder::Descending }));
    let (values, mut wanted) = (live.values(), Vec::from_iter(0..150_000));
    wanted.sort_by_key(|&it| Reverse(values[it]));
    assert!(live.records() == wanted);
}

#[test]
fn titles_sort_each_way_and_back_by_pointer_key_and_screen_reader() {
    let mut live = Live::new([31, 4, 200, 14]);
    live.screen.click("Value");
    assert_eq!(live.records(), [1, 3, 0, 2]);
    live.screen.act("Value", Action::Click, None);
    assert_eq!(live.records(), [2, 0, 3, 1]);
    live.screen.click("Value");
    assert_eq!(live.records(), [0, 1, 2, 3]);

    live.screen.click("Digit");
    live.screen.input(Input::Modifiers(Modifiers::SHIFT));
    live.screen.click("Value");
    live.screen.input(Input::Modifiers(Modifiers::empty()));
    assert_eq!(live.records(), [2, 0, 1, 3]);
    live.screen.keys("Home Up Right Shift+Enter");
    assert_eq!(live.records(), [2, 0, 3, 1]);
}

#[test]
fn text_sorts_as_in_a_dictionary_and_fractions_by_value() {
    type Rows = Vec<(&'static str, f64)>;
    let rows = vec![
        ("file 10", f64::NAN),
        ("Zoe", -2.5),
        ("file 9", 1e9),
        ("Émile", -40.0),
        ("adam", 0.5),
    ];
    let (mut screen, table) = show(|ui| {
        let name = Column::new("Name").sortable().live(|all: &Rows, at| all[at].0.into());
        let size =
            Column::new("Size").live(|_: &Rows, _| "".into()).sorted_by_number(|all, at| all[at].1);
        Table::live("Files", ui.signal(Arc::new(rows)), [name, size])
    });
    for (title, wanted) in [("Name", [4, 3, 2, 0, 1]), ("Size", [3, 1, 4, 2, 0])] {
        screen.click(title);
        assert_eq!([0, 1, 2, 3, 4].map(|row| screen.ui()[table].record_at(row).unwrap()), wanted);
    }
}

#[test]
fn the_selection_and_the_view_stay_with_their_records() {
    let mut live = Live::new((0..5_000).map(|it| 2 * it + 10_000));
    let selected = live.tie(Some(3_000_usize));
    live.screen.scroll((200.0, 100.0), (0.0, 50.0));
    let place = live.screen.bounds("#3000");

    live.change(|table| table.set_filter(|_, record| record >= 1_000));
    assert_eq!((live.table().selected(), live.screen.bounds("#3000")), (Some(2_000), place));
    live.change(|table| table.set_sort(BY_VALUE));
    let place = live.screen.bounds("#3000");
    live.push(0..700);
    live.screen.finish_tasks();
    assert_eq!((live.table().selected(), live.screen.bounds("#3000")), (Some(2_700), place));
    assert_eq!(live.screen.ui()[selected], Some(3_000));

    live.screen.click("#2999");
    assert_eq!(live.screen.ui()[selected], Some(2_999));
    live.change(|table| table.set_sort(None));
    live.change(|table| table.set_filter(|_, record| record % 100 == 50));
    assert_eq!(live.screen.ui()[selected], None);
    assert_eq!(live.table().record_at(live.table().visible_rows().start), Some(3_050));
}

#[test]
fn a_turn_of_the_wheel_counts_in_a_frame_that_also_adds_rows_above() {
    let mut live = Live::new(100..200);
    live.change(|table| table.set_sort(BY_VALUE));
    live.screen.scroll((200.0, 100.0), (0.0, 280.0));
    let (before, root, now) =
        (live.screen.bounds("#13").y0, live.screen.ui().root(), live.screen.now());
    append(live.screen.app_mut().ui_mut(), live.store, 0..30);
    live.screen.app_mut().input(root, now, Input::Wheel(Vec2::new(0.0, 40.0)));
    live.screen.advance(std::time::Duration::ZERO);
    assert_eq!(live.screen.bounds("#13").y0, before - 40.0);
    assert_eq!(live.screen.screenshot(), live.screen.full_repaint());
}

#[test]
fn selecting_everything_lasts_through_a_sort_and_stays_one_run_as_rows_arrive() {
    let mut live = Live::scrambled(30_000);
    live.screen.keys("Tab Command+A");
    live.change(|table| table.set_sort(BY_VALUE));
    live.push(40_000..40_100);
    live.screen.finish_tasks();
    assert_eq!(*live.table().selection(), (0..30_100).into());
}

#[test]
fn it_follows_the_end_until_the_user_scrolls_away_and_again_on_coming_back() {
    let mut live = Live::new(0..100);
    let (follows, changes) = (live.tie(true), count_events::<Changed>(&mut live.screen));
    let last_shown = |live: &Live| live.table().visible_rows().end;
    live.push(0..50);
    assert_eq!(last_shown(&live), 150);

    live.screen.scroll((200.0, 100.0), (0.0, -56.0));
    live.push(0..50);
    assert_eq!((live.screen.ui()[follows], last_shown(&live)), (false, 148));
    live.screen.scroll((200.0, 100.0), (0.0, 1e6));
    live.push(0..50);
    assert_eq!((live.screen.ui()[follows], last_shown(&live)), (true, 250));
    assert_eq!(live.screen.ui()[changes], 0);

    live.screen.keys("Tab Home");
    assert!(!live.screen.ui()[follows]);
    live.screen.keys("End");
    live.push(0..50);
    assert_eq!((live.screen.ui()[follows], last_shown(&live)), (true, 300));
    live.screen.edit(|ui, _| ui[follows] = false);
    live.push(0..50);
    assert_eq!(last_shown(&live), 300);
    live.screen.edit(|ui, _| ui[follows] = true);
    live.screen.act("Numbers", Action::ScrollUp, None);
    assert!(!live.screen.ui()[follows]);
}

#[test]
fn a_slow_filter_leaves_the_rows_in_use_and_gives_way_to_the_next() {
    let mut live = Live::new(0..100_000);
    let (gate, calls) = (Arc::new(RwLock::new(())), Arc::new(AtomicUsize::new(0)));
    let (shut, table) = (gate.write().unwrap(), live.table);
    let (waited, counted) = (Arc::clone(&gate), Arc::clone(&calls));
    let slow =
        move |_: &Numbers, _| waited.read().is_ok() && counted.fetch_add(1, Ordering::Relaxed) > 0;
    live.screen.edit(|ui, _| ui[table].set_filter(slow));
    assert_eq!(live.table().summary().progress, Some(0.0));
    assert!(live.screen.find("Numbers").data().is_busy());
    live.screen.click("#2");

    live.change(|table| table.set_filter(|_, record| record % 2 == 0));
    assert_eq!((live.table().row_count(), live.table().selected()), (50_000, Some(1)));
    drop(shut);
    while Arc::strong_count(&calls) > 1 {
        live.screen.finish_tasks();
    }
    assert!(calls.load(Ordering::Relaxed) < 10_000);
    assert_eq!(live.table().row_count(), 50_000);
}

#[test]
fn growth_asks_the_filter_only_about_the_new_records() {
    let mut live = Live::new(0..10_000);
    let calls = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&calls);
    live.change(|table| {
        table.set_filter(move |_, _| counted.fetch_add(1, Ordering::Relaxed) < usize::MAX)
    });
    live.push(0..25);
    live.screen.finish_tasks();
    assert_eq!(calls.load(Ordering::Relaxed), 10_025);
}

#[test]
fn another_store_keeps_the_filter_and_the_order_but_not_the_selection() {
    let mut live = Live::scrambled(3_000);
    let (selected, store) = (live.tie(Some(2_500_usize)), live.store);
    live.change(|table| table.set_sort(BY_VALUE));
    live.screen.edit(|ui, _| {
        ui[live.table].set_filter(|all, at| value(all, at) > 5);
        ui[store] = Arc::new(Numbers::new(vec![9, 2, 7]));
    });
    assert_eq!((live.records(), live.screen.ui()[selected]), (vec![2, 0], None));

    live.change(|table| table.set_filter(|_, _| false));
    assert!(live.screen.shows("No rows match"));
    live.screen.edit(|ui, _| ui[store] = Arc::default());
    assert!(live.screen.shows("No rows"));
}

#[test]
fn a_filter_that_panics_is_reported_once_and_the_next_one_works() {
    let mut live = Live::new(0..1_000);
    let has_run = AtomicBool::new(false);
    live.change(|table| {
        table.set_filter(move |_, _| has_run.swap(true, Ordering::Relaxed) || panic!("bad pattern"))
    });
    live.push(0..10);
    live.screen.finish_tasks();
    assert_eq!(live.screen.find("the task panicked: bad pattern").role(), Role::Alert);
    live.change(|table| table.set_filter(|_, record| record < 3));
    assert_eq!(live.records(), [0, 1, 2]);
    assert!(!live.screen.shows("the task panicked: bad pattern"));
}

#[test]
fn the_monkey_finds_no_fault_while_records_arrive() {
    let app = || {
        let mut ui = Ui::new();
        let store = ui.signal(Arc::new(Numbers::new(vec![5, 3, 8])));
        let table = Table::live("Numbers", store, number_columns()).multi_select().with_row_menu();
        ui.add(ui.root(), table.with_filter(|all, at| value(all, at) < 850).grow(1.0));
        App::new(ui, store)
    };
    // Only a store of a few hundred is ordered at once, as two copies in step need.
    let grow = |ui: &mut Ui, &mut store: &mut Signal<Arc<Numbers>>, roll: usize| {
        if ui[store].row_count() < 200 {
            append(ui, store, [scrambled(roll) % 1000]);
        }
    };
    Monkey::from_env((320, 240), app).changing_data(grow).run_from_env(500);
}
