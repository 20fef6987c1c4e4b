// about: Events, flags, nullable values and disposal.
// target: net
// build: debug
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Linq;
using System.Runtime.CompilerServices;

var thermostat = new Thermostat { Room = "hall" };
thermostat.PropertyChanged += (sender, e) => Console.WriteLine($"{((Thermostat)sender!).Room}.{e.PropertyName} changed");
using (thermostat.OnAlarm((_, e) => Console.WriteLine($"alarm {e.State} ({e.State:D}) at {e.Reading:+0.0;-0.0}")))
{
    thermostat.Reading = 21.5;
    thermostat.Reading = 21.5;
    thermostat.Reading = -4;
}
thermostat.Reading = 40;
thermostat.Reading = null;
Console.WriteLine($"{thermostat.Reading?.ToString() ?? "none"} {thermostat.Reading > 3} {thermostat.Reading.GetValueOrDefault(7)}");
Console.WriteLine(string.Join("/", Enum.GetValues<State>()) + " " + Enum.Parse<State>("heating, FROST", ignoreCase: true).HasFlag(State.Frost));
try { Console.WriteLine(thermostat.Reading!.Value); }
catch (InvalidOperationException e) { Console.WriteLine(e.Message); }

[Flags] enum State { Idle = 0, Heating = 1, Cooling = 2, Frost = 4 }
sealed class AlarmEventArgs(State state, double reading) : EventArgs { public State State => state; public double Reading => reading; }

sealed class Thermostat : INotifyPropertyChanged
{
    public event PropertyChangedEventHandler? PropertyChanged;
    event EventHandler<AlarmEventArgs>? Alarm;
    public required string Room { get; init; }

    public double? Reading
    {
        get;
        set
        {
            if (Set(ref field, value) && value is double t and (< 0 or > 35)) Alarm?.Invoke(this, new(t < 0 ? State.Heating | State.Frost : State.Cooling, t));
        }
    }

    bool Set<T>(ref T place, T value, [CallerMemberName] string name = "")
    {
        if (EqualityComparer<T>.Default.Equals(place, value)) return false;
        place = value;
        PropertyChanged?.Invoke(this, new PropertyChangedEventArgs(name));
        return true;
    }

    public IDisposable OnAlarm(EventHandler<AlarmEventArgs> handler)
    {
        Alarm += handler;
        return new Subscription(() => Alarm -= handler);
    }

    sealed class Subscription(Action end) : IDisposable { public void Dispose() => end(); }
}
