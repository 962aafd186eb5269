"""Brings the catalogues up to date with the sources, or copies of them with --check. Fails unless they are whole."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def update(catalogues: list[Path]) -> None:
    tools = subprocess.check_output(["qtpaths6", "--query", "QT_INSTALL_BINS"], text=True).strip()
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", ".", "-extensions", "cpp,h"]
    command = [f"{tools}/lupdate", *options, "app", "core", "ui", "-ts", *map(str, catalogues)]
    remarks = subprocess.run(command, cwd=ROOT, check=True, stderr=subprocess.PIPE, text=True).stderr
    # Phrase has a tr() without Qt. Any other remark means that a text was filed where the program will not look.
    if misread := [line for line in remarks.splitlines() if "'cambium::Phrase' lacks Q_OBJECT" not in line]:
        sys.exit("\n".join([*misread, "lupdate misreads the declaration above that line. Spell it another way."]))


def marks_in(text: str) -> list[str]:
    """What a translation must keep: placeholders, a menu key, options and file patterns."""
    return sorted(re.findall(r"%\d|&(?=\w)|--[a-z][a-z-]*|\*\.[a-z-]+", text))


def faults_in(catalogue: Path) -> list[str]:
    faults = []
    for message in ElementTree.parse(catalogue).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if not translation or message.find("translation[@type]") is not None:
            faults.append(f"{catalogue.name}: untranslated: {source}")
        elif marks_in(source) != marks_in(translation):
            faults.append(f"{catalogue.name}: {translation} must keep {' '.join(marks_in(source))}")
    return faults


def main() -> int:
    catalogues = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if "--check" in sys.argv:
            catalogues = [Path(shutil.copy(catalogue, scratch)) for catalogue in catalogues]
        update(catalogues)
        faults = [fault for catalogue in catalogues for fault in faults_in(catalogue)]
    print("\n".join(faults) or f"translations: {len(catalogues)} catalogues are whole")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
