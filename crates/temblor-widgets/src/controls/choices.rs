use std::collections::{HashMap, HashSet, VecDeque};

use temblor_core::{Changed, Context};

/// A list of options, of which at most one is selected.
pub(super) struct Choices {
    options: Vec<String>,
    /// What each option is known by. A key follows its text when the options change, so that a press
    /// or a request that began before the change cannot reach another option.
    keys: Vec<usize>,
    next_key: usize,
    selected: Option<usize>,
}

impl Choices {
    /// With the first selected.
    pub(super) fn new(options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let options: Vec<String> = options.into_iter().map(Into::into).collect();
        let (keys, next_key) = ((0..options.len()).collect(), options.len());
        Self { selected: (!options.is_empty()).then_some(0), options, keys, next_key }
    }

    pub(super) fn options(&self) -> &[String] {
        &self.options
    }

    pub(super) fn keys(&self) -> &[usize] {
        &self.keys
    }

    pub(super) fn has_all(&self, keys: &[usize]) -> bool {
        let present: HashSet<&usize> = self.keys.iter().collect();
        keys.iter().all(|key| present.contains(key))
    }

    pub(super) fn index_of(&self, key: usize) -> Option<usize> {
        self.keys.iter().position(|&other| other == key)
    }

    /// The keys and the selection follow their texts. Options with the same text keep their order.
    pub(super) fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<String>>) {
        let mut new = Self { next_key: self.next_key, ..Self::new(options) };
        let mut old_keys: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (option, &key) in self.options.iter().zip(&self.keys) {
            old_keys.entry(option).or_default().push_back(key);
        }
        for (option, key) in new.options.iter().zip(&mut new.keys) {
            let old_key = old_keys.get_mut(option.as_str()).and_then(VecDeque::pop_front);
            *key = old_key.unwrap_or(new.next_key);
            new.next_key += usize::from(old_key.is_none());
        }
        new.selected = self.selected.and_then(|index| {
            let same_text = || new.options.iter().position(|text| *text == self.options[index]);
            new.index_of(self.keys[index]).or_else(same_text)
        });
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
