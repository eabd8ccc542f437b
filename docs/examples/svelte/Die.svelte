<!-- A die in the colour of the text round it, and twice its size. -->
<script lang="ts">
  import type { Face } from 'pubdice';

  /** For each face, its pips as places in a grid of three by three. */
  const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

  const { face }: { face: Face } = $props();
</script>

<svg viewBox="0 0 4 4" width="2em" role="img" aria-label={String(face)} fill="currentColor">
  <rect width="4" height="4" rx="0.7" opacity="0.15" />
  {#each Array.from(PIPS[face], Number) as pip (pip)}
    <circle cx={1 + (pip % 3)} cy={1 + Math.floor(pip / 3)} r="0.36" />
  {/each}
</svg>
