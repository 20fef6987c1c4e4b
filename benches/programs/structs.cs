// Structs passed, returned, nested and stored by value (particles bouncing in a box).
using System;

struct Vec
{
    public double X, Y, Z;

    public Vec(double x, double y, double z)
    {
        X = x;
        Y = y;
        Z = z;
    }

    public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Vec operator *(Vec a, double k) => new Vec(a.X * k, a.Y * k, a.Z * k);
    public double Dot(Vec other) => X * other.X + Y * other.Y + Z * other.Z;
}

struct Particle
{
    public Vec Position, Velocity;
    public int Bounces;
}

static class Program
{
    const int Steps = 38000;

    static Particle Move(Particle p, Vec gravity, Vec up, double dt)
    {
        p.Velocity += gravity * dt;
        p.Position += p.Velocity * dt;
        double approach = p.Velocity.Dot(up);
        if (p.Position.Dot(up) < 0.0 && approach < 0.0)
        {
            p.Velocity += up * (-2.0 * approach);
            p.Bounces++;
        }
        return p;
    }

    static void Main()
    {
        var particles = new Particle[64];
        for (int i = 0; i < particles.Length; i++)
            particles[i] = new Particle { Position = new Vec(i, 5.0 + i, 0.0), Velocity = new Vec(0.5, 0.0, 0.01 * i) };
        Vec gravity = new Vec(0.0, -9.75, 0.0), up = new Vec(0.0, 1.0, 0.0);
        for (int step = 0; step < Steps; step++)
            for (int i = 0; i < particles.Length; i++)
                particles[i] = Move(particles[i], gravity, up, 0.015625);
        int sum = 0;
        foreach (Particle p in particles)
            sum = sum * 31 + p.Bounces + (int)(p.Position.Dot(new Vec(1.0, 1.0, 1.0)) * 100.0);
        Console.WriteLine(sum);
    }
}
