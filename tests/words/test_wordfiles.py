import gzip
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solver.alphabets import is_word
from solver.errors import InvalidInputError
from solver.textfiles import MAX_MEGABYTES
from solver.wordfiles import read_words

WORDS = ("slate", "żółty", "crane", "слово")
CLEAN = "".join(f"{word}\n" for word in WORDS)


def each(line):
    return "".join(line.format(word) + "\n" for word in WORDS)


TEXTS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "blank lines and indents": each("\n \t{}\xa0 "),
    "comments": "# these words\n// other words\n; later words\n" + each("{}# about"),
    "capitals": CLEAN.upper(),
    "duplicates": CLEAN + CLEAN.title(),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "other lengths": "cat\nplanet\n" + CLEAN,
    "not words": "12345\ncan't\nab-cd\n" + CLEAN,
    "joined files": each("\ufeff{}"),
    "header": "words,count\n" + each("{},12"),
    "quoted": each('"{}","12"'),
    "json": "[\n" + each('  "{}",') + "]",
    "numbered": each("1. {}"),
    "dated": each("2024-06-19,{}"),
    "second word": each("{} other"),
} | {f"count after {gap!r}": each(f"{{}}{gap}12") for gap in " \t,;"}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_layouts_give_the_clean_words(word_file, text):
    assert read_words(word_file(text.encode())) == WORDS


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings_give_the_clean_words(word_file, encoding, mark):
    assert read_words(word_file((mark + CLEAN).encode(encoding))) == WORDS


def test_a_legacy_encoding_is_harmless_in_a_comment(word_file):
    assert read_words(word_file("# Wörter\ncrane ; für später".encode("cp1252"))) == ("crane",)


@pytest.mark.parametrize("first", ["words", "guess", "words,12", "guess;"])
def test_a_first_word_is_not_taken_for_a_header(word_file, first):
    assert len(read_words(word_file(f"{first} crane"))) == 2


def test_scripts_with_vowel_signs_and_final_forms(word_file):
    assert read_words(word_file("किताब ΛΟΓΟΣ λογος")) == ("किताब", "λογοσ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no usable word"),
        (b"# nothing\n123\n", "no usable word"),
        (b"planet\n", "none has 5 letters"),
        ("crane\n\nżółty\n".encode("cp1250"), r"encoding .* \(line 3"),
        (CLEAN.encode("utf-16")[:-1], "encoding"),
        (b"crane\n\0\0\0slate", "not text"),
        (gzip.compress(b"crane", mtime=0), "gzip"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"crane, slate, " * 10, "one line"),
    ],
)
def test_refusals_name_the_file_and_the_cause(word_file, content, cause):
    with pytest.raises(InvalidInputError, match=cause) as refusal:
        read_words(word_file(content), 5)
    assert "words.txt" in str(refusal.value)


def test_a_huge_file_and_a_folder_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    with pytest.raises(InvalidInputError, match=f"{MAX_MEGABYTES} MB"):
        read_words(tmp_path / "huge")
    with pytest.raises(InvalidInputError, match="Cannot read"):
        read_words(tmp_path)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary() | st.builds(str.encode, st.text(), st.sampled_from(["utf-8", "utf-16", "utf-16-be"])))
def test_any_bytes_are_read_or_refused(word_file, content):
    try:
        words = read_words(word_file(content))
    except InvalidInputError as error:
        message = str(error)
    else:
        assert all(map(is_word, words))
        assert len(set(map(len, words))) == 1
        return
    assert "words.txt" in message
