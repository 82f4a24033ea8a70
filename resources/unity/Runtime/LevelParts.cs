using System;

namespace Puzzlewright
{
    /// <summary>What is at stake in a level. A limit of 0 and an empty flag are none.</summary>
    [Serializable]
    public sealed class LevelConfig
    {
        public string tag;
        public string prompt;
        public int maxAttempts;
        public float timeLimit;
        public bool resettable;
        public float resetDelay;
        public string requiredFlag;
        public string onSolveFlag;
        public string onFailFlag;
        public string penalty;
        public float penaltyValue;
        public bool showProgress;
    }

    [Serializable]
    public sealed class TutorialStep
    {
        public string id;
        public string text;

        /// <summary>The part in the spotlight, such as a piece's letter. Empty is none.</summary>
        public string target;

        public bool tap;

        /// <summary>The move that the hand shows, as JSON. Empty is none.</summary>
        public string move;
    }

    [Serializable]
    public sealed class LevelProperty
    {
        public string name;

        /// <summary>A number has a decimal point, and a switch is "true" or "false".</summary>
        public string value;
    }

    /// <summary>A flag that the game sets, once all that it requires are set.</summary>
    [Serializable]
    public sealed class GameFlag
    {
        public string flag;
        public string[] requires;

        /// <summary>Set it as soon as all that it requires are set. LevelPack.AddAutomaticFlags does that.</summary>
        public bool automatic;

        /// <summary>"join", "item" or "clue", for a flag that was drawn on the chart.</summary>
        public string type;

        public string name;

        /// <summary>What a clue says.</summary>
        public string text;

        /// <summary>The ids of the levels that a clue helps with.</summary>
        public string[] explains;
    }
}
