mod browser;
mod events;
mod forms;
mod live_check;
mod monkey;
mod projects;
mod survival;
mod whole_loop;
