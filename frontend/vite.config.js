import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  build: {
    // The gateway's Content Security Policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // One small style sheet: Vite never asks again for a split one that once failed to load.
    cssCodeSplit: false,
    // The budget is on compressed size, and the browser tests hold it.
    chunkSizeWarningLimit: 700,
  },
  server: {
    host: '127.0.0.1',
    // The gateway compares Origin with Host, so Host must stay the browser's.
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, changeOrigin: false } },
  },
});
