import react from '@vitejs/plugin-react';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defaultClientConditions, defineConfig } from 'vite';

// Compressed once here, so that the gateway spends nothing on it.
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress],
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
    proxy: {
      '^/(api|branding|inbox)': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, changeOrigin: false },
    },
  },
});
