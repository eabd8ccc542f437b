import { vi } from 'vitest';

// Stryker tries a mutant only on the tests that ran its code. If the test files shared one copy of
// the library, a table built on first use would count as the work of whichever test came first.
vi.resetModules();
