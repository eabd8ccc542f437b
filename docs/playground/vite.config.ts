import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Forbids any outside request, and loads no module, since a page opened from disk may not. */
const selfContained: Plugin = {
  name: 'self-contained',
  apply: 'build',
  transformIndexHtml: (html) => ({
    html: html.replace('type="module"', 'defer').replaceAll(' crossorigin', ''),
    tags: [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
  }),
};

export default defineConfig({
  base: './',
  // In a copy of this folder, install pubdice and drop this line.
  resolve: { alias: { pubdice: fileURLToPath(new URL('../../src/index.ts', import.meta.url)) } },
  build: {
    target: ['es2022', 'safari16'],
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { output: { format: 'iife' }, transform: { define: { 'import.meta': '{}' } } },
  },
  plugins: [
    selfContained,
    VitePWA({
      filename: 'service-worker.js',
      registerType: 'autoUpdate',
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{html,js,css,svg}'], skipWaiting: true, clientsClaim: true },
      manifest: {
        name: 'pubdice',
        short_name: 'pubdice',
        description: 'Play dice games, keep score at a real table, or settle a dispute.',
        background_color: '#f4eee1',
        theme_color: '#14603f',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
    }),
  ],
});
