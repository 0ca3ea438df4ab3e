use super::symbol::{symbol_text, typed_symbol};
use crate::walk::{Link, Shape, TextKind, Walk};

/// A sort of file under `assets/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetKind {
    Image,
    Sound,
    Font,
}

impl AssetKind {
    /// The file endings of this sort, in lower case.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Image => &["png", "gif", "bmp"],
            Self::Sound => &["wav", "ogg", "mp3"],
            Self::Font => &["ttf", "otf"],
        }
    }

    /// The sort of file that a path ends in.
    pub fn of(path: &str) -> Option<Self> {
        let extension = path.rsplit_once('.')?.1.to_ascii_lowercase();
        [Self::Image, Self::Sound, Self::Font].into_iter().find(|kind| kind.extensions().contains(&extension.as_str()))
    }

    /// What designers call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Image => "picture",
            Self::Sound => "sound",
            Self::Font => "font",
        }
    }
}

typed_symbol! {
    /// The path of a file from the project's folder, such as `assets/hero.png`.
    Asset
}

macro_rules! asset_kinds {
    ($($(#[$doc:meta])* $alias:ident = $kind:ident;)*) => {
        mod marker {
            $(pub enum $kind {})*
        }
        $(
            $(#[$doc])*
            pub type $alias = Asset<marker::$kind>;

            impl Walk for $alias {
                symbol_text!();

                fn shape(&self) -> Shape {
                    Shape::Text(TextKind::Asset(AssetKind::$kind))
                }

                fn each_link(&self, found: &mut dyn FnMut(Link)) {
                    found(Link::Asset(self.0));
                }
            }
        )*
    };
}

asset_kinds! {
    /// The path of a picture.
    ImageFile = Image;
    /// The path of a sound or a piece of music.
    SoundFile = Sound;
    /// The path of an outline font.
    FontFile = Font;
}
