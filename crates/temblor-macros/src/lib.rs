//! The attributes that declare a widget's properties. Use them through the `temblor` crate.
//!
//! What they write names that crate as `::temblor`. A crate that knows it by another name, or that
//! has only the core, says `extern crate temblor_core as temblor;` at its root.

mod accessors;
mod builders;
mod declaration;
mod value_type;

use proc_macro::TokenStream;
use quote::{ToTokens, quote};
use syn::{Ident, ItemImpl, parse_macro_input};

/// Declares a widget's properties. It goes on an `impl` block, and includes [`macro@builders`].
///
/// Each getter that is marked `#[property(..)]` gets a setter, a builder and a key for scenes. The
/// first paragraph of its documentation is the key's help text. A getter with no body reads the
/// field of the same name.
///
/// | Option | Meaning |
/// | --- | --- |
/// | `layout`, `paint`, `description`, `nothing` | What a change invalidates. It is noted in the widget's `changes` field |
/// | `field = look.color` | The field that holds the value |
/// | `field = settings().delay` | A field of what `settings` and `settings_mut` lend |
/// | `via = caption.text` | The value is `self.caption.text()`, and `self.caption.set_text` changes it |
/// | `name = color` | The name, if it is not the getter's without `is_` or `own_` |
/// | `builder = rounded`, `no_builder` | Another name for the builder, or none |
/// | `into` | The setter and the builder take `impl Into<T>`, as they do anyway for text and a `ThemeColor` |
/// | `two_way` | It is the value that `two_way` ties to a signal |
/// | `key = "checked"`, `no_key` | Another name in scenes, or none |
/// | `range = 0.0..=1.0` | The numbers that a scene may give |
/// | `value` | It is what a scene's conditions look at |
/// | `scene_set = closure` | How scenes set it, if the setter takes neither the getter's type nor what its `Option` holds |
///
/// A setter or a builder that the block has already is kept. Such a setter invalidates what the
/// property says whenever it has changed the getter's answer. If the property says nothing, the
/// setter notes its own changes.
#[proc_macro_attribute]
pub fn properties(trait_name: TokenStream, block: TokenStream) -> TokenStream {
    let trait_name = parse_macro_input!(trait_name as Option<Ident>);
    let mut block = parse_macro_input!(block as ItemImpl);
    let (declarations, errors) = declaration::take_all(&mut block);
    let trait_impls = accessors::add(&mut block, &declarations);
    let builders = builders::for_new_node(&mut block, trait_name);
    // The block is written out even after an error, so that its callers get no errors of their own.
    let errors = errors.iter().map(syn::Error::to_compile_error);
    quote!(#block #trait_impls #builders #(#errors)*).into()
}

/// Makes the builders of an `impl` block work after the layout builders too.
///
/// A builder is a method that takes `self` and returns `Self`. For a `Dial`, this writes a trait
/// `DialBuilder` that gives them to `NewNode<Dial>`. A second block for the same widget names its
/// own trait: `#[builders(DialPresets)]`. A builder that is marked `#[widget_only]` is left out, as
/// one must be that has the name of a method of `IntoNode`.
#[proc_macro_attribute]
pub fn builders(trait_name: TokenStream, block: TokenStream) -> TokenStream {
    let trait_name = parse_macro_input!(trait_name as Option<Ident>);
    let mut block = parse_macro_input!(block as ItemImpl);
    let builders = builders::for_new_node(&mut block, trait_name);
    block
        .into_token_stream()
        .into_iter()
        .chain(builders)
        .collect::<proc_macro2::TokenStream>()
        .into()
}

/// The first paragraph of an item's documentation, on one line.
fn summary(attributes: &[syn::Attribute]) -> String {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => {
            Some(text.value().trim().to_owned())
        }
        _ => None,
    };
    let lines = attributes.iter().filter(|it| it.path().is_ident("doc")).filter_map(line);
    lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The `#[cfg]` attributes of an item, which whatever is written for it must have too.
fn conditions(attributes: &[syn::Attribute]) -> Vec<&syn::Attribute> {
    attributes.iter().filter(|it| it.path().is_ident("cfg")).collect()
}

/// The last name in a type's path, such as `Option` for `std::option::Option<T>`.
fn last_segment(ty: &syn::Type) -> Option<&syn::PathSegment> {
    match ty {
        syn::Type::Path(path) => path.path.segments.last(),
        syn::Type::Group(group) => last_segment(&group.elem),
        _ => None,
    }
}
