mod drawing;
mod files;
