//! Finds the entry point, and starts a run.

use super::activity::Activity;
use super::image::RESUME;
use super::{Machine, Result};
use crate::diagnostic::Diagnostic;
use crate::module::{MODULE_TYPE, MethodDef, MethodIndex, Module, Primitive, TypeSig, comma_separated, is_called};
use crate::policy::{Moment, Relaxed};
use crate::types::{AssemblyId, DefinitionId, MethodId, Types};

pub(super) fn entry_point(types: &mut Types, main: AssemblyId, named: Option<&str>) -> Result<MethodId, Diagnostic> {
    let module = types.assembly(main).module.clone();
    let missing = || {
        Diagnostic::error(format!("`{}` has no entry point", module.source.path))
            .help("put `.entrypoint` in a static method, or name one with `--entry Type::Method`")
    };
    let MethodIndex { owner, method } =
        named.map_or_else(|| module.entry_point.ok_or_else(missing), |name| find(&module, name))?;
    let declaration = module.types[owner].declaration.get()?;
    let definition = &declaration.methods[method];
    if !can_start(definition) || !declaration.generics.is_empty() {
        return Err(Diagnostic::error(format!(
            "`{}` cannot be an entry point",
            definition.sig.with_name(&definition.name)
        ))
        .label(&module.source, definition.span, "declared here")
        .help("an entry point is static and not generic, takes nothing or a `string[]`, and returns no task"));
    }
    let owner = types.instantiate(DefinitionId { assembly: main, index: owner as u32 }, &[])?;
    types.method_at(owner, method as u32, &[])
}

fn can_start(method: &MethodDef) -> bool {
    let arguments = TypeSig::Vector(TypeSig::Primitive(Primitive::String).into());
    let sig = &method.sig;
    // Nothing would wait for the rest of an `async` method.
    let is_async = sig.result.to_string().starts_with("System.Threading.Tasks.");
    !sig.has_this && !is_async && sig.generic_count == 0 && (sig.parameters.is_empty() || sig.parameters == [arguments])
}

fn find(module: &Module, wanted: &str) -> Result<MethodIndex, Diagnostic> {
    let (wanted_type, wanted_method) = wanted.rsplit_once("::").unwrap_or((MODULE_TYPE, wanted));
    let (mut all, mut found) = (Vec::new(), Vec::new());
    for (owner, definition) in module.types.iter().enumerate() {
        for (method, declared) in definition.declaration.get()?.methods.iter().enumerate() {
            let name = format!("{}::{}", definition.name, declared.name).replace(&format!("{MODULE_TYPE}::"), "");
            if *declared.name == *wanted_method && is_called(&definition.name, wanted_type) {
                found.push((
                    (!can_start(declared), *definition.name != *wanted_type),
                    name.clone(),
                    MethodIndex { owner, method },
                ));
            }
            all.push(name);
        }
    }
    let best = found.iter().map(|(rank, ..)| *rank).min();
    found.retain(|(rank, ..)| Some(*rank) == best);
    match &found[..] {
        [] => Err(Diagnostic::error(format!("`{}` has no method `{wanted}`", module.source.path)).suggest(wanted, all)),
        [(.., first), others @ ..] if others.iter().all(|(.., other)| other.owner == first.owner) => Ok(*first),
        _ => Err(Diagnostic::error(format!("`{wanted}` names several methods"))
            .help(format!("write one of {}", comma_separated(found.iter().map(|(_, name, _)| name))))),
    }
}

impl Machine<'_> {
    pub(super) fn start(&mut self) -> Result {
        self.state.thread = self.new_thread(0)?;
        let arguments = self.string_vector(&self.image.arguments.clone())?;
        self.state.observer.counted_to = self.state.heap.top;
        self.state.thread.activities.push(Activity::Root(Some((self.image.entry_point, arguments))));
        self.state.thread.pc = RESUME;
        self.note_switch();

        let policy = &self.image.compiler.rules.policy;
        let mut assemblies = Vec::new();
        if policy.relaxed_field == Relaxed::AtLoad || policy.library_module == Moment::AtLoad {
            self.add_libraries(self.image.main, &mut vec![self.image.main], &mut assemblies)?;
        }
        assemblies.push(self.image.main);
        self.load(&assemblies, Some(self.image.main))
    }

    /// Runs whatever the policy starts when assemblies load.
    pub(super) fn load(&mut self, assemblies: &[AssemblyId], program: Option<AssemblyId>) -> Result {
        let compiler = &mut self.image.compiler;
        let steps = compiler.rules.loading_steps(&mut compiler.types, assemblies, program)?;
        self.begin(Activity::Steps { steps: steps.into(), next: 0, sets: None })
    }

    /// Each library comes after those that it uses.
    fn add_libraries(&mut self, user: AssemblyId, seen: &mut Vec<AssemblyId>, found: &mut Vec<AssemblyId>) -> Result {
        for name in &self.types().assembly(user).module.clone().references {
            let Some(library) = self.types().referenced(user, name)? else { continue };
            if !seen.contains(&library) && !self.types().is_built_in(library) {
                seen.push(library);
                self.add_libraries(library, seen, found)?;
                found.push(library);
            }
        }
        Ok(())
    }
}
