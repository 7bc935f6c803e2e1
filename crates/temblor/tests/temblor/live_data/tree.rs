use std::cell::Cell;

use temblor::accesskit::{Action, Role};
use temblor::prelude::*;

use super::{copied, count_events, show};

/// Each file has a name, its folder's name and a size.
pub(super) struct Files(Vec<(&'static str, Option<&'static str>, u32)>);

impl Files {
    fn inside(&self, folder: Option<&&'static str>) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter(move |it| it.1.as_ref() == folder).map(|it| it.0)
    }
}

impl TreeModel for Files {
    type Node = &'static str;

    fn child_count(&self, folder: Option<&Self::Node>) -> usize {
        self.inside(folder).count()
    }

    fn child(&self, folder: Option<&Self::Node>, index: usize) -> Self::Node {
        self.inside(folder).nth(index).unwrap()
    }

    fn text(&self, &name: &Self::Node, column: usize) -> CellText<'_> {
        let size = self.0.iter().find(|it| it.0 == name).unwrap().2;
        if column == 0 { name.into() } else { format!("{size} kB").into() }
    }

    fn icon(&self, node: &Self::Node) -> Option<Icon> {
        Some(if self.has_children(node) { Icon::Folder } else { Icon::File })
    }

    fn set_text(&mut self, &name: &Self::Node, _: usize, text: &str) -> Result<(), String> {
        self.0.iter_mut().find(|it| it.0 == name).unwrap().2 =
            text.parse().map_err(|_| "Enter a size")?;
        Ok(())
    }

    fn sort_children(&mut self, sort: Sort, _: &Locale) -> bool {
        self.0.sort_by(|one, other| sort.order.apply(one.2.cmp(&other.2)));
        true
    }
}

pub(super) fn files() -> TreeTable<Files> {
    let files = vec![
        ("src", None, 48),
        ("widgets", Some("src"), 31),
        ("dial.rs", Some("widgets"), 30),
        ("main.rs", Some("src"), 17),
        ("Cargo.toml", None, 1),
    ];
    let size = Column::new("Size").width(90.0).align(TextAlign::End).sortable();
    Table::tree("Files", [Column::new("Name"), size], Files(files))
}

fn names(tree: &TreeTable<Files>) -> Vec<&'static str> {
    (0..).map_while(|row| tree.node_at(row)).collect()
}

#[test]
fn nodes_open_and_shut_by_pointer_key_and_screen_reader() {
    let (mut screen, tree) = show(|_| files());
    let toggles = count_events::<RecordToggled<&str>>(&mut screen);
    assert_eq!(screen.find("Files").role(), Role::TreeGrid);
    screen.click((12.0, screen.bounds("src").center().y));
    assert_eq!(names(&screen.ui()[tree]), ["src", "widgets", "main.rs", "Cargo.toml"]);
    screen.keys("Down Right Right Right Command+C");
    assert_eq!(copied(&mut screen), "dial.rs\t30 kB");
    assert_eq!(screen.find("dial.rs").parent().unwrap().data().level(), Some(2));

    let row = screen.ui().hit_test(tree, screen.bounds("src").center()).unwrap();
    screen.act(row, Action::Collapse, None);
    assert_eq!((screen.ui()[tree].selected_key(), screen.shows("dial.rs")), (Some(&"src"), false));
    screen.keys("Right");
    assert!(screen.shows("dial.rs"));
    assert_eq!(screen.ui()[toggles], 4);
}

#[test]
fn the_selection_and_the_open_nodes_last_through_sorts_and_changes() {
    let mut chosen = None;
    let (mut screen, tree) = show(|ui| {
        let mut tree = files();
        assert_eq!(tree.expand_path(&[0, 0]), Some("widgets"));
        assert_eq!(tree.expand_path(&[7]), None);
        tree.two_way(*chosen.insert(ui.signal(Some("dial.rs"))))
    });
    screen.click("Size");
    assert_eq!(names(&screen.ui()[tree]), ["Cargo.toml", "src", "main.rs", "widgets", "dial.rs"]);
    screen.edit(|ui, _| ui[tree].model_mut().0.retain(|it| !it.0.ends_with("toml")));
    assert_eq!(
        (screen.ui()[tree].selected(), screen.ui()[chosen.unwrap()]),
        (Some(3), Some("dial.rs"))
    );
    screen.edit(|ui, _| ui[tree].collapse(&"widgets"));
    assert_eq!((names(&screen.ui()[tree]).len(), screen.ui()[chosen.unwrap()]), (3, None));
}

#[test]
fn a_cell_of_a_tree_is_edited_and_can_hold_widgets() {
    let (mut screen, tree) = show(|_| {
        let mut tree = files().with_node_widgets(
            0,
            |ui, cell| ui.add(cell, Label::new("")),
            |ui, &label, _, name| ui[label].set_text(name.to_uppercase()),
        );
        tree.columns_mut()[1].editable = true;
        tree
    });
    screen.keys("Tab Down Right Right");
    assert_eq!(screen.bounds("WIDGETS").x0 - screen.bounds("SRC").x0, 16.0);
    screen.type_text("5");
    screen.keys("Enter");
    assert_eq!(screen.ui()[tree].model().0[0].2, 5);
}

#[test]
fn an_endless_tree_is_asked_only_about_what_shows() {
    #[derive(Default)]
    struct Endless {
        asked: Cell<usize>,
        loaded: Vec<Vec<usize>>,
    }
    impl TreeModel for Endless {
        type Node = Vec<usize>;
        fn child_count(&self, parent: Option<&Vec<usize>>) -> usize {
            assert!(parent.is_none_or(|it| self.loaded.contains(it)));
            10_000_000
        }
        fn child(&self, parent: Option<&Vec<usize>>, index: usize) -> Vec<usize> {
            self.asked.set(self.asked.get() + 1);
            [parent.map_or(&[][..], |it| it), &[index]].concat()
        }
        fn text(&self, node: &Vec<usize>, _: usize) -> CellText<'_> {
            format!("{node:?}").into()
        }
        fn has_children(&self, _: &Vec<usize>) -> bool {
            true
        }
        fn load_children(&mut self, node: &Vec<usize>) {
            self.loaded.push(node.clone());
        }
    }
    let (mut screen, tree) = show(|_| Table::tree("Endless", ["Path"], Endless::default()));
    screen.keys("Tab End Right Right Down Right Right");
    assert_eq!(screen.ui()[tree].selected_key(), Some(&vec![9_999_999, 1, 0]));
    screen.keys("Left Left Left Left Right");
    assert_eq!(
        (screen.ui()[tree].row_count(), screen.ui()[tree].model().loaded.len()),
        (20_000_000, 3)
    );
    assert!(screen.ui()[tree].model().asked.get() < 5_000);
}
