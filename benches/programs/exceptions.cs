// Throw and catch across frames, with finally blocks, a filter and a rethrow.
using System;

class Refusal : Exception
{
    public readonly int Code;

    public Refusal(int code) { Code = code; }
}

sealed class FirmRefusal : Refusal
{
    public FirmRefusal(int code) : base(code) { }
}

static class Program
{
    const int Rounds = 450000;

    static int cleanups;

    static int Descend(int depth, int ticket)
    {
        if (depth == 0)
        {
            if (ticket % 4 == 1)
                throw new Refusal(ticket);
            if (ticket % 4 == 2)
                throw new FirmRefusal(ticket);
            return ticket;
        }
        try
        {
            return Descend(depth - 1, ticket) + 1;
        }
        finally
        {
            cleanups++;
        }
    }

    static int Attempt(int ticket)
    {
        try
        {
            return Descend(3, ticket);
        }
        catch (FirmRefusal refusal)
        {
            if (refusal.Code % 3 == 0)
                throw;
            return -1;
        }
    }

    static void Main()
    {
        int sum = 0;
        for (int ticket = 0; ticket < Rounds; ticket++)
        {
            try
            {
                sum += Attempt(ticket);
            }
            catch (Refusal refusal) when (refusal.Code % 5 == 0)
            {
                sum ^= refusal.Code;
            }
            catch (Refusal refusal)
            {
                sum -= refusal.Code >> 1;
            }
        }
        Console.WriteLine(sum + cleanups);
    }
}
