use crate::Bench;

pub fn run(_bench: &mut Bench) {}
