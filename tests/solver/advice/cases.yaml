# Known answers, many from faults reported against other solvers.

# guess, answer, rule, feedback
scores:
  - [geese, those, standard, BBBGG]
  - [added, dread, standard, YYBYG]
  - [speed, abide, standard, BBYBY]
  - [speed, erase, standard, YBYYB]
  - [żółty, łóżko, standard, YGYBB]
  - [geese, those, generous, BYYGG]
  - [geese, those, unmatched, BBBGG]
  - [speed, abide, unmatched, BBYYY]
  - [geese, those, one-pass, BYBGG]
  - [tarir, buter, one-pass, YBYBG]
  - [tarir, buter, first-copy, YBYBB]
  - [teeth, sheet, first-copy, YYYBY]
  - [speed, erase, single, YBYBB]
  - [eerie, evade, single, GBBBG]
  - [geese, eerie, stingy, BGBBG]
  - [geese, eerie, single, BGYBG]

# rows, guess, whether hard mode allows it
hard mode:
  - [[alley:BYYBB], slows, false]
  - [[alley:BYYBB], falls, true]
  - [[crane:GBYBB, cacti:GGYYB], caput, false]
  - [[crane:GBYBB, cacti:GGYYB], catch, true]
  - [[crane:GBBBB], track, false]
  - [[crane:BYBBB], crane, true]

# rows, then what `suggest --json` must hold
suggestions:
  - [[crane:YYBBY, recur:BYGYG], {guess: ulcer, remaining: 2, likely: 1, candidates: [ulcer, pucer]}]
  - [[crane:BBBBY, moist:YYYBB], {guess: emoji, remaining: 2, candidates: [emoji, demoi]}]
  - [[crane:BBBBY, moist:YYYBB, --answers, classic], {guess: emoji, likely: 0}]
  - [[crate:BYBBY, opsin:YBGBB], {guess: loser, remaining: 8}]
  - [[], {remaining: 14855}]
  - [[--words, classic, --answers, classic, --opener, SALET], {guess: salet, remaining: 12972, likely: 2315}]
  - [[crane:GGGGG], {guess: crane, solved: true, candidates: [crane]}]

# arguments, exit code, part of the message
refusals:
  - [[suggest, rigor:YGGGG], 1, "impossible for any word; check tile 1 of row 1"]
  - [[suggest, speed:BBBYB], 1, impossible]
  - [[suggest, crane:BBBBB, slate:GGGGG], 1, at least 2 tiles]
  - [[suggest, crane:YYBBY, recur:BYGYG, ulcer:GGGGB], 1, tile 5 of row 3]
  - [[suggest, fjord:GGGBG], 1, No word in the list fits]
  - [[suggest, rigor:BBBBB/YGGGG], 1, on board 2]
  - [[suggest, crane:BYGB], 2, "'crane:BYGB'"]
  - [[suggest, crane:BYGBB, planet:BBBBBB], 2, "'planet:BBBBBB' has 6 letters"]
  - [[suggest, crane:BYGBB, --length, "6"], 2, "'crane:BYGBB' has 5 letters"]
  - [[suggest, żółty:BBBBB], 2, --lang]
  - [[suggest, cat:BBB], 2, 4 to 11 letters]
  - [[suggest, --lang, fr, --length, 3], 2, 4 to 9 letters]
  - [[suggest, --lang, pl, --words, classic], 2, only English]
  - [[suggest, --words, missing.txt], 2, missing.txt]
  - [[suggest, --image, missing.png], 2, missing.png]
  - [[filter, +a6], 2, "'+a6'"]
  - [[filter, +a0], 2, "'+a0'"]
  - [[filter, crane], 2, "'crane'"]
  - [[filter, -ż], 2, --lang]
  - [[filter, --tpo], 2, no option '--tpo']
  - [[filter, --lang, pl, --scrabble-only], 2, English]
  - [[filter, +e1, -e], 1, want and forbid 'e']
  - [[filter, +a1, +b1], 1, contradict]
  - [[filter, 3q], 1, No word]
  - [[review], 2, no row]
  - [[review, rigor:YGGGG], 1, tile 1]
