// Allocation and collection of short-lived binary trees beside one long-lived tree.
using System;

sealed class Node
{
    readonly Node left, right;
    readonly int weight;

    Node(Node left, Node right, int weight)
    {
        this.left = left;
        this.right = right;
        this.weight = weight;
    }

    public static Node Grow(int depth, int seed) =>
        depth == 0
            ? new Node(null, null, seed)
            : new Node(Grow(depth - 1, seed * 2), Grow(depth - 1, seed * 2 + 1), seed);

    public int Total() => left == null ? weight : weight + left.Total() - right.Total() * 3;
}

static class Program
{
    const int Rounds = 32;

    static void Main()
    {
        Node elder = Node.Grow(16, 1);
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
            for (int depth = 4; depth <= 14; depth += 5)
                for (int i = 0; i < 1 << (16 - depth); i++)
                    sum = sum * 31 + Node.Grow(depth, round + i).Total();
        Console.WriteLine(sum + elder.Total());
    }
}
