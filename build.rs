//! Generates the ILAsm parser from `grammar/`, and tells the crate whether it is being optimised.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Only then do the interpreter's handlers jump to each other instead of calling.
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    if matches!(&*std::env::var("OPT_LEVEL")?, "2" | "3") {
        println!("cargo::rustc-cfg=optimized");
    }
    lalrpop::Configuration::new().set_in_dir("grammar").emit_rerun_directives(true).process()
}
