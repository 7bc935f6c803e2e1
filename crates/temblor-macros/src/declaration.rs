//! Reads the `#[property(..)]` getters of an `impl` block.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::meta::ParseNestedMeta;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{
    Attribute, Error, Expr, ExprRange, Ident, ImplItem, ImplItemFn, ItemImpl, LitStr, Member, Meta,
    Result, ReturnType, Token, parse_quote,
};

use crate::value_type::ValueType;

type FieldPath = Punctuated<Member, Token![.]>;

pub(crate) struct Declaration {
    pub getter: ImplItemFn,
    pub name: Ident,
    pub setter: Ident,
    pub help: String,
    pub value_type: ValueType,
    pub options: Options,
}

#[derive(Default)]
pub(crate) struct Options {
    /// A variant of `Invalidates`.
    pub invalidates: Option<Ident>,
    /// The method that lends what holds the field, as `settings` does in `settings().delay`.
    lender: Option<Ident>,
    field: Option<FieldPath>,
    /// The part that holds the value, and the part's getter.
    via: Option<(FieldPath, Ident)>,
    name: Option<Ident>,
    builder: Option<Ident>,
    no_builder: bool,
    pub into: bool,
    pub two_way: bool,
    pub key: Option<LitStr>,
    pub no_key: bool,
    pub range: Option<(Box<Expr>, Box<Expr>)>,
    pub is_value: bool,
    pub scene_set: Option<Expr>,
}

/// Takes the `#[property]` attributes out of the block, and gives each getter its body.
pub(crate) fn take_all(block: &mut ItemImpl) -> (Vec<Declaration>, Vec<Error>) {
    let (mut declarations, mut errors) = (Vec::new(), Vec::new());
    for item in &mut block.items {
        let (mut getter, has_body) = match &*item {
            ImplItem::Fn(method) => (method.clone(), true),
            ImplItem::Verbatim(tokens) => match without_body.parse2(tokens.clone()) {
                Ok(method) => (method, false),
                Err(_) => continue,
            },
            _ => continue,
        };
        let Some(index) = getter.attrs.iter().position(|it| it.path().is_ident("property")) else {
            continue;
        };
        let attribute = getter.attrs.remove(index);
        *item = ImplItem::Fn(getter.clone());
        match Declaration::new(&attribute, getter, has_body) {
            Ok(declaration) => {
                *item = ImplItem::Fn(declaration.getter.clone());
                declarations.push(declaration);
            }
            Err(error) => errors.push(error),
        }
    }
    declarations.retain(|declaration| {
        let is_complete = declaration.options.invalidates.is_some()
            || find_method(block, &declaration.setter).is_some();
        if !is_complete {
            let message =
                "say what a change invalidates: `layout`, `paint`, `description` or `nothing`";
            errors.push(Error::new(declaration.name.span(), message));
        }
        is_complete
    });
    (declarations, errors)
}

pub(crate) fn find_method<'a>(block: &'a mut ItemImpl, name: &Ident) -> Option<&'a mut ImplItemFn> {
    block.items.iter_mut().find_map(|item| match item {
        ImplItem::Fn(method) if method.sig.ident == *name => Some(method),
        _ => None,
    })
}

/// Parses a method that ends in a semicolon, and gives it a body that stands in until it has its own.
fn without_body(input: ParseStream) -> Result<ImplItemFn> {
    let (attrs, vis, sig) = (input.call(Attribute::parse_outer)?, input.parse()?, input.parse()?);
    input.parse::<Token![;]>()?;
    Ok(ImplItemFn { attrs, vis, defaultness: None, sig, block: parse_quote!({ unreachable!() }) })
}

impl Declaration {
    fn new(attribute: &Attribute, getter: ImplItemFn, has_body: bool) -> Result<Self> {
        let mut options = Options::default();
        if !matches!(attribute.meta, Meta::Path(_)) {
            attribute.parse_nested_meta(|option| options.read(&option))?;
        }
        let signature = &getter.sig;
        let only_reads = signature.inputs.len() == 1
            && signature
                .receiver()
                .is_some_and(|it| it.reference.is_some() && it.mutability.is_none());
        let (ReturnType::Type(_, returned), true) = (&signature.output, only_reads) else {
            let message = "`#[property]` goes on a getter, such as `fn step(&self) -> f64`";
            return Err(Error::new_spanned(signature, message));
        };
        let help = crate::summary(&getter.attrs);
        if help.is_empty() && !options.no_key {
            let message = "a property needs a doc comment, which is its help text in scenes";
            return Err(Error::new(signature.ident.span(), message));
        }
        let name = options.name.clone().unwrap_or_else(|| plain_name(&signature.ident));
        let (setter, value_type) = (format_ident!("set_{name}"), ValueType::returned_as(returned));
        let mut declaration = Self { getter, name, setter, help, value_type, options };
        if !has_body {
            let read = declaration.read();
            declaration.getter.block = parse_quote!({ #read });
            declaration.getter.attrs.push(parse_quote!(#[inline]));
        }
        Ok(declaration)
    }

    /// The builder's name. That of `is_round` is `round`, of `own_radius` is `radius`, and of
    /// `step` is `with_step`.
    pub(crate) fn builder(&self) -> Option<Ident> {
        let getter = &self.getter.sig.ident;
        let is_plain = plain_name(getter) != *getter;
        let usual = if is_plain { self.name.clone() } else { format_ident!("with_{}", self.name) };
        (!self.options.no_builder).then(|| self.options.builder.clone().unwrap_or(usual))
    }

    /// Whether the builder takes no argument, and switches the property on.
    pub(crate) fn is_switch(&self) -> bool {
        self.value_type.is_flag() && self.getter.sig.ident.to_string().starts_with("is_")
    }

    fn read(&self) -> TokenStream {
        match &self.options.via {
            Some((part, getter)) => quote!(self.#part.#getter()),
            None => self.value_type.read(&self.place("")),
        }
    }

    /// Stores the value that is in the variable of the property's name.
    pub(crate) fn write(&self) -> TokenStream {
        let (name, place) = (&self.name, self.place("_mut"));
        match &self.options.via {
            Some((part, getter)) => {
                let setter = format_ident!("set_{}", plain_name(getter));
                quote!(self.#part.#setter(#name);)
            }
            None => quote!(#place = #name;),
        }
    }

    /// Where the value is. `suffix` picks the lender's form for reading or for writing.
    fn place(&self, suffix: &str) -> TokenStream {
        let name = &self.name;
        let lender = self.options.lender.iter().map(|lender| format_ident!("{lender}{suffix}"));
        match &self.options.field {
            Some(field) => quote_spanned!(field.span()=> self #(.#lender())* .#field),
            None => quote_spanned!(name.span()=> self.#name),
        }
    }
}

fn plain_name(getter: &Ident) -> Ident {
    let text = getter.to_string();
    let plain = text.strip_prefix("is_").or(text.strip_prefix("own_"));
    plain.map_or_else(|| getter.clone(), |plain| Ident::new(plain, getter.span()))
}

impl Options {
    fn read(&mut self, option: &ParseNestedMeta) -> Result<()> {
        let word = option.path.require_ident()?;
        let variant = |name| Some(Ident::new(name, word.span()));
        match word.to_string().as_str() {
            "layout" | "paint" | "description" | "nothing" if self.invalidates.is_some() => {
                return Err(option.error("name only the largest: `layout` includes `paint`, which includes `description`"));
            }
            "layout" => self.invalidates = variant("Layout"),
            "paint" => self.invalidates = variant("Paint"),
            "description" => self.invalidates = variant("Description"),
            "nothing" => self.invalidates = variant("Nothing"),
            "field" => {
                let input = option.value()?;
                if input.peek2(syn::token::Paren) {
                    self.lender = Some(input.parse()?);
                    input.parse::<proc_macro2::Group>()?;
                    input.parse::<Token![.]>()?;
                }
                self.field = Some(FieldPath::parse_separated_nonempty(input)?);
            }
            "via" => {
                let mut part = FieldPath::parse_separated_nonempty(option.value()?)?;
                let (Some(Member::Named(getter)), Some(_)) =
                    (part.pop().map(|last| last.into_value()), part.pop_punct())
                else {
                    return Err(option.error("name a field and its getter: `via = caption.text`"));
                };
                self.via = Some((part, getter));
            }
            "name" => self.name = Some(option.value()?.parse()?),
            "builder" => self.builder = Some(option.value()?.parse()?),
            "no_builder" => self.no_builder = true,
            "into" => self.into = true,
            "two_way" => self.two_way = true,
            "key" => self.key = Some(option.value()?.parse()?),
            "no_key" => self.no_key = true,
            "range" => {
                let range: ExprRange = option.value()?.parse()?;
                let is_closed = matches!(range.limits, syn::RangeLimits::Closed(_));
                let ends = range.start.zip(range.end).filter(|_| is_closed);
                self.range = Some(ends.ok_or(option.error("give both ends: `range = 0.0..=1.0`"))?);
            }
            "value" => self.is_value = true,
            "scene_set" => self.scene_set = Some(option.value()?.parse()?),
            _ => {
                return Err(option.error(
                    "a property's options are `layout`, `paint`, `description`, `nothing`, `field`, \
                     `via`, `name`, `builder`, `no_builder`, `into`, `two_way`, `key`, `no_key`, \
                     `range`, `value` and `scene_set`",
                ));
            }
        }
        Ok(())
    }
}
