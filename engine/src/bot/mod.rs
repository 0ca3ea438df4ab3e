//! A bot that plays any game through the player's own input.
