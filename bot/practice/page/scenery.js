// What stands beside the game: clutter, and decoys that resemble a board.
import { stillBoard } from "./board.js";
import { byId, element, range } from "./dom.js";
import { say } from "./phrases.js";
import { draw, pick } from "./random.js";
import { score } from "./rules.js";
import { answers, look, options } from "./setup.js";

const SAMPLE_WIDTH_REM = 14;
const paragraph = (text) => element("p", "", text);
const section = (title, ...children) => element("section", "", element("h3", "", title), ...children);
const someWord = () => pick("scenery", answers);

function sample(clues) {
  const node = element("div", "sample", stillBoard(clues));
  const side = `${Math.min(2.3, SAMPLE_WIDTH_REM / options.length - 0.25)}rem`;
  for (const name of ["--width", "--height"]) node.style.setProperty(name, side);
  return node;
}

export function help() {
  const examples = [..."GYB"].flatMap((mark, place) => {
    const word = someWord();
    const feedback = range(word.length).map((other) => (other === place ? mark : undefined));
    const letter = word[place].toLocaleUpperCase(options.lang);
    return [sample([{ word, feedback }]), paragraph(`${letter} ${say(mark)}.`)];
  });
  return section(say("howTo"), ...examples);
}

export function statistics() {
  const shares = range(options.rows)
    .slice(0, 7)
    .map(() => draw("scenery"));
  const bars = shares.map((share) => {
    const bar = element("div", share === Math.max(...shares) ? "bar best" : "bar", Math.round(share * 40));
    bar.style.width = `${15 + share * 85}%`;
    return bar;
  });
  return section("Guesses taken", ...bars);
}

const PIECES = {
  help,
  statistics,
  board() {
    const words = range(4).map(someWord);
    return section("Yesterday", sample(words.map((word) => ({ word, feedback: score(word, words.at(-1)) }))));
  },
  calendar() {
    const days = range(31).map((day) => element("span", draw("scenery") < 0.4 ? "marked" : "", day + 1));
    return section("Archive", element("div", "calendar", ...days));
  },
  article: () =>
    section(
      "Choosing an opener",
      paragraph(
        "A good first word spends its letters where they tell the most. Common consonants beat rare vowels.",
      ),
      paragraph(
        "When several answers differ by one letter, a word that cannot win may still be the best guess.",
      ),
    ),
  advert: () => element("div", "advert", "More puzzles, every morning"),
  buttons: () => element("div", "buttons", ...[..."?★≡+"].map((sign) => element("span", "", sign))),
};

function legend() {
  const entries = Object.entries({ G: "correct", Y: "present" }).map(([mark, name]) => {
    const swatch = element("i", "");
    swatch.style.background = `var(--${name}-fill)`;
    return element("span", "", swatch, say(mark));
  });
  return element("div", "legend", ...entries);
}

export function buildScenery() {
  if (options.swapped) byId("controls").prepend(legend());
  // Clutter gives way to the game in a narrow window; decoys were asked for.
  const roomy = innerWidth >= 1100 * options.zoom && options.boards * options.length <= 12;
  const names = [...options.decoy, ...(roomy ? look.clutter : [])];
  names.forEach((name, index) => byId(index % 2 ? "left" : "right").append(PIECES[name]()));
}
