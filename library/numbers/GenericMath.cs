// The interfaces of generic math. Default members spare the library's own numbers their boilerplate.
namespace System.Numerics;

public interface IAdditiveIdentity<T, R> { static abstract R AdditiveIdentity { get; } }
public interface IMultiplicativeIdentity<T, R> { static abstract R MultiplicativeIdentity { get; } }

public interface IMinMaxValue<T>
{
    static abstract T MinValue { get; }
    static abstract T MaxValue { get; }
}

public interface INumberBase<T> : IAdditionOperators<T, T, T>, ISubtractionOperators<T, T, T>, IMultiplyOperators<T, T, T>,
    IDivisionOperators<T, T, T>, IIncrementOperators<T>, IDecrementOperators<T>, IUnaryNegationOperators<T, T>, IUnaryPlusOperators<T, T>,
    IEqualityOperators<T, T, bool>, IAdditiveIdentity<T, T>, IMultiplicativeIdentity<T, T>, IEquatable<T>, ISpanFormattable, ISpanParsable<T>
    where T : INumberBase<T>
{
    static abstract T Zero { get; }
    static abstract T One { get; }
    static abstract T Abs(T value);
    static abstract bool IsNegative(T value);
    static abstract bool IsInteger(T value);
    static abstract bool IsEvenInteger(T value);
    static abstract bool IsOddInteger(T value);
    static abstract T CreateChecked<U>(U value);
    static virtual T CreateSaturating<U>(U value) => T.CreateChecked(value);
    static virtual T CreateTruncating<U>(U value) => T.CreateSaturating(value);
    static virtual bool IsZero(T value) => value == T.Zero;
    static virtual bool IsPositive(T value) => !T.IsNegative(value);
    static virtual bool IsNaN(T value) => false;
    static virtual bool IsInfinity(T value) => false;
    static virtual bool IsFinite(T value) => true;
    static abstract T Parse(string text, NumberStyles styles, IFormatProvider provider);
    static abstract bool TryParse(string text, NumberStyles styles, IFormatProvider provider, out T result);
}

public interface INumber<T> : INumberBase<T>, IModulusOperators<T, T, T>, IComparisonOperators<T, T, bool>, IComparable, IComparable<T>
    where T : INumber<T>
{
    static virtual T Min(T a, T b) => a <= b ? a : b;
    static virtual T Max(T a, T b) => a >= b ? a : b;
    static virtual T Clamp(T value, T min, T max) => T.Min(T.Max(value, min), max);
    static virtual int Sign(T value) => value < T.Zero ? -1 : value > T.Zero ? 1 : 0;
}

public interface ISignedNumber<T> where T : INumberBase<T> { static virtual T NegativeOne => -T.One; }
public interface IUnsignedNumber<T>;

public interface IBinaryNumber<T> : INumber<T>, IBitwiseOperators<T, T, T> where T : IBinaryNumber<T>
{
    static abstract bool IsPow2(T value);
    static abstract T Log2(T value);
}

public interface IBinaryInteger<T> : IBinaryNumber<T>, IShiftOperators<T, int, T> where T : IBinaryInteger<T>
{
    static abstract T PopCount(T value);
    static virtual (T Quotient, T Remainder) DivRem(T a, T b) => (a / b, a % b);
}

public interface IFloatingPoint<T> : INumber<T>, ISignedNumber<T>, IFloatingPointConstants<T> where T : IFloatingPoint<T>
{
    static abstract T Floor(T x);
    static abstract T Ceiling(T x);
    static abstract T Truncate(T x);
    static abstract T Round(T x);
    static abstract T Round(T x, int digits);
    static abstract T Round(T x, int digits, MidpointRounding mode);
}

public interface IFloatingPointConstants<T> where T : INumberBase<T>
{
    static virtual T E => T.CreateChecked(2.718281828459045);
    static virtual T Pi => T.CreateChecked(3.141592653589793);
    static virtual T Tau => T.CreateChecked(6.283185307179586);
}

public interface IRootFunctions<T> { static abstract T Sqrt(T x); }
public interface IPowerFunctions<T> { static abstract T Pow(T x, T y); }
public interface IExponentialFunctions<T> { static abstract T Exp(T x); }
public interface ILogarithmicFunctions<T> { static abstract T Log(T x); }

public interface ITrigonometricFunctions<T>
{
    static abstract T Sin(T x);
    static abstract T Cos(T x);
    static abstract T Tan(T x);
}

public interface IFloatingPointIeee754<T> : IFloatingPoint<T>, IRootFunctions<T>, IPowerFunctions<T>,
    IExponentialFunctions<T>, ILogarithmicFunctions<T>, ITrigonometricFunctions<T> where T : IFloatingPointIeee754<T>
{
    static virtual T NaN => T.Zero / T.Zero;
    static virtual T PositiveInfinity => T.One / T.Zero;
    static virtual T NegativeInfinity => -T.One / T.Zero;
}
