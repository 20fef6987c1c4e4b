// Everything that the library asks of the VM. Callers validate arguments; no native calls the program.
// An `ms` of -1 means for ever. A ref that comes with a count of zero may be null or past the end.
namespace System;

static class Native
{
    // ---- The process

    // Prints to standard output (1) or standard error (2). Null text is empty.
    public static extern void Write(int stream, string text, bool newline);
    // Ends the run at once with this status.
    public static extern void Exit(int code);
    // The status that a void entry point ends with.
    public static extern void SetExitCode(int code);
    public static extern int GetExitCode();
    // The frames of an exception's `trace`, one "   at ..." a line, with no final newline.
    public static extern string DescribeTrace(int[] trace);

    // For the trace: a lazy field's method is about to run, or with 0, a lateinit field was read while unset.
    public static extern void NoteDelayed(int attempt);
    // The name of the lazy or lateinit field that is being read.
    public static extern string DelayedField();

    // ---- Bytes and objects

    // Copies bytes, references included. The ranges may overlap.
    public static extern void Move(ref byte to, ref byte from, int bytes);
    // Zeroes bytes.
    public static extern void Clear(ref byte start, int bytes);
    // Whether two ranges hold the same bytes.
    public static extern bool SameBytes(ref byte a, ref byte b, int bytes);
    // Whether two refs, either of which may be null, name one place.
    public static extern bool SamePlace(ref byte a, ref byte b);
    // A non-negative hash that stays with the object.
    public static extern int Identity(object value);
    // A shallow copy of an object, box or array.
    public static extern object Clone(object value);
    // A boxed struct's fields in declaration order, values boxed.
    public static extern object[] FieldValues(object box);
    // A zeroed object, or box, on which no constructor has run.
    public static extern object Allocate(int type);
    // The type's parameterless constructor as `ldftn` gives it, or 0.
    public static extern nint DefaultConstructor(int type);
    // Runs the type's initializer unless it has run, and throws as any trigger would.
    public static extern void RunInitializer(int type);
    // The bytes of a static field that lies at a `.data` label, and how many they are.
    public static extern ref byte FieldData(int field);
    public static extern int FieldSize(int field);

    // ---- Text and numbers

    // A string of zeros, for the caller to fill.
    public static extern string NewString(int length);
    // A new string of the four joined. Null is empty.
    public static extern string Concat(string a, string b, string c, string d);
    // The string that `ldstr` gives for this text; if there is none yet, this one from now on.
    public static extern string Intern(string text);
    // A hash of the string's contents, the same on every run.
    public static extern int HashString(string text);
    // Where the needle first starts, or -1: `text::find`.
    public static extern int FindText(ref char text, int length, ref char needle, int needleLength);
    // The UnicodeCategory: `text::category`.
    public static extern int Category(char c);
    // The simple, invariant case mapping: `text::change_case`.
    public static extern char ChangeCase(char c, bool upper);
    // `text::format_integer`. The value is sign- or zero-extended; a null format is empty; null for a bad format.
    public static extern string FormatInteger(long value, int bits, bool signed, string format);
    // `text::format_float`. A float32 comes widened, with `single` set. Null as above.
    public static extern string FormatFloat(double value, bool single, string format);
    // `text::format_decimal`, of a number written like "-12.50". Null as above.
    public static extern string FormatDecimal(string plain, string format);
    // `text::parse_integer`, under NumberStyles: 0 and the value, 1 for bad syntax, 2 for overflow.
    public static extern int ParseInteger(string text, int styles, int bits, bool signed, ref long value);
    // `text::parse_float`: false for bad syntax.
    public static extern bool ParseFloat(string text, int styles, bool single, ref double value);
    // `text::parse_decimal`: the number written like "-12.50", or null for bad syntax.
    public static extern string ParseDecimal(string text, int styles);
    // To UTF-8 and back. Half a surrogate pair, or a malformed sequence, becomes U+FFFD.
    public static extern byte[] ToUtf8(ref char text, int length);
    public static extern string FromUtf8(ref byte bytes, int length);

    // ---- The functions of Math. Round goes to even.

    public static extern double Floor(double x);
    public static extern double Ceiling(double x);
    public static extern double Truncate(double x);
    public static extern double Round(double x);
    public static extern double Sin(double x);
    public static extern double Cos(double x);
    public static extern double Tan(double x);
    public static extern double Asin(double x);
    public static extern double Acos(double x);
    public static extern double Atan(double x);
    public static extern double Sinh(double x);
    public static extern double Cosh(double x);
    public static extern double Tanh(double x);
    public static extern double Asinh(double x);
    public static extern double Acosh(double x);
    public static extern double Atanh(double x);
    public static extern double Exp(double x);
    public static extern double Log(double x);
    public static extern double Log2(double x);
    public static extern double Log10(double x);
    public static extern double Cbrt(double x);
    public static extern double Pow(double x, double y);
    public static extern double Atan2(double y, double x);

    // ---- Types. Each has one Type object, so they compare by reference.

    public static extern Type TypeOf(object value);
    public static extern Type TypeFromId(int type);
    // Name (0), FullName (1) or ToString (2).
    public static extern string TypeName(int type, int style);
    // Null for Object and interfaces; Array for every array.
    public static extern Type BaseType(int type);
    // An array's element type or an enum's underlying type, else null.
    public static extern Type ElementType(int type);
    // An array type's number of dimensions, else 0.
    public static extern int Rank(int type);
    // Value type 1, enum 2, interface 4, abstract 8, sealed 16, has [Flags] 32.
    public static extern int Traits(int type);
    // Whether an object or box of type `from` passes `isinst to`.
    public static extern bool IsAssignable(int to, int from);
    // A new array, empty unless the type is a generic instantiation.
    public static extern Type[] GenericArguments(int type);
    // The generic type that this one instantiates, as `typeof(List<>)` gives it; any other type itself.
    public static extern Type Definition(int type);
    // A new array of the interfaces that the type's own declaration brings, without its bases'.
    public static extern Type[] Interfaces(int type);
    // New arrays of an enum's constants in declaration order, extended as by IntegerBits.
    public static extern string[] EnumNames(int type);
    public static extern long[] EnumValues(int type);
    // What a boxed enum, integer, char or bool holds, sign- or zero-extended as its type says.
    public static extern long IntegerBits(object box);
    // A box of an enum or integer type, holding the low bits.
    public static extern object BoxInteger(int type, long bits);

    // ---- Arrays of any rank. An index counts elements from the first, row by row.

    public static extern Array NewArray(int elementType, int length);
    // -1 if the array has no such dimension.
    public static extern int DimensionLength(Array array, int dimension);
    public static extern int LowerBound(Array array, int dimension);
    // The element, boxed if it is a value.
    public static extern object GetElement(Array array, int index);
    // Stores a reference or unboxes a value (null gives zero); false if the type does not fit.
    public static extern bool SetElement(Array array, int index, object value);
    // Moves elements, if the element types are the same or `from`'s reference type is assignable to `to`'s; else false.
    public static extern bool CopyArray(Array from, int fromIndex, Array to, int toIndex, int count);
    public static extern void ClearArray(Array array, int index, int count);
    // Fills an array of primitives from FieldData; false if the field is too short or the elements are not primitive.
    public static extern bool InitializeArray(Array array, int field);

    // ---- The collector

    public static extern void Collect();
    // Bytes that this thread has allocated so far, as a real runtime counts them.
    public static extern long AllocatedBytes();
    // Bytes in the heap now, counted likewise.
    public static extern long HeapBytes();
    // A weak cell, freed with its holder. The target may be null.
    public static extern int NewWeak(object holder, object target, bool trackResurrection);
    public static extern object GetWeak(int cell);
    public static extern void SetWeak(int cell, object target);
    // Takes the object off the list of those to finalize, or puts it back if its class has a finalizer.
    public static extern void SuppressFinalize(object value, bool suppress);
    // Blocks until an object awaits finalization. Calling it says that the previous one is done.
    public static extern object NextFinalizable();
    // Blocks until every queued finalizer is done.
    public static extern void WaitForFinalizers();

    // ---- Threads. The main thread's id is 0.

    // Makes a thread that will call `thread.Run()`, and returns its id without switching to it.
    public static extern int StartThread(Thread thread, bool background);
    public static extern int ThreadId();
    // Whether the thread is asleep or blocked.
    public static extern bool IsWaiting(int thread);
    // Whether the run may end while this thread lives.
    public static extern void SetBackground(int thread, bool background);
    // Waits for the thread to end; false on timeout. Here and below, an `ms` of 0 never blocks.
    public static extern bool Join(int thread, int ms);
    // Waits in virtual time; 0 only offers the other threads a turn.
    public static extern void Sleep(int ms);
    // Virtual milliseconds since the run began.
    public static extern long Now();
    // Takes the object's re-entrant monitor; false on timeout.
    public static extern bool Enter(object monitor, int ms);
    // Releases, once, a monitor that this thread holds.
    public static extern void Leave(object monitor);
    // Releases it wholly, and returns how many times it was held.
    public static extern int ExitAll(object monitor);
    public static extern bool Holds(object monitor);
    // Blocks until a Wake of this token, whose class names the wait in reports; false on timeout.
    public static extern bool Await(object token, int ms);
    // Wakes the longest waiter, or all, without switching to them.
    public static extern void Wake(object token, bool all);

    // ---- Loaders. The default loader's id is 0.

    public static extern int NewLoader(Runtime.Loader.AssemblyLoadContext context, bool collectible);
    // Whether the policy asks the default loader before `Load`.
    public static extern bool ParentFirst();
    // Whether the policy ignores `isCollectible` and `Unload`.
    public static extern bool UnloadsUnreachable();
    // The context object stops keeping its loader's types.
    public static extern void RequestUnload(int loader);
    // The assembly of this name that the loader has defined, or -1. Loader 0 also looks for files.
    public static extern int FindAssembly(int loader, string name);
    // The assemblies, other than the built-in one, that a file names. Throws FileNotFoundException.
    public static extern string[] References(string path);
    // Defines the file's assembly, or returns the one of its name that the loader has.
    // `references` answers References(path) in order, with -1 for one that was not found.
    public static extern int DefineAssembly(int loader, string path, int[] references);
    // The type with this full name ('+' before a nested one), or null.
    public static extern Type FindType(int assembly, string name);
    public static extern int AssemblyOf(int type);
    public static extern string AssemblyName(int assembly);
    // What NewLoader was given for the assembly's loader; null for a built-in loader.
    public static extern Runtime.Loader.AssemblyLoadContext ContextOf(int assembly);
    // For the trace: the loader looks among its own (0), calls `Load` (1) or asks the default loader (2).
    public static extern void LoaderAsked(int loader, string name, int step);
}
