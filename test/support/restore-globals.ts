import { afterAll, vi } from 'vitest';

// The files of a worker share its globals, so each leaves them as it found them.
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
