//! A CIL interpreter that shows when type initializers run, and finds the order that breaks a program.

pub mod binary;
pub mod bytecode;
pub mod cli;
pub mod diagnostic;
pub mod event;
pub mod library;
pub mod module;
pub mod policy;
pub mod program;
pub mod report;
pub mod syntax;
pub mod text;
pub mod types;
pub mod vm;
