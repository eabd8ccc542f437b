import { Scratch } from './scratch.js';

/** Packs the project for all the package tests, and gives the function that tidies up after them. */
export default function packOnce() {
  const scratch = new Scratch();
  process.env.PUBDICE_TARBALL = scratch.pack();
  return () => scratch.remove();
}
