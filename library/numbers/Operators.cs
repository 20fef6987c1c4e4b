// The operators, as interfaces.
namespace System.Numerics;

public interface IAdditionOperators<T, U, R> where T : IAdditionOperators<T, U, R>
{
    static abstract R operator +(T a, U b);
    static virtual R operator checked +(T a, U b) => a + b;
}

public interface ISubtractionOperators<T, U, R> where T : ISubtractionOperators<T, U, R>
{
    static abstract R operator -(T a, U b);
    static virtual R operator checked -(T a, U b) => a - b;
}

public interface IMultiplyOperators<T, U, R> where T : IMultiplyOperators<T, U, R>
{
    static abstract R operator *(T a, U b);
    static virtual R operator checked *(T a, U b) => a * b;
}

public interface IDivisionOperators<T, U, R> where T : IDivisionOperators<T, U, R>
{
    static abstract R operator /(T a, U b);
    static virtual R operator checked /(T a, U b) => a / b;
}

public interface IIncrementOperators<T> where T : IIncrementOperators<T>
{
    static abstract T operator ++(T a);
    static virtual T operator checked ++(T a) => ++a;
}

public interface IDecrementOperators<T> where T : IDecrementOperators<T>
{
    static abstract T operator --(T a);
    static virtual T operator checked --(T a) => --a;
}

public interface IUnaryNegationOperators<T, R> where T : IUnaryNegationOperators<T, R>
{
    static abstract R operator -(T a);
    static virtual R operator checked -(T a) => -a;
}

public interface IUnaryPlusOperators<T, R> where T : IUnaryPlusOperators<T, R> { static abstract R operator +(T a); }
public interface IModulusOperators<T, U, R> where T : IModulusOperators<T, U, R> { static abstract R operator %(T a, U b); }

public interface IEqualityOperators<T, U, R> where T : IEqualityOperators<T, U, R>
{
    static abstract R operator ==(T a, U b);
    static abstract R operator !=(T a, U b);
}

public interface IComparisonOperators<T, U, R> : IEqualityOperators<T, U, R> where T : IComparisonOperators<T, U, R>
{
    static abstract R operator <(T a, U b);
    static abstract R operator >(T a, U b);
    static abstract R operator <=(T a, U b);
    static abstract R operator >=(T a, U b);
}

public interface IBitwiseOperators<T, U, R> where T : IBitwiseOperators<T, U, R>
{
    static abstract R operator &(T a, U b);
    static abstract R operator |(T a, U b);
    static abstract R operator ^(T a, U b);
    static abstract R operator ~(T a);
}

public interface IShiftOperators<T, U, R> where T : IShiftOperators<T, U, R>
{
    static abstract R operator <<(T a, U by);
    static abstract R operator >>(T a, U by);
}
