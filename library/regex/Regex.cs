// Regular expressions.
namespace System.Text.RegularExpressions;

[Flags]
public enum RegexOptions { None, IgnoreCase, Multiline, ExplicitCapture = 4, Singleline = 16, IgnorePatternWhitespace = 32, RightToLeft = 64 }

public delegate string MatchEvaluator(Match match);

public partial class Regex(string pattern, RegexOptions options)
{
    readonly Pattern compiled = new(pattern ?? throw new ArgumentNullException("pattern"), options);

    public Regex(string pattern) : this(pattern, default) { }
    public Regex(string pattern, RegexOptions options, TimeSpan timeout) : this(pattern, options) { }

    public RegexOptions Options => options;
    public override string ToString() => pattern;
    public string[] GetGroupNames() => compiled.Slots.ConvertAll(slot => slot.Name).ToArray();

    public Match Match(string input) => Match(input, 0);
    public Match Match(string input, int start) => compiled.Find(input ?? throw new ArgumentNullException("input"), start);
    public bool IsMatch(string input) => Match(input).Success;
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input.ToString());
    public int Count(string input) => Matches(input).Count;
    public string Replace(string input, string replacement) => Replace(input, replacement, -1);
    public string Replace(string input, string replacement, int count) => Replace(input, match => match.Result(replacement), count);
    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public MatchCollection Matches(string input)
    {
        var matches = new List<Match>();
        for (Match match = Match(input); match.Success; match = match.NextMatch()) matches.Add(match);
        return new(matches);
    }

    public string Replace(string input, MatchEvaluator evaluator, int count)
    {
        var (result, done) = (new StringBuilder(), 0);
        for (Match match = Match(input); match.Success && count-- != 0; done = match.End, match = match.NextMatch())
            result.Append(input[done..match.Index]).Append(evaluator(match));
        return result.Append(input[done..]).ToString();
    }

    public string[] Split(string input)
    {
        var (parts, done) = (new List<string>(), 0);
        foreach (Match match in Matches(input))
        {
            parts.Add(input[done..match.Index]);
            for (int i = 1; i < match.Groups.Count; i++)
                if (match.Groups[i].Success) parts.Add(match.Groups[i].Value);
            done = match.End;
        }
        return [.. parts, input[done..]];
    }

    public static string Escape(string text) => Replace(text, @"[\\*+?|{[()^$.# \t\n\r\f]",
        match => @"\" + match.Value switch { "\t" => "t", "\n" => "n", "\r" => "r", "\f" => "f", var other => other });
}
