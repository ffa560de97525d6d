// A C# program on Noughts.cs. It saves a game of connect four, loads it, and wins it by taking hints.

using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using System.Xml.Serialization;
using NoughtsSharp;

static class Host
{
    static void Main()
    {
        var serializer = new XmlSerializer(typeof(SavedGame));
        var file = new StringWriter();
        using (var game = new Game(Rules.ConnectFour))
        {
            foreach (int column in new[] { 3, 4, 3, 6, 4, 4 }) game.PlayColumn(column);
            serializer.Serialize(file, game.Save());
        }

        using (var game = Game.Load((SavedGame)serializer.Deserialize(new StringReader(file.ToString()))))
        using (var opponent = new Opponent(Difficulty.Hard))
        using (var solver = new Solver())
        {
            // X can force a win from here, and the hints are perfect, so no reply saves O.
            game.Play(Hint(solver, game));
            while (opponent.Choose(game) is int reply)
            {
                game.Play(reply);
                game.Play(Hint(solver, game));
            }
            Console.WriteLine($"{game.Status} on cells {string.Join(", ", game.WinningLines()[0].Cells())}");
        }
    }

    // A worker thread gets a copy of the game, so that the main thread may go on using its own.
    static int Hint(Solver solver, Game game)
    {
        using (Game copy = game.Clone())
        {
            Forecast[] forecasts = Task.Run(() => solver.Forecasts(copy, 1_000_000_000)).Result;
            return forecasts.Where(move => move.Winner == Winner.X).OrderBy(move => move.MovesLeft).First().Cell;
        }
    }
}
