// about: Regular expressions: groups, repetition, lookaround and replacement.
// target: net
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

const string Text = "On 2024-03-09, Ann_Lee paid $1,250.50 to bob@example.org;\nthe the end (a(b)c) AAbb";
string[] patterns =
[
    @"\d+", @"(?<y>\d{4})-(\d\d)-(?<d>\d{1,2})", @"\b[A-Z]\w*", @"[\w.]+@\w+(\.\w+)+", @"\$\d{1,3}(,\d{3})*(\.\d+)?", @"\b(\w+) \1\b",
    @"\(.*?\)", @"\(.*\)", @"(?<=\$)[^ ]+", @"\w+(?=;)", @"(?<![a-z])b+", @"(?i)a{2}B{2}$", @"^\w+", @"(a|b|\(|\))+c", @"(?:(\d)+?-)+", @"(x*)*the",
    @"\p{Lu}\P{Lu}", @"[^\w\s-]{2,}", @"((\w)(\w)?)+@", @"(e|n|d){2,3}?", @"zzz|",
];
foreach (string pattern in patterns)
    Console.WriteLine($"{pattern}: " + string.Join(" ", Regex.Matches(Text, pattern).Take(4).Select(m => $"{m.Index}[{string.Join("|", m.Groups.Values)}]")));
Console.WriteLine(Regex.Replace(Text[..14], patterns[1], "${d}/$1/${y} $$ $9 ($&)"));
Console.WriteLine(Regex.Replace("snake_case_name", "_([a-z])", m => m.Groups[1].Value.ToUpper()));
Console.WriteLine(string.Join("|", Regex.Split("1 + 22*3", @"\s*([+*])\s*")) + " " + Regex.Escape("a.b (c)"));
Console.WriteLine(Regex.Count(Text, "^ \\w+  # a word", RegexOptions.Multiline | RegexOptions.IgnorePatternWhitespace));
foreach (Match match in new Regex("(?<word>AA)(z)?", RegexOptions.IgnoreCase | RegexOptions.Compiled).Matches(Text))
    Console.WriteLine($"{match.Groups["word"].Index} {match.Groups[1].Success} {match.Groups["none"].Success} {match.NextMatch().Success}");
foreach (string bad in new[] { "(a", "a)", "[a", "*a", @"\q" })
    try { _ = new Regex(bad); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
