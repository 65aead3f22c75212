import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { ArticlePage } from '../articles/article-page.tsx';
import { GDPR } from './gdpr.ts';

export default function GdprPage(): ReactNode {
  return <ArticlePage icon={Scale} article={GDPR} />;
}
