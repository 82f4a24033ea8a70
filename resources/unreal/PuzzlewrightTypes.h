// The row structs of DT_Puzzles and DT_GameFlags, and the data assets that make_puzzle_assets.py fills from them.
// Each export writes this file again, so change only the copy in your game's Source folder.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "Engine/DataTable.h"
#include "GameplayTagContainer.h"
#include "PuzzlewrightTypes.generated.h"

UENUM(BlueprintType, meta = (DisplayName = "Puzzle Type"))
enum class E_PuzzleType : uint8
{
	Sequence,
	Combination,
	Timing,
	ToggleSet,
	PatternMatch
};

UENUM(BlueprintType, meta = (DisplayName = "Puzzle Input Type"))
enum class E_PuzzleInputType : uint8
{
	Sequence,
	Combination,
	Timing,
	Pattern,
	ToggleSet
};

UENUM(BlueprintType, meta = (DisplayName = "Puzzle Fail Penalty"))
enum class E_PuzzleFailPenalty : uint8
{
	None,
	Damage,
	Stress,
	Trapped,
	SpawnEnemy,
	LockPermanent
};

USTRUCT(BlueprintType)
struct FPuzzleSolution
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	E_PuzzleInputType SolutionType = E_PuzzleInputType::Sequence;

	/** A keypad's keys, or a light grid's cells counted row by row from 0. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<int32> SequenceEntries;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<FName> CombinationValues;

	/** Seconds. Only the gaps from the first one matter. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<float> PatternTimings;

	/** These must be on, and all others off. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<FGameplayTag> ToggleTargets;

	/** Seconds, early or late. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	float Tolerance = 0.0f;
};

USTRUCT(BlueprintType)
struct FPuzzleRow : public FTableRowBase
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Identity")
	FGameplayTag PuzzleTag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	E_PuzzleType PuzzleType = E_PuzzleType::Sequence;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText DisplayName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText PromptText;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<int32> SolutionSequence;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<FName> CombinationValues;

	/** 0 is unlimited. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Constraints")
	int32 MaxAttempts = 3;

	/** Seconds. 0 is unlimited. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Constraints")
	float TimeLimit = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	FGameplayTag OnSolveFlag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	FGameplayTag OnFailFlag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Config")
	bool bResettable = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Config")
	float ResetDelay = 2.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conditions")
	FGameplayTag RequiredFlag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	E_PuzzleFailPenalty FailPenalty = E_PuzzleFailPenalty::None;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	float FailPenaltyValue = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "UI")
	TArray<int32> AvailableInputs;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "UI")
	bool bShowSolutionProgress = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	FPuzzleSolution Solution;

	/** The whole board and the other settings, as JSON. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Puzzlewright")
	FString PuzzlewrightData;

	/** Markdown. A table has this and the hints only if one of its puzzles has a clue or a hint. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation", meta = (DataTableImportOptional))
	FText ClueText;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation", meta = (DataTableImportOptional))
	FText HintText1;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation", meta = (DataTableImportOptional))
	FText HintText2;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation", meta = (DataTableImportOptional))
	FText HintText3;
};

/** The fields of a row. The engine has no way to share them between a struct and a class. */
UCLASS(BlueprintType)
class UDA_PuzzleData : public UPrimaryDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Identity")
	FGameplayTag PuzzleTag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	E_PuzzleType PuzzleType = E_PuzzleType::Sequence;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText DisplayName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText PromptText;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<int32> SolutionSequence;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	TArray<FName> CombinationValues;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Constraints")
	int32 MaxAttempts = 3;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Constraints")
	float TimeLimit = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	FGameplayTag OnSolveFlag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	FGameplayTag OnFailFlag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Config")
	bool bResettable = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Config")
	float ResetDelay = 2.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conditions")
	FGameplayTag RequiredFlag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	E_PuzzleFailPenalty FailPenalty = E_PuzzleFailPenalty::None;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Consequences")
	float FailPenaltyValue = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "UI")
	TArray<int32> AvailableInputs;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "UI")
	bool bShowSolutionProgress = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Solution")
	FPuzzleSolution Solution;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Puzzlewright")
	FString PuzzlewrightData;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText ClueText;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText HintText1;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText HintText2;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FText HintText3;
};

/** A row of DT_PuzzleTexts: one text in one language. */
USTRUCT(BlueprintType)
struct FPuzzleTextRow : public FTableRowBase
{
	GENERATED_BODY()

	/** A BCP 47 tag, such as pt-BR. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Identity")
	FString Culture;

	/** The row of DT_Puzzles. None for the name of the game or a pack. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Identity")
	FName Puzzle;

	/** Such as name, prompt, clue or hint. Source tells one hint from another. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Identity")
	FString Field;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FString Source;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation")
	FString Text;
};

/** A flag that the game sets outside any puzzle. Two rows for one flag are two ways to it. */
USTRUCT(BlueprintType)
struct FGameFlagRow : public FTableRowBase
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Identity")
	FGameplayTag GameFlag;

	/** All of these must be set first. With none, the game may set the flag at any time. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conditions")
	TArray<FGameplayTag> RequiredFlags;

	/** It is set as soon as its prerequisites are, with no action by the player. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conditions")
	bool bAutomatic = false;

	/** An item's or a clue's name. A table has this and ClueText only if the story has an item or a clue. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation", meta = (DataTableImportOptional))
	FText DisplayName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Presentation", meta = (DataTableImportOptional))
	FText ClueText;
};

/** The rows of DT_GameFlags. */
UCLASS(BlueprintType)
class UDA_GameFlags : public UPrimaryDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conditions")
	TArray<FGameFlagRow> Rows;

	/** The game flags whose prerequisites are all set. Door.Open meets a need for Door, as in the editor. */
	UFUNCTION(BlueprintPure, Category = "Puzzlewright")
	FGameplayTagContainer GetAvailableFlags(const FGameplayTagContainer& SetFlags) const
	{
		FGameplayTagContainer Available;
		for (const FGameFlagRow& Row : Rows)
		{
			if (SetFlags.HasAll(FGameplayTagContainer::CreateFromArray(Row.RequiredFlags)))
			{
				Available.AddTag(Row.GameFlag);
			}
		}
		return Available;
	}

	/** The flags, with every automatic flag that they lead to. Test a puzzle's RequiredFlag against this. */
	UFUNCTION(BlueprintPure, Category = "Puzzlewright")
	FGameplayTagContainer WithAutomaticFlags(const FGameplayTagContainer& SetFlags) const
	{
		FGameplayTagContainer Flags = SetFlags;
		for (int32 Count = -1; Count != Flags.Num();)
		{
			Count = Flags.Num();
			for (const FGameFlagRow& Row : Rows)
			{
				if (Row.bAutomatic && Flags.HasAll(FGameplayTagContainer::CreateFromArray(Row.RequiredFlags)))
				{
					Flags.AddTag(Row.GameFlag);
				}
			}
		}
		return Flags;
	}
};
