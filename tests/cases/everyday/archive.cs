// about: Run-length coding, streams and a binary file format.
// target: net
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

using var stream = new MemoryStream();
using (var writer = new BinaryWriter(stream, Encoding.UTF8, leaveOpen: true))
{
    writer.Write("RLE é"); writer.Write((ushort)2); writer.Write(0.75);
    foreach (var (symbol, count) in Runs("aaabccdddd")) { writer.Write((byte)symbol); writer.Write(count); }
}
Console.WriteLine($"{stream.Length} bytes: {BitConverter.ToString(stream.ToArray(), 0, 9)}");
stream.Position = 0;
using var reader = new BinaryReader(stream);
Console.WriteLine($"{reader.ReadString()} v{reader.ReadUInt16()} {reader.ReadDouble():P0}");
try { while (true) Console.Write(new string((char)reader.ReadByte(), reader.ReadInt32())); }
catch (EndOfStreamException e) { Console.WriteLine($" ({e.Message})"); }
using var lines = new StreamReader(new MemoryStream("one\r\ntwo"u8.ToArray()));
while (!lines.EndOfStream) Console.WriteLine(lines.ReadLine());

static IEnumerable<(T Item, int Count)> Runs<T>(IEnumerable<T> source) where T : IEquatable<T>
{
    using var items = source.GetEnumerator();
    for (bool more = items.MoveNext(); more;)
    {
        var (item, count) = (items.Current, 0);
        do count++; while ((more = items.MoveNext()) && items.Current.Equals(item));
        yield return (item, count);
    }
}
