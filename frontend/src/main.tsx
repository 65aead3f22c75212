import './shared/styles/tokens.css';
import './shared/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { startI18n } from './shared/i18n/i18n.ts';
import { watchInstallation } from './shared/offline/installation.ts';
import { loadBranding } from './shared/product.ts';

watchInstallation();
void Promise.all([loadBranding(), startI18n()]).then(() => {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root element.');
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
