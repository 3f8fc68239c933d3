import gzip
import json
import stat
import sys
import unicodedata
from itertools import islice, product
from string import ascii_lowercase

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solver.errors import InvalidInputError
from solver.game.symbols import is_tiles
from solver.textfiles import MAX_MEGABYTES, write_file
from solver.words.files import read_words
from solver.words.lexicon import load_lexicon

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
    "a remark like a header": each("{}, a word"),
    "total": each("{},2") + "Total,8",
    "fenced": f"```json\n{json.dumps(WORDS)}\n```",
    "yaml": "words:\n" + each("  - {}"),
    "json with other fields": json.dumps(
        dict.fromkeys(["title", "level", "owner", "notes"], "basic") | {"words": WORDS}
    ),
    "long lines of any length": "".join(
        "".join(f"{word[:2] * more}, " for more in range(1, 12)) + f"{word},\n" for word in WORDS
    ),
    "bullets": each("- {}"),
    "named column": "day,Answer,note\n" + each("Mon,{},never"),
    "title above the header": "Daily games\n\nword;count\n" + each("{};12"),
    "markdown": "| word | count |\n|---|---|\n" + each("| {} | 12 |"),
    "one line": " ".join(WORDS).upper(),
    "one line of quoted words": str(WORDS)[1:-1],
    "several to a line": "slate, żółty\ncrane, слово,",
    "a title above several to a line": "Words that I like\nslate żółty\ncrane слово",
    "escaped json": json.dumps(WORDS),
    "json by length": json.dumps({"three": ["cat"], "fives": WORDS}, indent=1),
    "json with counts": json.dumps(dict.fromkeys(WORDS, 12)),
    "json with meanings": json.dumps(dict.fromkeys(WORDS, "some thing")),
    "json by date": json.dumps({f"2024-03-0{day}": word for day, word in enumerate(WORDS)}),
    "json pairs": json.dumps([[word, 12] for word in WORDS]),
    "json records": json.dumps([{"level": "basic", "text": word} for word in WORDS]),
    "json with tags": json.dumps([{"word": w, "tags": [w[::-1], w[1:] + "s"]} for w in WORDS]),
    "json lines": each('{{"solution": "{}"}}'),
    "python": f"import random\n# 'never'\nWORDS = {WORDS}\nprint(random.choice(WORDS), 'hello')",
    "java": 'class Words {\n String[] all = {"slate", "żółty", "crane", "слово"};\n}',
    "module": f"/* ['never'] */\nexport default {list(WORDS)};",
    "split string": f"const words = '{' '.join(WORDS)}'.split(' ');",
    "template string": f"const words = `\n{CLEAN}`;",
    "two lists among code": (
        f"const answers = {list(WORDS[:2])}, others = {list(WORDS[2:])};\n"
        "const colours = ['green', 'yellow', 'grey'];\ntile['style'].add('shake');"
    ),
} | {f"count after {gap!r}": each(f"{{}}{gap}12") for gap in " \t,;"}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_layouts_give_the_clean_words(word_file, text):
    assert read_words(word_file(text.encode()), prefer=5) == WORDS


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings_give_the_clean_words(word_file, encoding, mark):
    assert read_words(word_file((mark + CLEAN).encode(encoding))) == WORDS


def test_a_legacy_encoding_is_harmless_in_a_comment(word_file):
    assert read_words(word_file("# Wörter\ncrane ; für später".encode("cp1252"))) == ("crane",)


@pytest.mark.parametrize("first", ["words", "guess", "words,12", "guess;"])
def test_a_first_word_is_not_taken_for_a_header(word_file, first):
    assert len(read_words(word_file(f"{first} crane"))) == 2


@pytest.mark.parametrize(
    "line",
    [
        "{month} {day}, 2027 {word}",
        "{month:.3} 0{day} 2027 Day 202{day} {word}",
        "Monday, {month} {day}st: {word} (hard)",
        "{day} {month} 2027 - {word}",
        "0{day}-{month:.3}-27\t{word}\t4",
        "{day} de marzo de 2027 {word}",
        "Wordle #123{day} ({month} {day}): {word}",
        "#12{day} {word}",
        "Sat 3/{day} {word}",
        '"{month} {day}, 2027",{word}',
        "| {month} {day} | 1,23{day} | {word} |",
        "{month} {day} answer: {word}",
        "Rätsel {day} {word}",
        "{word} - {month} {day}, 2027",
    ],
)
def test_a_calendar_gives_its_answers_and_not_its_dates(word_file, line):
    days = (("March", 1, "CRANE"), ("March", 2, "MARCH"), ("April", 1, "TODAY"))
    text = "\n".join(line.format(month=month, day=day, word=word) for month, day, word in days)
    assert read_words(word_file(text.encode()), prefer=5) == ("crane", "march", "today")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("April 2027\nApril 1 CRANE\nApril 2 SLATE\nMarch\nMarch 31 ULCER", "crane slate ulcer"),
        ("March 1, 2027 CRANE", "crane"),
        ("march 12\napril 3", "march april"),
        ("march 12 noun\ncrane 7 noun\nslate 3 noun", "march crane slate"),
        ("#1 first list\ncrane\nmarch", "crane march"),
    ],
)
def test_a_month_is_a_word_unless_the_file_is_a_calendar(word_file, text, words):
    assert read_words(word_file(text.encode()), prefer=5) == tuple(words.split())


RECORDS = {"results": [{"date": "2024-03-01", "word": "apple"}, {"date": "2024-03-02", "word": "berry"}]}


@pytest.mark.parametrize(
    ("text", "count", "says_so"),
    [
        ('var list = ["apple","berry","lemon"];\nfunction pick() {\n  return list[0];\n}', 3, True),
        ('let list = ["apple","berry",\n"lemon","mango"];', 4, True),
        ('const words = {\n"words": [\n"apple",\n"berry"\n]};', 2, True),
        (json.dumps(RECORDS, indent=2), 2, True),
        ("WORDS = %w[apple berry\n  lemon].freeze", 3, True),
        ("words=(apple berry lemon)\necho $words", 3, True),
        ("INSERT INTO words VALUES (1,'apple');\nINSERT INTO words VALUES (2,'berry');", 2, True),
        ('{"results": [{"date": "2024-03-01", "word": "apple"}]}', 1, True),
        ("WORDS = {'apple', 'berry'}", 2, True),
        ("APPLE BERRY LEMON MANGO", 4, False),
        ("apple, berry, lemon\nmango, melon, peach", 6, False),
        ("apple fruit, sweet\nberry a small one", 2, True),
        ("apple sour\nberry small", 2, True),
        ("apple\nberry\ncherry", 2, True),
        ("apple\n12345\nberry", 2, True),
        ("# fruit\napple 12\nberry 3\nAPPLE 1", 2, False),
    ],
)
def test_the_user_hears_how_many_words_were_taken(cli, word_file, text, count, says_so):
    path = word_file(text.encode())
    result = cli("suggest", "--words", path, "--json")
    fruit = ["apple", "berry", "lemon", "mango", "melon", "peach"]
    assert sorted(result.record["candidates"]) == fruit[:count]
    noun = "words" if count > 1 else "word"
    said = f"wordlebot: Took {count} {noun} of 5 letters from {path}, and passed over the rest of it.\n"
    assert result.err == said * says_so


def test_a_whole_list_on_one_line(word_file):
    words = load_lexicon().words
    assert read_words(word_file(",".join(words).encode())) == words


def test_past_answers_cannot_be_every_word(word_file):
    table = "word,used\n" + "".join(f"{word},false\n" for word in load_lexicon(words="classic").words)
    for words in ("classic", "nyt"):
        with pytest.raises(InvalidInputError, match="every word"):
            load_lexicon(words=words, past=word_file(table.encode()))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_a_file_that_is_written_over_keeps_its_mode(word_file, mode):
    path = word_file("old")
    path.chmod(mode)
    write_file(path, b"new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", mode)
    assert list(path.parent.iterdir()) == [path]


def test_a_path_that_leads_nowhere_is_not_written(tmp_path):
    with pytest.raises(InvalidInputError, match="Cannot write"):
        write_file(tmp_path / "missing" / "x", b"")


def test_scripts_with_vowel_signs_and_final_forms(word_file):
    assert read_words(word_file("किताब ΛΟΓΟΣ λογος")) == ("किताब", "λογοσ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no usable word"),
        (b"# nothing\n123\n", "no usable word"),
        (b"word,count\n", "no usable word; start"),
        (b"planet\n", "none has 5 letters"),
        ("crane\n\nżółty\n".encode("cp1250"), r"encoding .* \(line 3"),
        (CLEAN.encode("utf-16")[:-1], "encoding"),
        (b"crane\n\0\0\0slate", "not text"),
        (gzip.compress(b"crane", mtime=0), "not text"),
        (b"PK\x03\x04", "not text"),
        (b"{\\rtf1\ncrane\n}", "document"),
        (b"const words = load();\nfunction pick() {\nreturn words[0];\n}", "no usable word"),
        ('["crane",\n"señor", "árbol"]'.encode("cp1252"), r"encoding .* \(line 2"),
        ('["señor", "árbol"]'.encode("cp1252"), "encoding"),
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
        words = read_words(word_file(content, "words.txt"))
    except InvalidInputError as error:
        message = str(error)
    else:
        assert all(map(is_tiles, words))
        assert len(set(map(len, words))) == 1
        return
    assert "words.txt" in message


def test_a_list_too_long_to_answer_from_is_refused_at_its_limit(word_file):
    words = map("".join, islice(product(ascii_lowercase, repeat=5), 500_001))
    with pytest.raises(InvalidInputError, match=r"500,001 words of 5 letters in .*limit of 500,000"):
        read_words(word_file("\n".join(words).encode()))
    with pytest.raises(InvalidInputError, match=r"2,000,001 lines in .*limit of 2,000,000"):
        read_words(word_file(b"crane\n" * 2_000_001))
