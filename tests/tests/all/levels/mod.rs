mod generators;
mod movingai;
mod paths;
mod proof;
mod reroll;
mod sketch;
