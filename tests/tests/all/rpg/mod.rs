//! Playing whole games: maps, events, menus, saves and the bot.

mod actors;
mod bot;
mod driver;
mod events;
mod exploring;
mod menus;
mod pictures;
mod quest;
mod saves;
