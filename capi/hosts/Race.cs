// Times Rules.Winners against a scan in C#, on the same connect-four boards, and prints a table.

using System;
using System.Diagnostics;
using System.Linq;
using NoughtsSharp;

static class Race
{
    const int Width = 7, Height = 6, Cells = Width * Height, Count = 20000, Rounds = 15;

    /// <summary>The first cell and the step of each window of four.</summary>
    static readonly int[][] Windows = (
        from cell in Enumerable.Range(0, Cells)
        from way in new[] { new[] { 0, 1 }, new[] { 1, 0 }, new[] { 1, 1 }, new[] { 1, -1 } }
        let column = cell % Width + 3 * way[1]
        where cell / Width + 3 * way[0] < Height && column >= 0 && column < Width
        select new[] { cell, way[0] * Width + way[1] }).ToArray();
    static readonly int[] Starts = Windows.Select(window => window[0]).ToArray(), Steps = Windows.Select(window => window[1]).ToArray();

    /// <summary>X is 1 and O is 2, so the AND of a window's marks is the player who has all four.</summary>
    static Winner[] Scan(Mark[] boards)
    {
        var winners = new Winner[boards.Length / Cells];
        for (int board = 0; board < winners.Length; board++)
        {
            Mark lines = 0;
            for (int window = 0; window < Starts.Length; window++)
            {
                int at = board * Cells + Starts[window], step = Steps[window];
                lines |= boards[at] & boards[at + step] & boards[at + 2 * step] & boards[at + 3 * step];
            }
            winners[board] = (Winner)lines;
        }
        return winners;
    }

    static Mark[] RandomGame(Random random)
    {
        using (var game = new Game(Rules.ConnectFour))
        {
            for (int left = random.Next(Cells); left > 0 && !game.IsOver; left--)
            {
                int[] moves = game.LegalMoves();
                game.Play(moves[random.Next(moves.Length)]);
            }
            return game.Cells();
        }
    }

    static double Nanoseconds(Func<Mark[], Winner[]> judge, Mark[][] calls)
    {
        var clock = Stopwatch.StartNew();
        foreach (Mark[] boards in calls) judge(boards);
        return clock.Elapsed.TotalMilliseconds * 1e6 / Count;
    }

    static double Median(double[] values) => values.OrderBy(value => value).ElementAt(values.Length / 2);

    static void Row(string work, Mark[][] calls)
    {
        if (!calls.All(boards => Rules.ConnectFour.Winners(boards).SequenceEqual(Scan(boards)))) throw new Exception("the answers differ");
        double[] ours = new double[Rounds], theirs = new double[Rounds];
        for (int round = 0; round < Rounds; round++)
        {
            ours[round] = Nanoseconds(boards => Rules.ConnectFour.Winners(boards), calls);
            theirs[round] = Nanoseconds(Scan, calls);
        }
        Console.WriteLine($"| {work} | {Median(ours):F1} | {Median(theirs):F1} | {Median(theirs.Zip(ours, (a, b) => a / b).ToArray()):F2} |");
    }

    static void Main()
    {
        var random = new Random(1);
        Mark[][] boards = Enumerable.Range(0, Count).Select(_ => RandomGame(random)).ToArray();
        Console.WriteLine("| boards in a call | `Rules.Winners`, ns a board | a scan | times as fast |\n| --- | --- | --- | --- |");
        Row("20,000", new[] { boards.SelectMany(board => board).ToArray() });
        Row("1", boards);
    }
}
