import {
  brandingChangeSchema,
  LOGO_TYPES,
  MAX_BRAND_NAME_LENGTH,
  MAX_LOGO_BYTES,
  type Branding,
} from '@scamsieve/contracts/admin/branding';
import { DEFAULT_BRANDING } from '@scamsieve/contracts/admin/default-branding';
import { Palette } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../shared/api/describe-problem.ts';
import { asFailure } from '../../../shared/api/failure.ts';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { PRODUCT } from '../../../shared/product.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { FieldError, TextField } from '../../../shared/ui/field.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { useChangeBrandingMutation } from '../api.ts';
import { Aside } from '../cells.tsx';
import styles from '../dashboard.module.css';

async function toBase64(file: File): Promise<string> {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
}

export function BrandingPanel(): ReactNode {
  const { t, i18n } = useTranslation(['admin', 'translation']);
  const toast = useToast();
  const [change] = useChangeBrandingMutation();
  const [logoError, setLogoError] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const logoRule = t('branding.logoRule', { value: MAX_LOGO_BYTES / 1024 });

  function show(branding: Branding): void {
    Object.assign(PRODUCT, branding);
    // Whatever shows the name or the logo also shows a text, and so is drawn again.
    void i18n.changeLanguage(i18n.language);
    toast({ title: t('saved') });
  }

  async function changeLogo(file: File | undefined): Promise<void> {
    if (file && (file.size === 0 || file.size > MAX_LOGO_BYTES)) return setLogoError(logoRule);
    try {
      show(await change({ logo: file ? await toBase64(file) : '' }).unwrap());
      setLogoError(undefined);
    } catch (thrown) {
      const failure = asFailure(thrown);
      setLogoError(failure.code === 'invalid_request' ? logoRule : describeProblem(failure));
    }
  }

  const form = useForm({
    initialValues: { name: PRODUCT.name },
    schema: brandingChangeSchema,
    onSubmit: (values) => change(values).unwrap().then(show),
  });
  const name = form.field('name');
  return (
    <Panel icon={Palette} title={t('branding.title')} text={t('branding.text')}>
      <div className={styles.logo}>
        <img src={PRODUCT.logo} alt={t('branding.logo')} width={64} height={64} />
        <Button onClick={() => picker.current?.click()}>{t('branding.choose')}</Button>
        {PRODUCT.logo !== DEFAULT_BRANDING.logo && (
          <Button variant="quiet" onClick={() => void changeLogo(undefined)}>
            {t('branding.reset')}
          </Button>
        )}
        <input
          ref={picker}
          hidden
          type="file"
          accept={LOGO_TYPES.join()}
          onChange={({ target }) => {
            if (target.files?.[0]) void changeLogo(target.files[0]);
            target.value = '';
          }}
        />
      </div>
      {logoError ? <FieldError role="alert">{logoError}</FieldError> : <Aside>{logoRule}</Aside>}
      <div className={styles.form}>
        <Form form={form} submitLabel={t('translation:form.save')}>
          <TextField
            label={t('branding.name')}
            placeholder={DEFAULT_BRANDING.name}
            maxLength={MAX_BRAND_NAME_LENGTH}
            {...name}
            error={name.error && t('branding.invalidName')}
          />
        </Form>
      </div>
    </Panel>
  );
}
