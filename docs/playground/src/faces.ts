import * as v from 'valibot';

/** The schema for the faces of at most so many dice. */
export function facesUpTo(most: number): v.GenericSchema<number[]> {
  return v.pipe(v.array(v.picklist([1, 2, 3, 4, 5, 6])), v.maxLength(most));
}
