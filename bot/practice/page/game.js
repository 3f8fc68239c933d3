// The state of one game. It draws nothing.
import { say } from "./phrases.js";
import { chanceOf, pick } from "./random.js";
import { obeysHardMode, score } from "./rules.js";
import { accepted, alphabet, answers, options } from "./setup.js";

// About how many words a game takes when `accepts` is "few".
const FEW_WORDS = 50;
const KNOWS = {
  list: (word) => accepted.includes(word),
  anything: (word) => [...word].every((letter) => alphabet.includes(letter)),
  few: (word) => answers.includes(word) && chanceOf(`few ${word}`) < FEW_WORDS / answers.length,
};

export class Game {
  guesses = [];
  rejected = [];
  typed = "";

  constructor(given = []) {
    this.answers = [...given];
    while (this.answers.length < options.boards) this.answers.push(this.#freshWord("answer"));
  }

  /** The game as the URL says it is found: perhaps half played, or over. */
  static asFound() {
    const game = new Game(options.answer);
    game.guesses.push(...options.played);
    const count = options.over === "lost" ? options.rows : game.guesses.length + options.prefill;
    while (game.guesses.length < count) game.guesses.push(game.#freshWord("prefill"));
    if (options.over === "won")
      game.guesses.push(...game.answers.filter((word) => !game.guesses.includes(word)));
    if (game.result === "playing") game.typed = options.typed.replaceAll("?", () => pick("typed", alphabet));
    return game;
  }

  get result() {
    if (this.answers.every((answer) => this.guesses.includes(answer))) return "won";
    return this.guesses.length < options.rows ? "playing" : "lost";
  }

  /** The letter that the game gives away, or "". */
  get given() {
    return options.first_letter ? this.answers[0][0] : "";
  }

  /** The fields of Game in report.py, less the times. */
  get account() {
    const { result, guesses, rejected, typed } = this;
    const boards = this.answers.map((answer) => this.clues(answer));
    const feedback = guesses.map((_, turn) => boards.map((clues) => clues[turn]?.feedback ?? ""));
    return { result, guesses, feedback, rejected, typed, answers: result === "playing" ? [] : this.answers };
  }

  /** A board's scored rows, which stop at its answer. */
  clues(answer) {
    const words = this.guesses.slice(0, this.guesses.indexOf(answer) + 1 || undefined);
    return words.map((word) => ({ word, feedback: score(word, answer, options.scoring) }));
  }

  /** Why the game refuses a word, or null. It never refuses an answer. */
  objection(word) {
    if (this.answers.includes(word)) return null;
    if (!options.overwrite && !word.startsWith(this.given)) return "Keep the first letter";
    const unlucky =
      this.rejected.includes(word) ||
      new Set(this.rejected).size < options.reject_first ||
      chanceOf(word) < options.reject_share;
    if (options.hard && !obeysHardMode(word, this.clues(this.answers[0]))) return "Use every hint";
    return unlucky || !KNOWS[options.accepts](word) ? say("unknown") : null;
  }

  #freshWord(purpose) {
    const unused = (word) => !this.answers.includes(word) && !this.guesses.includes(word);
    const fresh = [answers, accepted].map((words) => words.filter(unused)).find((words) => words.length);
    return pick(purpose, fresh ?? accepted);
  }
}
