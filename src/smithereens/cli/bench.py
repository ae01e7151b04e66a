"""The `bench` command: each measure beside its budget."""

from smithereens.cli.arguments import AnyGameName, AsJson, say, say_json


def bench(game: AnyGameName = None, as_json: AsJson = False) -> None:
    """Measure speed and memory against the budgets. Takes a minute or two a game, and no display."""
    from smithereens.cli.measures import measure

    for subject, figure in measure(game):
        if as_json:
            say_json({"game": subject, **figure._asdict(), "within": figure.within})
        else:
            budget = f"at {'least' if figure.is_floor else 'most'} {figure.budget:g}"
            verdict = "" if figure.within else "  OVER BUDGET"
            say(f"{subject:10}{figure.measure:48}{figure.value:8.2f} {figure.unit:4} ({budget}){verdict}")
