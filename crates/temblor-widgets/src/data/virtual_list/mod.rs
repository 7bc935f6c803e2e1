mod content;
mod origin;
mod signal;
mod widgets;

pub use content::ListContent;
use content::{Keys, Source};
pub use origin::{ListOrigin, SignalRows};
use temblor_core::paint::Point;
use temblor_core::{NodeId, Ui, builders};
use widgets::WidgetRows;

use super::identity::Outcome;
use super::indexed::Indexed;
use super::rows::{MOST_ROWS, Row};
use super::{RowKey, RowView};

/// Rows to choose from, up to four thousand million of them.
///
/// It emits [`Changed`](temblor_core::Changed) when the user changes the selection,
/// [`Submitted`](temblor_core::Submitted) on Enter or a double click, and
/// [`Scrolled`](crate::Scrolled). Only the rows that show have nodes.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let fruit = ui.add(ui.root(), VirtualList::new("Fruit", ["Apple", "Fig", "Pear"]));
/// ui.on(fruit, move |ui, _: &Changed| println!("{:?}", ui[fruit].selected()));
///
/// ui.add(ui.root(), VirtualList::generated("Squares", 10_000_000, |n| (n * n).to_string()));
/// ```
pub type VirtualList<O = ()> = RowView<ListContent<O>>;

#[builders]
impl VirtualList {
    /// A list of these texts. Screen readers know it by `label`.
    pub fn new(
        label: impl Into<String>,
        items: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let mut list = Self::from_source(label.into(), 0, Source::Items(Vec::new()));
        list.set_items(items);
        list
    }

    /// A list with no rows yet.
    pub fn empty(label: impl Into<String>) -> Self {
        Self::new(label, [""; 0])
    }

    /// A list of `count` rows, whose text is asked for as they come into view.
    pub fn generated(
        label: impl Into<String>,
        count: usize,
        text: impl Fn(usize) -> String + 'static,
    ) -> Self {
        Self::from_source(label.into(), count, Source::Generated(Box::new(text)))
    }

    /// A list of `count` rows of any widgets.
    ///
    /// `build` adds widgets to a row's node, which flows from left to right, and returns their
    /// handles. `bind` makes those show the row at an index, each time the node is reused.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// let downloads = VirtualList::of_widgets(
    ///     "Downloads",
    ///     5_000,
    ///     |ui, row| {
    ///         let name = ui.add(row, Label::new("").grow(1.0));
    ///         let open = ui.add(row, Button::new("Open"));
    ///         ui.on(open, move |ui, _: &Clicked| println!("{:?}", VirtualList::row_of(ui, open)));
    ///         name
    ///     },
    ///     |ui, &name, index| ui[name].set_text(format!("File {index}")),
    /// )
    /// .with_row_height(40.0);
    /// ```
    pub fn of_widgets<Parts: 'static>(
        label: impl Into<String>,
        count: usize,
        build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        bind: impl FnMut(&mut Ui, &Parts, usize) + 'static,
    ) -> Self {
        Self::from_source(label.into(), count, Source::Widgets(WidgetRows::new(build, bind)))
    }

    fn from_source(label: String, count: usize, source: Source) -> Self {
        let count = count.min(MOST_ROWS);
        let content = ListContent { source, count, keys: Keys::None, lookup: None, origin: () };
        let mut list = Self::with_content(label, content);
        list.rows.follow(Outcome::by_index(count, &list.rows.selection));
        list
    }

    /// Names the record of each row, so that the selection, gestures and the view follow it through
    /// any change. Tell the list of a change with [`refresh`](Self::refresh) or
    /// [`set_row_count`](Self::set_row_count).
    pub fn with_keys<K: Into<RowKey>>(mut self, key: impl Fn(usize) -> K + 'static) -> Self {
        self.content.keys = Keys::Asked(Box::new(move |row| key(row).into()));
        self
    }

    /// As [`with_keys`](Self::with_keys), for data that is kept in the [`Ui`]. The list then looks
    /// for its rows when the handler that changed them has returned.
    pub fn with_keys_in_ui<K: Into<RowKey>>(
        mut self,
        key: impl Fn(&Ui, usize) -> K + 'static,
    ) -> Self {
        self.content.keys = Keys::AskedOfUi(Box::new(move |ui, row| key(ui, row).into()));
        self
    }

    /// Says which row has a key, which saves a search when rows have moved far.
    pub fn with_key_lookup(mut self, row: impl Fn(RowKey) -> Option<usize> + 'static) -> Self {
        self.content.lookup = Some(Box::new(row));
        self
    }

    /// The index of the row that `node` is showing, if it is inside a row whose record is there.
    #[track_caller]
    pub fn row_of(ui: &Ui, node: impl Into<NodeId>) -> Option<usize> {
        ui.lineage(node).find_map(|id| ui.downcast::<Row>(id)).and_then(|row| ui[row].index.get())
    }

    /// Changes how many rows it has, and asks again for those that show. Texts that it holds itself
    /// can only be cut short.
    pub fn set_row_count(&mut self, count: usize) {
        self.refresh();
        let added = count.min(MOST_ROWS).saturating_sub(self.content.count);
        self.content.splice(self.content.count, count..usize::MAX, added);
    }

    /// The texts that it was given. A list that asks for its rows has none.
    pub fn items(&self) -> &[String] {
        if let Source::Items(items) = &self.content.source { items } else { &[] }
    }

    /// Shows these texts in place of what it had, and selects nothing.
    pub fn set_items(&mut self, items: impl IntoIterator<Item = impl Into<String>>) {
        self.replace_items(items.into_iter().map(Into::into).collect(), Keys::None);
        self.select_in_place(None);
    }

    /// Shows these texts in place of what it had. The selection, gestures and the view follow the keys.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// let mut people = VirtualList::empty("People");
    /// people.set_keyed_items([(7_u32, "Ada"), (9, "Grace")]);
    /// people.set_selection(1);
    /// people.set_keyed_items([(9_u32, "Grace Hopper")]);
    /// assert_eq!(people.selected(), Some(0));
    /// ```
    pub fn set_keyed_items(
        &mut self,
        items: impl IntoIterator<Item = (impl Into<RowKey>, impl Into<String>)>,
    ) {
        let had_keys = matches!(self.content.keys, Keys::Listed(_));
        if had_keys {
            self.follow_early();
            self.take_marks(None);
        }
        let (keys, texts) = items.into_iter().map(|(key, text)| (key.into(), text.into())).unzip();
        self.replace_items(texts, Keys::Listed(keys));
        if !had_keys {
            self.select_in_place(None);
        }
    }

    fn replace_items(&mut self, texts: Vec<String>, keys: Keys) {
        self.refresh();
        let (count, source) = (texts.len(), Source::Items(texts));
        self.content = ListContent { source, count, keys, lookup: None, origin: () };
    }

    /// The text of a row, unless the rows are widgets.
    pub fn text(&self, row: usize) -> Option<String> {
        (row < self.row_count()).then(|| self.content.text(None, row))?
    }
}

impl<O: ListOrigin> VirtualList<O> {
    /// The text of a row, wherever it is kept, unless the rows are widgets.
    pub(crate) fn text_in(&self, ui: &Ui, row: usize) -> Option<String> {
        (row < self.row_count()).then(|| self.content.text(Some(ui), row))?
    }

    /// Asks again for the rows that show, after their records have changed or moved.
    pub fn refresh(&mut self) {
        self.rows.expect_change();
    }

    /// The gap nearest to a point of the view, as the index of the row after it.
    pub fn gap_at(&self, point: Point) -> usize {
        (self.rows.depth_at(point).round() as usize).min(self.row_count())
    }
}
