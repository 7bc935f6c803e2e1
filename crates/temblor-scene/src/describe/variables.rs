//! How a [`Description`] meets variables.

use temblor::{TwoWay, Widget};

use super::{Codec, Description};

impl<W: Widget> Description<W> {
    /// Gives the last property another setter for when a binding changes it, such as one that keeps the selection.
    pub fn when_bound<T: 'static>(mut self, codec: Codec<T>, set: fn(&mut W, T)) -> Self {
        let update = self.record.emptied().given(self.last_property(), "", codec, set);
        self.updates.extend(update.entries);
        self
    }

    /// Lets `tie` join the widget's value to a variable that holds it in another form, as the text of
    /// an option stands for its index. The variable's type picks the form.
    ///
    /// # Panics
    ///
    /// If no property is its [value](Self::is_value) so far.
    pub fn tied_as<T: 'static>(
        mut self,
        codec: Codec<T>,
        get: fn(&W) -> T,
        set: fn(&mut W, T),
    ) -> Self {
        let name = self.value.expect("call `is_value` first");
        self.ties.extend(self.record.emptied().field(name, "", codec, get, set).entries);
        self
    }

    /// As [`tied_as`](Self::tied_as), for a form that the widget has already.
    pub(crate) fn two_way<T: 'static>(self, codec: Codec<T>) -> Self
    where
        W: TwoWay<T>,
    {
        self.tied_as(codec, W::read_value, W::write_value)
    }

    /// Makes one of the properties that every node has the widget's value.
    pub(crate) fn shared_value(mut self, name: &'static str) -> Self {
        self.value = Some(name);
        self
    }
}
