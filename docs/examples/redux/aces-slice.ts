import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction, ThunkAction, UnknownAction } from '@reduxjs/toolkit';
import { aces, RuleError } from 'pubdice';
import type { AcesAction, AcesEvent, AcesState, DiceSource, Refusal, Seat } from 'pubdice';

/** The state, what the latest action led to, and why a move failed. */
export interface Table {
  readonly state: AcesState;
  readonly events: readonly AcesEvent[];
  readonly refusal: Refusal | null;
}

const tableOf = (state: AcesState): Table => ({ state, events: [], refusal: null });

/** A game's actions travel as payloads, so the game never sees those of other slices. */
export const acesSlice = createSlice({
  name: 'aces',
  initialState: tableOf(aces.start({ players: 3 })),
  // `table` is an Immer draft. The game reads it like any state, and gives a new one to return.
  reducers: {
    opened: (_table, { payload }: PayloadAction<AcesState>): Table => tableOf(payload),
    played(table, { payload }: PayloadAction<AcesAction>): Table {
      const step = aces.step(table.state, payload);
      return step.ok
        ? { state: step.state, events: step.events, refusal: null }
        : { ...table, refusal: step.refusal };
    },
    refused: (table, { payload }: PayloadAction<Refusal>): Table => ({
      ...table,
      refusal: payload,
    }),
  },
});

export const { opened, played, refused } = acesSlice.actions;

type Thunk = ThunkAction<void, { aces: Table }, { dice: DiceSource }, UnknownAction>;

/** Throws the dice of `seat`. The faces go in the action, so a replayed log gives the same game. */
export function roll(seat: Seat): Thunk {
  return (dispatch, getState, { dice }) => {
    try {
      dispatch(played(aces.act(getState().aces.state, { type: 'roll', seat }, dice)));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      dispatch(refused(error.refusal));
    }
  };
}
