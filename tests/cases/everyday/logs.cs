// about: A log file parsed and summarized.
// target: net
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

const string Log = """
    2024-03-01T08:15:00Z INFO  api    120ms GET /users
    2024-03-01T08:15:02Z WARN  db     950ms slow query
    2024-03-01T09:01:10Z ERROR api   3010ms POST /orders
    not a log line
    2024-03-02T10:30:45Z info  cache    3ms hit
    """;
List<Entry> entries = [];
using (var reader = new StringReader(Log))
    while (reader.ReadLine() is { } line)
        if (line.Split(' ', 5, StringSplitOptions.RemoveEmptyEntries) is [var time, var level, var source, [.. var ms, 'm', 's'], var text]
            && DateTime.TryParse(time, CultureInfo.InvariantCulture, DateTimeStyles.AdjustToUniversal, out var at))
            entries.Add(new(at, Enum.Parse<Level>(level, true), source, TimeSpan.FromMilliseconds(int.Parse(ms)), text));
        else Console.WriteLine($"skipped: {line}");

var report = new StringBuilder();
foreach (var day in entries.GroupBy(e => e.At.Date).OrderByDescending(g => g.Count()))
    report.AppendLine($"{day.Key:ddd d MMM}: {day.Count()} entries, mean {day.Average(e => e.Took.TotalMilliseconds):F1} ms, worst {day.Max(e => e.Level)}");
report.AppendFormat("{0,-8}|{1,8:g}|", "span", entries[^1].At - entries[0].At).AppendLine().Append('-', 20);
Console.WriteLine(report);
Console.WriteLine(entries.MaxBy(e => e.Took));
Console.WriteLine($"{entries[0].At:O} {entries[0].At.Kind}");

enum Level { Info, Warn, Error }
record Entry(DateTime At, Level Level, string Source, TimeSpan Took, string Text);
