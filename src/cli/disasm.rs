//! `cilvm disasm`.

use std::io::Write;

use indexmap::IndexSet;

use super::options::{Input, PolicyOption};
use super::{Output, Status};
use crate::bytecode::{Compiler, Probes};
use crate::diagnostic::{Diagnostic, Result};
use crate::event::Show;
use crate::policy::Rules;
use crate::program::Program;
use crate::report::{self, disasm};
use crate::types::{Bound, ClassId, DefinitionId, LoaderId, MethodId, Types};

/// Generic code can name ever deeper instantiations, so they are followed only through this many methods.
const INSTANTIATION_ROUNDS: usize = 4;

/// Print the bytecode that a program runs as, with the triggers that the policy puts in
///
/// `[8]` is the slot 8 bytes into the frame, and a line that begins with `!` says what the policy does at the op above
/// it. Generic code is listed once for each instantiation that the program names.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cilvm disasm shop.il --policy mono
  cilvm disasm Shop.dll --method Pricing::Total --no-optimize")]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    policy: PolicyOption,
    /// List only the methods of this name; its type and namespace may be left out
    #[arg(long, value_name = "TYPE::METHOD")]
    method: Option<String>,
    /// Keep every instruction's own ops: fold nothing and inline nothing
    #[arg(long)]
    no_optimize: bool,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let program = self.input.load()?;
        let mut types = Types::new(program.catalog())?;
        let mut methods = methods(&mut types, &program)?;
        if let Some(wanted) = &self.method {
            methods = named(&types, &methods, wanted)?;
        }
        let rules = Rules { policy: self.policy.load()?, flags: self.input.flags };
        let mut compiler =
            Compiler::new(types, rules, Probes { show: Show::NOTHING, optimize: !self.no_optimize, steered: false });
        let mut status = 0;
        for (index, method) in methods.into_iter().enumerate() {
            let listing = compiler.compile(method).map(|code| disasm::listing(&compiler, &code));
            status = if listing.is_ok() { status } else { 2 };
            let (gap, heading) = (if index == 0 { "" } else { "\n" }, disasm::heading(&compiler.types, method));
            write!(out, "{gap}{heading}{}", listing.unwrap_or_else(|error| report::error(&error)))?;
        }
        Ok(status)
    }
}

/// Those with a body, in the order they are declared, and then the instantiations of generic ones.
fn methods(types: &mut Types, program: &Program) -> Result<Vec<MethodId>> {
    let mut methods = IndexSet::new();
    for module in &program.given {
        let assembly = types.define(module.clone(), LoaderId::APPLICATION, Vec::new());
        for (type_def, index) in module.types.iter().zip(0..) {
            if type_def.declaration.get()?.generics.is_empty() {
                let class = types.instantiate(DefinitionId { assembly, index }, &[])?;
                methods.extend(plain_methods(types, class)?);
            }
        }
    }
    let (mut classes, mut searched) = (IndexSet::new(), 0);
    for _ in 0..INSTANTIATION_ROUNDS {
        for index in std::mem::replace(&mut searched, methods.len())..methods.len() {
            let Ok(Some(code)) = types.code(methods[index]) else { continue };
            for bound in &code.operands {
                let (owner, callee) = match bound {
                    Bound::Call(call) => (types.method(call.method).owner, Some(call.method)),
                    Bound::Field(field) => (field.owner, None),
                    _ => continue,
                };
                let module = types.definition(owner).map(|it| &types.assembly(it.assembly).module);
                if module.is_some_and(|module| program.given.iter().any(|given| given.name == module.name)) {
                    if classes.insert(owner) {
                        methods.extend(plain_methods(types, owner)?);
                    }
                    methods.extend(callee);
                }
            }
        }
    }
    Ok(methods.into_iter().filter(|&method| types.method(method).definition().body.is_some()).collect())
}

/// The methods of a class that have no type parameters of their own.
fn plain_methods(types: &mut Types, class: ClassId) -> Result<Vec<MethodId>> {
    let Some((declaration, _)) = types.declaration(class)? else { return Ok(Vec::new()) };
    let plain = declaration.methods.iter().zip(0..).filter(|(method, _)| method.sig.generic_count == 0);
    plain.map(|(_, index)| types.method_at(class, index, &[])).collect()
}

fn named(types: &Types, methods: &[MethodId], wanted: &str) -> Result<Vec<MethodId>> {
    let names = |&id: &MethodId| {
        let method = types.method(id);
        let owner = types.definition_name(method.owner);
        let qualified = format!("{}::{}", owner.split('`').next().unwrap_or_default(), method.name());
        [types.method_name(id).to_string(), qualified, method.name().to_owned()]
    };
    let fits =
        |name: &String| name.strip_suffix(wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with(['.', '/']));
    let found: Vec<_> = methods.iter().copied().filter(|method| names(method).iter().any(fits)).collect();
    if found.is_empty() {
        let error = Diagnostic::error(format!("the program has no method `{wanted}` to list"));
        return Err(error.suggest(wanted, methods.iter().flat_map(names)));
    }
    Ok(found)
}
