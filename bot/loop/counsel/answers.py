"""Picks the language, and the next word: a probe for the language, the solver's guess, or a last resort."""

from dataclasses import dataclass, replace

from bot.interpret import languages
from bot.loop.counsel import guesses
from bot.loop.counsel.questions import Answer, Chosen, Language, Likeliest, Question, WhichLanguage, WhichWord
from bot.loop.events import Suggestion
from bot.loop.rows.scored import POSSIBLE
from bot.loop.settings import Knowledge, Settings
from solver.game.kinds import Kind
from solver.game.position import Candidates

_LAST_RESORTS = 60
_CLOSING_TURNS = 2


@dataclass(frozen=True)
class Counsel:
    settings: Settings
    knowledge: Knowledge

    def answer(self, question: Question) -> Answer:
        if isinstance(question, WhichWord):
            advice, language = self._word(question), question.language
            return Chosen(question, advice and replace(advice, lang=language.code, words=language.words))
        language = self._language(question) if self.settings.detects_language else question.so_far
        advisor = self.knowledge.advisor(language.vocabulary, question.evidence.length)
        reader = self.knowledge.reader(language.vocabulary)
        return Likeliest(language, reader, advisor.lexicon, advisor.candidates)

    def _language(self, question: WhichLanguage) -> Language:
        seen, code = question.evidence, question.so_far.code

        def fits(kind: Kind) -> bool:
            advisor = self.knowledge.advisor(str(kind), seen.length)
            return all(any(advisor.candidates(each).words for each in board) for board in seen.open_boards)

        if kind := languages.likeliest_kind(seen, fits):
            return Language(code, kind, is_settled=True)
        code, chance = next(iter(languages.odds(seen).items()), (code, 1.0))
        return Language(code, is_settled=chance >= languages.SETTLED)

    def _word(self, question: WhichWord) -> Suggestion | None:
        ledger, lessons, settings = question.ledger, question.lessons, self.settings
        advisor = self.knowledge.advisor(question.language.vocabulary, question.evidence.length)
        if not settings.has_hands or question.language.kind:
            return guesses.suggest(question, advisor, settings)
        probe = self._probe(question, is_only_try=question.is_only_try and not advisor.openers)
        advice = guesses.suggest(question, advisor, settings, probe)
        if advice is None or guesses.is_unlisted(ledger, lessons, advisor):
            advice = self._last_resort(question) or advice
        is_free = advice is None or (settings.detects_language and not advisor.openers[ledger.rows.played :])
        if is_free and (word := self._free_resort(question)):
            return Suggestion(word, advice.boards if advice else (Candidates((), 0),))
        return advice

    def _probe(self, question: WhichWord, *, is_only_try: bool) -> str | None:
        """A refusal costs no turn, so while the language is in doubt a word may be chosen to settle it."""
        lessons = question.lessons
        # Hard mode may refuse every probe, so the solver's own words get every other try.
        is_barred = lessons.hard_signs > 0 and len(lessons.refusals) % 2 == 0
        can_spare_a_turn = question.ledger.turns_left > _CLOSING_TURNS or not question.ledger.rows.played
        is_due = is_only_try or (bool(lessons.refusals) and can_spare_a_turn and not is_barred)
        if not (self.settings.detects_language and is_due):
            return None
        word = (languages.safest_opener if is_only_try else languages.probe)(question.evidence)
        return word if word and lessons.allow(word) else None

    def _free_resort(self, question: WhichWord) -> str | None:
        """Letters that need not spell a word. What may be a win is first tested with one that does."""
        if self.settings.hard or question.lessons.refusals or question.ledger.rows.win_chance >= POSSIBLE:
            return None
        word = languages.free_resort(question.evidence, question.ledger.turns_left)
        return None if word in self._excluded(question) else word

    def _last_resort(self, question: WhichWord) -> Suggestion | None:
        """A word of another list, or a spelling, that fits the clues."""
        rows = question.ledger.rows
        found = languages.last_resorts(question.evidence, _LAST_RESORTS) if rows.unfinished_meanings else []
        excluded = self._excluded(question)
        word = next((word for word in found if question.lessons.allow(word) and word not in excluded), None)
        return Suggestion(word, (Candidates((), 0),) * len(rows.boards)) if word else None

    def _excluded(self, question: WhichWord) -> frozenset[str]:
        return self.knowledge.advisor(self.settings.lang, question.evidence.length).lexicon.excluded
