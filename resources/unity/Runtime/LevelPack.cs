using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Puzzlewright
{
    /// <summary>The main asset of a .puzzlepack file.</summary>
    public sealed class LevelPack : ScriptableObject
    {
        [SerializeField] private string _packId;
        [SerializeField] private string _displayName;
        [SerializeField] private Sprite _icon;
        [SerializeField] private PuzzleLevel[] _levels;
        [SerializeField] private bool _isLocked;
        [SerializeField] private int _starsToUnlock;
        [SerializeField] private int _order;
        [SerializeField] private int _undoLimit;
        [SerializeField] private int _freeHints;
        [SerializeField] private float _autoHintDelay;
        [SerializeField] private GameFlag[] _gameFlags;
        [SerializeField] private PackTheme _theme;
        [SerializeField] private PackImage[] _images;

        public string PackId => _packId;

        public string DisplayName => _displayName;

        /// <summary>Null if the pack has none.</summary>
        public Sprite Icon => _icon;

        public IReadOnlyList<PuzzleLevel> Levels => _levels;

        public bool IsLocked => _isLocked;

        public int StarsToUnlock => _starsToUnlock;

        /// <summary>The pack's place in the game, from 0.</summary>
        public int Order => _order;

        public int UndoLimit => _undoLimit;

        /// <summary>For the whole game, not for each pack.</summary>
        public int FreeHints => _freeHints;

        /// <summary>Idle seconds before a hint is offered. 0 is never.</summary>
        public float AutoHintDelay => _autoHintDelay;

        public IReadOnlyList<GameFlag> GameFlags => _gameFlags;

        /// <summary>Its own, over the game's.</summary>
        public PackTheme Theme => _theme;

        /// <summary>Those that the pack, its theme and its levels show.</summary>
        public IReadOnlyList<PackImage> Images => _images;

        /// <summary>Adds every automatic flag that these lead to. Call it at the start, and whenever a flag is set.</summary>
        public void AddAutomaticFlags(ICollection<string> flags)
        {
            // Case is ignored, and Door.Open meets a need for Door.
            bool Has(string need) => flags.Any(flag => (flag + ".").StartsWith(need + ".", System.StringComparison.OrdinalIgnoreCase));
            bool IsDue(GameFlag each) => each.automatic && !flags.Contains(each.flag) && each.requires.All(Has);
            for (var due = _gameFlags.FirstOrDefault(IsDue); due != null; due = _gameFlags.FirstOrDefault(IsDue))
            {
                flags.Add(due.flag);
            }
        }

        /// <summary>Null for an empty id.</summary>
        public PackImage FindImage(string id) => _images?.FirstOrDefault(image => image.id == id);
    }
}
