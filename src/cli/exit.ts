/** The exit codes: all is well, the game did not pass, or the command was used wrongly. */
export const EXIT = { ok: 0, failed: 1, misused: 2 } as const;

/** Ends the command early, with one line on standard error unless the message is empty. */
export class Exit extends Error {
  readonly code: number;

  constructor(code: number, message = '') {
    super(message);
    this.code = code;
  }
}

/** Ends the command because it was used wrongly. */
export function misuse(cause: string): never {
  throw new Exit(EXIT.misused, cause);
}
