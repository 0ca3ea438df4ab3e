//! Where each value stands in a text that `ron` has accepted. This finds spans, and never decides meaning.

use std::ops::Range;

use super::write::Member;
use crate::walk::{FieldPath, Shape, Walk};

/// A value in the text.
#[derive(Debug)]
pub(super) struct Node {
    pub span: Range<usize>,
    /// Between its brackets, if it has any.
    pub inside: Option<Range<usize>>,
    pub entries: Vec<Entry>,
}

/// `key: value,` or `value,`.
#[derive(Debug)]
pub(super) struct Entry {
    pub key: Option<Range<usize>>,
    pub value: Node,
    pub comma: Option<usize>,
}

impl Entry {
    pub fn start(&self) -> usize {
        self.key.as_ref().unwrap_or(&self.value.span).start
    }

    /// The field that this entry gives.
    pub fn name<'a>(&self, text: &'a str) -> &'a str {
        self.key.clone().map_or("", |key| text[key].trim_start_matches("r#"))
    }
}

impl Node {
    pub fn parse(text: &str) -> Self {
        let mut scanner = Scanner { text, at: if text.starts_with('\u{feff}') { 3 } else { 0 } };
        scanner.skip_blank();
        // An attribute such as `#![enable(...)]` scans as `#`, `!` and a list.
        while scanner.eat(&['#']) && scanner.eat(&['!']) {
            scanner.node();
        }
        scanner.node()
    }
}

/// A value with the place where it is written.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub text: &'a str,
    pub node: &'a Node,
    pub value: &'a dyn Walk,
}

impl Written<'_> {
    /// What an optional value holds, without any `Some(...)` around it, or else this value.
    pub fn filling(self) -> Self {
        let is_spelled = || Scanner { text: self.text, at: self.node.span.start }.word() == "Some";
        let node = match &self.node.entries[..] {
            [only] if matches!(self.value.shape(), Shape::Optional) && is_spelled() => &only.value,
            _ => self.node,
        };
        Self { node, value: self.value.filling(), ..self }
    }

    /// The child at `index` and the number of its entry, unless the text leaves it out.
    pub fn member(self, index: usize) -> Option<(usize, Self)> {
        let member = Member::of(self.value, index)?;
        let entry = match member {
            Member::Field(name, _) => self.node.entries.iter().position(|entry| entry.name(self.text) == name)?,
            _ => index,
        };
        Some((entry, Self { node: &self.node.entries.get(entry)?.value, value: member.value(), ..self }))
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    fn skip_blank(&mut self) {
        loop {
            let rest = self
                .rest()
                .trim_start_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}'));
            self.at = self.text.len() - rest.len();
            match comment_length(rest) {
                0 => return,
                length => self.at += length,
            }
        }
    }

    fn eat(&mut self, letters: &[char]) -> bool {
        self.skip_blank();
        let found = self.rest().starts_with(letters);
        self.at += usize::from(found);
        found
    }

    /// A string, a number or a name.
    fn word(&mut self) -> &'a str {
        let (rest, in_word) = (self.rest(), |letter: char| letter.is_alphanumeric() || "_+-.#".contains(letter));
        let length = string_length(rest).unwrap_or_else(|| rest.find(|letter| !in_word(letter)).unwrap_or(rest.len()));
        self.at += length;
        &rest[..length]
    }

    fn node(&mut self) -> Node {
        self.skip_blank();
        let start = self.at;
        self.word();
        let end = self.at;
        if !self.eat(&['(', '[', '{']) {
            self.at = end.max(self.text.ceil_char_boundary(start + 1));
            return Node { span: start..self.at, inside: None, entries: Vec::new() };
        }
        let (open, mut entries) = (self.at, Vec::new());
        while !self.eat(&[')', ']', '}']) && !self.rest().is_empty() {
            let first = self.node();
            let (key, value) = if self.eat(&[':']) { (Some(first.span), self.node()) } else { (None, first) };
            entries.push(Entry { key, value, comma: self.eat(&[',']).then(|| self.at - 1) });
        }
        Node { span: start..self.at, inside: Some(open..(self.at - 1).max(open)), entries }
    }
}

/// The length of the comment that `text` starts with, without its line end; 0 if there is none.
pub(super) fn comment_length(text: &str) -> usize {
    if text.starts_with("//") {
        return text.lines().next().map_or(0, str::len);
    }
    let (bytes, mut depth, mut at) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        (depth, at) = match &bytes[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            _ if depth == 0 => break,
            [b'*', b'/', ..] if depth == 1 => return at + 2,
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

/// The comments in a stretch that holds no value.
pub(super) fn comments(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let from = &rest[rest.find('/')?..];
        let comment;
        (comment, rest) = from.split_at(comment_length(from).max(1));
        Some(comment)
    })
}

/// The lines of a text, each with its end. One inside a string or a comment is a part of that, and ends no line.
pub(super) fn outer_lines(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = 0;
        while let Some(letter) = rest[end..].chars().next() {
            end += string_length(&rest[end..]).unwrap_or_else(|| comment_length(&rest[end..]).max(letter.len_utf8()));
            if letter == '\n' {
                break;
            }
        }
        let line;
        (line, rest) = rest.split_at(end);
        (end > 0).then_some(line)
    })
}

fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = raw.len() - raw.trim_start_matches('#').len();
        let body = raw[hashes..].strip_prefix('"')?;
        return body.find(&format!("\"{}", &raw[..hashes])).map(|length| length + 2 * hashes + 3);
    }
    let mut at = text.starts_with('"').then_some(1)?;
    loop {
        at += memchr::memchr2(b'"', b'\\', text.as_bytes().get(at..)?)?;
        if text.as_bytes()[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// Finds the line on which a field is written.
pub struct Outline<'a> {
    text: &'a str,
    root: Node,
    line_ends: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, root: Node::parse(text), line_ends: memchr::memchr_iter(b'\n', text.as_bytes()).collect() }
    }

    /// The line, from 1, of a field of the value that the text holds. For one left out, that of what encloses it.
    pub fn line(&self, value: &dyn Walk, path: &FieldPath) -> usize {
        let (mut here, mut start) = (Written { text: self.text, node: &self.root, value }, self.root.span.start);
        for step in &path.0 {
            let parent = here.filling();
            let Some((entry, child)) = step.index_in(parent.value).and_then(|index| parent.member(index)) else {
                break;
            };
            (here, start) = (child, parent.node.entries[entry].start());
        }
        self.line_ends.partition_point(|&end| end < start) + 1
    }
}
