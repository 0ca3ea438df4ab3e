//! The named fields of a struct or variant, and their `#[walk(...)]` options.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Attribute, Error, Expr, ExprLit, ExprRange, Fields, Ident, Lit, LitStr, Meta, Result};

#[derive(Default)]
pub struct Options {
    pub tuple: bool,
    pub own_line: bool,
    pub fault: Option<Expr>,
    default: Option<Expr>,
    range: Option<ExprRange>,
    unit: Option<LitStr>,
    reads: Option<Expr>,
    always: bool,
    hidden: bool,
    skip: bool,
}

impl Options {
    pub fn parse(attributes: &[Attribute]) -> Result<Self> {
        let mut options = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("walk")) {
            attribute.parse_nested_meta(|meta| {
                match meta.path.require_ident()?.to_string().as_str() {
                    "tuple" => options.tuple = true,
                    "own_line" => options.own_line = true,
                    "always" => options.always = true,
                    "hidden" => options.hidden = true,
                    "skip" => options.skip = true,
                    "fault" => options.fault = Some(meta.value()?.parse()?),
                    "default" => options.default = Some(meta.value()?.parse()?),
                    "range" => options.range = Some(meta.value()?.parse()?),
                    "unit" => options.unit = Some(meta.value()?.parse()?),
                    "reads" => options.reads = Some(meta.value()?.parse()?),
                    _ => return Err(meta.error("unknown option")),
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
}

struct Field {
    ident: Ident,
    doc: String,
    options: Options,
}

pub struct Record {
    name: String,
    doc: String,
    fields: Vec<Field>,
}

impl Record {
    pub fn parse(name: &Ident, attributes: &[Attribute], fields: &Fields) -> Result<Self> {
        let fields = fields.iter().map(|field| {
            let ident = field.ident.clone().ok_or_else(|| Error::new_spanned(field, "fields need names"))?;
            Ok(Field { ident, doc: doc(&field.attrs), options: Options::parse(&field.attrs)? })
        });
        Ok(Self { name: name.to_string(), doc: doc(attributes), fields: fields.collect::<Result<_>>()? })
    }

    fn walked(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| !field.options.skip)
    }

    /// A constant `Record` expression.
    pub fn description(&self) -> TokenStream {
        let names: Vec<_> = self.walked().map(|field| field.ident.unraw().to_string()).collect();
        let fields = self.walked().zip(&names).map(|(Field { doc, options, .. }, name)| {
            let Options { always, hidden, .. } = options;
            let unit = options.unit.as_ref().map(LitStr::value).unwrap_or_default();
            let reads = options.reads.as_ref().map_or(quote!(None), |reads| quote!(Some(&#reads)));
            let range = options.range.as_ref().map_or(quote!(None), |ExprRange { start, end, .. }| {
                quote!(Some(((#start) as i64, (#end) as i64)))
            });
            quote! {
                Field { name: #name, doc: #doc, range: #range, unit: #unit, reads: #reads, always: #always, hidden: #hidden }
            }
        });
        let Self { name, doc, .. } = self;
        quote!(Record { name: #name, doc: #doc, names: &[#(#names),*], fields: &[#(#fields),*] })
    }

    /// The value with every field at its default.
    pub fn blank(&self, path: &TokenStream) -> TokenStream {
        let fields = self.fields.iter().map(|Field { ident, options, .. }| match &options.default {
            Some(text @ Expr::Lit(ExprLit { lit: Lit::Str(_), .. })) => quote!(#ident: #text.into()),
            Some(value) => quote!(#ident: #value),
            None => quote!(#ident: Default::default()),
        });
        quote!(#path { #(#fields),* })
    }

    fn bindings(&self) -> impl Iterator<Item = Ident> {
        self.walked().map(|field| quote::format_ident!("field_{}", field.ident))
    }

    /// A pattern that binds the names which `child` reads.
    pub fn pattern(&self, path: &TokenStream) -> TokenStream {
        let (idents, bindings) = (self.walked().map(|field| &field.ident), self.bindings());
        quote!(#path { #(#idents: #bindings,)* .. })
    }

    pub fn child(&self) -> TokenStream {
        let (numbers, bindings) = (0..self.walked().count(), self.bindings());
        quote!(match index { #(#numbers => Some(#bindings),)* _ => None })
    }
}

/// The doc comment as one line.
pub fn doc(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ")
}
