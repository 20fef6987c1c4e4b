// Complex numbers.
namespace System.Numerics;

public readonly struct Complex(double real, double imaginary) : IEquatable<Complex>, IFormattable
{
    public static readonly Complex Zero, One = 1, ImaginaryOne = new(0, 1);

    public double Real => real;
    public double Imaginary => imaginary;
    public double Magnitude => double.Hypot(real, imaginary);
    public double Phase => Math.Atan2(imaginary, real);
    public static double Abs(Complex a) => a.Magnitude;
    public static Complex Conjugate(Complex a) => new(a.Real, -a.Imaginary);
    public static Complex FromPolarCoordinates(double magnitude, double phase) =>
        new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));
    public static Complex Exp(Complex a) => FromPolarCoordinates(Math.Exp(a.Real), a.Imaginary);

    public static implicit operator Complex(int real) => new(real, 0);
    public static implicit operator Complex(double real) => new(real, 0);
    public static Complex operator -(Complex a) => new(-a.Real, -a.Imaginary);
    public static Complex operator +(Complex a, Complex b) => new(a.Real + b.Real, a.Imaginary + b.Imaginary);
    public static Complex operator +(Complex a, double b) => new(a.Real + b, a.Imaginary);
    public static Complex operator -(Complex a, Complex b) => a + -b;
    public static Complex operator -(Complex a, double b) => a + -b;
    public static Complex operator *(Complex a, Complex b) =>
        new(a.Real * b.Real - a.Imaginary * b.Imaginary, a.Imaginary * b.Real + a.Real * b.Imaginary);
    public static Complex operator *(Complex a, double b) => new(a.Real * b, a.Imaginary * b);
    public static Complex operator *(double a, Complex b) => b * a;
    public static Complex operator /(Complex a, Complex b) => a * Conjugate(b) / (b * Conjugate(b)).Real;
    public static Complex operator /(Complex a, double b) => new(a.Real / b, a.Imaginary / b);
    public static bool operator ==(Complex a, Complex b) => a.Real == b.Real && a.Imaginary == b.Imaginary;
    public static bool operator !=(Complex a, Complex b) => !(a == b);

    public bool Equals(Complex other) => (real, imaginary).Equals((other.Real, other.Imaginary));
    public override string ToString() => ToString(null);
    public string ToString(string format) => $"<{real.ToString(format)}; {imaginary.ToString(format)}>";
    public string ToString(string format, IFormatProvider provider) => ToString(format);
}
