//! Writes what follows from a declaration: the setter, the builder and the trait implementations.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{ImplItemFn, ItemImpl, parse_quote};

use crate::conditions;
use crate::declaration::{Declaration, find_method};
use crate::value_type::Parameter;

/// Adds the setters and builders to the block, and gives the trait implementations that go after it.
pub(crate) fn add(block: &mut ItemImpl, declarations: &[Declaration]) -> TokenStream {
    for declaration in declarations {
        match find_method(block, &declaration.setter) {
            Some(written) => watch_setter(written, declaration),
            None => block.items.push(setter(declaration).into()),
        }
        if let Some(name) = declaration.builder()
            && find_method(block, &name).is_none()
        {
            block.items.push(builder(declaration, &name).into());
        }
    }
    let listing = listing(block, declarations);
    let ties = declarations.iter().filter(|it| it.options.two_way).map(|it| two_way(block, it));
    quote!(#(#ties)* #listing)
}

/// The statement that notes a change, unless the property invalidates nothing.
fn note(declaration: &Declaration) -> Option<TokenStream> {
    let level = declaration.options.invalidates.as_ref().filter(|level| *level != "Nothing")?;
    Some(quote_spanned!(level.span()=> self.changes.note(::temblor::Invalidates::#level);))
}

fn documentation(declaration: &Declaration, opening: &str) -> String {
    let (getter, help) = (&declaration.getter.sig.ident, &declaration.help);
    format!("{opening} [`{getter}`](Self::{getter}). {help}")
}

fn setter(declaration: &Declaration) -> ImplItemFn {
    let Declaration { getter, name, setter, value_type, options, .. } = declaration;
    let (visibility, get, conditions) = (&getter.vis, &getter.sig.ident, conditions(&getter.attrs));
    let Parameter { ty, value } = value_type.setter_parameter(name, options.into);
    let (owned, mut write) = (value_type.owned(), declaration.write());
    if let Some(note) = note(declaration) {
        let differs = value_type.differs(&quote!(self.#get()), &quote!(#name));
        write = quote!(if #differs { #write #note });
    }
    let documentation = documentation(declaration, "Sets");
    parse_quote! {
        #[doc = #documentation]
        #(#conditions)*
        #[inline]
        #[allow(dead_code)]
        #visibility fn #setter(&mut self, #name: #ty) {
            let #name: #owned = #value;
            #write
        }
    }
}

/// Makes a setter that the block has already note a change of the getter's answer.
fn watch_setter(setter: &mut ImplItemFn, declaration: &Declaration) {
    let Some(note) = note(declaration) else { return };
    let (get, body) = (&declaration.getter.sig.ident, &setter.block);
    let before = declaration.value_type.own(&quote!(self.#get()));
    let differs = declaration.value_type.differs(&quote!(self.#get()), &quote!(__before));
    // The body becomes a closure, so that a `return` in it does not skip the comparison.
    setter.block = parse_quote!({
        let __before = #before;
        #[allow(clippy::redundant_closure_call)]
        let __result = (|| #body)();
        if #differs { #note }
        __result
    });
}

fn builder(declaration: &Declaration, builder: &syn::Ident) -> ImplItemFn {
    let Declaration { getter, name, setter, value_type, options, .. } = declaration;
    let (visibility, conditions) = (&getter.vis, conditions(&getter.attrs));
    let (parameter, value, opening) = if declaration.is_switch() {
        (None, quote!(true), "Switches on")
    } else {
        let Parameter { ty, value } = value_type.inner_parameter(name, options.into);
        (Some(quote!(#name: #ty)), value, "Starts it with this")
    };
    let documentation = documentation(declaration, opening);
    parse_quote! {
        #[doc = #documentation]
        #(#conditions)*
        #[inline]
        #[allow(dead_code)]
        #visibility fn #builder(mut self, #parameter) -> Self {
            self.#setter(#value);
            self
        }
    }
}

fn two_way(block: &ItemImpl, declaration: &Declaration) -> TokenStream {
    let Declaration { getter, setter, value_type, .. } = declaration;
    let (widget, get, owned) = (&block.self_ty, &getter.sig.ident, value_type.owned());
    let (generics, _, bounds) = block.generics.split_for_impl();
    let read = value_type.own(&quote!(self.#get()));
    quote! {
        impl #generics ::temblor::TwoWay<#owned> for #widget #bounds {
            fn read_value(&self) -> #owned {
                #read
            }

            fn write_value(&mut self, value: #owned) {
                self.#setter(value);
            }
        }
    }
}

/// Whether the setter of an optional property can take its value away.
fn takes_option(block: &mut ItemImpl, setter: &syn::Ident) -> bool {
    let inputs = find_method(block, setter).map(|setter| &setter.sig.inputs);
    quote!(#inputs).to_string().contains("Option")
}

/// Implements `HasProperties` for every visitor that takes all the types of value. As that is
/// generic, a program that visits no properties has none of its code or text.
fn listing(block: &mut ItemImpl, declarations: &[Declaration]) -> TokenStream {
    let (widget, visitor) = (block.self_ty.clone(), format_ident!("Visitor"));
    let mut generics = block.generics.clone();
    generics.params.push(parse_quote!(#visitor));
    let (mut visits, mut types) = (Vec::new(), Vec::new());
    for declaration in declarations.iter().filter(|it| !it.options.no_key) {
        let Declaration { getter, name, setter, help, value_type, options } = declaration;
        let (get, owned, is_value) = (&getter.sig.ident, value_type.owned(), options.is_value);
        let visits_type = quote!(::temblor::PropertyVisitor<#widget, #owned>);
        if !types.contains(&owned.to_string()) {
            types.push(owned.to_string());
            generics.make_where_clause().predicates.push(parse_quote!(#visitor: #visits_type));
        }
        let key = options.key.as_ref().map_or_else(|| name.unraw().to_string(), syn::LitStr::value);
        let range = match &options.range {
            Some((least, most)) => quote!(Some((#least) as f64..=(#most) as f64)),
            None => quote!(None),
        };
        let read = value_type.own(&quote!(widget.#get()));
        let set = match &options.scene_set {
            Some(set) => quote!(#set),
            None if value_type.is_optional && !takes_option(block, setter) => {
                quote!(|widget, value| _ = value.map(|value| widget.#setter(value)))
            }
            None => quote!(|widget, value| _ = widget.#setter(value)),
        };
        let conditions = conditions(&getter.attrs);
        visits.push(quote! {
            #(#conditions)*
            <#visitor as #visits_type>::visit(visitor, ::temblor::DeclaredProperty {
                key: #key,
                help: #help,
                range: #range,
                is_value: #is_value,
                get: |widget| #read,
                set: #set,
            });
        });
    }
    let (generics, _, bounds) = generics.split_for_impl();
    quote! {
        #[allow(clippy::unnecessary_cast, clippy::option_map_unit_fn, private_bounds, unused_parens, unused_variables)]
        impl #generics ::temblor::HasProperties<#visitor> for #widget #bounds {
            fn visit_properties(visitor: &mut #visitor) {
                #(#visits)*
            }
        }
    }
}
