// about: Layered settings with typed reads and templates.
// target: net
using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

var defaults = ImmutableSortedDictionary<string, string>.Empty.Add("port", "80").Add("timeout", "00:00:30").Add("ratio", "0.5");
var settings = """
    # comment
    port = 8080
    url = http://${host}:${port}/
    host = example.org
    debug = TRUE
    """.Split('\n').Select(l => Regex.Match(l, @"^\s*(?<key>\w+)\s*=\s*(?<value>.*?)\s*$")).Where(m => m.Success)
    .Aggregate(defaults, (all, m) => all.SetItem(m.Groups["key"].Value, m.Groups["value"].Value));
foreach (var (key, value) in settings) Console.WriteLine($"{key,8} = {Expand(value)}");
Console.WriteLine($"{Get<int>("port") + 1} {Get<TimeSpan>("timeout").TotalMinutes} {Get<bool>("debug")} {Get("missing", 1.5m)} {defaults["port"]}");
Console.WriteLine(Convert.ChangeType(settings["ratio"], typeof(double), CultureInfo.InvariantCulture) is double and < 1);
try { Get<int>("host"); } catch (FormatException e) { Console.WriteLine(e.Message); }

string Expand(string text) => Regex.Replace(text, @"\$\{(\w+)\}", m => Expand(settings.GetValueOrDefault(m.Groups[1].Value, "")));
T? Get<T>(string key, T? fallback = default) where T : IParsable<T> => settings.TryGetValue(key, out var text) ? T.Parse(text, CultureInfo.InvariantCulture) : fallback;
