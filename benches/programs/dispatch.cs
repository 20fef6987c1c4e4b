// Virtual and interface calls, at call sites that see one class and that see several.
using System;

interface IMeter
{
    int Read(int level);
}

abstract class Stage : IMeter
{
    protected int Setting;

    public abstract int Apply(int signal);
    public virtual int Cost => 1;
    public virtual int Read(int level) => level + Setting;
}

class Gain : Stage
{
    public Gain(int factor) { Setting = factor; }
    public override int Apply(int signal) => signal * Setting;
}

sealed class BiasedGain : Gain
{
    public BiasedGain(int factor) : base(factor) { }
    public override int Apply(int signal) => base.Apply(signal) + 7;
    public override int Cost => 3;
}

sealed class Scramble : Stage
{
    public Scramble(int shift) { Setting = shift; }
    public override int Apply(int signal) => signal ^ (signal >> Setting);
    public override int Read(int level) => level - Setting;
}

sealed class Delay : Stage
{
    public override int Apply(int signal)
    {
        int earlier = Setting;
        Setting = signal;
        return earlier + signal;
    }

    public override int Cost => 2;
}

sealed class Probe : IMeter
{
    int reads;

    int IMeter.Read(int level) => level ^ ++reads;
}

static class Program
{
    const int Rounds = 1800000;

    static int Pass(Stage[] stages, IMeter[] meters, IMeter probe, int signal)
    {
        foreach (Stage stage in stages)
            signal = stage.Apply(signal) + stage.Cost;
        foreach (IMeter meter in meters)
            signal = probe.Read(meter.Read(signal));
        return signal;
    }

    static void Main()
    {
        Stage[] stages = { new Gain(3), new Scramble(5), new Delay(), new BiasedGain(5), new Scramble(11) };
        IMeter[] meters = { stages[0], new Probe(), stages[1], stages[2] };
        IMeter probe = new Probe();
        int signal = 1;
        for (int round = 0; round < Rounds; round++)
            signal = Pass(stages, meters, probe, signal + round);
        Console.WriteLine(signal);
    }
}
