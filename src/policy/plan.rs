//! Everything that one method triggers, and where.

use super::{Moment, Recheck, Relaxed, Rule, Rules, hoist};
use crate::diagnostic::Result;
use crate::module::{Action, Instruction, Operand, TypeSig};
use crate::types::{AssemblyId, Bound, ClassId, Code, Field, MethodId, Types};

/// A reason to initialize a type.
#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    pub class: ClassId,
    pub rule: Rule,
    /// The instruction that a trace names. Without one, it names the call that is being entered.
    pub cause: Option<(MethodId, u32)>,
}

/// One thing to do while a method is prepared, or an assembly loaded.
#[derive(Clone, Debug)]
pub enum Step {
    Trigger(Trigger),
    /// A trigger whose failure is kept for the type's next real trigger.
    Attempt(Trigger),
    /// Skips the next step unless these types are initialized.
    Only(Vec<ClassId>),
    /// Marks a call instruction as inlined, if these types are initialized, and these not failed.
    Inline {
        site: (MethodId, u32),
        done: Vec<ClassId>,
        not_failed: Vec<ClassId>,
    },
}

#[derive(Default)]
pub struct Plan {
    /// The module initializer that must have started before the method is prepared.
    pub module: Option<Trigger>,
    /// What happens before the first call.
    pub preparation: Vec<Step>,
    /// What each call triggers once the method is prepared, and how long it goes on doing so.
    pub on_entry: Option<(Trigger, Recheck)>,
    /// Triggers inside the body, each before the instruction given with it, in order.
    pub inside: Vec<(u32, Trigger)>,
    /// Accesses that preparation has dealt with, unless the call was inlined and so skipped that.
    pub if_inlined: Vec<(u32, Trigger)>,
}

impl Plan {
    pub fn can_trigger(&self) -> bool {
        self.module.is_some() || self.on_entry.is_some() || !self.preparation.is_empty() || !self.inside.is_empty()
    }
}

impl Rules {
    pub fn plan(&self, types: &mut Types, code: &Code) -> Result<Plan> {
        let (mut plan, method) = (Plan::default(), types.method(code.method).clone());
        // The instruction that called an accessor has triggered already.
        if method.flags.is_accessor {
            return Ok(plan);
        }
        let entering = |class, rule| Trigger { class, rule, cause: None };
        let module = Self::module_initializer(types, method.scope.assembly)?;
        plan.module = module
            .filter(|_| !method.is_initializer || module != Some(method.owner))
            .map(|it| entering(it, Rule::ModuleUse));
        if let Some(rule) = self.on_entry(types, code.method)?
            && self.needs_initializing(types, method.owner)?
        {
            plan.on_entry = Some((entering(method.owner, rule), self.policy.recheck));
        }
        for (at, instruction, bound) in code.reachable() {
            self.plan_mention(types, code, at, bound, &mut plan)?;
            match (bound, instruction.action()) {
                (_, Action::LoadToken | Action::LoadFunction | Action::LoadVirtualFunction) => {}
                (Bound::Field(field), _) if field.is_static() => self.plan_access(types, code, at, field, &mut plan)?,
                (Bound::Call(call), _) => {
                    self.plan_call(types, code, at, call.method, &mut plan)?;
                    self.plan_inlining(types, code, at, &mut plan.preparation)?;
                }
                _ => {}
            }
        }
        // A trigger that was hoisted to an instruction comes before the instruction's own.
        plan.inside.sort_by_key(|&(before, trigger)| (before, trigger.cause == Some((code.method, before))));
        Ok(plan)
    }

    /// What preparation does about any instruction that names a type or a member.
    fn plan_mention(&self, types: &mut Types, code: &Code, at: u32, bound: &Bound, plan: &mut Plan) -> Result<()> {
        let class = match bound {
            Bound::Class(class) => *class,
            Bound::Field(field) => field.owner,
            Bound::Call(call) => types.method(call.method).owner,
            _ => return Ok(()),
        };
        let Some(definition) = types.definition(class).filter(|it| !types.is_built_in(it.assembly)) else {
            return Ok(());
        };
        let trigger = |class| Trigger { class, rule: Rule::Preparation, cause: Some((code.method, at)) };
        if self.policy.library_module == Moment::AtPrepare
            && !types.is_library_method(code.method)
            && let Some(module) = foreign_module(types, code, definition.assembly)?
        {
            plan.preparation.push(Step::Trigger(trigger(module)));
        }
        // An instantiation does not exist yet when its assembly loads.
        if self.policy.relaxed_field == Relaxed::AtLoad
            && !types.arguments(class).is_empty()
            && !types.is_library_method(code.method)
            && self.is_relaxed(types, class)
            && types.initializer(class)?.is_some()
        {
            plan.preparation.push(Step::Attempt(trigger(class)));
        }
        Ok(())
    }

    fn plan_access(&self, types: &mut Types, code: &Code, at: u32, field: &Field, plan: &mut Plan) -> Result<()> {
        let instruction = &code.body.instructions[at as usize];
        let trigger = |class, rule| Trigger { class, rule, cause: Some((code.method, at)) };
        let when = match self.is_shared(types, code.method)? && names_open_owner(instruction) {
            true => Some(Moment::AtAccess),
            false => self.when_accessed(types, code.method, field)?,
        };
        let assembly = types.definition(field.owner).map_or(AssemblyId::CORE, |definition| definition.assembly);
        let module = foreign_module(types, code, assembly)?;
        let own = self.needs_initializing(types, field.owner)?.then_some(field.owner);
        for (class, rule) in [(module, Rule::ModuleUse), (own, Rule::FieldAccess)] {
            let Some(class) = class else { continue };
            match when {
                None => {}
                Some(Moment::AtPrepare) => {
                    plan.preparation.push(Step::Trigger(trigger(class, Rule::Preparation)));
                    plan.if_inlined.extend((self.policy.inline_below > 0).then_some((at, trigger(class, rule))));
                }
                Some(Moment::AtLoad | Moment::AtAccess) => {
                    let hoists = self.policy.hoist_stores
                        && instruction.action() == Action::StoreStatic
                        && self.is_relaxed(types, field.owner);
                    let before = if hoists { hoist::start(types, code, at)? } else { at };
                    let is_hoisted = before != at && rule == Rule::FieldAccess;
                    plan.inside.push((before, trigger(class, if is_hoisted { Rule::HoistedStore } else { rule })));
                }
            }
        }
        Ok(())
    }

    fn plan_call(&self, types: &mut Types, code: &Code, at: u32, callee: MethodId, plan: &mut Plan) -> Result<()> {
        let (instruction, class) = (&code.body.instructions[at as usize], types.method(callee).owner);
        let rule = if instruction.action() == Action::New && self.on_construction(types, callee)? {
            Rule::Construction
        } else if self.is_shared(types, code.method)?
            && self.is_shared(types, callee)?
            && !types.arguments(class).is_empty()
            && !(names_open_owner(instruction) && class == types.method(code.method).owner)
            && self.on_entry(types, callee)?.is_some()
        {
            Rule::SharedCall
        } else {
            return Ok(());
        };
        if self.needs_initializing(types, class)? {
            let trigger = |class, rule| (at, Trigger { class, rule, cause: Some((code.method, at)) });
            let module = foreign_module(types, code, types.method(callee).scope.assembly)?;
            plan.inside.extend(module.map(|module| trigger(module, Rule::ModuleUse)));
            plan.inside.push(trigger(class, rule));
        }
        Ok(())
    }

    /// The method whose preparation stands for that of `method`.
    pub fn prepared_as(&self, types: &mut Types, method: MethodId) -> Result<MethodId> {
        if !self.is_shared(types, method)? {
            return Ok(method);
        }
        let method = types.method(method).clone();
        let owner = types.open_class(types.definition(method.owner).expect("a method's owner is declared"))?;
        types.open_method(owner, method.index)
    }

    /// What happens when `assemblies` load, given libraries first. The `program`'s module initializer always runs.
    pub fn loading_steps(
        &self,
        types: &mut Types,
        assemblies: &[AssemblyId],
        program: Option<AssemblyId>,
    ) -> Result<Vec<Step>> {
        let (mut modules, mut classes) = (Vec::new(), Vec::new());
        let trigger = |class| Trigger { class, rule: Rule::Load, cause: None };
        for &assembly in assemblies {
            if self.policy.library_module == Moment::AtLoad || program == Some(assembly) {
                modules.extend(Self::module_initializer(types, assembly)?.map(trigger).map(Step::Trigger));
            }
            if self.policy.relaxed_field == Relaxed::AtLoad {
                let relaxed =
                    Self::initializable_classes(types, assembly)?.into_iter().filter(|&it| self.is_relaxed(types, it));
                classes.extend(relaxed.map(trigger).map(Step::Attempt));
            }
        }
        modules.append(&mut classes);
        Ok(modules)
    }
}

/// The module initializer of `assembly`, unless that is where `code` is.
fn foreign_module(types: &mut Types, code: &Code, assembly: AssemblyId) -> Result<Option<ClassId>> {
    match types.method(code.method).scope.assembly == assembly {
        true => Ok(None),
        false => Rules::module_initializer(types, assembly),
    }
}

/// Whether the owner of the member that an instruction names depends on the method's type parameters.
pub(super) fn names_open_owner(instruction: &Instruction) -> bool {
    fn is_open(sig: &TypeSig) -> bool {
        match sig {
            TypeSig::TypeParam(_) | TypeSig::MethodParam(_) => true,
            TypeSig::Generic(generic) => generic.arguments.iter().any(is_open),
            TypeSig::Vector(inner) | TypeSig::Array(inner, _) => is_open(inner),
            _ => false,
        }
    }
    match &instruction.operand {
        Operand::Field(field) => is_open(&field.owner),
        Operand::Method(method) => is_open(&method.owner),
        _ => false,
    }
}
