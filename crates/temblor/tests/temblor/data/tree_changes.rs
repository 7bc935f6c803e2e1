//! A tree view's rows after changes to its items.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use temblor::prelude::*;
use temblor::testing::Harness;

fn shown(tree: &TreeView, parent: Option<TreeItem>) -> Vec<TreeItem> {
    let with_inner = |&item: &TreeItem| {
        let inner = if tree.is_expanded(item) { shown(tree, Some(item)) } else { Vec::new() };
        std::iter::once(item).chain(inner)
    };
    tree.children(parent).iter().flat_map(with_inner).collect()
}

fn change(tree: &mut TreeView, items: &mut Vec<TreeItem>, (kind, one, other): (u8, usize, usize)) {
    items.retain(|&item| tree.contains(item));
    // The folders come first, and are chosen half of the time.
    let choose = |roll: usize| items[roll / 2 % items.len().min([6, usize::MAX][roll % 2])];
    if items.is_empty() {
        return items.push(tree.add(None, "First"));
    }
    let item = choose(one);
    let place = TreePlace { parent: (other % 5 > 0).then(|| choose(other)), index: one % 400 };
    match kind {
        0..3 => items.push(tree.insert(place, "New")),
        3..6 => tree.set_expanded(item, !tree.is_expanded(item)),
        6..9 => _ = tree.move_to(item, place),
        _ => tree.remove(item),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn the_rows_are_the_open_items_in_order_after_any_changes(
        batches in prop::collection::vec(prop::collection::vec((0..10_u8, 0..9999_usize, 0..9999_usize), 1..8), 12),
    ) {
        let mut tree = TreeView::new("Items");
        let mut items: Vec<_> = (0..6).map(|_| tree.add(None, "Folder")).collect();
        for index in 0..1500 {
            items.push(tree.add(items[index % 6], "File"));
        }
        tree.expand_all();
        let mut ui = Ui::new();
        let tree = ui.add(ui.root(), tree.with_row_height(20.0).frameless().size(100.0, 60.0));
        let mut screen = Harness::new(App::new(ui, ()), (100, 60));
        for batch in batches {
            screen.edit(|ui, _| batch.into_iter().for_each(|it| change(&mut ui[tree], &mut items, it)));
            let view = &screen.ui()[tree];
            let rows = shown(view, None);
            for (row, &item) in rows.iter().enumerate() {
                let top = view.item_rect(item).map(|rect| rect.y0 + screen.ui().scroll(tree).y);
                prop_assert_eq!(top, Some(20.0 * row as f64));
            }
            let with_rows = items.iter().filter(|&&item| view.item_rect(item).is_some());
            prop_assert_eq!(with_rows.count(), rows.len());
        }
    }
}

#[test]
fn a_large_selection_can_be_removed_item_by_item_in_any_order() {
    let mut tree = TreeView::new("Items").multi_select();
    let items: Vec<_> = (0..60_000).map(|_| tree.add(None, "File")).collect();
    tree.set_selection(items[1..].iter().copied());
    let (first, rest) = items.split_at(30_000);
    let (middle, last) = rest.split_at(900);
    first
        .iter()
        .chain(last.iter().rev())
        .chain(middle.iter().step_by(3))
        .for_each(|&it| tree.remove(it));

    let left: Vec<_> = middle.chunks(3).flat_map(|three| [three[1], three[2]]).collect();
    assert_eq!((tree.children(None), tree.selection()), (&*left, &*left));
    let new = tree.insert(TreePlace { parent: None, index: 5 }, "New");
    assert_eq!([new, left[599]].map(|it| tree.place_of(it).index), [5, 600]);
}
