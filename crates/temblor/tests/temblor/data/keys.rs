//! Lists whose data changes under the user.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use temblor::prelude::*;
use temblor::testing::Harness;

/// A list of five rows in view, whose records are numbers. The state lists the submitted rows.
pub(crate) struct Records {
    pub screen: Harness<Vec<usize>>,
    pub list: Handle<VirtualList>,
    pub ids: Rc<RefCell<Vec<u32>>>,
}

fn show(list: VirtualList) -> (Harness<Vec<usize>>, Handle<VirtualList>) {
    let mut ui = Ui::new();
    let list = ui.add(ui.root(), list.multi_select().size(200.0, 142.0).at(0.0, 0.0));
    let mut app = App::new(ui, Vec::new());
    app.on(list, move |ui, rows, _: &Submitted| rows.extend(ui[list].current_row()));
    (Harness::new(app, (240, 180)), list)
}

impl Records {
    pub(crate) fn new(count: u32, has_keys: bool) -> Self {
        let ids = Rc::new(RefCell::new((0..count).collect::<Vec<_>>()));
        let (texts, keys) = (ids.clone(), ids.clone());
        let text = move |row: usize| format!("Record {}", texts.borrow()[row]);
        let list = VirtualList::generated("Records", count as usize, text);
        let (screen, list) =
            show(if has_keys { list.with_keys(move |row| keys.borrow()[row]) } else { list });
        Self { screen, list, ids }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Vec<u32>)) {
        change(&mut self.ids.borrow_mut());
        let (list, count) = (self.list, self.ids.borrow().len());
        self.screen.edit(|ui, _| ui[list].set_row_count(count));
    }

    fn selected(&self) -> Vec<u32> {
        self.screen.ui()[self.list].selection().iter().map(|row| self.ids.borrow()[row]).collect()
    }
}

#[test]
fn the_selection_and_its_anchor_follow_their_records() {
    for has_keys in [true, false] {
        let mut records = Records::new(100, has_keys);
        records.screen.keys("Tab Down Down Shift+Down");
        records.change(|ids| ids.insert(0, 500));
        assert_eq!(records.selected(), [1, 2]);
        records.screen.keys("Shift+Down");
        assert_eq!(records.selected(), [1, 2, 3]);
        records.change(|ids| ids.retain(|&id| id != 2));
        assert_eq!(records.selected(), [1, 3]);
    }
}

#[test]
fn a_selection_that_is_not_found_after_a_sort_is_dropped_and_keys_find_it() {
    for (has_keys, selected) in [(true, &[1][..]), (false, &[])] {
        let mut records = Records::new(50_000, has_keys);
        records.screen.click("Record 1");
        records.change(|ids| ids.reverse());
        assert_eq!(records.selected(), selected);
    }
}

#[test]
fn the_top_row_stays_in_its_place_and_a_selection_can_be_set_without_scrolling() {
    for has_keys in [true, false] {
        let mut records = Records::new(1_000, has_keys);
        let list = records.list;
        records.screen.click("Record 1");
        records.screen.scroll(list, (0.0, 28.0 * 500.0 + 10.0));
        let place = records.screen.bounds("Record 501");
        records.change(|ids| _ = ids.splice(0..0, 2_000..2_040));
        assert_eq!((records.screen.bounds("Record 501"), records.selected()), (place, vec![1]));
        records.change(|ids| ids.retain(|&id| id != 500));
        records.screen.edit(|ui, _| ui[list].select_in_place(3));
        assert_eq!(records.screen.bounds("Record 501"), place);
    }
}

#[test]
fn two_clicks_on_two_records_are_no_double_click() {
    for has_keys in [true, false] {
        let mut records = Records::new(9, has_keys);
        records.screen.click("Record 1");
        records.change(|ids| ids.insert(0, 500));
        records.screen.click("Record 0");
        assert_eq!((records.selected(), records.screen.state().len()), (vec![0], 0));
    }
}

#[test]
fn a_tap_does_not_select_a_record_that_came_under_the_finger() {
    let mut records = Records::new(3, true);
    records.screen.touch("Record 1");
    records.change(|ids| ids.insert(0, 500));
    records.screen.release();
    assert!(records.selected().is_empty());
}

#[test]
fn the_next_record_inherits_the_cursor_and_not_the_selection() {
    let mut records = Records::new(9, true);
    records.screen.click("Record 2");
    records.ids.borrow_mut().retain(|id| ![0, 2].contains(id));
    let list = records.list;
    records.screen.edit(|ui, _| {
        ui[list].set_row_count(7);
        assert_eq!((ui[list].selected(), ui[list].current_row()), (None, Some(1)));
    });
    assert_eq!(records.screen.focused_label().as_deref(), Some("Record 3"));
}

#[test]
fn a_change_to_ten_million_selected_rows_reads_few_keys() {
    const COUNT: usize = 10_000_000;
    // The id of the first row, and the number of keys that were read.
    let (first, reads) = (Rc::new(Cell::new(100)), Rc::new(Cell::new(0)));
    let (start, counter) = (first.clone(), reads.clone());
    let key = move |row: usize| {
        counter.set(counter.get() + 1);
        start.get() + row
    };
    let (mut screen, list) =
        show(VirtualList::generated("Rows", COUNT, |_| "Row".into()).with_keys(key));
    screen.keys("Tab Down Ctrl+A");
    first.set(97);
    screen.edit(|ui, _| ui[list].set_row_count(COUNT + 3));
    assert_eq!(*screen.ui()[list].selection(), (3..COUNT + 3).into());
    first.set(102);
    screen.edit(|ui, _| ui[list].set_row_count(COUNT - 2));
    assert_eq!(*screen.ui()[list].selection(), (0..COUNT - 2).into());
    assert!(reads.get() < 20_000, "{} keys were read", reads.get());
}

#[test]
fn an_unseen_row_never_joins_a_huge_selection() {
    let mut records = Records::new(200_000, true);
    records.screen.keys("Tab Ctrl+A");
    records.change(|ids| _ = ids.remove(77_777));
    assert_eq!(records.selected().len(), 199_999);
    records.change(|ids| ids.insert(123_456, 500_000));
    assert!(!records.selected().contains(&500_000));
}

#[test]
fn announced_changes_are_followed_exactly_with_no_keys() {
    let (mut screen, list) = show(VirtualList::generated("Rows", 10_000_000, |_| "Row".into()));
    screen.keys("Tab Ctrl+A");
    screen.scroll(list, (0.0, 28.0 * 100.0));
    screen.edit(|ui, _| {
        ui[list].rows_inserted(5_000_000..5_000_002);
        ui[list].rows_removed(0..10);
    });
    let list = &screen.ui()[list];
    assert_eq!(list.selection().runs(), [0..4_999_990, 4_999_992..9_999_992]);
    assert_eq!((list.row_count(), list.visible_rows().start), (9_999_992, 90));
}

#[test]
fn a_lookup_saves_the_search_after_a_sort() {
    const LAST: usize = 9_999_999;
    let (is_reversed, reads) = (Rc::new(Cell::new(false)), Rc::new(Cell::new(0)));
    let (reverses, counter) = (is_reversed.clone(), reads.clone());
    let turn = move |at: usize| {
        counter.set(counter.get() + 1);
        if reverses.get() { LAST - at } else { at }
    };
    let list = VirtualList::generated("Rows", LAST + 1, |_| "Row".into()).with_keys(turn.clone());
    let (mut screen, list) = show(list.with_key_lookup(move |key| Some(turn(key.0 as usize))));
    screen.keys("Tab Down Down");
    is_reversed.set(true);
    screen.edit(|ui, _| ui[list].refresh());
    assert_eq!(screen.ui()[list].selected(), Some(LAST - 1));
    assert!(reads.get() < 200, "{} keys were read", reads.get());
}

#[test]
fn keyed_items_keep_their_selection_through_several_changes_in_one_handler() {
    let mut people = VirtualList::empty("People");
    people.set_keyed_items([(7_u32, "Ada"), (9, "Grace")]);
    people.set_selection(1);
    people.set_keyed_items([(9_u32, "Grace Hopper")]);
    assert_eq!(people.selected(), Some(0));
    people.set_keyed_items([(1_u32, "Alan"), (2, "Edsger"), (9, "Grace")]);
    assert_eq!(people.selected(), Some(2));
}

#[test]
fn a_tree_keeps_its_top_row_and_anchor_and_names_an_heir() {
    let mut tree = TreeView::new("Tree").multi_select();
    let items: Vec<_> = (0..40).map(|row| tree.add(None, format!("Item {row}"))).collect();
    let mut ui = Ui::new();
    let tree = ui.add(ui.root(), tree.grow(1.0));
    let mut screen = Harness::new(App::new(ui, ()), (200, 142));
    screen.scroll(tree, (0.0, 280.0));
    screen.click("Item 11");
    screen.keys("Shift+Down");
    let place = screen.bounds("Item 11");
    screen.edit(|ui, _| _ = ui[tree].insert(TreePlace { parent: None, index: 0 }, "New"));
    screen.keys("Shift+Down");
    assert_eq!((screen.bounds("Item 11"), screen.ui()[tree].selection()), (place, &items[11..14]));
    screen.edit(|ui, _| {
        ui[tree].remove(items[13]);
        assert_eq!(ui[tree].item_rect(items[13]), None);
    });
    assert_eq!(screen.ui()[tree].current_item(), Some(items[14]));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_change_selects_a_record_that_was_not_selected(
        has_keys: bool,
        rows in prop::collection::vec(0..60_usize, 1..9),
        changes in prop::collection::vec((0..5, 0..60_usize), 1..8),
    ) {
        let mut records = Records::new(60, has_keys);
        let list = records.list;
        records.screen.edit(|ui, _| ui[list].set_selection(rows.into_iter().collect::<Selection>()));
        for ((kind, at), new) in changes.into_iter().zip(100..) {
            let before = records.selected();
            records.change(|ids| {
                let at = at % ids.len();
                match kind {
                    0 => ids.insert(at, new),
                    1 => _ = ids.remove(at),
                    2 => ids.rotate_left(at),
                    3 => ids.reverse(),
                    _ => ids.retain(|&id| id as usize % 7 != at % 7),
                }
            });
            let mut kept = records.ids.borrow().clone();
            kept.retain(|id| before.contains(id));
            let selected = records.selected();
            prop_assert!(selected.iter().all(|id| kept.contains(id)), "{selected:?} of {kept:?}");
            prop_assert!(!has_keys || selected == kept);
        }
    }
}

#[test]
fn a_list_of_its_own_texts_removes_the_rows_that_it_is_told_of() {
    let mut list = VirtualList::new("Letters", ["a", "b", "c"]);
    list.set_selection(2);
    list.rows_removed(0..1);
    list.rows_inserted(0..5);
    assert_eq!((list.items(), list.selected()), (&["b".to_string(), "c".into()][..], Some(1)));
}
