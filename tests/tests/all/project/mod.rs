mod bad_input;
mod command_line;
mod formulas;
mod patching;
mod reference;
mod renaming;
mod sample;
mod saving;
