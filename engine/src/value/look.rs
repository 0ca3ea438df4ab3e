use std::borrow::Cow;

use super::{Id, Name, of};
use crate::content::Sprite;
use crate::walk::{BadText, Link, Part, Shape, TextKind, Walk};

/// A sprite, in its own colours (`"drake"`) or in one of its palettes (`"drake:frost"`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Look {
    pub sprite: Id<Sprite>,
    pub palette: Option<Name<of::Palette>>,
}

impl From<&str> for Look {
    fn from(text: &str) -> Self {
        match text.split_once(':') {
            Some((sprite, palette)) => Self { sprite: sprite.into(), palette: Some(palette.into()) },
            None => Id::from(text).into(),
        }
    }
}

impl From<Id<Sprite>> for Look {
    fn from(sprite: Id<Sprite>) -> Self {
        Self { sprite, palette: None }
    }
}

impl Walk for Look {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Look)
    }

    fn text(&self) -> Cow<'_, str> {
        self.palette.map_or(Cow::Borrowed(&self.sprite), |palette| format!("{}:{palette}", self.sprite).into())
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        *self = text.into();
        Ok(())
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        found(Link::Item(self.sprite.key()));
        if let Some(palette) = self.palette {
            found(Link::Part { part: Part::Palette, owner: self.sprite.symbol(), name: palette.symbol() });
        }
    }

    fn replace_link(&mut self, old: Link, new: &str) {
        match old {
            Link::Item(_) => self.sprite = new.into(),
            _ => self.palette = Some(new.into()),
        }
    }
}
