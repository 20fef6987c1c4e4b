// State machines: chained iterators, and a small stack interpreter around a switch.
using System;
using System.Collections.Generic;

enum Code : byte { Push, Load, Store, Add, Multiply, Less, JumpIfTrue, Halt }

sealed class Interpreter
{
    readonly int[] stack = new int[16], variables = new int[4];
    int top;

    void Push(int value) => stack[top++] = value;
    int Pop() => stack[--top];

    public int Run(Code[] codes, int[] operands)
    {
        for (int pc = 0; ; pc++)
            switch (codes[pc])
            {
                case Code.Push: Push(operands[pc]); break;
                case Code.Load: Push(variables[operands[pc]]); break;
                case Code.Store: variables[operands[pc]] = Pop(); break;
                case Code.Add: Push(Pop() + Pop()); break;
                case Code.Multiply: Push(Pop() * Pop()); break;
                case Code.Less: Push(Pop() > Pop() ? 1 : 0); break;
                case Code.JumpIfTrue: if (Pop() != 0) pc = operands[pc] - 1; break;
                default: return variables[1];
            }
    }
}

static class Program
{
    static IEnumerable<int> Count(int limit) { for (int i = 0; i < limit; i++) yield return i; }
    static IEnumerable<int> Odd(IEnumerable<int> source) { foreach (int n in source) if (n % 2 == 1) yield return n; }
    static IEnumerable<long> Squares(IEnumerable<int> source) { foreach (int n in source) yield return (long)n * n; }

    static void Main()
    {
        long sum = 0;
        for (int round = 0; round < 20; round++)
            foreach (long square in Squares(Odd(Count(100000)))) sum += square;
        Code[] codes =
        {
            Code.Load, Code.Push, Code.Multiply, Code.Load, Code.Add, Code.Store,
            Code.Load, Code.Push, Code.Add, Code.Store, Code.Load, Code.Push, Code.Less, Code.JumpIfTrue, Code.Halt,
        };
        int[] operands = { 1, 31, 0, 0, 0, 1, 0, 1, 0, 0, 0, 400000, 0, 0, 0 };
        Console.WriteLine(sum + new Interpreter().Run(codes, operands));
    }
}
