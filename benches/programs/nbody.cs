// Floating-point arithmetic on class fields (six bodies under gravity).
using System;

sealed class Body
{
    public double X, Y, Z, Vx, Vy, Vz, Mass;
}

static class Program
{
    const int Steps = 500000;

    static void Advance(Body[] bodies, double dt)
    {
        for (int i = 0; i < bodies.Length; i++)
        {
            Body a = bodies[i];
            for (int j = i + 1; j < bodies.Length; j++)
            {
                Body b = bodies[j];
                double dx = a.X - b.X, dy = a.Y - b.Y, dz = a.Z - b.Z;
                double square = dx * dx + dy * dy + dz * dz;
                double scale = dt / (square * Math.Sqrt(square));
                double pullA = b.Mass * scale, pullB = a.Mass * scale;
                a.Vx -= dx * pullA;
                a.Vy -= dy * pullA;
                a.Vz -= dz * pullA;
                b.Vx += dx * pullB;
                b.Vy += dy * pullB;
                b.Vz += dz * pullB;
            }
        }
        for (int i = 0; i < bodies.Length; i++)
        {
            Body a = bodies[i];
            a.X += dt * a.Vx;
            a.Y += dt * a.Vy;
            a.Z += dt * a.Vz;
        }
    }

    static void Main()
    {
        var bodies = new Body[6];
        bodies[0] = new Body { Mass = 40.0 };
        for (int i = 1; i < bodies.Length; i++)
        {
            double radius = 3.0 * i;
            bodies[i] = new Body { X = radius, Z = 0.1 * i, Vy = Math.Sqrt(40.0 / radius), Mass = 0.001 * i };
        }
        for (int step = 0; step < Steps; step++)
            Advance(bodies, 0.01);
        int sum = 0;
        for (int i = 0; i < bodies.Length; i++)
            sum = sum * 31 + (int)((bodies[i].X + bodies[i].Y + bodies[i].Z) * 1000.0);
        Console.WriteLine(sum);
    }
}
