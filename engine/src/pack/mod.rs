//! A project as one block of bytes, for shipping.
