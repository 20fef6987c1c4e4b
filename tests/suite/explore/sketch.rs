//! Small random programs, in a language that both the model and cilvm can run.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Each method has one integer variable, and one that refers to a box with an integer in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// Prints the method's number and its variable.
    Print,
    Load(Place),
    /// Stores one more than the variable.
    Store(Place),
    NewBox,
    LoadBox(Owner),
    StoreBox(Owner),
    /// Calls a static method of a class, which does nothing.
    Call(usize),
    /// Loads a class's static through a function pointer, so without naming the class.
    LoadUnnamed(usize),
    Throw,
    Exit,
    Lock(usize),
    /// Sets the variable to whether the lock was free, and leaves it again.
    TryLock(usize),
    Unlock(usize),
    /// Loops until either of two globals is not zero.
    Spin([usize; 2]),
    SetEvent,
    AwaitEvent,
    Sleep(u8),
    /// Runs this method on a new thread.
    Spawn {
        method: usize,
        is_background: bool,
    },
    Join(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Static(Owner),
    ThreadStatic,
    /// Nothing happens if the variable is null.
    Box,
}

/// A global has no initializer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Global(usize),
    Class(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Statement {
    pub op: Op,
    /// Runs only if the variable is not zero.
    pub is_conditional: bool,
    /// An exception sets the variable to [`CAUGHT`].
    pub catches: bool,
}

pub const GLOBALS: usize = 2;
pub const LOCKS: usize = 2;
pub const CAUGHT: u8 = 9;

pub struct Sketch {
    /// For each class, whether it is `beforefieldinit`.
    pub relaxed: Vec<bool>,
    /// Each class's initializer, then `Main`, then each thread's method.
    pub methods: Vec<Vec<Statement>>,
}

struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn statement(&mut self, kind: usize, classes: usize) -> Statement {
        let (class, global) = (self.below(classes), self.below(GLOBALS));
        let owner = if self.one_in(2) { Owner::Class(class) } else { Owner::Global(global) };
        let mut either = |first, second| if self.one_in(2) { first } else { second };
        let mut access = |place| either(Op::Load(place), Op::Store(place));
        let op = match kind {
            0 => Op::Print,
            1 => Op::Load(Place::Static(Owner::Class(class))),
            2 | 3 => access(Place::Static(Owner::Global(global))),
            4 => access(Place::Static(Owner::Class(class))),
            5 => access(Place::ThreadStatic),
            6 => either(Op::Call(class), Op::LoadUnnamed(class)),
            7 => either(Op::Throw, Op::Load(Place::Static(Owner::Class(class)))),
            8 => either(Op::Exit, Op::Print),
            9 => either(Op::Spin([global, class % GLOBALS]), Op::Store(Place::Static(Owner::Global(global)))),
            10 => either(Op::SetEvent, Op::AwaitEvent),
            11 => Op::Sleep(1 + class as u8),
            12 => Op::TryLock(global),
            13 => access(Place::Box),
            14 => Op::LoadBox(owner),
            _ => Op::StoreBox(owner),
        };
        Statement { op, is_conditional: self.one_in(6), catches: self.one_in(3) }
    }

    /// Puts `first`, and later `second`, somewhere in a method.
    fn insert(&mut self, method: &mut Vec<Statement>, first: Op, second: Option<Op>) {
        let start = self.below(method.len() + 1).min(self.below(method.len() + 1));
        method.insert(start, first.into());
        if let Some(second) = second {
            method.insert(start + 1 + self.below(method.len() - start), second.into());
        }
    }
}

impl From<Op> for Statement {
    fn from(op: Op) -> Self {
        Self { op, is_conditional: false, catches: false }
    }
}

impl Sketch {
    pub fn random(seed: u64) -> Self {
        let mut dice = Dice(Pcg64Mcg::seed_from_u64(seed));
        let threads = [0, 0, 1, 1, 2][dice.below(5)];
        let (classes, longest) = (1 + dice.below(4 - threads), if threads == 0 { 4 } else { 3 });
        let (has_boxes, has_locks) = (dice.one_in(4), dice.one_in(3));
        // Each program keeps to a few kinds of statement, so that its operations meet.
        let mut kinds = vec![0, 1, 1, 2];
        kinds.extend((0..3).map(|_| dice.below(13)));
        kinds.extend([13, 13, 13, 14, 14, 15, 15].into_iter().filter(|_| has_boxes));

        let mut methods = vec![Vec::new(); classes + 1 + threads];
        for (index, method) in methods.iter_mut().enumerate() {
            method.extend((has_boxes && dice.one_in(2)).then_some(Statement::from(Op::NewBox)));
            for _ in 0..=dice.below(longest) + usize::from(index == classes) {
                let kind = kinds[dice.below(kinds.len())];
                method.push(dice.statement(kind, classes));
            }
            if has_locks && !dice.one_in(3) {
                let lock = dice.below(LOCKS).min(dice.below(LOCKS));
                dice.insert(method, Op::Lock(lock), Some(Op::Unlock(lock)));
            }
            // What was read is worth most when it shows.
            if dice.one_in(2) {
                method.push(
                    if index < classes { Op::Store(Place::Static(Owner::Class(index))) } else { Op::Print }.into(),
                );
            }
        }
        for method in classes + 1..methods.len() {
            let parent = if dice.one_in(5) { dice.below(method) } else { classes };
            let (spawn, join) = (Op::Spawn { method, is_background: dice.one_in(4) }, dice.one_in(2));
            dice.insert(&mut methods[parent], spawn, join.then_some(Op::Join(method)));
        }
        Self { relaxed: (0..classes).map(|_| !dice.one_in(4)).collect(), methods }
    }

    pub fn to_il(&self) -> String {
        let classes = self.relaxed.len();
        let mut text = ".class Box { .field int32 value .method instance void .ctor() { ret } }\n".to_owned();
        text += &format!(".class Shared {{ {THREAD_STATIC} .field static class {EVENT} signal }}\n");
        for global in 0..GLOBALS {
            text += &format!(".class G{global} {{ {STATICS} }}\n");
        }
        for (index, method) in self.methods.iter().enumerate() {
            let statements = method.iter().enumerate().map(|(at, statement)| statement.to_il(index, at));
            let threads: String = (0..self.methods.len()).map(|it| format!(", class {THREAD} t{it}")).collect();
            let body = format!(".locals init (int32 r, class Box b{threads})\n{}ret", statements.collect::<String>());
            text += &match self.relaxed.get(index) {
                Some(&is_relaxed) => format!(
                    ".class {} C{index} {{ {STATICS} .method static void Nothing() {{ ret }}
                     .method static void .cctor() {{ {body} }} }}
                     .method static int32 Load{index}() {{ ldsfld int32 C{index}::value ret }}\n",
                    if is_relaxed { "beforefieldinit" } else { "" }
                ),
                None if index == classes => format!(".method static void Main() {{ .entrypoint {body} }}\n"),
                None => format!(".method static void Run{index}() {{ {body} }}\n"),
            };
        }
        text + &format!(
            ".method static void .cctor() {{
               ldc.i4.0 newobj instance void {EVENT}::.ctor(bool) stsfld class {EVENT} Shared::signal ret }}"
        )
    }
}

const STATICS: &str = ".field static int32 value .field static class Box held";
const THREAD_STATIC: &str =
    ".field static int32 own .custom instance void [mscorlib]System.ThreadStaticAttribute::.ctor()";
const THREAD: &str = "[mscorlib]System.Threading.Thread";
const MONITOR: &str = "[mscorlib]System.Threading.Monitor";
const EVENT: &str = "[mscorlib]System.Threading.ManualResetEvent";

impl Statement {
    fn to_il(self, method: usize, at: usize) -> String {
        let (end, done) = (format!("end{at}"), format!("done{at}"));
        let class = |owner| match owner {
            Owner::Global(global) => format!("G{global}"),
            Owner::Class(class) => format!("C{class}"),
        };
        let field = |place| match place {
            Place::Static(owner) => format!("int32 {}::value", class(owner)),
            _ => "int32 Shared::own".to_owned(),
        };
        let signal = format!("ldsfld class {EVENT} Shared::signal callvirt instance bool [mscorlib]System.Threading");
        let code = match self.op {
            Op::Print => {
                format!("ldc.i4 {} ldloc r add call void [mscorlib]System.Console::WriteLine(int32)", method * 100)
            }
            Op::Load(Place::Box) => format!("ldloc b brfalse {done} ldloc b ldfld int32 Box::value stloc r"),
            Op::Store(Place::Box) => format!("ldloc b brfalse {done} ldloc b ldloc r ldc.i4.1 add stfld int32 Box::value"),
            Op::Load(place) => format!("ldsfld {} stloc r", field(place)),
            Op::Store(place) => format!("ldloc r ldc.i4.1 add stsfld {}", field(place)),
            Op::NewBox => "newobj instance void Box::.ctor() stloc b".to_owned(),
            Op::LoadBox(owner) => format!("ldsfld class Box {}::held stloc b", class(owner)),
            Op::StoreBox(owner) => format!("ldloc b stsfld class Box {}::held", class(owner)),
            Op::Call(class) => format!("call void C{class}::Nothing()"),
            Op::LoadUnnamed(class) => format!("ldftn int32 Load{class}() calli int32() stloc r"),
            // Behind a branch, since unreachable code names nothing.
            Op::Throw => format!("ldc.i4.0 brtrue {done} newobj instance void [mscorlib]System.Exception::.ctor() throw"),
            Op::Exit => "ldc.i4.3 call void [mscorlib]System.Environment::Exit(int32)".to_owned(),
            Op::Lock(lock) => format!("ldstr \"{lock}\" call void {MONITOR}::Enter(object)"),
            Op::Unlock(lock) => format!("ldstr \"{lock}\" call void {MONITOR}::Exit(object)"),
            Op::TryLock(lock) => format!(
                "ldstr \"{lock}\" call bool {MONITOR}::TryEnter(object) dup stloc r brfalse {done}
                 ldstr \"{lock}\" call void {MONITOR}::Exit(object)"
            ),
            Op::Spin([first, second]) => format!(
                "spin{at}: ldsfld int32 G{first}::value brtrue {done} ldsfld int32 G{second}::value brfalse spin{at}"
            ),
            Op::SetEvent => format!("{signal}.EventWaitHandle::Set() pop"),
            Op::AwaitEvent => format!("{signal}.WaitHandle::WaitOne() pop"),
            Op::Sleep(time) => format!("ldc.i4 {time} call void {THREAD}::Sleep(int32)"),
            Op::Spawn { method, is_background } => format!(
                "ldnull ldftn void Run{method}() newobj instance void {THREAD}Start::.ctor(object, native int)
                 newobj instance void {THREAD}::.ctor(class {THREAD}Start) dup stloc t{method}
                 dup ldc.i4 {} call instance void {THREAD}::set_IsBackground(bool) call instance void {THREAD}::Start()",
                u8::from(is_background)
            ),
            Op::Join(method) => format!("ldloc t{method} call instance void {THREAD}::Join()"),
        };
        let code = match self.catches {
            true => format!(
                "nop .try {{ nop {code} {done}: leave {end} }}
                 catch [mscorlib]System.Exception {{ pop ldc.i4 {CAUGHT} stloc r leave {end} }}"
            ),
            false => format!("{code} {done}: nop"),
        };
        let condition = if self.is_conditional { format!("ldloc r brfalse {end}") } else { String::new() };
        format!("{condition} {code} {end}: nop\n")
    }
}
