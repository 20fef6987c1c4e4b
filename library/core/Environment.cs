// The process, which sees nothing of the real machine.
namespace System;

public static class Environment
{
    public static string NewLine => "\n";
    public static bool Is64BitProcess => true;
    public static int ProcessorCount => 1;
    public static int TickCount => (int)Native.Now();
    public static long TickCount64 => Native.Now();
    public static int CurrentManagedThreadId => Native.ThreadId() + 1;
    public static int ExitCode { get => Native.GetExitCode(); set => Native.SetExitCode(value); }
    public static void Exit(int code) => Native.Exit(code);
    public static string GetEnvironmentVariable(string name) => null;

    public static void FailFast(string message)
    {
        Native.Write(2, "Process terminated.\n" + message, true);
        Exit(134);
    }
}

public sealed class AppDomain
{
    AppDomain() { }

    public static AppDomain CurrentDomain => field ??= new();
    public string BaseDirectory => AppContext.BaseDirectory;
}

public static class AppContext
{
    // Paths are relative to the program's own folder.
    public static string BaseDirectory => "./";
}
