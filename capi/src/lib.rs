//! The C ABI. `noughts.h` is written from these comments, and its top gives the conventions.
#![allow(unsafe_code)]

mod batch;
mod buffers;
mod classic;
mod codes;
mod game;
mod grid;
mod handles;
mod lines;
mod messages;
mod opponent;
mod questions;
mod solver;
#[cfg(test)]
mod tests;
