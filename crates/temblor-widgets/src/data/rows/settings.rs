//! The methods that the views have in common. Each view keeps its [`Rows`](super::Rows) in `self.rows`.

macro_rules! row_settings {
    () => {
        /// Lets the user select any number of rows.
        pub fn multi_select(self) -> Self {
            self.with_selection_mode($crate::SelectionMode::Multiple)
        }

        /// Sets how many rows the user can select. The default is one.
        pub fn with_selection_mode(mut self, mode: $crate::SelectionMode) -> Self {
            self.set_selection_mode(mode);
            self
        }

        /// Sets the height of every row, in place of the theme's.
        pub fn with_row_height(mut self, height: f64) -> Self {
            self.set_row_height(height);
            self
        }

        /// Leaves out its background and border, for a view that fills a pane.
        pub fn frameless(mut self) -> Self {
            self.set_frameless(true);
            self
        }

        /// What screen readers know it by.
        pub fn label(&self) -> &str {
            &self.rows.label
        }

        /// Changes what screen readers know it by.
        pub fn set_label(&mut self, label: impl Into<String>) {
            self.rows.label = label.into();
        }

        /// How many rows the user can select.
        pub fn selection_mode(&self) -> $crate::SelectionMode {
            self.rows.mode
        }

        /// Changes how many rows the user can select, and trims the selection to suit.
        pub fn set_selection_mode(&mut self, mode: $crate::SelectionMode) {
            self.rows.mode = mode;
            self.rows.select(self.rows.selection.clone());
        }

        /// The height of every row, unless it is the theme's.
        pub fn row_height(&self) -> Option<f64> {
            self.rows.row_height
        }

        /// Changes the height of every row. `None` goes back to the theme's.
        pub fn set_row_height(&mut self, height: impl Into<Option<f64>>) {
            self.rows.row_height = height.into();
        }

        /// Whether it leaves out its background and border.
        pub fn is_frameless(&self) -> bool {
            self.rows.frameless
        }

        /// Changes whether it leaves out its background and border.
        pub fn set_frameless(&mut self, frameless: bool) {
            self.rows.frameless = frameless;
        }
    };
}

/// For the views whose rows go by their index.
macro_rules! row_selection {
    () => {
        /// The selected rows.
        pub fn selection(&self) -> &$crate::Selection {
            &self.rows.selection
        }

        /// The selected row, or the first of several.
        pub fn selected(&self) -> Option<usize> {
            self.rows.selection.first()
        }

        /// Selects a row, a range, several rows or `None`, and scrolls to show that.
        pub fn set_selection(&mut self, selection: impl Into<$crate::Selection>) {
            self.count_rows();
            self.rows.select(selection.into());
            self.rows.wanted = self.rows.cursor;
        }

        /// The row that keys act on, which is the one that was [`Submitted`](temblor_core::Submitted).
        pub fn current_row(&self) -> Option<usize> {
            self.rows.cursor
        }

        /// Scrolls as far as needed to show a row, or the last row if there are fewer.
        pub fn reveal_row(&mut self, row: usize) {
            self.rows.wanted = Some(row);
        }

        /// The rows that show, at least in part, as of the last layout.
        pub fn visible_rows(&self) -> std::ops::Range<usize> {
            self.rows.visible()
        }

        /// The row at a point of the view.
        pub fn row_at(&self, point: temblor_core::paint::Point) -> Option<usize> {
            self.rows.row_at(point)
        }

        /// Where a row is in the view. It may be scrolled out of sight.
        pub fn row_rect(&self, row: usize) -> temblor_core::paint::Rect {
            self.rows.rect_of(row)
        }
    };
}

/// The methods of `Widget` that are the same for every view.
macro_rules! row_widget {
    () => {
        fn behavior(&self) -> temblor_core::Behavior {
            temblor_core::Behavior::FOCUSABLE | temblor_core::Behavior::OWN_FOCUS_RING
        }

        fn initial_style(&self) -> temblor_core::Style {
            Rows::style()
        }

        fn outline(&self, theme: &Theme, size: Size) -> temblor_core::paint::RoundedRect {
            self.rows.outline(theme, size)
        }

        fn hit(&self, _: Size, point: Point) -> temblor_core::Hit {
            self.rows.scroller.hit(point)
        }
    };
}

pub(in crate::data) use {row_selection, row_settings, row_widget};
