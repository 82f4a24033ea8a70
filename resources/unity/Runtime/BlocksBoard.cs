using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Puzzlewright
{
    public enum BlockMotion { Free, Horizontal, Vertical }

    /// <summary>What counts as one move: a straight slide, one cell, or any path.</summary>
    public enum MoveMetric { Slide, Step, Path }

    public sealed class BlockPiece
    {
        public char Letter { get; }
        public BlockMotion Motion { get; }

        /// <summary>The top-left corner of its bounding box, at the start.</summary>
        public Vector2Int Corner { get; }

        /// <summary>Its cells, counted from the corner.</summary>
        public IReadOnlyList<Vector2Int> Shape { get; }

        internal BlockPiece(char letter, BlockMotion motion, List<Vector2Int> cells)
        {
            Letter = letter;
            Motion = motion;
            Corner = new Vector2Int(cells.Min(cell => cell.x), cells.Min(cell => cell.y));
            Shape = cells.Select(cell => cell - Corner).ToArray();
        }
    }

    /// <summary>A move of a solution or a tutorial: it takes a piece's corner to a cell.</summary>
    public readonly struct BlockMove
    {
        public char Piece { get; }
        public Vector2Int To { get; }

        private BlockMove(char piece, Vector2Int to)
        {
            Piece = piece;
            To = to;
        }

        public static BlockMove Parse(string json)
        {
            var data = JsonUtility.FromJson<MoveData>(json);
            return new BlockMove(data.piece[0], new Vector2Int(data.to.x, data.to.y));
        }
    }

    /// <summary>A sliding-block board. Cell (0, 0) is the top left, and y grows downwards.</summary>
    public sealed class BlocksBoard
    {
        public int Width { get; }
        public int Height { get; }
        public MoveMetric Metric { get; }
        public IReadOnlyList<Vector2Int> Walls { get; }
        public IReadOnlyList<BlockPiece> Pieces { get; }
        public BlockPiece GoalPiece { get; }

        /// <summary>The level is won when the goal piece's corner is here.</summary>
        public Vector2Int Goal { get; }

        public static BlocksBoard Read(PuzzleLevel level)
        {
            if (level.Kind != "blocks") throw new ArgumentException($"{level.DisplayName} is a {level.Kind} level.");
            return Parse(level.LevelData.text);
        }

        public static BlocksBoard Parse(string json)
        {
            var data = JsonUtility.FromJson<BoardData>(json);
            if (data?.rows == null || data.rows.Length == 0 || string.IsNullOrEmpty(data.goal?.piece))
                throw new FormatException("A blocks board needs rows and a goal.");
            return new BlocksBoard(data);
        }

        private BlocksBoard(BoardData data)
        {
            Width = data.rows[0].Length;
            Height = data.rows.Length;
            Metric = data.metric == "step" ? MoveMetric.Step : data.metric == "path" ? MoveMetric.Path : MoveMetric.Slide;
            var cells = data.rows
                .SelectMany((row, y) => row.Select((symbol, x) => (symbol, cell: new Vector2Int(x, y))))
                .ToLookup(each => each.symbol, each => each.cell);
            Walls = cells['#'].ToArray();
            Pieces = cells
                .Where(group => group.Key != '.' && group.Key != '#')
                .Select(group => new BlockPiece(group.Key, MotionOf(group.Key, data), group.ToList()))
                .ToArray();
            GoalPiece = Pieces.First(piece => piece.Letter == data.goal.piece[0]);
            Goal = new Vector2Int(data.goal.x, data.goal.y);
        }

        private static BlockMotion MotionOf(char letter, BoardData data)
        {
            if (data.horizontal?.IndexOf(letter) >= 0) return BlockMotion.Horizontal;
            return data.vertical?.IndexOf(letter) >= 0 ? BlockMotion.Vertical : BlockMotion.Free;
        }
    }

    [Serializable]
    internal sealed class BoardData
    {
        public string[] rows;
        public string horizontal;
        public string vertical;
        public PlaceData goal;
        public string metric;
    }

    [Serializable]
    internal sealed class MoveData
    {
        public string piece;
        public PlaceData to;
    }

    // Vector2Int would not do: it is serialised under other names than x and y.
    [Serializable]
    internal sealed class PlaceData
    {
        public string piece;
        public int x;
        public int y;
    }
}
