//! What `AssemblyLoadContext` needs. To the library, loader 0 stands for all three built-in loaders.

use std::sync::Arc;

use super::*;
use crate::event::{Kind, What};
use crate::module::{Module, Name};
use crate::policy::{Delegation, Unloading};
use crate::types::{AssemblyId, LoaderId};
use crate::vm::Trap;

pub const NATIVES: Table = &[
    ("NewLoader", |vm, it| {
        // Each loader takes room in tables that only a collection frees for the next.
        if vm.state.loaders.is_crowded() {
            vm.collect(false, 0)?;
            return Ok(Reply::Again);
        }
        reply(vm.state.loaders.add(it.object(0), it.flag(1)).0)
    }),
    ("ParentFirst", |vm, _| reply(vm.image.compiler.rules.policy.delegation == Delegation::ParentFirst)),
    ("UnloadsUnreachable", |vm, _| reply(vm.image.compiler.rules.policy.unloading == Unloading::Unreachable)),
    ("RequestUnload", |vm, it| {
        vm.state.loaders.live.get_mut(&loader(it)).ok_or(Fault::Wild)?.is_unloading = true;
        done(())
    }),
    ("FindAssembly", |vm, it| {
        let name = vm.text_argument(it, 1)?;
        let found = match vm.defined(loader(it), &name) {
            None if !loader(it).is_custom() => vm.types().find_assembly(&name)?,
            found => found,
        };
        reply(found.map_or(-1, |assembly| assembly.0 as i32))
    }),
    ("References", |vm, it| {
        let module = vm.open(&vm.text_argument(it, 0)?)?;
        let names = vm.libraries_of(&module);
        reply(vm.string_vector(&names)?)
    }),
    ("DefineAssembly", |vm, it| {
        let module = vm.open(&vm.text_argument(it, 1)?)?;
        if let Some(assembly) = vm.defined(loader(it), &module.name) {
            return reply(assembly.0);
        }
        let resolved = vm.libraries_of(&module).into_iter().zip(vm.state.heap.words(it.object(2))?);
        let bindings =
            resolved.filter(|&(_, id)| id < vm.types().assembly_count()).map(|(name, id)| (name, AssemblyId(id)));
        let bindings = bindings.collect();
        let Some(custom) = vm.state.loaders.live.get_mut(&loader(it)) else {
            let known = vm.types().find_assembly(&module.name)?;
            return reply(known.unwrap_or_else(|| vm.types().define(module, LoaderId::APPLICATION, Vec::new())).0);
        };
        let assembly = vm.image.compiler.types.define(module, loader(it), bindings);
        custom.assemblies.push(assembly);
        vm.load(&[assembly], None).map(|()| Reply::Again)
    }),
    ("FindType", |vm, it| {
        let (assembly, name, types) =
            (vm.assembly_argument(it)?, vm.text_argument(it, 1)?.replace('+', "/"), vm.types());
        let class =
            types.definition_in(assembly, &name)?.map(|definition| types.instantiate(definition, &[])).transpose()?;
        if let Some(class) = class.filter(|&class| vm.shows_class(Kind::Loads, class)) {
            vm.show_loaded(class)?;
        }
        vm.reply_type(class)
    }),
    ("AssemblyOf", |vm, it| {
        reply(
            vm.image.compiler.types.definition(vm.class_argument(it, 0)?).map_or(0, |definition| definition.assembly.0),
        )
    }),
    ("AssemblyName", |vm, it| {
        vm.reply_text(Some(vm.image.compiler.types.assembly(vm.assembly_argument(it)?).module.name.clone()))
    }),
    ("ContextOf", |vm, it| {
        let loader = vm.image.compiler.types.assembly(vm.assembly_argument(it)?).loader;
        reply(vm.state.loaders.live.get(&loader).map_or(0, |loader| loader.context))
    }),
    ("LoaderAsked", |vm, it| {
        if !vm.shows(Kind::Loads) {
            return done(());
        }
        let name = vm.text_argument(it, 1)?;
        let answer = match it.int(2) {
            0 if vm.defined(loader(it), &name).is_some() => "has it already".to_owned(),
            0 if loader(it).is_custom() => "does not have it yet".to_owned(),
            1 => "calls its own Load".to_owned(),
            _ => match vm.types().find_assembly(&name)? {
                Some(found) => format!(
                    "asks its parent, and {} has it",
                    vm.loader_name(vm.image.compiler.types.assembly(found).loader)
                ),
                None => "asks its parent, and none of bootstrap, platform and application has it".to_owned(),
            },
        };
        done(vm.report(What::Delegate {
            loader: vm.loader_name(loader(it)),
            assembly: name.into(),
            answer: answer.into(),
        })?)
    }),
];

fn loader(arguments: &Arguments) -> LoaderId {
    LoaderId(arguments.int(0) as u32).max(LoaderId::APPLICATION)
}

impl Machine<'_> {
    fn assembly_argument(&self, arguments: &Arguments) -> Result<AssemblyId> {
        let id = arguments.int(0) as u32;
        Ok((id < self.image.compiler.types.assembly_count()).then_some(AssemblyId(id)).ok_or(Fault::Wild)?)
    }

    fn defined(&self, loader: LoaderId, name: &str) -> Option<AssemblyId> {
        let mut assemblies = self.state.loaders.live.get(&loader)?.assemblies.iter().copied();
        assemblies.find(|&assembly| self.image.compiler.types.assembly(assembly).module.name.eq_ignore_ascii_case(name))
    }

    fn open(&mut self, path: &str) -> Result<Arc<Module>> {
        let message =
            || format!("Could not load file or assembly '{path}'. The system cannot find the file specified.\n");
        self.types().catalog.open(path)?.ok_or_else(|| Trap::Throw("System.IO.FileNotFoundException", Some(message())))
    }

    fn libraries_of(&mut self, module: &Module) -> Vec<Name> {
        let is_built_in =
            |name: &Name| matches!(self.image.compiler.types.catalog.find(name), Ok(Some((_, LoaderId::BOOTSTRAP))));
        module.references.iter().filter(|name| !is_built_in(name)).cloned().collect()
    }
}
