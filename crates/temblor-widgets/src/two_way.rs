//! Values that are not one declared property, for [`two_way`](temblor_core::IntoNode::two_way).

use temblor_core::TwoWay;

use crate::{Dropdown, RadioGroup, SegmentedControl, Splitter};

macro_rules! two_way_for_choices {
    ($($widget:ty),+) => {$(
        /// The index of the selected option. With none selected, it is 0.
        impl TwoWay<usize> for $widget {
            fn read_value(&self) -> usize {
                self.selected().unwrap_or(0)
            }

            fn write_value(&mut self, index: usize) {
                self.set_selected(index);
            }
        }

        /// The text of the selected option. With none selected, it is empty.
        impl TwoWay<String> for $widget {
            fn read_value(&self) -> String {
                self.value().unwrap_or_default().to_owned()
            }

            fn write_value(&mut self, text: String) {
                self.set_selected(self.options().iter().position(|option| *option == text));
            }
        }
    )+};
}

two_way_for_choices!(Dropdown, RadioGroup, SegmentedControl);

/// The positions of the dividers.
impl TwoWay<Vec<f64>> for Splitter {
    fn read_value(&self) -> Vec<f64> {
        self.dividers()
    }

    fn write_value(&mut self, positions: Vec<f64>) {
        for (index, position) in positions.into_iter().enumerate() {
            self.set_divider(index, position);
        }
    }
}
