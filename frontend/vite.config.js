import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { ocrFiles } from './build/ocr-files.js';
import { pageIndex } from './build/page-index.js';
import { precompress } from './build/precompress.js';
import { serviceWorker } from './build/service-worker.js';

export default defineConfig({
  plugins: [react(), ocrFiles(), pageIndex, serviceWorker, precompress],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  // Modules, so that a worker fetches only the reader that its file needs.
  worker: { format: 'es' },
  // Found at the start, or the first use of a worker would reload the page in development.
  optimizeDeps: { entries: ['index.html', 'src/**/*worker.ts'] },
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
    proxy: {
      '^/(api/|branding|inbox|manifest)': {
        target: `http://127.0.0.1:${process.env.PORT ?? 3000}`,
        changeOrigin: false,
      },
    },
  },
});
