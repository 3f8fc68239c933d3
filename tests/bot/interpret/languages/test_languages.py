import subprocess
import sys
from dataclasses import replace
from string import ascii_lowercase

import pytest

from bot.interpret.languages import (
    SETTLED,
    Evidence,
    free_resort,
    language_name,
    last_resorts,
    odds,
    probe,
    safest_opener,
    user_locale,
)
from solver.game.alphabets import tiles_of
from solver.game.languages import LANGUAGES
from solver.game.position import History
from solver.game.rules import Clue, fits, score
from solver.words.lexicon import load_lexicon
from solver.words.tables import load_names
from tests.conftest import ROOT

PLAIN_KEYS = frozenset(ascii_lowercase)


def likeliest(evidence):
    return next(iter(odds(evidence)))


def played(answer, *guesses, **more):
    clues = tuple(Clue(guess, score(guess, answer)) for guess in guesses)
    return Evidence(len(answer), accepted=guesses, histories=((History(clues),),), **more)


@pytest.mark.parametrize(
    ("evidence", "lang"),
    [
        (Evidence(), "en"),
        (Evidence(keyboard=PLAIN_KEYS, locale="es_ES.UTF-8"), "en"),
        (Evidence(keyboard=PLAIN_KEYS - {"e", "q"} | {"é"}), "en"),
        (Evidence(page_words=("How to play", "ENTER")), "en"),
        (Evidence(page_words=("Del", "Enter", "Il")), "en"),
        (Evidence(key_rows=("qwertyuiop", "asdfghjkl", "zxcvbnm")), "en"),
        (Evidence(key_rows=("abcdefghij", "klmnopqrst", "uvwxyz")), "en"),
        (Evidence(key_rows=("ozertyuiop", "qsdfghjklm", "wxcvbn")), "fr"),
        (Evidence(key_rows=("qwertzuiop", "asdfghjkl", "yxcvbnm")), "de"),
        (Evidence(keyboard=PLAIN_KEYS | {"ñ"}), "es"),
        (Evidence(keyboard=PLAIN_KEYS | set("äöü")), "de"),
        (Evidence(keyboard=PLAIN_KEYS | set("äöå")), "sv"),
        (Evidence(keyboard=frozenset(tiles_of("tr")) - {"ı", "ğ"}), "tr"),
        (Evidence(keyboard=frozenset(tiles_of("uk")) - {"і"} | {"i"}), "uk"),
        (Evidence(keyboard=PLAIN_KEYS, page_words=("COMO JOGAR", "Enter")), "pt"),
        (Evidence(ignored_letters=frozenset("salet")), "ru"),
        (Evidence(rejected=("salet", "about"), locale="Polish_Poland"), "pl"),
        (Evidence(9, rejected=("something", "beautiful", "different")), "fr"),
        (played("notas", "muito", "entao"), "pt"),
    ],
)
def test_the_likeliest_language(evidence, lang):
    assert likeliest(evidence) == lang
    assert sum(odds(evidence).values()) == pytest.approx(1)


def test_only_languages_with_a_list_of_that_length_count():
    assert [list(odds(Evidence(length))) for length in (9, 11, 3)] == [["en", "fr"], ["en"], []]
    assert probe(Evidence(3, rejected=("cat",))) is None
    assert last_resorts(played("dog", "cat"), 5) == []


def test_an_english_game_loads_no_other_list():
    program = """
from bot.interpret.languages import Evidence, odds, probe
from solver import Clue, History
from solver.words.tables import load_table
game = Evidence(accepted=("salet",), histories=((History((Clue("salet", "BYBYB"),)),),))
for evidence in (Evidence(histories=((History(),),)), game):
    print(next(iter(odds(evidence))), probe(evidence), load_table.cache_info().currsize)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.splitlines() == ["en None 0", "en None 1"]


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if "e" in tiles_of(lang)])
def test_a_probe_is_soon_accepted(lang):
    lexicon, evidence = load_lexicon(lang), Evidence(rejected=("tarse",))
    while (word := probe(evidence)) not in lexicon:
        assert word.isascii()
        evidence = replace(evidence, rejected=(*evidence.rejected, word))
        assert len(evidence.rejected) <= (8 if LANGUAGES[lang].share >= 0.01 else 12)


def test_a_probe_fits_the_rows_and_avoids_ignored_letters():
    evidence = played("notas", "radio", rejected=("salet", "about"), ignored_letters=frozenset("w"))
    word = probe(evidence)
    assert fits(evidence.histories[0][0].clues[0], word)
    assert "w" not in word


def test_there_is_no_probe_before_a_rejection_or_once_settled():
    assert probe(Evidence(locale="pl")) is None
    settled = Evidence(keyboard=frozenset(tiles_of("pl")), rejected=("salet",))
    assert odds(settled)["pl"] > SETTLED
    assert probe(settled) is None


@pytest.mark.parametrize(("lang", "word", "ending"), [("fr", "mot", "er"), ("es", "palabra", "ar")])
def test_a_list_of_one_kind_of_word_is_soon_hit(lang, word, ending):
    evidence = Evidence(page_words=(language_name(lang), word), locale=lang, rejected=("tarse", "about"))
    while not ((word := probe(evidence)).endswith(ending) and word in load_lexicon(lang)):
        evidence = replace(evidence, rejected=(*evidence.rejected, word))
        assert len(evidence.rejected) <= 20


def test_a_game_that_accepts_anything_is_found_out_by_its_rows():
    evidence = played("sujem", "salet", "sperm", "spume")
    assert "sujem" in last_resorts(evidence, 2)
    assert likeliest(evidence) == "pt"


def test_an_only_try_is_a_word_of_many_languages_until_one_is_settled():
    word = safest_opener(Evidence())
    assert sum(word in load_lexicon(lang) for lang in ("en", "es", "pt", "fr", "it", "de")) >= 5
    assert safest_opener(Evidence(keyboard=frozenset(tiles_of("ru")))) is None


def test_a_spare_row_tests_several_spellings_at_once():
    evidence = played("zorpu", "salet", "horny", "sorps", "forpz")
    spellings, test = last_resorts(evidence, 20), free_resort(evidence, 2)
    assert len({score(test, word) for word in spellings}) > len({score(spellings[0], w) for w in spellings})


def test_a_name_is_tried_before_a_rare_word():
    assert free_resort(played("anyin", "salet", "brond", "again"), 3) in load_names("en", 5)


def test_free_guesses_keep_to_the_alphabet_of_the_rows():
    assert set(free_resort(played("ζεβρυ", "σειρα", "μετρα", "ζεβρα"), 3)) <= set(tiles_of("el"))


def test_a_game_gets_no_nonsense_while_an_everyday_word_fits_or_once_it_has_refused_one():
    assert free_resort(played("crony", "salet"), 5) is None
    assert free_resort(played("zorbu", "salet", "horny", "sorbs", rejected=("qwert",)), 3) is None
    assert free_resort(played("crony", "aeiou"), 5)


def test_last_resorts_end_with_spellings_and_leave_out_rejected_words():
    evidence = played("siler", "sucer", "talon", page_words=("Devinez le mot",), rejected=("about",))
    first, *others = last_resorts(evidence, 8)
    assert "siler" in (first, *others)
    assert len(set(others)) == 7
    assert first not in last_resorts(replace(evidence, rejected=("about", first)), 8)


@pytest.mark.parametrize(("name", "code"), [("pt_BR.UTF-8", "pt"), ("uk:en", "uk"), ("C", ""), ("ja_JP", "")])
def test_the_users_locale(monkeypatch, name, code):
    monkeypatch.setenv("LANGUAGE", name)
    assert user_locale() == code


def test_every_language_has_a_name():
    assert len({language_name(code) for code in LANGUAGES} - set(LANGUAGES)) == len(LANGUAGES)


def test_an_only_try_starts_with_the_letter_that_is_given():
    assert safest_opener(Evidence(given="t")).startswith("t")


def test_a_letter_on_the_keys_is_tried_though_no_list_has_the_word():
    guesses = "about", "which", "quick", "quirk", "quiet"
    evidence = played("quíck", *guesses, keyboard=PLAIN_KEYS | {"í"}, page_words=("How to play",))
    assert last_resorts(evidence, 5)[0] == "quíck"


def test_a_long_page_keeps_its_language_ahead_of_a_kindred_one():
    words = "cómo se juega adivina la palabra oculta en seis intentos no está jugar enviar borrar"
    chances = odds(Evidence(page_words=tuple(words.split())))
    assert chances["es"] > 20 * chances["pt"]
