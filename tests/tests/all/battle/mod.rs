mod arena;
mod command_line;
mod lab;
mod odds;
mod party;
mod rules;
mod staging;
mod tables;
