//! Sieges: the classic lane, routes, towers, the scene and its editor.

mod arena;
mod checks;
mod classic;
mod editor;
mod routes;
mod scene;
mod towers;
mod waves;
