import fc from 'fast-check';

// One seed for every property, so that a failure repeats.
fc.configureGlobal({ seed: 20261225 });
