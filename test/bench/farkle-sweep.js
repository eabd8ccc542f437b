// Farkle for two, solved the plain way. It shares no code with the library's solver: the tests use
// it as a second method, and the benchmark as a baseline.

/** For one to six dice: the chance of a farkle, and each set of choices with its chance. */
function throwsOf(all, pointsOf, everyKeep) {
  return [0, 1, 2, 3, 4, 5, 6].map((count) => {
    const bySorted = new Map();
    for (let index = 0; index < 6 ** count; index++) {
      const faces = Array.from(
        { length: count },
        (_, die) => (Math.floor(index / 6 ** die) % 6) + 1,
      );
      const key = faces.sort().join('');
      bySorted.set(key, { faces, ways: (bySorted.get(key)?.ways ?? 0) + 1 });
    }
    const kinds = new Map();
    for (const { faces, ways } of bySorted.values()) {
      const choices = choicesOf(all, faces, pointsOf, everyKeep);
      const key = JSON.stringify(choices);
      kinds.set(key, { choices, chance: (kinds.get(key)?.chance ?? 0) + ways / 6 ** count });
    }
    const scoring = [...kinds.values()].filter(({ choices }) => choices.length > 0);
    return {
      miss: kinds.get('[]')?.chance ?? 0,
      chances: Float64Array.from(scoring, ({ chance }) => chance),
      sizes: Int32Array.from(scoring, ({ choices }) => choices.length),
      cells: Int32Array.from(
        scoring.flatMap(({ choices }) => choices),
        ({ steps, dice }) => 7 * steps + dice,
      ),
    };
  });
}

function choicesOf(all, faces, pointsOf, everyKeep) {
  const choices = new Map();
  for (let subset = 1; subset < 2 ** faces.length; subset++) {
    const kept = faces.filter((_, die) => (subset >> die) & 1);
    const choice = { steps: pointsOf(kept) / 50, dice: faces.length - kept.length || all };
    const key = everyKeep ? `${choice.dice} ${choice.steps}` : choice.dice;
    if (choice.steps > (choices.get(key)?.steps ?? 0)) choices.set(key, choice);
  }
  return [...choices.values()].sort((a, b) => a.dice - b.dice || a.steps - b.steps);
}

function worthOf({ miss, chances, sizes, cells }, worths, from, farkle) {
  let worth = miss * farkle;
  for (let kind = 0, at = 0; kind < chances.length; kind++) {
    let best = 0;
    for (const end = at + sizes[kind]; at < end; at++) {
      if (worths[from + cells[at]] > best) best = worths[from + cells[at]];
    }
    worth += chances[kind] * best;
  }
  return worth;
}

/**
 * Gives `chance(role, mine, theirs)` for the player whose turn begins, where role 0 started the game.
 *
 * @param pointsOf - What some dice that are set aside score, or 0 if they may not be.
 * @param everyKeep - Whether to try a keep that scores less than another of as many dice.
 * @param overshoot - How many points past the target a turn is followed, where there is a reply.
 */
export function plainSweep(rules, pointsOf, { everyKeep = true, overshoot = 15_000 } = {}) {
  const { target, opening, minimum, ending, hotDice, dice: all } = rules;
  const throws = throwsOf(all, pointsOf, everyKeep);
  const size = target / 50;
  const beyond = ending === 'at-once' ? 0 : overshoot / 50;
  const needed = (score) => (score === 0 ? Math.max(opening, minimum) : minimum) / 50;
  const room = Math.max(...throws[all].cells) + 7;
  const worths = new Float64Array(7 * (size + beyond + 41) + room);

  /** The worth of a turn. Points past `top` count as `top`. */
  function turn(top, farkle, bank) {
    const roll = (steps, dice) => worthOf(throws[dice], worths, 7 * steps, farkle);
    worths.fill(bank(top), 7 * top, 7 * top + room);
    for (let again = hotDice === 'forced' ? 10 : 0; again > 0; again--) {
      const hot = roll(top, all);
      for (let cell = all; cell < room; cell += 7) worths[7 * top + cell] = hot;
    }
    for (let steps = top - 1; steps > 0; steps--) {
      for (let dice = 1; dice <= all; dice++) {
        const banked = hotDice === 'forced' && dice === all ? 0 : bank(steps);
        worths[7 * steps + dice] = Math.max(banked, roll(steps, dice));
      }
    }
    return roll(0, all);
  }

  const reached = [];
  const reach = (goal) => (reached[goal] ??= turn(goal, 0, (steps) => (steps < goal ? 0 : 1)));
  if (beyond > 0) for (let goal = 1; goal <= size + beyond + 1; goal++) reach(goal);

  const first = Array.from({ length: size }, () => new Float64Array(size).fill(0.5));
  const second = ending === 'equal-turns' ? first.map((row) => row.slice()) : first;
  const tables = [first, second];

  /** Weighs one spot again, and gives how far it moved. */
  function update(role, mine, theirs) {
    const others = tables[1 - role][theirs];
    const reply = ending === 'last-turn' || (ending === 'equal-turns' && role === 0);
    const bank = (steps) => {
      if (steps < needed(mine)) return 0;
      if (mine + steps < size) return 1 - others[mine + steps];
      return reply ? 1 - reached[Math.max(mine + steps - theirs + 1, needed(theirs))] : 1;
    };
    const top = Math.max(needed(mine), size - mine + (reply ? beyond : 0));
    const before = tables[role][mine][theirs];
    tables[role][mine][theirs] = turn(top, 1 - others[mine], bank);
    return Math.abs(tables[role][mine][theirs] - before);
  }

  for (let mine = size - 1; mine >= 0; mine--) {
    for (let theirs = size - 1; theirs >= (first === second ? mine : 0); theirs--) {
      if (mine + 1 < size) second[theirs][mine] = second[theirs][mine + 1];
      while (update(0, mine, theirs) + update(1, theirs, mine) > 1e-6);
    }
  }
  return (role, mine, theirs) => tables[role][mine / 50][theirs / 50];
}
