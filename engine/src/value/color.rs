use std::borrow::Cow;

use crate::walk::{BadText, Shape, TextKind, Walk};

/// Red, green, blue and straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self([255; 4]);
    pub const BLACK: Self = Self::rgb(0);
    pub const CLEAR: Self = Self([0; 4]);

    /// An opaque colour from `0xrrggbb`.
    pub const fn rgb(hex: u32) -> Self {
        Self((hex << 8 | 0xff).to_be_bytes())
    }

    /// The same colour with another alpha.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}

impl Walk for Color {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Color)
    }

    fn text(&self) -> Cow<'_, str> {
        let hex = u32::from_be_bytes(self.0);
        if self.0[3] == 255 { format!("#{:06x}", hex >> 8) } else { format!("#{hex:08x}") }.into()
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        *self = match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(hex))) => Self::rgb(hex),
            Some((8, Ok(hex))) => Self(hex.to_be_bytes()),
            _ => return Err(format!("`{text}` is not a colour such as \"#ff8800\" or \"#ff880080\"").into()),
        };
        Ok(())
    }
}
