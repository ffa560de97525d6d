// A C# host by P/Invoke, the route that Unity takes to a native plug-in.

using System;
using System.Linq;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential)]
struct Line
{
    public uint Player, Start, End, Step;
}

static class Noughts
{
    const string Library = "noughts_capi";
    const CallingConvention C = CallingConvention.Cdecl;
    public const int Both = 3, Draw = 4, InvalidCode = -1;

    [DllImport(Library, CallingConvention = C)] public static extern int noughts_has_won(uint code);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_has_won_batch(ushort[] codes, [Out] byte[] winners, UIntPtr len);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_status(uint position);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_play(uint position, uint cell);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_best_moves(uint position);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_winning_lines(uint code, [Out] Line[] lines, UIntPtr capacity);
}

static class Host
{
    static void Check(bool claim, string what)
    {
        if (!claim) throw new Exception("failed: " + what);
    }

    static void Main()
    {
        ushort[] codes = Enumerable.Range(0, 19683).Select(code => (ushort)code).ToArray();
        byte[] winners = new byte[codes.Length];
        Check(Noughts.noughts_has_won_batch(codes, winners, (UIntPtr)codes.Length) == 0, "batch");
        Check(winners.Count(winner => winner == Noughts.Both) == 312, "312 boards won by both");
        Check(Noughts.noughts_has_won(19683) == Noughts.InvalidCode, "invalid code");

        Line[] lines = new Line[8];
        int count = Noughts.noughts_winning_lines(229, lines, (UIntPtr)lines.Length);
        Check(count == 1 && lines[0].Player == 1 && lines[0].End == 2, "the top row");

        uint position = 0;
        for (int moves; (moves = Noughts.noughts_best_moves(position)) > 0;)
        {
            int cell = Enumerable.Range(0, 9).First(bit => (moves >> bit & 1) == 1);
            position = (uint)Noughts.noughts_play(position, (uint)cell);
        }
        Check(Noughts.noughts_status(position) == Noughts.Draw, "perfect play draws");
        Console.WriteLine("C# host: ok");
    }
}
