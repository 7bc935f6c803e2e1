//! Lists, tables and trees whose rows are in the file.

use temblor::{
    CellEdited, Changed, Column, Icon, ItemToggled, SelectionMode, Sort, SortOrder, Sorted,
    Submitted, Table, TreeItem, TreeView, VirtualList,
};

use super::SPOKEN_LABEL;
use crate::describe::codec::{choice, distance, flag, icon, index, list, number, text, text_align};
use crate::describe::{Codec, Description, Record};
use crate::{Catalog, Value};

/// How many levels of items a tree can have.
const LEVELS: usize = 10;

/// Describes a widget that shows rows to select.
macro_rules! rows {
    ($name:literal, $help:literal, $widget:ty, $new:expr) => {
        Description::new($name, $help, || $new)
            .family("Data")
            .text("label", SPOKEN_LABEL, <$widget>::label, <$widget>::set_label)
            .property(
                "selection_mode",
                "How many rows the user can select.",
                selection_mode(),
                <$widget>::selection_mode,
                <$widget>::set_selection_mode,
            )
            .property(
                "row_height",
                "The height of a row, if not the theme's.",
                number(8.0..=1000.0).optional(),
                <$widget>::row_height,
                <$widget>::set_row_height,
            )
            .property(
                "frameless",
                "Whether it leaves out its background and border.",
                flag(),
                <$widget>::is_frameless,
                <$widget>::set_frameless,
            )
            .input::<Changed>("change", "The user changed the selection.")
            .input::<Submitted>("submit", "The user pressed Enter on a row, or clicked it twice.")
            .sample("size", [200.0, 140.0])
    };
}

const SELECTED: &str = "The row that is selected, from 0.";

pub(super) fn register(catalog: &mut Catalog) {
    let sample = |json: &str| json.parse::<Value>().expect("it is JSON");
    catalog.register(
        rows!("list", "Rows of text to choose from.", VirtualList, VirtualList::empty(""))
            .property(
                "items",
                "The text of each row.",
                list(text()),
                |list| list.items().to_vec(),
                VirtualList::set_items,
            )
            .property(
                "selected",
                SELECTED,
                index().optional(),
                VirtualList::selected,
                VirtualList::set_selection,
            )
            .is_value()
            .rule(|given| super::pickers::among(given, "items"))
            .sample("items", ["First", "Second", "Third"]),
    );
    catalog.register(
        rows!(
            "table",
            "Rows and columns of text under a header.",
            Table,
            Table::new("", [""; 0], [[""; 0]; 0])
        )
        .property(
            "columns",
            "Its columns.",
            list(column()),
            |table| table.columns().to_vec(),
            |table, columns| *table.columns_mut() = columns,
        )
        .property(
            "rows",
            "The text of each row's cells.",
            list(list(text())),
            |table| table.model().clone(),
            Table::set_model,
        )
        .property("sort", "The order of its rows.", sort().optional(), Table::sort, Table::set_sort)
        .property(
            "select_cells",
            "Whether the user selects cells, and not whole rows.",
            flag(),
            Table::selects_cells,
            Table::set_selects_cells,
        )
        .property(
            "numbered_from",
            "Numbers its rows, from this.",
            index().optional(),
            Table::first_number,
            Table::set_first_number,
        )
        .property("selected", SELECTED, index().optional(), Table::selected, Table::set_selection)
        .is_value()
        .rule(|given| super::pickers::among(given, "rows"))
        .input::<Sorted>("sort", "The user sorted it.")
        .event::<CellEdited>("edit", "The user edited a cell.")
        .sample("columns", ["Name", "Score"])
        .sample("rows", [["Ada", "12"], ["Grace", "9"]]),
    );
    catalog.register(
        rows!("tree", "Items inside items, to open and choose from.", TreeView, TreeView::new(""))
            .property(
                "items",
                "Its items.",
                branches(LEVELS),
                |tree| read(tree, None),
                |tree, items| {
                    tree.clear();
                    plant(tree, None, items);
                },
            )
            .property(
                "selected",
                "The text of the item that is selected.",
                text().optional(),
                |tree| Some(tree.text(tree.selected()?).to_owned()),
                |tree, text| {
                    tree.set_selection(text.and_then(|text| find(tree, None, &text)));
                },
            )
            .is_value()
            .input::<ItemToggled>("toggle", "The user opened or shut an item.")
            .sample(
                "items",
                sample(r#"[{ "text": "Folder", "expanded": true, "items": ["File"] }]"#),
            ),
    );
}

fn selection_mode() -> Codec<SelectionMode> {
    choice([
        ("none", SelectionMode::None),
        ("single", SelectionMode::Single),
        ("multiple", SelectionMode::Multiple),
    ])
}

fn column() -> Codec<Column> {
    let plain = text().map(Column::new, |column| {
        (*column == Column::new(&column.title)).then(|| column.title.clone())
    });
    let full = Record::new(|| Column::new(""))
        .member("title", "The text in its header.", text(), at!(title))
        .required()
        .member(
            "width",
            "Its width, if it does not share what is left.",
            distance().optional(),
            at!(width),
        )
        .member("text_align", "Where its text sits.", text_align(), at!(align))
        .member("sortable", "Whether a press on its header sorts the rows.", flag(), at!(sortable))
        .member("editable", "Whether the user can edit its cells.", flag(), at!(editable));
    plain.or(full.codec())
}

fn sort() -> Codec<Sort> {
    let order =
        choice([("ascending", SortOrder::Ascending), ("descending", SortOrder::Descending)]);
    Record::new(|| Sort { column: 0, order: SortOrder::Ascending })
        .member("column", "The column that decides it, from 0.", index(), at!(column))
        .member("order", "Which way it goes.", order, at!(order))
        .codec()
}

/// An item of a tree, as a file has it.
#[derive(Clone, Default)]
struct Branch {
    text: String,
    icon: Option<Icon>,
    expanded: bool,
    items: Vec<Branch>,
}

fn branches(levels: usize) -> Codec<Vec<Branch>> {
    let plain = text().map(
        |text| Branch { text, ..Branch::default() },
        |branch| (branch.icon.is_none() && branch.items.is_empty()).then(|| branch.text.clone()),
    );
    let mut full = Record::new(Branch::default)
        .member("text", "Its text.", text(), at!(text))
        .required()
        .member("icon", "An icon before its text.", icon().optional(), at!(icon))
        .member("expanded", "Whether its items show.", flag(), at!(expanded));
    if levels > 1 {
        full = full.member("items", "The items inside it.", branches(levels - 1), at!(items));
    }
    list(plain.or(full.codec()))
}

fn plant(tree: &mut TreeView, parent: Option<TreeItem>, branches: Vec<Branch>) {
    for Branch { text, icon, expanded, items } in branches {
        let item = tree.add(parent, text);
        plant(tree, Some(item), items);
        tree.set_icon(item, icon);
        tree.set_expanded(item, expanded);
    }
}

fn read(tree: &TreeView, parent: Option<TreeItem>) -> Vec<Branch> {
    let branch = |&item: &TreeItem| Branch {
        text: tree.text(item).to_owned(),
        icon: tree.icon(item).cloned(),
        expanded: tree.is_expanded(item),
        items: read(tree, Some(item)),
    };
    tree.children(parent).iter().map(branch).collect()
}

fn find(tree: &TreeView, parent: Option<TreeItem>, text: &str) -> Option<TreeItem> {
    let here_or_inside =
        |&item| if tree.text(item) == text { Some(item) } else { find(tree, Some(item), text) };
    tree.children(parent).iter().find_map(here_or_inside)
}
