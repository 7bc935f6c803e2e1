//! Writes the trait that gives a widget's builders to its `NewNode`.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{FnArg, Ident, ImplItem, ImplItemFn, ItemImpl, Pat, ReturnType, Type, Visibility};

use crate::{conditions, last_segment, summary};

pub(crate) fn for_new_node(block: &mut ItemImpl, trait_name: Option<Ident>) -> TokenStream {
    let mut builders = take_builders(block);
    let widget = &*block.self_ty;
    let (Some(syn::PathSegment { ident: widget_name, .. }), None) =
        (last_segment(widget), &block.trait_)
    else {
        let message = "this attribute goes on a widget's own `impl` block, such as `impl Dial`";
        return syn::Error::new_spanned(widget, message).to_compile_error();
    };
    // All of a trait's methods are as visible as the trait, so it has only the most visible builders.
    let most_visible = builders.iter().map(|it| openness(&it.vis)).max();
    builders.retain(|it| Some(openness(&it.vis)) == most_visible);
    let Some(ImplItemFn { vis: visibility, .. }) = builders.first() else {
        return TokenStream::new();
    };
    let trait_name = trait_name.unwrap_or_else(|| format_ident!("{widget_name}Builder"));
    let (declared, defined): (Vec<_>, Vec<_>) =
        builders.iter().map(|builder| forward(builder, widget, widget_name)).unzip();
    let (generics, arguments, bounds) = block.generics.split_for_impl();
    let documentation = format!(
        "The builders of [`{widget_name}`], for use after a layout builder such as `width`."
    );
    quote! {
        #[doc = #documentation]
        #[allow(dead_code, private_interfaces, clippy::wrong_self_convention)]
        #visibility trait #trait_name #generics: Sized #bounds {
            #(#declared)*
        }

        impl #generics #trait_name #arguments for ::temblor::NewNode<#widget> #bounds {
            #(#defined)*
        }
    }
}

/// The block's builders, apart from those marked `#[widget_only]`. The marks are taken off.
fn take_builders(block: &mut ItemImpl) -> Vec<ImplItemFn> {
    let builder = |item: &mut ImplItem| {
        let ImplItem::Fn(method) = item else { return None };
        let marks = method.attrs.extract_if(.., |it| it.path().is_ident("widget_only")).count();
        let ReturnType::Type(_, returned) = &method.sig.output else { return None };
        let takes_self = method.sig.receiver().is_some_and(|it| is_self(&it.ty));
        (marks == 0 && takes_self && is_self(returned)).then(|| method.clone())
    };
    block.items.iter_mut().filter_map(builder).collect()
}

fn is_self(ty: &Type) -> bool {
    last_segment(ty).is_some_and(|last| last.ident == "Self")
}

fn openness(visibility: &Visibility) -> u8 {
    match visibility {
        Visibility::Inherited => 0,
        Visibility::Restricted(_) => 1,
        Visibility::Public(_) => 2,
    }
}

/// The trait's declaration of a builder, and its definition for the `NewNode`.
fn forward(builder: &ImplItemFn, widget: &Type, widget_name: &Ident) -> (TokenStream, TokenStream) {
    let (name, generics) = (&builder.sig.ident, &builder.sig.generics);
    let (mut arguments, mut types) = (Vec::new(), Vec::new());
    for (index, input) in builder.sig.inputs.iter().enumerate() {
        if let FnArg::Typed(input) = input {
            types.push(&input.ty);
            arguments.push(match &*input.pat {
                Pat::Ident(pattern) => pattern.ident.clone(),
                _ => format_ident!("argument_{index}"),
            });
        }
    }
    let head = name_self(quote!(fn #name #generics(self, #(#arguments: #types),*)), widget);
    let bounds = name_self(generics.where_clause.to_token_stream(), widget);
    let summary = summary(&builder.attrs).replace("Self::", &format!("{widget_name}::"));
    let documentation = format!("{summary}\n\nThis is [`{widget_name}::{name}`].");
    let conditions = conditions(&builder.attrs);
    let declared = quote!(#[doc = #documentation] #(#conditions)* #head -> Self #bounds;);
    let defined = quote! {
        #(#conditions)*
        #[inline]
        #head -> Self #bounds {
            self.map_widget(|__widget| __widget.#name(#(#arguments),*))
        }
    };
    (declared, defined)
}

/// Writes the widget's type for each `Self`, which in the trait would mean the `NewNode`.
fn name_self(tokens: TokenStream, widget: &Type) -> TokenStream {
    let replace = |token| match token {
        TokenTree::Ident(word) if word == "Self" => widget.to_token_stream(),
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), name_self(group.stream(), widget)).into_token_stream()
        }
        other => other.into_token_stream(),
    };
    tokens.into_iter().map(replace).collect()
}
