//! `#[derive(Walk)]`, documented on the `Walk` trait of `undercroft-engine`.

mod record;

use proc_macro2::TokenStream;
use quote::quote;
use record::{Options, Record};
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Result, parse_macro_input, parse_quote};

/// Implements `Walk` and `Default`.
#[proc_macro_derive(Walk, attributes(walk))]
pub fn derive_walk(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let mut input = parse_macro_input!(input as DeriveInput);
    for parameter in input.generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(crate_root::walk::Value));
    }
    let expanded = match &input.data {
        Data::Struct(data) => for_struct(&input, &data.fields),
        Data::Enum(data) => for_enum(&input, data),
        Data::Union(_) => Err(Error::new_spanned(&input, "a union can't be walked")),
    };
    let expanded = expanded.unwrap_or_else(Error::into_compile_error);
    quote! {
        const _: () = {
            use ::undercroft_engine as crate_root;
            use crate_root::walk::{Field, Fields, Record, Shape, Walk};
            #expanded
        };
    }
    .into()
}

fn for_struct(input: &DeriveInput, fields: &Fields) -> Result<TokenStream> {
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    let options = Options::parse(&input.attrs)?;
    let record = Record::parse(name, &input.attrs, fields)?;
    let (description, blank, pattern, child) =
        (record.description(), record.blank(&quote!(Self)), record.pattern(&quote!(Self)), record.child());
    let shape = if options.tuple { quote!(Tuple) } else { quote!(Record) };
    let own_line = options.own_line.then(|| {
        quote!(
            fn has_own_line(&self) -> bool {
                true
            }
        )
    });
    let fault = options.fault.map(|rule| quote!(fn fault(&self) -> Option<String> { #rule(self) }));
    Ok(quote! {
        impl #generics Default for #name #arguments #bounds {
            fn default() -> Self { #blank }
        }
        impl #generics Fields for #name #arguments #bounds {
            const RECORD: Record = #description;
        }
        impl #generics Walk for #name #arguments #bounds {
            fn shape(&self) -> Shape { Shape::#shape(const { &<Self as Fields>::RECORD }) }
            fn child(&self, index: usize) -> Option<&dyn Walk> { let #pattern = self; #child }
            fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> { let #pattern = self; #child }
            #own_line
            #fault
        }
    })
}

fn for_enum(input: &DeriveInput, data: &DataEnum) -> Result<TokenStream> {
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    let (mut descriptions, mut blanks, mut tags, mut children, mut children_mut) =
        <(Vec<TokenStream>, Vec<TokenStream>, Vec<TokenStream>, Vec<TokenStream>, Vec<TokenStream>)>::default();
    for variant in &data.variants {
        let ident = &variant.ident;
        let path = quote!(Self::#ident);
        tags.push(quote!(#path { .. }));
        if let Fields::Unnamed(inner) = &variant.fields {
            let [inner] = inner.unnamed.iter().collect::<Vec<_>>()[..] else {
                return Err(Error::new_spanned(variant, "name the fields, or wrap exactly one struct"));
            };
            let (inner, label, doc) = (&inner.ty, ident.to_string(), record::doc(&variant.attrs));
            descriptions.push(quote!(Record { name: #label, doc: #doc, ..<#inner as Fields>::RECORD }));
            blanks.push(quote!(#path(Default::default())));
            children.push(quote!(#path(inner) => inner.child(index)));
            children_mut.push(quote!(#path(inner) => inner.child_mut(index)));
        } else {
            let record = Record::parse(ident, &variant.attrs, &variant.fields)?;
            let (pattern, child) = (record.pattern(&path), record.child());
            descriptions.push(record.description());
            blanks.push(record.blank(&path));
            children.push(quote!(#pattern => #child));
            children_mut.push(quote!(#pattern => #child));
        }
    }
    let first = blanks.first().ok_or_else(|| Error::new_spanned(input, "an enum needs a variant"))?;
    let (numbers, same_numbers) = (0..blanks.len(), 0..blanks.len());
    Ok(quote! {
        impl #generics Default for #name #arguments #bounds {
            fn default() -> Self { #first }
        }
        impl #generics Walk for #name #arguments #bounds {
            fn shape(&self) -> Shape {
                let current = match self { #(#tags => #numbers,)* };
                Shape::Choice { variants: const { &[#(#descriptions),*] }, current }
            }
            fn child(&self, index: usize) -> Option<&dyn Walk> { match self { #(#children,)* } }
            fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> { match self { #(#children_mut,)* } }
            fn choose(&mut self, variant: usize) {
                match variant { #(#same_numbers => *self = #blanks,)* _ => {} }
            }
        }
    })
}
