//! The type of a property's value, worked out from what its getter returns.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{GenericArgument, Ident, PathArguments, Type, parse_quote};

use crate::last_segment;

pub(crate) struct ValueType {
    /// The owned type, without any `Option` around it: `String` for `Option<&str>`.
    inner: Type,
    pub is_optional: bool,
    form: Form,
}

/// How the getter gives the value.
enum Form {
    Owned,
    Reference,
    Str,
    /// A slice of these, for a `Vec`.
    Slice(Box<Type>),
}

/// A parameter's type, and the expression that turns the argument into the value.
pub(crate) struct Parameter {
    pub ty: TokenStream,
    pub value: TokenStream,
}

impl ValueType {
    pub(crate) fn returned_as(returned: &Type) -> Self {
        let in_option = option_content(returned);
        let (inner, form) = match in_option.unwrap_or(returned) {
            Type::Reference(reference) => match &*reference.elem {
                Type::Slice(syn::TypeSlice { elem, .. }) => {
                    (parse_quote!(::std::vec::Vec<#elem>), Form::Slice(elem.clone()))
                }
                ty if is_named(ty, &["str"]) => (parse_quote!(::std::string::String), Form::Str),
                ty => (ty.clone(), Form::Reference),
            },
            ty => (ty.clone(), Form::Owned),
        };
        Self { inner, is_optional: in_option.is_some(), form }
    }

    pub(crate) fn owned(&self) -> TokenStream {
        let inner = &self.inner;
        if self.is_optional { quote!(::std::option::Option<#inner>) } else { quote!(#inner) }
    }

    pub(crate) fn is_flag(&self) -> bool {
        !self.is_optional && is_named(&self.inner, &["bool"])
    }

    /// What the getter would return for the owned value at `place`.
    pub(crate) fn read(&self, place: &TokenStream) -> TokenStream {
        match (&self.form, self.is_optional) {
            (Form::Owned, _) => quote!(::std::clone::Clone::clone(&#place)),
            (_, false) => quote!(&#place),
            (Form::Reference, true) => quote!(#place.as_ref()),
            (_, true) => quote!(#place.as_deref()),
        }
    }

    /// The owned value, from what the getter has returned.
    pub(crate) fn own(&self, returned: &TokenStream) -> TokenStream {
        match (&self.form, self.is_optional) {
            (Form::Owned, _) => returned.clone(),
            (_, false) => quote!(::std::borrow::ToOwned::to_owned(#returned)),
            (_, true) => quote!(#returned.map(::std::borrow::ToOwned::to_owned)),
        }
    }

    /// Whether what the getter has returned differs from an owned value.
    pub(crate) fn differs(&self, returned: &TokenStream, owned: &TokenStream) -> TokenStream {
        let other = if matches!(self.form, Form::Owned) { owned.clone() } else { self.read(owned) };
        quote!(#returned != #other)
    }

    /// A setter can take an optional value away, so it takes `None` too.
    pub(crate) fn setter_parameter(&self, name: &Ident, into: bool) -> Parameter {
        if !self.is_optional {
            return self.inner_parameter(name, into);
        }
        let inner = &self.inner;
        Parameter { ty: quote!(impl Into<Option<#inner>>), value: quote!(#name.into()) }
    }

    /// A builder is called only to give a value, so it takes no `None`.
    pub(crate) fn inner_parameter(&self, name: &Ident, into: bool) -> Parameter {
        let inner = &self.inner;
        match &self.form {
            Form::Slice(item) => Parameter {
                ty: quote!(impl IntoIterator<Item = #item>),
                value: quote!(#name.into_iter().collect::<#inner>()),
            },
            _ if into || is_named(inner, &["String", "ThemeColor"]) => Parameter {
                ty: quote!(impl Into<#inner>),
                value: quote!(::std::convert::Into::<#inner>::into(#name)),
            },
            _ => Parameter { ty: quote!(#inner), value: quote!(#name) },
        }
    }
}

fn is_named(ty: &Type, names: &[&str]) -> bool {
    last_segment(ty).is_some_and(|last| names.iter().any(|name| last.ident == name))
}

fn option_content(ty: &Type) -> Option<&Type> {
    let last = last_segment(ty).filter(|last| last.ident == "Option")?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    match arguments.args.first()? {
        GenericArgument::Type(content) => Some(content),
        _ => None,
    }
}
