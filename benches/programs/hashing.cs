// Bit twiddling: CRC-32, 64-bit FNV, xorshift and an open-addressed table.
using System;

static class Program
{
    static readonly uint[] Table = MakeTable();

    static uint[] MakeTable()
    {
        var table = new uint[256];
        for (uint i = 0; i < 256; i++)
        {
            uint entry = i;
            for (int bit = 0; bit < 8; bit++) entry = (entry & 1) != 0 ? 0xEDB88320 ^ entry >> 1 : entry >> 1;
            table[i] = entry;
        }
        return table;
    }

    static uint Crc(byte[] data)
    {
        uint crc = 0xFFFFFFFF;
        foreach (byte b in data) crc = Table[(crc ^ b) & 0xFF] ^ crc >> 8;
        return ~crc;
    }

    static ulong Fnv(byte[] data)
    {
        ulong hash = 14695981039346656037;
        for (int i = 0; i < data.Length; i++) hash = (hash ^ data[i]) * 1099511628211;
        return hash;
    }

    static ulong Next(ref ulong state)
    {
        state ^= state << 13;
        state ^= state >> 7;
        return state ^= state << 17;
    }

    static void Main()
    {
        ulong state = 88172645463325252, sum = 0;
        var data = new byte[20000];
        for (int round = 0; round < 180; round++)
        {
            for (int i = 0; i < data.Length; i++) data[i] = (byte)Next(ref state);
            var slots = new long[16381];
            for (int i = 0; i < 9000; i++)
            {
                long key = (long)(Next(ref state) >> 1) | 1;
                int place = (int)(key % slots.Length);
                while (slots[place] != 0 && slots[place] != key) { place = (place + 1) % slots.Length; sum++; }
                slots[place] = key;
            }
            sum += Crc(data) + Fnv(data);
        }
        Console.WriteLine(sum);
    }
}
