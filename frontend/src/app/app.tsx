import { LANGUAGES } from '@scamsieve/contracts/languages';
import { Direction } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter, Route, Routes } from 'react-router';
import { useLanguage } from '../shared/i18n/i18n.ts';
import { Toaster } from '../shared/toasts/toaster.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Layout } from './layout/layout.tsx';
import { LandingPage } from './pages/landing-page.tsx';
import { NotFoundPage } from './pages/not-found-page.tsx';
import { createStore } from './store.ts';

export function App(): ReactNode {
  const [store] = useState(createStore);
  const { direction } = LANGUAGES[useLanguage()];
  return (
    <ErrorBoundary>
      <Provider store={store}>
        <Direction.Provider dir={direction}>
          <BrowserRouter>
            <Routes>
              <Route element={<Layout />}>
                <Route index element={<LandingPage />} />
                <Route path="*" element={<NotFoundPage />} />
              </Route>
            </Routes>
          </BrowserRouter>
          <Toaster />
        </Direction.Provider>
      </Provider>
    </ErrorBoundary>
  );
}
