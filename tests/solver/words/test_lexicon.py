from itertools import islice, product

import pytest

from solver.advice.mistakes import explain_no_fit
from solver.errors import InvalidInputError
from solver.game.alphabets import capitals, normalised
from solver.game.notation import parse_rows
from solver.words.lexicon import Trait, alphabet_of, load_lexicon


@pytest.mark.parametrize(
    ("lang", "everyday", "unusual"),
    [
        *(
            ("en", word, plural)
            for word, plural in [("fish", "cats"), ("crane", "roses"), ("planet", "walked")]
        ),
        *(("en", word, plural) for word, plural in [("wedding", "planets"), ("elephant", "weddings")]),
        *(
            ("en", word, plural)
            for word, plural in [("chocolate", "elephants"), ("strawberry", "chocolates")]
        ),
        ("en", "temperature", "photographs"),
        ("pl", "żółty", "kotem"),
        ("es", "señor", "casas"),
        ("de", "größe", "äpfel"),
        ("ru", "книга", "книги"),
        ("fr", "ecole", "butes"),
        ("fr", "maison", "butais"),
        ("fr", "chocolat", "nageront"),
        ("pt", "braco", "sujem"),
        ("it", "citta", "amavo"),
        ("nl", "fiets", "glipt"),
        ("sv", "hjälp", "dukar"),
        ("tr", "sınıf", "zevke"),
        ("uk", "хвиля", "димів"),
    ],
)
def test_each_bundled_list(lang, everyday, unusual):
    lexicon = load_lexicon(lang, len(everyday))
    assert list(lexicon.words) == sorted(set(lexicon.words))
    assert 1000 < len(lexicon.answers) < len(lexicon.words) / 2
    assert everyday in lexicon.answers
    assert unusual not in lexicon.answers
    assert lexicon.has(Trait.INFLECTED)[lexicon.index[unusual]]
    assert lexicon.frequency[lexicon.index[everyday]] > 3
    assert lexicon.alphabet == alphabet_of(lang)
    assert set("".join(lexicon.words)) <= set(lexicon.alphabet)
    assert "".join(lexicon.alphabet[i] for i in lexicon.letters[lexicon.index[everyday]]) == everyday


@pytest.mark.parametrize(
    ("lang", "words", "intruders"),
    [
        ("pt", "nevar notas conte sujem", "world house paulo https"),
        ("fr", "buter coeur", "world https"),
        ("tr", "mubah biraz", "degil apple nasil"),
        ("it", "farlo dormi", "world harry https"),
        ("sv", "läget", "world malmö https"),
        ("uk", "річку", "может когда"),
    ],
)
def test_lists_have_inflections_and_no_strays_from_running_text(lang, words, intruders):
    lexicon = load_lexicon(lang)
    assert [word for word in (words + " " + intruders).split() if word in lexicon] == words.split()


def test_the_named_lists_are_the_reference_lists(shared):
    def reference(name):
        return set((shared / "words" / f"{name}.txt").read_text().split())

    assert set(load_lexicon(words="nyt").words) == reference("nyt-accepted")
    assert set(load_lexicon(words="classic").words) == reference("classic-accepted")
    assert load_lexicon(answers="classic").answers == reference("classic-answers")


def test_given_answers_are_accepted_too(word_file):
    lexicon = load_lexicon(answers=word_file("crane qqqqq"))
    assert (lexicon.answers, lexicon.answers_given) == ({"crane", "qqqqq"}, True)
    assert len(lexicon.words) == 14855 + 1


def test_answers_in_another_script_are_their_own_guesses(word_file):
    assert load_lexicon(answers=word_file("книга слово")).words == ("книга", "слово")


def test_a_list_borrows_what_is_known_about_its_language(word_file):
    lexicon = load_lexicon(words=word_file("żółty kotem łóżko"))
    assert (lexicon.lang, lexicon.alphabet, lexicon.answers) == ("pl", alphabet_of("pl"), {"żółty", "łóżko"})


def test_words_shared_by_chance_are_not_favoured(word_file):
    lexicon = load_lexicon(words=word_file("pasta txori etxea mahai sauna"))
    assert not lexicon.answers
    assert not lexicon.frequency.any()


@pytest.mark.parametrize(("six_letter_words", "length"), [(3, 5), (30, 6)])
def test_five_letters_are_preferred_unless_they_are_strays(word_file, six_letter_words, length):
    words = " ".join(("crane", *load_lexicon(length=6).words[:six_letter_words]))
    assert load_lexicon(words=word_file(words)).length == length


def test_only_a_games_own_list_is_exact(word_file):
    assert load_lexicon().is_exact
    assert load_lexicon(words=word_file("planet")).is_exact
    assert not load_lexicon(answers=word_file("planet")).is_exact
    assert not load_lexicon("pl").is_exact


def test_accents_follow_the_list(word_file):
    assert load_lexicon("es", exclude=word_file("árbol")).excluded == {"arbol"}
    assert load_lexicon("es", words=word_file("árbol señor")).spelling("árbol") == "árbol"


def test_a_large_list_in_an_alphabet_of_its_own(word_file):
    words = ["".join(letters) for letters in islice(product("აბგდევზთ", repeat=6), 150_000)]
    lexicon = load_lexicon(words=word_file(" ".join(words)))
    assert (lexicon.words, lexicon.alphabet, lexicon.letters.shape) == (
        tuple(words),
        "აბგდევზთ",
        (150_000, 6),
    )


def test_an_alphabet_too_large_for_a_byte(cli, word_file):
    words = [chr(0x4E00 + n) + chr(0x4E01 + n) for n in range(300)]
    record = cli("suggest", f"{words[298]}:BY", "--words", word_file(" ".join(words)), "--json").record
    assert record["candidates"] == [words[299]]


def test_an_unknown_language_is_refused():
    with pytest.raises(InvalidInputError, match="'xx'"):
        load_lexicon("xx")


def test_tiles_that_ignore_accents(cli):
    fitting = cli("suggest", "--lang", "pt", "março:BYYGG", "--json").record["candidates"]
    assert {"braco", "fraco", "traco"} <= set(fitting)


def test_accents_count_in_a_users_list_unless_they_are_folded(word_file):
    path = word_file("braço traço março")
    assert load_lexicon(words=path).words == ("braço", "março", "traço")
    message = explain_no_fit(load_lexicon(words=path), *parse_rows(["marco:BYYGG"]))
    assert "BRAÇO would" in message
    assert "--fold-accents" in message
    folded = load_lexicon(words=path, exclude=word_file("TRAÇO", "out.txt"), fold_accents=True)
    assert (folded.words, folded.excluded) == (("braco", "marco", "traco"), {"traco"})
    assert folded.spelling("março") == "marco"


@pytest.mark.parametrize(
    ("lang", "word", "shown"), [("tr", "sınıf", "SINIF"), ("tr", "biraz", "BİRAZ"), ("de", "große", "GROßE")]
)
def test_capitals_can_be_typed_back(word_file, lang, word, shown):
    assert capitals(word, lang) == shown
    assert word in load_lexicon(lang)
    assert load_lexicon(lang, words=word_file(shown)).words == (word,)


def test_a_hebrew_final_letter_is_the_same_tile(cli, word_file):
    record = cli("suggest", "מלון:YGGB", "--words", word_file("שלום מלון חלון"), "--json").record
    assert record["candidates"] == [normalised("שלום")]


@pytest.mark.parametrize(
    ("lang", "word"), [("ru", "блядь"), ("uk", "мудак"), ("pl", "kurwa"), ("fr", "merde")]
)
def test_a_rude_word_is_accepted_but_is_not_a_likely_answer(lang, word):
    lexicon = load_lexicon(lang)
    assert (word in lexicon, word in lexicon.answers) == (True, False)
