"""LibreOffice's hunspell dictionaries, which Debian packs one to a language."""

from typing import NamedTuple

from scripts.data.language_build.packages import Packages

_VERSION = "1:7.5.0-1"


class LibreOfficeDictionary(NamedTuple):
    """One language's dictionary."""

    package: str
    locale: str
    """The name of its files, such as `pl_PL`."""
    encoding: str = "utf-8-sig"

    def texts(self, packages: Packages) -> list[str]:
        """The texts of its .aff and .dic files."""
        files = (f"usr/share/hunspell/{self.locale}.{kind}" for kind in ("aff", "dic"))
        return [packages.debian(self.package, _VERSION, file, self.encoding) for file in files]

    def notice(self, packages: Packages) -> str:
        """Its paragraph of the copyright file, which covers all of LibreOffice's dictionaries."""
        credits = packages.debian(self.package, _VERSION, "usr/share/doc/*/copyright")
        heading = f"Files: dictionaries/{self.locale[:2]}"
        return next(it for it in credits.split("\n\n") if it.startswith(heading)) + "\n"
