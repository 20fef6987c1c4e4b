// Exceptions with more to them than a message. The VM raises some without running a constructor,
// so a class's standard text comes from DefaultMessage.
namespace System;

public class Exception
{
    string message;
    Exception inner;
    internal int[] trace;
    // The VM clears this when it adds the next throw to the trace, instead of starting afresh.
    internal int resumesTrace;

    public Exception() { }
    public Exception(string message) => this.message = message;
    public Exception(string message, Exception inner) => (this.message, this.inner) = (message, inner);

    internal virtual string DefaultMessage => $"Exception of type '{GetType()}' was thrown.";
    public virtual string Message => message ?? DefaultMessage;
    public Exception InnerException => inner;
    public virtual string StackTrace => trace == null ? null : Native.DescribeTrace(trace);
    public virtual IDictionary Data => field ??= new Hashtable();
    public virtual string Source { get; set; }
    public virtual string HelpLink { get; set; }
    internal virtual uint DefaultCode => 0x80131500;
    public int HResult { get => field != 0 ? field : (int)DefaultCode; set; }

    public virtual Exception GetBaseException() => inner == null ? this : inner.GetBaseException();

    public override string ToString()
    {
        string text = GetType().ToString();
        if (Message is { Length: > 0 } said) text += ": " + said;
        if (inner != null) text += $"\n ---> {inner}\n   --- End of inner exception stack trace ---";
        return StackTrace is { } frames ? text + "\n" + frames : text;
    }
}

public class ArgumentException : SystemException
{
    readonly string paramName;

    public ArgumentException() { }
    public ArgumentException(string message) : base(message) { }
    public ArgumentException(string message, Exception inner) : base(message, inner) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }
    public ArgumentException(string message, string paramName, Exception inner) : base(message, inner) =>
        this.paramName = paramName;

    internal override string DefaultMessage => "Value does not fall within the expected range.";
    internal override uint DefaultCode => 0x80070057;
    public virtual string ParamName => paramName;
    public override string Message => string.IsNullOrEmpty(paramName) ? base.Message : $"{base.Message} (Parameter '{paramName}')";

    public static void ThrowIfNullOrEmpty(string argument, [CallerArgumentExpression("argument")] string name = null)
    {
        Require.NotNull(argument, name);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", name);
    }

    public static void ThrowIfNullOrWhiteSpace(string argument, string name)
    {
        Require.NotNull(argument, name);
        if (string.IsNullOrWhiteSpace(argument))
            throw new ArgumentException("The value cannot be an empty string or composed entirely of whitespace.", name);
    }
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() { }
    public ArgumentNullException(string paramName) : base(null, paramName) { }
    public ArgumentNullException(string paramName, string message) : base(message, paramName) { }
    public ArgumentNullException(string message, Exception inner) : base(message, inner) { }

    internal override string DefaultMessage => "Value cannot be null.";
    internal override uint DefaultCode => 0x80004003;
    public static void ThrowIfNull(object argument, string name) => Require.NotNull(argument, name);
}

public class ArgumentOutOfRangeException : ArgumentException
{
    readonly object actual;

    public ArgumentOutOfRangeException() { }
    public ArgumentOutOfRangeException(string paramName) : base(null, paramName) { }
    public ArgumentOutOfRangeException(string paramName, string message) : base(message, paramName) { }
    public ArgumentOutOfRangeException(string message, Exception inner) : base(message, inner) { }
    public ArgumentOutOfRangeException(string paramName, object actual, string message) : base(message, paramName) =>
        this.actual = actual;

    internal override string DefaultMessage => "Specified argument was out of the range of valid values.";
    internal override uint DefaultCode => 0x80131502;
    public virtual object ActualValue => actual;
    public override string Message => actual == null ? base.Message : $"{base.Message}\nActual value was {actual}.";

    public static void ThrowIfZero<T>(T value, string name) =>
        Check(Sign(value) != 0, value, name, "be a non-zero value");
    public static void ThrowIfNegative<T>(T value, string name) =>
        Check(Sign(value) >= 0, value, name, "be a non-negative value");
    public static void ThrowIfNegativeOrZero<T>(T value, string name) =>
        Check(Sign(value) > 0, value, name, "be a non-negative and non-zero value");
    public static void ThrowIfEqual<T>(T value, T other, string name) =>
        Check(!Defaults.Equal(value, other), value, name, "not be equal to", other);
    public static void ThrowIfNotEqual<T>(T value, T other, string name) =>
        Check(Defaults.Equal(value, other), value, name, "be equal to", other);
    public static void ThrowIfGreaterThan<T>(T value, T other, string name) =>
        Check(Defaults.Compare(value, other) <= 0, value, name, "be less than or equal to", other);
    public static void ThrowIfGreaterThanOrEqual<T>(T value, T other, string name) =>
        Check(Defaults.Compare(value, other) < 0, value, name, "be less than", other);
    public static void ThrowIfLessThan<T>(T value, T other, string name) =>
        Check(Defaults.Compare(value, other) >= 0, value, name, "be greater than or equal to", other);
    public static void ThrowIfLessThanOrEqual<T>(T value, T other, string name) =>
        Check(Defaults.Compare(value, other) > 0, value, name, "be greater than", other);

    static int Sign<T>(T number) => Defaults.Compare(number, default);

    static void Check<T>(bool holds, T value, string name, string rule)
    {
        if (!holds) throw new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must {rule}.");
    }

    static void Check<T>(bool holds, T value, string name, string rule, T other)
    {
        if (!holds) Check(false, value, name, $"{rule} '{other}'");
    }
}

public sealed class TypeInitializationException(string typeName, Exception inner) : SystemException(null, inner)
{
    readonly string typeName = typeName;

    internal override string DefaultMessage => $"The type initializer for '{typeName}' threw an exception.";
    internal override uint DefaultCode => 0x80131534;
    public string TypeName => typeName ?? "";
}

public class ObjectDisposedException(string objectName, string message) : InvalidOperationException(message)
{
    public ObjectDisposedException(string objectName) : this(objectName, null) { }

    internal override string DefaultMessage => "Cannot access a disposed object.";
    internal override uint DefaultCode => 0x80131622;
    public string ObjectName => objectName ?? "";
    public override string Message => ObjectName == "" ? base.Message : $"{base.Message}\nObject name: '{objectName}'.";

    public static void ThrowIf(bool disposed, object instance) => ThrowIf(disposed, instance?.GetType());

    public static void ThrowIf(bool disposed, Type type)
    {
        if (disposed) throw new ObjectDisposedException(type?.FullName);
    }
}

public class AggregateException : Exception
{
    public AggregateException() : this(null, new Exception[0]) { }
    public AggregateException(string message) : this(message, new Exception[0]) { }
    public AggregateException(string message, Exception inner) : this(message, new[] { inner }) { }
    public AggregateException(params Exception[] errors) : this(null, errors) { }
    public AggregateException(IEnumerable<Exception> errors) : this(null, errors) { }
    public AggregateException(string message, IEnumerable<Exception> errors) : this(message, new List<Exception>(errors).ToArray()) { }
    public AggregateException(string message, params Exception[] errors) : base(message, errors.Length > 0 ? errors[0] : null) =>
        InnerExceptions = new(errors);

    public Collections.ObjectModel.ReadOnlyCollection<Exception> InnerExceptions { get; }
    internal override string DefaultMessage => "One or more errors occurred.";

    public override string Message
    {
        get
        {
            var text = new StringBuilder(base.Message);
            foreach (Exception error in InnerExceptions) text.Append(" (").Append(error.Message).Append(')');
            return text.ToString();
        }
    }

    public override string ToString()
    {
        var text = new StringBuilder(base.ToString());
        for (int i = 1; i < InnerExceptions.Count; i++) text.Append($"\n ---> (Inner Exception #{i}) {InnerExceptions[i]}<---\n");
        return text.ToString();
    }

    public override Exception GetBaseException() =>
        InnerExceptions.Count != 1 ? this : InnerException is AggregateException only ? only.GetBaseException() : InnerException;

    public AggregateException Flatten()
    {
        var leaves = new List<Exception>();
        var nests = new List<AggregateException> { this };
        for (int i = 0; i < nests.Count; i++)
            foreach (Exception error in nests[i].InnerExceptions)
                if (error is AggregateException nest) nests.Add(nest);
                else leaves.Add(error);
        return new(base.Message, leaves);
    }

    public void Handle(Func<Exception, bool> handled)
    {
        var rest = new List<Exception>(InnerExceptions).FindAll(error => !handled(error));
        if (rest.Count > 0) throw new AggregateException(Message, rest);
    }
}
