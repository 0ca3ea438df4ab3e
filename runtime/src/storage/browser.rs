//! Saved games and settings in the browser's local storage, where each write is atomic.

/// Where one game keeps its texts between visits.
pub struct Storage {
    prefix: String,
}

impl Storage {
    /// The place for the game of this name.
    pub fn of(name: &str) -> Self {
        Self { prefix: format!("undercroft-games/{name}/") }
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(local().and_then(|local| local.get_item(&format!("{}{name}", self.prefix)).ok()?))
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let local = local().ok_or("the browser doesn't let this page store anything")?;
        local.set_item(&format!("{}{name}", self.prefix), text).map_err(|_| "the browser's storage is full".into())
    }
}

fn local() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}
