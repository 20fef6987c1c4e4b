//! The `cilvm` command.

fn main() {
    std::process::exit(cilvm::cli::main());
}
