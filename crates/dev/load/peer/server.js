// SPDX-License-Identifier: MIT
// The least Battleship that boardgame.io can referee, in its default in-memory store: fleets are hidden and
// turns are enforced, but a fleet is not checked and a sinking is not told.
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const battleship = {
  name: 'battleship',
  disableUndo: true,
  setup: () => ({ fleets: [null, null], shots: [[], []], hits: [0, 0], last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: ({ G, playerID }, cells) => {
      if (G.fleets[playerID]) return INVALID_MOVE;
      G.fleets[playerID] = cells;
    },
    fire: ({ G, playerID }, cell) => {
      const fleet = G.fleets[1 - playerID];
      if (!fleet || G.shots[playerID].includes(cell)) return INVALID_MOVE;
      const hit = fleet.includes(cell);
      G.shots[playerID].push(cell);
      G.hits[playerID] += hit;
      G.last = `${cell} ${hit ? 'hit' : 'miss'}`;
    },
  },
  endIf: ({ G }) => {
    const winner = G.hits.findIndex((hits, seat) => hits === G.fleets[1 - seat]?.length);
    if (winner >= 0) return { winner };
  },
  playerView: ({ G, playerID }) => ({ ...G, fleets: G.fleets.map((fleet, seat) => (seat == playerID ? fleet : null)) }),
};

// It logs a line of its own on starting, and the generator reads the first line for the address.
const print = console.log;
console.log = () => {};
Server({ games: [battleship], origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => print(`http://127.0.0.1:${appServer.address().port}`));
