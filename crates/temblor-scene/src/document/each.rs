/// Repeats a node or an action for the items of a list: the file's `each`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Each {
    /// The list, as a variable's name or a way into one, such as `order.lines`: the file's `in`.
    pub list: String,
    /// What expressions call the item: the file's `as`.
    pub item: String,
    /// What expressions call the item's place in the list, from 0.
    pub index: Option<String>,
    /// The field that tells the items apart, so that a node stays with its item as the list is sorted.
    pub key: Option<String>,
    /// A template that must be true for an item to count: the file's `if`.
    pub filter: Option<String>,
}

impl Each {
    /// For each item of `list`, which is called `item`.
    pub fn new(item: impl Into<String>, list: impl Into<String>) -> Self {
        Self { list: list.into(), item: item.into(), ..Self::default() }
    }

    /// The names that it gives to what it repeats.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.item.as_str()].into_iter().chain(self.index.as_deref())
    }
}
