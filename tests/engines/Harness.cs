// Runs the Unity package against the stubs, and prints what it made as JSON.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.Json;
using Puzzlewright;
using Puzzlewright.Editor;
using UnityEditor.AssetImporters;
using UnityEngine;

public sealed class StudioPack : ScriptableObject
{
    [SerializeField] private string _packId;
    [SerializeField] private StudioLevel[] _levels;
    [SerializeField] private string _starsToUnlock;
    public string Summary => $"{_packId}{_starsToUnlock}: {string.Join(", ", _levels.Select(level => level.parMoves))}";
}

public sealed class StudioLevel : ScriptableObject
{
    public int parMoves;
    public Sprite levelData;
}

public static class Harness
{
    public static void Main(string[] words)
    {
        var result = words[0] == "stars" ? Stars(words[1])
            : words[0] == "grid" ? Grid(words[1], words[2], words[3])
            : words[0] == "art" ? Art(words[1], words[2])
            : words[0] == "flags" ? Flags(words[1], words[2..])
            : words[0] == "texts" ? Texts(words[1], words[2])
            : Import(words[1], words[0] == "studio");
        Console.WriteLine(JsonSerializer.Serialize(result, new JsonSerializerOptions { IncludeFields = true }));
    }

    private static object Stars(string path) => File.ReadAllLines(path).Skip(1)
        .Select(line => line.Split(' ').Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray())
        .Select(row => StarCalculator.Calculate((int)row[0], (float)row[1], (int)row[2], (float)row[3]));

    private static object Flags(string path, string[] held)
    {
        var context = new AssetImportContext { assetPath = path };
        new PuzzlePackImporter().OnImportAsset(context);
        var flags = held.ToList();
        ((LevelPack)context.mainObject).AddAutomaticFlags(flags);
        return flags.Skip(held.Length);
    }

    private static object Texts(string path, string levelId)
    {
        var texts = Translation.Parse(File.ReadAllText(path));
        return new[]
        {
            texts.Language, texts.OfPack("Hall", "Hall"), texts.OfLevel(levelId, "hint", "Count the chimes"),
            texts.OfStep(levelId, "two", "Press another"), texts.OfLevel(levelId, "name", "Another name"),
        };
    }

    private static object Grid(string packPath, string rulesPath, string casePath)
    {
        var context = new AssetImportContext { assetPath = packPath };
        new PuzzlePackImporter().OnImportAsset(context);
        var levels = ((LevelPack)context.mainObject).Levels;
        var rules = GridRuleSet.Parse(File.ReadAllText(rulesPath));
        var test = GridTestCase.Parse(File.ReadAllText(casePath));
        object Names(GridBoard board) => Enumerable.Range(0, board.Height).Select(y => string.Join(",",
            Enumerable.Range(0, board.Width).Select(x => string.Join(" ", board.ObjectsAt(x, y).Select(each => rules.Objects[each].Name)))));
        return new
        {
            rules,
            pixels = new[] { rules.Find("CRATE").Pixel(0, 0), rules.Find("crate").Pixel(1, 1) },
            ruleSetId = GridBoard.Read(levels[0]).RuleSetId,
            board = Names(GridBoard.Read(levels[0])),
            solutions = levels.Select(level => level.Solution.Select(GridMove.Parse)),
            drawn = Names(test.Board),
            start = Names(test.Start),
            steps = test.Steps.ToArray().Select(step => new { step.Move, after = Names(step.After) }),
        };
    }

    private static object Art(string path, string part)
    {
        var context = new AssetImportContext { assetPath = path };
        new PuzzlePackImporter().OnImportAsset(context);
        var pack = (LevelPack)context.mainObject;
        var look = pack.Levels[0].FindSprite(part);
        var sprite = pack.FindImage(look.image).CreateSprite(look.border);
        return new { look, sprite, theme = pack.Theme, context.Dependencies, context.Messages };
    }

    private static object Import(string path, bool usesStudioClasses)
    {
        var context = new AssetImportContext { assetPath = path };
        var importer = new PuzzlePackImporter();
        if (usesStudioClasses) (importer.packClass, importer.levelClass) = ("StudioPack", "StudioLevel");
        importer.OnImportAsset(context);
        var levels = (context.mainObject as LevelPack)?.Levels ?? Array.Empty<PuzzleLevel>();
        return new
        {
            pack = (object)context.mainObject,
            ids = context.Added.Keys,
            messages = context.Messages,
            starsForFastButWasteful = levels.Select(level => StarCalculator.Calculate(level, 999, 1f)),
            blocks = levels.Where(level => level.Kind == "blocks")
                .Select(level => new { board = BlocksBoard.Read(level), moves = level.Solution.Select(BlockMove.Parse) }),
        };
    }
}
