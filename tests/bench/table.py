"""A benchmark's result, as a row of the table."""

from dataclasses import dataclass


@dataclass
class Row:
    work: str
    figure: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def holds(self):
        return self.figure <= self.at_most if self.at_least is None else self.figure >= self.at_least

    def __str__(self):
        target = f"at most {self.at_most:g}" if self.at_least is None else f"at least {self.at_least:g}"
        figure = f"{self.figure:.0f}" if self.figure >= 100 else f"{self.figure:.3g}"
        return f"| {self.work} | {figure} {self.unit} | {target} | {'yes' if self.holds else 'NO'} | {self.detail} |"


HEAD = "| Work | Measured | Target | Holds | Detail |\n|---|---|---|---|---|"
