//! After any edits, the tree equals one that is built fresh from the same data.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[derive(Clone, Debug, PartialEq)]
struct Item {
    key: u8,
    value: u8,
    items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
struct Data {
    items: Vec<Item>,
    numbers: [u8; 3],
}

/// What the tree is made of: for each derived value, the two earlier values that it adds up.
type Shape = Vec<(usize, usize)>;

#[derive(Clone, Copy)]
struct Sources {
    items: Signal<Vec<Item>>,
    numbers: [Signal<u8>; 3],
    /// The signal of every row that has been built, and a value that is derived from it.
    rows: Signal<Vec<(Signal<Item>, Derived<u8>)>>,
}

fn row(
    ui: &mut Ui,
    item: Signal<Item>,
    sources: Sources,
    value: Derived<u8>,
    alive: &Rc<()>,
) -> AnyNode {
    let sum = ui.derive(move |ui| ui[item].value.wrapping_add(value.get(ui)));
    let own_value = ui.derive(move |ui| ui[item].value);
    ui[sources.rows].push((item, own_value));
    let (key, held, alive) = (ui[item].key, ui.signal(Rc::clone(alive)), Rc::clone(alive));
    Panel::row()
        .with_children(
            label(move |ui| format!("[{key}={}", sum.get(ui)))
                .when_key(move |ui, _| Rc::strong_count(&ui[held]) == 0),
        )
        .child_if(
            move |ui| ui[item].value.is_multiple_of(2),
            move |_| label(move |ui| format!("even {}", ui[item].value)),
        )
        .each(
            item.field(|it| &it.items, |it| &mut it.items),
            |it| it.key,
            move |ui, item| row(ui, item, sources, value, &alive),
        )
        .with_children(Label::new("]").visible_if(move |ui| ui[item].items.len() != 1))
        .erased()
}

fn build(data: &Data, shape: &Shape, alive: &Rc<()>) -> (Harness<()>, Sources) {
    let mut ui = Ui::new();
    let items = ui.signal(data.items.clone());
    let sources = Sources {
        items,
        numbers: data.numbers.map(|it| ui.signal(it)),
        rows: ui.signal(Vec::new()),
    };
    let mut values = sources.numbers.map(|number| ui.derive(move |ui| ui[number])).to_vec();
    for &(a, b) in shape {
        let (a, b) = (values[a % values.len()], values[b % values.len()]);
        values.push(
            ui.derive(
                move |ui| if a.get(ui) < 2 { a.get(ui) } else { (a.get(ui) + b.get(ui)) % 5 },
            ),
        );
    }
    let last = values[values.len() - 1];
    let large = ui.derive(move |ui| {
        ui[items].iter().filter(|it| it.value > last.get(ui)).cloned().collect::<Vec<_>>()
    });
    let [first, second] = [(); 2].map(|()| Rc::clone(alive));
    let second_view = move |_: &mut Ui| {
        let alive = Rc::clone(&second);
        Panel::row().each(items, |it| it.key, move |ui, item| row(ui, item, sources, last, &alive))
    };
    let page = Panel::row()
        .each(items, |it| it.key, move |ui, item| row(ui, item, sources, last, &first))
        .child_for(move |ui| last.get(ui), |_, value| Label::new(format!("page {value}")))
        .each(large, |it| it.key, |_, item| label(move |ui| format!("{:?}", ui[item])))
        .child_if(move |ui| ui[sources.numbers[0]] > 0, second_view);
    ui.add(ui.root(), page);
    (Harness::new(App::new(ui, ()), (8, 8)), sources)
}

fn edit_list(items: &mut Vec<Item>, [kind, a, b]: [u8; 3]) {
    let (index, count) = (usize::from(a) % items.len().max(1), items.len());
    match kind % 7 {
        0 | 1 => items.insert(index, Item { key: b % 6, value: a % 5, items: Vec::new() }),
        _ if count == 0 => {}
        2 => _ = items.remove(index),
        3 => items.swap(index, usize::from(b) % count),
        4 => items[index].value = b % 5,
        5 => items.rotate_left(index),
        _ => edit_list(&mut items[index].items, [b, a, kind]),
    }
}

fn edit(ui: &mut Ui, sources: Sources, [target, pick, kind, a, b]: [u8; 5]) {
    let mut rows = sources.rows.get(ui);
    rows.retain(|(row, _)| row.try_get(ui).is_some());
    match (target % 8, rows.get(usize::from(pick) % rows.len().max(1))) {
        (0, _) => ui[sources.numbers[usize::from(a % 3)]] = b % 5,
        (1, Some(&(row, _))) => ui[row].value = b % 5,
        (2, Some(&(row, _))) => edit_list(&mut ui[row].items, [kind, a, b]),
        (3, Some(&(row, _))) if kind < 80 => ui[row].key = b % 6,
        _ => edit_list(&mut ui[sources.items], [kind, a, b]),
    }
    // Derived values are read in the middle of some handlers, and must be up to date there too.
    for (row, value) in rows.into_iter().filter(|_| pick.is_multiple_of(2)) {
        assert_eq!(value.get(ui), ui[row].value);
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_tree_equals_a_fresh_one_and_nothing_of_a_removed_row_is_alive(
        shape in prop::collection::vec((0..9_usize, 0..9_usize), 0..5),
        handlers in prop::collection::vec(prop::collection::vec(any::<[u8; 5]>(), 1..4), 1..16),
    ) {
        let alive = Rc::new(());
        let (mut screen, sources) = build(&Data { items: Vec::new(), numbers: [1, 2, 3] }, &shape, &alive);
        for edits in handlers {
            screen.edit(|ui, _| edits.into_iter().for_each(|numbers| edit(ui, sources, numbers)));
            let data = Data { items: sources.items.get(screen.ui()), numbers: sources.numbers.map(|it| screen.ui()[it]) };
            let alive_in_fresh = Rc::new(());
            let (fresh, _) = build(&data, &shape, &alive_in_fresh);
            prop_assert_eq!(screen.labels(), fresh.labels());
            let counts = |screen: &Harness<()>, alive| {
                let stats = screen.app().stats();
                [stats.nodes, stats.signals, stats.bindings, stats.handlers, Rc::strong_count(alive)]
            };
            prop_assert_eq!(counts(&screen, &alive), counts(&fresh, &alive_in_fresh));
        }
    }
}
