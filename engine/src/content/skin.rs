use crate::geometry::Size;
use crate::value::{Color, FontFile, ImageFile, SoundFile};
use crate::walk::Walk;

/// The look and sound of the game's menus.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Skin {
    /// A picture cut in three each way and stretched into windows. Without one, windows are plain.
    pub window: Option<ImageFile>,
    /// The letters. Any that it lacks come from the built-in font.
    pub font: Font,
    /// The distance from one line of text to the next. Chinese, Japanese and Korean need 16.
    #[walk(default = 16, range = 6..=128, unit = "px")]
    pub line_height: i32,
    /// Ordinary text.
    #[walk(default = Color::rgb(0xf4ecd8))]
    pub text: Color,
    /// Headings, and whatever is chosen.
    #[walk(default = Color::rgb(0xffd166))]
    pub accent: Color,
    /// What can't be chosen.
    #[walk(default = Color::rgb(0x8a86a0))]
    pub faint: Color,
    /// Health and gains.
    #[walk(default = Color::rgb(0x6fd66f))]
    pub good: Color,
    /// Damage and warnings.
    #[walk(default = Color::rgb(0xe8544e))]
    pub bad: Color,
    /// Plain windows, text shadows and the backs of bars.
    #[walk(default = Color::rgb(0x14101f))]
    pub shade: Color,
    /// Played when the cursor moves.
    pub cursor_sound: Option<SoundFile>,
    /// Played when something is chosen.
    pub confirm_sound: Option<SoundFile>,
    /// Played when a menu is left or a choice refused.
    pub cancel_sound: Option<SoundFile>,
}

/// Where the game's letters come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Font {
    /// GNU Unifont, 16 pixels high, which has the letters of every living language.
    BuiltIn,
    /// A picture of the ASCII letters from the space on, in rows of equal cells.
    Sheet {
        /// White letters on a transparent ground, each at the left of its cell.
        image: ImageFile,
        /// The size of one cell.
        #[walk(default = Size::new(8, 12), range = 1..=128, unit = "px")]
        cell: Size,
    },
    /// A TrueType or OpenType font.
    Outline {
        /// The font's file.
        file: FontFile,
        /// The height of a line.
        #[walk(default = 16, range = 6..=128, unit = "px")]
        size: i32,
    },
}
