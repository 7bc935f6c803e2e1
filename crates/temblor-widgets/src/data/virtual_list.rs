use std::collections::HashMap;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Point, Size};
use temblor_core::{
    Changed, Context, Description, Emits, Event, NodeId, Submitted, Theme, Ui, View, Widget,
};

use super::rows::{Face, Row, Rows, row_selection, row_settings, row_widget};

/// Rows of equal height to choose from, up to four thousand million of them.
///
/// It emits [`Changed`] when the user changes the selection, and [`Submitted`] on Enter or a double
/// click. Only the rows that show have nodes.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let fruit = ui.add(ui.root(), VirtualList::new("Fruit", ["Apple", "Fig", "Pear"]));
/// ui.on(fruit, move |ui, _: &Changed| println!("{:?}", ui[fruit].selected()));
///
/// ui.add(ui.root(), VirtualList::generated("Squares", 10_000_000, |n| (n * n).to_string()));
/// ```
#[must_use]
pub struct VirtualList {
    rows: Rows,
    source: Source,
}

/// Fills a row's node for an index, and builds its widgets first if it has none.
type Bind = dyn FnMut(&mut Ui, NodeId, usize);

enum Source {
    Items(Vec<String>),
    Generated(Box<dyn Fn(usize) -> String>),
    Widgets(Box<Bind>),
}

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
        mut build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        mut bind: impl FnMut(&mut Ui, &Parts, usize) + 'static,
    ) -> Self {
        let mut built: HashMap<NodeId, Parts> = HashMap::new();
        let fill = move |ui: &mut Ui, node: NodeId, index| {
            if !built.contains_key(&node) {
                built.retain(|&node, _| ui.contains(node));
                built.insert(node, build(ui, node));
            }
            bind(ui, &built[&node], index);
        };
        Self::from_source(label.into(), count, Source::Widgets(Box::new(fill)))
    }

    fn from_source(label: String, count: usize, source: Source) -> Self {
        let mut rows = Rows::new(label);
        rows.set_count(count);
        Self { rows, source }
    }

    /// The index of the row that `node` is showing now, if it is inside a row.
    #[track_caller]
    pub fn row_of(ui: &Ui, node: impl Into<NodeId>) -> Option<usize> {
        ui.lineage(node).find_map(|id| ui.downcast::<Row>(id)).and_then(|row| ui[row].index)
    }

    /// How many rows it has.
    pub fn row_count(&self) -> usize {
        self.rows.count()
    }

    /// Changes how many rows it has, and asks again for those that show. Texts that it holds itself
    /// can only be cut short.
    pub fn set_row_count(&mut self, count: usize) {
        self.rows.set_count(count);
        if let Source::Items(items) = &mut self.source {
            items.truncate(count);
        }
        self.count_rows();
    }

    /// The texts that it was given. A list that asks for its rows has none.
    pub fn items(&self) -> &[String] {
        if let Source::Items(items) = &self.source { items } else { &[] }
    }

    /// Shows these texts in place of what it had, and selects nothing.
    pub fn set_items(&mut self, items: impl IntoIterator<Item = impl Into<String>>) {
        let items = items.into_iter().map(Into::into).collect();
        self.source = Source::Items(items);
        self.set_selection(None);
    }

    /// The text of a row, unless the rows are widgets.
    pub fn text(&self, row: usize) -> Option<String> {
        (row < self.row_count()).then(|| self.source.text(row))?
    }

    /// Asks again for the rows that show, after what they stand for has changed.
    pub fn refresh(&mut self) {
        self.rows.stale = true;
    }

    /// The gap nearest to a point of the view, as the index of the row after it.
    pub fn gap_at(&self, point: Point) -> usize {
        (self.rows.depth_at(point).round() as usize).min(self.row_count())
    }

    row_settings!();
    row_selection!();

    fn count_rows(&mut self) {
        if let Source::Items(items) = &self.source {
            self.rows.set_count(items.len());
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.rows.show(cx, |ui, node, index| {
            match &mut self.source {
                Source::Widgets(bind) => bind(ui, node.id(), index),
                // It may have had rows of widgets before.
                _ => ui.remove_children(node),
            }
            self.source.text(index).map_or(Face::Blank, Face::Text)
        });
    }
}

impl Source {
    fn text(&self, row: usize) -> Option<String> {
        match self {
            Self::Items(items) => items.get(row).cloned(),
            Self::Generated(text) => Some(text(row)),
            Self::Widgets(_) => None,
        }
    }
}

impl Emits<Changed> for VirtualList {}
impl Emits<Submitted> for VirtualList {}

impl Widget for VirtualList {
    row_widget!();

    fn reserved(&self, theme: &Theme) -> Insets {
        self.rows.border(theme)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let has_text = !matches!(self.source, Source::Widgets(_));
        let text_of = |row| self.source.text(row).unwrap_or_default();
        match event {
            Event::LaidOut => self.rows.fit(cx, self.reserved(&cx.theme()), 0.0),
            Event::KeyDown(press) if has_text && self.rows.seek(cx, press, text_of).is_some() => {}
            _ => _ = self.rows.event(cx, event),
        }
        self.show(cx);
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        self.rows.usual_size(&view.theme())
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.rows.paint(view, canvas);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.rows.paint_over(view, canvas, self.rows.cursor_mark(view));
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.rows.describe(view, description, Role::ListBox);
    }
}
