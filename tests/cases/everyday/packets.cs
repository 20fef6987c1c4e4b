// about: Bytes packed into frames, with checksums.
// target: net
using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Linq;
using System.Text;

byte[] frame = Encode(7, "héllo, wörld");
Console.WriteLine(Convert.ToHexString(frame));
Console.WriteLine(Convert.ToBase64String(frame));
ReadOnlyMemory<byte> memory = frame;
var body = memory[6..^1];
Console.WriteLine($"id {BinaryPrimitives.ReadUInt32BigEndian(memory.Span):X8}, {body.Length} bytes: {Encoding.UTF8.GetString(body.Span)}");
Console.WriteLine($"{body.Span.StartsWith("h"u8)} {frame[^1]:b8} {Encoding.ASCII.GetBytes("abc").Sum(b => b)}");
Span<int> counts = [0, 0, 0, 0];
foreach (byte b in frame) counts[b & 3]++;
Console.WriteLine(string.Join(' ', counts.ToArray()));

static byte[] Encode(uint id, string text)
{
    var frame = new byte[7 + Encoding.UTF8.GetByteCount(text)];
    BinaryPrimitives.WriteUInt32BigEndian(frame, id);
    BinaryPrimitives.WriteInt16LittleEndian(frame.AsSpan(4), (short)Encoding.UTF8.GetBytes(text, frame.AsSpan(6)));
    foreach (byte b in frame[..^1]) frame[^1] = unchecked((byte)(frame[^1] * 31 + b));
    return frame;
}
