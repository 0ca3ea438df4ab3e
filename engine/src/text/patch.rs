//! Changing a text to say a new value, keeping the comments and layout of all that stays.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::moves::{self, Address, Move};
use super::sequence::origins;
use super::syntax::{Entry, Node, Written, comment_length, comments};
use super::write::{Carried, INDENT, Member, Writer};
use crate::walk::{Shape, Walk};

/// `text`, which says `old`, changed as little as possible to say `new`.
pub fn patch(text: &str, old: &dyn Walk, new: &dyn Walk) -> String {
    let root = Node::parse(text);
    let uses_crlf = text.find('\n').is_some_and(|end| text[..end].ends_with('\r'));
    let moves = match has_comment(&text[root.span.clone()]) {
        true => moves::between(Written { text, node: &root, value: old }, new),
        false => Vec::new(),
    };
    let mut patcher = Patcher {
        text,
        writer: Writer::new(if uses_crlf { "\r\n" } else { "\n" }),
        moved: moves.iter().flat_map(|row| [row.old, row.new].map(Address::of)).collect(),
    };
    moves.into_iter().for_each(|row| patcher.carry(row));
    patcher.writer.out.reserve(text.len() + 1024);
    patcher.copy(0..root.span.start);
    patcher.value(&root, old, new);
    patcher.copy(root.span.end..text.len());
    patcher.writer.out
}

struct Patcher<'a> {
    text: &'a str,
    writer: Writer,
    /// The rows that have left their list, and what they are in another.
    moved: FxHashSet<Address>,
}

/// A member of the new value, and the entry and value that it had in the old text.
type Slot<'a> = (Member<'a>, Option<(usize, Member<'a>)>);

impl<'a> Patcher<'a> {
    fn push(&mut self, text: &str) {
        self.writer.out.push_str(text);
    }

    fn copy(&mut self, span: Range<usize>) {
        self.push(&self.text[span]);
    }

    /// The indentation of the line being written.
    fn indent(&self) -> String {
        last_indent(&self.writer.out).to_owned()
    }

    fn fresh(&mut self, value: &dyn Walk) {
        self.writer.value(value, &self.indent());
    }

    /// Has the writer spell a moved row as the old text did, if it has comments to keep.
    fn carry(&mut self, Move { list, entry, old, new }: Move<'_>) {
        let (text, node) = (self.text, &list.entries[entry].value);
        let (lead, trail) = (self.lead(list, entry), after(list, Some(entry))..self.trail_end(list, Some(entry)));
        if !has_comment(&text[lead.start..trail.end]) {
            return;
        }
        let indent = last_indent(&text[..node.span.start]);
        self.push(indent);
        for comment in comments(&text[lead]).chain(comments(&text[node.span.end..trail.start])) {
            self.writer.out.extend([comment, self.writer.newline, indent]);
        }
        self.value(node, old, new);
        let row = self.writer.out.split_off(indent.len());
        self.writer.out.clear();
        let carried = Carried { text: row, indent: indent.to_owned(), trail: text[trail].to_owned() };
        self.writer.carried.insert(Address::of(new), carried);
    }

    fn value(&mut self, node: &Node, old: &dyn Walk, new: &dyn Walk) {
        if old.same(new) {
            return self.copy(node.span.clone());
        }
        if let (Shape::Optional, Some(_), Some(new)) = (new.shape(), old.child(0), new.child(0)) {
            let inner = Written { text: self.text, node, value: old }.filling();
            self.copy(node.span.start..inner.node.span.start);
            self.value(inner.node, inner.value, new);
            return self.copy(inner.node.span.end..node.span.end);
        }
        let slots = match (old.shape(), new.shape()) {
            (Shape::Choice { current: was, .. }, Shape::Choice { current, .. }) if was != current => None,
            (_, Shape::Record(_) | Shape::Choice { .. }) => Some(self.field_slots(node, old, new)),
            (_, Shape::Tuple(_)) => Some(slots(old, new, (0..new.children().count()).map(Some))),
            (_, Shape::List | Shape::Table) => Some(self.row_slots(old, new)),
            _ => None,
        };
        match (slots, &node.inside) {
            (Some(slots), Some(inside)) if self.is_worth_keeping(node, inside, &slots) => {
                self.group(node, inside, &slots)
            }
            _ => self.fresh(new),
        }
    }

    /// A list with no comment of its own is laid out anew when it is emptied, or outgrows its one line.
    fn is_worth_keeping(&self, node: &Node, inside: &Range<usize>, slots: &[Slot<'_>]) -> bool {
        let body = &self.text[inside.clone()];
        let has_grown = slots.len() > node.entries.len() || slots.iter().any(|slot| self.writer.carries(slot.0));
        match slots {
            _ if self.text[..inside.start].ends_with('(') => true,
            [] => {
                let tail = self.trail_end(node, node.entries.len().checked_sub(1))..inside.end;
                self.trail_end(node, None) > inside.start || has_comment(&self.text[tail])
            }
            _ => !has_grown || body.contains('\n') || has_comment(body),
        }
    }

    /// The rows of a list or table. One that came from another list has no origin here.
    fn row_slots<'v>(&self, old: &'v dyn Walk, new: &'v dyn Walk) -> Vec<Slot<'v>> {
        let staying = |list: &'v dyn Walk| -> (Vec<_>, Vec<_>) {
            list.children().enumerate().filter(|(_, row)| !self.moved.contains(&Address::of(*row))).unzip()
        };
        let ((from, was), (to, now)) = (staying(old), staying(new));
        let mut all = vec![None; new.children().count()];
        for (to, origin) in to.into_iter().zip(origins(&was, &now)) {
            all[to] = origin.map(|origin| from[origin]);
        }
        slots(old, new, all)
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
        let indent = match leads.iter().find(|lead| lead.contains('\n')) {
            Some(lead) => Some(last_indent(lead).to_owned()),
            None => (leads.is_empty() && tail.contains('\n')).then(|| self.indent() + INDENT),
        };
        let new_line = format!("{}{}", self.writer.newline, indent.clone().unwrap_or_else(|| self.indent() + INDENT));
        let ends_in_comma = node.entries.last().map_or(indent.is_some(), |entry| entry.comma.is_some());

        self.copy(node.span.start..self.trail_end(node, None));
        let mut in_comment = self.trail_end(node, None) > inside.start;
        for (place, &(member, origin)) in slots.iter().enumerate() {
            let own_lead = origin.map(|(entry, _)| leads[entry]).filter(|lead| lead.contains(['\n', '/']));
            let lead = match (own_lead, origin) {
                (Some(lead), _) => lead,
                (None, Some((entry, _))) if (entry == 0) == (place == 0) => leads[entry],
                (None, None) if indent.is_some() || self.writer.carries(member) => &new_line,
                _ if place == 0 => leads.first().copied().filter(|lead| !lead.contains('/')).unwrap_or(""),
                _ => " ",
            };
            self.space(lead, in_comment.then_some(&new_line));
            let comma = if place + 1 < slots.len() || ends_in_comma { "," } else { "" };
            in_comment = match origin {
                Some((entry, old)) => self.kept(node, entry, (old, member), comma),
                None => self.writer.member(member, &self.indent(), comma),
            };
        }
        self.space(tail, in_comment.then_some(&new_line));
        self.copy(inside.end..node.span.end);
    }

    /// Appends blank space. Nothing may follow a `//` comment on its line, so there `new_line` comes first if need be.
    fn space(&mut self, space: &str, new_line: Option<&str>) {
        let ends_line = ["\n", "\r\n"].iter().any(|end| space.trim_start_matches([' ', '\t']).starts_with(end));
        self.writer.out.extend(new_line.filter(|_| !ends_line).into_iter().chain([space]));
    }

    /// Appends an entry of the old text and its comma, and says whether a comment follows them.
    fn kept(&mut self, node: &Node, index: usize, (old, new): (Member<'_>, Member<'_>), comma: &str) -> bool {
        let entry = &node.entries[index];
        match (&entry.key, old, new) {
            (Some(key), Member::Row(was, _), Member::Row(now, _)) if !was.same(now) => {
                self.fresh(now);
                self.copy(key.end..entry.value.span.start);
            }
            _ => self.copy(entry.start()..entry.value.span.start),
        }
        self.value(&entry.value, old.value(), new.value());
        self.copy(entry.value.span.end..entry.comma.unwrap_or(entry.value.span.end));
        let trail = &self.text[after(node, Some(index))..self.trail_end(node, Some(index))];
        self.writer.out.extend([comma, trail]);
        !trail.is_empty()
    }
}

/// The indentation of a text's last line.
fn last_indent(text: &str) -> &str {
    let line = &text[text.rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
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

/// Each child of `new`, given the index in `old` that each had.
fn slots<'v>(old: &'v dyn Walk, new: &'v dyn Walk, origins: impl IntoIterator<Item = Option<usize>>) -> Vec<Slot<'v>> {
    let slot = |(index, origin): (usize, Option<usize>)| {
        Some((Member::of(new, index)?, origin.and_then(|origin| Some((origin, Member::of(old, origin)?)))))
    };
    origins.into_iter().enumerate().filter_map(slot).collect()
}
