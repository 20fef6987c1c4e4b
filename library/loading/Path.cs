// Paths as text, with '/' between their parts.
namespace System.IO;

public static class Path
{
    public static readonly char DirectorySeparatorChar = '/';

    public static bool IsPathRooted(string path) => path is ['/', ..];
    public static string Combine(string a, string b, string c) => Combine(Combine(a, b), c);
    public static string Combine(string a, string b, string c, string d) => Combine(Combine(a, b, c), d);
    public static string Combine(string[] parts) => Linq.Enumerable.Aggregate(parts, "", Combine);
    public static string Combine(ReadOnlySpan<string> parts) => Combine(parts.ToArray());

    // Paths are relative to the program's folder, wherever that is.
    public static string GetFullPath(string path) => path;

    public static string Combine(string path1, string path2)
    {
        Require.NotNull(path1);
        Require.NotNull(path2);
        return IsPathRooted(path2) ? path2 : Join(path1, path2);
    }

    public static string Join(string a, string b) => a is [.., not '/'] && b is [not '/', ..] ? a + "/" + b : a + b;
    public static string Join(string a, string b, string c) => Join(Join(a, b), c);
    public static bool HasExtension(string path) => GetExtension(path) is { Length: > 1 };
    public static string ChangeExtension(string path, string extension) =>
        path?[..^GetExtension(path).Length] + (extension is null or ['.', ..] ? extension : "." + extension);
    public static string GetFileName(string path) => path?[(path.LastIndexOf('/') + 1)..];
    public static string GetDirectoryName(string path) =>
        path is null or "" or "/" ? null : path[..Math.Max(path.LastIndexOf('/'), IsPathRooted(path) ? 1 : 0)];
    public static string GetExtension(string path) => GetFileName(path)?[GetFileNameWithoutExtension(path).Length..];
    public static string GetFileNameWithoutExtension(string path) =>
        GetFileName(path) is { } name && name.LastIndexOf('.') is >= 0 and var dot ? name[..dot] : GetFileName(path);
}

public partial class FileNotFoundException
{
    public FileNotFoundException(string message, string fileName) : this(message) => FileName = fileName;

    public string FileName { get; }
}
