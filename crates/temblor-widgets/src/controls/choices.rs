use temblor_core::{Changed, Context};

/// A list of options, of which at most one is selected.
pub(super) struct Choices {
    options: Vec<String>,
    selected: Option<usize>,
}

impl Choices {
    /// With the first selected.
    pub(super) fn new(options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let options: Vec<String> = options.into_iter().map(Into::into).collect();
        Self { selected: (!options.is_empty()).then_some(0), options }
    }

    pub(super) fn options(&self) -> &[String] {
        &self.options
    }

    /// The selection follows its text.
    pub(super) fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        let mut new = Self::new(options);
        let same = |index: &usize| new.options.get(*index).map(String::as_str) == self.value();
        // Where it was comes first, as several options may have the same text.
        new.selected = self.selected.into_iter().chain(0..new.options.len()).find(same);
        *self = new;
    }

    pub(super) fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub(super) fn value(&self) -> Option<&str> {
        self.selected.map(|index| self.options[index].as_str())
    }

    pub(super) fn select(&mut self, index: Option<usize>) {
        self.selected = index.filter(|&index| index < self.options.len());
    }

    /// Selects an option on the user's behalf.
    pub(super) fn choose(&mut self, cx: &mut Context, index: usize) {
        if index < self.options.len() && self.selected.replace(index) != Some(index) {
            cx.request_paint();
            cx.emit(Changed);
        }
    }
}
