// The general interfaces and delegate types.
namespace System;

public interface IDisposable { void Dispose(); }
public interface ICloneable { object Clone(); }
public interface IComparable { int CompareTo(object other); }
public interface IComparable<in T> { int CompareTo(T other); }
public interface IEquatable<T> { bool Equals(T other); }
public interface IFormattable { string ToString(string format, IFormatProvider provider); }
public interface IFormatProvider { object GetFormat(Type type); }
public interface ICustomFormatter { string Format(string format, object value, IFormatProvider provider); }
public interface IServiceProvider { object GetService(Type type); }
public interface IProgress<in T> { void Report(T value); }
public interface IObservable<out T> { IDisposable Subscribe(IObserver<T> observer); }
public interface IAsyncResult;

public interface ISpanFormattable : IFormattable
{
    bool TryFormat(Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider);
}

public interface IParsable<T> where T : IParsable<T>
{
    static abstract T Parse(string text, IFormatProvider provider);
    static abstract bool TryParse(string text, IFormatProvider provider, out T result);
}

public interface ISpanParsable<T> : IParsable<T> where T : ISpanParsable<T>
{
    static abstract T Parse(ReadOnlySpan<char> text, IFormatProvider provider);
    static abstract bool TryParse(ReadOnlySpan<char> text, IFormatProvider provider, out T result);
}

public interface IObserver<in T>
{
    void OnNext(T value);
    void OnError(Exception error);
    void OnCompleted();
}

public delegate void Action();
public delegate R Func<out R>();
public delegate bool Predicate<in T>(T value);
public delegate int Comparison<in T>(T a, T b);
public delegate R Converter<in T, out R>(T value);
public delegate void AsyncCallback(IAsyncResult result);
public delegate void EventHandler(object sender, EventArgs e);
public delegate void EventHandler<in T>(object sender, T e);

public class EventArgs
{
    public static readonly EventArgs Empty = new();
}

public class Progress<T>(Action<T> handler) : IProgress<T>
{
    void IProgress<T>.Report(T value) => Thread.Spawn(() => handler(value));
}
