// Text made safe for a web page.
namespace System.Net;

public static class WebUtility
{
    public static string HtmlEncode(string text) => text is null ? null
        : string.Concat(Linq.Enumerable.Select(text.EnumerateRunes(), Escape));

    static string Escape(Rune rune) => rune.Value switch
    {
        '<' => "&lt;",
        '>' => "&gt;",
        '&' => "&amp;",
        '"' => "&quot;",
        '\'' or (>= 160 and < 256) or > char.MaxValue => $"&#{rune.Value};",
        _ => rune.ToString(),
    };
}
