"""Draw the pictures and synthesise the sounds that the project templates use."""

import argparse
from pathlib import Path

import figures
import sound
import world
from canvas import Asset

CONTENT = Path(__file__).resolve().parent.parent / "content"
TEMPLATES = ("blank", "classic", "sample")
ASSETS: dict[str, Asset] = {**world.ASSETS, **figures.ASSETS, **sound.ASSETS}


def template_folders(names: list[str]) -> dict[str, list[Path]]:
    """Find, for each asset, the asset folders of the templates that mention it."""
    folders: dict[str, list[Path]] = {name: [] for name in names}
    for template in TEMPLATES:
        root = CONTENT / template
        text = "".join(path.read_text(encoding="utf-8") for path in root.rglob("*.ron"))
        for name in names:
            if f"assets/{name}" in text:
                folders[name].append(root / "assets")
    return folders


def write(name: str, folders: list[Path]) -> None:
    """Make one asset and put it in each folder."""
    asset = ASSETS[name]()
    for folder in folders:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(asset, bytes):
            path.write_bytes(asset)
        else:
            asset.save(path, optimize=True)
        print(path)


def main() -> None:
    """Run the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="make only these files")
    parser.add_argument(
        "--all", type=Path, metavar="DIR", help="write into DIR, used by a template or not"
    )
    arguments = parser.parse_args()
    names: list[str] = arguments.names or sorted(ASSETS)
    if unknown := [name for name in names if name not in ASSETS]:
        parser.error(f"no such asset: {', '.join(unknown)}")
    folders = template_folders(names)
    for name in names:
        if targets := [arguments.all] if arguments.all else folders[name]:
            write(name, targets)


if __name__ == "__main__":
    main()
