import { codeSchema, type Factor, type FactorList } from '@scamsieve/contracts/auth/factors';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '../../shared/api/failure.ts';
import { useAction } from '../../shared/api/use-action.ts';
import { CodeField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { factorName } from '../../shared/session/factor-name.ts';
import { Button } from '../../shared/ui/button.tsx';
import { RadioCards } from '../../shared/ui/choices.tsx';
import { NarrowPage } from '../../shared/ui/narrow-page.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useFinishSecondStepMutation, useGetSecondStepQuery, useTextSignInCodeMutation } from './api.ts';

const RECOVERY = 'recovery';

type OnSignedIn = (user: SignedInUser) => void;

/** Without a factor, it takes a recovery code. */
function CodeForm({ factor, onSignedIn }: { factor?: Factor; onSignedIn: OnSignedIn }): ReactNode {
  const { t } = useTranslation();
  const run = useAction();
  const [finish] = useFinishSecondStepMutation();
  const [textCode, texting] = useTextSignInCodeMutation();
  const form = useForm({
    initialValues: { code: '' },
    schema: codeSchema,
    onSubmit: async ({ code }) => onSignedIn(await finish({ code, factorId: factor?.id }).unwrap()),
  });
  return (
    <Form form={form} submitLabel={t('factors.verify')}>
      {factor?.type === 'phone' && (
        <Button busy={texting.isLoading} onClick={() => run(textCode(factor.id).unwrap(), t('factors.codeSent'))}>
          {t('factors.sendCode')}
        </Button>
      )}
      <CodeField
        hint={t(`factors.hint.${factor?.type ?? RECOVERY}`)}
        inputMode={factor ? 'numeric' : 'text'}
        {...form.field('code')}
      />
    </Form>
  );
}

function Methods({ factors, onSignedIn }: { factors: FactorList; onSignedIn: OnSignedIn }): ReactNode {
  const { t } = useTranslation();
  const usable = factors.items.filter(({ status }) => status === 'verified');
  const choices = usable.map((factor) => ({ value: factor.id, label: factorName(factor) }));
  if (factors.recoveryCodesLeft > 0) choices.push({ value: RECOVERY, label: t('factors.recoveryCode') });
  const [chosen, setChosen] = useState(choices[0]?.value ?? RECOVERY);
  return (
    <>
      {choices.length > 1 && (
        <RadioCards
          label={t('factors.method')}
          name="method"
          choices={choices}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      <CodeForm key={chosen} factor={usable.find(({ id }) => id === chosen)} onSignedIn={onSignedIn} />
    </>
  );
}

export function SecondStep({ onSignedIn, onLeave }: { onSignedIn: OnSignedIn; onLeave: () => void }): ReactNode {
  const { t } = useTranslation();
  const factors = useGetSecondStepQuery(undefined, { refetchOnMountOrArgChange: true });
  const back = (
    <Button variant="link" onClick={onLeave}>
      {t('auth.backToSignIn')}
    </Button>
  );
  return (
    <NarrowPage title={t('factors.title')} text={t('factors.neverShare')} after={back}>
      {asFailure(factors.error).code === 'sign_in_required' ? (
        <p>{t('problems.sign_in_required')}</p>
      ) : (
        <Loaded query={factors}>{(list) => <Methods factors={list} onSignedIn={onSignedIn} />}</Loaded>
      )}
    </NarrowPage>
  );
}
