import { CONTENT_TYPES, type ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { Link, MessageSquareText, Phone, Search } from 'lucide-react';
import { Suspense, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { TextAreaField } from '../../../shared/ui/field.tsx';
import { Spinner } from '../../../shared/ui/spinner.tsx';
import { Tabs } from '../../../shared/ui/tabs.tsx';
import { describeFailure } from '../describe-failure.ts';
import { IntakeButtons } from '../intake/intake-buttons.tsx';
import type { ScanState, Submission } from '../scan-state.ts';
import { CountryField } from './country-field.tsx';
import { FailureNotice } from './failure-notice.tsx';
import styles from './scan-form.module.css';
import { useAutoSwitch } from './use-auto-switch.ts';
import { useFormIntake } from './use-form-intake.tsx';
import { useScanForm, type Values } from './use-scan-form.ts';

const INPUTS = {
  message: { icon: MessageSquareText, rows: 5, inputMode: 'text' },
  link: { icon: Link, rows: 5, inputMode: 'url' },
  phone: { icon: Phone, rows: 1, inputMode: 'tel' },
} as const;

interface ScanFormProps {
  state: ScanState;
  /** What the form starts with. */
  draft?: Submission | null;
  onScan: (submission: Submission) => Promise<void>;
  onClear: () => void;
  /** Options, shown under the button. */
  children?: ReactNode;
}

export function ScanForm({ state, draft, onScan, onClear, children }: ScanFormProps): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const form = useScanForm(onScan, draft);
  const textArea = useRef<HTMLTextAreaElement>(null);
  const { content, contentType, country } = form.values;
  const { problem, set } = form;
  const isScanning = state.status === 'scanning';

  const autoSwitch = useAutoSwitch(content, contentType, (detected) => {
    set('contentType', detected);
    toast({ title: t('scanner.autoSwitched'), text: t(`scanner.looksLike.${detected}`) });
  });

  function fill(changes: Partial<Values>): void {
    if (changes.content !== undefined) autoSwitch.keepTab(changes.content);
    for (const field of Object.keys(changes) as (keyof Values)[]) set(field, changes[field]);
  }

  const intake = useFormIntake(form.values, fill, onClear);

  function selectTab(selected: ContentType): void {
    autoSwitch.keepTab();
    set('contentType', selected);
  }

  function swipeTab(reached: ContentType): void {
    selectTab(reached);
    toast({ title: t('scanner.switched'), text: t(`scanner.tabs.${reached}`) });
  }

  function submit(): void {
    if (isScanning) return;
    const settledType = autoSwitch.settle();
    const code = form.submit(settledType);
    if (!code) return;
    toast({ kind: 'error', ...describeFailure({ code }, settledType) });
    textArea.current?.focus();
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    const isLineBreak = contentType === 'message' ? !event.ctrlKey && !event.metaKey : event.shiftKey;
    if (isLineBreak) return;
    event.preventDefault();
    submit();
  }

  function clear(): void {
    set('content', '');
    intake.forget();
    onClear();
    textArea.current?.focus();
  }

  return (
    <Tabs
      label={t('scanner.title')}
      tabs={CONTENT_TYPES.map((value) => ({ value, label: t(`scanner.tabs.${value}`), icon: INPUTS[value].icon }))}
      value={contentType}
      onSelect={selectTab}
      onSwipe={swipeTab}
    >
      <form
        className={styles.form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {intake.panel}
        <TextAreaField
          ref={textArea}
          name="content"
          label={t(`scanner.label.${contentType}`)}
          placeholder={t(`scanner.placeholder.${contentType}`)}
          error={problem && describeFailure({ code: problem }, contentType).text}
          rows={INPUTS[contentType].rows}
          inputMode={INPUTS[contentType].inputMode}
          dir={content ? 'auto' : undefined}
          // Some browsers' spelling checkers send the text to their maker.
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          value={content}
          onChange={({ target }) => {
            set('content', target.value);
            if (target.value === '') intake.forget();
          }}
          {...intake.fieldEvents}
          onKeyDown={submitOnEnter}
        />
        {contentType === 'phone' && <CountryField value={country} onChange={(code) => set('country', code)} />}
        <div className={styles.actions}>
          {/* aria-disabled, because a disabled button would drop the keyboard's focus. */}
          <Button type="submit" variant="primary" size="large" aria-disabled={isScanning}>
            {isScanning ? <Spinner /> : <Search size={22} />}
            {t(isScanning ? 'scanner.scanning' : 'scanner.submit')}
          </Button>
          {content && (
            <Button size="large" onClick={clear}>
              {t('scanner.clear')}
            </Button>
          )}
        </div>
        {state.status === 'failed' && (
          <FailureNotice {...describeFailure(state.failure, state.contentType)} onRetry={submit} />
        )}
        <Suspense>
          {children}
          <IntakeButtons {...intake.files} />
        </Suspense>
      </form>
    </Tabs>
  );
}
