//! Lists and tables that take their rows from a signal.

use std::cell::Cell;
use std::rc::Rc;

use temblor::prelude::*;
use temblor::testing::Harness;

#[derive(Clone, Debug, PartialEq)]
struct Part {
    id: u32,
    name: String,
    count: u32,
    is_ordered: bool,
}

fn part(id: u32) -> Part {
    Part { id, name: format!("Part {id}"), count: id % 7, is_ordered: false }
}

fn stock(count: u32) -> (Ui, Signal<Vec<Part>>) {
    let mut ui = Ui::new();
    let parts = ui.signal((0..count).map(part).collect());
    (ui, parts)
}

fn show<N: IntoNode>(mut ui: Ui, view: N) -> (Harness<()>, Handle<N::Widget>) {
    let view = ui.add(ui.root(), view.size(300.0, 170.0).at(0.0, 0.0));
    (Harness::new(App::new(ui, ()), (320, 200)), view)
}

fn names(parts: impl Readable<Value = Vec<Part>>) -> VirtualList<SignalRows<u32>> {
    VirtualList::from_signal("Parts", parts, |it| it.id, |it| it.name.clone())
}

fn columns() -> [RecordColumn<Part>; 2] {
    let count = Column::new("Count").showing(|it: &Part| it.count.to_string());
    let count = count.edited_by(|it, text| {
        it.count = 0;
        text.parse().map(|count| it.count = count).map_err(|_| "Enter a whole number".into())
    });
    [Column::new("Name").sortable().showing(|it: &Part| it.name.clone()), count]
}

fn check_row(_: &mut Ui, record: Signal<Part>) -> NewNode<Checkbox> {
    Checkbox::new("")
        .follow(move |ui| ui[record].name.clone(), Checkbox::set_label)
        .two_way(record.field(|it| &it.is_ordered, |it| &mut it.is_ordered))
}

fn ordered(screen: &Harness<()>, parts: Signal<Vec<Part>>) -> Vec<u32> {
    screen.ui()[parts].iter().filter(|it| it.is_ordered).map(|it| it.id).collect()
}

#[test]
fn the_selected_key_and_its_signal_follow_each_other_through_a_filter() {
    let (mut ui, parts) = stock(50);
    let (least, chosen) = (ui.signal(0), ui.signal(Some(3)));
    let shown = ui.derive(move |ui| {
        ui[parts].iter().filter(|it| it.id >= ui[least]).cloned().collect::<Vec<_>>()
    });
    let (mut screen, list) = show(ui, names(shown).two_way(chosen));
    assert_eq!(screen.ui()[list].selected(), Some(3));
    screen.click("Part 2");
    assert_eq!(screen.ui()[chosen], Some(2));
    screen.edit(|ui, _| ui[least] = 2);
    assert_eq!((screen.ui()[list].selected(), screen.ui()[chosen]), (Some(0), Some(2)));
    screen.edit(|ui, _| ui[least] = 3);
    assert_eq!((screen.ui()[list].selected(), screen.ui()[chosen]), (None, None));
}

#[test]
fn a_record_can_be_added_and_selected_in_one_handler() {
    let (mut ui, parts) = stock(50);
    let chosen = ui.signal(Some(0));
    let (mut screen, list) = show(ui, names(parts).two_way(chosen));
    screen.edit(|ui, _| {
        ui[parts].remove(0);
        ui[parts].push(part(77));
        ui[chosen] = Some(77);
    });
    assert_eq!(screen.ui()[list].selected(), Some(49));
    assert!(screen.ui()[list].visible_rows().contains(&49));
    screen.edit(|ui, _| {
        ui[parts].push(part(78));
        ui[list].set_selection(50);
    });
    assert_eq!(screen.ui()[chosen], Some(78));
}

#[test]
fn several_selected_keys_are_tied_to_a_signal() {
    let (mut ui, parts) = stock(50);
    let chosen = ui.signal(Vec::new());
    let (mut screen, list) = show(ui, names(parts).multi_select().two_way::<Vec<u32>>(chosen));
    screen.keys("Tab Down Down Shift+Down Shift+Down");
    assert_eq!(screen.ui()[chosen], [1, 2, 3]);
    screen.edit(|ui, _| _ = ui[parts].remove(2));
    assert_eq!(screen.ui()[chosen], [1, 3]);
    screen.edit(|ui, _| ui[chosen] = vec![0, 4, 999]);
    assert_eq!(*screen.ui()[list].selection(), [0, 3].into());
    assert_eq!(screen.ui()[chosen], [0, 4]);
}

#[test]
fn a_plain_list_ties_its_selected_index_to_a_signal() {
    let mut ui = Ui::new();
    let chosen = ui.signal(Some(1_usize));
    let (mut screen, list) = show(ui, VirtualList::new("Fruit", ["Fig", "Pear"]).two_way(chosen));
    assert_eq!(screen.ui()[list].selected(), Some(1));
    screen.click("Fig");
    assert_eq!(screen.ui()[chosen], Some(0));
}

#[test]
fn a_rows_widgets_read_and_write_their_record_wherever_it_moves() {
    let (ui, parts) = stock(1000);
    let builds = Rc::new(Cell::new(0));
    let counter = Rc::clone(&builds);
    let list = VirtualList::widgets_from_signal(
        "Parts",
        parts,
        |it| it.id,
        move |ui, record| {
            counter.set(counter.get() + 1);
            check_row(ui, record)
        },
    );
    let (mut screen, _) = show(ui, list);
    let built = builds.get();
    screen.edit(|ui, _| {
        ui[parts].swap(1, 3);
        ui[parts][3].name = "Bolt".into();
    });
    screen.click("Bolt");
    assert_eq!((ordered(&screen, parts), builds.get()), (vec![1], built));
    screen.edit(|ui, _| ui[parts].insert(0, part(5000)));
    screen.keys("Space");
    assert!(ordered(&screen, parts).is_empty());
    screen.click("Part 5000");
    assert_eq!(ordered(&screen, parts), [5000]);
}

#[test]
fn a_row_goes_before_its_bindings_can_miss_its_record() {
    let (ui, parts) = stock(1000);
    let alive = Rc::new(());
    let witness = Rc::clone(&alive);
    let list = VirtualList::widgets_from_signal(
        "Parts",
        parts,
        |it| it.id,
        move |ui, record| {
            let id = ui[record].id;
            ui.signal(Rc::clone(&witness));
            let name = move |ui: &Ui| ui[parts].iter().find(|it| it.id == id).unwrap().name.clone();
            Button::new("")
                .follow(name, Button::set_text)
                .when(move |ui, _: &Clicked| ui[parts].retain(|it| it.id != id))
        },
    );
    let (mut screen, list) = show(ui, list);
    screen.click("Part 1");
    screen.keys("Space");
    assert_eq!(screen.ui()[parts][..2], [part(0), part(3)]);
    screen.edit(|ui, _| ui[list].reveal_row(900));
    assert!(Rc::strong_count(&alive) < 14);
    screen.edit(|ui, _| ui[parts].clear());
    assert_eq!(Rc::strong_count(&alive), 2);
}

#[test]
fn one_change_among_a_million_records_reads_only_a_few_thousand_keys() {
    let mut ui = Ui::new();
    let (ids, reads) = (ui.signal((0..1_000_000).collect::<Vec<u32>>()), Rc::new(Cell::new(0)));
    let counter = Rc::clone(&reads);
    let key = move |id: &u32| {
        counter.set(counter.get() + 1);
        *id
    };
    let row = |_: &mut Ui, id: Signal<u32>| {
        Label::new("").follow(move |ui| ui[id].to_string(), Label::set_text)
    };
    let column = Column::new("Id").showing(u32::to_string);
    let chosen = ui.signal(None::<u32>);
    let page = Panel::row().with_children((
        VirtualList::widgets_from_signal("Ids", ids, key.clone(), row).two_way(chosen).grow(1.0),
        Table::from_signal("Ids", ids, key, [column]).two_way(chosen).grow(1.0),
    ));
    let (mut screen, _) = show(ui, page);
    screen.edit(|ui, _| ui[chosen] = Some(500_000));
    let changes: [fn(&mut Vec<u32>); 4] = [
        |ids| ids.insert(0, 2_000_000),
        |ids| ids.push(2_000_001),
        |ids| _ = ids.remove(499_999),
        |ids| _ = ids.remove(500_000),
    ];
    for change in changes {
        assert_eq!(screen.ui()[chosen], Some(500_000));
        reads.set(0);
        screen.edit(|ui, _| change(&mut ui[ids]));
        assert!(reads.get() < 10_000, "{} keys were read", reads.get());
    }
    assert_eq!(screen.ui()[chosen], None);
}

#[test]
fn an_edit_reaches_its_record_in_the_signal_and_a_refused_one_changes_nothing() {
    let (ui, parts) = stock(20);
    let (mut screen, table) = show(ui, Table::from_signal("Stock", parts, |it| it.id, columns()));
    screen.edit(|ui, _| ui[table].edit_cell(2, 1));
    screen.type_text("x");
    screen.keys("Enter");
    assert_eq!(screen.ui()[parts][2], part(2));
    screen.edit(|ui, _| ui[parts].insert(0, part(99)));
    screen.keys("Command+A");
    screen.type_text("42");
    screen.keys("Enter");
    assert_eq!(screen.ui()[parts][3], Part { count: 42, ..part(2) });
    assert_eq!(screen.ui()[table].selected_key(), Some(&3));
}

#[test]
fn a_sort_reorders_the_signal_and_keeps_the_selected_record() {
    let (mut ui, parts) = stock(20);
    let chosen = ui.signal(Some(1));
    let table = Table::from_signal("Stock", parts, |it| it.id, columns()).two_way(chosen);
    let (mut screen, table) = show(ui, table);
    screen.edit(|ui, _| ui[table].set_sort(Sort { column: 0, order: SortOrder::Descending }));
    assert_eq!(screen.ui()[parts][0], part(19));
    assert_eq!((screen.ui()[table].selected(), screen.ui()[chosen]), (Some(18), Some(1)));
    screen.click("Name");
    assert_eq!((screen.ui()[parts][0].id, screen.ui()[table].selected()), (0, Some(1)));
}

#[test]
#[should_panic = "a derived list cannot be edited"]
fn an_editable_column_of_a_derived_list_is_refused() {
    let (mut ui, parts) = stock(1);
    let copy = ui.derive(move |ui| ui[parts].clone());
    _ = Table::from_signal("Stock", copy, |it| it.id, columns());
}

#[test]
fn refused_text_is_given_up_when_the_focus_leaves_the_table() {
    let (mut ui, parts) = stock(20);
    let lost = ui.signal(String::new());
    let save = ui.add(ui.root(), Button::new("Save").at(0.0, 170.0));
    let table = Table::from_signal("Stock", parts, |it| it.id, columns())
        .when(move |ui, edit: &EditAbandoned| ui[lost] = edit.text.clone());
    let (mut screen, table) = show(ui, table);
    screen.edit(|ui, _| ui[table].edit_cell(2, 1));
    screen.type_text("many");
    screen.click("Part 1");
    assert!(screen.ui()[table].is_editing());
    screen.edit(|ui, _| ui.focus(save));
    assert!(!screen.ui()[table].is_editing());
    assert_eq!((&*screen.ui()[lost], &screen.ui()[parts][2]), ("many", &part(2)));
}

#[test]
fn a_point_beside_a_rows_edge_belongs_to_the_row_that_is_drawn_there() {
    let (ui, parts) = stock(20);
    let (mut screen, list) = show(ui, names(parts).frameless().with_row_height(20.0));
    for (offset, y, row) in [(0.4, 19.8, 0), (0.6, 19.2, 1)] {
        screen.edit(|ui, _| ui.set_scroll(list, Vec2::new(0.0, offset)));
        assert_eq!(screen.ui()[list].row_at(Point::new(50.0, y)), Some(row));
    }
}

#[test]
fn builders_work_after_layout_and_a_label_or_selection_asks_for_none() {
    let (ui, parts) = stock(20);
    let (mut screen, list) =
        show(ui, VirtualList::new("A", ["Fig", "Pear"]).grow(1.0).multi_select());
    let table = Table::from_signal("Stock", parts, |it| it.id, columns()).grow(1.0).select_cells();
    assert!(table.widget.selects_cells());
    let layouts = screen.app().stats().layouts;
    screen.edit(|ui, _| {
        ui[list].set_label("Fruit");
        ui[list].set_selection(0..2);
    });
    assert_eq!((screen.ui()[list].selection().len(), screen.app().stats().layouts), (2, layouts));
    assert!(screen.labels().contains(&"Fruit".into()));
}
