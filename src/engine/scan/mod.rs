pub mod anchors;
mod found;
pub mod windows;

pub use found::Found;
