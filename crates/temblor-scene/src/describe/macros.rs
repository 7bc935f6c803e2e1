//! Shorthand for the descriptions in this crate.

/// The [`Member`](crate::describe::Member) that is reached by these fields.
macro_rules! at {
    () => {
        (|whole| whole, |whole| whole)
    };
    ($($field:ident).+) => {
        (|whole| &whole.$($field).+, |whole| &mut whole.$($field).+)
    };
    ($get:ident() | $get_mut:ident(), $($field:ident).+) => {
        (|whole| &whole.$get().$($field).+, |whole| &mut whole.$get_mut().$($field).+)
    };
}

/// A codec for one variant of an enum, from the codec for what it holds.
macro_rules! variant {
    ($codec:expr, $variant:path) => {
        $codec.map($variant, |value| match value {
            $variant(inner) => Some(Clone::clone(inner)),
            _ => None,
        })
    };
}

/// Implements [`SceneValue`](crate::describe::SceneValue) for types that take no range.
macro_rules! scene_values {
    ($($value:ty => $codec:expr),+ $(,)?) => {$(
        impl $crate::describe::SceneValue for $value {
            fn codec(_: $crate::describe::DeclaredRange) -> $crate::describe::Codec<Self> {
                $codec
            }
        }
    )+};
}
