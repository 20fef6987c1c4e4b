// Types as objects: their names and relations, with no access to members.
namespace System.Reflection
{
    public abstract class MemberInfo
    {
        public abstract string Name { get; }
    }
}

namespace System
{
    public sealed class Type : MemberInfo
    {
        internal readonly int id;
        string text;
        EnumTable constants;

        Type() { }

        public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => Native.TypeFromId(handle.id);
        public static RuntimeTypeHandle GetTypeHandle(object value) => value.GetType().TypeHandle;
        public RuntimeTypeHandle TypeHandle => new() { id = id };
        public Assembly Assembly => Assembly.FromId(Native.AssemblyOf(id));

        public override string Name => field ??= Native.TypeName(id, 0);
        public string FullName => field ??= Native.TypeName(id, 1);
        public override string ToString() => text ??= Native.TypeName(id, 2);

        public string Namespace
        {
            get
            {
                string outermost = ToString().Split('[', '+')[0];
                return outermost.LastIndexOf('.') is >= 0 and var dot ? outermost[..dot] : null;
            }
        }

        bool Has(int trait) => (Native.Traits(id) & trait) != 0;
        public bool IsValueType => Has(1);
        public bool IsEnum => Has(2);
        public bool IsInterface => Has(4);
        public bool IsAbstract => Has(8);
        public bool IsSealed => Has(16);
        internal bool IsFlags => Has(32);
        public bool IsClass => !IsValueType && !IsInterface;
        public bool IsArray => Native.Rank(id) > 0;
        public bool IsNested => !IsArray && Native.Definition(id).FullName.Contains('+');
        public bool IsGenericType => IsConstructedGenericType || IsGenericTypeDefinition;
        public bool IsConstructedGenericType => Native.Definition(id) != this;
        public bool IsGenericTypeDefinition => !IsArray && !IsConstructedGenericType && FullName.Contains('`');
        public bool IsPrimitive => IsInteger || this == typeof(bool) || this == typeof(char) || this == typeof(float) || this == typeof(double);
        internal bool IsInteger => IsValueType && Native.IsAssignable(typeof(IInteger).id, id);

        public Type BaseType => Native.BaseType(id);
        public Type GetElementType() => IsArray ? Native.ElementType(id) : null;
        public int GetArrayRank() => IsArray ? Native.Rank(id) : throw new ArgumentException("Must be an array type.");
        public Type[] GenericTypeArguments => Native.GenericArguments(id);
        public Type[] GetGenericArguments() =>
            IsGenericTypeDefinition ? throw new NotSupportedException("cilvm has no Type for a type parameter.") : GenericTypeArguments;
        public Type GetGenericTypeDefinition() =>
            IsGenericType ? Native.Definition(id) : throw new InvalidOperationException("This operation is only valid on generic types.");
        public Type[] GetInterfaces() => [.. Linq.Enumerable.Union(BaseType?.GetInterfaces() ?? [], Native.Interfaces(id))];
        public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
        public static TypeCode GetTypeCode(Type type) =>
            type is null ? TypeCode.Empty
            : type.IsEnum ? GetTypeCode(Enum.GetUnderlyingType(type))
            : type.Namespace == "System" && Enum.TryParse(type.Name, out TypeCode code) ? code : TypeCode.Object;
        internal EnumTable Constants => constants ??= new(this);

        public bool IsAssignableFrom(Type other) => other is not null && Native.IsAssignable(id, other.id);
        public bool IsAssignableTo(Type other) => other is not null && other.IsAssignableFrom(this);
        public bool IsInstanceOfType(object value) => IsAssignableFrom(value?.GetType());
        public bool IsSubclassOf(Type other) =>
            BaseType is { } parent && (parent == other || parent.IsSubclassOf(other));

        public bool Equals(Type other) => this == other;
        public static bool operator ==(Type a, Type b) => (object)a == (object)b;
        public static bool operator !=(Type a, Type b) => (object)a != (object)b;
    }

    public static class Activator
    {
        public static T CreateInstance<T>() =>
            typeof(T).IsValueType && Native.DefaultConstructor(typeof(T).id) == 0 ? default : (T)CreateInstance(typeof(T));
        public static object CreateInstance(Type type, bool nonPublic) => CreateInstance(type);

        public static unsafe object CreateInstance(Type type)
        {
            Require.NotNull(type);
            nint constructor = Native.DefaultConstructor(type.id);
            string obstacle = type.IsInterface ? "Cannot create an instance of an interface"
                : type.IsAbstract ? "Cannot create an abstract class"
                : type == typeof(string) ? "Uninitialized Strings cannot be created"
                : constructor == 0 && !type.IsValueType ? "No parameterless constructor defined"
                : null;
            if (obstacle != null)
                throw new MissingMethodException($"Cannot dynamically create an instance of type '{type}'. Reason: {obstacle}.");

            object instance = Native.Allocate(type.id);
            try
            {
                if (constructor != 0) ((delegate*<object, void>)constructor)(instance);
            }
            catch (Exception error)
            {
                throw new TargetInvocationException(null, error);
            }
            return instance;
        }
    }
}
