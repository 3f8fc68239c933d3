// Scoring and hard mode. The variants are those of solver/game/rules.py.
const count = (items, wanted) => items.filter((item) => item === wanted).length;

const YELLOWS_DUE = {
  standard: ({ unmatched }) => unmatched,
  generous: ({ copies }) => (copies ? Infinity : 0),
  unmatched: ({ unmatched }) => (unmatched ? Infinity : 0),
  "one-pass": ({ copies, earlierGreens }) => copies - earlierGreens,
  single: ({ unmatched }) => Math.min(unmatched, 1),
  stingy: ({ copies, unmatched }) => (unmatched === copies ? Math.min(unmatched, 1) : 0),
};

function byFirstCopy(guess, answer) {
  const unused = [...answer];
  const marks = [...guess].map((letter, place) => {
    if (!unused.includes(letter)) return "B";
    const mark = unused[place] === letter ? "G" : "Y";
    unused[unused.indexOf(letter)] = "";
    return mark;
  });
  return marks.join("");
}

export function score(guess, answer, scoring = "standard") {
  if (scoring === "first-copy") return byFirstCopy(guess, answer);
  const missed = [...answer].filter((letter, place) => letter !== guess[place]);
  const marks = [];
  for (const [place, letter] of [...guess].entries()) {
    const earlier = marks.filter((_, other) => guess[other] === letter);
    const due = YELLOWS_DUE[scoring]({
      copies: count([...answer], letter),
      unmatched: count(missed, letter),
      earlierGreens: count(earlier, "G"),
    });
    marks.push(letter === answer[place] ? "G" : count(earlier, "Y") < due ? "Y" : "B");
  }
  return marks.join("");
}

export function obeysHardMode(guess, clues) {
  return clues.every(({ word, feedback }) => {
    const revealed = [...word].filter((_, place) => feedback[place] !== "B");
    return (
      [...word].every((letter, place) => feedback[place] !== "G" || guess[place] === letter) &&
      revealed.every((letter) => count([...guess], letter) >= count(revealed, letter))
    );
  });
}
