// What can be claimed in Bunco: what a throw scored, the bell, and who won a round.
import type { Claim, ClaimCheck, PlayedStep } from '../../kits/notation.js';
import { tableOf, teamOf } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoState } from './types.js';

type Check = ClaimCheck<BuncoState, BuncoMove, BuncoEvent>;
type Step = PlayedStep<BuncoState, BuncoMove, BuncoEvent>;
type Done = BuncoEvent & { readonly type: 'table-done' | 'reported' };

/** The claims of Bunco, by type. */
export const claims: Readonly<Record<string, Check>> = {
  bunco: /* @__PURE__ */ ofThrow((event) => event?.type === 'scored' && event.kind === 'bunco'),
  triple: /* @__PURE__ */ ofThrow((event) => event?.type === 'scored' && event.kind === 'triple'),
  wipeOut: /* @__PURE__ */ ofThrow((event) => event?.type === 'wiped-out'),
  miss: /* @__PURE__ */ ofThrow((event) => event?.type !== 'scored'),
  // The points of the throw, of the turn or of the team may be meant.
  points: {
    check({ seat, numbers: [points] }, { latest, state }) {
      const last = latest((step) => step.seat === seat);
      const thrown =
        last?.events.filter(({ type }) => type === 'rolled' || type === 'scored') ?? [];
      const scored = thrown.find((event) => event.type === 'scored');
      const teamPoints = ({ tables }: BuncoState): number => {
        const table = tables[tableOf(tables, seat)];
        return table.points[teamOf(table, seat)];
      };
      const now = scored?.teamPoints ?? teamPoints(state);
      const opening =
        last &&
        latest((step) => step.after.actionCount <= last.before.actionCount && step.seat !== seat);
      const meant = [
        scored?.points ?? 0,
        now,
        teamPoints(state),
        ...(opening ? [now - teamPoints(opening.after)] : []),
      ];
      return { holds: meant.includes(points), rule: 'bunco.scoring', events: thrown };
    },
  },
  bell: {
    check(_, { latest, state }) {
      const rung = latest(({ events }) => events.some(({ type }) => type === 'bell'));
      const holds =
        state.tables[0].turn === null ||
        (rung !== undefined && state.tables.every(({ faces }) => faces.length === 0));
      return { holds, rule: 'bunco.bell', events: [] };
    },
  },
  wins: /* @__PURE__ */ ofRound(({ winners }, { seat }) => winners.includes(seat)),
  score: /* @__PURE__ */ ofRound((event, { numbers }) => {
    const points =
      event.type === 'reported' ? event.points : [event.winnersPoints, event.losersPoints];
    return String(points) === String([...numbers].sort((a, b) => b - a));
  }),
  // It heads a result, and says nothing alone.
  table: { check: () => null },
};

/** A claim about how the round has just come out at a player's table. */
function ofRound(holds: (event: Done, claim: Claim) => boolean): Check {
  return {
    check(claim, { latest }) {
      const isAt = ({ tables }: BuncoState, table: number): boolean =>
        tableOf(tables, claim.seat) === table;
      const doneIn = ({ events, before }: Step): Done | undefined =>
        events
          .filter((event) => event.type === 'table-done' || event.type === 'reported')
          .find(({ table }) => isAt(before, table));
      const last = latest(
        (step) =>
          doneIn(step) !== undefined || isAt(step.before, tableOf(step.before.tables, step.seat)),
      );
      const event = last && doneIn(last);
      return event
        ? { holds: holds(event, claim), rule: event.rule, events: [event] }
        : { holds: false, rule: 'bunco.bell', events: [] };
    },
  };
}

/** A claim about what a player's latest throw scored. */
function ofThrow(holds: (scored: BuncoEvent | undefined) => boolean): Check {
  return {
    check({ seat }, { latest }) {
      const events = latest((step) => step.seat === seat)?.events.filter(({ type }) =>
        ['rolled', 'scored', 'wiped-out'].includes(type),
      );
      return events?.length ? { holds: holds(events.at(1)), rule: 'bunco.scoring', events } : null;
    },
  };
}
