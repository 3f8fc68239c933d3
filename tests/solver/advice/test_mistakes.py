import random

from solver.advice.mistakes import Mistake, likeliest_mistake
from solver.game.notation import parse_rows
from solver.game.position import History
from solver.game.rules import Clue, score
from solver.words.lexicon import load_lexicon

LEXICON = load_lexicon()


def test_the_correction_and_its_word():
    assert likeliest_mistake(LEXICON, *parse_rows(["rigor:YGGGG"])) == Mistake(1, 1, "B", "vigor", 1)


def test_sound_clues_have_no_mistake():
    assert likeliest_mistake(LEXICON, *parse_rows(["rigor:BGGGG"])) is None


def test_one_slip_is_usually_found():
    chance, found = random.Random(1), []
    for answer in chance.sample(sorted(LEXICON.answers), 80):
        clues = [Clue(guess, score(guess, answer)) for guess in ("crane", "moist", "build", "pasty")]
        row, tile = chance.randrange(len(clues)), chance.randrange(len(answer))
        word, marks = clues[row]
        clues[row] = Clue(
            word, marks[:tile] + chance.choice("BYG".replace(marks[tile], "")) + marks[tile + 1 :]
        )
        if mistake := likeliest_mistake(LEXICON, History(tuple(clues))):
            found.append((mistake.row, mistake.tile) == (row + 1, tile + 1))
    assert sum(found) > len(found) / 2 > 20
