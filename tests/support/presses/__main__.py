"""Prints the table of presses in docs/figures.md."""

from . import actions, mean

print("\n| Game | Action | Target | Mean presses |\n|---|---|---|---|")
for id, name, most, function in actions():
    print(f"| {id} | {name} | {most} | {mean(function):.1f} |", flush=True)
