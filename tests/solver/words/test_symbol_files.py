import pytest

from solver import InvalidInputError, load_lexicon
from solver.words.files import read_words

EQUATIONS = ("48-32=16", "10*1/2=5", "6+7*9=69", "56/8-7=0")
NUMBERS = ("01234", "99999", "10007", "62840")


def saved(tmp_path, text):
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("entries", [EQUATIONS, NUMBERS])
@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}\n{}\n{}\n",
        "# the answers of 2027, as I noted them\r\n{}\r\n{}\r\n{}\r\n{}",
        "{}, {}, {}, {}",
        "{} {}\n{} {}\n",
        '["{}", "{}", "{}", "{}"]',
        "const answers = ['{}', '{}',\n'{}', '{}'];",
        "1. {}\n2. {}\n3. {}\n4. {}\n",
        "answer,count\n{},12\n{},7\n{},120\n{},3\n",
        "2027-03-01\t{}\n2027-03-02\t{}\n2027-03-03\t{}\n2027-03-04\t{}\n",
    ],
)
def test_a_list_of_symbols_is_read_however_it_is_laid_out(tmp_path, entries, layout):
    assert read_words(saved(tmp_path, layout.format(*entries))) == entries


def test_signs_may_be_spaced_or_drawn(tmp_path):
    assert read_words(saved(tmp_path, "48 − 32 = 16\n10×1÷2=5\n")) == EQUATIONS[:2]


def test_numbers_beside_words_are_no_entries(tmp_path):
    assert read_words(saved(tmp_path, "crane,10001,20001\nslate,10002,20002\n")) == ("crane", "slate")


def test_answers_must_suit_the_kind(tmp_path):
    assert load_lexicon(words="equations", answers=saved(tmp_path, "\n".join(EQUATIONS))).answers == {
        *EQUATIONS
    }
    with pytest.raises(InvalidInputError, match="12\\+35=48"):
        load_lexicon(words="equations", answers=saved(tmp_path, "12+35=48"))
