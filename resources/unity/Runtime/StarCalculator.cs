using System;

namespace Puzzlewright
{
    /// <summary>The stars for a solved level, as the editor gives them.</summary>
    public static class StarCalculator
    {
        public static int Calculate(PuzzleLevel level, int movesTaken, float timeTaken)
        {
            return Calculate(level.ParMoves, level.TimeCounts ? level.ParTime : 0f, movesTaken, timeTaken);
        }

        /// <summary>A par of 0 is none. With both pars, the better result counts.</summary>
        public static int Calculate(int parMoves, float parTime, int movesTaken, float timeTaken)
        {
            return Math.Max(Against(parMoves, movesTaken), Against(Milliseconds(parTime), Milliseconds(timeTaken)));
        }

        private static int Against(long par, long taken)
        {
            if (par <= 0) return 1;
            if (taken <= par) return 3;
            return taken * 2 <= par * 3 ? 2 : 1;
        }

        // Whole numbers, so that a time exactly on a limit is not lost to rounding.
        private static long Milliseconds(float seconds)
        {
            return (long)Math.Round(seconds * 1000.0, MidpointRounding.AwayFromZero);
        }
    }
}
