// Attributes and markers that the C# compiler needs of a core library, or that programs derive from.
namespace System
{
    public abstract class Attribute;
    public sealed class FlagsAttribute : Attribute;
    public sealed class ParamArrayAttribute : Attribute;
    public sealed class ThreadStaticAttribute : Attribute;

    public enum AttributeTargets { All = 0x7FFF }

    public sealed class AttributeUsageAttribute(AttributeTargets validOn) : Attribute
    {
        public AttributeTargets ValidOn => validOn;
        public bool AllowMultiple { get; set; }
        public bool Inherited { get; set; }
    }
}

namespace System.Reflection
{
    public sealed class DefaultMemberAttribute(string name) : Attribute
    {
        public string MemberName => name;
    }
}

namespace System.Runtime.InteropServices
{
    public sealed class InAttribute : Attribute;
    public sealed class OutAttribute : Attribute;
}

namespace System.Runtime.CompilerServices
{
    public sealed class ExtensionAttribute : Attribute;
    public static class IsExternalInit;
    public static class IsVolatile;

    public sealed class IndexerNameAttribute(string name) : Attribute
    {
        public string Name => name;
    }

    public sealed class DecimalConstantAttribute(byte scale, byte sign, uint high, uint middle, uint low) : Attribute
    {
        public decimal Value => new((int)low, (int)middle, (int)high, sign != 0, scale);
    }

    public sealed class InlineArrayAttribute(int length) : Attribute
    {
        public int Length => length;
    }

    public sealed class TupleElementNamesAttribute(string[] names) : Attribute
    {
        public string[] TransformNames => names;
    }

    public sealed class CallerArgumentExpressionAttribute(string name) : Attribute
    {
        public string ParameterName => name;
    }

    public static class RuntimeFeature
    {
        public const string ByRefFields = nameof(ByRefFields);
        public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
        public const string NumericIntPtr = nameof(NumericIntPtr);
        public const string VirtualStaticsInInterfaces = nameof(VirtualStaticsInInterfaces);
    }
}
