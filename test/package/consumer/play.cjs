// Two short games whose ends follow from the rules, and one full seeded game of each kind.
module.exports = function play({ aces, horse, playGame, replay, scriptedDice, seededDice }) {
  const scripted = (game, options, faces) =>
    playGame(game, options, { dice: scriptedDice(faces) }).state.result;

  const seeded = (game) => {
    const { state, record } = playGame(game, { players: 4 }, { dice: seededDice('friday') });
    return { played: state, replayed: replay(game, record).state };
  };

  return {
    aces: scripted(aces, { players: 3, startingDice: 1 }, [1, 2, 1, 1]),
    horse: scripted(horse, { players: 2, horsesToWin: 1 }, [6, 1, 2, 3, 4, 5, 6, 2, 2, 3, 4, 6]),
    seeded: [seeded(aces), seeded(horse)],
  };
};
