// Assertions, and exceptions kept for later.
namespace System.Diagnostics
{
    public static partial class Debug
    {
        public static void Assert(bool condition) => Assert(condition, null);
        public static void Assert(bool condition, ref AssertInterpolatedStringHandler message) =>
            Assert(condition, message.ToString());
        public static void Assert(bool condition, string message, string detail) => Assert(condition, message + "\n" + detail);
        public static void Fail(string message) => Environment.FailFast("Assertion failed.\n" + message);

        public static void Assert(bool condition, string message)
        {
            if (!condition) Fail(message);
        }

        // Debug output goes to a debugger, and there is none.
        public static void WriteLine(string message) { }
        public static void WriteLine(object value) { }
        public static void Write(string message) { }
        public static void Print(string message) { }
        public static void WriteLine(string format, object[] arguments) { }

        public partial struct AssertInterpolatedStringHandler
        {
            public AssertInterpolatedStringHandler(int literalLength, int holes, bool condition, out bool needed) =>
                text = (needed = !condition) ? new() : null;

            public override string ToString() => text?.ToString();
        }
    }

    public static class Debugger
    {
        public static bool IsAttached => false;
    }
}

namespace System.Runtime.ExceptionServices
{
    public sealed class ExceptionDispatchInfo
    {
        public Exception SourceException { get; private set; }
        public static ExceptionDispatchInfo Capture(Exception error) => new() { SourceException = error };
        public void Throw() => Throw(SourceException);

        public static void Throw(Exception error)
        {
            error.resumesTrace = 1;
            throw error;
        }
    }
}
