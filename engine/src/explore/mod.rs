//! Walking on maps.
