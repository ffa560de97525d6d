//! The C ABI. `noughts.h` is written from these comments, and its top gives the conventions.
#![allow(unsafe_code)]

mod batch;
mod buffers;
mod classic;
mod codes;
mod game;
mod grid;
mod lines;
mod opponent;
#[cfg(test)]
mod tests;
