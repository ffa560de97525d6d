// A C# host by P/Invoke, the route that Unity takes to a native plug-in.

using System;
using System.Linq;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential)]
public struct NoughtsLine
{
    public uint Player, Start, End, Step;
}

// Cells must stay pinned for the length of each call that is given the grid.
[StructLayout(LayoutKind.Sequential)]
public struct NoughtsGrid
{
    public IntPtr Cells;
    public UIntPtr Len;
    public uint Width, Height, K, Flags;
}

// A winner and a status are different numbers: compare each with its own enum.
public enum Winner { Nobody, X, O, Both }

public enum Standing : byte { XToMove, OToMove, XWon, OWon, Draw, Floating, WrongCounts, BothWon, PlayedAfterWin, Invalid }

public enum Difficulty : uint { Easy, Medium, Hard }

public static class Noughts
{
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "noughts_capi";
#endif
    const CallingConvention C = CallingConvention.Cdecl;
    public const uint ExactLength = 1, Gravity = 2, OFirst = 32768;

    [DllImport(Library, CallingConvention = C)] public static extern int noughts_has_won(uint code);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_encode(byte[] cells, UIntPtr len);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_decode(uint code, [Out] byte[] cells, UIntPtr len);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_status(uint position);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_play(uint position, uint cell);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_best_moves(uint position);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_winning_lines(uint code, [Out] NoughtsLine[] lines, UIntPtr capacity);

    [DllImport(Library, CallingConvention = C)] public static extern int noughts_has_won_batch(ushort[] codes, [Out] byte[] winners, UIntPtr len);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_standing_batch(ushort[] codes, uint flags, [Out] Standing[] standings, UIntPtr len);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_encode_batch(byte[] boards, uint x, uint o, uint empty, [Out] ushort[] codes, UIntPtr len);

    [DllImport(Library, CallingConvention = C)] public static extern int noughts_grid_winner(ref NoughtsGrid grid);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_grid_winner_through(ref NoughtsGrid grid, uint cell);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_grid_status(ref NoughtsGrid grid);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_grid_winning_lines(ref NoughtsGrid grid, [Out] NoughtsLine[] lines, UIntPtr capacity);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_grid_standing_batch(ref NoughtsGrid grids, [Out] Standing[] standings, UIntPtr len);

    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_new(uint width, uint height, uint k, uint flags, out IntPtr game);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_free(IntPtr game);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_play(IntPtr game, uint cell);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_play_column(IntPtr game, uint column);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_undo(IntPtr game);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_status(IntPtr game);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_legal_moves(IntPtr game, [Out] uint[] cells, UIntPtr capacity);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_game_cells(IntPtr game, [Out] byte[] cells, UIntPtr len);

    [DllImport(Library, CallingConvention = C)] public static extern int noughts_opponent_new(Difficulty difficulty, ulong seed, out IntPtr opponent);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_opponent_free(IntPtr opponent);
    [DllImport(Library, CallingConvention = C)] public static extern int noughts_opponent_choose(IntPtr opponent, IntPtr game);
}

static class Host
{
    static void Check(bool claim, string what)
    {
        if (!claim) throw new Exception("failed: " + what);
    }

    static void Main()
    {
        TicTacToe();
        ConnectFour();
        Console.WriteLine("C# host: ok");
    }

    static void ConnectFour()
    {
        IntPtr game;
        Check(Noughts.noughts_game_new(7, 6, 4, Noughts.Gravity, out game) == 0, "a new game");
        foreach (uint column in new uint[] { 3, 4, 3, 4, 3, 4, 0 })
            Check(Noughts.noughts_game_play_column(game, column) >= 0, "a move");
        Check(Noughts.noughts_game_undo(game) == 35, "undo");
        uint[] moves = new uint[7];
        Check(Noughts.noughts_game_legal_moves(game, moves, (UIntPtr)7) == 7, "seven columns");
        IntPtr opponent;
        Check(Noughts.noughts_opponent_new(Difficulty.Hard, 1, out opponent) == 0, "an opponent");
        Check(Noughts.noughts_opponent_choose(opponent, game) == moves[3], "it takes the win");
        Noughts.noughts_opponent_free(opponent);
        Noughts.noughts_game_play(game, moves[3]);
        Check(Noughts.noughts_game_status(game) == (int)Standing.XWon, "four in a column");
        byte[] cells = new byte[42];
        Check(Noughts.noughts_game_cells(game, cells, (UIntPtr)42) == 0, "the cells");
        Check(Noughts.noughts_game_free(game) == 0, "free");

        GCHandle pin = GCHandle.Alloc(cells, GCHandleType.Pinned);
        var grid = new NoughtsGrid { Cells = pin.AddrOfPinnedObject(), Len = (UIntPtr)42, Width = 7, Height = 6, K = 4, Flags = Noughts.Gravity };
        NoughtsLine[] lines = new NoughtsLine[1];
        Standing[] standings = new Standing[1];
        Check(Noughts.noughts_grid_winner(ref grid) == (int)Winner.X, "the winner");
        Check(Noughts.noughts_grid_winner_through(ref grid, 17) == (int)Winner.X, "the last move");
        Check(Noughts.noughts_grid_status(ref grid) == (int)Standing.XWon, "the status");
        Check(Noughts.noughts_grid_winning_lines(ref grid, lines, (UIntPtr)1) == 1 && lines[0].Step == 7, "the line");
        Check(Noughts.noughts_grid_standing_batch(ref grid, standings, (UIntPtr)1) == 0 && standings[0] == Standing.XWon, "a batch");
        pin.Free();
    }

    static void TicTacToe()
    {
        ushort[] codes = Enumerable.Range(0, 19683).Select(code => (ushort)code).ToArray();
        byte[] winners = new byte[codes.Length];
        Check(Noughts.noughts_has_won_batch(codes, winners, (UIntPtr)codes.Length) == 0, "batch");
        Check(winners.Count(winner => winner == (int)Winner.Both) == 312, "312 boards won by both");
        Check(Noughts.noughts_has_won(19683) < 0, "invalid code");

        NoughtsLine[] lines = new NoughtsLine[8];
        int count = Noughts.noughts_winning_lines(229, lines, (UIntPtr)lines.Length);
        Check(count == 1 && lines[0].Player == 1 && lines[0].End == 2, "the top row");

        uint position = 0;
        for (int moves; (moves = Noughts.noughts_best_moves(position)) > 0;)
        {
            int cell = Enumerable.Range(0, 9).First(bit => (moves >> bit & 1) == 1);
            position = (uint)Noughts.noughts_play(position, (uint)cell);
        }
        Check(Noughts.noughts_status(position) == (int)Standing.Draw, "perfect play draws");

        byte[] cells = new byte[9];
        Standing[] standings = new Standing[1];
        Check(Noughts.noughts_decode(229, cells, (UIntPtr)9) == 0 && Noughts.noughts_encode(cells, (UIntPtr)9) == 229, "a code");
        Check(Noughts.noughts_encode_batch(cells, 1, 2, 0, codes, (UIntPtr)1) == 0, "encoding");
        Check(Noughts.noughts_standing_batch(codes, 0, standings, (UIntPtr)1) == 0 && standings[0] == Standing.XWon, "a standing");
    }
}
