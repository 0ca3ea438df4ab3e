//! Sprites and the duel.

mod corpus;
mod fighting;
mod import;
mod ring;
mod rules;
mod screens;
mod studio;
