//! TMX, TSX and TX files as [`Element`]s.

use roxmltree::{Document, Node, ParsingOptions};
use undercroft_engine::limits::NESTING;

use super::element::Element;
use crate::import::files::too_deep;

pub(super) fn parse(text: &str) -> Result<Element, String> {
    // Old maps name a DTD, which is harmless, but an entity can make a small file enormous.
    if text.contains("<!ENTITY") {
        return Err("it declares XML entities, which Tiled never writes".into());
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document =
        Document::parse_with_options(text, options).map_err(|error| format!("the XML is damaged: {error}"))?;
    let root = document.root_element();
    let mut element = Reader { unread: text.as_bytes(), offset: 0, line: 1 }.element(root, "", 1)?;
    element.set("type", root.tag_name().name());
    Ok(element)
}

/// Counts lines as it goes, since asking the document for each would take quadratic time.
struct Reader<'a> {
    unread: &'a [u8],
    offset: usize,
    line: usize,
}

impl Reader<'_> {
    fn element(&mut self, node: Node<'_, '_>, list: &str, depth: usize) -> Result<Element, String> {
        let (read, unread) = self.unread.split_at(node.range().start - self.offset);
        self.line += read.iter().filter(|&&byte| byte == b'\n').count();
        (self.unread, self.offset) = (unread, node.range().start);
        let mut element = Element { list: list.to_owned(), line: Some(self.line), ..Element::default() };
        node.attributes().for_each(|attribute| element.set(attribute.name(), attribute.value()));
        match node.tag_name().name() {
            "layer" => element.set("type", "tilelayer"),
            sort @ ("objectgroup" | "imagelayer" | "group") => element.set("type", sort),
            "property" if node.first_element_child().is_none() => element.set("value", node.text().unwrap_or_default()),
            "text" => element.set("text", node.text().unwrap_or_default()),
            "chunk" => element.set("data", cells(node)),
            _ => {}
        }
        self.add_children(&mut element, node, depth)?;
        Ok(element)
    }

    fn add_children(&mut self, parent: &mut Element, node: Node<'_, '_>, depth: usize) -> Result<(), String> {
        if depth > NESTING {
            return Err(parent.fault(too_deep()));
        }
        for child in node.children().filter(Node::is_element) {
            match (node.tag_name().name(), child.tag_name().name()) {
                ("data" | "chunk", "tile") => {}
                (_, "properties" | "wangsets" | "terraintypes" | "animation") => {
                    self.add_children(parent, child, depth + 1)?
                }
                (_, "data") => {
                    child.attributes().for_each(|attribute| parent.set(attribute.name(), attribute.value()));
                    parent.set("data", cells(child));
                    self.add_children(parent, child, depth + 1)?;
                }
                (_, "image") => add_image(parent, child),
                (_, shape @ ("ellipse" | "point" | "capsule")) => parent.set(shape, "true"),
                (_, shape @ ("polygon" | "polyline")) => add_points(parent, shape, child),
                (outer, tag) => parent.children.push(self.element(child, list_of(outer, tag), depth + 1)?),
            }
        }
        Ok(())
    }
}

/// What JSON calls the list that an XML element belongs in.
fn list_of<'a>(outer: &str, tag: &'a str) -> &'a str {
    match (outer, tag) {
        ("tile" | "template", _) => tag,
        (_, "layer" | "objectgroup" | "imagelayer" | "group") => "layers",
        (_, "tileset") => "tilesets",
        (_, "tile") => "tiles",
        (_, "object") => "objects",
        (_, "chunk") => "chunks",
        (_, "property") => "properties",
        (_, "frame") => "animation",
        (_, "terrain") => "terrains",
        (_, "wangset") => "wangsets",
        (_, "wangcolor") => "colors",
        (_, "wangtile") => "wangtiles",
        _ => tag,
    }
}

/// The text of a layer's data, or its `<tile>` elements as a list of numbers.
fn cells(node: Node<'_, '_>) -> String {
    let tiles = node.children().filter(|child| child.has_tag_name("tile"));
    let listed: String = tiles.flat_map(|tile| [tile.attribute("gid").unwrap_or("0"), ","]).collect();
    if listed.is_empty() {
        node.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
    } else {
        listed
    }
}

fn add_image(parent: &mut Element, image: Node<'_, '_>) {
    for (attribute, name) in [("source", "image"), ("trans", "transparentcolor")] {
        image.attribute(attribute).into_iter().for_each(|value| parent.set(name, value));
    }
    image.first_element_child().into_iter().for_each(|data| parent.set("imagedata", cells(data)));
}

fn add_points(parent: &mut Element, shape: &str, node: Node<'_, '_>) {
    for point in node.attribute("points").unwrap_or_default().split_whitespace() {
        let (x, y) = point.split_once(',').unwrap_or((point, ""));
        let values = vec![("x".into(), x.into()), ("y".into(), y.into())];
        parent.children.push(Element { list: shape.to_owned(), line: parent.line, values, children: Vec::new() });
    }
}
