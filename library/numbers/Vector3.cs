// What only vectors in space have.
namespace System.Numerics;

public partial struct Vector3
{
    public static Vector3 UnitZ => new(0, 0, 1);
    public static Vector3 Cross(Vector3 a, Vector3 b) => new(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);
}
