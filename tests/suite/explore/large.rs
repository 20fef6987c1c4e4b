//! Large programs with one outcome, as IL text. This file needs nothing else, so that a benchmark can use it too.

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(int32)";
const THREAD: &str = "[mscorlib]System.Threading.Thread";

fn relaxed_class(name: &str, value: &str) -> String {
    format!(
        ".class beforefieldinit {name} {{
           .field static int32 value
           .method static void .cctor() {{ {value} stsfld int32 {name}::value ret }}
         }}\n"
    )
}

fn main(body: &str) -> String {
    format!(".method static void Main() {{ .entrypoint\n{body} ret }}\n")
}

/// Silent `beforefieldinit` types, each read and printed in turn.
pub fn independent_types(types: usize) -> String {
    let classes: String = (0..types).map(|it| relaxed_class(&format!("T{it}"), &format!("ldc.i4 {it}"))).collect();
    classes + &main(&(0..types).map(|it| format!("ldsfld int32 T{it}::value {PRINT}\n")).collect::<String>())
}

/// Initializers that each trigger the next.
pub fn chain(types: usize) -> String {
    let link = |it| relaxed_class(&format!("T{it}"), &format!("ldsfld int32 T{}::value ldc.i4.1 add", it + 1));
    let classes = (1..types).map(link).collect::<String>() + &relaxed_class(&format!("T{types}"), "ldc.i4.1");
    classes + &main(&format!("ldsfld int32 T1::value {PRINT}"))
}

/// Threads that each work on an object of their own, and then use one shared type.
pub fn private_work(threads: usize, steps: usize) -> String {
    let worker = format!(
        ".class Worker {{
           .field int32 total
           .field class {THREAD} thread
           .method instance void .ctor() {{ ret }}
           .method instance void Run() {{
             .locals init (int32 step)
             again: ldarg.0 dup ldfld int32 Worker::total ldloc step add stfld int32 Worker::total
             ldloc step ldc.i4.1 add dup stloc step ldc.i4 {steps} blt again
             ldarg.0 dup ldfld int32 Worker::total ldsfld int32 Shared::value add stfld int32 Worker::total
             ret
           }}
         }}\n"
    );
    let start = |it| {
        format!(
            ".locals init (class Worker w{it})
             newobj instance void Worker::.ctor() dup stloc w{it} dup ldftn instance void Worker::Run()
             newobj instance void {THREAD}Start::.ctor(object, native int)
             newobj instance void {THREAD}::.ctor(class {THREAD}Start) stfld class {THREAD} Worker::thread
             ldloc w{it} ldfld class {THREAD} Worker::thread call instance void {THREAD}::Start()\n"
        )
    };
    let join = |it| {
        format!(
            "ldloc w{it} ldfld class {THREAD} Worker::thread call instance void {THREAD}::Join()
             ldloc w{it} ldfld int32 Worker::total {PRINT}\n"
        )
    };
    let body: String = (0..threads).map(start).chain((0..threads).map(join)).collect();
    relaxed_class("Shared", "ldc.i4.7") + &worker + &main(&body)
}
