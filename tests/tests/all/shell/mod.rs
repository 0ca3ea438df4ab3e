mod browser;
mod events;
mod forms;
mod monkey;
mod projects;
mod survival;
mod whole_loop;
