import { Braces } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { ArticlePage } from '../articles/article-page.tsx';
import { useApiRoutesQuery } from './api.ts';
import { API_INTRODUCTION } from './introduction.ts';
import { Reference } from './reference.tsx';

export default function ApiPage(): ReactNode {
  const routes = useApiRoutesQuery(undefined);
  const content = <Loaded query={routes}>{(all) => <Reference endpoints={all} />}</Loaded>;
  return <ArticlePage icon={Braces} article={API_INTRODUCTION} appendix={{ title: 'Reference', content }} />;
}
