import { useState, type ReactNode } from 'react';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { CodeBlock } from '../../../shared/ui/code-block.tsx';
import { TextAreaField, TextField } from '../../../shared/ui/field.tsx';
import styles from './api.module.css';
import { sampleOf, type Endpoint } from './openapi.ts';
import { addressOf, curlOf, send, type Answer } from './request.ts';

export function TryIt({ endpoint, apiKey }: { endpoint: Endpoint; apiKey: string }): ReactNode {
  const [values, setValues] = useState<Record<string, string>>({});
  const [body, setBody] = useState(() => endpoint.body && JSON.stringify(sampleOf(endpoint.body), null, 2));
  const [answer, setAnswer] = useState<Answer | 'waiting'>();
  const call = { method: endpoint.method, address: addressOf(endpoint, values), body, apiKey };
  const shown = answer === 'waiting' ? undefined : answer;

  return (
    <form
      className={styles.tryIt}
      onSubmit={(event) => {
        event.preventDefault();
        if (answer === 'waiting') return;
        setAnswer('waiting');
        void send(call).then(setAnswer);
      }}
    >
      <h4>Try it</h4>
      {endpoint.parameters.map(({ name, in: place, schema }) => (
        <TextField
          key={name}
          label={name}
          hint={schema?.enum?.join(', ') ?? schema?.description}
          required={place === 'path'}
          value={values[name] ?? ''}
          onChange={({ target }) => setValues({ ...values, [name]: target.value })}
        />
      ))}
      {body !== undefined && (
        <TextAreaField
          label="JSON body"
          rows={5}
          spellCheck={false}
          value={body}
          onChange={({ target }) => setBody(target.value)}
        />
      )}
      <CodeBlock>{curlOf(call)}</CodeBlock>
      <Actions>
        <Button type="submit" variant={endpoint.method === 'DELETE' ? 'danger' : 'primary'} busy={answer === 'waiting'}>
          Send request
        </Button>
      </Actions>
      <strong role="status">{shown?.outcome}</strong>
      {shown?.body && <CodeBlock>{shown.body}</CodeBlock>}
    </form>
  );
}
