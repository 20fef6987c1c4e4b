// Version numbers, of two to four parts.
namespace System;

public sealed class Version(int major, int minor, int build, int revision) : IComparable, IComparable<Version>, IEquatable<Version>
{
    readonly (int Major, int Minor, int Build, int Revision) parts = (major, minor, build, revision);

    public Version(int major, int minor) : this(major, minor, -1, -1) { }
    public Version(int major, int minor, int build) : this(major, minor, build, -1) { }
    public Version(string text) : this(0, 0) => parts = Parse(text).parts;

    public int Major => parts.Major;
    public int Minor => parts.Minor;
    public int Build => parts.Build;
    public int Revision => parts.Revision;

    public static Version Parse(string input) => input.Split('.') is { Length: >= 2 and <= 4 } given
        && (int[])[.. Array.ConvertAll(given, int.Parse), -1, -1] is var all ? new(all[0], all[1], all[2], all[3])
        : throw new ArgumentException("Version string portion was too short or too long.", "input");
    public static bool TryParse(string input, out Version result) =>
        (result = input?.Split('.') is { Length: >= 2 and <= 4 } given && Array.TrueForAll(given, part => int.TryParse(part, out int n) && n >= 0)
            ? Parse(input) : null) is not null;

    public override string ToString() => ToString(Build < 0 ? 2 : Revision < 0 ? 3 : 4);
    public string ToString(int count) => string.Join('.', new[] { Major, Minor, Build, Revision }[..count]);
    public override int GetHashCode() => parts.GetHashCode();
    public int CompareTo(Version other) => other is null ? 1 : parts.CompareTo(other.parts);
    public int CompareTo(object other) => Defaults.CompareToObject(this, other);
    public bool Equals(Version other) => CompareTo(other) == 0;
    public override bool Equals(object other) => Equals(other as Version);

    public static bool operator ==(Version a, Version b) => Defaults.Compare(a, b) == 0;
    public static bool operator !=(Version a, Version b) => Defaults.Compare(a, b) != 0;
    public static bool operator <(Version a, Version b) => Defaults.Compare(a, b) < 0;
    public static bool operator >(Version a, Version b) => Defaults.Compare(a, b) > 0;
    public static bool operator <=(Version a, Version b) => Defaults.Compare(a, b) <= 0;
    public static bool operator >=(Version a, Version b) => Defaults.Compare(a, b) >= 0;
}
