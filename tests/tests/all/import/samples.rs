//! Small files in each format, all drawn with `sheet.png`.

pub const SHEET: &str =
    r#"<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>"#;

/// A map of 3×2 cells around some layers.
pub fn tmx(layers: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n{SHEET}\n{layers}\n</map>"
    )
}

pub fn layer(name: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{csv}</data></layer>"#)
}

pub const VILLAGE_TMX: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" backgroundcolor="#102030">
 <properties><property name="weather" value="rain"/></properties>
 <tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" margin="0" spacing="0">
  <tileoffset x="0" y="0"/>
  <image source="sheet.png" trans="ffffff"/>
  <tile id="1" probability="0.5"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation></tile>
  <tile id="6"><objectgroup><object x="1" y="1" width="6" height="6"/></objectgroup></tile>
  <wangsets><wangset name="Ground"><wangcolor name="tall grass"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="2" wangid="0,0,0,1,0,0,0,0"/>
  </wangset></wangsets>
 </tileset>
 <group name="Land" opacity="0.5" offsetx="2" tintcolor="#ff8080">
  <layer name="Ground" width="3" height="2" opacity="0.5" offsetx="1" parallaxx="2"><data encoding="csv">1,2,3,4,0,2147483654</data></layer>
 </group>
 <imagelayer name="Sky" repeatx="1" offsetx="3"><image source="sheet.png"/></imagelayer>
 <objectgroup name="Things">
  <object id="1" name="box" type="Treasure" x="8" y="0" width="8" height="8">
   <properties>
    <property name="gold" type="int" value="25"/>
    <property name="owner" type="object" value="2"/>
    <property name="lock" type="class"><properties><property name="level" type="int" value="3"/></properties></property>
    <property name="note">two
lines</property>
   </properties>
  </object>
  <object id="2" name="Mira" class="Person" gid="5" x="16" y="16" width="8" height="8" rotation="0"/>
  <object id="3" x="0" y="8"><polygon points="0,0 16,0 16,8"/></object>
 </objectgroup>
</map>
"##;

/// The same map as [`VILLAGE_TMX`].
pub const VILLAGE_JSON: &str = r##"{
 "type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
 "backgroundcolor": "#102030", "properties": [{"name": "weather", "value": "rain"}],
 "tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 8, "tileheight": 8, "image": "sheet.png", "transparentcolor": "#ffffff",
  "tiles": [
   {"id": 1, "probability": 0.5, "animation": [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 250}]},
   {"id": 6, "objectgroup": {"objects": [{"x": 1, "y": 1, "width": 6, "height": 6}]}}],
  "wangsets": [{"name": "Ground", "colors": [{"name": "tall grass"}],
   "wangtiles": [{"tileid": 1, "wangid": [0,1,0,1,0,1,0,1]}, {"tileid": 2, "wangid": [0,0,0,1,0,0,0,0]}]}]}],
 "layers": [
  {"type": "group", "name": "Land", "opacity": 0.5, "offsetx": 2, "tintcolor": "#ff8080", "layers": [
   {"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "opacity": 0.5, "offsetx": 1, "parallaxx": 2, "data": [1,2,3,4,0,2147483654]}]},
  {"type": "imagelayer", "name": "Sky", "repeatx": true, "offsetx": 3, "image": "sheet.png"},
  {"type": "objectgroup", "name": "Things", "objects": [
   {"id": 1, "name": "box", "type": "Treasure", "x": 8, "y": 0, "width": 8, "height": 8, "properties": [
    {"name": "gold", "type": "int", "value": 25}, {"name": "owner", "type": "object", "value": 2},
    {"name": "lock", "type": "class", "value": {"level": 3}}, {"name": "note", "value": "two\nlines"}]},
   {"id": 2, "name": "Mira", "class": "Person", "gid": 5, "x": 16, "y": 16, "width": 8, "height": 8},
   {"id": 3, "x": 0, "y": 8, "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 8}]}]}]
}"##;

/// Two worlds. The second one's level is in the file that [`CELLAR_LDTKL`] is for.
pub const CASTLE_LDTK: &str = r##"{
 "jsonVersion": "1.5.3", "defaultGridSize": 8, "levels": [],
 "defs": {
  "tilesets": [{"uid": 1, "identifier": "Stone", "relPath": "sheet.png", "tileGridSize": 8, "spacing": 0, "padding": 0,
   "enumTags": [{"enumValueId": "Solid", "tileIds": [7]}]}],
  "layers": [{"uid": 2}, {"uid": 3, "autoRuleGroups": [{}], "intGridValues": [
   {"value": 1, "identifier": "walls", "color": "#ff0000"}, {"value": 2, "identifier": "water", "color": "#0000ff"}]}]},
 "worlds": [
  {"levels": [{"identifier": "Hall", "pxWid": 24, "pxHei": 16, "__bgColor": "#112233",
   "bgRelPath": "sheet.png", "__bgPos": {"topLeftPx": [0, 0], "scale": [0.5, 0.5], "cropRect": [0, 0, 32, 16]},
   "layerInstances": [
   {"__identifier": "Things", "__cWid": 3, "__gridSize": 8, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
    "layerDefUid": 2, "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": [
    {"__identifier": "Stairs", "__pivot": [0.5, 1], "iid": "a", "px": [20, 16], "width": 8, "height": 8, "fieldInstances": [
     {"__identifier": "destination", "__value": {"entityIid": "b"}}, {"__identifier": "route", "__value": [{"cx": 1, "cy": 0}]}]}]},
   {"__identifier": "Plan", "__cWid": 3, "__gridSize": 8, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
    "__tilesetDefUid": 1, "layerDefUid": 3, "intGridCsv": [1, 1, 2, 0, 0, 0], "gridTiles": [], "entityInstances": [],
    "autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "f": 0}, {"px": [8, 0], "src": [8, 0], "f": 1}, {"px": [0, 0], "src": [16, 0], "f": 2},
     {"px": [4, 8], "src": [0, 8], "f": 0, "a": 0.5}]}]}]},
  {"levels": [{"identifier": "Cellar", "pxWid": 16, "pxHei": 8, "externalRelPath": "castle/Cellar.ldtkl", "layerInstances": null}]}]
}"##;

pub const CELLAR_LDTKL: &str = r##"{"identifier": "Cellar", "pxWid": 16, "pxHei": 8, "layerInstances": [
 {"__identifier": "Things", "__cWid": 2, "__gridSize": 8, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
  "layerDefUid": 2, "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": [
  {"__identifier": "Landing", "__pivot": [0, 0], "iid": "b", "px": [8, 0], "width": 8, "height": 8, "fieldInstances": []}]},
 {"__identifier": "Plan", "__cWid": 2, "__gridSize": 8, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
  "layerDefUid": 3, "intGridCsv": [2, 0], "autoLayerTiles": [], "gridTiles": [], "entityInstances": []}]}"##;

/// Six tiles, `1 2 3 4 0 6`, in each way of packing them.
pub const PACKED: [(&str, &str); 4] = [
    ("", "AQAAAAIAAAADAAAABAAAAAAAAAAGAAAA"),
    ("zlib", "eJxjZGBgYAJiZiBmYYAANiAGAADQABE="),
    ("gzip", "H4sIAAAAAAACA2NkYGBgAmJmIGZhgAA2IAYA2gmP5xgAAAA="),
    ("zstd", "KLUv/SAYwQAAAQAAAAIAAAADAAAABAAAAAAAAAAGAAAA"),
];

/// 2 MiB of zeroes as zstd.
pub const BOMB: &str =
    "KLUv/QA4AgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAA==";
