// Should print "[Shop] " before each line, and prints "[] ".
// Settings' initializer calls Log, whose own initializer reads Settings.AppName before it is assigned.
using System;

static class Settings
{
    public static string Banner { get; } = Log.Format("settings loaded");
    public static string AppName { get; } = "Shop";
}

static class Log
{
    static readonly string Prefix = "[" + Settings.AppName + "] ";

    public static string Format(string message) => Prefix + message;
}

static class Program
{
    static void Main()
    {
        string banner = Settings.Banner;
        Console.WriteLine(banner);
        Console.WriteLine(Log.Format("ready"));
    }
}
