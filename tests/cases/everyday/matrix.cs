// about: Generic math and static abstract members.
// target: net
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

Console.WriteLine($"{Sum(1, 2, 3)} {Sum(1.5, 2.25)} {Sum(1.10m, 2.20m)} {Mean<float>([1, 2, 4]):F3} {Gcd(84L, 36L)}");
var fibonacci = new Matrix<long>(new long[,] { { 1, 1 }, { 1, 0 } });
Console.WriteLine(Enumerable.Repeat(fibonacci, 50).Aggregate((a, b) => a * b));
Console.WriteLine(string.Join(" ", ParseAll<int>("3,4,5").Concat(ParseAll<int>("-1"))));
Console.WriteLine(Describe<Metre>(12.345) + ", " + Describe<Foot>(12.345));

static T Sum<T>(params ReadOnlySpan<T> values) where T : INumber<T>
{
    T total = T.Zero;
    foreach (var value in values) total += value;
    return total;
}
static T Mean<T>(T[] values) where T : INumber<T> => Sum<T>(values) / T.CreateChecked(values.Length);
static T Gcd<T>(T a, T b) where T : IBinaryInteger<T> => T.IsZero(b) ? T.Abs(a) : Gcd(b, a % b);
static IEnumerable<T> ParseAll<T>(string text) where T : IParsable<T> => text.Split(',').Select(part => T.Parse(part, null));
static string Describe<TUnit>(double metres) where TUnit : IUnit => $"{metres / TUnit.Metres:0.0#} {TUnit.Symbol}";

interface IUnit { static abstract double Metres { get; } static virtual string Symbol => "m"; }
struct Metre : IUnit { public static double Metres => 1; }
struct Foot : IUnit { public static double Metres => 0.3048; public static string Symbol => "ft"; }

sealed class Matrix<T>(T[,] cells) where T : INumber<T>
{
    int Size => cells.GetLength(0);
    public T this[int row, int column] => cells[row, column];

    public static Matrix<T> operator *(Matrix<T> a, Matrix<T> b)
    {
        var product = new T[a.Size, a.Size];
        for (int i = 0; i < a.Size; i++)
            for (int j = 0; j < a.Size; j++)
                for (int k = 0; k < a.Size; k++) product[i, j] = checked(product[i, j] + a[i, k] * b[k, j]);
        return new(product);
    }

    public override string ToString() => string.Join(" | ", cells.Cast<T>().Chunk(Size).Select(row => string.Join(' ', row)));
}
