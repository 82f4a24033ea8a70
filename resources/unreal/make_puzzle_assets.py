"""Makes or updates one DA_PuzzleData asset for each row of the DT_Puzzles.json beside this file,
and one DA_GameFlags asset with the rows of DT_GameFlags.json.

In the Unreal Editor's Output Log:

    py "path/to/make_puzzle_assets.py" [--folder /Game/Puzzles] [--asset-class /Game/Data/DA_PuzzleData]
"""

import argparse
import json
import re
import sys
from pathlib import Path

import unreal

QUOTED = r'"((?:[^"\\]|\\.)*)"'
KEYED_TEXT = re.compile(rf"NSLOCTEXT\({QUOTED}, {QUOTED}, {QUOTED}\)", re.DOTALL)
TABLE_TEXT = re.compile(rf"LOCTABLE\(\s*{QUOTED}\s*,\s*{QUOTED}\s*\)")
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
ENUM_FIELDS = ("PuzzleType", "FailPenalty", "SolutionType")
CLUE_FIELDS = ("ClueText", "HintText1", "HintText2", "HintText3")
TEXT_FIELDS = ("DisplayName", "PromptText", *CLUE_FIELDS)
FLAGS_ASSET = "DA_GameFlags"


def make_tag(name):
    tag = unreal.GameplayTag()
    if name != "None":
        tag.import_text(f'(TagName="{name}")')
        if str(tag.get_editor_property("TagName")) == "None":
            raise ValueError(f"the tag {name} is not registered. Copy Puzzlewright.ini to Config/Tags and restart")
    return tag


def make_text(written):
    in_table = TABLE_TEXT.fullmatch(written)
    if in_table:
        return unreal.LOCTABLE(*in_table.groups())
    keyed = KEYED_TEXT.fullmatch(written)
    if not keyed:
        return unreal.Text(written)
    parts = (re.sub(r"\\(.)", lambda sign: ESCAPES.get(sign[1], sign[1]), part) for part in keyed.groups())
    return unreal.NSLOCTEXT(*parts)


def make_enum(enum, name):
    """By name, since Python spells ToggleSet as TOGGLE_SET and a studio's enum may have another order."""
    for member in dir(enum):
        if member.replace("_", "") == name.upper():
            return getattr(enum, member)
    raise ValueError(f"{enum.__name__} has no value {name}")


def convert(value):
    if isinstance(value, list):
        return [convert(item) for item in value]
    return make_tag(value["TagName"]) if isinstance(value, dict) else value


def fill(target, fields, faults):
    """Goes on past a field that cannot be set, so that a class with only some of them is still filled."""
    for field, value in fields.items():
        try:
            if field == "Solution":
                value = fill(target.get_editor_property(field), value, faults)
            elif field in ENUM_FIELDS:
                value = make_enum(type(target.get_editor_property(field)), value)
            else:
                value = make_text(value) if field in TEXT_FIELDS else convert(value)
            target.set_editor_property(field, value)
        except Exception as error:  # The editor raises plain Exception.
            faults.append(f"{field} was not set: {error}")
    return target


def find_class(path):
    if not path:
        if not hasattr(unreal, "DA_PuzzleData"):
            raise RuntimeError("Compile PuzzlewrightTypes.h into the game, or name your own class with --asset-class.")
        return unreal.DA_PuzzleData.static_class()
    if path.startswith("/Script/"):
        found = unreal.load_class(None, path)
    else:
        found = unreal.EditorAssetLibrary.load_blueprint_class(path)
    if not found:
        raise RuntimeError(f"There is no class at {path}.")
    return found


def asset_name(row_name, taken):
    name = "DA_" + re.sub(r"\W", "_", row_name)
    while name.lower() in taken:
        name += "_"
    taken.add(name.lower())
    return name


def load_or_create(folder, name, asset_class):
    """An asset that is there is kept, so that references to it survive."""
    if unreal.EditorAssetLibrary.does_asset_exist(f"{folder}/{name}"):
        return unreal.EditorAssetLibrary.load_asset(f"{folder}/{name}")
    factory = unreal.DataAssetFactory()
    factory.set_editor_property("data_asset_class", asset_class)
    return unreal.AssetToolsHelpers.get_asset_tools().create_asset(name, folder, asset_class, factory)


def read_rows(path):
    return json.loads(path.read_text(encoding="utf-8-sig"))


def clear_old_clue(asset, fields):
    """A table with no clues has no such columns, and a studio's class may have no such fields."""
    fill(asset, {field: "" for field in CLUE_FIELDS if field not in fields}, faults=[])


def save_asset(folder, name, asset_class, fields):
    """Logs each fault, and says whether there were none."""
    asset = load_or_create(folder, name, asset_class)
    faults = []
    if asset:
        if "PuzzleTag" in fields:
            clear_old_clue(asset, fields)
        fill(asset, fields, faults)
        if not unreal.EditorAssetLibrary.save_loaded_asset(asset, only_if_is_dirty=False):
            faults.append("it could not be saved")
    else:
        faults.append("it could not be created")
    for fault in faults:
        unreal.log_warning(f"{name}: {fault}")
    return not faults


def save_game_flags(folder, rows):
    """With no rows, an asset from an earlier export is emptied."""
    if not rows and not unreal.EditorAssetLibrary.does_asset_exist(f"{folder}/{FLAGS_ASSET}"):
        return
    if not hasattr(unreal, FLAGS_ASSET):
        unreal.log_warning(f"{FLAGS_ASSET}: compile the new PuzzlewrightTypes.h, or import DT_GameFlags as a DataTable")
        return
    faults, unworded = [], []
    structs = [unreal.GameFlagRow() for _ in rows]
    for struct, row in zip(structs, rows):
        for field in (key for key in row if key != "Name"):
            fill(struct, {field: row[field]}, unworded if field in TEXT_FIELDS else faults)
    if unworded:
        unreal.log_warning(f"{FLAGS_ASSET} lacks its texts. Compile the new PuzzlewrightTypes.h: {unworded[0]}")
    if faults:
        # A row without its prerequisites would open its flag from the start.
        unreal.log_warning(f"{FLAGS_ASSET} was left as it was: {faults[0]}")
    else:
        save_asset(folder, FLAGS_ASSET, unreal.DA_GameFlags.static_class(), {"Rows": structs})


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", default="/Game/Puzzles")
    parser.add_argument("--asset-class")
    options = parser.parse_args(arguments)
    asset_class = find_class(options.asset_class)
    folder = options.folder.rstrip("/")
    rows = read_rows(Path(__file__).with_name("DT_Puzzles.json"))
    flag_table = Path(__file__).with_name("DT_GameFlags.json")
    save_game_flags(folder, read_rows(flag_table) if flag_table.exists() else [])
    taken = {FLAGS_ASSET.lower()}
    complete = sum(save_asset(folder, asset_name(row.pop("Name"), taken), asset_class, row) for row in rows)
    unreal.log(f"Puzzlewright: {complete} of {len(rows)} assets in {options.folder} are complete.")


if __name__ == "__main__":
    main(sys.argv[1:])
