"""The three cased builds, which differ in their screen, and the solids that each is made of."""

from dataclasses import dataclass

POCKET = 0.96
# These differ with the screen. Every other solid is the pocket unit's, or the hood's alone.
BY_SCREEN = ("front", "oled", "sight")


@dataclass(frozen=True)
class Build:
    inches: float
    printed: tuple[str, ...] = ("front", "back", "door", "caps")

    @property
    def hooded(self) -> bool:
        return "hood" in self.printed

    @property
    def setting(self) -> tuple[str, str]:
        """For OpenSCAD's command line."""
        return "-D", f"screen={self.inches}"

    def stem(self, part: str) -> str:
        """The name of that part's STL file."""
        return f"{part}-{self.inches}" if part in BY_SCREEN and self.inches != POCKET else part


BUILDS = (Build(POCKET), Build(1.3), Build(2.42, (*Build.printed, "hood", "bars")))
# Each file in case/stl, with its part and a build that has it.
PRINTS = {build.stem(part): (part, build) for build in BUILDS for part in build.printed}
