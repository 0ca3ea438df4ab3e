mod canvas;
pub mod designer;
mod drawing;
mod files;
mod layers;
mod objects;
mod painting;
mod selecting;
mod tilesets;
