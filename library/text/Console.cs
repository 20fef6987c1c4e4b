// The standard streams. Input is empty, unless the program supplies it.
namespace System;

using IO;

public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
    DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White,
}

public static partial class Console
{
    // Null unless redirected, so that plain output goes straight to the VM.
    static TextWriter output, error;

    public static TextWriter Out => output ?? new StandardWriter(1);
    public static TextWriter Error => error ?? new StandardWriter(2);
    public static void SetOut(TextWriter newOut) => output = newOut ?? throw new ArgumentNullException("newOut");
    public static void SetError(TextWriter newError) => error = newError ?? throw new ArgumentNullException("newError");
    public static TextReader In { get => field ??= new StringReader(""); private set; }
    public static void SetIn(TextReader newIn) => In = newIn ?? throw new ArgumentNullException("newIn");
    public static string ReadLine() => In.ReadLine();
    public static int Read() => In.Read();
    public static Encoding OutputEncoding { get => Encoding.UTF8; set => Require.NotNull(value); }

    // The output is not a terminal, so it has no colours.
    public static bool IsOutputRedirected => true;
    public static bool IsInputRedirected => true;
    public static ConsoleColor ForegroundColor { get => ConsoleColor.Gray; set { } }
    public static ConsoleColor BackgroundColor { get => ConsoleColor.Black; set { } }
    public static void ResetColor() { }

    public static void Write(char value) => Write(value.ToString());
    public static void WriteLine(char value) => WriteLine(value.ToString());
    public static void WriteLine() => WriteLine("");

    public static void Write(string text)
    {
        if (output == null) Native.Write(1, text, false);
        else output.Write(text);
    }

    public static void WriteLine(string text)
    {
        if (output == null) Native.Write(1, text, true);
        else output.WriteLine(text);
    }

    sealed class StandardWriter(int stream) : TextWriter
    {
        public override void Write(char value) => Write(value.ToString());
        public override void Write(string text) => Native.Write(stream, text, false);
        public override void WriteLine(string text) => Native.Write(stream, text, true);
    }
}
