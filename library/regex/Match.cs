// What a regular expression found.
namespace System.Text.RegularExpressions;

using Linq;

public class Capture(string text, int start, int end)
{
    internal string Text => text;
    internal int End => end;
    public int Index => Math.Max(start, 0);
    public int Length => start < 0 ? 0 : end - start;
    public string Value => text.Substring(Index, Length);
    public ReadOnlySpan<char> ValueSpan => Value;
    public override string ToString() => Value;
}

public class Group(string name, string text, int start, int end) : Capture(text, start, end)
{
    public string Name => name;
    public bool Success { get; } = start >= 0;
}

public class Match : Group
{
    readonly Pattern pattern;

    internal Match(Pattern pattern, string text, int start, int end) : base("0", text, start, end)
    {
        this.pattern = pattern;
        Groups = new([this, .. pattern.Slots.Skip(1).Where(_ => Success).Select(slot => new Group(slot.Name, text, slot.Start, slot.End))]);
    }

    public virtual GroupCollection Groups { get; }
    public Match NextMatch() => Success ? pattern.Find(Text, End + (Length == 0 ? 1 : 0)) : this;

    static Regex Substitution => field ??= new(@"\$(?:(\d+)|\{(\w+)\}|[$&])");
    public virtual string Result(string replacement) => Substitution.Replace(replacement, mark =>
        mark.Value == "$$" ? "$" : mark.Value == "$&" ? Value
        : Groups.TryGetValue(mark.Groups[1].Value + mark.Groups[2].Value, out Group group) ? group.Value : mark.Value);
}

public class GroupCollection(Group[] groups) : Collections.ObjectModel.ReadOnlyCollection<Group>(groups)
{
    public new Group this[int number] => this[number.ToString()];
    public Group this[string name] => TryGetValue(name, out Group group) ? group : new("", "", -1, -1);
    public IEnumerable<string> Keys => groups.Select(group => group.Name);
    public IEnumerable<Group> Values => groups;
    public bool ContainsKey(string name) => TryGetValue(name, out _);
    public bool TryGetValue(string name, out Group group) =>
        (group = int.TryParse(name, out int number) ? groups.ElementAtOrDefault(number)
        : Array.Find(groups, it => it.Name == name)) != null;
    public new IEnumerator GetEnumerator() => groups.GetEnumerator();
}

public class MatchCollection(List<Match> matches) : Collections.ObjectModel.ReadOnlyCollection<Match>(matches)
{
    public new Match this[int index] => matches[index];
    public new IEnumerator GetEnumerator() => matches.GetEnumerator();
}
