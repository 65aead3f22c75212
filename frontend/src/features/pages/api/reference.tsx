import { useState, type ReactNode } from 'react';
import { matcherFor } from '../../../shared/search-words.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Card } from '../../../shared/ui/card.tsx';
import { Disclosure } from '../../../shared/ui/disclosure.tsx';
import { TextField } from '../../../shared/ui/field.tsx';
import { SmallPrint, Stack } from '../../../shared/ui/stack.tsx';
import type { Tone } from '../../../shared/ui/tone.ts';
import styles from './api.module.css';
import { Shape } from './fields.tsx';
import type { Endpoint } from './openapi.ts';
import { TryIt } from './try-it.tsx';

const TONES: Record<string, Tone> = { GET: 'calm', POST: 'info', DELETE: 'danger' };

const CALLERS: Record<string, string> = {
  anyone: 'Anyone.',
  guest_or_account: 'Guests, signed-in users and API keys.',
  account: 'Signed-in users and API keys.',
  pro_account: 'Signed-in users and API keys, on a trial or paid plan.',
  session: 'Signed-in users, but no API key.',
  pro_session: 'Signed-in users on a trial or paid plan, but no API key.',
  admin: 'Signed-in admins.',
};

function Route({ endpoint, apiKey }: { endpoint: Endpoint; apiKey: string }): ReactNode {
  const { method, path, summary, access, body, reply, statuses } = endpoint;
  const [wasOpened, setWasOpened] = useState(false);
  const line = (
    <span className={styles.route}>
      <Badge tone={TONES[method] ?? 'caution'}>{method}</Badge>
      <code>{path}</code>
      <span>{summary}</span>
    </span>
  );
  return (
    <Disclosure summary={line} onToggle={() => setWasOpened(true)}>
      {wasOpened && (
        <div className={styles.details}>
          <p>Who may call: {CALLERS[access] ?? access}</p>
          <Shape title="Request" schema={body} />
          <TryIt endpoint={endpoint} apiKey={apiKey} />
          <Shape title="Response" schema={reply} />
          <h4>Statuses</h4>
          <ul className={styles.fields}>
            {statuses.map(([status, meaning]) => (
              <li key={status}>
                <code>{status}</code> <span>{meaning}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Disclosure>
  );
}

export function Reference({ endpoints }: { endpoints: Endpoint[] }): ReactNode {
  const [query, setQuery] = useState('');
  const [apiKey, setApiKey] = useState('');
  const matches = matcherFor(query);
  const found = endpoints.filter(({ method, path, summary }) => matches(`${method} ${path} ${summary}`));
  const groups = [...new Set(found.map(({ group }) => group))];

  return (
    <Stack>
      <TextField
        label="API key (optional)"
        hint="It stays in this tab. Requests are real: without a key they run as you, and can use scans or change your account."
        autoComplete="off"
        spellCheck={false}
        value={apiKey}
        onChange={({ target }) => setApiKey(target.value.trim())}
      />
      <TextField
        type="search"
        label="Find a route"
        maxLength={200}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <SmallPrint role="status">
        {found.length} of {endpoints.length} routes
      </SmallPrint>
      <Card hidden={found.length === 0}>
        {groups.map((group, index) => (
          <Disclosure key={group} summary={<h3>{group}</h3>} open={index === 0 || query.trim() !== ''}>
            <div className={styles.group}>
              {found
                .filter((endpoint) => endpoint.group === group)
                .map((endpoint) => (
                  <Route key={endpoint.method + endpoint.path} endpoint={endpoint} apiKey={apiKey} />
                ))}
            </div>
          </Disclosure>
        ))}
      </Card>
    </Stack>
  );
}
