//! The projects that `undercroft new` starts from.

use include_dir::{Dir, DirEntry, include_dir};

/// A project as a designer would have it on disk.
pub struct Template {
    /// What `--template` calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    root: Dir<'static>,
}

/// Every template, with the default first.
pub static TEMPLATES: [Template; 3] = [
    Template {
        name: "blank",
        title: "Blank",
        description: "One map, starter art, and a little of everything to change.",
        root: include_dir!("$CARGO_MANIFEST_DIR/blank"),
    },
    Template {
        name: "classic",
        title: "Classics",
        description: "Four small games: a maze, a fight, a duel and a lane.",
        root: include_dir!("$CARGO_MANIFEST_DIR/classic"),
    },
    Template {
        name: "sample",
        title: "Sample game",
        description: "A complete adventure with a town, a quest and ten floors.",
        root: include_dir!("$CARGO_MANIFEST_DIR/sample"),
    },
];

impl Template {
    /// Each file's path from the project's folder, with forward slashes, and its contents.
    pub fn files(&'static self) -> Vec<(String, &'static [u8])> {
        let (mut files, mut folders) = (Vec::new(), vec![&self.root]);
        while let Some(folder) = folders.pop() {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(folder) => folders.push(folder),
                    DirEntry::File(file) => {
                        files.push((file.path().to_string_lossy().replace('\\', "/"), file.contents()))
                    }
                }
            }
        }
        files
    }
}
