import { Scratch } from './scratch.js';

/** Packs the project for all the package tests, and gives the function that deletes the tarball afterwards. */
export default function packOnce() {
  const scratch = new Scratch();
  process.env.PUBDICE_TARBALL = scratch.pack();
  return () => scratch.remove();
}
