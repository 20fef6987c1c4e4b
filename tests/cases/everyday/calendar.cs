// about: Recurring meetings, durations and parsing dates.
// target: net
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

var start = DateTime.ParseExact("31/01/2024 09:30", "dd/MM/yyyy HH:mm", CultureInfo.InvariantCulture);
Meeting[] meetings = [new("Standup", start, TimeSpan.Parse("00:15:00"), Repeat.Weekdays), new("Review", start.AddHours(5.25), new(1, 30, 0), Repeat.Monthly)];
foreach (var meeting in meetings)
    foreach (var at in meeting.Occurrences().Skip(1).Take(3))
        Console.WriteLine($"{meeting.Title,-8} {at:dddd, MMMM d 'at' h:mm tt} until {TimeOnly.FromDateTime(at + meeting.Length)} (week {ISOWeek.GetWeekOfYear(at)})");
var total = meetings.Aggregate(TimeSpan.Zero, (sum, m) => sum + m.Length * 20);
Console.WriteLine($"{total} = {total.TotalHours:0.##} h = {total:d\\d\\ hh\\h}");
foreach (string text in new[] { "2024-02-29", "2023-02-29", "12/25/2024 5:30 PM", "1 March 2024" })
    Console.WriteLine(DateTime.TryParse(text, CultureInfo.InvariantCulture, out var parsed) ? $"{parsed:g}, in {(parsed.Date - start.Date).Days} days" : $"bad: {text}");
Console.WriteLine(meetings[1]);

enum Repeat { Weekdays, Monthly }
sealed record Meeting(string Title, DateTime First, TimeSpan Length, Repeat Repeat)
{
    public IEnumerable<DateTime> Occurrences()
    {
        for (int n = 0; ; n++)
            if (Repeat is Repeat.Monthly) yield return First.AddMonths(n);
            else if (First.AddDays(n) is { DayOfWeek: not (DayOfWeek.Saturday or DayOfWeek.Sunday) } day) yield return day;
    }
}
