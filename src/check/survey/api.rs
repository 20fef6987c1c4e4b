//! What the class library's methods do, by name, so that every implementation of it gives the same findings.

use crate::check::graph::Contact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    External(Contact),
    /// Looks at collections, runs the delegates that it is given, and may return an element.
    Query,
    /// Changes its receiver's elements.
    Mutate,
    /// Adds an element unless it is there.
    Memoize,
    /// Gives the address of an element.
    ElementAddress,
    /// Returns something that stands for its arguments: a view, an awaiter, a combined delegate.
    Wrap,
    /// The same, but it also calls their delegates when it is used.
    Defer,
    /// Calls `ToString` on its arguments.
    Format,
    /// Reads what its first argument points to.
    Load,
    /// Writes what its first argument points to.
    Store,
    /// Reads and writes it.
    Exchange,
    /// Writes it unless it has a value.
    Fill,
    Lock,
    Unlock,
    Start,
    /// Starts its delegates and waits for them.
    Fork,
    Wait,
    /// Sleeps or yields, as a loop that polls does.
    Pause,
    Signal,
    /// Runs an `async` method up to its first `await`.
    BeginAsync,
    Await,
    /// Gives an `async` method's task.
    AsyncTask,
    /// Gives a task that has already finished.
    Finished,
    RunInitializer,
    Other,
}

/// The operators of `Enumerable` that do nothing until their result is enumerated.
const LAZY_OPERATORS: &[&str] = &[
    "Append",
    "AsEnumerable",
    "Cast",
    "Chunk",
    "Concat",
    "DefaultIfEmpty",
    "Distinct",
    "Except",
    "Group",
    "Intersect",
    "Join",
    "OfType",
    "Order",
    "Prepend",
    "Reverse",
    "Select",
    "Skip",
    "Take",
    "ThenBy",
    "Union",
    "Where",
    "Zip",
];

const MUTATORS: &[&str] = &[
    "Add",
    "Append",
    "Clear",
    "Dequeue",
    "Enqueue",
    "ExceptWith",
    "Fill",
    "Insert",
    "IntersectWith",
    "Pop",
    "Push",
    "Remove",
    "Reverse",
    "Set",
    "Sort",
    "TryAdd",
    "TryDequeue",
    "TryPop",
    "TryRemove",
    "TryTake",
    "TryUpdate",
    "UnionWith",
    "set_Item",
];

impl Api {
    /// `owner` is spelled as in metadata: ``System.Collections.Generic.List`1/Enumerator``.
    pub fn of(owner: &str, method: &str) -> Option<Self> {
        if owner == "<PrivateImplementationDetails>" && method.starts_with("InlineArray") {
            return Some(if method.ends_with("Ref") { Self::ElementAddress } else { Self::Wrap });
        }
        let (namespace, class) = owner.strip_prefix("System")?.rsplit_once('.')?;
        let class = class.split(['`', '/']).next().filter(|_| namespace.is_empty() || namespace.starts_with('.'))?;
        match namespace {
            ".Threading" | ".Threading.Tasks" => threading(class, method),
            ".Runtime.CompilerServices" => compiler_services(class, method),
            _ => external(namespace, class, method).map(Self::External).or_else(|| data(namespace, class, method)),
        }
    }
}

fn starts_with_any(name: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

fn external(namespace: &str, class: &str, method: &str) -> Option<Contact> {
    let acts = |prefixes: &[&str]| starts_with_any(method, prefixes).then_some(Contact::Acts);
    match (namespace, class, method) {
        ("", "DateTime" | "DateTimeOffset", "get_Now" | "get_UtcNow" | "get_Today")
        | (
            "",
            "Environment",
            "GetEnvironmentVariable" | "get_CurrentDirectory" | "get_TickCount" | "get_TickCount64",
        )
        | (".Diagnostics", "Stopwatch", "StartNew") => Some(Contact::Observes),
        ("", "Environment", _) => acts(&["Set", "set_", "Exit"]),
        ("", "Console", _) => acts(&["Write", "Read", "Set", "set_", "Clear"]),
        (".Diagnostics", "Debug" | "Trace", _) => acts(&["Write", "Print", "Trace"]),
        (".IO", "File" | "Directory", _) => acts(&["Write", "Append", "Create", "Delete", "Move", "Copy"]),
        _ => None,
    }
}

fn data(namespace: &str, class: &str, method: &str) -> Option<Api> {
    let is_collection = match namespace {
        "" => matches!(class, "Array" | "Span" | "ReadOnlySpan" | "MemoryExtensions"),
        ".Text" => class == "StringBuilder",
        _ => namespace.starts_with(".Collections") && !class.contains("Compar"),
    };
    Some(match (class, method) {
        ("Delegate", "Combine" | "Remove") | ("Type", "GetTypeFromHandle" | "get_TypeHandle") => Api::Wrap,
        ("Lazy", ".ctor") => Api::Defer,
        ("Lazy", "get_Value") => Api::Query,
        ("Enumerable", _) if starts_with_any(method, LAZY_OPERATORS) => Api::Defer,
        ("Enumerable", _) => Api::Query,
        ("ParallelEnumerable", _) => Api::Fork,
        ("Random", _) if method.starts_with("Next") => Api::Mutate,
        ("String", "Concat" | "Format" | "Join") => Api::Format,
        ("CollectionsMarshal", "AsSpan") => Api::Wrap,
        ("ArrayPool" | "SharedArrayPool", _) => Api::Other,
        ("BlockingCollection", "Take") => Api::Wait,
        _ if !is_collection => return None,
        ("Span" | "ReadOnlySpan", "get_Item") => Api::ElementAddress,
        (_, "AsReadOnly" | "AsSpan" | "op_Implicit" | "get_Keys" | "get_Values") => Api::Wrap,
        ("ReadOnlyCollection" | "ReadOnlyDictionary" | "Span" | "ReadOnlySpan", ".ctor") => Api::Wrap,
        (_, "GetOrAdd") => Api::Memoize,
        _ if class.contains("Immutable") || method == "SetEquals" => Api::Query,
        _ if starts_with_any(method, MUTATORS) => Api::Mutate,
        _ => Api::Query,
    })
}

fn threading(class: &str, method: &str) -> Option<Api> {
    Some(match (class, method) {
        ("Volatile" | "Interlocked", "Read") => Api::Load,
        ("Volatile", "Write") => Api::Store,
        ("Interlocked", _) => Api::Exchange,
        ("LazyInitializer", _) => Api::Fill,
        ("Monitor" | "Lock" | "SpinLock", "Enter" | "EnterScope") => Api::Lock,
        ("ReaderWriterLockSlim", _) if method.starts_with("Enter") => Api::Lock,
        ("Monitor" | "Lock" | "SpinLock", "Exit" | "Dispose") => Api::Unlock,
        ("ReaderWriterLockSlim", _) if method.starts_with("Exit") => Api::Unlock,
        ("Thread" | "Task" | "ThreadLocal", ".ctor") => Api::Defer,
        ("ThreadLocal", "get_Value") => Api::Query,
        ("Thread" | "Task" | "TaskFactory", "Start" | "Run" | "StartNew" | "ContinueWith")
        | ("Timer", ".ctor")
        | ("ThreadPool", "QueueUserWorkItem" | "UnsafeQueueUserWorkItem") => Api::Start,
        ("Parallel", _) => Api::Fork,
        ("Thread", "Sleep" | "Yield" | "SpinWait") | ("SpinWait", "SpinOnce") => Api::Pause,
        ("Task" | "ValueTask", "get_CompletedTask" | "FromResult") => Api::Finished,
        (_, "GetAwaiter" | "ConfigureAwait" | "WhenAll" | "WhenAny" | "Unwrap" | "AsTask") => Api::Wrap,
        (_, "Join" | "Wait" | "WaitAll" | "WaitAny" | "WaitOne" | "SignalAndWait" | "get_Result") => Api::Wait,
        (_, "Set" | "Signal" | "Release" | "ReleaseMutex" | "Pulse" | "PulseAll" | "SetResult" | "TrySetResult") => {
            Api::Signal
        }
        _ => return None,
    })
}

fn compiler_services(class: &str, method: &str) -> Option<Api> {
    let is_builder = class.starts_with("Async") && class.ends_with("MethodBuilder");
    let is_awaiter = class.contains("Await");
    Some(match method {
        "Start" if is_builder => Api::BeginAsync,
        "Create" | "get_Task" if is_builder => Api::AsyncTask,
        _ if is_builder => Api::Other,
        "GetAwaiter" if is_awaiter => Api::Wrap,
        "get_IsCompleted" if is_awaiter => Api::Await,
        "GetResult" if is_awaiter => Api::Wait,
        "AppendFormatted" => Api::Format,
        "RunClassConstructor" => Api::RunInitializer,
        _ => return None,
    })
}
