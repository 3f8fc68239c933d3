"""What `suggest` prints for people."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.coach.choices import Tried, listed, risk_matters, tried
from bot.inputs.transcript import Transcript
from bot.text.terminal import capitals, console, words_left
from bot.text.wording import ignored, percent, risk
from bot.views.boards import print_columns, row_of_boards
from bot.views.suggest_json import Wishes
from solver.game.position import Advice, Candidates, Choice
from solver.game.slips import slips_of

_WORDS_SHOWN = 10


@dataclass(frozen=True)
class PrintedAdvice:
    wishes: Wishes

    @property
    def spoilers(self) -> bool:
        return self.wishes.spoilers

    def advice(self, game: Transcript, advice: Advice) -> None:
        out = console()
        for turn, word in enumerate(game.played):
            remark = "" if word in game.lexicon else "  (not in the word list)"
            out.print(row_of_boards(game.boards, turn) + remark)
        if game.played:
            out.print()
        if game.is_won:
            out.print(f"Solved in {len(game.played)}.", style="bold")
            return
        shown = None if self.wishes.all_words else _WORDS_SHOWN * bool(game.played)
        self._words(game, advice, shown if self.spoilers else 0)
        if self.wishes.level:
            self.hint(game, advice, self.wishes.level)
        elif self.spoilers:
            out.print()
            out.print(f"Play {capitals(advice.guess)}", style="bold")
            rows = listed(advice)
            _print_figures(
                "Guess", [row.choice for row in rows], [row.label and f"best {row.label}" for row in rows]
            )
        if advice.guaranteed is False:
            out.print("\nThe guarantee no longer holds: off the safe book, a rare word could be lost.")
        if self.wishes.words_to_try:
            out.print()
            self.grades(game, advice, list(self.wishes.words_to_try))

    def hint(self, game: Transcript, advice: Advice, level: int) -> None:
        from bot.coach.hints import LEVELS, hint_for

        text = hint_for(game.coach, game.position, level, game.answers).text
        console().print(f"Hint {level} of {LEVELS}. {text}", style="bold")

    def grades(self, game: Transcript, advice: Advice, words: list[str]) -> None:
        entries = sorted(tried(game, words), key=lambda entry: entry.rank)
        remarks = [_verdict(game, entry) for entry in entries]
        ranks = [f"{entry.rank}. " for entry in entries] if len(entries) > 1 else []
        _print_figures("Yours", [entry.choice for entry in entries], remarks, ranks, wins=self.spoilers)

    def every_word(self, game: Transcript, advice: Advice) -> None:
        self._words(game, advice, None)

    def _words(self, game: Transcript, advice: Advice, shown: int | None) -> None:
        out = console()
        for number, (board, fits) in enumerate(zip(game.histories, advice.boards, strict=True), 1):
            label = f"Board {number}: " if len(game.boards) > 1 else ""
            out.print(label + ("solved" if board.is_won else _summary(fits, shown)), soft_wrap=False)
            if self.wishes.regex and not board.is_won:
                out.print(
                    f"Regex: {game.regex(board) or 'none, as this game scores repeated letters its own way'}"
                )


def _print_figures(
    title: str, choices: list[Choice], remarks: list[str], ranks: Sequence[str] = (), *, wins: bool = True
) -> None:
    words = [capitals(choice.word) for choice in choices]
    columns = {
        title: [rank + word for rank, word in zip(ranks, words, strict=True)] if ranks else words,
        "Expected guesses": [f"{choice.expected_guesses:.2f}" for choice in choices],
    }
    if risk_matters(choices):
        columns["Loses"] = [risk(choice.loss_chance) for choice in choices]
    if wins:
        columns["Wins now"] = [percent(choice.win_chance) for choice in choices]
    columns["Bits"] = [f"{choice.information:.2f}" for choice in choices]
    print_columns(columns, remarks)


def _verdict(game: Transcript, entry: Tried) -> str:
    word, boards = entry.choice.word, [board for board in game.histories if not board.is_won]
    slips = slips_of(word, boards[0]) if len(boards) == 1 else ()
    reason = f": {ignored(slips)}" if slips else ""
    if not entry.legal:
        return f"hard mode forbids it{reason}"
    fault = "; not in the word list" if word not in game.lexicon else reason and f"; cannot win{reason}"
    return f"skill {entry.skill}{fault}"


def _summary(fits: Candidates, most: int | None) -> str:
    count = words_left(fits.likely, len(fits.words))
    if not (shown := fits.words[:most]):
        return count
    likely, unusual = " ".join(shown[: fits.likely]), " ".join(shown[fits.likely :])
    more = " …" if len(fits.words) > len(shown) else ""
    if likely and unusual:
        return f"{count}: {likely} ({unusual}{more})"
    return f"{count}: {likely or unusual}{more}"
