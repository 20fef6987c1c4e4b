//! A CIL interpreter that shows when type initializers run, and finds the order that breaks a program.

pub mod binary;
pub mod bytecode;
pub mod diagnostic;
pub mod library;
pub mod module;
pub mod syntax;
pub mod event;
pub mod module;
pub mod policy;
pub mod types;
