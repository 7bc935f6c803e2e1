//! Turns the properties that a widget declares into keys.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use temblor::paint::text::{FontWeight, TextAlign};
use temblor::paint::{Color, Insets, Point, Sampling, Shadow, Vec2};
use temblor::{
    DeclaredProperty, Easing, HasProperties, Icon, PropertyVisitor, Shortcut, ThemeColor, Widget,
};

use super::codec::{self, LARGEST};
use super::{Codec, Description, Member};
use crate::catalog::layout::insets;

/// The `range` that a property is declared with, if any.
pub type DeclaredRange = Option<RangeInclusive<f64>>;

/// A type that a declared property can have in scenes.
#[diagnostic::on_unimplemented(
    message = "scenes do not know how to read a `{Self}`",
    note = "implement `SceneValue` for it, or mark the property `no_key`"
)]
pub trait SceneValue: Sized + 'static {
    /// How a file says such a value. A type that is made of numbers keeps them in `range`.
    fn codec(range: DeclaredRange) -> Codec<Self>;
}

impl<W: Widget> Description<W> {
    /// Adds every property that the widget declares with [`properties`](temblor::properties).
    pub fn declared(mut self) -> Self
    where
        W: HasProperties<Self>,
    {
        W::visit_properties(&mut self);
        self
    }

    /// Adds the properties that a widget inside this one declares, as keys of this one.
    pub fn declared_in<P>(self, member: Member<W, P>) -> Self
    where
        P: HasProperties<Inner<W, P>>,
    {
        let mut inner = Inner { description: self, member };
        P::visit_properties(&mut inner);
        inner.description
    }

    fn add_declared<P, T: SceneValue>(
        &mut self,
        property: DeclaredProperty<P, T>,
        (lend, lend_mut): Member<W, P>,
    ) where
        P: 'static,
    {
        let DeclaredProperty { key, help, range, is_value, get, set } = property;
        self.record = self.record.clone().field(
            key,
            help,
            T::codec(range),
            move |widget| get(lend(widget)),
            move |widget, value| set(lend_mut(widget), value),
        );
        if is_value {
            self.value = Some(key);
        }
    }
}

impl<W: Widget, T: SceneValue> PropertyVisitor<W, T> for Description<W> {
    fn visit(&mut self, property: DeclaredProperty<W, T>) {
        self.add_declared(property, at!());
    }
}

/// Takes the properties of a `P` inside a `W`, for [`Description::declared_in`].
pub struct Inner<W, P> {
    description: Description<W>,
    member: Member<W, P>,
}

impl<W: Widget, P: 'static, T: SceneValue> PropertyVisitor<P, T> for Inner<W, P> {
    fn visit(&mut self, property: DeclaredProperty<P, T>) {
        self.description.add_declared(property, self.member);
    }
}

impl SceneValue for f64 {
    fn codec(range: DeclaredRange) -> Codec<Self> {
        range.map_or_else(codec::quantity, codec::number)
    }
}

impl SceneValue for f32 {
    fn codec(range: DeclaredRange) -> Codec<Self> {
        // Going by its decimal text keeps 0.1 from being written as 0.10000000149.
        f64::codec(range).map(|number| number as f32, |number| number.to_string().parse().ok())
    }
}

macro_rules! whole_numbers {
    ($($whole:ty),+) => {$(
        impl SceneValue for $whole {
            fn codec(range: DeclaredRange) -> Codec<Self> {
                let (least, most) = range.map_or((-LARGEST, LARGEST), RangeInclusive::into_inner);
                codec::whole(least.max(Self::MIN as f64) as i64..=most.min(Self::MAX as f64) as i64)
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl<T: SceneValue> SceneValue for Option<T> {
    fn codec(range: DeclaredRange) -> Codec<Self> {
        T::codec(range).optional()
    }
}

impl<T: SceneValue> SceneValue for Vec<T> {
    fn codec(range: DeclaredRange) -> Codec<Self> {
        codec::list(T::codec(range))
    }
}

impl SceneValue for Vec2 {
    fn codec(range: DeclaredRange) -> Codec<Self> {
        codec::vector_of(range.map_or_else(codec::coordinate, codec::number))
    }
}

impl SceneValue for Insets {
    fn codec(range: DeclaredRange) -> Codec<Self> {
        insets(range.map_or_else(codec::distance, codec::number))
    }
}

scene_values! {
    bool => codec::flag(),
    String => codec::text(),
    Arc<str> => codec::font_family(),
    Duration => codec::milliseconds(),
    Point => codec::point(),
    Color => codec::color(),
    ThemeColor => codec::theme_color(),
    Shadow => codec::shadow(),
    FontWeight => codec::font_weight(),
    TextAlign => codec::text_align(),
    Easing => codec::easing(),
    Icon => codec::icon(),
    Shortcut => codec::shortcut(),
    temblor::KeyboardKind => codec::choice([
        ("text", Self::Text),
        ("email", Self::Email),
        ("number", Self::Number),
        ("pin", Self::Pin),
    ]),
    Sampling => codec::choice([("smooth", Self::Smooth), ("nearest", Self::Nearest)]),
}
