// SPDX-License-Identifier: MIT

// Rule sets and games, written as the game stores them.

type Rules = Record<string, unknown>;

const FIVE = [5, 4, 3, 3, 2];
const preset = (base: string, size: number, fleet: unknown, manner: string): Rules => {
  const [contact, turn, sinking] = manner.split(" ");
  return { base, size, fleet, contact, turn, sinking };
};

const RUSSIAN = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

export const RULES = {
  russian: preset("russian", 10, RUSSIAN, "apart again wreck"),
  junior: preset("junior", 6, [3, 2, 1, 1], "apart again wreck"),
  classic: preset("classic", 10, FIVE, "touch one ship"),
  sail: preset("sail", 10, FIVE, "touch again wreck"),
  salvo: preset("salvo", 10, FIVE, "touch salvo ship"),
  boats: preset("boats", 8, "drawn", "touch one ship"),
  console: preset("console", 10, FIVE, "apart one ship"),
  boxed: { ...preset("boxed", 10, FIVE, "touch one ship"), hits: "named" },
  armada: {
    ...preset("armada", 15, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1], "apart again wreck"),
    weapons: "sonar:3,bomb:3,torpedo:3",
  },
  arsenal: { ...preset("arsenal", 10, RUSSIAN, "apart again wreck"), weapons: "sonar:2,bomb:1,torpedo:1" },
};

/** Both seats' fleet in a game made by `battle`. */
export const FLEETS = {
  russian: "A1-A4 C1-C3 C5-C7 E1-E2 E4-E5 E7-E8 G1 G3 G5 G7",
  junior: "A1-A3 C1-C2 E1 E3",
  classic: "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2",
  salvo: "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2",
  boxed: "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2",
  armada: "A1-A5 C1-C4 C6-C9 E1-E3 E5-E7 E9-E11 G1-G2 G4-G5 G7-G8 G10-G11 I1 I3 I5 I7 O15",
  arsenal: "A1-A4 C1-C3 C5-C7 E1-E2 E4-E5 E7-E8 G1 G3 G5 G7",
};

/** A record in which both fleets are placed and these moves have been made. */
export function battle(rules: keyof typeof FLEETS, moves: string[] = [], opponent = "sailor"): object {
  const computer = opponent === "person" ? undefined : { level: opponent, seed: "1" };
  return {
    format: "seabattle-record",
    version: 1,
    rules: RULES[rules],
    players: [{ salt: "01".repeat(16) }, { computer, salt: "02".repeat(16) }],
    first: 1,
    tally: [0, 0],
    table_mode: false,
    assisted: false,
    hinted: false,
    moves: [`1 place ${FLEETS[rules]}`, `2 place ${FLEETS[rules]}`, ...moves],
  };
}

/** Every cell of ships written as `A1-A3 C1`. */
export function cellsOf(ships: string): string[] {
  return ships.split(" ").flatMap((ship) => {
    const [head, tail = head] = ship.split("-");
    const cells = [];
    for (let row = head.charCodeAt(0); row <= tail.charCodeAt(0); row++) {
      for (let column = Number(head.slice(1)); column <= Number(tail.slice(1)); column++) {
        cells.push(String.fromCharCode(row) + column);
      }
    }
    return cells;
  });
}
