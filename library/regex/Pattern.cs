// Turns a pattern into a backtracking matcher. Matching never calls the program, so its state can live here.
namespace System.Text.RegularExpressions;

sealed class Pattern
{
    // Whether the rest of the pattern matches from a position.
    delegate bool Step(int at);
    // A part of the pattern, given what follows it.
    delegate Step Node(Step next);

    public sealed class Slot(string name)
    {
        public string Name = name;
        public int Start, End;
    }

    // The whole match, the numbered groups, and then the named ones.
    public readonly List<Slot> Slots = [new("0")];
    readonly List<Slot> named = new();
    readonly string source;
    readonly Step first;
    RegexOptions options;
    int read, reached;
    string text;

    public Pattern(string source, RegexOptions options)
    {
        (this.source, this.options) = (source, options);
        if (Has(RegexOptions.RightToLeft)) throw Unsupported("RightToLeft");
        first = Alternatives()(at => (reached = at) >= 0);
        if (Skip(")")) throw Invalid("Too many )'s.");
        Slots.AddRange(named);
    }

    public Match Find(string input, int start)
    {
        text = input;
        foreach (Slot slot in Slots) slot.Start = -1;
        while (start <= input.Length && !first(start)) start++;
        return new(this, input, start <= input.Length ? start : -1, reached);
    }

    bool Has(RegexOptions option) => (options & option) != 0;
    bool Sees(string marks) => read < source.Length && marks.Contains(source[read]);
    bool Skip(string mark) => source.AsSpan(read).StartsWith(mark) && (read += mark.Length) > 0;
    char Take(string lack) => read < source.Length ? source[read++] : throw Invalid(lack);
    RegexParseException Invalid(string why) => new($"Invalid pattern '{source}' at offset {read}. {why}");
    static NotSupportedException Unsupported(string what) => new($"cilvm's regular expressions lack {what}.");

    string Until(char end)
    {
        int start = read;
        while (Take("Unrecognized grouping construct.") != end) { }
        return source[start..(read - 1)];
    }

    int? Number()
    {
        int start = read;
        while (Sees("0123456789")) read++;
        return read > start ? int.Parse(source[start..read]) : null;
    }

    bool SkipSpace()
    {
        while (Has(RegexOptions.IgnorePatternWhitespace) && Sees(" \t\r\n#"))
            read = !Sees("#") ? read + 1 : source.IndexOf('\n', read) is >= 0 and var end ? end : source.Length;
        return read < source.Length;
    }

    Node Alternatives()
    {
        var parts = new Stack<Node>();
        while (SkipSpace() && !Sees("|)")) parts.Push(Repetition());
        Node sequence = next => Linq.Enumerable.Aggregate(parts, next, (rest, part) => part(rest));
        if (!Skip("|")) return sequence;
        Node others = Alternatives();
        return next => (sequence(next), others(next)) is var (one, other) ? at => one(at) || other(at) : null;
    }

    Node Repetition()
    {
        Node atom = Atom(out Predicate<char> single);
        SkipSpace();
        if (Bounds() is not var (least, most)) return atom;
        bool lazy = Skip("?");
        return next => single != null ? Run(single, least, most, lazy, next) : Loop(atom, least, most, lazy, next);
    }

    (int, int)? Bounds()
    {
        if (Sees("*+?")) return source[read++] switch { '*' => (0, int.MaxValue), '+' => (1, int.MaxValue), _ => (0, 1) };
        int start = read;
        if (Skip("{") && Number() is { } least && (Skip(",") ? Number() ?? int.MaxValue : least) is var most && Skip("}")) return (least, most);
        read = start;
        return null;
    }

    // Repeats one character, without the recursion that a loop takes.
    Step Run(Predicate<char> single, int least, int most, bool lazy, Step next) => at =>
    {
        int count = 0;
        for (; count < most && at + count < text.Length && single(text[at + count]); count++)
            if (lazy && count >= least && next(at + count)) return true;
        for (int fewest = lazy ? Math.Max(count, least) : least; count >= fewest; count--)
            if (next(at + count)) return true;
        return false;
    };

    static Step Loop(Node atom, int least, int most, bool lazy, Step next)
    {
        // The rounds so far, and where the latest began, since an empty round ends the loop.
        (int Count, int At) state = default;
        Step body = null;
        body = atom(at => Round(at, state.Count + 1, state.At));
        return at => Round(at, 0, -1);

        bool Round(int at, int count, int previous)
        {
            var saved = state;
            bool Again() => count < most && (at != previous || count < least) && (state = (count, at)).Count >= 0 && body(at);
            bool Leave() => count >= least && (state = saved).Count >= 0 && next(at);
            bool matched = lazy ? Leave() || Again() : Again() || Leave();
            state = saved;
            return matched;
        }
    }

    Node Atom(out Predicate<char> single)
    {
        single = null;
        bool lines = Has(RegexOptions.Multiline), anything = Has(RegexOptions.Singleline);
        if (Sees("*+?")) throw Invalid($"Quantifier '{source[read++]}' following nothing.");
        if (Skip("(")) return Group();
        if (Skip(@"\A") || (!lines && Skip("^"))) return Check(at => at == 0);
        if (Skip(@"\Z") || (!lines && Skip("$"))) return Check(at => at == text.Length || (at == text.Length - 1 && text[at] == '\n'));
        if (Skip(@"\z")) return Check(at => at == text.Length);
        if (Skip("^")) return Check(at => at == 0 || text[at - 1] == '\n');
        if (Skip("$")) return Check(at => at == text.Length || text[at] == '\n');
        if (Skip(@"\b")) return Check(IsBoundary);
        if (Skip(@"\B")) return Check(at => !IsBoundary(at));
        if (Skip(@"\k<")) return Echo(Until('>'));
        if (source.AsSpan(read) is ['\\', >= '1' and <= '9', ..] && Skip(@"\")) return Echo(Number().ToString());
        Predicate<char> test = single = Skip(".") ? c => anything || c != '\n' : Skip("[") ? Class() : Folded(Character(out _));
        return next => at => at < text.Length && test(text[at]) && next(at + 1);
    }

    static Node Check(Step holds) => next => at => holds(at) && next(at);
    static bool IsWord(char c) => c == '_' || char.IsLetterOrDigit(c);
    bool IsBoundary(int at) => (at > 0 && IsWord(text[at - 1])) != (at < text.Length && IsWord(text[at]));

    Node Echo(string name)
    {
        var how = Has(RegexOptions.IgnoreCase) ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        return next => at => Slots.Find(slot => slot.Name == name) is { Start: >= 0 } slot
            && text.AsSpan(at).StartsWith(text[slot.Start..slot.End], how) && next(at + slot.End - slot.Start);
    }

    Node Group()
    {
        if (Skip("?:")) return Enclosed();
        if (Skip("?=")) return Ahead(true);
        if (Skip("?!")) return Ahead(false);
        if (Skip("?<=")) return Behind(true);
        if (Skip("?<!")) return Behind(false);
        if (Skip("?<")) return Captured(named, Until('>'));
        if (Skip("?i)") && (options |= RegexOptions.IgnoreCase) != 0) return next => next;
        if (Sees("?")) throw Unsupported($"the group at offset {read} of '{source}'");
        return Has(RegexOptions.ExplicitCapture) ? Enclosed() : Captured(Slots, Slots.Count.ToString());
    }

    Node Enclosed()
    {
        var (outer, inner) = (options, Alternatives());
        options = outer;
        return Skip(")") ? inner : throw Invalid("Not enough )'s.");
    }

    Node Ahead(bool wanted)
    {
        Step inner = Enclosed()(_ => true);
        return Check(at => inner(at) == wanted);
    }

    Node Behind(bool wanted)
    {
        int end = 0;
        Step inner = Enclosed()(at => at == end);
        return Check(at =>
        {
            for (end = at; at >= 0 && !inner(at);) at--;
            return at >= 0 == wanted;
        });
    }

    Node Captured(List<Slot> slots, string name)
    {
        if (!slots.Exists(known => known.Name == name)) slots.Add(new(name));
        var (slot, inner, opened) = (slots.Find(known => known.Name == name), Enclosed(), 0);
        return next =>
        {
            Step body = inner(at =>
            {
                var saved = (slot.Start, slot.End, opened);
                (slot.Start, slot.End) = (opened, at);
                if (next(at)) return true;
                (slot.Start, slot.End, opened) = saved;
                return false;
            });
            return at => body(opened = at);
        };
    }

    Predicate<char> Folded(Predicate<char> test) => Has(RegexOptions.IgnoreCase) ? c => test(char.ToLower(c)) || test(char.ToUpper(c))
    : test;

    Predicate<char> Class()
    {
        var (negated, members) = (Skip("^"), new List<Predicate<char>>());
        do
        {
            if (read == source.Length) throw Invalid("Unterminated [] set.");
            if (members.Count > 0 && Skip("-[")) throw Unsupported("the subtraction of classes");
            Predicate<char> member = Character(out char? low);
            if (low != null && source.AsSpan(read) is ['-', not (']' or '['), ..] && Skip("-") && Character(out char? high) != null)
                member = c => c >= low && c <= high;
            members.Add(member);
        }
        while (!Skip("]"));
        Predicate<char> any = Folded(c => members.Exists(member => member(c)));
        return c => any(c) != negated;
    }

    // One character or escape. `literal` is null if it stands for a class.
    Predicate<char> Character(out char? literal)
    {
        literal = null;
        char c = source[read++];
        if (c == '\\')
        {
            char escape = Take(@"Illegal \ at end of pattern.");
            Predicate<char> kind =
                char.ToLower(escape) switch { 'd' => char.IsDigit, 'w' => IsWord, 's' => char.IsWhiteSpace, 'p' => Category(), _ => null };
            if (kind != null) return other => kind(other) == char.IsLower(escape);
            c = escape is 'u' or 'x' ? (char)Convert.ToInt32(source[read..(read += escape == 'u' ? 4 : 2)], 16)
                : "0abtnvfr".IndexOf(escape) is >= 0 and var index ? "\0\a\b\t\n\v\f\r"[index]
                : IsWord(escape) ? throw Invalid($@"Unrecognized escape sequence \{escape}.") : escape;
        }
        literal = c;
        return other => other == c;
    }

    Predicate<char> Category()
    {
        const string Names = "LuLlLtLmLoMnMcMeNdNlNoZsZlZpCcCfCsCoPcPdPsPePiPfPoSmScSkSoCn";
        string name = Skip("{") ? Until('}') : throw Invalid(@"Malformed \p{X} character escape.");
        return name.Length > 2 ? throw Unsupported("named blocks") : c => Names.AsSpan(2 * (int)char.GetUnicodeCategory(c)).StartsWith(name);
    }
}

public sealed class RegexParseException(string message) : ArgumentException(message);
