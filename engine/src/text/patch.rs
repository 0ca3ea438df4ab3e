//! Changing a text to say a new value, keeping the comments and layout of all that stays.

use std::ops::Range;

use super::sequence::origins;
use super::syntax::{Entry, Node, comment_length};
use super::write::{INDENT, Member, write_at};
use crate::walk::{Shape, Walk};

/// `text`, which says `old`, changed as little as possible to say `new`.
pub fn patch(text: &str, old: &dyn Walk, new: &dyn Walk) -> String {
    let root = Node::parse(text);
    let uses_crlf = text.find('\n').is_some_and(|end| text[..end].ends_with('\r'));
    let mut patcher =
        Patcher { text, newline: if uses_crlf { "\r\n" } else { "\n" }, out: String::with_capacity(text.len() + 1024) };
    patcher.copy(0..root.span.start);
    patcher.value(&root, old, new);
    patcher.copy(root.span.end..text.len());
    patcher.out
}

struct Patcher<'a> {
    text: &'a str,
    newline: &'static str,
    out: String,
}

/// A member of the new value, and the entry and value that it had in the old text.
type Slot<'a> = (Member<'a>, Option<(usize, Member<'a>)>);

impl<'a> Patcher<'a> {
    fn copy(&mut self, span: Range<usize>) {
        self.out.push_str(&self.text[span]);
    }

    /// The indentation of the line being written.
    fn indent(&self) -> String {
        let line = &self.out[self.out.rfind('\n').map_or(0, |end| end + 1)..];
        line[..line.len() - line.trim_start().len()].to_owned()
    }

    fn fresh(&mut self, write: impl FnOnce(&str, &mut String)) {
        let mut text = String::new();
        write(&self.indent(), &mut text);
        self.out.push_str(&if self.newline == "\n" { text } else { text.replace('\n', self.newline) });
    }

    fn value(&mut self, node: &Node, old: &dyn Walk, new: &dyn Walk) {
        if old.same(new) {
            return self.copy(node.span.clone());
        }
        if let (Shape::Optional, Some(old), Some(new)) = (new.shape(), old.child(0), new.child(0)) {
            let inner = node.without_some(self.text);
            self.copy(node.span.start..inner.span.start);
            self.value(inner, old, new);
            return self.copy(inner.span.end..node.span.end);
        }
        let slots = match (old.shape(), new.shape()) {
            (Shape::Choice { current: was, .. }, Shape::Choice { current, .. }) if was != current => None,
            (_, Shape::Record(_) | Shape::Choice { .. }) => Some(self.field_slots(node, old, new)),
            (_, Shape::Tuple(_) | Shape::List | Shape::Table) => Some(element_slots(old, new)),
            _ => None,
        };
        match (slots, &node.inside) {
            (Some(slots), Some(inside)) if self.is_worth_keeping(node, inside, &slots) => {
                self.group(node, inside, &slots)
            }
            _ => self.fresh(|indent, out| write_at(new, indent, out)),
        }
    }

    /// A list with no comment in it is laid out anew when it is emptied, or outgrows its one line.
    fn is_worth_keeping(&self, node: &Node, inside: &Range<usize>, slots: &[Slot<'_>]) -> bool {
        let body = &self.text[inside.clone()];
        let resized = slots.is_empty() || (slots.len() > node.entries.len() && !body.contains('\n'));
        !resized || self.text[..inside.start].ends_with('(') || has_comment(body)
    }

    /// The written fields in their order, with each newly needed one after the last that is declared before it.
    fn field_slots<'v>(&self, node: &Node, old: &'v dyn Walk, new: &'v dyn Walk) -> Vec<Slot<'v>> {
        let names = new.shape().record().map_or(&[][..], |record| record.names);
        let index_of = |entry: &Entry| names.iter().position(|name| *name == entry.name(self.text));
        let mut order: Vec<_> =
            node.entries.iter().enumerate().filter_map(|(n, entry)| Some((index_of(entry)?, Some(n)))).collect();
        for (index, (was, now)) in
            old.children().zip(new.children()).enumerate().filter(|(_, (was, now))| !was.same(*now))
        {
            let written = order.iter().position(|&(field, _)| field == index);
            match written.map(|place| (place, order[place].1)) {
                None => order
                    .insert(order.iter().rposition(|&(field, _)| field < index).map_or(0, |n| n + 1), (index, None)),
                Some((place, Some(entry))) if was.child(0).is_some() && self.can_go(node, entry, new, index, now) => {
                    order.remove(place);
                }
                Some(_) => {}
            }
        }
        let slot =
            |(index, entry): (usize, Option<usize>)| Some((Member::of(new, index)?, entry.zip(Member::of(old, index))));
        order.into_iter().filter_map(slot).collect()
    }

    /// Whether a field that is back at an empty default can be left out without taking a comment along.
    fn can_go(&self, node: &Node, entry: usize, record: &dyn Walk, index: usize, now: &dyn Walk) -> bool {
        let is_default = now.child(0).is_none() && record.blank().child(index).is_some_and(|blank| blank.same(now));
        is_default && !has_comment(&self.text[self.lead(node, entry).start..self.trail_end(node, Some(entry))])
    }

    /// Where the comments end that share a line with the end of an entry, or with the opening bracket.
    fn trail_end(&self, node: &Node, entry: Option<usize>) -> usize {
        let start = after(node, entry);
        let mut end = start;
        loop {
            let rest = self.text[end..].trim_start_matches([' ', '\t']);
            match comment_length(rest) {
                0 if rest.starts_with(['\r', '\n']) => return end,
                0 => return start,
                length => end = self.text.len() - rest.len() + length,
            }
        }
    }

    /// The blank space and comments above an entry.
    fn lead(&self, node: &Node, entry: usize) -> Range<usize> {
        self.trail_end(node, entry.checked_sub(1))..node.entries[entry].start()
    }

    fn group(&mut self, node: &Node, inside: &Range<usize>, slots: &[Slot<'_>]) {
        let (text, last) = (self.text, node.entries.len().checked_sub(1));
        let leads: Vec<&'a str> = (0..node.entries.len()).map(|entry| &text[self.lead(node, entry)]).collect();
        let tail = &text[self.trail_end(node, last)..inside.end];
        let indent = match leads.iter().find_map(|lead| lead.rsplit_once('\n')) {
            Some((_, line)) => Some(line[..line.len() - line.trim_start().len()].to_owned()),
            None => (leads.is_empty() && tail.contains('\n')).then(|| self.indent() + INDENT),
        };
        let new_line = format!("{}{}", self.newline, indent.clone().unwrap_or_else(|| self.indent() + INDENT));
        let ends_in_comma = node.entries.last().map_or(indent.is_some(), |entry| entry.comma.is_some());

        self.copy(node.span.start..self.trail_end(node, None));
        // Nothing may follow a `//` comment on its line.
        let mut must_break = has_comment(&text[inside.start..self.trail_end(node, None)]);
        for (place, &(member, origin)) in slots.iter().enumerate() {
            let own_lead = origin.map(|(entry, _)| leads[entry]).filter(|lead| lead.contains(['\n', '/']));
            let lead = match (own_lead, origin, &indent) {
                (Some(lead), ..) => lead,
                (None, Some((entry, _)), _) if (entry == 0) == (place == 0) => leads[entry],
                (None, None, Some(_)) => &new_line,
                _ if place == 0 => leads.first().copied().filter(|lead| !lead.contains('/')).unwrap_or(""),
                _ => " ",
            };
            if must_break && !lead.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']) {
                self.out.push_str(&new_line);
            }
            self.out.push_str(lead);
            let comma = if place + 1 < slots.len() || ends_in_comma { "," } else { "" };
            must_break = false;
            match origin {
                Some((index, old)) => {
                    let entry = &node.entries[index];
                    self.entry(entry, old, member);
                    self.copy(entry.value.span.end..entry.comma.unwrap_or(entry.value.span.end));
                    let trail = &text[after(node, Some(index))..self.trail_end(node, Some(index))];
                    self.out.extend([comma, trail]);
                    must_break = !trail.is_empty();
                }
                None => {
                    self.fresh(|indent, out| member.write(indent, out));
                    self.out.push_str(comma);
                }
            }
        }
        if must_break && !tail.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']) {
            self.out.push_str(&new_line);
        }
        self.out.push_str(tail);
        self.copy(inside.end..node.span.end);
    }

    fn entry(&mut self, entry: &Entry, old: Member<'_>, new: Member<'_>) {
        match (&entry.key, old, new) {
            (Some(key), Member::Row(was, _), Member::Row(now, _)) if !was.same(now) => {
                self.fresh(|indent, out| write_at(now, indent, out));
                self.copy(key.end..entry.value.span.start);
            }
            _ => self.copy(entry.start()..entry.value.span.start),
        }
        self.value(&entry.value, old.value(), new.value());
    }
}

/// The end of an entry with its comma, or of the opening bracket.
fn after(node: &Node, entry: Option<usize>) -> usize {
    match entry.map(|entry| &node.entries[entry]) {
        Some(entry) => entry.comma.map_or(entry.value.span.end, |comma| comma + 1),
        None => node.inside.as_ref().map_or(node.span.end, |inside| inside.start),
    }
}

fn has_comment(text: &str) -> bool {
    text.contains("//") || text.contains("/*")
}

fn element_slots<'v>(old: &'v dyn Walk, new: &'v dyn Walk) -> Vec<Slot<'v>> {
    let origins = match new.shape() {
        Shape::Tuple(record) => (0..record.names.len()).map(Some).collect(),
        _ => origins(&old.children().collect::<Vec<_>>(), &new.children().collect::<Vec<_>>()),
    };
    let slot = |(index, origin): (usize, Option<usize>)| {
        Some((Member::of(new, index)?, origin.and_then(|origin| Some((origin, Member::of(old, origin)?)))))
    };
    origins.into_iter().enumerate().filter_map(slot).collect()
}
