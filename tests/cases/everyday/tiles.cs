// about: A tile map: rectangular arrays, a byte stream, events, and text that arrives damaged.
// runs: coreclr
using System;
using System.IO;
using System.Text;

class Brush
{
    public virtual void Paint(int tile) => Console.WriteLine("brush " + tile);
}

class Eraser : Brush
{
    public override void Paint(int tile) => Console.WriteLine("eraser " + tile);
}

static class Tiles
{
    static void Try(Func<object> action)
    {
        try { Console.WriteLine(action()); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
    }

    static void Main()
    {
        var map = new long[2, 3, 4];
        for (int x = 0; x < map.GetLength(0); x++)
            for (int y = 0; y <= map.GetUpperBound(1); y++)
                for (int z = map.GetLowerBound(2); z < map.GetLength(2); z++)
                    map[x, y, z] += 100 * x + 10 * y + z;
        int at = 0;
        map[at, ++at, ++at] = at++;
        map[at = 1, at, at] = -at;
        foreach (long tile in map) Console.Write(tile + " ");
        Console.WriteLine();
        Try(() => map[0, 3, 0]);
        Try(() => map[1, 0, -1]);
        Try(() => map.GetLength(3));
        Try(() => map.GetLowerBound(-1));
        Try(() => new int[1].GetUpperBound(1));
        Try(() => new int[0].GetUpperBound(0));
        map = null;
        Try(() => map[0, 0, 0]);
        string name = null;
        Try(() => name.Length);
        Try(() => name[0]);

        var saved = new MemoryStream();
        saved.WriteByte(1);
        saved.Position = 3;
        saved.WriteByte(4);
        saved.Position = 1;
        saved.WriteByte(2);
        for (int i = 0; i < 3; i++) Console.WriteLine(saved.ReadByte());
        Console.WriteLine(BitConverter.ToString(saved.ToArray()));
        Try(() => { new MemoryStream(new byte[0]).WriteByte(1); return 0; });
        saved.Dispose();
        Try(() => saved.ReadByte());

        Action<int> paint = null;
        foreach (var brush in new[] { new Brush(), new Eraser(), new Brush() }) paint += brush.Paint;
        paint -= (Action<int>)paint.GetInvocationList()[0];
        paint(7);

        Console.WriteLine(BitConverter.ToString(Encoding.UTF8.GetBytes("aé타😀" + (char)0xD800 + "z")));
        foreach (var hex in new[] { "ED8380F09F9880", "C080", "E080", "EDA080", "F4908080", "E28241", "F09F98", "FF41" })
        {
            var bytes = new byte[hex.Length / 2];
            for (int i = 0; i < bytes.Length; i++) bytes[i] = Convert.ToByte(hex.Substring(2 * i, 2), 16);
            foreach (char unit in Encoding.UTF8.GetString(bytes)) Console.Write(((int)unit).ToString("X4") + " ");
            Console.WriteLine();
        }
    }
}
