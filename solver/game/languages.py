"""The one table of languages. To add one, give it an entry here and run scripts/make_words.py."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class Language(NamedTuple):
    name: str
    long_code: str
    """Its three letters in ISO 639-2, by which Tesseract names its words."""
    letters: str
    share: float
    """Judged: the share of all games that are in it."""
    plain_keyboards: float
    """Judged: the share of its games whose keys are just A to Z."""
    page_words: str
    """Words that its games' pages use, but none that an English page or a stray mark could give."""
    keys: str = "qwertyuiop asdfghjkl zxcvbnm"
    """The rows of its usual keyboard."""
    folds: Mapping[int, str] = {}
    """The letters that most of its games have no tile for, and how its bundled lists spell them."""
    y_is_a_vowel: bool = False


def _folding(letters: str, plain: str) -> dict[int, str]:
    return dict(zip(map(ord, letters), plain, strict=True))


_LATIN = "abcdefghijklmnopqrstuvwxyz"
LIGATURES: Final = {ord("æ"): "ae", ord("œ"): "oe", ord("ĳ"): "ij"}
_NO_ACCENTS = _folding("àáâãäåçèéêëìíîïñòóôõöùúûüÿ", "aaaaaaceeeeiiiinooooouuuuy") | LIGATURES

LANGUAGES: Final[Mapping[str, Language]] = {
    "en": Language(
        "English",
        "eng",
        _LATIN,
        share=0.52,
        plain_keyboards=1,
        page_words="the you how word words guess guesses play game tries letter each daily help",
    ),
    "de": Language(
        "German",
        "deu",
        _LATIN + "ßäöü",
        share=0.05,
        plain_keyboards=0.45,
        page_words="deutsch wort wörter spielen spiel versuche errate buchstabe buchstaben eingabe löschen "
        "schließen hilfe anleitung neues das der und ist nicht statistik",
        keys="qwertzuiopü asdfghjklöä yxcvbnm",
    ),
    "es": Language(
        "Spanish",
        "spa",
        _LATIN + "áéíñóúü",
        share=0.09,
        plain_keyboards=0.15,
        page_words="español espanhol castellano palabra palabras jugar juego juega intentos adivina letra "
        "letras enviar borrar cómo cerrar ayuda nuevo nueva día los las una estadísticas "
        "empezar",
        keys="qwertyuiop asdfghjklñ zxcvbnm",
        folds=_folding("áéíóúü", "aeiouu"),
    ),
    "pl": Language(
        "Polish",
        "pol",
        _LATIN + "óąćęłńśźż",
        share=0.03,
        plain_keyboards=0.1,
        page_words="polski polsku pl słowo słowa graj zagraj gra gry prób zgadnij litera zatwierdź sprawdź "
        "usuń zamknij pomoc zasady nowa jak jest się statystyki",
        keys="qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż",
        y_is_a_vowel=True,
    ),
    "pt": Language(
        "Portuguese",
        "por",
        _LATIN + "àáâãçéêíóôõúü",
        share=0.08,
        plain_keyboards=0.9,
        page_words="português brasil pt br palavra palavras jogar jogo tentativas adivinhe descubra letra "
        "termo letras enviar apagar como fechar ajuda novo nova dia não você uma estatísticas começar "
        "digite",
        folds=_NO_ACCENTS,
    ),
    "fr": Language(
        "French",
        "fra",
        _LATIN + "àâæçèéêëîïôùûüÿœ",
        share=0.07,
        plain_keyboards=0.85,
        page_words="français fr mot mots jouer jeu essais devinez lettre lettres entrer entrée valider "
        "motus effacer suppr fermer règles nouvelle partie jour les une vous statistiques rejouer",
        keys="azertyuiop qsdfghjklm wxcvbn",
        folds=_NO_ACCENTS,
        y_is_a_vowel=True,
    ),
    "ru": Language(
        "Russian",
        "rus",
        "абвгдежзийклмнопрстуфхцчшщъыьэюяё",
        share=0.035,
        plain_keyboards=0,
        page_words="русский русском слово слова играть игра игры угадай угадайте попыток буква букв ввод "
        "закрыть правила новая как что это статистика",
        keys="йцукенгшщзхъ фывапролджэ ячсмитьбю",
        folds=_folding("ё", "е"),
    ),
    "it": Language(
        "Italian",
        "ita",
        _LATIN + "àèéìòù",
        share=0.03,
        plain_keyboards=0.95,
        page_words="italiano parola parole gioca giocare gioco tentativi indovina lettera lettere invio "
        "invia cancella chiudi aiuto nuova partita giorno della statistiche",
        folds=_NO_ACCENTS,
    ),
    "nl": Language(
        "Dutch",
        "nld",
        _LATIN,
        share=0.025,
        plain_keyboards=0.95,
        page_words="nederlands nl woord woorden spelen speel spel pogingen beurten raad sluiten uitleg "
        "woordle nieuw opnieuw het een niet statistieken",
        folds=_NO_ACCENTS,
    ),
    "sv": Language(
        "Swedish",
        "swe",
        _LATIN + "äåö",
        share=0.02,
        plain_keyboards=0.05,
        page_words="svenska sv ord ordet spela spel gissa gissningar försök bokstav bokstäver stäng hjälp "
        "nytt dagens och att inte statistik",
        keys="qwertyuiopå asdfghjklöä zxcvbnm",
        folds=_folding("àéèü", "aeeu"),
        y_is_a_vowel=True,
    ),
    "tr": Language(
        "Turkish",
        "tur",
        "abcdefghijklmnoprstuvyzçöüğış",
        share=0.03,
        plain_keyboards=0.05,
        page_words="türkçe tr kelime kelimeyi oyna oyun oyunu tahmin deneme harf harfli gönder giriş sil "
        "kapat yardım nasıl oynanır yeni bir istatistik başla",
        keys="ertyuıopğü asdfghjklşi zcvbnmöç",
        folds=_folding("âîû", "aiu"),
    ),
    "uk": Language(
        "Ukrainian",
        "ukr",
        "абвгдежзийклмнопрстуфхцчшщьюяєіїґ",
        share=0.02,
        plain_keyboards=0,
        page_words="українська українською ua слово слова грати гра гри вгадай вгадайте спроб літера літер "
        "закрити правила нова як що це статистика",
        keys="йцукенгшщзхї фівапролджє ґячсмитьбю",
    ),
    "bg": Language(
        "Bulgarian",
        "bul",
        "абвгдежзийклмнопрстуфхцчшщъьюя",
        share=0.005,
        plain_keyboards=0,
        page_words="български българска дума думата думи играй игра познай познайте опита буква буквата "
        "въведи изтрий затвори правила нова как това статистика",
        keys="явертъуиопч асдфгхйклшщ зьцжбнмю",
    ),
    "ca": Language(
        "Catalan",
        "cat",
        _LATIN + "àçèéíïòóúü",
        share=0.005,
        plain_keyboards=0.2,
        page_words="català paraula paraules joc jugar endevina intents lletra lletres enviar esborra tanca "
        "ajuda avui amb els estadístiques",
        keys="qwertyuiop asdfghjklç zxcvbnm",
        folds=_folding("àèéíïòóúü", "aeeiioouu"),
    ),
    "cs": Language(
        "Czech",
        "ces",
        _LATIN + "áčďéěíňóřšťúůýž",
        share=0.008,
        plain_keyboards=0.25,
        page_words="čeština česky český cz slovo slova hrát hra hádej uhodni hádejte pokusů písmeno písmen "
        "potvrdit smazat zavřít nápověda pravidla nová není statistiky",
        keys="ěščřžýáíéóúůťďň qwertzuiop asdfghjkl yxcvbnm",
        y_is_a_vowel=True,
    ),
    "da": Language(
        "Danish",
        "dan",
        _LATIN + "åæø",
        share=0.006,
        plain_keyboards=0.05,
        page_words="dansk dk ord ordet spil gæt forsøg bogstav bogstaver slet luk hjælp nyt dagens hvordan "
        "ikke statistik",
        keys="qwertyuiopå asdfghjklæø zxcvbnm",
        folds=_folding("é", "e"),
        y_is_a_vowel=True,
    ),
    "el": Language(
        "Greek",
        "ell",
        "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋΐΰ",
        share=0.008,
        plain_keyboards=0,
        page_words="ελληνικά λέξη λέξεισ παίξε παιχνίδι μάντεψε βρεσ προσπάθειεσ γράμμα γράμματα διαγραφή "
        "κλείσιμο οδηγίεσ νέο είναι στατιστικά",
        keys="ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
        folds=_folding("άέήίόύώϊϋΐΰ", "αεηιουωιυιυ"),
    ),
    "fi": Language(
        "Finnish",
        "fin",
        _LATIN + "äåö",
        share=0.007,
        plain_keyboards=0.05,
        page_words="suomi suomeksi sana sanan sanaa sanuli pelaa peli arvaa yritystä kirjain kirjainta "
        "poista sulje ohjeet uusi päivän tilastot",
        keys="qwertyuiopå asdfghjklöä zxcvbnm",
        y_is_a_vowel=True,
    ),
    "hr": Language(
        "Croatian",
        "hrv",
        "abcdefghijklmnoprstuvzćčđšž",
        share=0.005,
        plain_keyboards=0.1,
        page_words="hrvatski riječ riječi igraj igra pogodi pogodite pokušaja slovo slova unesi obriši "
        "zatvori pomoć pravila nova kako nije statistika",
        keys="ertzuiopšđ asdfghjklčć cvbnmž",
    ),
    "hu": Language(
        "Hungarian",
        "hun",
        _LATIN + "áéíóöúüőű",
        share=0.006,
        plain_keyboards=0.1,
        page_words="magyar szó szót szavak játék játssz találd tipp próbálkozás betű betűs küldés törlés "
        "bezár súgó szabályok egy nem statisztika",
        keys="öüóőúéáűí qwertzuiop asdfghjkl yxcvbnm",
    ),
    "id": Language(
        "Indonesian",
        "ind",
        _LATIN,
        share=0.012,
        plain_keyboards=1,
        page_words="indonesia bahasa kata katla bermain permainan tebak tebakan kesempatan huruf kirim "
        "hapus tutup bantuan cara baru hari yang tidak statistik",
    ),
    "is": Language(
        "Icelandic",
        "isl",
        "abdefghijklmnoprstuvxyáæéíðóöúýþ",
        share=0.003,
        plain_keyboards=0,
        page_words="íslenska orð orðið orðla spila leikur giskaðu tilraunir stafur stafir eyða loka hjálp "
        "nýr dagsins ekki tölfræði",
        keys="áéíóúý ertyuiopðö asdfghjklæ xvbnmþ",
        y_is_a_vowel=True,
    ),
    "lt": Language(
        "Lithuanian",
        "lit",
        "abcdefghijklmnoprstuvyząčėęįšūųž",
        share=0.004,
        plain_keyboards=0.05,
        page_words="lietuvių lietuviškai žodis žodį žodžiai žaisti žaidimas atspėk spėti bandymų raidė "
        "raidės trinti uždaryti taisyklės naujas kaip statistika",
        keys="ąčęėįšųūž ertyuiop asdfghjkl zcvbnm",
        y_is_a_vowel=True,
    ),
    "lv": Language(
        "Latvian",
        "lav",
        "abcdefghijklmnoprstuvzāčēģīķļņšūž",
        share=0.004,
        plain_keyboards=0.05,
        page_words="latviešu latviski vārds vārdu vārdi spēlēt spēle uzmini mēģinājumi burts burti ievadīt "
        "dzēst aizvērt noteikumi jauna nav statistika",
        keys="āčēģīķļņšūž ertuiop asdfghjkl zcvbnm",
    ),
    "mk": Language(
        "Macedonian",
        "mkd",
        "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
        share=0.002,
        plain_keyboards=0,
        page_words="македонски збор зборот зборови играј игра погоди обиди буква буквата внеси избриши "
        "затвори правила нова како статистика",
        keys="љњертѕуиопшѓ асдфгхјклчќж зџцвбнм",
    ),
    "ms": Language(
        "Malay",
        "msa",
        _LATIN,
        share=0.004,
        plain_keyboards=1,
        page_words="melayu malaysia bahasa kata perkataan permainan teka tekaan cubaan percubaan huruf "
        "hantar padam tutup bantuan cara baharu hari yang tidak statistik",
    ),
    "nb": Language(
        "Norwegian",
        "nor",
        _LATIN + "åæø",
        share=0.006,
        plain_keyboards=0.05,
        page_words="norsk bokmål ord ordet spill gjett forsøk bokstav bokstaver slett lukk hjelp nytt "
        "dagens hvordan ikke statistikk",
        keys="qwertyuiopå asdfghjkløæ zxcvbnm",
        folds=_folding("àéèêòóô", "aeeeooo"),
        y_is_a_vowel=True,
    ),
    "ro": Language(
        "Romanian",
        "ron",
        _LATIN + "âîășț",
        share=0.007,
        plain_keyboards=0.5,
        page_words="română românește cuvânt cuvântul cuvinte joacă joc ghicește încercări literă litere "
        "trimite șterge închide ajutor reguli nou este statistici",
        keys="qwertyuiopăî asdfghjklșț zxcvbnmâ",
        folds=_folding("şţ", "șț"),
    ),
    "sk": Language(
        "Slovak",
        "slk",
        _LATIN + "áäčďéíĺľňóôŕšťúýž",
        share=0.004,
        plain_keyboards=0.3,
        page_words="slovenčina slovensky sk slovo slová hrať hra hádaj uhádni uhádnite pokusov písmeno "
        "písmen potvrdiť zmazať zavrieť pravidlá nová ako nie štatistiky",
        keys="ľščťžýáíéúäôóňďĺŕ qwertzuiop asdfghjkl yxcvbnm",
        y_is_a_vowel=True,
    ),
    "sl": Language(
        "Slovenian",
        "slv",
        "abcdefghijklmnoprstuvzčšž",
        share=0.003,
        plain_keyboards=0.05,
        page_words="slovenščina slovenski beseda besedo besede igraj igra ugani ugibaj poskusov črka črke "
        "potrdi izbriši zapri pomoč navodila nova kako statistika",
        keys="ertzuiopš asdfghjklčž cvbnm",
    ),
}
