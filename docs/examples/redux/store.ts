import { configureStore } from '@reduxjs/toolkit';
import { cryptoDice } from 'pubdice';
import { acesSlice } from './aces-slice.js';

/** The dice reach the thunks as their extra argument, which keeps them out of the state. */
export const store = configureStore({
  reducer: { aces: acesSlice.reducer },
  middleware: (defaults) => defaults({ thunk: { extraArgument: { dice: cryptoDice() } } }),
});
