// Values made at their first use.
namespace System
{
    public class Lazy<T>
    {
        readonly LazyThreadSafetyMode mode;
        readonly bool keepsFailure;
        // Null once the value exists.
        Func<T> factory;
        Exception failure;
        bool running;
        T value;

        public Lazy() : this(true) { }
        public Lazy(T value) => this.value = value;
        public Lazy(bool threadSafe) : this(ModeOf(threadSafe)) { }
        public Lazy(LazyThreadSafetyMode mode) : this(Activator.CreateInstance<T>, mode) => keepsFailure = false;
        public Lazy(Func<T> valueFactory) : this(valueFactory, true) { }
        public Lazy(Func<T> valueFactory, bool threadSafe) : this(valueFactory, ModeOf(threadSafe)) { }

        public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
        {
            Require.NotNull(valueFactory);
            (factory, this.mode, keepsFailure) = (valueFactory, mode, true);
        }

        static LazyThreadSafetyMode ModeOf(bool threadSafe) =>
            threadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

        public bool IsValueCreated => factory is null;
        public T Value => IsValueCreated ? value : Create();
        public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

        T Create()
        {
            if (mode == LazyThreadSafetyMode.PublicationOnly) Publish(factory());
            else if (mode == LazyThreadSafetyMode.None) RunOnce();
            else lock (this) RunOnce();
            return value;
        }

        void Publish(T made)
        {
            if (!IsValueCreated) (value, factory) = (made, null);
        }

        void RunOnce()
        {
            if (IsValueCreated) return;
            if (failure != null) throw failure;
            if (running) Throw.Invalid("ValueFactory attempted to access the Value property of this instance.");
            running = true;
            try
            {
                Publish(factory());
            }
            catch (Exception error)
            {
                if (keepsFailure) failure = error;
                running = false;
                throw;
            }
        }
    }
}

namespace System.Threading
{
    public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }

    public static class LazyInitializer
    {
        public static T EnsureInitialized<T>(ref T target) where T : class =>
            EnsureInitialized(ref target, Activator.CreateInstance<T>);

        public static T EnsureInitialized<T>(ref T target, Func<T> factory) where T : class
        {
            if (target != null) return target;
            T made = factory() ?? throw new InvalidOperationException("ValueFactory returned null.");
            return target ??= made;
        }
    }
}
